//! The part of the players' sheet with the names, the handicap and the clock.

use super::actions::PlayAction;
use crate::screen::Context;
use crossflip_core::Side;
use crossflip_engine::clipped_name;
use crossflip_library::{GameTerms, Seat};
use crossflip_text::say;
use crossflip_ui::widgets::{field, name_field, option};
use crossflip_ui::{Node, el};

const NAME_FIELDS: [&str; 2] = ["first-name", "second-name"];
const OWN_NAME_FIELD: &str = "own-name";
pub const OWN_NAME: &str = "[name=own-name]";

const MINUTES: [u8; 8] = [0, 1, 3, 5, 10, 15, 20, 30];
const INCREMENTS: [u8; 6] = [0, 2, 3, 5, 10, 30];

pub fn names(cx: &Context) -> Option<Node<PlayAction>> {
    let (table, settings) = (cx.table(), cx.settings());
    let labelled =
        |side: Side| say!(cx.text().name_of_side, side = cx.words(table.kind()).side(side));
    let name = |side: Side| {
        name_field(labelled(side), NAME_FIELDS[side.index()], &settings.names[side.index()])
    };
    match table.next.opponent {
        Seat::Human => Some(el("div.field-grid").children(Side::BOTH.map(name))),
        Seat::Remote => Some(name_field(cx.text().your_name, OWN_NAME_FIELD, &settings.own_name)),
        Seat::Computer(_) => None,
    }
}

pub fn typed(field: &str, text: &str, cx: &mut Context) {
    cx.change_settings(|settings| match NAME_FIELDS.iter().position(|&name| name == field) {
        Some(place) => settings.names[place] = clipped_name(text),
        None if field == OWN_NAME_FIELD => settings.own_name = clipped_name(text),
        None => {}
    });
    cx.playing().offer_names();
}

/// A link can choose a time that is not among the usual ones.
fn with_chosen(usual: &[u8], chosen: u8) -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(move |time| *time == chosen || usual.contains(time))
}

pub fn view(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let (words, terms) = (cx.words(table.kind()), table.terms);
    let list = |label: &'static str, options: Vec<(GameTerms, String)>| {
        let each = |(choice, name)| option(name, choice == terms, PlayAction::Terms(choice));
        field(el("select").label(label).children(options.into_iter().map(each)))
    };
    let handicaps =
        Side::BOTH.into_iter().flat_map(|side| (1..=4).map(move |count| Some((side, count))));
    let handicap = |handicap: Option<(Side, u8)>| {
        let name = handicap
            .map(|(side, count)| say!(text.corners_for, side = words.side(side), count = count));
        (GameTerms { handicap, ..terms }, name.unwrap_or(text.no_handicap.to_owned()))
    };
    let minutes = |minutes: u8| {
        (
            GameTerms { minutes, ..terms },
            if minutes == 0 {
                text.no_clock.to_owned()
            } else {
                say!(text.minutes, count = minutes)
            },
        )
    };
    let increment =
        |increment: u8| (GameTerms { increment, ..terms }, say!(text.seconds, count = increment));
    let may_time = table.next.opponent != Seat::Remote;
    el("div.field-grid")
        .child(table.kind().rules().tools.handicap.then(|| {
            list(text.handicap, [None].into_iter().chain(handicaps).map(handicap).collect())
                .class_if(!may_time || terms.minutes > 0, "wide")
        }))
        .child(
            may_time.then(|| {
                list(text.clock, with_chosen(&MINUTES, terms.minutes).map(minutes).collect())
            }),
        )
        .child((may_time && terms.minutes > 0).then(|| {
            list(text.increment, with_chosen(&INCREMENTS, terms.increment).map(increment).collect())
        }))
}
