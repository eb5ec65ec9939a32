//! What Play does when something is pressed.

use super::actions::PlayAction;
use super::status::{status, who_starts};
use super::terms;
use super::timekeeper::Timekeeper;
use super::turn::Turn;
use super::warning::{Warning, WarningAction};
use super::watch::Watch;
use crate::host::{Effect, Sound};
use crate::screens::base::{
    Context, Learner, Place, places, replace_game, send_link, tell_of_opening,
};
use crate::services::{Reply, Trouble};
use crate::session::Reseated;
use crate::ui::Shortcut;
use crossflip_coach::Lesson;
use crossflip_core::{GameKind, Move, Square};
use crossflip_engine::{Opponent, Step};
use crossflip_library::{AutoMode, Help, Seat};
use crossflip_text::say;

#[derive(Default)]
pub struct Play {
    pub turn: Turn,
    pub warning: Warning,
    pub watch: Watch,
    pub timekeeper: Timekeeper,
    /// Asked only while the ladder is in view.
    pub learner: Learner,
    /// The game waits while this sheet is open, so that it is played by those who are chosen in it.
    pub is_choosing_players: bool,
    /// Whether the address names the game, which it must then go on doing.
    pub names_game: bool,
}

impl Play {
    pub fn act(&mut self, action: PlayAction, cx: &mut Context) {
        let table = cx.session.table();
        match action {
            PlayAction::EndVisit => self.switch_game(cx.session.settings().game, cx),
            PlayAction::Opponent(seat) => self.choose_opponent(seat, cx),
            PlayAction::Challenge(opponent) => {
                cx.session.playing().choose_opponent(Seat::Computer(opponent));
                self.new_game(cx);
            }
            PlayAction::FirstLesson => cx.go(places::lesson(Lesson::Trap)),
            PlayAction::Coach => cx.go(places::coach(table.game, &table.line)),
            PlayAction::OpenPlayers => {
                (self.is_choosing_players, cx.notices.passing) = (true, None)
            }
            PlayAction::AskForName => {
                self.act(PlayAction::OpenPlayers, cx);
                cx.output(Effect::Focus(terms::OWN_NAME));
            }
            PlayAction::PlayAs(side) => {
                if cx.session.playing().choose_side(side) {
                    self.new_game(cx);
                }
            }
            PlayAction::Starter(starter) if starter == cx.session.starter() => {}
            PlayAction::Starter(starter) => {
                cx.session.change_settings(|settings| settings.starter = starter);
                self.new_game(cx);
            }
            PlayAction::BalancedStart(is_on) => {
                cx.session.change_settings(|settings| settings.balanced_start = is_on);
                self.new_game(cx);
            }
            PlayAction::Terms(terms) if terms == table.terms => {}
            PlayAction::Terms(terms) => self
                .begin(cx, |cx| cx.session.playing().choose_terms(terms, !cx.are_workers_broken)),
            PlayAction::SendLink => {
                let id = table.game;
                cx.notices.end_warning_of(Trouble::Link);
                send_link(id, cx);
            }
            PlayAction::SwitchSides(node) => {
                let game = cx.session.game(table.game).filter(|game| game.is_by_link());
                if let Some(line) = game.map(|game| game.line_through(node)) {
                    cx.notices.end_warning_of(Trouble::Link);
                    cx.session.playing().switch_sides(&line);
                    self.announce_status(cx);
                }
            }
            PlayAction::ToggleAuto if table.is_auto() => self.set_auto(AutoMode::Off, cx),
            PlayAction::TogglePause if table.is_running() => self.set_auto(AutoMode::Paused, cx),
            PlayAction::ToggleAuto | PlayAction::TogglePause => {
                self.set_auto(AutoMode::Running, cx)
            }
            PlayAction::Step => {
                cx.session.playing().prepare_step();
                self.turn.is_stepping = true;
            }
            PlayAction::AutoLevel(side, place) => {
                if let Some(level) =
                    cx.opponent_at(place, table.kind(), Some(table.auto_levels[side.index()]))
                {
                    cx.session.playing().set_auto_level(side, level);
                }
            }
            PlayAction::Listed(place) => {
                if let Some(level) =
                    cx.opponent_at(place, table.kind(), table.next.opponent.level())
                {
                    self.choose_opponent(Seat::Computer(level), cx);
                }
            }
            PlayAction::OpenWatching => (self.watch.is_choosing, cx.notices.passing) = (true, None),
            PlayAction::ShowLead(is_on) => cx.session.change_settings(|it| it.shows_lead = is_on),
            PlayAction::ShowThoughts(is_on) => {
                cx.session.change_settings(|it| it.shows_thoughts = is_on)
            }
            PlayAction::Series => cx.go(places::series(table.kind(), table.auto_levels)),
            PlayAction::Speed(speed) => {
                cx.session.change_settings(|settings| settings.speed = speed);
                // A choice made in the page wins over the link's.
                cx.overrides.pace = None;
            }
        }
    }

