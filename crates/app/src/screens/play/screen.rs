//! Play as a screen.

use super::actions::PlayAction;
use super::arrival::EndedByLink;
use super::celebration::CELEBRATION_MS;
use super::state::PlayScreen;
use super::turn::is_quick;
use super::{auto_view, link, players_sheet, terms, view};
use crate::components::LearningQuery;
use crate::screen::{
    AnyScreen, BoardLine, Context, Layout, Screen, ScreenResult, Sheet, Work, opened,
};

use crossflip_engine::{Level, basic_levels};
use crossflip_links::Address;
use crossflip_ui::Command;
use crossflip_workers::{ChooseMove, EstimateLead, FindOpening, Timer};

/// How long the result of a watched game stays before the next begins.
const NEXT_GAME_MS: u32 = 5_000;

/// What is shown if the page's link cannot be opened.
pub fn first() -> Box<dyn AnyScreen> {
    opened(PlayScreen::default()).expect("Play needs no address")
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    link::sync(address, cx)?;
    let is_plain = *address == Address::default() && cx.notices().passing.is_none();
    if is_plain && cx.storage_mut().take_first_visit() {
        let text = cx.text();
        cx.inform(text.new_to_othello).offer(text.first_lesson, PlayAction::FirstLesson);
    }
    let names_game = address.has_any(&["game"]) && cx.tables().link().is_none();
    opened(PlayScreen { names_game, ..PlayScreen::default() })
}

impl PlayScreen {
    fn list_turn(&self, cx: &Context, work: &mut Work<Self>) {
        work.on_progress(|play, progress| play.turn.note_progress(progress));
        match self.turn.search(cx) {
            Some(job @ ChooseMove { position, level, seed, .. }) if is_quick(level) => work
                .try_search([job], move |play, mv, cx| {
                    play.turn.receive_move(mv.or_else(|| level.choose_unaided(&position, seed)), cx)
                }),
            job => work.search(job, |play, mv, cx| play.turn.receive_move(Some(mv), cx)),
        }
        work.try_search(self.turn.hint_search(), |play, mv, cx| {
            let unaided =
                || basic_levels::favourites(&cx.table().position(), Level::Hard).first().copied();
            play.turn.receive_move(mv.or_else(unaided), cx)
        });
        work.after(self.turn.timer(cx), |play, _| play.turn.end_pause());
    }

    fn list_watching(&self, cx: &Context, work: &mut Work<Self>) {
        if let Some(job) = self.thoughts.missing_move_values(cx) {
            work.search([job.clone()], move |play, it, _| {
                play.thoughts.receive_move_values(job.clone(), it)
            });
        }
        // One search at a time beside the players', since each worker needs memory of its own.
        if let Some(position) = self.leads.missing(cx).filter(|_| self.commentator.job().is_none())
        {
            work.search([EstimateLead(position)], move |play, it, _| {
                play.leads.receive(position, it)
            });
        }
        work.try_search(self.commentator.job(), |play, it, cx| play.commentator.receive(it, cx));
        work.after(self.commentator.timer(cx), |play, _| play.commentator.advance());
        if cx.table().is_auto() && (cx.settings().shows_lead || cx.settings().shows_thoughts) {
            work.keep_searchers();
        }
        let is_due =
            Self::awaits_next_game(cx) && cx.is_in_view() && !self.is_choosing_what_to_watch;
        let pause = is_due.then(|| Timer::new("next game", cx.table().game, NEXT_GAME_MS));
        work.after(pause, |_, cx| {
            cx.playing().keep_playing();
            cx.announce(cx.text().new_game_started);
        });
    }
}

impl Screen for PlayScreen {
    type Action = PlayAction;

    fn address(&self, cx: &Context) -> Address {
        match cx.tables().link() {
            Some(link) => link.clone(),
            None if self.names_game => Address::default().with_game(cx.table().kind()),
            None => Address::default(),
        }
    }

    fn view(&self, cx: &Context) -> Layout<PlayAction> {
        view::layout(self, cx)
    }

    fn shown(&self, cx: &Context) -> Option<BoardLine> {
        let table = cx.table();
        self.blunder_check.shown().or_else(|| Some(BoardLine::at(&table.line, table.cursor)))
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<PlayAction>> {
        let learning = self.learning_query.learning.as_ref();
        let players = self.is_choosing_players.then(|| players_sheet::sheet(learning, cx));
        players.or_else(|| self.is_choosing_what_to_watch.then(|| auto_view::sheet(cx)))
    }

    fn update(&mut self, action: PlayAction, cx: &mut Context) {
        // Whatever comes after the time is up is too late.
        if !self.has_time_run_out(cx) {
            self.act(action, cx);
        }
    }

    fn action_for(&self, command: Command) -> Option<PlayAction> {
        Some(match command {
            Command::Square(square) => PlayAction::Square(square),
            Command::Seek(seek) => PlayAction::Seek(seek),
            Command::Pass => PlayAction::Pass,
            Command::Undo => PlayAction::Undo,
            Command::Redo => PlayAction::Redo,
            Command::Hint => PlayAction::Hint,
            Command::Reset => PlayAction::Reset,
            Command::Resign => PlayAction::Resign,
            Command::Analyse => PlayAction::Analyse,
            Command::Review => PlayAction::Review,
            Command::ReturnToGame => PlayAction::ReturnToGame,
            Command::LeaveOpening => PlayAction::LeaveOpening,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        terms::typed(name, &text, cx);
    }

    fn sync(&mut self, cx: &mut Context) {
        loop {
            self.blunder_check.sync(cx);
            self.commentator.sync(&self.leads, cx);
            let is_held = self.is_choosing_players
                || self.blunder_check.holds_game()
                || self.is_choosing_what_to_watch
                || self.thoughts.holds_game(cx)
                || self.commentator.holds_game(cx);
            let Some(mv) = self.turn.sync(is_held, cx) else { break };
            self.make_move(mv, cx);
        }
        if self.timekeeper.run(self.is_on_the_clock(cx), cx) {
            self.turn.sync(true, cx);
            self.announce_end(cx);
        }
        self.scoreboard.sync(cx);
        if cx.feature_state_mut().take::<EndedByLink>().is_some() {
            self.announce_end(cx);
        }
        self.celebrated.take_if(|game| *game != cx.table().game || !cx.table().is_over());
        if self.is_choosing_players {
            self.learning_query.sync(cx);
        } else {
            self.learning_query = LearningQuery::default();
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        let table = cx.table();
        let opening =
            table.awaits_opening.then_some(FindOpening { game: table.kind(), seed: table.seed });
        work.try_search(opening, Self::receive_opening);
        self.list_turn(cx, work);
        work.try_search(self.blunder_check.job(), |play, judgement, cx| {
            play.blunder_check.receive(judgement, cx)
        });
        work.query(self.blunder_check.request(), |play, learning, cx| {
            play.blunder_check.receive_learning(learning, cx)
        });
        work.after(self.blunder_check.timer(cx), |play, cx| play.blunder_check.advance_replay(cx));
        self.list_watching(cx, work);
        work.after(self.timekeeper.timer(cx), |play, cx| _ = play.has_time_run_out(cx));
        work.after(
            self.celebrated.map(|game| Timer::new("celebration", game, CELEBRATION_MS)),
            |play, _| play.celebrated = None,
        );
        work.query(self.scoreboard.request(), |play, earlier, _| play.scoreboard.receive(earlier));
        work.query(self.learning_query.request(), |play, it, _| play.learning_query.receive(it));
    }
}
