//! The controls that every screen is made of.

use super::icons::{self, Icon};
use super::intents::Stride;
use super::node::{Node, el};
use crate::action::{Action, Intent};
use crossflip_engine::NAME_CHARS;
use crossflip_text::Phrases;
use std::fmt::Display;

/// A [`tool`] or a [`tile`] with one of these takes one small step, so people press it many times
/// in a row.
const STEP_ICONS: [Icon; 13] = [
    icons::PREVIOUS,
    icons::NEXT,
    icons::LAST,
    icons::EARLIER_MISTAKE,
    icons::LATER_MISTAKE,
    icons::SCISSORS,
    icons::UNDO,
    icons::REDO,
    icons::ROTATE,
    icons::PLUS,
    icons::MINUS,
    icons::ZOOM_IN,
    icons::ZOOM_OUT,
];

fn repeatable_if_step(control: Node, icon: Icon) -> Node {
    if STEP_ICONS.contains(&icon) { control.repeatable() } else { control }
}

pub fn button(label: impl Into<Node>, intent: impl Intent) -> Node {
    el("button.button").child(label).on(intent)
}

/// A [`button`] for an action that is made already.
pub fn button_for(label: &'static str, action: Action) -> Node {
    Node { action: Some(action), ..el("button.button").child(label) }
}

/// A large button that leads somewhere, and says what is there.
pub fn card(
    icon: Icon,
    name: impl Into<Node>,
    about: impl Into<String>,
    intent: impl Intent,
) -> Node {
    let about: String = about.into();
    let control = button(icon, intent).child(el("b").child(name)).attr("aria-description", &about);
    el("div.card").child(control).child(note(about))
}

/// A button with an icon beside its label.
pub fn icon_button(icon: Icon, label: impl Into<Node>, intent: impl Intent) -> Node {
    button(icon, intent).child(el("span").child(label))
}

/// A button that shows only its icon.
pub fn tool(icon: Icon, label: impl Display, intent: impl Intent) -> Node {
    let control = el("button.tool").label(&label).attr("title", label).child(icon).on(intent);
    repeatable_if_step(control, icon)
}

/// A button with its label under its icon.
pub fn tile(icon: Icon, label: &'static str, intent: impl Intent) -> Node {
    let control = el("button.tile").child(icon).child(el("span").child(label)).on(intent);
    repeatable_if_step(control, icon)
}

pub fn segment(label: impl Into<Node>, is_chosen: bool, intent: impl Intent) -> Node {
    el("button").attr("aria-pressed", is_chosen).child(label).on(intent)
}

/// A row of [`segment`]s of which one is chosen.
pub fn segments(label: &'static str) -> Node {
    el("div.segments").attr("role", "group").label(label)
}

/// [`segments`] for a list of values with their labels.
pub fn choice<T: Copy + PartialEq, I: Intent>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    intent: impl Fn(T) -> I,
) -> Node {
    segments(label).children(
        options.iter().map(|&(value, name)| segment(name, value == chosen, intent(value))),
    )
}

/// A control under a caption that repeats its label.
pub fn field(control: Node) -> Node {
    let caption = control.attribute("aria-label").unwrap_or_default().to_owned();
    el("div.field").child(el("span.caption").decorative().child(caption)).child(control)
}

pub fn switch<I: Intent>(label: &'static str, is_on: bool, intent: impl Fn(bool) -> I) -> Node {
    el("button.switch")
        .attr("role", "switch")
        .attr("aria-checked", is_on)
        .child(el("span").child(label))
        .child(el("span.track"))
        .on(intent(!is_on))
}

pub fn checkbox<I: Intent>(label: String, is_on: bool, intent: impl Fn(bool) -> I) -> Node {
    el("button.checkbox")
        .attr("role", "checkbox")
        .attr("aria-checked", is_on)
        .label(label)
        .child(el("span.box").child(icons::CHECK))
        .on(intent(!is_on))
}

pub fn option(label: impl Into<Node>, is_chosen: bool, intent: impl Intent) -> Node {
    el("option").attr_if(is_chosen, "selected", "").child(label).on(intent)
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

/// A drop-down list of values with their labels.
pub fn menu<T: Copy + PartialEq, I: Intent>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    intent: impl Fn(T) -> I,
) -> Node {
    el("select")
        .label(label)
        .children(options.iter().map(|&(value, name)| option(name, value == chosen, intent(value))))
}

pub fn text_box(label: &'static str, value: &str) -> Node {
    el("textarea").label(label).attr("value", value)
}

/// A text field under its caption, for which the browser offers `suggestions`.
pub fn suggesting_field(
    label: &'static str,
    name: &'static str,
    value: &str,
    suggestions: &[String],
) -> Node {
    let input = el("input").attr("spellcheck", false).attr("autocomplete", "off").label(label);
    let options = suggestions.iter().map(|text| el("option").child(text.clone()));
    field(input.attr("name", name).attr("value", value).attr("list", name))
        .child(el("datalist").attr("id", name).children(options))
}

pub fn name_field(label: impl Display, name: &'static str, value: &str) -> Node {
    let input = el("input").attr("spellcheck", false).attr("autocomplete", "off").label(label);
    field(input.attr("name", name).attr("maxlength", NAME_CHARS).attr("value", value))
}

/// A [`text_box`] for moves and links, which a keyboard must not correct.
pub fn code_box(label: &'static str, value: &str) -> Node {
    text_box(label, value).attr("spellcheck", false).attr("autocapitalize", "off")
}

/// A bar with its label beside it.
pub fn progress(label: String, count: usize, total: usize) -> Node {
    el("div.row.progress")
        .child(el("progress").label(&label).attr("max", total).attr("value", count))
        .child(el("span.note").decorative().child(label))
}

/// The two lines under a board.
pub struct Status {
    pub headline: String,
    pub detail: String,
}

/// A status with a picture is a result.
pub fn status_box(status: Status, picture: Option<Node>) -> Node {
    let sentences = el("div.sentences")
        .child(el("p.headline").child(status.headline))
        .child(el("p.detail").child(status.detail));
    el("div.status").class_if(picture.is_some(), "result").child(picture).child(sentences)
}
