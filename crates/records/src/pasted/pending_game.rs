//! A game that is being gathered from free text.

use super::Heading;
use super::tokens::{self, Gap, Token, TokenKind, squares};
use crate::Cause;
use crate::annotated_tree::after_written;
use crate::games::Games;
use crate::replay::Replay;
use crate::text::has_cells;
use crossflip_core::{Game, GameKind, Move, Position, Square, TicTacToe};

/// In squares.
const SHORTEST_WRAPPED_LINE: usize = 16;

#[derive(Clone, Copy, Default, PartialEq)]
enum Origin {
    #[default]
    Moves,
    /// Tags, which may be followed by less than the whole game.
    Tags {
        is_cut: bool,
        ends_on_pass: bool,
    },
    Board {
        is_sound: bool,
    },
}

#[derive(Default)]
pub struct PendingGame {
    origin: Origin,
    replay: Replay,
    /// The same moves as tic-tac-toe, for as long as they all lie on its board.
    pub tic_tac_toe: Option<Replay>,
    /// The squares written so far, legal or not, and their number.
    used: u64,
    pub written: usize,
    pub line_ends: usize,
    /// Where its last token begins in the text.
    pub last_start: usize,
    /// Its first tokens, to report if they turn out to be a title.
    opening: Vec<Token>,
    /// Whether a square is written as only moves are: in a run, numbered or in lower case.
    looks_like_moves: bool,
    pub has_run: bool,
    /// Whether its moves are numbered. The 1 of `1. f5d6c3` numbers an entry in a list.
    has_numbers: bool,
    /// Whether the last thing read was a move, not a remark.
    is_open: bool,
    /// What divides it from the game above, if that is a line of a list.
    pub gap_in_list: Option<Gap>,
    /// What is harmless at the end of a game, but a fault if another move follows: a pass that is
    /// not legal, which may be the "PS" of a letter, or a legal move that a remark has named.
    doubt: Option<Move>,
}

impl PendingGame {
    pub fn new(first: &Token, is_in_list: bool) -> Self {
        // The number 1 begins a game's own count of moves.
        let gap_in_list = (is_in_list && first.number != 1).then_some(first.gap);
        if first.is_cell {
            return Self {
                replay: Replay::new(GameKind::Cube.start()),
                gap_in_list,
                ..Self::default()
            };
        }
        let tic_tac_toe = Some(Replay::new(GameKind::TicTacToe.start()));
        Self { tic_tac_toe, gap_in_list, ..Self::default() }
    }

    pub fn under(Heading { replay, is_cut, ends_on_pass }: Heading) -> Self {
        Self { origin: Origin::Tags { is_cut, ends_on_pass }, replay, ..Self::default() }
    }

    pub fn from_board(position: Result<Position, Cause>) -> Self {
        let mut draft =
            Self { origin: Origin::Board { is_sound: position.is_ok() }, ..Self::default() };
        match position {
            Ok(start) => draft.replay = Replay::new(start),
            Err(cause) => draft.replay.fail(cause),
        }
        draft
    }

    /// The position reached, unless there has been a fault.
    pub fn position(&self) -> Option<Position> {
        self.replay.position()
    }

    pub fn has_cells(&self) -> bool {
        has_cells(self.replay.game())
    }

    /// How many squares of `group` it has already. No game has a square twice.
    pub fn repeats(&self, group: &[Token]) -> usize {
        squares(group).filter(|&square| self.used & square.bit() != 0).count()
    }

    pub fn is_over(&self) -> bool {
        self.position().is_some_and(|position| position.outcome().is_some())
    }

    fn must_pass(&self) -> bool {
        self.position().is_some_and(|position| position.must_pass())
    }

    pub fn is_set_up(&self) -> bool {
        self.origin != Origin::Moves
    }

    /// Whether the moves that follow `gap` can only be this game's first.
    pub fn awaits_first_move(&self, gap: Gap) -> bool {
        let on_same_line = self.is_set_up() && gap <= Gap::Words;
        self.written == 0
            && (on_same_line
                || (self.lost_its_board() && gap < Gap::Heading)
                || matches!(self.origin, Origin::Tags { .. }))
    }

    /// Whether it is moves alone, on a line that is too short to have been wrapped.
    pub fn is_one_short_line(&self) -> bool {
        self.line_ends == 0 && self.written < SHORTEST_WRAPPED_LINE && !self.is_set_up()
    }

    pub fn lost_its_board(&self) -> bool {
        self.origin == Origin::Board { is_sound: false }
    }

    /// Whether the next move could bear `number`, counting moves or pairs, with passes or without.
    fn expects_number(&self, number: u8) -> bool {
        let counts = [self.replay.placed(), self.replay.record.history.moves().len()];
        let fits = |done: usize| [done + 1, done.div_ceil(2) + 1].contains(&usize::from(number));
        counts.into_iter().any(fits) && !self.is_over()
    }

