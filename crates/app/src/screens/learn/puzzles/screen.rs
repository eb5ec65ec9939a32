//! Puzzles as a screen.

use super::sets;
use crate::components::exercise::{self, Exercise, Goal, Task, TaskEvent, TaskScreen};
use crate::screen::{
    Activity, BoardLine, Context, Layout, Screen, ScreenResult, Work, opened, places,
};
use crossflip_coach::{Attempt, Grade, Lesson, PuzzleHistory, PuzzleSource, Question};
use crossflip_core::{Game as _, GameKind, History, Position};
use crossflip_library::{Entry, ReadPuzzleHistory};
use crossflip_links::{Address, LinkError};
use crossflip_text::say;
use crossflip_ui::widgets::{Status, note, status_box};
use crossflip_ui::{BoardExtras, Command, el, players};
use crossflip_workers::{FindPuzzle, MakePuzzle};

pub const PARTS: &[&str] = &["set", "slipped"];

#[derive(Clone)]
enum PuzzleAction {
    Task(TaskEvent),
    ChooseSet(PuzzleSource),
    GoOn,
}

enum PuzzleState {
    /// The next puzzle is to be chosen, once the progress is known.
    Choosing,
    Making(MakePuzzle),
    /// One is being looked for in the person's games.
    Finding(FindPuzzle),
    Posed(Box<dyn Task>),
    NoneLeft,
}

struct PuzzlesScreen {
    game: GameKind,
    source: PuzzleSource,
    /// `None` until the library has answered.
    progress: Option<PuzzleHistory>,
    stage: PuzzleState,
    /// Those that were left unsolved, and do not return on this visit.
    skipped: Vec<Position>,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let (game, has_slipped) = (cx.game_of(address)?, address.switch("slipped")?.unwrap_or(false));
    // The game in Play may be a variant, which has no puzzles of its own.
    let game = if game.rules().tools.puzzles { game } else { game.rules().base };
    if let Some(named) = address.game()?.filter(|&named| named != game) {
        return Err(LinkError::BadValue { part: "game", value: named.rules().name.to_owned() });
    }
    let sets = sets::of(game);
    let usual = Some(cx.settings().puzzles).filter(|usual| sets.iter().any(|set| set.0 == *usual));
    let source =
        address.choice("set", &sets)?.or(usual).unwrap_or(PuzzleSource::Fresh(Grade::Easy));
    let posed = address.line()?.filter(|line| line.start().outcome().is_none());
    let stage = posed
        .and_then(|line| task(line, source, has_slipped))
        .map_or(PuzzleState::Choosing, PuzzleState::Posed);
    opened(PuzzlesScreen { game, source, progress: None, stage, skipped: Vec::new() })
}

/// `None` for a drill that has been answered, or that is none of its set's.
fn task(line: History, source: PuzzleSource, has_slipped: bool) -> Option<Box<dyn Task>> {
    let start = line.start();
    let lessons = Lesson::course(start.kind())
        .filter(|&it| [PuzzleSource::Drill(it), PuzzleSource::Due].contains(&source));
    match lessons.flat_map(Lesson::drills).find(|drill| drill.position == start) {
        Some(drill) if drill.question != Question::Win => {
            line.moves().is_empty().then(|| exercise::of_drill(drill, false, has_slipped))
        }
        None if matches!(source, PuzzleSource::Drill(_)) => None,
        _ => Some(Box::new(Exercise::new(Goal::Win, line, has_slipped))),
    }
}

