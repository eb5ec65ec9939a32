//! Choosing the players, and beginning a game.

use super::{OpponentChange, TableController};
use crossflip_core::{Game as _, History, Position, Side};
use crossflip_engine::Opponent;
use crossflip_library::{AutoMode, GameTerms, Lineup, Seat, Starter, Table};
use fastrand::Rng;

impl TableController<'_> {
    /// A level can take over from another in a game under way. A seat passes between a person and
    /// the computer only in a record or before the first move, and a game that has ended keeps its players.
    pub fn choose_opponent(&mut self, opponent: Seat) -> OpponentChange {
        self.claim();
        let game = self.game();
        let is_saved = game.is_saved();
        let has_free_seats =
            game.facts().seating().is_none() || !game.has_begun() && !game.is_by_link();
        let table = self.table_mut();
        table.next.opponent = opponent;
        let is_same_sort = table.lineup.is_against_computer() && table.next.is_against_computer();
        let is_unbegun = !is_saved && table.line.moves().len() <= table.opening_plies + 1;
        if table.lineup.opponent == opponent {
            return OpponentChange::Now;
        }
        if is_unbegun && table.has_usual_start() && !table.is_finished() {
            self.begin_again(is_same_sort);
        } else if is_same_sort && !table.is_over() {
            table.lineup.opponent = opponent;
        } else if has_free_seats && opponent != Seat::Remote && !table.is_over() {
            table.lineup = Lineup { side: table.position().turn(), opponent };
            let table = table.clone();
            self.games.edit(table.game, |game| {
                game.edit_seating(|seating| seating.seats = table.lineup.seats())
            });
            self.name_players(&table);
        } else {
            return OpponentChange::NextGame;
        }
        OpponentChange::Now
    }

    /// Takes back the computer's opening move, so that the game is wholly the new opponent's.
    fn begin_again(&mut self, has_same_starter: bool) {
        let mut table = self.table().clone();
        table.lineup.opponent = table.next.opponent;
        let seating = self.game().facts().seating().cloned();
        if seating.as_ref().is_some_and(|seating| seating.weakest.is_some()) {
            table.cut_at(table.line.moves().len().saturating_sub(1));
        }
        if !has_same_starter && table.line.moves().is_empty() {
            table.line = self.first_position(&table, table.seed);
        }
        let table = self.with_new_game(table, false);
        if let Some(help) = seating.and_then(|seating| seating.first_help) {
            self.note_help(table.game, help);
        }
        self.tables.replace(table);
    }

    /// Sets the side for the games to come. Returns whether the game on the table differs.
    pub fn choose_side(&mut self, side: Side) -> bool {
        self.claim();
        let table = self.table_mut();
        table.next.side = side;
        table.lineup.side != side
    }

    pub fn new_game(&mut self) {
        self.begin_like(self.table().clone());
    }

    /// Begins a game with them. A handicap takes the place of a chosen opening.
    pub fn choose_terms(&mut self, terms: GameTerms) {
        let mut old = self.table().clone();
        old.chosen_opening.take_if(|_| terms.handicap != old.terms.handicap);
        self.begin_like(Table { terms, ..old });
    }

    /// Begins a game with the choices made at `old`.
    pub(super) fn begin_like(&mut self, old: Table) {
        let table = self.next_table(old);
        self.claim();
        self.put(table);
    }

    /// Begins the next game of auto mode. Nobody has asked for it, so a link's game still leaves the
    /// saved one as it is.
    pub fn keep_playing(&mut self) {
        let table = self.next_table(self.table().clone());
        match self.tables.link().cloned() {
            Some(link) => self.tables.set_guest(Some((table, link))),
            None => _ = self.tables.replace(table),
        }
    }

    fn next_table(&mut self, old: Table) -> Table {
        // Drawn from the old game's seed, so that a link's seed fixes the games after it too.
        let seed = Rng::with_seed(old.seed).u64(..);
        let line = old.chosen_opening.clone().unwrap_or(self.first_position(&old, seed));
        let (mut table, is_given) = (
            old.for_line(0, line, seed),
            old.chosen_opening.is_some() || old.terms.handicap.is_some(),
        );
        (table.auto, table.opening_plies) = (old.auto, table.cursor);
        table.awaits_opening = self.settings.current.balanced_start
            && old.kind().rules().tools.openings
            && !is_given
            && !table.is_by_link();
        table.chosen_opening = old.chosen_opening.clone();
        let table = self.with_new_game(table, is_given);
        self.name_friend_again(&old, &table);
        table
    }

    /// Begins this game and the next ones at the end of `line`.
    pub fn play_opening(&mut self, line: History, next: Lineup) {
        let old = self.tables.own(line.start().kind()).clone();
        self.begin_like(Table { chosen_opening: Some(line), next, auto: AutoMode::Off, ..old });
    }

    /// Begins a game from the start again, and not from a chosen opening.
    pub fn leave_opening(&mut self) {
        self.begin_like(Table { chosen_opening: None, ..self.table().clone() });
    }

    /// Puts a game against `opponent` on the table: a new one, unless one is under way there.
    pub fn challenge(&mut self, opponent: Opponent) {
        let (table, seat) = (self.table_mut(), Seat::Computer(opponent));
        let is_under_way = !table.is_auto() && !table.is_blank() && !table.is_finished();
        (table.next.opponent, table.auto) = (seat, AutoMode::Off);
        if !is_under_way || table.lineup.opponent != seat {
            let plain =
                Table { chosen_opening: None, terms: GameTerms::default(), ..table.clone() };
            self.begin_like(plain);
        }
    }

    /// That of the next game at `table`.
    pub(super) fn first_position(&self, table: &Table, seed: u64) -> History {
        let side = table.next.own_side();
        let starter = match self.settings.current.starter {
            Starter::Alternate => {
                let did_start = table.line.start().turn() == table.lineup.own_side();
                if did_start == table.is_finished() { side.other() } else { side }
            }
            Starter::You => side,
            Starter::Opponent => side.other(),
            Starter::Random => Side::BOTH[(seed % 2) as usize],
        };
        let game = table.kind();
        let chosen = match game.rules().either_side_starts {
            true => Position::new(game, Side::BOTH.map(|side| game.start().pieces(side)), starter),
            false => table.terms.handicap_start(game),
        };
        History::new(chosen.unwrap_or(game.start()))
    }

    /// Puts a balanced opening on the board, or gives up waiting for one.
    pub fn receive_opening(&mut self, opening: Option<History>) {
        let now = self.now.utc;
        let table = self.tables.shown_mut(self.settings.current.game);
        table.awaits_opening = false;
        if let Some(opening) = opening {
            self.games.edit(table.game, |game| {
                game.make_main(&opening, now);
                game.edit_seating(|seating| seating.given = opening.moves().len());
            });
            (table.cursor, table.opening_plies) = (opening.moves().len(), opening.moves().len());
            table.line = opening;
        }
    }
}
