//! What Play does when something is pressed.

use super::actions::PlayAction;
use super::blunder_check::BlunderCheck;
use super::commentator::Commentator;
use super::leads::Leads;
use super::players_sheet::{CHOSEN_FACE, starter_shown};
use super::result_card::ResultCard;
use super::scoreboard::Scoreboard;
use super::status::{status, who_starts};
use super::terms;
use super::thoughts::Thoughts;
use super::timekeeper::Timekeeper;
use super::turn::Turn;
use crate::components::{
    LearningQuery, replace_game, send_link, take_name_from_profile, tell_of_opening,
};
use crate::host::{Effect, Sound};
use crate::screen::{Context, Place, places};
use crate::session::OpponentChange;
use crossflip_coach::Lesson;
use crossflip_core::{GameKind, History, Move, Square};

use crossflip_library::{AutoMode, GameId, Help, Seat};
use crossflip_text::say;
use crossflip_ui::WarningKind;

#[derive(Default)]
pub struct PlayScreen {
    pub turn: Turn,
    pub blunder_check: BlunderCheck,
    pub leads: Leads,
    pub thoughts: Thoughts,
    pub commentator: Commentator,
    pub scoreboard: Scoreboard,
    pub timekeeper: Timekeeper,
    /// Asked only while the players' sheet is open.
    pub learning_query: LearningQuery,
    /// The game waits while this sheet is open, so that it is played by those who are chosen in it.
    pub is_choosing_players: bool,
    pub is_choosing_what_to_watch: bool,
    /// The game whose win is being celebrated.
    pub celebrated: Option<GameId>,
    /// The game that has been resigned since this screen opened.
    pub just_resigned: Option<GameId>,
    /// Whether the address names the game, which it must then go on doing.
    pub names_game: bool,
}

/// Undo reaches past the start of a new game only while it has no moves to redo.
pub fn can_return_to_game(cx: &Context) -> bool {
    let table = cx.table();
    table.is_at_end() && cx.tables().previous().is_some_and(|left| left.kind() == table.kind())
}

