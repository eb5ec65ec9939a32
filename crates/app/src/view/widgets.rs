//! The controls that every screen is made of.

use super::icons::{self, Icon};
use super::node::{Node, el};
use crate::action::Command;
use crate::screen::Stride;
use crate::status::Status;
use crossflip_text::Phrases;

pub fn button(label: impl Into<Node>, command: impl Into<Command>) -> Node {
    el("button.button").child(label).on(command)
}

/// A button with an icon beside its label.
pub fn icon_button(icon: Icon, label: impl Into<Node>, command: impl Into<Command>) -> Node {
    button(icon, command).child(el("span").child(label))
}

/// A button that shows only its icon.
pub fn tool(icon: Icon, label: &'static str, command: impl Into<Command>) -> Node {
    el("button.tool").label(label).attr("title", label).child(icon).on(command)
}

/// A button with its label under its icon.
pub fn tile(icon: Icon, label: &'static str, command: impl Into<Command>) -> Node {
    el("button.tile").child(icon).child(el("span").child(label)).on(command)
}

pub fn segment(label: impl Into<Node>, is_chosen: bool, command: impl Into<Command>) -> Node {
    el("button").attr("aria-pressed", is_chosen).child(label).on(command)
}

/// A row of [`segment`]s of which one is chosen.
pub fn segments(label: &'static str) -> Node {
    el("div.segments").attr("role", "group").label(label)
}

/// [`segments`] for a list of values with their labels.
pub fn choice<T: Copy + PartialEq, C: Into<Command>>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    command: impl Fn(T) -> C,
) -> Node {
    segments(label).children(
        options.iter().map(|&(value, name)| segment(name, value == chosen, command(value))),
    )
}

/// A control under a caption that repeats its label.
pub fn field(control: Node) -> Node {
    let caption = control.attribute("aria-label").unwrap_or_default().to_owned();
    el("div.field").child(el("span.caption").decorative().child(caption)).child(control)
}

pub fn switch<C: Into<Command>>(
    label: &'static str,
    is_on: bool,
    command: impl Fn(bool) -> C,
) -> Node {
    el("button.switch")
        .attr("role", "switch")
        .attr("aria-checked", is_on)
        .child(el("span").child(label))
        .child(el("span.track"))
        .on(command(!is_on))
}

pub fn option(label: &'static str, is_chosen: bool, command: impl Into<Command>) -> Node {
    el("option").attr_if(is_chosen, "selected", "").child(label).on(command)
}

pub fn note(text: impl Into<Node>) -> Node {
    el("p.note").child(text)
}

pub fn header_row(labels: &[&'static str]) -> Node {
    let cells = labels.iter().map(|&label| el("th").attr("scope", "col").child(label));
    el("thead").child(el("tr").children(cells))
}

pub fn table_row(head: impl Into<Node>, cells: impl IntoIterator<Item = String>) -> Node {
    let cells = cells.into_iter().map(|cell| el("td").child(cell));
    el("tr").child(el("th").attr("scope", "row").child(head)).children(cells)
}

/// Buttons to step from `current` to any place up to `last`.
pub fn stepper(text: &Phrases, current: usize, last: usize) -> Node {
    el("div.stepper")
        .child(tool(icons::FIRST, text.first, Stride::First).enabled(current > 0))
        .child(tool(icons::PREVIOUS, text.previous, Stride::Previous).enabled(current > 0))
        .child(tool(icons::NEXT, text.next, Stride::Next).enabled(current < last))
        .child(tool(icons::LAST, text.last, Stride::Last).enabled(current < last))
}

/// A status with a picture is a result.
pub fn status_box(status: Status, picture: Option<Node>) -> Node {
    let sentences = el("div.sentences")
        .child(el("p.headline").child(status.headline))
        .child(el("p.detail").child(status.detail));
    el("div.status").class_if(picture.is_some(), "result").child(picture).child(sentences)
}
