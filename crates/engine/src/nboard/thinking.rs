//! The commands that search: `go`, `hint`, `analyze` and `bench`.

use super::notation::{write_move, write_score, write_seconds};
use super::{Say, Session, Strength};
use crate::score::{DISC, Score};
use crate::{Engine, Limits, ScoredLine, SearchReport, bench, share_of_clock};
use crossflip_core::{Game, Move, Othello, Side};

/// The depth of the score that goes with a move of a level that gives none.
const BASIC_SCORE_DEPTH: u8 = 2;

impl Session {
    pub(super) fn go(&mut self, say: Say) -> Result<(), String> {
        let (position, began) = (self.unfinished_position()?, (self.engine.now_ms)());
        say("status thinking");
        let (mv, score, nodes) = self.pick(&position);
        let seconds = self.seconds_since(began);
        say(&format!("nodestats {nodes} {seconds}"));
        say("status");
        say(&format!("=== {}/{}/{seconds}", write_move(mv), write_score(score)));
        Ok(())
    }

    /// The move to play, its score, and the nodes that it took.
    fn pick(&mut self, position: &Othello) -> (Move, Score, u64) {
        let left_ms = self.clocks.left_ms(position.turn());
        let share_ms = left_ms.map(|left_ms| share_of_clock(*position, left_ms));
        let mut report = SearchReport::default();
        let mv = match self.playing {
            Strength::Depth(depth) => {
                let limits = Limits { millis: share_ms, ..Limits::depth(depth) };
                report = self.engine.search(position, limits, &mut |_| {});
                report.lines[0].moves[0]
            }
            Strength::Opponent(opponent, think_ms) => {
                let think_ms = think_ms.min(share_ms.unwrap_or(u32::MAX));
                let (seed, mut keep) =
                    (self.rng.u64(..), |latest: &SearchReport| report = latest.clone());
                let choice =
                    self.engine.choose(&(*position).into(), opponent, think_ms, seed, &mut keep);
                choice.unwrap_or(Move::Pass)
            }
        };
        if report.lines.is_empty() {
            report = self.engine.compare(position, mv, Limits::depth(BASIC_SCORE_DEPTH));
        }
        let line = report.lines.iter().find(|line| line.moves[0] == mv);
        (mv, line.map_or(0, |line| line.score), report.nodes)
    }

    pub(super) fn hint(&mut self, wanted: usize, say: Say) -> Result<(), String> {
        let (position, began) = (self.unfinished_position()?, (self.engine.now_ms)());
        say("status thinking");
        let search = if wanted == 1 { Engine::search } else { Engine::score_moves };
        let report = search(&mut self.engine, &position, self.studying, &mut |report| {
            say(&format!("status thinking, depth {}", report.depth));
            for ScoredLine { moves, score, exact } in report.lines.iter().take(wanted) {
                let line: String = moves.iter().copied().map(write_move).collect();
                let depth = if *exact { "100%".into() } else { report.depth.to_string() };
                say(&format!("search {line} {} 0 {depth}", write_score(*score)));
            }
        });
        self.finish(report.nodes, began, say);
        Ok(())
    }

    /// Goes back from the end, so that each search finds the later ones in the table.
    pub(super) fn analyze(&mut self, say: Say) -> Result<(), String> {
        let positions: Vec<Othello> =
            self.game()?.positions().filter_map(|position| position.othello()).collect();
        let (began, mut nodes) = ((self.engine.now_ms)(), 0);
        say("status analyzing");
        for (moves_made, position) in positions.iter().enumerate().rev() {
            let report = self.engine.search(position, self.studying, &mut |_| {});
            nodes += report.nodes;
            if (self.engine.is_interrupted)() {
                break;
            }
            let score = match position.outcome() {
                Some(outcome) => outcome.margin_for(position.turn()) * DISC,
                None => report.lines[0].score,
            };
            let is_reversed = self.analyzes_for_black && position.turn() == Side::Second;
            let score = if is_reversed { -score } else { score };
            say(&format!("analysis {moves_made} {}", write_score(score)));
        }
        self.finish(nodes, began, say);
        Ok(())
    }

    pub(super) fn bench(&mut self, say: Say) -> Result<(), String> {
        let began = (self.engine.now_ms)();
        let nodes = bench::run(&mut self.engine);
        if (self.engine.is_interrupted)() {
            return Err("it was interrupted, so its count is no signature".into());
        }
        say(&format!("nodestats {nodes} {}", self.seconds_since(began)));
        Ok(())
    }

    fn finish(&self, nodes: u64, began_ms: f64, say: Say) {
        say(&format!("nodestats {nodes} {}", self.seconds_since(began_ms)));
        say("status");
    }

    fn seconds_since(&self, began_ms: f64) -> String {
        write_seconds((self.engine.now_ms)() - began_ms)
    }
}
