//! Choosing among a game and its variants, by their pictures.

use crate::cube_board;
use crate::miniature::miniature;
use crate::node::{Node, el};
use crate::widgets::{note, segment};
use crate::words::Words;
use crossflip_core::{Game as _, GameKind, Position, Squares};

/// Enough pieces to show what the game looks like.
fn sample(game: GameKind) -> Position {
    let places: &[usize] = if game.rules().flips_discs { &[] } else { &[4, 0, 1] };
    places.iter().fold(game.start(), |position, &place| {
        position.moves().nth(place).map_or(position, |mv| position.play_unchecked(mv))
    })
}

/// The family of the game that `words` is for, with a sentence about that game.
pub fn variant_choice<A: 'static>(words: Words, action: impl Fn(GameKind) -> A) -> Node<A> {
    let button = |game: GameKind| {
        let picture = if game.layers() > 1 {
            cube_board::picture()
        } else {
            miniature(&sample(game), Squares(0))
        };
        segment(el("span.picture").child(picture), game == words.game, action(game))
            .child(el("span.label").child(words.for_game(game).game_name()))
    };
    let buttons = el("div.faces").attr("role", "group").label(words.text.variant);
    el("div.variants")
        .child(buttons.children(words.game.family().map(button)))
        .child(note(words.game_phrases().about))
}
