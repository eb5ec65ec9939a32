//! A recording of the core's minimax at work, and the state of its tree at any step.

use crossflip_core::minimax::{Choice, Heuristic, INFINITY, Minimax, Step};
use crossflip_core::weights::{OpenLines, SquareWeights};
use crossflip_core::{Game, Move, Position};
use std::cmp::Ordering;

pub struct Trace {
    root: Position,
    depth: u8,
    steps: Vec<Step>,
    /// How many steps have been taken at each place where the lesson stops. Moves that are pruned
    /// together share one stop; the first stop is before the search, and the last after it.
    stops: Vec<usize>,
    pub choice: Choice,
    /// The positions visited with pruning, and without.
    pub nodes: [u64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Waiting,
    Searching,
    /// The value, and how the true one compares to it: pruning leaves only a bound.
    Valued(i32, Ordering),
    Pruned,
}

/// A position that the search is in or has just left, with its moves.
pub struct Frame {
    pub position: Position,
    pub alpha: i32,
    pub beta: i32,
    pub best: Option<i32>,
    /// Empty for a leaf.
    pub moves: Vec<(Move, Progress)>,
    /// The index of the move that was dealt with last.
    pub current: usize,
    window: (i32, i32),
    has_pruned: bool,
}

pub enum Moment {
    Start,
    /// The search has gone down to the last frame.
    Entered,
    /// A value has come up into the active frame, and is the best so far or not.
    BackedUp {
        improved: bool,
    },
    Pruned,
    Done,
}

pub struct Snapshot {
    /// From the root down.
    pub frames: Vec<Frame>,
    /// The frame that the search is in.
    pub active: usize,
    pub moment: Moment,
}

fn record<G: Game>(
    position: &G,
    heuristic: impl Heuristic<G> + Copy,
    depth: u8,
    pruning: bool,
) -> (Vec<Step>, Choice, [u64; 2]) {
    let mut steps = Vec::new();
    let mut watcher = |step| steps.push(step);
    let choice =
        Minimax::new(heuristic).pruning(pruning).watched_by(&mut watcher).search(position, depth);
    let nodes = [true, false].map(|pruning| {
        let mut search = Minimax::new(heuristic).pruning(pruning);
        search.search(position, depth);
        search.nodes()
    });
    (steps, choice, nodes)
}

impl Trace {
    pub fn new(root: Position, depth: u8, pruning: bool) -> Self {
        let (steps, choice, nodes) = match &root {
            Position::Othello(position) => record(position, SquareWeights, depth, pruning),
            Position::TicTacToe(position) => record(position, OpenLines, depth, pruning),
        };
        let is_prune = |index: usize| matches!(steps.get(index), Some(Step::Prune { .. }));
        let ends = (1..=steps.len()).filter(|&taken| !(is_prune(taken - 1) && is_prune(taken)));
        let stops = [0].into_iter().chain(ends).chain([steps.len()]).collect();
        Self { root, depth, steps, stops, choice, nodes }
    }

    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    /// The first stop after `stop` at which moves are pruned.
    pub fn next_cut(&self, stop: usize) -> Option<usize> {
        (stop + 1..self.last_stop())
            .find(|&later| matches!(self.steps[self.stops[later] - 1], Step::Prune { .. }))
    }

    pub fn snapshot(&self, stop: usize) -> Snapshot {
        let root = self.frame(self.root, 0, -INFINITY, INFINITY);
        let mut now = Snapshot { frames: vec![root], active: 0, moment: Moment::Start };
        for &step in &self.steps[..self.stops[stop]] {
            match step {
                Step::Enter { mv, alpha, beta } => {
                    let position = now.frames[now.active].mark(mv, Progress::Searching).position;
                    now.active += 1;
                    now.frames.truncate(now.active);
                    now.frames.push(self.frame(
                        position.play_unchecked(mv),
                        now.active,
                        alpha,
                        beta,
                    ));
                    now.moment = Moment::Entered;
                }
                Step::Leave { value, best, alpha, beta } => {
                    let Frame { window, has_pruned, .. } = now.frames[now.active];
                    let bound = match has_pruned {
                        true if value <= window.0 => Ordering::Less,
                        true if value >= window.1 => Ordering::Greater,
                        _ => Ordering::Equal,
                    };
                    now.active -= 1;
                    let frame = &mut now.frames[now.active];
                    now.moment = Moment::BackedUp { improved: frame.best != Some(best) };
                    frame.moves[frame.current].1 = Progress::Valued(value, bound);
                    (frame.best, frame.alpha, frame.beta) = (Some(best), alpha, beta);
                    frame.has_pruned |= has_pruned;
                }
                Step::Prune { mv } => {
                    let frame = &mut now.frames[now.active];
                    let cause = frame.current;
                    frame.mark(mv, Progress::Pruned);
                    (frame.current, frame.has_pruned) = (cause, true);
                    now.moment = Moment::Pruned;
                }
            }
        }
        if stop == self.last_stop() {
            now.frames.truncate(1);
            now.moment = Moment::Done;
            let root = &mut now.frames[0];
            root.current =
                root.moves.iter().position(|(mv, _)| Some(*mv) == self.choice.best).unwrap_or(0);
        }
        now
    }

    fn frame(&self, position: Position, ply: usize, alpha: i32, beta: i32) -> Frame {
        let mut moves: Vec<Move> = position.moves().filter(|_| ply < self.depth.into()).collect();
        match &position {
            Position::Othello(position) => SquareWeights.order(position, &mut moves),
            Position::TicTacToe(position) => OpenLines.order(position, &mut moves),
        }
        let moves = moves.into_iter().map(|mv| (mv, Progress::Waiting)).collect();
        Frame {
            position,
            alpha,
            beta,
            best: None,
            moves,
            current: 0,
            window: (alpha, beta),
            has_pruned: false,
        }
    }
}

impl Frame {
    fn mark(&mut self, mv: Move, progress: Progress) -> &Self {
        self.current = self.moves.iter().position(|(known, _)| *known == mv).unwrap_or(0);
        self.moves[self.current].1 = progress;
        self
    }
}
