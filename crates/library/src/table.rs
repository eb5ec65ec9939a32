//! The state of the board in Play.

use crate::{
    ClockAt, Game, GameId, GameTerms, Lineup, Seat, has_move_by, lone_human, shared_plies,
};
use crossflip_core::{Game as _, GameKind, History, Move, Position, Side};
use crossflip_engine::{Level, Opponent, Step};
use crossflip_records::Ending;
use serde::{Deserialize, Serialize};

/// Whether two computers have taken the game over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AutoMode {
    Off,
    Running,
    Paused,
}

/// A game as it is being played: the line on the board, a cursor in it, and who moves now. The
/// [`Game`] itself holds the moves, so changing or replacing a table never loses one.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The game that is on the board.
    pub game: GameId,
    /// The line of the game that is being played.
    pub line: History,
    /// How many of its moves are on the board.
    pub cursor: usize,
    /// Whether moves made here extend the game's main line. If not, `line` is a variation.
    pub extends_main_line: bool,
    /// Who plays this game.
    pub lineup: Lineup,
    /// Who will play the next game.
    pub next: Lineup,
    pub auto: AutoMode,
    /// Who plays each side in auto mode.
    pub auto_levels: [Opponent; 2],
    /// Who was playing when this line ended. For a variation, that may not be the game's players.
    pub finishers: Option<[Seat; 2]>,
    /// The seed of every random choice in this game.
    pub seed: u64,
    /// Whether a balanced opening is yet to be put on the board.
    pub awaits_opening: bool,
    /// How many of the moves belong to a balanced or chosen opening. Undo does not take them back.
    pub opening_plies: usize,
    /// The opening that a person has chosen to play from. The next game begins there too.
    pub chosen_opening: Option<History>,
    pub terms: GameTerms,
    /// The resignation or the loss on time that ends this line. A variation has none.
    pub early_ending: Option<Ending>,
    /// Whether names were typed during this game. They may be for the next one, so this game takes
    /// them only with its next move.
    pub has_new_names: bool,
    /// A copy of [`Game::is_result_shared`].
    pub is_result_shared: bool,
}

impl Table {
    pub fn new(kind: GameKind, game: GameId, seed: u64) -> Self {
        let lineup = Lineup { side: Side::First, opponent: Seat::of(Level::Easy) };
        Self {
            game,
            line: History::new(kind.start()),
            cursor: 0,
            extends_main_line: true,
            lineup,
            next: lineup,
            auto: AutoMode::Off,
            // Two who are close in strength, and who make mistakes, are the most fun to watch.
            auto_levels: match kind.rules().tools.ladder {
                true => [8, 7].map(|number| Step::nearest(number).into()),
                false => [Level::Easy.into(), Level::Medium.into()],
            },
            finishers: None,
            seed,
            awaits_opening: false,
            opening_plies: 0,
            chosen_opening: None,
            terms: GameTerms::default(),
            early_ending: None,
            has_new_names: false,
            is_result_shared: false,
        }
    }

    /// A table for another game, shown at the end of `line`, with the choices made at this one.
    pub fn for_line(&self, game: GameId, line: History, seed: u64) -> Self {
        Self {
            cursor: line.moves().len(),
            line,
            lineup: self.next,
            next: self.next,
            auto_levels: self.auto_levels,
            terms: self.terms,
            ..Self::new(self.kind(), game, seed)
        }
    }

    /// Replaces a friend by link with the computer, because only a game that was begun by link has
    /// a friend to answer it.
    pub fn without_link(self) -> Self {
        if self.is_by_link() { self.against_computer() } else { self }
    }

    /// Makes the opponent Easy, unless it is the computer already.
    pub fn against_computer(mut self) -> Self {
        if !self.lineup.is_against_computer() {
            self.lineup.opponent = Seat::of(Level::Easy);
            self.next.opponent = self.lineup.opponent;
        }
        self
    }

    pub fn kind(&self) -> GameKind {
        self.line.start().kind()
    }

    pub fn position(&self) -> Position {
        self.line.position(self.cursor)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.line.moves()[..self.cursor].last().copied()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.line.moves().len()
    }

    /// `None` if the game goes on in the position that is shown, and otherwise the winner, if there
    /// is one.
    pub fn result(&self) -> Option<Option<Side>> {
        self.ending().map(Ending::winner)
    }

