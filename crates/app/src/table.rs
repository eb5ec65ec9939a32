//! One game in progress: its moves, the place in them, and who plays.

use crossflip_core::{Game, GameKind, History, IllegalMove, Move, Position, Side};
use crossflip_engine::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    /// A person against the table's opponent.
    Players,
    /// Computer against computer.
    Auto,
    /// Auto mode, waiting.
    Paused,
    /// A game from elsewhere is being looked at; a person may try moves for both sides.
    Record,
}

/// What is known of a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Labels {
    pub players: [Option<String>; 2],
    pub date: Option<String>,
    pub event: Option<String>,
    pub forfeit: Option<Forfeit>,
}

impl Labels {
    /// The event and the date, unless the event's name holds the date.
    pub fn occasion(&self) -> impl Iterator<Item = &str> {
        let event = self.event.as_deref();
        let date =
            self.date.as_deref().filter(|date| !event.is_some_and(|event| event.contains(date)));
        event.into_iter().chain(date)
    }
}

/// How a side lost before the last move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Resigned(Side),
    OutOfTime(Side),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub history: History,
    /// How many of the moves are on the board.
    pub cursor: usize,
    pub control: Control,
    /// The person's side, when the opponent is the computer.
    pub side: Side,
    pub opponent: Seat,
    pub auto_levels: [Level; 2],
    /// Every random choice in this game follows from it.
    pub seed: u64,
    /// Whether a hint, analysis, undo, auto mode or a given start had a part in the game.
    pub helped: bool,
    /// The lowest level that has moved against the person: the one that a result counts for.
    pub weakest: Option<Level>,
    /// Whether a person has made a move of their own in it.
    pub is_touched: bool,
    /// Whether the game has ended once. That first result stands.
    pub is_counted: bool,
    /// The game as it was before someone played on from the middle of it.
    pub original: Option<History>,
    /// Set for a game that came from elsewhere, with what its source says about it.
    pub labels: Option<Labels>,
    /// Whether a balanced opening is yet to be put on the board.
    pub awaits_opening: bool,
    /// How many of the moves are that opening's. Undo stops short of them.
    pub opening_plies: usize,
}

impl Table {
    pub fn new(game: GameKind, seed: u64) -> Self {
        Self {
            history: History::new(game.start()),
            cursor: 0,
            control: Control::Players,
            side: Side::First,
            opponent: Seat::Computer(Level::Easy),
            auto_levels: [Level::Medium, Level::Hard],
            seed,
            helped: false,
            weakest: None,
            is_touched: false,
            is_counted: false,
            original: None,
            labels: None,
            awaits_opening: false,
            opening_plies: 0,
        }
    }

    /// Another game between the same players, shown at its end.
    pub fn with_game(&self, history: History, seed: u64) -> Self {
        Self {
            cursor: history.moves().len(),
            history,
            control: if self.is_auto() { self.control } else { Control::Players },
            side: self.side,
            opponent: self.opponent,
            auto_levels: self.auto_levels,
            ..Self::new(self.game(), seed)
        }
    }

    /// Whether the parts fit together, as they may not in a save that was edited.
    pub fn is_sound(&self, game: GameKind) -> bool {
        let mut levels = self.auto_levels.into_iter().chain(self.opponent.level());
        let mut histories = [&self.history].into_iter().chain(&self.original);
        self.cursor <= self.history.moves().len()
            && (!self.awaits_opening || game == GameKind::Othello && self.is_blank())
            && levels.all(|level| Level::of(game).contains(&level))
            && histories.all(|history| history.start().kind() == game)
    }

    pub fn game(&self) -> GameKind {
        self.history.start().kind()
    }

    pub fn position(&self) -> Position {
        self.history.position(self.cursor)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.history.moves()[..self.cursor].last().copied()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.history.moves().len()
    }

    pub fn is_finished(&self) -> bool {
        self.history.end().outcome().is_some()
    }

    /// Whether replacing this game would lose nothing.
    pub fn is_blank(&self) -> bool {
        let start = self.history.start();
        self.history.moves().len() <= self.opening_plies
            && start.empties() == self.game().start().empties()
    }

    /// Whether someone's work is in the game: their moves, or a start that they chose to play from.
    /// A record or an auto game can be had again.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_blank() && (self.is_touched || self.control == Control::Players && self.helped)
    }

    /// What the source says about the game, while it is that game that is shown.
    pub fn record_labels(&self) -> Option<&Labels> {
        self.labels.as_ref().filter(|_| self.control == Control::Record && !self.is_touched)
    }

    pub fn is_auto(&self) -> bool {
        matches!(self.control, Control::Auto | Control::Paused)
    }

    pub fn seat(&self, side: Side) -> Seat {
        match self.control {
            Control::Auto | Control::Paused => Seat::Computer(self.auto_levels[side.index()]),
            Control::Players if side != self.side => self.opponent,
            Control::Players | Control::Record => Seat::Human,
        }
    }

    /// The person's side, if exactly one person plays.
    pub fn lone_human(&self) -> Option<Side> {
        (self.control == Control::Players && self.opponent != Seat::Human).then_some(self.side)
    }

    pub fn is_humans_turn(&self) -> bool {
        let position = self.position();
        !self.awaits_opening
            && position.outcome().is_none()
            && self.seat(position.turn()) == Seat::Human
    }

    /// Notes that help was used, unless the game is over and its result stands.
    pub fn note_help(&mut self) {
        self.helped |= !self.is_finished();
    }

    /// Plays at the cursor. Any later moves give way, unless this just follows a record.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let position = self.position();
        position.play(mv)?;
        if self.control == Control::Record && self.history.moves().get(self.cursor) == Some(&mv) {
            self.cursor += 1;
            return Ok(());
        }
        self.leave_record();
        self.cut_at_cursor();
        self.history.play(mv)?;
        self.is_touched |= self.seat(position.turn()) == Seat::Human;
        self.cursor += 1;
        Ok(())
    }

    /// Keeps the game as it is now, unless an earlier state of it is kept.
    pub fn keep_original(&mut self) {
        self.original.get_or_insert_with(|| self.history.clone());
    }

    /// Keeps a game from elsewhere as it came, before someone plays on in it.
    pub fn leave_record(&mut self) {
        if self.control == Control::Record {
            self.keep_original();
        }
    }

    /// Drops the moves after the cursor. If that is more than taking back one round of a game
    /// under way, the whole game is kept as the original.
    pub fn cut_at_cursor(&mut self) {
        if !self.is_at_end() {
            if self.is_finished() || self.history.moves().len() > self.cursor + 2 {
                self.keep_original();
            }
            self.history.truncate(self.cursor);
            self.opening_plies = self.opening_plies.min(self.cursor);
            self.helped = true;
        }
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.choices().take_while(|&ply| ply < self.cursor).last()
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.history.moves().len();
        self.choices().chain([end]).find(|&ply| ply > self.cursor)
    }

    /// The plies at which a person chose a square; in auto mode, those at which anyone did.
    fn choices(&self) -> impl Iterator<Item = usize> {
        let plies = self.history.positions().zip(self.history.moves()).enumerate();
        plies.filter_map(|(ply, (position, mv))| {
            let counts = self.is_auto() || self.seat(position.turn()) == Seat::Human;
            (counts && *mv != Move::Pass && ply >= self.opening_plies).then_some(ply)
        })
    }
}
