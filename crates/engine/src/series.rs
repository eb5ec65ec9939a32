//! A series of games between two players. Each opening is played with both colours.

use crate::{Engine, Level, basic_levels};
use crossflip_core::{Game, GameKind, History, Move, Position, Side};
use fastrand::Rng;

/// A seed for [`opening`] for each pair of games.
pub fn opening_seeds(rng: &mut Rng) -> impl Iterator<Item = u64> + use<> {
    let mut rng = rng.fork();
    std::iter::repeat_with(move || rng.u64(..))
}

/// A [balanced opening](Engine::balanced_opening). In tic-tac-toe, two moves that keep the draw, and
/// in the cube a few that leave no forced win.
pub fn opening(engine: &mut Engine, game: GameKind, seed: u64) -> History {
    match game.start() {
        Position::Othello(start) | Position::Othello6(start) | Position::Anti(start) => {
            engine.balanced_opening_in(start.variant(), seed)
        }
        Position::TicTacToe(_) => two_moves_by_hard(game, seed),
        Position::Cube(start) => {
            let mut line = History::new(start);
            let played = crossflip_cube::opening(seed).into_iter().try_for_each(|mv| line.play(mv));
            played.expect("the moves are legal");
            line
        }
    }
}

fn two_moves_by_hard(game: GameKind, seed: u64) -> History {
    let (mut line, mut rng) = (History::new(game.start()), Rng::with_seed(seed));
    for _ in 0..2 {
        let mv = basic_levels::choose(&line.end(), Level::Hard, &mut rng);
        line.play(mv.expect("the game has only begun")).expect("the move is legal");
    }
    line
}

/// Plays on until the game ends or `ask` has no move. It is given the game, and 0 if the series'
/// first player, who has `side`, is to move, or else 1. Forced passes are made without asking.
///
/// # Errors
/// Those of `ask`.
///
/// # Panics
/// If `ask` gives an illegal move.
pub fn play_on<E>(
    game: &mut History,
    side: Side,
    mut ask: impl FnMut(&History, usize) -> Result<Option<Move>, E>,
) -> Result<(), E> {
    while game.end().outcome().is_none() {
        let seat = usize::from(game.end().turn() != side);
        let Some(mv) = (if game.end().must_pass() { Some(Move::Pass) } else { ask(game, seat)? })
        else {
            break;
        };
        game.play(mv).expect("a player's move is legal");
    }
    Ok(())
}

/// The first player's margins, by opening.
#[derive(Clone, Debug, Default)]
pub struct SeriesScore {
    pairs: Vec<[i32; 2]>,
}

impl SeriesScore {
    /// Counts both games of an opening.
    pub fn add_pair(&mut self, margins: [i32; 2]) {
        self.pairs.push(margins);
    }

    /// The first player's wins, draws and losses.
    pub fn results(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| {
            self.pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count()
        })
    }

    /// The share of the points, and its 95% interval; `None` before the first pair. The two games
    /// of an opening are not independent, so a pair is one observation. One pair won and one lost
    /// are added for the interval, which keeps it honest after a short or one-sided series.
    pub fn score(&self) -> Option<(f64, [f64; 2])> {
        let share = |pair: &[i32; 2]| f64::from(2 + pair[0].signum() + pair[1].signum()) / 4.0;
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let mut shares: Vec<f64> = self.pairs.iter().map(share).collect();
        let score = (!shares.is_empty()).then(|| mean(&shares))?;
        shares.extend([0.0, 1.0]);
        let centre = mean(&shares);
        let squares: Vec<f64> = shares.iter().map(|share| (share - centre).powi(2)).collect();
        let radius = 1.96 * (mean(&squares) / (shares.len() - 1) as f64).sqrt();
        Some((score, [(centre - radius).max(0.0), (centre + radius).min(1.0)]))
    }

    /// The results, the score and, if `game` counts discs, the mean margin.
    pub fn summary(&self, game: GameKind) -> String {
        let ([wins, draws, losses], margins) = (self.results(), self.pairs.as_flattened());
        let Some((score, interval)) = self.score() else { return "no games".to_owned() };
        let discs = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
        let [score, low, high] = [score, interval[0], interval[1]].map(|share| 100.0 * share);
        let results =
            format!("+{wins} ={draws} -{losses}, {score:.1}% (95%: {low:.1} to {high:.1})");
        match game.rules().counts_discs {
            true => format!("{results}, {discs:+.2} discs a game"),
            false => results,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::{minimax::Minimax, weights::OpenLines};

    #[test]
    fn a_draw_is_half_a_point() {
        let tally = SeriesScore { pairs: [[4, 0], [10, -2]].repeat(50) };
        assert_eq!(
            tally.summary(GameKind::Othello),
            "+100 =50 -50, 62.5% (95%: 59.5 to 65.0), +3.00 discs a game"
        );
    }

    #[test]
    fn a_short_clean_sweep_proves_little() {
        let (score, [low, high]) = SeriesScore { pairs: vec![[2, 2]; 3] }.score().unwrap();
        assert_eq!((score, high), (1.0, 1.0));
        assert!(low < 0.5, "{low}");
    }

    #[test]
    fn a_tictactoe_opening_is_a_draw_and_they_vary() {
        let mut engine = Engine::new(|| 0.0);
        let lines =
            Vec::from_iter((0..20).map(|seed| opening(&mut engine, GameKind::TicTacToe, seed)));
        for line in &lines {
            let Position::TicTacToe(end) = line.end() else { panic!("{line:?}") };
            assert_eq!((line.moves().len(), Minimax::new(OpenLines).search(&end, 9).value), (2, 0));
        }
        assert!(lines.iter().any(|line| *line != lines[0]));
    }
}
