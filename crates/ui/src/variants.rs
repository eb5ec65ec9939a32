//! Choosing among a game and its variants, by their pictures.

use crate::miniature::miniature;
use crate::node::{Node, el};
use crate::widgets::{note, segment};
use crate::words::Words;
use crossflip_core::{Game as _, GameKind, Position, Squares};

/// Enough pieces to show what the game looks like.
fn sample(game: GameKind) -> Position {
    let plies = if game.rules().flips_discs { 0 } else { game.size() + 2 };
    (0..usize::from(plies)).fold(game.start(), |position, ply| {
        let mv = position.moves().nth((4 + 11 * ply) % position.moves().count().max(1));
        mv.map_or(position, |mv| position.play_unchecked(mv))
    })
}

/// The family of the game that `words` is for, with a sentence about that game. `None` if it has no
/// variants.
pub fn variant_choice<A: 'static>(words: Words, action: impl Fn(GameKind) -> A) -> Option<Node<A>> {
    let button = |game: GameKind| {
        let picture = miniature(&sample(game), Squares(0));
        segment(el("span.picture").child(picture), game == words.game, action(game))
            .child(el("span.label").child(words.for_game(game).game_name()))
    };
    let buttons = el("div.faces").attr("role", "group").label(words.text.variant);
    (words.game.family().count() > 1).then(|| {
        el("div.variants")
            .child(buttons.children(words.game.family().map(button)))
            .child(note(words.game_phrases().about))
    })
}
