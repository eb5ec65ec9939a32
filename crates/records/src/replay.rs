//! Plays written moves by the rules. Every format's reader ends here.

use crate::record::Reading;
use crate::{Cause, Record, Refusal, escape, text};
use crossflip_core::{Game, GameKind, History, Move, Position, Side, Square, Squares, TicTacToe};

const LONGEST_QUOTE: usize = 12;
/// Fewer moves may be legal on 6x6 by chance, as chess's `e4 e5` is.
const FEWEST_SMALL_MOVES: u8 = 4;

/// Whether moves on these squares, legal from the 6x6 start, can be taken for a 6x6 game.
pub fn shows_small_board(played: Squares) -> bool {
    played.size() >= FEWEST_SMALL_MOVES && !(played & !TicTacToe::CELLS).is_empty()
}

/// A game being read. After the first fault, further moves change nothing.
pub struct Replay {
    pub record: Record,
    fault: Option<Cause>,
    placed: usize,
    is_given_up: bool,
    squares_of_10x10: usize,
    /// The same moves on 6x6, for as long as the game may turn out to be that.
    small: Option<History>,
}

impl Default for Replay {
    /// From Othello's usual start, or from that of 6x6 if the moves show it. The two have no first
    /// move in common.
    fn default() -> Self {
        let small = Some(History::new(GameKind::Othello6.start()));
        Self { small, ..Self::new(GameKind::Othello.start()) }
    }
}

impl Replay {
    pub fn new(start: Position) -> Self {
        let record = Record::new(History::new(start));
        Self {
            record,
            fault: None,
            placed: 0,
            is_given_up: false,
            squares_of_10x10: 0,
            small: None,
        }
    }

    pub fn game(&self) -> GameKind {
        self.record.history.start().kind()
    }

    /// The position reached, unless there has been a fault.
    pub fn position(&self) -> Option<Position> {
        self.fault.is_none().then(|| self.record.history.end())
    }

    /// The number of legal moves so far, without passes.
    pub fn placed(&self) -> usize {
        self.placed
    }

    pub fn fail(&mut self, cause: Cause) {
        self.small = None;
        self.fault.get_or_insert(cause);
    }

    /// Plays `square`, after a forced pass if there is one. `stated` is who the record says moved.
    pub fn place(&mut self, square: Square, stated: Option<Side>) {
        let small = self.small.take();
        self.place_on_own_board(square, stated);
        if let Some(mut small) = small
            && stated.is_none_or(|side| side == small.end().turn())
            && small.place(square).is_ok()
        {
            let played = small.start().empties() & !small.end().empties();
            if shows_small_board(played) {
                (self.record.history, self.placed, self.fault) = (small, played.count(), None);
            } else {
                self.small = Some(small);
            }
        }
    }

    fn place_on_own_board(&mut self, square: Square, stated: Option<Side>) {
        let Some(position) = self.position() else { return };
        let mover = if position.must_pass() { position.turn().other() } else { position.turn() };
        let (number, side) = (self.placed + 1, stated.unwrap_or(mover));
        if side == mover && self.record.history.place(square).is_ok() {
            self.placed = number;
        } else if position.outcome().is_some() {
            self.fail_after_end(square, side);
        } else {
            self.fail(Cause::IllegalMove { number, square, side, game: position.kind() });
        }
    }

    fn fail_after_end(&mut self, square: Square, side: Side) {
        let (number, game) = (self.placed + 1, self.game());
        // `MoveAfterEnd` has no game, without which a cell cannot be named.
        self.fail(match game.layers() {
            1 => Cause::MoveAfterEnd { number, square },
            _ => Cause::IllegalMove { number, square, side, game },
        });
    }

    /// Plays a written pass. Some programs write passes after the end, which mean nothing.
    pub fn pass(&mut self, stated: Option<Side>) {
        let Some(position) = self.position().filter(|now| now.outcome().is_none()) else { return };
        let side = stated.unwrap_or(position.turn());
        if side != position.turn() || self.record.history.play(Move::Pass).is_err() {
            self.fail(Cause::IllegalPass { number: self.placed + 1, side });
        }
    }

    /// Refuses `written`, which stands where a move should.
    pub fn not_a_square(&mut self, written: &str) {
        if let [b'a'..=b'j' | b'A'..=b'J', row @ ..] = written.as_bytes()
            && self.game().layers() == 1
            && matches!(row, [b'1'..=b'9'] | b"10")
        {
            self.squares_of_10x10 += 1;
        }
        self.small = None;
        if self.fault.is_none() {
            let text =
                written.chars().filter(|&c| !escape::is_hidden(c)).take(LONGEST_QUOTE).collect();
            self.fail(Cause::NotASquare { number: self.placed + 1, text });
        }
    }

    /// Plays a field that holds one square, pass or resignation.
    pub fn play(&mut self, written: &str, stated: Option<Side>) {
        let mover = stated.unwrap_or(self.record.history.end().turn());
        match (text::written_move(self.game(), written), text::written_ending(written, mover)) {
            (Some(Move::Place(square)), _) if self.is_given_up => {
                self.fail_after_end(square, mover);
            }
            _ if self.is_given_up => {}
            (Some(Move::Place(square)), _) => self.place(square, stated),
            (Some(Move::Pass), _) => self.pass(stated),
            (None, None) => self.not_a_square(written),
            (None, ending) => (self.record.ending, self.is_given_up) = (ending, true),
        }
    }

    pub fn finish(self) -> Reading {
        let Self { mut record, fault, placed, squares_of_10x10, .. } = self;
        if fault.is_some() {
            record.ending = None;
        }
        let Some(cause) = fault else { return Ok(record) };
        // One `i4` is a typo, unless the game also opens as no 8x8 game can.
        let opens_elsewhere = matches!(cause, Cause::IllegalMove { number: 1, .. });
        if squares_of_10x10 >= if opens_elsewhere { 1 } else { 3 } {
            return Err(Cause::BoardSize(10).into());
        }
        let start = record.history.start();
        let is_set_up = !GameKind::ALL.map(GameKind::start).contains(&start);
        Err(Refusal { cause, legal_part: (placed > 0 || is_set_up).then_some(record) })
    }
}
