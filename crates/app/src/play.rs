//! Playing: moves, undo and redo, and changing who plays.

use crate::app::App;
use crate::event::Sound;
use crate::screen::Screen;
use crate::table::{Control, Seat};
use crossflip_core::{Game, GameKind, Move, Position, Side, Square};
use crossflip_engine::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Pass,
    Undo,
    Redo,
    Hint,
    Reset,
    /// Bring back the game that was last replaced.
    TakeBack,
    Opponent(Seat),
    PlayAs(Side),
    ToggleAuto,
    TogglePause,
    Step,
    AutoLevel(Side, Level),
}

impl App {
    pub(crate) fn play_action(&mut self, action: PlayAction) {
        match action {
            PlayAction::Pass if self.can_pass() => self.make_move(Move::Pass),
            PlayAction::Pass => {}
            PlayAction::Undo => self.undo(),
            PlayAction::Redo => {
                if let Some(ply) = self.table().redo_target() {
                    self.go_to(ply);
                }
            }
            PlayAction::Hint => self.ask_for_hint(),
            PlayAction::Reset => self.new_game(),
            PlayAction::TakeBack => self.take_back(),
            PlayAction::Opponent(seat) => self.choose_opponent(seat),
            PlayAction::PlayAs(side) if side != self.table().side => self.new_game_as(side),
            PlayAction::PlayAs(_) => {}
            PlayAction::ToggleAuto if self.table().is_auto() => self.hand_control(Control::Players),
            PlayAction::TogglePause if self.table().control == Control::Auto => {
                self.hand_control(Control::Paused);
            }
            PlayAction::ToggleAuto | PlayAction::TogglePause => self.hand_control(Control::Auto),
            PlayAction::Step => {
                self.table_mut().control = Control::Paused;
                self.table_mut().cut_at_cursor();
                self.turn.is_stepping = true;
            }
            PlayAction::AutoLevel(side, level) => {
                self.table_mut().auto_levels[side.index()] = level
            }
        }
    }

    pub(crate) fn switch_game(&mut self, game: GameKind) {
        self.settings.game = game;
        self.screen = Screen::Play;
        self.turn.is_stepping = false;
    }

    pub(crate) fn can_pass(&self) -> bool {
        self.table().is_humans_turn() && self.table().position().must_pass()
    }

    /// A person chose `square`.
    pub(crate) fn place(&mut self, square: Square) {
        if !self.table().is_humans_turn() {
            self.announce(self.status().headline);
        } else if self.is_legal_or_explain(square) {
            self.make_move(Move::Place(square));
        }
    }

    /// Whether `square` may be played on the shown board. If not, the person is told why.
    pub(crate) fn is_legal_or_explain(&mut self, square: Square) -> bool {
        let position = self.shown_position();
        let is_legal = position.legal_squares().contains(square);
        if !is_legal {
            self.board.refuse(square);
            self.announce(self.words().why_illegal(&position, square));
        }
        is_legal
    }

    /// Every move of the game on the table, whoever makes it, goes through here.
    pub(crate) fn make_move(&mut self, mv: Move) {
        let table = self.table_mut();
        let before = table.position();
        if table.play(mv).is_err() {
            return;
        }

        match table.seat(before.turn()) {
            _ if table.is_auto() => table.helped = true,
            Seat::Computer(level) => {
                table.weakest = Some(table.weakest.map_or(level, |old| old.min(level)))
            }
            Seat::Human => {}
        }
        self.present_move(&before, mv);

        if let Some(outcome) = self.table().position().outcome() {
            // A link's game that ends with no one's move in it is nobody's result.
            if self.table().is_touched {
                self.count_result(outcome);
                self.shelve(&self.table().clone());
            }
            self.announce_status();
            self.sound(match (outcome.winner, self.table().lone_human()) {
                (None, _) => Sound::Draw,
                (Some(winner), Some(human)) if winner != human => Sound::Loss,
                _ => Sound::Win,
            });
        } else if self.can_pass() {
            self.announce_status();
        }
    }

    /// Says and sounds a move.
    pub(crate) fn present_move(&mut self, before: &Position, mv: Move) {
        self.announce(self.words().move_made(before, mv));
        if let Some(square) = mv.square() {
            let turned = before.othello().map_or(0, |position| position.flips(square).size());
            self.sound(Sound::Move { turned });
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.table().undo_target().is_some() || self.can_take_back()
    }

    fn undo(&mut self) {
        if let Some(ply) = self.table().undo_target() {
            self.table_mut().note_help();
            self.go_to(ply);
        } else if self.can_take_back() {
            self.take_back();
        }
    }

    /// Shows the position after `ply` moves.
    pub(crate) fn go_to(&mut self, ply: usize) {
        let table = self.table_mut();
        table.cursor = ply.min(table.history.moves().len());
        if table.control == Control::Auto {
            table.control = Control::Paused;
        }
        self.turn.is_stepping = false;
        self.announce(self.last_move_in_words());
        self.announce_status();
    }

    pub(crate) fn last_move_in_words(&self) -> String {
        if let Screen::Review = self.screen {
            return self.words().commentary(&self.review).join(self.text().sentence_separator);
        }
        let (history, plies) = self.shown_game();
        match history.moves()[..plies].last() {
            Some(&mv) => self.words().move_made(&history.position(plies - 1), mv),
            None => self.text().no_moves_yet.to_owned(),
        }
    }

    fn choose_opponent(&mut self, opponent: Seat) {
        let table = self.table_mut();
        if table.control == Control::Record && table.position().outcome().is_some() {
            // There is nothing to play here: this is for playing on from an earlier move.
            return table.opponent = opponent;
        }
        table.leave_record();
        let was_two_people = table.lone_human().is_none() && !table.is_auto();
        if was_two_people && !table.is_blank() && table.position().outcome().is_none() {
            // The computer joins a game under way as the side that is not to move.
            table.side = table.position().turn();
            table.helped = true;
        }
        if opponent == Seat::Human && table.weakest.is_some() {
            table.note_help();
        }
        table.opponent = opponent;
        table.control = Control::Players;
    }

    fn hand_control(&mut self, control: Control) {
        self.turn.is_stepping = false;
        if control == Control::Auto && self.table().position().outcome().is_some() {
            self.new_game();
        }
        let table = self.table_mut();
        table.leave_record();
        table.control = control;
        if control == Control::Auto || control == Control::Players && !table.is_humans_turn() {
            table.cut_at_cursor();
        }
        let text = self.text();
        self.announce(match control {
            Control::Auto => text.auto_running,
            Control::Paused => text.auto_paused,
            Control::Players | Control::Record => text.auto_off,
        });
    }
}
