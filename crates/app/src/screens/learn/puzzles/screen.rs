//! Puzzles as a screen.

use super::progress::Progress;
use super::sets;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::exercise::{self, Exercise, Goal, Task};
use crate::screens::base::{Activity, Context, Layout, Opened, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, note, status_box};
use crate::ui::{BoardExtras, el, players};
use crossflip_coach::{Attempt, Grade, Lesson, PuzzleSource};
use crossflip_core::{Game as _, GameKind, History, Position};
use crossflip_library::{Answer, Request};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["set", "slipped"];

#[derive(Clone, Copy, Serialize, Deserialize)]
struct GoOn;

enum Stage {
    /// The next puzzle is to be chosen, once the progress is known.
    Choosing,
    Finding(Job),
    Posed(Box<dyn Task>),
    NoneLeft,
}

struct Puzzles {
    game: GameKind,
    source: PuzzleSource,
    /// `None` until the library has answered.
    progress: Option<Progress>,
    stage: Stage,
    /// Those that were left unsolved, and do not return on this visit.
    skipped: Vec<Position>,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let (game, has_slipped) = (cx.game_of(address)?, address.switch("slipped")?.unwrap_or(false));
    let sets = sets::of(game);
    let usual =
        Some(cx.session.settings().puzzles).filter(|usual| sets.iter().any(|set| set.0 == *usual));
    let source =
        address.choice("set", &sets)?.or(usual).unwrap_or(PuzzleSource::Fresh(Grade::Easy));
    let posed = address.line()?.filter(|line| line.start().outcome().is_none());
    let stage = posed
        .and_then(|line| task(line, source, has_slipped))
        .map_or(Stage::Choosing, Stage::Posed);
    Ok(Box::new(Puzzles { game, source, progress: None, stage, skipped: Vec::new() }))
}

/// `None` for a drill that has been answered, or that is none of its set's.
fn task(line: History, source: PuzzleSource, has_slipped: bool) -> Option<Box<dyn Task>> {
    let start = line.start();
    let lessons = Lesson::course(start.kind())
        .filter(|&it| [PuzzleSource::Drill(it), PuzzleSource::Due].contains(&source));
    match lessons.flat_map(Lesson::drills).find(|drill| drill.position == start) {
        Some(drill) if drill.lesson != Lesson::Finish => {
            line.moves().is_empty().then(|| exercise::of_drill(drill, false, has_slipped))
        }
        None if matches!(source, PuzzleSource::Drill(_)) => None,
        _ => Some(Box::new(Exercise::new(Goal::Win, line, has_slipped))),
    }
}

impl Puzzles {
    /// The first of `attempts` that can be posed again.
    fn again<'a>(&self, attempts: impl Iterator<Item = &'a Attempt>) -> Option<Stage> {
        let mut wanted = attempts.filter(|attempt| !self.skipped.contains(&attempt.position));
        wanted.find_map(|attempt| self.stage_for(attempt.position))
    }

    fn stage_for(&self, position: Position) -> Option<Stage> {
        task(History::new(position), self.source, false).map(Stage::Posed)
    }

    fn choose(&self, progress: &Progress, cx: &mut Context) -> Option<Stage> {
        if let Some(due) = self.again(progress.due(self.source, cx.session.now().utc)) {
            return Some(due);
        }
        match self.source {
            PuzzleSource::Fresh(grade) => {
                // Othello has too many endings for any but the latest to come round.
                let tried =
                    progress.attempts.iter().rev().take(1_000).map(|attempt| attempt.position);
                let known = tried.chain(self.skipped.iter().copied()).collect();
                Some(Stage::Finding(Job::MakePuzzle {
                    game: self.game,
                    grade,
                    seed: cx.session.random(),
                    known,
                }))
            }
            PuzzleSource::Own => {
                Some(Stage::Finding(Job::FindPuzzle(progress.own_candidates(&self.skipped))))
            }
            PuzzleSource::Drill(lesson) => {
                let is_new = |position: &Position| {
                    progress.latest(position).is_none() && !self.skipped.contains(position)
                };
                self.stage_for(lesson.puzzles().map(|drill| drill.position).find(is_new)?)
            }
            PuzzleSource::Due | PuzzleSource::Practice => None,
        }
    }

    fn enter(&mut self, stage: Option<Stage>, cx: &mut Context) {
        let missed = || self.again(self.progress.as_ref()?.missed(self.source));
        self.stage = stage.or_else(missed).unwrap_or(Stage::NoneLeft);
        if !matches!(self.stage, Stage::Finding(_)) {
            cx.board.refused = None;
            cx.announce_status(self.status(cx));
        }
    }

    fn status(&self, cx: &Context) -> Status {
        let text = cx.text();
        let (headline, detail) = match (&self.stage, self.source) {
            (Stage::Posed(task), _) => return task.status(cx),
            (Stage::NoneLeft, PuzzleSource::Own) => {
                (text.no_own_puzzles, text.no_own_puzzles_detail)
            }
            (Stage::NoneLeft, _) => (text.no_puzzles_left, text.no_puzzles_left_detail),
            (Stage::Choosing | Stage::Finding(_), _) => (text.finding_puzzle, ""),
        };
        Status { headline: headline.to_owned(), detail: detail.to_owned() }
    }

    /// Lets `change` work on the task, and saves the try if that settles how it went.
    fn attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut dyn Task, &mut Context)) {
        let Stage::Posed(task) = &mut self.stage else { return };
        let before = (task.has_slipped(), task.is_solved());
        change(task.as_mut(), cx);
        if before != (task.has_slipped(), task.is_solved()) {
            let (position, now) = (task.line().start(), cx.session.now().utc);
            let earlier = self.progress.as_ref().and_then(|progress| progress.latest(&position));
            let source = earlier.map_or(self.source, |earlier| earlier.source);
            let attempt = Attempt::new(position, source, !task.has_slipped(), earlier, now);
            cx.session.add_attempt(attempt);
            self.progress.iter_mut().for_each(|progress| progress.note(attempt));
        }
    }
}

