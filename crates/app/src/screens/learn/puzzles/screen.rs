//! Puzzles as a screen.

use super::progress::Progress;
use crate::action::Action;
use crate::library::{Answer, Request};
use crate::model::{Address, Attempt, Source};
use crate::screens::base::{
    Activity, Context, Exercise, Goal, Layout, Opened, Screen, Shown, places,
};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, choice, note, status_box};
use crate::ui::{BoardExtras, el, players};
use crossflip_coach::Grade;
use crossflip_core::{Game as _, GameKind, History, Position};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["set", "slipped"];

const SETS: [(Source, &str); 4] = [
    (Source::Fresh(Grade::Easy), "easy"),
    (Source::Fresh(Grade::Medium), "medium"),
    (Source::Fresh(Grade::Hard), "hard"),
    (Source::Own, "mine"),
];

#[derive(Clone, Copy, Serialize, Deserialize)]
struct GoOn;

enum Stage {
    /// The next puzzle is to be chosen, once the progress is known.
    Choosing,
    Finding(Job),
    Posed(Exercise),
    NoneLeft,
}

struct Puzzles {
    game: GameKind,
    source: Source,
    /// `None` until the library has answered.
    progress: Option<Progress>,
    stage: Stage,
    skipped: Vec<Position>,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let has_slipped = address.switch("slipped")?.unwrap_or(false);
    let posed = address.line()?.filter(|line| line.start().outcome().is_none());
    Ok(Box::new(Puzzles {
        game: cx.game_of(address)?,
        source: address.choice("set", &SETS)?.unwrap_or(cx.session.settings().puzzles),
        progress: None,
        stage: posed.map_or(Stage::Choosing, |line| {
            Stage::Posed(Exercise::new(Goal::Win, line, has_slipped))
        }),
        skipped: Vec::new(),
    }))
}

impl Puzzles {
    fn choose(&mut self, cx: &mut Context) {
        let Some(progress) = &self.progress else { return };
        let is_wanted = |position: &Position| !self.skipped.contains(position);
        let due = progress.due(self.source, cx.session.now().utc).find(is_wanted);
        match (due, self.source) {
            (Some(position), _) => self.pose(Some(position), cx),
            (None, Source::Fresh(grade)) => {
                let seed = cx.session.random();
                self.stage = Stage::Finding(Job::MakePuzzle { game: self.game, grade, seed });
            }
            (None, Source::Own) => {
                let positions = progress.own_candidates().filter(is_wanted).collect();
                self.stage = Stage::Finding(Job::FindPuzzle(positions));
            }
        }
    }

    fn pose(&mut self, puzzle: Option<Position>, cx: &mut Context) {
        let exercise =
            puzzle.map(|position| Exercise::new(Goal::Win, History::new(position), false));
        self.stage = exercise.map_or(Stage::NoneLeft, Stage::Posed);
        cx.board.refused = None;
        cx.announce_status(self.status(cx));
    }

    fn status(&self, cx: &Context) -> Status {
        let text = cx.text();
        let (headline, detail) = match &self.stage {
            Stage::Posed(exercise) => return exercise.status(cx),
            Stage::NoneLeft => (text.no_own_puzzles, text.no_own_puzzles_detail),
            Stage::Choosing | Stage::Finding(_) => (text.finding_puzzle, ""),
        };
        Status { headline: headline.to_owned(), detail: detail.to_owned() }
    }

    /// Lets `change` work on the exercise, and saves the try if that settles how it went.
    fn attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Exercise, &mut Context)) {
        let Stage::Posed(exercise) = &mut self.stage else { return };
        let before = (exercise.has_slipped(), exercise.is_solved());
        change(exercise, cx);
        if before != (exercise.has_slipped(), exercise.is_solved()) {
            let (position, solved) = (exercise.line().start(), !exercise.has_slipped());
            let attempt =
                Attempt { position, source: self.source, solved, at: cx.session.now().utc };
            cx.session.add_attempt(attempt);
            self.progress.iter_mut().for_each(|progress| progress.note(attempt));
        }
    }
}

impl Screen for Puzzles {
    fn address(&self, _: &Context) -> Address {
        let address = Address::of_view("puzzles").with_choice("set", &SETS, self.source);
        let Stage::Posed(exercise) = &self.stage else { return address.with_game(self.game) };
        address
            .with_line(exercise.line())
            .with_some("slipped", exercise.has_slipped().then_some("on"))
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(match &self.stage {
            Stage::Posed(exercise) => Shown::end_of(exercise.line()),
            _ => Shown::end_of(&History::new(self.game.start())),
        })
    }

    fn view(&self, cx: &Context) -> Layout {
        let text = cx.text();
        let (board, [status, buttons], is_busy) = match &self.stage {
            Stage::Posed(exercise) => {
                (exercise.board(cx), exercise.panel(cx, GoOn), exercise.is_busy(cx))
            }
            stage => {
                let bar = players::of_sides(cx.words(self.game), &self.game.start());
                let board = cx.board_view(&BoardExtras::default()).class("idle");
                let is_busy = !matches!(stage, Stage::NoneLeft) && !cx.are_workers_broken;
                ([bar, board], [status_box(self.status(cx), None), el("div.row.even")], is_busy)
            }
        };
        let names = [text.easy, text.medium, text.hard, text.own_puzzles];
        let sets = [0, 1, 2, 3].map(|index| (SETS[index].0, names[index]));
        let counts = self.progress.as_ref().map(|progress| progress.counts(self.source));
        let counts = counts
            .map(|(solved, missed)| say!(text.puzzle_progress, count = solved, missed = missed));
        Layout {
            title: Some(text.puzzles),
            board: Some(board),
            panel: vec![
                status,
                buttons,
                choice(text.puzzles, &sets, self.source, |set| set),
                note(counts).class("tally"),
            ],
            activity: Activity::thinking_if(is_busy),
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(source) = action.read().filter(|&source| source != self.source) {
            cx.session.change_settings(|settings| settings.puzzles = source);
            (self.source, self.stage, self.skipped) = (source, Stage::Choosing, Vec::new());
        } else if let (Some(GoOn), Stage::Posed(left)) = (action.read(), &self.stage) {
            self.skipped.extend((!left.is_solved()).then(|| left.line().start()));
            self.stage = Stage::Choosing;
        } else {
            self.attempt(cx, |exercise, cx| exercise.press(action, cx));
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if let Stage::Choosing = self.stage {
            self.choose(cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.progress.is_none().then_some(Job::Library(Request::Puzzles(self.game))));
        match &self.stage {
            Stage::Finding(job) => work.jobs([job.clone()]),
            Stage::Posed(exercise) => exercise.work(cx, work),
            Stage::Choosing | Stage::NoneLeft => {}
        }
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (_, Reply::Library(Answer::Puzzles(attempts, games))) => {
                self.progress = Some(Progress { attempts, games })
            }
            (Job::Library(_), _) => self.progress = Some(Progress::default()),
            (_, Reply::Puzzle(puzzle)) => self.pose(puzzle, cx),
            (_, reply) => self.attempt(cx, |exercise, cx| exercise.receive(reply, cx)),
        }
    }
}
