//! How Expert and Max pick their moves, and fair openings to start from.

use crate::score::{DISC, Score};
use crate::solved_openings::is_solved_live;
use crate::{Engine, Level, Limits, SearchReport, basic_levels};
use crossflip_core::{Game, History, Move, Othello, Position, Variant};
use fastrand::Rng;

const EXPERT_DEPTH: u8 = 4;
const EXPERT_EXACT_EMPTIES: u8 = 14;
/// With more empty squares than this, Expert and Max draw lots among their better moves.
const OPENING_EMPTIES: u8 = 52;
/// How much worse than the best those moves may look, and how much a later move of the book.
const EXPERT_TOLERANCES: [Score; 2] = [2 * DISC, DISC];
const MAX_TOLERANCES: [Score; 2] = [3 * DISC / 2, DISC / 2];
/// Time is kept for the extra moves that the opponent's passes bring, and for delays on the way.
const SPARE_MOVES: u32 = 2;

impl Engine {
    /// Expert and Max play from the opening book while they can.
    pub(crate) fn choose_for_level(
        &mut self,
        position: &Position,
        level: Level,
        think_ms: u32,
        seed: u64,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> Option<Move> {
        let mut rng = Rng::with_seed(seed);
        let game = match *position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game)
                if level > Level::Hard =>
            {
                game
            }
            Position::Cube(game) if level > Level::Hard => {
                let limits = crossflip_cube::Limits::millis(think_ms, self.now_ms);
                return crossflip_cube::best_move(&game, limits, seed);
            }
            _ => return basic_levels::choose(position, level, &mut rng),
        };
        let is_opening = game.empties().size() > OPENING_EMPTIES;
        let [early, late] = if level == Level::Expert { EXPERT_TOLERANCES } else { MAX_TOLERANCES };
        let report = if let Some(book) = self.book_moves(&game) {
            SearchReport { lines: book.lines, ..SearchReport::default() }
        } else {
            let limits = self.prepare_for(level, &game, think_ms);
            let search = if is_opening { Self::score_moves } else { Self::search };
            match level {
                Level::Max => search(self, &game, limits, progress),
                _ => self.on_one_thread(|engine| search(engine, &game, limits, progress)),
            }
        };
        progress(&report);
        let lines = report.lines;
        let floor = lines.first()?.score - if is_opening { early } else { late };
        let good = lines.partition_point(|line| line.score >= floor);
        Some(lines[rng.u32(..good as u32) as usize].moves[0])
    }

    pub(crate) fn prepare_for(&mut self, level: Level, game: &Othello, think_ms: u32) -> Limits {
        if level == Level::Expert {
            // Deeper results left in the table would make it stronger, and its games unrepeatable.
            self.clear();
            let solves = game.empties().size() <= EXPERT_EXACT_EMPTIES;
            return Limits::depth(if solves { u8::MAX } else { EXPERT_DEPTH });
        }
        // A forced move needs only a score to show.
        let depth = (game.moves().count() == 1).then_some(8);
        Limits { depth, nodes: None, millis: (!is_solved_live(game)).then_some(think_ms) }
    }

    /// Eight random moves from the start that leave neither side more than two discs ahead. Forgets
    /// earlier searches, so that a seed always gives the same opening.
    pub fn balanced_opening(&mut self, seed: u64) -> History {
        self.balanced_opening_in(Variant::Standard, seed)
    }

    /// The same in any variant. The 6x6 board has four random moves.
    pub fn balanced_opening_in(&mut self, variant: Variant, seed: u64) -> History {
        let mut rng = Rng::with_seed(seed);
        self.clear();
        loop {
            let Some((history, end)) = random_opening(variant, &mut rng) else { continue };
            // The shallow search turns most candidates down cheaply.
            let is_even = [(4, 3 * DISC), (12, 2 * DISC)].into_iter().all(|(depth, limit)| {
                let report = self.search(&end, Limits::depth(depth), &mut |_| {});
                report.lines.first().is_some_and(|line| line.score.abs() <= limit)
            });
            if is_even {
                return history;
            }
        }
    }
}

/// The milliseconds to spend on the move in `position`, when `left_ms` must last the game.
pub fn share_of_clock(position: impl Into<Position>, left_ms: u32) -> u32 {
    let own_moves = u32::from(position.into().empties().size().div_ceil(2));
    left_ms / (own_moves + SPARE_MOVES)
}

fn random_opening(variant: Variant, rng: &mut Rng) -> Option<(History, Othello)> {
    let mut history = History::new(Othello::start(variant));
    let plies = match variant {
        Variant::Standard | Variant::Anti => 8,
        Variant::Small => 4,
    };
    for _ in 0..plies {
        let mut squares = history.end().legal_squares();
        let drawn = rng.u32(..u32::from(squares.size().max(1)));
        history.place(squares.nth(drawn as usize)?).ok()?;
    }
    let end = history.end().any_othello()?;
    Some((history, end))
}
