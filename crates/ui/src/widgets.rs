//! The controls that every screen is made of.

use super::command::Seek;
use super::icons::{self, Icon};
use super::node::{Node, el};
use crate::action::Action;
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

fn repeatable_if_step<A>(control: Node<A>, icon: Icon) -> Node<A> {
    if STEP_ICONS.contains(&icon) { control.repeatable() } else { control }
}

pub fn button<A: 'static>(label: impl Into<Node<A>>, action: A) -> Node<A> {
    el("button.button").child(label).on(action)
}

/// A [`button`] for what a notice offers, whose type was erased when the notice was given.
pub fn button_for<A>(label: &'static str, action: Action) -> Node<A> {
    let mut button = el("button.button").child(label);
    button.action = Some(action);
    button
}

/// A large button that leads somewhere, and says what is there.
pub fn card<A: 'static>(
    icon: Icon,
    name: impl Into<Node<A>>,
    about: impl Into<String>,
    action: A,
) -> Node<A> {
    let about: String = about.into();
    let control = button(icon, action).child(el("b").child(name)).attr("aria-description", &about);
    el("div.card").child(control).child(note(about))
}

/// A button with an icon beside its label.
pub fn icon_button<A: 'static>(icon: Icon, label: impl Into<Node<A>>, action: A) -> Node<A> {
    button(icon, action).child(el("span").child(label))
}

/// A button that shows only its icon, which everyone must know: an arrow, the menu, close.
pub fn tool<A: 'static>(icon: Icon, label: impl Display, action: A) -> Node<A> {
    let control = el("button.tool").label(&label).attr("title", label).child(icon).on(action);
    repeatable_if_step(control, icon)
}

/// A [`tool`] with a small label under its icon, for a header or a row of arrows.
pub fn labelled_tool<A: 'static>(icon: Icon, label: &'static str, action: A) -> Node<A> {
    short_tool(icon, label, label, action)
}

/// A [`labelled_tool`] whose `name` is too long to show. `label` must be part of that name, so that
/// someone who uses voice control can say what they see.
pub fn short_tool<A: 'static>(icon: Icon, label: &'static str, name: &str, action: A) -> Node<A> {
    tool(icon, name, action).class("labelled").child(el("span").child(label))
}

/// A button with its label under its icon.
pub fn tile<A: 'static>(icon: Icon, label: &'static str, action: A) -> Node<A> {
    let control = el("button.tile").child(icon).child(el("span").child(label)).on(action);
    repeatable_if_step(control, icon)
}

pub fn segment<A: 'static>(label: impl Into<Node<A>>, is_chosen: bool, action: A) -> Node<A> {
    el("button").attr("aria-pressed", is_chosen).child(label).on(action)
}

/// A row of [`segment`]s of which one is chosen.
pub fn segments<A>(label: &'static str) -> Node<A> {
    el("div.segments").attr("role", "group").label(label)
}

/// [`segments`] for a list of values with their labels.
pub fn choice<T: Copy + PartialEq, A: 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    action: impl Fn(T) -> A,
) -> Node<A> {
    segments(label).children(
        options.iter().map(|&(value, name)| segment(name, value == chosen, action(value))),
    )
}

/// A control under a caption that repeats its label.
pub fn field<A>(control: Node<A>) -> Node<A> {
    let caption = control.attribute("aria-label").unwrap_or_default().to_owned();
    el("div.field").child(el("span.caption").decorative().child(caption)).child(control)
}

pub fn switch<A: 'static>(label: &'static str, is_on: bool, action: impl Fn(bool) -> A) -> Node<A> {
    el("button.switch")
        .attr("role", "switch")
        .attr("aria-checked", is_on)
        .child(el("span").child(label))
        .child(el("span.track"))
        .on(action(!is_on))
}

pub fn checkbox<A: 'static>(label: String, is_on: bool, action: impl Fn(bool) -> A) -> Node<A> {
    el("button.checkbox")
        .attr("role", "checkbox")
        .attr("aria-checked", is_on)
        .label(label)
        .child(el("span.box").child(icons::CHECK))
        .on(action(!is_on))
}

