//! The bar with both players.

use super::board::piece;
use super::node::{Node, el};
use crate::words::Words;
use crossflip_core::{Game as _, Position, Side};
use crossflip_library::{GameFacts, Seat, lone_human};

/// `who` gives what stands for each side's player.
pub fn bar<A>(words: Words, position: &Position, who: impl Fn(Side) -> Node<A>) -> Node<A> {
    let players = Side::BOTH.map(|side| {
        let has_turn = position.turn() == side && position.outcome().is_none();
        let count = position.discs().map(|discs| discs[side.index()].to_string());
        let token = el("span.token")
            .child(piece(position.kind(), side))
            .child(count.map(|count| el("span.count").child(count)));
        el("div.player")
            .attr("role", "group")
            .label(words.side(side))
            .attr_if(has_turn, "aria-current", true)
            .child(token)
            .child(who(side))
    });
    el("div.players").children(players)
}

/// A name, and a smaller line under it.
pub fn who<A>(name: impl Into<Node<A>>, role: impl Into<Node<A>>) -> Node<A> {
    el("span.who").child(el("span.name").child(name)).child(el("span.role").child(role))
}

/// `name` is the one that a person has given.
pub fn name_of_seat(words: Words, seats: [Seat; 2], side: Side, name: Option<String>) -> String {
    match (seats[side.index()], name) {
        (Seat::Computer(level), _) => words.level(level),
        (Seat::Human, _) if lone_human(seats).is_some() => words.text.you.to_owned(),
        (_, Some(name)) => name,
        (Seat::Remote, None) => words.text.unnamed_friend.to_owned(),
        (Seat::Human, None) => words.side(side).to_owned(),
    }
}

/// That name, over the side or "Computer".
pub fn who_sits<A>(words: Words, seats: [Seat; 2], side: Side, name: Option<String>) -> Node<A> {
    let role = match seats[side.index()] {
        Seat::Computer(_) => words.text.computer,
        Seat::Human if name.is_none() && lone_human(seats).is_none() => "",
        Seat::Human | Seat::Remote => words.side(side),
    };
    who(name_of_seat(words, seats, side, name), role)
}

/// The bar for a position that no one is playing.
pub fn of_sides<A>(words: Words, position: &Position) -> Node<A> {
    bar(words, position, |side| who(words.side(side), ""))
}

pub fn of_game<A>(words: Words, position: &Position, facts: &GameFacts) -> Node<A> {
    bar(words, position, |side| match (facts.name(side), facts.seating()) {
        (name, Some(seating)) if name.is_none() || name == seating.name(side) => {
            who_sits(words, seating.seats, side, name)
        }
        (Some(name), _) => who(name, words.side(side)),
        (None, _) => who(words.side(side), ""),
    })
}
