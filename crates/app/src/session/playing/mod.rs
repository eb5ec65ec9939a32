//! All that can be done at the table. Whatever it does to a game only adds to it.

mod backup;
mod clock;
mod early_ending;
mod names;
mod new_game;
mod results;
mod turn_links;

use self::results::record_move;
use super::loaded_games::LoadedGames;
use super::settings::SavedSettings;
use super::storage::Storage;
use super::tables::Tables;
use crossflip_core::{Game as _, GameKind, History, Move, Side};
use crossflip_engine::Opponent;
use crossflip_library::{
    AutoMode, Entry, Game, GameId, Help, Lineup, Seat, Table, Timestamp, lone_human,
};
use crossflip_links::Address;
use fastrand::Rng;

/// What choosing an opponent came to.
#[derive(PartialEq)]
pub enum OpponentChange {
    Now,
    /// The game under way keeps its players.
    NextGame,
}

pub struct TableController<'a> {
    pub(super) tables: &'a mut Tables,
    pub(super) games: &'a mut LoadedGames,
    pub(super) settings: &'a mut SavedSettings,
    pub(super) storage: &'a mut Storage,
    pub(super) rng: &'a mut Rng,
    pub(super) now: Timestamp,
}

impl TableController<'_> {
    fn table(&self) -> &Table {
        self.tables.shown(self.settings.current.game)
    }

    fn table_mut(&mut self) -> &mut Table {
        self.tables.shown_mut(self.settings.current.game)
    }

    fn game(&self) -> &Game {
        self.games.get(self.table().game).expect("a table's game is open")
    }

    /// Makes a move for whoever's turn it is. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) {
        let (mover, side) = (self.table().mover(), self.table().position().turn());
        if self.table().position().play(mv).is_err() {
            return;
        }
        if mover == Seat::Human {
            self.claim();
        }
        let table = self.table();
        let at = table.clock_at(side);
        let is_known = table.line.moves().get(table.cursor) == Some(&mv);
        // The computer answers a repeated move anew, since its level may have changed.
        if is_known && (mv == Move::Pass || !table.lineup.is_against_computer()) {
            self.table_mut().cursor += 1;
            return;
        }
        self.leave_later_moves();
        if mover == Seat::Human {
            self.take_new_names();
        }

        let (now, id) = (self.now, self.table().game);
        let table = self.tables.shown_mut(self.settings.current.game);
        let seats = table.seats();
        table.line.play(mv).expect("the move was checked");
        table.cursor += 1;
        let counted = self.games.edit(id, |game| {
            game.add(&table.line);
            if mover == Seat::Human {
                game.mark_edited(now);
            }
            record_move(game, table, seats, at, now.utc)
        });
        if let Some(result) = counted.flatten() {
            self.storage.save(Entry::Result(id, result));
        }
    }

    /// Plays on from the cursor. Any later moves stay in the game as a variation.
    fn leave_later_moves(&mut self) {
        if self.table().is_at_end() {
            return;
        }
        let help = if self.table().is_auto() { Help::Auto } else { Help::Undo };
        self.note_help(self.table().game, help);
        let table = self.table_mut();
        table.cut_at(table.cursor);
        if table.lineup.is_against_computer() && table.next.is_against_computer() {
            table.lineup.opponent = table.next.opponent;
        }
    }

    /// Notes that help was used in a game, unless it is over and its result stands.
    pub fn note_help(&mut self, id: GameId, help: Help) {
        let is_unaided = |game: &Game| {
            game.is_under_way() && game.facts().seating().is_some_and(|seating| !seating.helped)
        };
        if self.games.get(id).is_some_and(is_unaided) {
            self.games.edit(id, |game| game.edit_seating(|seating| seating.note_help(help)));
        }
    }

    /// Shows the position after `ply` moves.
    pub fn go_to(&mut self, ply: usize) {
        let table = self.table_mut();
        table.cursor = ply.min(table.line.moves().len());
        if table.auto == AutoMode::Running {
            table.auto = AutoMode::Paused;
        }
    }

    pub fn set_auto(&mut self, auto: AutoMode) {
        self.table_mut().auto = auto;
        if auto == AutoMode::Running || auto == AutoMode::Off && !self.table().is_humans_turn() {
            self.leave_later_moves();
        }
    }

    /// Pauses auto mode so that it can make one move from the position that is shown.
    pub fn prepare_step(&mut self) {
        self.table_mut().auto = AutoMode::Paused;
        self.leave_later_moves();
    }

    pub fn set_auto_level(&mut self, side: Side, level: Opponent) {
        self.table_mut().auto_levels[side.index()] = level;
    }

    /// Returns to the game before the last new one.
    pub fn take_back(&mut self) {
        if let Some(table) = self.tables.previous.take() {
            self.show(table.kind());
            self.tables.replace(table);
        }
    }

    /// Shows the saved game of a kind.
    pub fn show(&mut self, kind: GameKind) {
        self.tables.set_guest(None);
        self.settings.change(&mut self.storage.local, |settings| settings.choose_game(kind));
    }

    /// Shows a link's game, and leaves the saved one as it is. `time` is the minutes and the increment.
    pub fn visit(
        &mut self,
        link: Address,
        kind: GameKind,
        given: Option<History>,
        seats: [Option<Seat>; 2],
        seed: Option<u64>,
        time: Option<(u8, u8)>,
    ) {
        let (is_given, seed) = (given.is_some(), seed.unwrap_or_else(|| self.rng.u64(..)));
        let line = given.unwrap_or_else(|| History::new(kind.start()));
        let mut table = self.tables.own(kind).for_line(0, line, seed).without_link();
        match seats {
            [Some(Seat::Computer(first)), Some(Seat::Computer(second))] => {
                (table.auto, table.auto_levels) = (AutoMode::Running, [first, second]);
            }
            [Some(opponent @ Seat::Computer(_)), _] => {
                table.next = Lineup { side: Side::Second, opponent }
            }
            [None, Some(Seat::Human)] => table.next.side = Side::Second,
            [_, opponent] => {
                table.next =
                    Lineup { side: Side::First, opponent: opponent.unwrap_or(table.next.opponent) }
            }
        }
        if let Some(time) = time {
            (table.terms.minutes, table.terms.increment) = time;
        }
        table.lineup = table.next;
        table.finishers = table.is_finished().then(|| table.seats());
        let table = self.with_new_game(table, is_given);
        self.tables.set_guest(Some((table, link)));
    }

    /// Makes a link's game the saved one.
    pub fn claim(&mut self) {
        if let Some(table) = self.tables.take_guest() {
            self.put(table);
        }
    }

    /// Plays on in an open game from the end of `line`. In their own game a person keeps their side
    /// and opponent. In any other they take the side to move.
    pub fn play_from(&mut self, id: GameId, line: History) {
        let Some(game) = self.games.get(id) else { return };
        // A game by link has no variations to play: it is only looked back on.
        let is_by_link = game.is_by_link();
        let (plies, line) =
            (line.moves().len(), if is_by_link { game.main().clone() } else { line });
        let (kind, is_at_end) = (game.kind(), line == *game.main());
        let is_on_table = self.table().game == id;
        let old = if is_on_table { self.table() } else { self.tables.own(kind) };
        let mut table = old.for_line(id, line, old.seed ^ id).without_link();
        table.chosen_opening = old.chosen_opening.clone().filter(|_| is_on_table);
        let seats = game.facts().seating().map(|seating| seating.seats);
        match (seats, seats.and_then(lone_human)) {
            _ if is_on_table && !old.is_auto() && !is_by_link => table.lineup = old.lineup,
            (Some(seats), Some(side)) => {
                table.lineup = Lineup { side, opponent: seats[side.other().index()] }
            }
            (Some([Seat::Human, Seat::Human]), _) => table.lineup.opponent = Seat::Human,
            _ => {
                table.lineup.side = table.line.end().turn();
                table = table.against_computer();
            }
        }
        // The level buttons show the level that plays, but a friend stays a matter of choice.
        if table.lineup.is_against_computer() && table.next.is_against_computer() {
            table.next.opponent = table.lineup.opponent;
        }
        if is_by_link {
            (table.next, table.cursor) = (table.lineup, plies.min(table.cursor));
        }
        table.extends_main_line = is_at_end;
        table.is_result_shared = game.is_result_shared();
        table.has_new_names = is_on_table && old.has_new_names;
        table.early_ending = game.early_ending().filter(|_| is_at_end);

        // A position or an opening from elsewhere is only the start of a game of one's own.
        if game.is_bare_opening(&table.line) {
            return self.play_given(table.line);
        }
        if !is_at_end {
            self.note_help(id, Help::Undo);
        }
        self.put(table);
    }

    /// Makes `line` the main line of an open game. One that is under way goes on from there.
    pub fn promote(&mut self, id: GameId, line: &History) {
        let now = self.now;
        self.note_help(id, Help::Undo);
        self.games.edit(id, |game| {
            game.mark_edited(now);
            game.make_main(line, now.utc);
        });
        if let Some(game) = self.games.get(id) {
            match game.is_under_way() {
                true => self.tables.go_to_main_line(game),
                false => self.tables.follow(game, true),
            }
        }
    }

    /// Begins a game against the computer from a position that a person has chosen, with them to move.
    pub fn play_given(&mut self, line: History) {
        let (side, now) = (line.end().turn(), self.now);
        let mut table = self
            .tables
            .own(line.start().kind())
            .for_line(0, line, self.rng.u64(..))
            .against_computer();
        table.lineup.side = side;
        let table = self.with_new_game(table, true);
        if !table.is_blank() {
            self.games.edit(table.game, |game| game.mark_edited(now));
        }
        self.put(table);
    }

    /// Clears the tables of games that have been deleted.
    pub fn clear_away(&mut self, deleted: &[GameId]) {
        self.tables.drop_unsaved(deleted);
        for kind in GameKind::ALL {
            let old = self.tables.own(kind).clone();
            if deleted.contains(&old.game) {
                let seed = self.rng.u64(..);
                let table = old.for_line(0, self.first_position(&old, seed), seed);
                let table = self.with_new_game(table, old.terms.handicap.is_some());
                self.tables.replace(table);
            }
        }
    }

    fn with_new_game(&mut self, table: Table, is_chosen: bool) -> Table {
        let id = self.rng.u64(..);
        self.games.load_game(Game::seated(id, table.line.clone(), table.seats(), is_chosen));
        let auto = if table.is_by_link() { AutoMode::Off } else { table.auto };
        let table = Table { game: id, auto, ..table };
        self.name_players(&table);
        self.set_clock(&table);
        table
    }

    fn put(&mut self, table: Table) {
        self.show(table.kind());
        let id = table.game;
        let old = self.tables.replace(table);
        // A second Reset must not push out the game that the first one left.
        let is_saved = self.games.get(old.game).is_some_and(Game::is_saved);
        let is_watched = old.is_auto() || self.tables.previous.is_none();
        if old.game != id && (is_saved || is_watched && !old.is_blank()) {
            self.tables.previous = Some(Table { has_new_names: false, ..old });
        }
    }
}
