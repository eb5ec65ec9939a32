//! The few SVG elements that a diagram needs. They have no style sheet and no baseline attribute,
//! because word processors and drawing programs ignore those.

use crate::printable;
use std::fmt::Write;

pub const BLACK: &str = "#000";
pub const WHITE: &str = "#fff";

pub type Point = (u32, u32);

#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Moves all that `draw` draws to the right and down.
    pub fn shifted<T>(&mut self, x: u32, y: u32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let _ = writeln!(self.0, r#"<g transform="translate({x} {y})">"#);
        let result = draw(self);
        self.0 += "</g>\n";
        result
    }

    pub fn square(&mut self, (x, y): Point, size: u32, fill: &str) {
        let _ = writeln!(
            self.0,
            r#"<rect x="{x}" y="{y}" width="{size}" height="{size}" fill="{fill}"/>"#
        );
    }

    pub fn stroke(&mut self, path: &str, width: f32, colour: &str) {
        let _ = writeln!(
            self.0,
            r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
        );
    }

    pub fn circle(&mut self, (x, y): Point, radius: u32, fill: &str, width: f32, outline: &str) {
        let _ = writeln!(
            self.0,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{outline}" stroke-width="{width}"/>"#
        );
    }

    /// One line of text, whose digits and capitals have their middle at the height `y`.
    pub fn text(&mut self, text: &str, (x, y): Point, size: u32, anchor: &str, colour: &str) {
        let baseline = y + size * 36 / 100;
        // XML forbids control characters and these two.
        let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], " ");
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let _ = writeln!(
            self.0,
            r#"<text x="{x}" y="{baseline}" font-size="{size}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        );
    }

    pub fn into_document(self, width: u32, height: u32) -> String {
        let size = format!(r#"width="{width}" height="{height}""#);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width} {height}\" \
             font-family=\"Arial, Helvetica, sans-serif\">\n<rect {size} fill=\"{WHITE}\"/>\n{}</svg>\n",
            self.0
        )
    }
}
