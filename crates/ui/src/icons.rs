//! Line icons on a 24x24 grid, and the pictures for a result.

use super::node::{Node, el};
use std::fmt::Display;

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

pub const AUTO: Icon = Icon(
    "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4.5M9 12.5v2M15 12.5v2",
);
pub const BACK: Icon = Icon("M19 12H5M11 6l-6 6 6 6");
pub const BOOK: Icon =
    Icon("M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2zv13");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4");
pub const CHART: Icon = Icon("M4 4v16h16M7 15l4-5 3 3 5-7");
pub const CHECK: Icon = Icon("M5 13l4.5 4.5L19 7");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const COMPASS: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.5 8.5l-2 5-5 2 2-5z");
pub const COPY: Icon = Icon("M9 9h11v11H9zM15 9V4H4v11h5");
pub const DIAGRAM: Icon = Icon("M4 4h16v16H4zM12 4v16M4 12h16M8 8h.1M16 16h.1");
pub const DOWN: Icon = Icon("M7 10l5 5 5-5");
pub const DOWNLOAD: Icon = Icon("M12 4v11M7 10l5 5 5-5M5 20h14");
pub const EARLIER_MISTAKE: Icon =
    Icon("M11 6l-6 6 6 6M14.5 9c0-4 6-4 6 0 0 2.5-3 2.5-3 5M17.5 18h.1");
pub const EDIT: Icon = Icon("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
pub const EYE: Icon = Icon("M2.5 12c4-8 15-8 19 0-4 8-15 8-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0z");
pub const FIRST: Icon = Icon("M6 6v12M17 6l-6 6 6 6");
pub const FLAG: Icon = Icon("M6 21V4M6 5h12l-3 4 3 4H6");
pub const FOLDER: Icon = Icon("M3 6h6l2 2.5h10V19H3z");
pub const FULL_SCREEN: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub const GAUGE: Icon = Icon("M5 18a8.5 8.5 0 1 1 14 0M12 14l4-5");
pub const HINT: Icon = Icon("M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zM10 20.5h4");
pub const KEYBOARD: Icon = Icon("M3 6h18v12H3zM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8");
pub const LADDER: Icon = Icon("M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10");
pub const LAST: Icon = Icon("M18 6v12M7 6l6 6-6 6");
pub const LATER_MISTAKE: Icon = Icon("M13 6l6 6-6 6M3.5 9c0-4 6-4 6 0 0 2.5-3 2.5-3 5M6.5 18h.1");
pub const NOTE: Icon = Icon("M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5");
pub const NUMBER: Icon = Icon("M10 4L8 20M16 4l-2 16M5 9h15M4 15h15");
pub const PROMOTE: Icon = Icon("M12 20V9M7 13l5-5 5 5M6 4h12");
pub const LOCK: Icon = Icon("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");
pub const LIST: Icon = Icon("M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1");
pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
pub const MINUS: Icon = Icon("M6 12h12");
pub const NEXT: Icon = Icon("M9 6l6 6-6 6");
pub const PADLOCK: Icon = Icon("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");
pub const PASS: Icon = Icon("M5 6l6 6-6 6M13 6l6 6-6 6");
pub const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");
pub const PEOPLE: Icon = Icon(
    "M9 5a3.2 3.2 0 1 0 .01 0zM3 20c0-7 12-7 12 0M15.5 5.4a3 3 0 0 1 0 5.6M18 15c2 .8 3 2.5 3 5",
);
pub const PLAY: Icon = Icon("M7 5l12 7-12 7z");
pub const PLUS: Icon = Icon("M6 12h12M12 6v12");
pub const PREVIOUS: Icon = Icon("M15 6l-6 6 6 6");
pub const PRINTER: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");
pub const REDO: Icon = Icon("M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2");
pub const RESET: Icon = Icon("M5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4.5V9H9");
pub const ROTATE: Icon = Icon("M4 11h9v9H4zM9 5h4a6 6 0 0 1 6 6v3M16 11.5l3 3 3-3");
pub const SCISSORS: Icon = Icon("M6 3a3 3 0 1 0 .01 0zM6 15a3 3 0 1 0 .01 0zM8 8l13 12M8 16L21 4");
pub const SHARE: Icon = Icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7");
pub const SHEET: Icon = Icon("M6 3h12v18H6zM9 8h6M9 12h6M9 16h3");
pub const SHELF: Icon = Icon("M4 5h16v4H4zM5.5 9v10h13V9M10 13h4");
pub const SLIDERS: Icon = Icon("M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5");
pub const STAR: Icon = Icon("M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.2 6-.7z");
pub const TARGET: Icon = Icon("M12 3.5a8.5 8.5 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z");
pub const TRASH: Icon = Icon("M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13");
pub const TREE: Icon =
    Icon("M10 3h4v4h-4zM3 17h4v4H3zM10 17h4v4h-4zM17 17h4v4h-4zM12 7v10M5 17v-5h14v5");
pub const UNDO: Icon = Icon("M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2");
pub const ZOOM_IN: Icon = Icon("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5M10.5 8v5");
pub const ZOOM_OUT: Icon = Icon("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5");

impl<A> From<Icon> for Node<A> {
    fn from(icon: Icon) -> Self {
        drawing("svg.icon", "0 0 24 24").child(path("path", icon.0))
    }
}

pub fn drawing<A>(selector: &'static str, view_box: impl Display) -> Node<A> {
    el(selector).attr("viewBox", view_box).decorative()
}

pub fn path<A>(selector: &'static str, outline: impl Display) -> Node<A> {
    el(selector).attr("d", outline)
}

/// A medal on a ribbon.
pub fn win_badge<A>() -> Node<A> {
    drawing("svg.badge.win", "0 0 48 48")
        .child(path("path.ribbon", "M15 28l-5 17 8-3 5 5 1-15zM33 28l5 17-8-3-5 5-1-15z"))
        .child(path("path.medal", "M24 2a17 17 0 1 0 .01 0z"))
        .child(path(
            "path.star",
            "M24 8.5l3.1 6.6 7.2.9-5.3 5 1.4 7.1-6.4-3.5-6.4 3.5L19 21l-5.3-5 7.2-.9z",
        ))
}

/// Scales in balance.
pub fn draw_picture<A>() -> Node<A> {
    drawing("svg.badge.draw", "0 0 48 48")
        .child(path(
            "path.frame",
            "M24 6v35M16 42h16M10 12h28M10 12L3 28M10 12l7 16M38 12l-7 16M38 12l7 16",
        ))
        .child(path("path.pans", "M2 28h16a8 7 0 0 1-16 0zM30 28h16a8 7 0 0 1-16 0z"))
}

pub fn logo<A>() -> Node<A> {
    drawing("svg.logo", "0 0 32 32")
        .child(path(
            "path.tile",
            "M8 0h16a8 8 0 0 1 8 8v16a8 8 0 0 1-8 8H8a8 8 0 0 1-8-8V8a8 8 0 0 1 8-8z",
        ))
        .child(path("path.dark", "M8.2 23.8A11 11 0 0 1 23.8 8.2z"))
        .child(path("path.light", "M23.8 8.2A11 11 0 0 1 8.2 23.8z"))
}