impl Screen for Puzzles {
    fn address(&self, _: &Context) -> Address {
        let address =
            Address::of_view("puzzles").with_choice("set", &sets::of(self.game), self.source);
        match &self.stage {
            // Counting is answered without a move, so its line would pose it again.
            Stage::Posed(task) if !task.is_solved() || !task.line().moves().is_empty() => address
                .with_line(task.line())
                .with_some("slipped", task.has_slipped().then_some("on")),
            _ => address.with_game(self.game),
        }
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(match &self.stage {
            Stage::Posed(task) => task.shown(),
            _ => Shown::end_of(&History::new(self.game.start())),
        })
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, words) = (cx.text(), cx.words(self.game));
        let (board, mut panel, is_busy) = match &self.stage {
            Stage::Posed(task) => {
                (task.board(cx), exercise::panel(task.as_ref(), true, GoOn, cx), task.is_busy(cx))
            }
            stage => {
                let bar = players::of_sides(words, &self.game.start());
                let board = cx.board_view(&BoardExtras::default()).class("idle");
                let is_busy = !matches!(stage, Stage::NoneLeft) && !cx.are_workers_broken;
                let status = status_box(self.status(cx), None).class("telling");
                ([bar, board], vec![status, "".into(), el("div.row.even")], is_busy)
            }
        };
        let counts = self.progress.as_ref().map(|progress| progress.counts(self.source));
        let counts = counts
            .map(|(solved, missed)| say!(text.puzzle_progress, count = solved, missed = missed));
        panel.extend([sets::chooser(self.source, words), note(counts).class("tally")]);
        Layout {
            title: Some(text.puzzles),
            board: Some(board),
            panel,
            activity: Activity::thinking_if(is_busy),
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(source) = action.read().filter(|&source| source != self.source) {
            if source != PuzzleSource::Due {
                cx.session.change_settings(|settings| settings.puzzles = source);
            }
            (self.source, self.stage, self.skipped) = (source, Stage::Choosing, Vec::new());
        } else if let (Some(GoOn), Stage::Posed(left)) = (action.read(), &self.stage) {
            self.skipped.extend((!left.is_solved()).then(|| left.line().start()));
            self.stage = Stage::Choosing;
        } else {
            self.attempt(cx, |task, cx| task.press(action, cx));
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if let (Stage::Choosing, Some(progress)) = (&self.stage, &self.progress) {
            let stage = self.choose(progress, cx);
            self.enter(stage, cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.progress.is_none().then_some(Job::Library(Request::Puzzles(self.game))));
        match &self.stage {
            Stage::Finding(job) => work.jobs([job.clone()]),
            Stage::Posed(task) => task.work(cx, work),
            Stage::Choosing | Stage::NoneLeft => {}
        }
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (_, Reply::Library(Answer::Puzzles(mut attempts, games))) => {
                attempts.retain(Attempt::is_puzzle);
                self.progress = Some(Progress { attempts, games })
            }
            (Job::Library(_), _) => self.progress = Some(Progress::default()),
            (_, Reply::Puzzle(puzzle)) => {
                self.enter(puzzle.and_then(|found| self.stage_for(found)), cx)
            }
            (_, reply) => self.attempt(cx, |task, cx| task.receive(reply, cx)),
        }
    }
}
