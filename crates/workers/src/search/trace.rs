//! A recording of the core's minimax at work: its tree, and the steps in which that grew.

use super::trace_setup::TraceSetup;
use crossflip_core::Move;
use crossflip_core::minimax::{INFINITY, SearchEvent, WIN};
use crossflip_engine::{MoveOrder, Parameter};
use serde::{Deserialize, Serialize};

/// The most positions and cut moves that are drawn. Deeper levels are folded.
const MOST_DRAWN: usize = 4_000;
/// A search goes no level deeper than one that has visited this many positions.
const MOST_VISITED: u64 = 500_000;

/// A move of the tree and the position after it. The root is node 0, and parents come first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceNode {
    pub parent: usize,
    pub ply: u8,
    pub mv: Move,
    /// The stop at which it is entered or cut.
    pub met: usize,
    /// Alpha and beta, as they are handed down.
    pub window: [i32; 2],
    /// `None` if it is cut.
    pub backed_up: Option<BackedUpValue>,
    /// The positions below it that are visited and not drawn.
    pub folded: u64,
}

/// A value on its way up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BackedUpValue {
    pub stop: usize,
    pub value: i32,
    /// The sign of the true value less this one, if pruning has left only a bound.
    pub bound: i8,
    /// The parent's best value, and its alpha and beta, afterwards.
    pub best: i32,
    pub window: [i32; 2],
    pub is_improvement: bool,
}

/// What has just happened to a node.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TraceEvent {
    Start,
    Entered,
    BackedUp,
    /// It and its later siblings are cut.
    Pruned,
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub nodes: Vec<TraceNode>,
    /// The places where the lesson stops, each with its node.
    pub stops: Vec<(TraceEvent, usize)>,
    pub best: Option<Move>,
    /// All the moves that are as good as `best`, with `best` among them.
    pub tied: Vec<Move>,
    /// The decimal places that put every estimate between −1 and +1, so that a result can be shown
    /// as a plain number. `None` if the estimates are too large for that.
    pub estimate_decimals: Option<u32>,
    pub visited: u64,
    /// The deepest level that is drawn.
    pub levels: u8,
}

/// A position that the search is in.
struct Open {
    node: usize,
    best: Option<i32>,
    has_pruned: bool,
}

impl Trace {
    /// `None` if the search would take too long.
    pub fn new(setup: &TraceSetup) -> Option<Self> {
        let shallower = visits(setup, setup.config.depth() - 1);
        if shallower.last().is_some_and(|&visited| visited > MOST_VISITED) {
            return None;
        }
        let window = [-INFINITY, INFINITY];
        let top = TraceNode {
            parent: 0,
            ply: 0,
            mv: Move::Pass,
            met: 0,
            window,
            backed_up: None,
            folded: 0,
        };
        let levels = levels_that_fit(setup);
        let mut trace = Self {
            nodes: vec![top],
            stops: vec![(TraceEvent::Start, 0)],
            best: None,
            tied: setup.best_moves(),
            estimate_decimals: setup.estimate_decimals(),
            visited: 0,
            levels,
        };
        let mut path = vec![Open { node: 0, best: None, has_pruned: false }];
        let (choice, visited) =
            setup.search(setup.config.depth(), &mut |step| trace.record(step, &mut path));

        let (stop, value) = (trace.stops.len(), choice.value);
        trace.nodes[0].backed_up = Some(BackedUpValue {
            stop,
            value,
            bound: 0,
            best: value,
            window,
            is_improvement: true,
        });
        trace.stops.push((TraceEvent::Done, 0));
        let mut values = trace.nodes.iter().filter_map(|node| node.backed_up).map(|it| it.value);
        if values.all(|value| value == 0 || value.abs() >= WIN) {
            trace.estimate_decimals = Some(0);
        }
        Some(Self { best: choice.best, visited, ..trace })
    }

    /// In a folded level, `path` repeats the last node that is drawn.
    fn record(&mut self, step: SearchEvent, path: &mut Vec<Open>) {
        let (depth, here) = (path.len() - 1, path[path.len() - 1].node);
        let are_moves_drawn = depth < self.levels.into();
        match step {
            SearchEvent::Enter { mv, alpha, beta } => {
                let node = if are_moves_drawn {
                    self.add(here, mv, [alpha, beta], TraceEvent::Entered)
                } else {
                    here
                };
                self.nodes[node].folded += u64::from(!are_moves_drawn);
                path.push(Open { node, best: None, has_pruned: false });
            }
            SearchEvent::Prune { mv } => {
                path[depth].has_pruned = true;
                if are_moves_drawn {
                    self.add(here, mv, [0; 2], TraceEvent::Pruned);
                }
            }
            SearchEvent::Leave { value, best, alpha, beta } => {
                let has_pruned = path.pop().is_some_and(|left| left.has_pruned);
                let above = &mut path[depth - 1];
                above.has_pruned |= has_pruned;
                let is_improvement = above.best.replace(best) != Some(best);
                if depth <= self.levels.into() {
                    let [low, high] = self.nodes[here].window;
                    let bound = i8::from(has_pruned && value >= high)
                        - i8::from(has_pruned && value <= low);
                    let (stop, window) = (self.stops.len(), [alpha, beta]);
                    self.nodes[here].backed_up =
                        Some(BackedUpValue { stop, value, bound, best, window, is_improvement });
                    self.stops.push((TraceEvent::BackedUp, here));
                }
            }
        }
    }

