//! Words for reading games and setting up positions.

use super::{Words, excerpt};
use crate::listing::Listing;
use crate::table::{Forfeit, Labels};
use crossflip_core::{Flaw, Game, History, Position};
use crossflip_records::{Cause, MAX_BYTES, MAX_GAMES};
use crossflip_text::say;

impl Words {
    pub fn cause(self, cause: &Cause) -> String {
        let text = self.text;
        match cause {
            Cause::TooLarge => say!(text.too_large, size = MAX_BYTES >> 20, count = MAX_GAMES),
            Cause::NoGameFound => text.no_game_found.to_owned(),
            Cause::UnknownFormat => text.unknown_format.to_owned(),
            Cause::NamesOnly => text.names_only.to_owned(),
            Cause::Damaged => text.record_damaged.to_owned(),
            Cause::OtherGame => text.other_game.to_owned(),
            Cause::AntiOthello => text.anti_othello.to_owned(),
            Cause::BoardSize(size) => say!(text.board_size, size = size),
            Cause::BadBoard => text.bad_board.to_owned(),
            Cause::IllegalMove { number, square, side, game } => {
                self.for_game(*game).illegal_move(*number, *square, *side)
            }
            Cause::IllegalPass { number, side } => {
                say!(text.illegal_pass, number = number, side = self.side(*side))
            }
            Cause::MoveAfterEnd { number, square } => {
                say!(text.move_after_end, number = number, square = square)
            }
            Cause::NotASquare { number, text: found } => {
                say!(text.not_a_square, number = number, text = excerpt(found))
            }
            Cause::UnclearMove { number, square } => {
                say!(text.unclear_move, number = number, square = square)
            }
        }
    }

    pub fn games_found(self, listing: &Listing) -> String {
        if listing.matches == listing.total {
            say!(self.text.games_count, count = listing.total)
        } else {
            say!(self.text.games_matching, count = listing.matches, total = listing.total)
        }
    }

    /// How a game stands at its end, in a few words.
    pub fn ending(self, history: &History, labels: &Labels) -> String {
        let (text, end) = (self.text, history.end());
        let words = self.for_game(end.kind());
        match (end.outcome(), end.othello(), labels.forfeit) {
            (Some(_), Some(position), _) => {
                position.discs().map(|count| count.to_string()).join("–")
            }
            (Some(outcome), None, _) => outcome
                .winner
                .map_or(text.draw.to_owned(), |side| say!(text.side_wins, side = words.side(side))),
            (None, _, Some(Forfeit::Resigned(side))) => {
                say!(text.side_resigned, side = words.side(side))
            }
            (None, _, Some(Forfeit::OutOfTime(side))) => {
                say!(text.side_out_of_time, side = words.side(side))
            }
            (None, ..) if history.moves().is_empty() => text.position.to_owned(),
            (None, ..) => text.unfinished.to_owned(),
        }
    }

    pub fn setup_problem(self, position: &Position) -> Option<String> {
        let text = self.text;
        Some(match position.flaw() {
            Some(Flaw::EmptyCentre(square)) => say!(text.flaw_empty_centre, square = square),
            Some(Flaw::Detached(square)) => say!(text.flaw_detached, square = square),
            Some(Flaw::TurnedNothing(square)) => say!(text.flaw_turned_nothing, square = square),
            Some(Flaw::TooManyMarks(side)) => say!(text.flaw_too_many, side = self.side(side)),
            Some(Flaw::WrongTurn(side)) => say!(text.flaw_wrong_turn, side = self.side(side)),
            Some(Flaw::TwoWinners) => text.flaw_two_winners.to_owned(),
            None => position.outcome().map(|_| text.flaw_game_over.to_owned())?,
        })
    }
}
