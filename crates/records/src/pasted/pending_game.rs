//! A game that is being gathered from free text.

use super::lookahead::try_out;
use super::tokens::{Gap, Token, TokenKind};
use super::{Heading, group, squares};
use crate::Cause;
use crate::annotated_tree::after_written;
use crate::games::Games;
use crate::replay::Replay;
use crossflip_core::{Game, GameKind, Move, Position, Square, Squares, TicTacToe};

/// So many squares in a row are moves, even within a sentence.
pub const MORE_THAN_A_MENTION: usize = 8;
/// In squares.
const SHORTEST_WRAPPED_LINE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// Moves on a line of their own.
    Moves,
    /// Moves among words.
    Prose,
    /// Tags, which may be followed by less than the whole game.
    Tags {
        is_cut: bool,
        ends_on_pass: bool,
    },
    Board {
        is_sound: bool,
    },
}

pub struct PendingGame {
    origin: Origin,
    replay: Replay,
    /// The same moves as tic-tac-toe, for as long as they all lie on its board.
    tic_tac_toe: Option<Replay>,
    /// The squares written so far, legal or not, and their number.
    used: Squares,
    written: usize,
    line_ends: usize,
    /// Whether a square is written as only moves are: in a run, numbered, alone on its line, or in
    /// lower case after another, after a heading or in a list.
    looks_like_moves: bool,
    /// How many squares touch the one before.
    in_runs: usize,
    typos: usize,
    /// What divides it from the game above, if that is a line of a list.
    gap_in_list: Option<Gap>,
    /// Whether the last thing read was a move, not a remark.
    is_open: bool,
    /// What is harmless at the end of a game, but a fault if another move follows.
    doubt: Option<SuspectToken>,
}

#[derive(Clone, Copy)]
enum SuspectToken {
    /// A pass that is not legal. It may be the "PS" of a letter.
    Pass,
    /// A remark named a square that is a legal next move.
    Mention(Square),
}

impl PendingGame {
    fn with(origin: Origin, replay: Replay) -> Self {
        Self {
            origin,
            replay,
            tic_tac_toe: None,
            used: Squares(0),
            written: 0,
            line_ends: 0,
            looks_like_moves: false,
            in_runs: 0,
            typos: 0,
            gap_in_list: None,
            is_open: false,
            doubt: None,
        }
    }

    pub fn new(first: &Token, is_in_list: bool) -> Self {
        // The number 1 begins a game's own count of moves.
        let gap_in_list = (is_in_list && first.number != 1).then_some(first.gap);
        let origin = if first.in_prose { Origin::Prose } else { Origin::Moves };
        let [othello, tic_tac_toe] =
            [GameKind::Othello, GameKind::TicTacToe].map(|kind| Replay::new(kind.start()));
        Self { tic_tac_toe: Some(tic_tac_toe), gap_in_list, ..Self::with(origin, othello) }
    }

    pub fn under(heading: Heading) -> Self {
        Self::with(
            Origin::Tags { is_cut: heading.is_cut, ends_on_pass: heading.ends_on_pass },
            heading.replay,
        )
    }

    pub fn from_board(position: Result<Position, Cause>) -> Self {
        let origin = Origin::Board { is_sound: position.is_ok() };
        let mut replay = Replay::new(position.clone().unwrap_or(GameKind::Othello.start()));
        if let Err(cause) = position {
            replay.fail(cause);
        }
        Self::with(origin, replay)
    }

    /// The position reached, unless there has been a fault.
    pub fn position(&self) -> Option<Position> {
        self.replay.position()
    }

    pub fn has_moves(&self) -> bool {
        self.written > 0
    }

    /// Whether it is a short run on a line of its own, under another game like it.
    pub fn is_listed_run(&self) -> bool {
        self.gap_in_list.is_some() && self.is_one_short_line() && self.has_run()
    }

    /// Whether it is a short line of a list, and `next` is set off from it as it is from the last.
    pub fn is_listed_like(&self, next: &Token) -> bool {
        self.is_one_short_line() && self.written > 1 && self.gap_in_list == Some(next.gap)
    }