    fn add(&mut self, parent: usize, mv: Move, window: [i32; 2], moment: TraceEvent) -> usize {
        let node = self.nodes.len();
        // Moves that are cut together share one stop.
        if moment != TraceEvent::Pruned
            || self.stops.last().is_some_and(|(last, _)| *last != moment)
        {
            self.stops.push((moment, node));
        }
        let (ply, met) = (self.nodes[parent].ply + 1, self.stops.len() - 1);
        self.nodes.push(TraceNode { parent, ply, mv, met, window, backed_up: None, folded: 0 });
        node
    }

    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    /// The first stop after `stop` at which moves are cut.
    pub fn next_cut(&self, stop: usize) -> Option<usize> {
        (stop + 1..self.stops.len()).find(|&later| self.stops[later].0 == TraceEvent::Pruned)
    }
}

fn levels_that_fit(setup: &TraceSetup) -> u8 {
    let (mut counts, mut ply) = (vec![0; setup.config.depth().into()], 0);
    setup.search(setup.config.depth(), &mut |step| match step {
        SearchEvent::Enter { .. } => {
            counts[ply] += 1;
            ply += 1;
        }
        SearchEvent::Prune { .. } => counts[ply] += 1,
        SearchEvent::Leave { .. } => ply -= 1,
    });
    let fits = |&levels: &usize| counts[..levels].iter().sum::<usize>() < MOST_DRAWN;
    (1..=counts.len()).take_while(fits).count() as u8
}

/// The positions visited at each depth from 1 to `deepest`, until they are too many.
fn visits(setup: &TraceSetup, deepest: u8) -> Vec<u64> {
    let mut counts = Vec::new();
    for depth in 1..=deepest {
        counts.push(setup.search(depth, &mut |_| {}).1);
        if counts[counts.len() - 1] > MOST_VISITED {
            break;
        }
    }
    counts
}

/// [`visits`] for plain minimax, and for alpha-beta with the bad and the good order.
pub type VisitCounts = [Vec<u64>; 3];

pub fn visit_counts(mut setup: TraceSetup) -> VisitCounts {
    [(false, MoveOrder::Board), (true, MoveOrder::Bad), (true, MoveOrder::Good)].map(
        |(pruning, order)| {
            (setup.config.pruning, setup.config.order) = (pruning, order);
            visits(&setup, *Parameter::Depth.range(setup.root.kind()).end() as u8)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::{GameKind, Position};

    fn setup(root: Position, config: &str) -> TraceSetup {
        TraceSetup { root, config: config.parse().unwrap(), prefers_quick_wins: false }
    }

    fn trace(game: GameKind, config: &str) -> Trace {
        Trace::new(&setup(game.start(), config)).unwrap()
    }

    #[test]
    fn every_visited_position_is_drawn_or_counted_as_folded() {
        for (game, config, levels, visited) in [
            (GameKind::TicTacToe, "minimax_depth.4_pruning.off", 4, Some(1 + 9 + 72 + 504 + 3_024)),
            (GameKind::TicTacToe, "minimax_depth.9_pruning.off", 4, Some(549_946)),
            (
                GameKind::Othello,
                "minimax_depth.6_pruning.off",
                5,
                Some(1 + 4 + 12 + 56 + 244 + 1_396 + 8_200),
            ),
            (GameKind::Othello, "minimax_depth.6", 6, None),
        ] {
            let trace = trace(game, config);
            let drawn = trace.nodes.iter().filter(|node| node.backed_up.is_some());
            assert_eq!(drawn.map(|node| 1 + node.folded).sum::<u64>(), trace.visited, "{config}");
            assert_eq!(
                (trace.levels, visited.unwrap_or(trace.visited)),
                (levels, trace.visited),
                "{config}"
            );
        }
    }

    #[test]
    fn a_value_is_true_or_on_the_right_side_of_the_truth() {
        let [pruned, whole] = ["on", "off"]
            .map(|it| trace(GameKind::Othello, &format!("minimax_depth.5_pruning.{it}")));
        let mut twins = vec![0];
        for node in &pruned.nodes[1..] {
            let is_twin = |other: &TraceNode| {
                other.ply > 0 && (other.parent, other.mv) == (twins[node.parent], node.mv)
            };
            twins.push(whole.nodes.iter().position(is_twin).unwrap());
        }
        for (node, twin) in pruned.nodes.iter().zip(twins) {
            let Some(BackedUpValue { value, bound, .. }) = node.backed_up else { continue };
            let side = (whole.nodes[twin].backed_up.unwrap().value - value).signum();
            assert!(side == 0 || side == i32::from(bound), "{node:?}");
        }
        assert!(pruned.nodes.iter().any(|node| node.backed_up.is_some_and(|it| it.bound != 0)));
    }

    #[test]
    fn a_search_that_would_take_too_long_is_refused() {
        let wide: Position =
            "---------OXOXOX--XO--XO--O-XO-X--X-OX-O--OX--OX--XOXOXO--------- X".parse().unwrap();
        assert_eq!(Trace::new(&setup(wide, "minimax_depth.6_pruning.off")), None);
    }
}
