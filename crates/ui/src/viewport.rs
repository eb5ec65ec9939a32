//! The part of the tree's width that is in view. Every level is always in view.

use std::ops::Range;

const NARROWEST: f64 = 1e-7;

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    left: f64,
    width: f64,
}

impl Viewport {
    pub const WHOLE: Self = Self { left: 0.0, width: 1.0 };

    fn new(left: f64, width: f64) -> Self {
        let width = width.clamp(NARROWEST, 1.0);
        Self { left: left.clamp(0.0, 1.0 - width), width }
    }

    pub fn on(span: &Range<f64>) -> Self {
        Self::new(span.start, span.end - span.start)
    }

    /// Magnifies around the point `at`, and then moves the tree right. Both are in widths of the viewport.
    pub fn moved(self, zoom: f64, at: f64, shift: f64) -> Self {
        let width = (self.width / zoom).clamp(NARROWEST, 1.0);
        let left = self.left + at * (self.width - width) - shift * width;
        if left.is_finite() { Self::new(left, width) } else { self }
    }

    /// Where `span` is in the viewport, from 0 to 1, as far as it is in it.
    pub fn place_of(self, span: &Range<f64>) -> Option<Range<f64>> {
        let [start, end] =
            [span.start, span.end].map(|edge| ((edge - self.left) / self.width).clamp(0.0, 1.0));
        (end - start > 1e-9).then_some(start..end)
    }

    /// The same size of viewport, moved if need be so that `span` is in it.
    pub fn showing(self, span: &Range<f64>) -> Self {
        match self.place_of(span) {
            Some(_) => self,
            None => Self::new((span.start + span.end - self.width) / 2.0, self.width),
        }
    }
}