impl PlayScreen {
    pub fn act(&mut self, action: PlayAction, cx: &mut Context) {
        let table = cx.table();
        let game = table.game;
        match action {
            PlayAction::Square(square) => self.place(square, cx),
            PlayAction::Seek(seek) => {
                self.go_to(seek.target(table.cursor, table.line.moves().len()), cx)
            }
            PlayAction::Pass if table.can_pass() => self.make_move(Move::Pass, cx),
            PlayAction::Hint if table.can_hint() => {
                cx.end_notice();
                cx.playing().note_help(game, Help::Hint);
                // A finished game takes no note of help.
                self.just_resigned = None;
                self.turn.ask_for_hint(cx);
            }
            PlayAction::Review if !table.line.moves().is_empty() => {
                cx.go(places::review(game, &table.line))
            }
            PlayAction::SwitchGame(kind) if kind != table.kind() => self.switch_game(kind, cx),
            PlayAction::Pass
            | PlayAction::Hint
            | PlayAction::Review
            | PlayAction::SwitchGame(_) => {}
            PlayAction::Undo if self.can_withdraw_resignation(cx) => self.withdraw_resignation(cx),
            PlayAction::Undo => self.undo(cx),
            PlayAction::Resign => self.resign(cx),
            PlayAction::Redo => table.redo_target().into_iter().for_each(|ply| self.go_to(ply, cx)),
            PlayAction::Reset => self.new_game(cx),
            PlayAction::Analyse => cx.go(places::with_analysis(Place::Study.address(cx))),
            PlayAction::ReturnToGame => self.return_to_game(cx),
            PlayAction::LeaveOpening => self.begin(cx, |cx| cx.playing().leave_opening()),
            PlayAction::ShowBlunder => self.blunder_check.show(cx),
            PlayAction::PlayOn => self.blunder_check.dismiss(),
            PlayAction::CloseSheet => {
                (self.is_choosing_players, self.is_choosing_what_to_watch) = (false, false)
            }
            PlayAction::EndVisit => self.switch_game(cx.settings().game, cx),
            PlayAction::Opponent(seat) => {
                if seat == Seat::Remote {
                    take_name_from_profile(cx);
                }
                self.choose_opponent(seat, cx)
            }
            PlayAction::Challenge(opponent) => {
                cx.playing().choose_opponent(Seat::Computer(opponent));
                self.new_game(cx);
            }
            PlayAction::FirstLesson => cx.go(places::lesson(Lesson::LegalMoves)),
            PlayAction::Coach => cx.go(places::coach(table.game, &table.line)),
            PlayAction::OpenPlayers => {
                self.is_choosing_players = true;
                cx.reveal(CHOSEN_FACE);
            }
            PlayAction::AskForName => {
                self.act(PlayAction::OpenPlayers, cx);
                cx.output(Effect::Focus(terms::OWN_NAME));
            }
            PlayAction::PlayAs(side) => {
                if cx.playing().choose_side(side) {
                    self.new_game(cx);
                }
            }
            PlayAction::Starter(starter) if starter == starter_shown(cx) => {}
            PlayAction::Starter(starter) => {
                cx.change_settings(|settings| settings.starter = starter);
                self.new_game(cx);
            }
            PlayAction::BalancedStart(is_on) => {
                cx.change_settings(|settings| settings.balanced_start = is_on);
                self.new_game(cx);
            }
            PlayAction::Terms(terms) if terms == table.terms => {}
            PlayAction::Terms(terms) => self.begin(cx, |cx| cx.playing().choose_terms(terms)),
            PlayAction::SendLink => {
                cx.notices_mut().end_warning_of(WarningKind::Link);
                send_link(game, cx);
            }
            PlayAction::SwitchSides(node) => {
                let game = cx.game(table.game).filter(|game| game.is_by_link());
                if let Some(line) = game.map(|game| game.line_through(node)) {
                    cx.notices_mut().end_warning_of(WarningKind::Link);
                    cx.playing().switch_sides(&line);
                    self.announce_status(cx);
                }
            }
            PlayAction::ToggleAuto if table.is_auto() => self.set_auto(AutoMode::Off, cx),
            PlayAction::TogglePause if table.is_running() => self.set_auto(AutoMode::Paused, cx),
            PlayAction::ToggleAuto | PlayAction::TogglePause => {
                self.set_auto(AutoMode::Running, cx)
            }
            PlayAction::Step => {
                cx.playing().prepare_step();
                self.turn.is_stepping = true;
            }
            PlayAction::AutoLevel(side, level) => cx.playing().set_auto_level(side, level),
            PlayAction::OpenWatching => self.is_choosing_what_to_watch = true,
            PlayAction::ShowLead(is_on) => cx.change_settings(|it| it.shows_lead = is_on),
            PlayAction::ShowThoughts(is_on) => cx.change_settings(|it| it.shows_thoughts = is_on),
            PlayAction::KeepPlaying(is_on) => cx.change_settings(|it| it.keeps_playing = is_on),
            PlayAction::FullScreen => cx.output(Effect::ToggleFullScreen),
            PlayAction::Series => cx.go(places::series(table.kind(), table.auto_levels)),
            PlayAction::Speed(speed) => {
                cx.change_settings(|settings| settings.speed = speed);
                // A choice made in the page wins over the link's.
                cx.overrides_mut().pace = None;
            }
        }
    }

    pub fn receive_opening(&mut self, opening: Option<History>, cx: &mut Context) {
        let is_found = opening.is_some();
        cx.playing().receive_opening(opening);
        if is_found {
            self.announce_status(cx);
        }
    }

    /// Charges the running clock, and announces the end of the game if that brings it.
    pub fn has_time_run_out(&mut self, cx: &mut Context) -> bool {
        let has_run_out = self.timekeeper.charge(cx);
        if has_run_out {
            self.announce_end(cx);
        }
        has_run_out
    }

    fn undo(&mut self, cx: &mut Context) {
        let (text, table) = (cx.text(), cx.table());
        let remark = if table.is_result_shared { text.result_is_final } else { text.maybe_sent };
        let may_be_sent = table.has_news_for_friend();
        if let Some(ply) = table.undo_target() {
            self.go_to(ply, cx);
            if may_be_sent {
                cx.inform(remark);
            }
        } else if can_return_to_game(cx) {
            self.return_to_game(cx);
        }
    }

    /// A person chose `square`.
    pub fn place(&mut self, square: Square, cx: &mut Context) {
        let table = cx.table();
        if !table.is_humans_turn() {
            let status = self.blunder_check.status(cx).unwrap_or_else(|| status(&self.turn, cx));
            return cx.announce(status.headline);
        }
        let position = table.position();
        cx.end_notice();
        if cx.is_legal_or_explain(&position, square) {
            self.make_move(Move::Place(square), cx);
        }
    }

