//! How the other side chooses.

use crossflip_core::{Move, Square};
use crossflip_explorer::MoveStats;

/// The weight of the book's best move.
const BEST: u64 = 1_600;
/// That of a move which is three discs worse or more, or beyond the book. It still has to be trained.
const POOR: u64 = 100;

fn draw<T: Copy>(weighted: &[(T, u64)], random: u64) -> Option<T> {
    let mut left = random.checked_rem(weighted.iter().map(|(_, weight)| weight).sum())?;
    for &(item, weight) in weighted {
        if left < weight {
            return Some(item);
        }
        left -= weight;
    }
    None
}

/// Each move as often as it was played.
pub fn as_played(played: &[MoveStats], random: u64) -> Option<MoveStats> {
    draw(&Vec::from_iter(played.iter().map(|&it| (it, it.games as u64))), random)
}

/// One of `moves`. A move that the book holds to be a disc worse comes a quarter as often.
pub fn as_the_book(moves: &[Move], book: &[(Square, i32)], random: u64) -> Option<Move> {
    let value = |mv: Move| book.iter().find(|it| Some(it.0) == mv.square()).map(|it| it.1);
    let best = moves.iter().filter_map(|&mv| value(mv)).max().unwrap_or_default();
    let weight = |value: i32| BEST * 100 * 100 / u64::from(100 + best.abs_diff(value)).pow(2);
    draw(
        &Vec::from_iter(moves.iter().map(|&mv| (mv, value(mv).map_or(0, weight).max(POOR)))),
        random,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_book_prefers_good_moves_and_leaves_none_out() {
        let squares = ["d6", "f6", "f4"].map(|name| name.parse().unwrap());
        let (moves, book) = (squares.map(Move::Place), [(squares[0], 20), (squares[1], -80)]);
        let count =
            |mv| (0..2_100).filter(|&it| as_the_book(&moves, &book, it) == Some(mv)).count();
        assert_eq!(moves.map(count), [1_600, 400, 100]);
        assert_eq!(as_the_book(&[], &book, 1), None);
    }
}
