//! What was played from a position.
//!
//! No index is needed. A game can have reached the position only if its first moves filled that
//! position's squares, which most fail within a move or two. Only the rest are played out.

use crate::Collection;
use crate::entry::Entry;
use crossflip_core::{Game, Move, Ordered, Othello, Square, Squares, Symmetry};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The games that reach a position, and their next moves.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionStats {
    /// Their places, those that end there included.
    pub games: Vec<usize>,
    /// The most played first. Moves that are mirror images of each other count as one.
    pub moves: Vec<MoveStats>,
}

/// How often a move was played, and what came of it for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveStats {
    /// On the board as it was asked about.
    pub square: Square,
    /// All its games, unfinished ones too.
    pub games: usize,
    /// Those that the mover won, drew and lost.
    pub results: [usize; 3],
}

impl MoveStats {
    /// The mover's score in percent, a draw counting half. `None` if no game has a result.
    pub fn score(&self) -> Option<f64> {
        let [won, drawn, lost] = self.results.map(|count| count as f64);
        (self.results != [0; 3]).then(|| 100.0 * (won + drawn / 2.0) / (won + drawn + lost))
    }
}

impl Collection {
    /// Looks through the games at `places` for `position`, in any symmetry and by any order of moves.
    /// A forced pass counts as made.
    pub fn explore(&self, places: &[usize], position: &Othello) -> PositionStats {
        let target = PositionMatcher::new(position);
        let unplayed = |square| MoveStats { square, games: 0, results: [0; 3] };
        let (mut games, mut moves) = (Vec::new(), Vec::from_iter(Squares(!0).map(unplayed)));
        for &place in places {
            let entry = &self.entries[place];
            let Some((image, next)) = target.find_in(entry) else { continue };
            games.push(place);
            let Some(next) = next else { continue };
            let played = &mut moves[image.origins[next.index()]];
            played.games += 1;
            match entry.finish.winner() {
                Some(winner) if winner == image.position.turn() => played.results[0] += 1,
                Some(_) => played.results[2] += 1,
                None => played.results[1] += usize::from(entry.finish.is_draw()),
            }
        }
        let position = after_pass(*position);
        moves.retain(|played| played.games > 0 && position.legal_squares().contains(played.square));
        PositionStats { games, moves: join_mirror_images(&position, moves) }
    }
}

/// Each set of them keeps the square of its most played.
fn join_mirror_images(position: &Othello, moves: Vec<MoveStats>) -> Vec<MoveStats> {
    let outcome =
        |played: &MoveStats| position.play_unchecked(Move::Place(played.square)).canonical();
    let mut joined: Vec<MoveStats> = Vec::new();
    for played in most_played_first(moves) {
        match joined.iter_mut().find(|known| outcome(known) == outcome(&played)) {
            Some(known) => {
                known.games += played.games;
                known.results.iter_mut().zip(played.results).for_each(|(sum, more)| *sum += more);
            }
            None => joined.push(played),
        }
    }
    most_played_first(joined)
}

fn most_played_first(moves: Vec<MoveStats>) -> Vec<MoveStats> {
    moves.into_iter().ordered_by(|played| Reverse(played.games)).collect_vec()
}

fn after_pass(position: Othello) -> Othello {
    position.play(Move::Pass).unwrap_or(position)
}

/// A position that is looked for.
pub struct PositionMatcher {
    /// The position itself comes first.
    images: Vec<MirrorImage>,
    /// For each square, a bit for each image that has a disc there.
    filled_in: [u8; 64],
    empties: u8,
}

pub struct MirrorImage {
    position: Othello,
    /// For each of its squares, the index of the square that it is the image of.
    origins: [usize; 64],
}

impl PositionMatcher {
    pub fn new(position: &Othello) -> Self {
        let (mut images, mut filled_in) = (Vec::new(), [0; 64]);
        for symmetry in Symmetry::all() {
            let position = after_pass(*position).transformed(symmetry);
            (!position.empties()).for_each(|square| filled_in[square.index()] |= 1 << images.len());
            let mut origins = [0; 64];
            Squares(!0)
                .for_each(|square| origins[symmetry.square(square).index()] = square.index());
            images.push(MirrorImage { position, origins });
        }
        Self { images, filled_in, empties: position.empties().size() }
    }

    /// The image that a game reaches, and the game's next move.
    pub fn find_in(&self, entry: &Entry) -> Option<(&MirrorImage, Option<Square>)> {
        let mut position = entry.start.othello()?;
        let count = position.empties().size().checked_sub(self.empties)?;
        let (before, after) = entry.squares.split_at_checked(count.into())?;
        let mut possible = u8::MAX;
        for square in before {
            possible &= self.filled_in[square.index()];
            if possible == 0 {
                return None;
            }
        }
        for &square in before {
            if position.flips(square).is_empty() {
                position = position.play_unchecked(Move::Pass);
            }
            position = position.play_unchecked(Move::Place(square));
        }
        let position = after_pass(position);
        let image = self.images.iter().find(|image| image.position == position)?;
        Some((image, after.first().copied()))
    }
}
