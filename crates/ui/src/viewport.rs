//! The part of the tree's width that is in view. Every level is always in view.

use std::ops::Range;

/// Less than one leaf of the largest tree.
const NARROWEST: f64 = 1e-4;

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
        let [start, end] = [span.start, span.end].map(|edge| self.point(edge).clamp(0.0, 1.0));
        (end - start > 1e-9).then_some(start..end)
    }

    /// Where the point `x` is in the viewport. It may be outside 0 to 1.
    pub fn point(self, x: f64) -> f64 {
        (x - self.left) / self.width
    }

    /// What share of the viewport a `length` takes.
    pub fn magnified(self, length: f64) -> f64 {
        length / self.width
    }

    /// The same size of viewport, moved if need be so that `span` is in it.
    pub fn showing(self, span: &Range<f64>) -> Self {
        match self.place_of(span) {
            Some(_) => self,
            None => Self::new((span.start + span.end - self.width) / 2.0, self.width),
        }
    }
}