pub fn option<A: 'static>(label: impl Into<Node<A>>, is_chosen: bool, action: A) -> Node<A> {
    el("option").attr_if(is_chosen, "selected", "").child(label).on(action)
}

pub fn note<A>(text: impl Into<Node<A>>) -> Node<A> {
    el("p.note").child(text)
}

pub fn header_row<A>(labels: &[&'static str]) -> Node<A> {
    let cells = labels.iter().map(|&label| el("th").attr("scope", "col").child(label));
    el("thead").child(el("tr").children(cells))
}

pub fn table_row<A>(head: impl Into<Node<A>>, cells: impl IntoIterator<Item = String>) -> Node<A> {
    let cells = cells.into_iter().map(|cell| el("td").child(cell));
    el("tr").child(el("th").attr("scope", "row").child(head)).children(cells)
}

/// Buttons to step from `current` to any place up to `last`.
pub fn stepper<A: 'static>(
    text: &Phrases,
    current: usize,
    last: usize,
    action: impl Fn(Seek) -> A,
) -> Node<A> {
    el("div.stepper")
        .child(tool(icons::FIRST, text.first, action(Seek::First)).enabled(current > 0))
        .child(tool(icons::PREVIOUS, text.previous, action(Seek::Previous)).enabled(current > 0))
        .child(tool(icons::NEXT, text.next, action(Seek::Next)).enabled(current < last))
        .child(tool(icons::LAST, text.last, action(Seek::Last)).enabled(current < last))
}

/// A drop-down list of values with their labels.
pub fn menu<T: Copy + PartialEq, A: 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    action: impl Fn(T) -> A,
) -> Node<A> {
    el("select")
        .label(label)
        .children(options.iter().map(|&(value, name)| option(name, value == chosen, action(value))))
}

pub fn text_box<A>(label: &'static str, value: &str) -> Node<A> {
    el("textarea").label(label).attr("value", value)
}

/// A text field under its caption, for which the browser offers `suggestions`.
pub fn suggesting_field<A>(
    label: &'static str,
    name: &'static str,
    value: &str,
    suggestions: &[String],
) -> Node<A> {
    let input = el("input").attr("spellcheck", false).attr("autocomplete", "off").label(label);
    let options = suggestions.iter().map(|text| el("option").child(text.clone()));
    field(input.attr("name", name).attr("value", value).attr("list", name))
        .child(el("datalist").attr("id", name).children(options))
}

/// A one-line text field under its caption.
pub fn text_field<A>(label: &str, name: &'static str, value: &str, longest: usize) -> Node<A> {
    field(text_input(label, name, value, longest))
}

pub fn text_input<A>(label: &str, name: &'static str, value: &str, longest: usize) -> Node<A> {
    let input = el("input").attr("autocomplete", "off").label(label);
    input.attr("name", name).attr("maxlength", longest).attr("value", value)
}

pub fn name_field<A>(label: impl Display, name: &'static str, value: &str) -> Node<A> {
    let input = el("input").attr("spellcheck", false).attr("autocomplete", "off").label(label);
    field(input.attr("name", name).attr("maxlength", NAME_CHARS).attr("value", value))
}

/// A [`text_box`] for moves and links, which a keyboard must not correct.
pub fn code_box<A>(label: &'static str, value: &str) -> Node<A> {
    text_box(label, value).attr("spellcheck", false).attr("autocapitalize", "off")
}

/// A bar with its label beside it.
pub fn progress<A>(label: String, count: usize, total: usize) -> Node<A> {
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
pub fn status_box<A>(status: Status, picture: Option<Node<A>>) -> Node<A> {
    let sentences = el("div.sentences")
        .child(el("p.headline").child(status.headline))
        .child(el("p.detail").child(status.detail));
    el("div.status").class_if(picture.is_some(), "result").child(picture).child(sentences)
}