impl PuzzlesScreen {
    /// The first of `attempts` that can be posed again.
    fn again<'a>(&self, attempts: impl Iterator<Item = &'a Attempt>) -> Option<PuzzleState> {
        let mut wanted = attempts.filter(|attempt| !self.skipped.contains(&attempt.position));
        wanted.find_map(|attempt| self.stage_for(attempt.position))
    }

    fn stage_for(&self, position: Position) -> Option<PuzzleState> {
        task(History::new(position), self.source, false).map(PuzzleState::Posed)
    }

    fn choose(&self, progress: &PuzzleHistory, cx: &mut Context) -> Option<PuzzleState> {
        if let Some(due) = self.again(progress.due(self.source, cx.now().utc)) {
            return Some(due);
        }
        match self.source {
            PuzzleSource::Fresh(grade) => {
                // Othello has too many endings for any but the latest to come round.
                let tried =
                    progress.attempts.iter().rev().take(1_000).map(|attempt| attempt.position);
                let known = tried.chain(self.skipped.iter().copied()).collect();
                Some(PuzzleState::Making(MakePuzzle {
                    game: self.game,
                    grade,
                    seed: cx.random(),
                    known,
                }))
            }
            PuzzleSource::Own => {
                Some(PuzzleState::Finding(FindPuzzle(progress.own_candidates(&self.skipped))))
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

    fn receive(&mut self, puzzle: Option<Position>, cx: &mut Context) {
        self.enter(puzzle.and_then(|found| self.stage_for(found)), cx);
    }

    fn enter(&mut self, stage: Option<PuzzleState>, cx: &mut Context) {
        let missed = || self.again(self.progress.as_ref()?.missed(self.source));
        self.stage = stage.or_else(missed).unwrap_or(PuzzleState::NoneLeft);
        if !matches!(self.stage, PuzzleState::Making(_) | PuzzleState::Finding(_)) {
            cx.announce_status(self.status(cx));
        }
    }

    fn status(&self, cx: &Context) -> Status {
        let text = cx.text();
        let (headline, detail) = match (&self.stage, self.source) {
            (PuzzleState::Posed(task), _) => return task.status(cx),
            (PuzzleState::NoneLeft, PuzzleSource::Own) => {
                (text.no_own_puzzles, text.no_own_puzzles_detail)
            }
            (PuzzleState::NoneLeft, _) => (text.no_puzzles_left, text.no_puzzles_left_detail),
            (PuzzleState::Choosing | PuzzleState::Making(_) | PuzzleState::Finding(_), _) => {
                (text.finding_puzzle, "")
            }
        };
        Status { headline: headline.to_owned(), detail: detail.to_owned() }
    }

    /// Passes an event to the task, and saves the try if that settles how it went.
    fn attempt(&mut self, event: TaskEvent, cx: &mut Context) {
        let PuzzleState::Posed(task) = &mut self.stage else { return };
        let before = (task.has_slipped(), task.is_solved());
        task.update(event, cx);
        if before != (task.has_slipped(), task.is_solved()) {
            let (position, now) = (task.line().start(), cx.now().utc);
            let earlier = self.progress.as_ref().and_then(|progress| progress.latest(&position));
            let source = earlier.map_or(self.source, |earlier| earlier.source);
            let attempt = Attempt::new(position, source, !task.has_slipped(), earlier, now);
            cx.storage_mut().save(Entry::Attempt(attempt));
            self.progress.iter_mut().for_each(|progress| progress.note(attempt));
        }
    }
}

impl Screen for PuzzlesScreen {
    type Action = PuzzleAction;

    fn address(&self, _: &Context) -> Address {
        let address =
            Address::of_view("puzzles").with_choice("set", &sets::of(self.game), self.source);
        match &self.stage {
            // Counting is answered without a move, so its line would pose it again.
            PuzzleState::Posed(task) if !task.is_solved() || !task.line().moves().is_empty() => {
                address
                    .with_line(task.line())
                    .with_some("slipped", task.has_slipped().then_some("on"))
            }
            _ => address.with_game(self.game),
        }
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(match &self.stage {
            PuzzleState::Posed(task) => task.shown(),
            _ => BoardLine::end_of(&History::new(self.game.start())),
        })
    }

    fn view(&self, cx: &Context) -> Layout<PuzzleAction> {
        let (text, words) = (cx.text(), cx.words(self.game));
        let mut layout = match &self.stage {
            PuzzleState::Posed(task) => {
                exercise::layout::<Self>(&**task, true, PuzzleAction::GoOn, cx)
            }
            stage => {
                let bar = players::of_sides(words, &self.game.start());
                let board = cx.board_view(&BoardExtras::default()).class("idle");
                let status = status_box(self.status(cx), None).class("telling");
                Layout {
                    board: Some([bar, board]),
                    panel: vec![status, "".into(), el("div.row.even")],
                    activity: Activity::thinking_if(!matches!(stage, PuzzleState::NoneLeft)),
                    ..Layout::default()
                }
            }
        };
        let counts = self.progress.as_ref().map(|progress| progress.counts(self.source));
        let counts = counts.map(|(solved, missed)| {
            let parts = [(solved, text.puzzles_solved), (missed, text.puzzles_to_retry)];
            let parts = parts.into_iter().filter(|(count, _)| *count > 0);
            Vec::from_iter(parts.map(|(count, phrase)| say!(phrase, count = count))).join(" · ")
        });
        let chooser = sets::chooser(self.source, words).map(PuzzleAction::ChooseSet);
        layout.panel.extend([chooser, note(counts).class("tally")]);
        Layout { title: Some(text.puzzles), ..layout }
    }

    fn update(&mut self, action: PuzzleAction, cx: &mut Context) {
        match action {
            PuzzleAction::Task(event) => self.attempt(event, cx),
            PuzzleAction::ChooseSet(source) if source == self.source => {}
            PuzzleAction::ChooseSet(source) => {
                if source != PuzzleSource::Due {
                    cx.change_settings(|settings| settings.puzzles = source);
                }
                (self.source, self.stage, self.skipped) =
                    (source, PuzzleState::Choosing, Vec::new());
            }
            PuzzleAction::GoOn => {
                let PuzzleState::Posed(left) = &self.stage else { return };
                self.skipped.extend((!left.is_solved()).then(|| left.line().start()));
                self.stage = PuzzleState::Choosing;
            }
        }
    }

    fn action_for(&self, command: Command) -> Option<PuzzleAction> {
        TaskEvent::of_command(command).map(PuzzleAction::Task)
    }

    fn sync(&mut self, cx: &mut Context) {
        if let (PuzzleState::Choosing, Some(progress)) = (&self.stage, &self.progress) {
            let stage = self.choose(progress, cx);
            self.enter(stage, cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.query(
            self.progress.is_none().then_some(ReadPuzzleHistory(self.game)),
            |screen, found, _| {
                let (mut attempts, games) = found.unwrap_or_default();
                attempts.retain(Attempt::is_puzzle);
                screen.progress = Some(PuzzleHistory { attempts, games });
            },
        );
        match &self.stage {
            PuzzleState::Making(job) => work.search([job.clone()], Self::receive),
            PuzzleState::Finding(job) => work.search([job.clone()], Self::receive),
            PuzzleState::Posed(_) => exercise::work(self, cx, work),
            PuzzleState::Choosing | PuzzleState::NoneLeft => {}
        }
    }
}

impl TaskScreen for PuzzlesScreen {
    fn task(&self) -> Option<&dyn Task> {
        if let PuzzleState::Posed(task) = &self.stage { Some(&**task) } else { None }
    }

    fn wrap(event: TaskEvent) -> PuzzleAction {
        PuzzleAction::Task(event)
    }
}