    /// Every move at the table, whoever makes it, goes through here.
    pub fn make_move(&mut self, mv: Move, cx: &mut Context) {
        let before = cx.table().position();
        if cx.table().is_humans_turn() {
            cx.notices_mut().end_warning_of(WarningKind::Link);
        }
        cx.playing().play(mv);
        cx.present_move(&before, mv);
        self.announce_end(cx);
    }

    /// Also a pass that is due, and a link that is to be sent.
    pub fn announce_end(&mut self, cx: &mut Context) {
        let table = cx.table();
        if let Some(ResultCard { win, status, remark, .. }) = ResultCard::of(self, cx) {
            let is_draw = table.result() == Some(None);
            self.celebrated = win.as_ref().map(|_| table.game);
            cx.end_notice();
            cx.announce_status(status);
            cx.announce(remark);
            cx.sound(
                win.map_or(if is_draw { Sound::Draw } else { Sound::Loss }, |win| win.sound()),
            );
        } else if table.can_pass() || table.has_news_for_friend() {
            cx.end_notice();
            self.announce_status(cx);
        }
    }

    /// Whether auto mode has finished a game, and is to begin another.
    pub fn awaits_next_game(cx: &Context) -> bool {
        let table = cx.table();
        cx.settings().keeps_playing && table.auto == AutoMode::Running && table.is_over()
    }

    /// Shows the position after `ply` moves.
    pub fn go_to(&mut self, ply: usize, cx: &mut Context) {
        cx.playing().go_to(ply);
        self.turn.is_stepping = false;
        cx.end_notice();
        let table = cx.table();
        cx.announce(cx.words(table.kind()).last_move(&table.line, table.cursor));
        self.announce_status(cx);
    }

    /// Whether time runs for the side to move. The computer's runs only while it searches.
    pub fn is_on_the_clock(&self, cx: &Context) -> bool {
        let table = cx.table();
        let is_covered = !cx.is_in_view() || self.is_choosing_players;
        let is_persons = table.is_humans_turn() && !self.turn.is_automatic();
        let is_computers = self.turn.is_searching() && !self.turn.is_stuck(cx) && !table.is_auto();
        !is_covered && !self.blunder_check.holds_game() && (is_persons || is_computers)
    }

    pub fn switch_game(&mut self, kind: GameKind, cx: &mut Context) {
        cx.playing().show(kind);
        // The Players sheet does not apply to a game that was left in auto mode.
        self.is_choosing_players &= !cx.table().is_auto();
        cx.notices_mut().end_warning_of(WarningKind::Link);
        self.turn.is_stepping = false;
        cx.end_notice();
        cx.announce(cx.words(kind).game_name());
        self.announce_status(cx);
    }

    pub fn announce_status(&self, cx: &mut Context) {
        cx.announce_status(status(&self.turn, cx));
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.begin(cx, |cx| cx.playing().new_game());
    }

    fn begin(&mut self, cx: &mut Context, start: impl FnOnce(&mut Context)) {
        replace_game(cx, start);
        if !self.is_choosing_players {
            tell_of_opening(cx);
        }
        self.turn.is_stepping = false;
        let table = cx.table();
        if table.chosen_opening.is_none() {
            cx.announce(who_starts(table, cx.words(table.kind())));
        }
    }

    fn return_to_game(&mut self, cx: &mut Context) {
        cx.playing().take_back();
        cx.notices_mut().end_warning_of(WarningKind::Link);
        self.turn.is_stepping = false;
        cx.end_notice();
        cx.announce(cx.text().game_restored);
    }

    fn choose_opponent(&mut self, seat: Seat, cx: &mut Context) {
        cx.end_notice();
        let is_for_later = cx.playing().choose_opponent(seat) == OpponentChange::NextGame;
        let (text, table) = (cx.text(), cx.table());
        if is_for_later && self.is_choosing_players {
            self.new_game(cx);
        } else if is_for_later && !table.is_over() {
            let level = cx.words(table.kind()).opponent(seat);
            let notice = cx.inform(say!(text.plays_next_game, level = level));
            notice.offer(text.new_game, PlayAction::Reset);
        }
    }

    fn set_auto(&mut self, auto: AutoMode, cx: &mut Context) {
        cx.end_notice();
        self.turn.is_stepping = false;
        if auto == AutoMode::Running && cx.table().is_over() {
            self.new_game(cx);
        }
        cx.playing().set_auto(auto);
        let text = cx.text();
        cx.announce(match auto {
            AutoMode::Running => text.auto_running,
            AutoMode::Paused => text.auto_paused,
            AutoMode::Off => text.auto_off,
        });
    }
}
