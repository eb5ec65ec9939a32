//! Showing an SVG document in the page.

use super::node::{Node, el};
use std::fmt::Display;

/// An address that holds the whole document. A browser runs nothing in an image.
pub fn svg_address(svg: &str) -> String {
    let escaped = svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
    format!("data:image/svg+xml;charset=utf-8,{escaped}")
}

pub fn svg_image<A>(svg: &str, description: impl Display) -> Node<A> {
    el("img.diagram").attr("src", svg_address(svg)).attr("alt", description)
}
