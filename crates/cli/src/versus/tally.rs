//! A match's results and clocks.

use std::fmt;
use std::time::Duration;

/// The first player's margins, by opening.
#[derive(Default)]
pub struct Tally {
    pairs: Vec<[i32; 2]>,
}

impl Tally {
    pub fn add_pair(&mut self, margins: [i32; 2]) {
        self.pairs.push(margins);
    }

    /// The share of the points, and its 95% interval. The two games of an opening are not
    /// independent, so a pair is one observation. One pair won and one lost are added for the
    /// interval, which keeps it honest after a short or one-sided match.
    fn score(&self) -> (f64, [f64; 2]) {
        let share = |pair: &[i32; 2]| f64::from(2 + pair[0].signum() + pair[1].signum()) / 4.0;
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let mut shares: Vec<f64> = self.pairs.iter().map(share).collect();
        let score = mean(&shares);
        shares.extend([0.0, 1.0]);
        let centre = mean(&shares);
        let squares: Vec<f64> = shares.iter().map(|share| (share - centre).powi(2)).collect();
        let radius = 1.96 * (mean(&squares) / (shares.len() - 1) as f64).sqrt();
        (score, [(centre - radius).max(0.0), (centre + radius).min(1.0)])
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let margins = self.pairs.as_flattened();
        let [wins, draws, losses] =
            [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
        let discs = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
        let (score, interval) = self.score();
        let [score, low, high] = [score, interval[0], interval[1]].map(|share| 100.0 * share);
        write!(f, "+{wins} ={draws} -{losses}, {score:.1}% (95%: {low:.1} to {high:.1}), ")?;
        write!(f, "{discs:+.2} discs a game")
    }
}

#[derive(Clone, Copy, Default)]
pub struct TimeUsed {
    total: Duration,
    longest: Duration,
    moves: u32,
}

impl TimeUsed {
    pub fn add(&mut self, time: Duration) {
        self.total += time;
        self.longest = self.longest.max(time);
        self.moves += 1;
    }
}

impl fmt::Display for TimeUsed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (total, mean) = (self.total.as_secs_f64(), self.total / self.moves.max(1));
        write!(f, "{total:.1} s in all, {mean:.1?} a move, {:.1?} at most", self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_half_a_point() {
        let tally = Tally { pairs: [[4, 0], [10, -2]].repeat(50) };
        assert_eq!(
            tally.to_string(),
            "+100 =50 -50, 62.5% (95%: 59.5 to 65.0), +3.00 discs a game"
        );
    }

    #[test]
    fn a_short_clean_sweep_proves_little() {
        let (score, [low, high]) = Tally { pairs: vec![[2, 2]; 3] }.score();
        assert_eq!((score, high), (1.0, 1.0));
        assert!(low < 0.5, "{low}");
    }
}