    pub fn has_run(&self) -> bool {
        self.in_runs > 0
    }

    /// How many squares of `group` it has already. No game has a square twice.
    pub fn repeats(&self, group: &[Token]) -> usize {
        squares(group).filter(|&square| self.used.contains(square)).count()
    }

    pub fn is_over(&self) -> bool {
        self.position().is_some_and(|position| position.outcome().is_some())
    }

    pub fn is_set_up(&self) -> bool {
        !matches!(self.origin, Origin::Moves | Origin::Prose)
    }

    pub fn is_in_prose(&self) -> bool {
        self.origin == Origin::Prose
    }

    /// Whether the moves that follow `gap` can only be this game's first.
    pub fn awaits_first_move(&self, gap: Gap) -> bool {
        let on_same_line = self.is_set_up() && gap <= Gap::Words;
        self.written == 0
            && (on_same_line
                || (self.lost_its_board() && gap < Gap::Heading)
                || matches!(self.origin, Origin::Tags { .. }))
    }

    /// Whether it has run over so many lines that the next is likely to be one more.
    pub fn is_wrapped(&self) -> bool {
        self.line_ends >= 2 && !self.is_over()
    }

    /// Whether it is moves alone, on a line that is too short to have been wrapped.
    pub fn is_one_short_line(&self) -> bool {
        self.line_ends == 0 && self.written < SHORTEST_WRAPPED_LINE && !self.is_set_up()
    }

    pub fn lost_its_board(&self) -> bool {
        matches!(self.origin, Origin::Board { is_sound: false, .. })
    }

    pub fn may_be_tic_tac_toe(&self) -> bool {
        self.tic_tac_toe.is_some() && self.written > 0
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
        match self.origin {
            Origin::Moves if self.written >= 3 => false,
            Origin::Moves if self.may_be_tic_tac_toe() => {
                self.written < 2 || !self.looks_like_moves
            }
            Origin::Moves if self.written + self.typos == 1 => {
                placed == 0 || !self.looks_like_moves
            }
            Origin::Moves => self.written == 0 || (placed < 2 && !self.looks_like_moves),
            Origin::Prose => {
                // A run with typos, or of `a1` to `c3`, may be an identifier in hexadecimal.
                let is_run = self.in_runs >= 2 && self.typos == 0 && !self.may_be_tic_tac_toe();
                self.written < MORE_THAN_A_MENTION && placed < 2 && !is_run
            }
            Origin::Board { .. } | Origin::Tags { .. } => false,
        }
    }

    /// Takes in the first of `tokens`, or the remark that it begins, and returns how many it took.
    pub fn take(&mut self, tokens: &[Token], text: &str) -> usize {
        if tokens[0].starts_group() && tokens[0].in_prose {
            let remark = group(tokens);
            if self.is_mention(remark, text) {
                self.note_mention(remark);
                return remark.len();
            }
        }
        self.push(&tokens[0], text);
        1
    }

    /// Whether `remark` only speaks of squares, as in "c4 was better", and is not the next moves.
    fn is_mention(&self, remark: &[Token], text: &str) -> bool {
        let is_blank = !self.is_set_up() && self.written == 0 && self.position().is_some();
        if is_blank || squares(remark).count() >= MORE_THAN_A_MENTION {
            return false;
        }
        let Some(position) = self.position() else { return true };
        let end = squares(remark)
            .try_fold(position, |now, square| after_written(now, Move::Place(square)));
        let finishes_game = end.is_some_and(|end| end != position && end.outcome().is_some());
        let follows_dash = remark[0].preceding(text).trim_end_matches(' ').ends_with('-');
        let follows_pass = position.must_pass() && (remark[0].gap == Gap::Words || follows_dash);
        !(self.expects_number(remark[0].number) || finishes_game || follows_pass)
    }