    pub fn heed(&mut self, action: WarningAction, cx: &mut Context) {
        match action {
            WarningAction::TakeBack => self.shortcut(Shortcut::Undo, cx),
            WarningAction::Show => self.warning.show(cx),
            WarningAction::PlayOn => self.warning.dismiss(),
        }
    }

    /// The step that a game has just ended against, unless it was with help or another is chosen.
    pub fn step_played(cx: &Context) -> Option<Step> {
        let table = cx.session.table();
        let game = cx.session.game(table.game).filter(|game| table.line == *game.main())?;
        let seating = game.facts().seating()?;
        let is_rated = table.is_over() && !seating.helped && !table.is_auto();
        match (seating.weakest?, table.next.opponent) {
            (played @ Opponent::Step(step), next) if is_rated && next == Seat::Computer(played) => {
                Some(step)
            }
            _ => None,
        }
    }

    /// The rating arrives after the result has been announced.
    pub fn receive_learning(&mut self, reply: Reply, cx: &mut Context) {
        let known = self.rating(cx);
        self.learner.receive(reply);
        if let Some(rating) = self.rating(cx).filter(|&rating| Some(rating) != known) {
            self.announce_status(cx);
            cx.announce(say!(cx.text().rating_is, rating = rating));
        }
    }

    /// The rating after a game on the ladder that has just ended.
    pub fn rating(&self, cx: &Context) -> Option<u16> {
        Self::step_played(cx).and(self.learner.learning.as_ref()?.rating())
    }

    pub fn shortcut(&mut self, shortcut: Shortcut, cx: &mut Context) {
        let table = cx.session.table();
        let game = table.game;
        match (shortcut, table.undo_target(), table.redo_target()) {
            (Shortcut::Pass, ..) if table.can_pass() => self.make_move(Move::Pass, cx),
            (Shortcut::Undo, Some(ply), _) => {
                let remark = match table.is_result_shared {
                    true => cx.text().result_is_final,
                    false => cx.text().maybe_sent,
                };
                let may_be_sent = table.has_news_for_friend();
                self.go_to(ply, cx);
                if may_be_sent {
                    cx.notices.inform(remark);
                }
            }
            (Shortcut::Undo, None, _) if cx.session.can_take_back() => self.take_back(cx),
            (Shortcut::Redo, _, Some(ply)) => self.go_to(ply, cx),
            (Shortcut::Hint, ..) if table.can_hint() => {
                (cx.board.refused, cx.notices.passing) = (None, None);
                cx.session.playing().note_help(game, Help::Hint);
                self.turn.ask_for_hint(cx);
            }
            (Shortcut::Reset, ..) => self.new_game(cx),
            (Shortcut::Analyse, ..) => {
                cx.go(places::with_analysis(Place::Study.address(&cx.session)))
            }
            (Shortcut::Review, ..) if !table.line.moves().is_empty() => {
                cx.go(places::review(game, &table.line))
            }
            _ => {}
        }
    }

    /// A person chose `square`.
    pub fn place(&mut self, square: Square, cx: &mut Context) {
        let table = cx.session.table();
        if !table.is_humans_turn() {
            let status = self.warning.status(cx).unwrap_or_else(|| status(&self.turn, cx));
            return cx.announce(status.headline);
        }
        let position = table.position();
        cx.notices.passing = None;
        if cx.is_legal_or_explain(&position, square) {
            self.make_move(Move::Place(square), cx);
        }
    }

