//! The parts of a list of games.

use super::icons;

use super::miniature::miniature;
use super::node::{Node, el};
use super::widgets::{note, tool};
use crate::words::{Words, excerpt};
use crossflip_core::Squares;
use crossflip_library::{Game, Listing};
use crossflip_text::say;

pub const SEARCH_FIELD: &str = "search";
pub const FIRST_ROW: &str = ".listing li";

pub fn search_box<A>(words: Words, search: &str) -> Node<A> {
    search_input(words.text.search_players, words.text.search_players, search)
}

pub fn search_input<A>(label: &str, placeholder: &str, search: &str) -> Node<A> {
    el("input")
        .attr("type", "search")
        .attr("name", SEARCH_FIELD)
        .attr("placeholder", placeholder)
        .attr("value", search)
        .label(label)
}

/// A page of rows, with the buttons for the other pages. `page` is the one asked for, which a
/// worker may not have delivered yet.
pub fn page<Row, A: 'static>(
    words: Words,
    listing: &Listing<Row>,
    page: usize,
    turn_to: impl Fn(usize) -> A,
    row: impl Fn(&Row) -> Node<A>,
) -> Node<A> {
    let rows = el("ul.listing").children(listing.rows.iter().map(row));
    el("div.pages").child(el("div.scroll").child(rows)).child(paging(words, listing, page, turn_to))
}

/// The buttons alone, if there is another page.
pub fn paging<Row, A: 'static>(
    words: Words,
    listing: &Listing<Row>,
    page: usize,
    turn_to: impl Fn(usize) -> A,
) -> Option<Node<A>> {
    let (text, pages) = (words.text, listing.pages());
    let page = page.min(pages.saturating_sub(1));
    (pages > 1).then(|| {
        el("div.row.paging")
            .child(
                tool(icons::PREVIOUS, text.previous, turn_to(page.saturating_sub(1)))
                    .enabled(page > 0),
            )
            .child(note(say!(text.place_of_total, count = page + 1, total = pages)))
            .child(tool(icons::NEXT, text.next, turn_to(page + 1)).enabled(page + 1 < pages))
    })
}

/// A button that shows which game it is and how it ended. `place` begins its second line.
pub fn entry<A>(words: Words, game: &Game, place: Option<String>) -> Node<A> {
    entry_with_ending(words, game, place, words.ending(game))
}

pub fn entry_with_ending<A>(
    words: Words,
    game: &Game,
    place: Option<String>,
    (result, discs): (String, Option<String>),
) -> Node<A> {
    let (words, facts) = (words.for_game(game.kind()), game.facts());
    let mut details = Vec::from_iter(place);
    let variant = words.variant_name().map(str::to_owned).filter(|name| !details.contains(name));
    details.extend(variant);
    let labels = facts.details();
    details.extend(labels.occasion().map(excerpt));
    let is_undated = labels.occasion().next().is_none();
    details.extend(facts.first_saved.filter(|_| is_undated).map(|saved| saved.date()));
    let details = details.into_iter().enumerate().flat_map(|(index, detail)| {
        [(index > 0).then_some(" · ").into(), el("span").child(detail)]
    });
    let summary = el("span.who")
        .child(el("span").child(words.pairing(facts)))
        .child(el("span.note").children(details));
    el("button.entry")
        .attr("data-game", game.main().transcript())
        .child(miniature(&game.main().end(), Squares(0)))
        .child(summary)
        .child(el("b").child(el("span").child(result + " ")).child(el("span").child(discs)))
}