    fn push(&mut self, token: &Token, text: &str) {
        self.in_runs += usize::from(token.gap == Gap::None && token.square().is_some());
        self.line_ends += usize::from(self.written > 0 && token.gap >= Gap::Line);
        self.is_open = true;
        let is_in_place = self.written + self.typos > 0
            || token.gap == Gap::Heading
            || self.gap_in_list.is_some();
        // A bare 1 may number a row and not a move, until a 2 follows.
        let is_numbered = match token.number {
            1 => !token.preceding(text).trim_end_matches([' ', ',', ';', '|']).ends_with('1'),
            number => number == 2 && self.written == 1,
        };
        self.looks_like_moves |= token.gap == Gap::None
            || is_numbered
            || token.is_alone(text)
            || (!token.in_prose && is_in_place && token.is_lower_case(text));
        let must_pass = || self.position().is_some_and(|position| position.must_pass());
        match token.kind {
            TokenKind::Square(square) => self.place(square, token.number),
            TokenKind::Pass if must_pass() => self.replay.pass(None),
            TokenKind::Pass => self.doubt = Some(SuspectToken::Pass),
            _ if self.is_over() => {}
            _ => {
                let written = token.text(text);
                // Where a pass is forced, any word for it will do, but not half a square.
                let is_word = written.len() > 1 && !written.contains(|c: char| c.is_ascii_digit());
                if must_pass() && (is_word || crate::text::is_one_of(written, "p z0")) {
                    return self.replay.pass(None);
                }
                self.typos += 1;
                self.replay.not_a_square(written);
                self.tic_tac_toe.iter_mut().for_each(|replay| replay.not_a_square(written));
            }
        }
    }

    fn place(&mut self, square: Square, number: u8) {
        match self.doubt.take() {
            Some(SuspectToken::Pass) if self.written > 0 => self.replay.pass(None),
            Some(SuspectToken::Mention(named)) if !self.expects_number(number) => {
                self.unclear(named)
            }
            _ => {}
        }
        self.used.0 |= square.bit();
        self.written += 1;
        self.replay.place(square, None);
        match &mut self.tic_tac_toe {
            Some(replay) if TicTacToe::CELLS.contains(square) => replay.place(square, None),
            _ => self.tic_tac_toe = None,
        }
    }

    /// Passes over squares in a remark, unless they could well be the game's next moves.
    fn note_mention(&mut self, group: &[Token]) {
        let adjoins_moves = std::mem::take(&mut self.is_open) && group[0].gap <= Gap::Line;
        let Some(position) = self.position().filter(|_| !self.is_over()) else { return };
        let Some(first) = squares(group).next() else { return };
        let (count, legal) = (squares(group).count(), try_out(position, group).0);
        let has_other_number = group[0].number != 0;

        let is_line_of_play = count >= 3 && count == group.len() && self.repeats(group) == 0;
        if has_other_number {
            // "12. c7 was the mistake" speaks of an earlier move.
        } else if legal >= 2
            || (legal == 1 && adjoins_moves)
            || (is_line_of_play && self.written > 0)
        {
            self.unclear(first);
        } else if legal == 1 && self.written > 0 {
            self.doubt = Some(SuspectToken::Mention(first));
        }
    }

    fn unclear(&mut self, square: Square) {
        self.replay.fail(Cause::UnclearMove { number: self.replay.placed() + 1, square });
    }

    pub fn finish(mut self, games: &mut Games) -> Result<(), Cause> {
        if let Origin::Tags { is_cut, ends_on_pass } = self.origin {
            if ends_on_pass && self.position().is_some_and(|position| position.must_pass()) {
                self.replay.pass(None);
            }
            if is_cut && !self.is_over() {
                self.replay.fail(Cause::Damaged);
            }
        }
        // A post may well name a few moves of the game that it links to.
        let speaks_of_link =
            !games.links.is_empty() && self.is_in_prose() && self.written < MORE_THAN_A_MENTION;
        let is_slight = self.is_slight() || speaks_of_link;
        let fewest_squares = match self.origin {
            Origin::Moves => 1,
            Origin::Prose => 3,
            Origin::Tags { .. } | Origin::Board { .. } => 0,
        };
        let replay = self.tic_tac_toe.filter(|_| self.written > 0).unwrap_or(self.replay);
        if !is_slight {
            return games.add(replay.finish());
        }
        if games.last_resort.is_none() && self.written >= fewest_squares {
            games.last_resort = Some(replay.finish());
        }
        Ok(())
    }
}