    /// Every move at the table, whoever makes it, goes through here.
    pub fn make_move(&mut self, mv: Move, cx: &mut Context) {
        let before = cx.session.table().position();
        if cx.session.table().is_humans_turn() {
            cx.notices.end_warning_of(Trouble::Link);
        }
        cx.session.playing().play(mv);
        cx.board.refused = None;
        cx.present_move(&before, mv);
        self.announce_end(cx);
    }

    /// Also a pass that is due, and a link that is to be sent.
    pub fn announce_end(&self, cx: &mut Context) {
        let table = cx.session.table();
        let sound = table.result().map(|winner| match (winner, table.lone_human()) {
            (None, _) => Sound::Draw,
            (Some(winner), Some(human)) if winner != human => Sound::Loss,
            _ => Sound::Win,
        });
        if sound.is_some() || table.can_pass() || table.has_news_for_friend() {
            cx.notices.passing = None;
            self.announce_status(cx);
        }
        if let Some(sound) = sound {
            cx.sound(sound);
        }
    }

    /// Shows the position after `ply` moves.
    pub fn go_to(&mut self, ply: usize, cx: &mut Context) {
        cx.session.playing().go_to(ply);
        (self.turn.is_stepping, cx.board.refused, cx.notices.passing) = (false, None, None);
        let table = cx.session.table();
        cx.announce(cx.words(table.kind()).last_move(&table.line, table.cursor));
        self.announce_status(cx);
    }

    /// Whether time runs for the side to move. The computer's runs only while it searches.
    pub fn is_on_the_clock(&self, cx: &Context) -> bool {
        let table = cx.session.table();
        let is_covered = !cx.is_visible || cx.is_menu_open || self.is_choosing_players;
        let is_persons = table.is_humans_turn() && !self.turn.is_automatic();
        let is_computers = self.turn.is_searching() && !cx.are_workers_broken && !table.is_auto();
        !is_covered && !self.warning.holds_game() && (is_persons || is_computers)
    }

    pub fn switch_game(&mut self, kind: GameKind, cx: &mut Context) {
        cx.session.playing().show(kind);
        cx.notices.end_warning_of(Trouble::Link);
        (self.turn.is_stepping, cx.board.refused, cx.notices.passing) = (false, None, None);
        cx.announce(cx.words(kind).game_name());
        self.announce_status(cx);
    }

    pub fn announce_status(&self, cx: &mut Context) {
        cx.announce_status(status(&self.turn, cx));
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.begin(cx, |cx| cx.session.playing().new_game(!cx.are_workers_broken));
    }

    pub fn leave_opening(&mut self, cx: &mut Context) {
        self.begin(cx, |cx| cx.session.playing().leave_opening(!cx.are_workers_broken));
    }

    fn begin(&mut self, cx: &mut Context, start: impl FnOnce(&mut Context)) {
        replace_game(cx, start);
        if !self.is_choosing_players {
            tell_of_opening(cx);
        }
        (self.turn.is_stepping, cx.board.refused) = (false, None);
        let table = cx.session.table();
        if table.chosen_opening.is_none() {
            cx.announce(who_starts(table, cx.words(table.kind())));
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        cx.session.playing().take_back();
        cx.notices.end_warning_of(Trouble::Link);
        (self.turn.is_stepping, cx.notices.passing) = (false, None);
        cx.announce(cx.text().game_restored);
    }

    fn choose_opponent(&mut self, seat: Seat, cx: &mut Context) {
        cx.notices.passing = None;
        let is_for_later = cx.session.playing().choose_opponent(seat) == Reseated::NextGame;
        let (text, table) = (cx.text(), cx.session.table());
        if is_for_later && self.is_choosing_players {
            self.new_game(cx);
        } else if is_for_later && !table.is_over() {
            let level = cx.words(table.kind()).opponent(seat);
            let notice = cx.notices.inform(say!(text.plays_next_game, level = level));
            notice.offer(text.new_game, Shortcut::Reset);
        }
    }

    fn set_auto(&mut self, auto: AutoMode, cx: &mut Context) {
        self.turn.is_stepping = false;
        if auto == AutoMode::Running && cx.session.table().is_over() {
            self.new_game(cx);
        }
        cx.session.playing().set_auto(auto);
        let text = cx.text();
        cx.announce(match auto {
            AutoMode::Running => text.auto_running,
            AutoMode::Paused => text.auto_paused,
            AutoMode::Off => text.auto_off,
        });
    }
}