    /// How the game has ended in the position that is shown, if it has.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.position()).or(self.early_ending.filter(|_| self.is_at_end()))
    }

    /// Whether the game is over in the position that is shown.
    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Whether the game is over at the end of the line, wherever the cursor is.
    pub fn is_finished(&self) -> bool {
        self.line.end().outcome().is_some() || self.early_ending.is_some()
    }

    /// Whether the line begins from the standard start, with or without the table's handicap.
    pub fn has_usual_start(&self) -> bool {
        let start = self.line.start();
        start.empties() == self.kind().start().empties()
            || self.terms.handicap_start(self.kind()) == Some(start)
    }

    /// Whether no one has moved, and the start is a usual one.
    pub fn is_blank(&self) -> bool {
        self.line.moves().len() <= self.opening_plies && self.has_usual_start()
    }

    pub fn is_by_link(&self) -> bool {
        self.lineup.opponent == Seat::Remote
    }

    /// Whether the moves after the position that is shown are final: in a game by link, the friend
    /// has answered them or has been sent the result, or someone has resigned.
    fn is_settled(&self) -> bool {
        let from = self.cursor.max(self.opening_plies);
        let is_answered = || has_move_by(self.lineup.side.other(), &self.line, from);
        self.is_by_link() && (self.is_result_shared || self.early_ending.is_some() || is_answered())
    }

    /// Whether the friend has yet to see the game as it is here.
    pub fn has_news_for_friend(&self) -> bool {
        let last_mover = self.cursor.checked_sub(1).map(|ply| self.line.position(ply).turn());
        let is_due = match self.ending() {
            Some(Ending::Resigned(loser)) => loser == self.lineup.side,
            Some(_) => last_mover == Some(self.lineup.side),
            None => self.mover() == Seat::Remote && !self.position().must_pass(),
        };
        self.is_by_link() && self.is_at_end() && !self.awaits_opening && is_due
    }

    pub fn is_auto(&self) -> bool {
        self.auto != AutoMode::Off
    }

    /// Whether auto mode is making moves.
    pub fn is_running(&self) -> bool {
        self.auto == AutoMode::Running && !self.is_over()
    }

    /// Who moves for each side, or who did once the game is over.
    pub fn seats(&self) -> [Seat; 2] {
        match self.finishers.filter(|_| self.is_over()) {
            Some(finishers) => finishers,
            None if self.is_auto() => self.auto_levels.map(Seat::Computer),
            None => self.lineup.seats(),
        }
    }

    /// Who is to move in the position that is shown.
    pub fn mover(&self) -> Seat {
        self.seats()[self.position().turn().index()]
    }

    pub fn lone_human(&self) -> Option<Side> {
        lone_human(self.seats())
    }

    /// Whom a person who plays alone at this screen is playing.
    pub fn opponent(&self) -> Option<Seat> {
        Some(self.seats()[self.lone_human()?.other().index()])
    }

    pub fn is_humans_turn(&self) -> bool {
        !self.awaits_opening && !self.is_over() && self.mover() == Seat::Human && !self.is_settled()
    }

    /// The clock of `side` as it stands in the position on the board.
    pub fn clock_at(&self, side: Side) -> ClockAt {
        let played = self.line.positions().zip(&self.line.moves()[..self.cursor]);
        let own = played.filter(|(position, mv)| position.turn() == side && **mv != Move::Pass);
        ClockAt { side, moves: own.count() as u8 }
    }

    pub fn can_pass(&self) -> bool {
        self.is_humans_turn() && self.position().must_pass()
    }

    /// Whether the game is waiting for a pass, as opposed to someone looking back at one.
    pub fn is_pass_due(&self) -> bool {
        self.can_pass() && self.is_at_end()
    }

    pub fn can_hint(&self) -> bool {
        self.is_humans_turn() && !self.position().must_pass()
    }

    /// Whether the game stands still because an earlier turn of the computer's is shown.
    pub fn is_looking_back(&self) -> bool {
        !self.is_auto() && !self.is_at_end() && !self.is_humans_turn()
    }

    /// Shortens the line to `plies` moves, so that play can go on from there. The game's tree keeps
    /// the rest.
    pub fn cut_at(&mut self, plies: usize) {
        if plies < self.line.moves().len() {
            self.line.truncate(plies);
            self.cursor = self.cursor.min(plies);
            self.opening_plies = self.opening_plies.min(plies);
            (self.finishers, self.early_ending) = (None, None);
        }
    }

    /// Updates the sides and `is_result_shared` from a game by link. These can change without a
    /// move.
    pub fn follow_link_state(&mut self, game: &Game) {
        self.is_result_shared = game.is_result_shared();
        if let Some(seating) = game.facts().seating().filter(|_| game.is_by_link()) {
            self.lineup.side = lone_human(seating.seats).unwrap_or(self.lineup.side);
            self.finishers = self.finishers.map(|_| seating.seats);
        }
    }

    /// Follows the game's main line after another tab has changed it. The cursor does not advance
    /// to a computer's turn, because both tabs would then make its move.
    pub fn catch_up(&mut self, game: &Game) {
        let main = game.main();
        let goes_on = main.moves().starts_with(self.line.moves());
        if !self.extends_main_line || self.is_auto() && goes_on {
            return;
        }
        self.cut_at(shared_plies(main, &self.line));
        let seats = game.facts().seating().map(|seating| seating.seats);
        self.line = main.clone();
        self.early_ending = game.early_ending();
        self.finishers = seats.filter(|_| self.is_finished());
        if self.is_finished() || self.seats()[main.end().turn().index()].level().is_none() {
            self.cursor = main.moves().len();
        } else if self.auto == AutoMode::Running && !self.is_at_end() {
            // Auto mode moves only at the end of the line.
            self.auto = AutoMode::Paused;
        }
    }

    /// The cursor after Undo, if there is a move to take back.
    pub fn undo_target(&self) -> Option<usize> {
        self.choices().take_while(|&ply| ply < self.cursor).last()
    }

    /// The cursor after Redo, if there is a later move.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.line.moves().len();
        self.choices().chain([end]).find(|&ply| ply > self.cursor)
    }

    /// The plies at which a person chose a square; in auto mode, those at which anyone did.
    fn choices(&self) -> impl Iterator<Item = usize> {
        let plies = self.line.positions().zip(self.line.moves()).enumerate();
        plies.filter_map(|(ply, (position, mv))| {
            let is_persons = self.lineup.seats()[position.turn().index()] == Seat::Human;
            let counts = (self.is_auto() || is_persons) && *mv != Move::Pass;
            (counts && ply >= self.opening_plies).then_some(ply)
        })
    }
}