    /// Whether this is more likely a title's "C4" or "A1" than a game.
    pub fn is_slight(&self) -> bool {
        let placed = self.replay.placed();
        let is_lone = self.opening.len() == 1 && (placed == 0 || self.has_cells());
        let is_title = self.written < 3 && placed < 2 && !self.looks_like_moves;
        !self.is_set_up() && (self.written == 0 || is_lone || is_title)
    }

    /// Plays squares that stand among words, if they bear the next move's number or follow a word
    /// for a forced pass. Returns false if they are a remark.
    pub fn take_from_prose(&mut self, group: &[Token], text: &str) -> bool {
        let (first, on_same_line) = (&group[0], group[0].gap == Gap::Words);
        let follows_dash = first.preceding(text).trim_end_matches(' ').ends_with('-');
        let is_numbered_on = self.has_numbers && self.expects_number(first.number);
        if (is_numbered_on && (on_same_line || first.opens_line(text)))
            || (self.must_pass() && (on_same_line || follows_dash))
        {
            group.iter().for_each(|token| self.push(token, text));
            return true;
        }
        // Nearly every cell is legal, so that is no sign of a move.
        if first.is_cell || self.has_cells() {
            return false;
        }
        let is_open = std::mem::take(&mut self.is_open);
        let is_legal = |&square: &Square| {
            self.position().is_some_and(|now| after_written(now, Move::Place(square)).is_some())
        };
        let Some(square) = first.square().filter(is_legal) else { return false };
        let is_unclear = on_same_line && is_open && first.number == 0 && first.is_lower_case(text);
        if is_unclear {
            self.replay.fail(Cause::UnclearMove { number: self.replay.placed() + 1, square });
        }
        self.doubt = Some(Move::Place(square));
        is_unclear
    }

    pub fn push(&mut self, token: &Token, text: &str) {
        self.has_run |= token.gap == Gap::None && token.square().is_some();
        self.has_numbers = (self.has_numbers && token.gap != Gap::None) || token.number > 0;
        self.line_ends += usize::from(self.written > 0 && token.gap >= Gap::Line);
        (self.is_open, self.last_start) = (true, token.start as usize);
        if self.written < 3 && self.opening.len() < 8 {
            self.opening.push(*token);
        }
        // A bare 1 may number a row and not a move.
        let is_numbered =
            token.number == 1 && token.preceding(text).trim_end().ends_with(['.', ')']);
        self.looks_like_moves |= token.gap == Gap::None || is_numbered || token.is_lower_case(text);
        match token.kind {
            TokenKind::Square(square) if token.is_cell == self.has_cells() => {
                self.place(square, token)
            }
            TokenKind::Pass if self.must_pass() => self.replay.pass(None),
            TokenKind::Pass => self.doubt = Some(Move::Pass),
            _ if self.is_over() => {}
            _ => {
                let written = token.text(text);
                // Where a pass is forced, any word for it will do, but not half a square.
                let is_word = written.len() > 1 && !written.contains(|c: char| c.is_ascii_digit());
                if self.must_pass() && (is_word || crate::text::is_one_of(written, "p z0")) {
                    return self.replay.pass(None);
                }
                self.replay.not_a_square(written);
                self.tic_tac_toe.iter_mut().for_each(|replay| replay.not_a_square(written));
            }
        }
    }

    fn place(&mut self, square: Square, token: &Token) {
        let is_in_place = self.expects_number(token.number) || token.side.is_some();
        match self.doubt.take() {
            Some(Move::Pass) if self.written > 0 => self.replay.pass(None),
            Some(Move::Place(named)) if self.written > 0 && !is_in_place && named != square => {
                let number = self.replay.placed() + 1;
                self.replay.fail(Cause::UnclearMove { number, square: named });
            }
            _ => {}
        }
        self.used |= square.bit();
        self.written += 1;
        self.replay.place(square, token.side);
        match &mut self.tic_tac_toe {
            Some(replay) if TicTacToe::CELLS.contains(square) => replay.place(square, None),
            _ => self.tic_tac_toe = None,
        }
    }

    pub fn finish(mut self, text: &str, games: &mut Games) -> Result<(), Cause> {
        if let Origin::Tags { is_cut, ends_on_pass } = self.origin {
            if ends_on_pass && self.must_pass() {
                self.replay.pass(None);
            }
            if is_cut && !self.is_over() {
                self.replay.fail(Cause::Damaged);
            }
        }
        if self.is_slight() && !(games.is_lenient && games.is_section_empty() && self.written > 0) {
            tokens::report(&self.opening, text, games);
            return Ok(());
        }
        games.add(self.tic_tac_toe.filter(|_| self.written > 0).unwrap_or(self.replay).finish())
    }
}
