//! Multi-ProbCut: an evaluation or a shallow search that lands far outside the window stands in for
//! the deep one. No cut claims all the squares for either side, so such a score is always a proof.

use super::{Searcher, Stopped};
use crate::eval::{Node, Prediction};
use crate::kernel::Kernel;
use crate::score::{DISC, MARGIN_STEP, Score};

/// How sure a shallow search must be to cut: an index into [`Confidence::DEVIATIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confidence(pub u8);

impl Confidence {
    /// For each level but the last, the distance from the window in tenths of a standard deviation.
    const DEVIATIONS: [Score; 2] = [11, 17];
    /// The lowest, which plays best for its time.
    pub const MIDGAME: Self = Self(0);
    /// No cuts at all.
    pub const EXACT: Self = Self(Self::DEVIATIONS.len() as u8);
}

/// The depth of the search that predicts one of `depth`.
pub fn shallow_depth(depth: u8, empty_count: u8) -> u8 {
    match depth {
        ..=3 => 0,
        _ if depth >= empty_count => depth.saturating_sub(10) / 4 * 2 + depth % 2,
        _ => (depth - 1) / 5 * 2 + depth % 2,
    }
}

/// By the number of empty squares and the depth, the standard deviation of a search's score around
/// that of its [`shallow_depth`], as a share of the position's [`Margins::yardstick`].
#[derive(Clone)]
pub struct Margins(pub [[u8; 65]; 65]);

impl Margins {
    /// The share that stands for a whole yardstick.
    pub const ONE: Score = 128;
    /// The share that serves for the evaluation alone against a search of any depth.
    const AT_SIGHT: Score = Self::ONE * 3 / 2;

    /// What deviations are measured by: a search strays further where the evaluation has doubts.
    #[inline(always)]
    pub fn yardstick(prediction: Prediction) -> Score {
        prediction.doubt + DISC
    }

    /// Reads the table row by row; `None` if `bytes` has the wrong length.
    pub fn from_file(bytes: &[u8]) -> Option<Self> {
        let mut margins = Self([[0; 65]; 65]);
        let cells = margins.0.as_flattened_mut();
        (cells.len() == bytes.len()).then(|| cells.copy_from_slice(bytes))?;
        Some(margins)
    }

    #[inline(always)]
    fn share(&self, empty_count: u8, depth: u8) -> Score {
        self.0[usize::from(empty_count)][usize::from(depth)].into()
    }
}

impl Searcher<'_> {
    /// How far from the window a guess must land to cut; `None` in an exact search.
    #[inline(always)]
    fn margin(&self, prediction: Prediction, share: Score) -> Option<Score> {
        let tenths = Confidence::DEVIATIONS.get(usize::from(self.confidence.0))?;
        Some(share * Margins::yardstick(prediction) * tenths / (10 * Margins::ONE))
    }

    /// A bound that the evaluation alone makes very likely. A node evaluates its children to rank
    /// them, so it can make these cuts without entering them.
    #[inline(always)]
    pub(super) fn cut_at_sight(
        &self,
        prediction: Prediction,
        empty_count: u8,
        depth: u8,
        alpha: Score,
    ) -> Option<Score> {
        let (share, step) = match shallow_depth(depth, empty_count) {
            _ if depth >= empty_count => (Margins::AT_SIGHT, MARGIN_STEP),
            0 => (self.margins.share(empty_count, depth), 1),
            _ => (Margins::AT_SIGHT, 1),
        };
        let margin = self.margin(prediction, share)?;
        let (high, low) = (alpha + step + margin, alpha - margin);
        if prediction.score > high && high < self.rules.max_guess() {
            Some(alpha + step)
        } else {
            (prediction.score < low && low > -self.rules.max_guess()).then_some(alpha)
        }
    }

    /// A bound that the search to `depth` would very likely confirm.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        alpha: Score,
        prediction: Option<Prediction>,
    ) -> Result<Option<Score>, Stopped> {
        if self.confidence == Confidence::EXACT {
            return Ok(None);
        }
        let prediction = prediction.unwrap_or_else(|| self.prediction(kernel, node));
        let empty_count = self.rules.empty_count(node.board);
        let cut = self.cut_at_sight(prediction, empty_count, depth, alpha);
        let shallow = shallow_depth(depth, empty_count);
        let margin = self.margin(prediction, self.margins.share(empty_count, depth));
        let (None, 1.., Some(margin)) = (cut, shallow, margin) else { return Ok(cut) };

        let beta = alpha + self.resolution(node, depth);
        let middle = (alpha + beta) / 2;
        let (high, low) = (middle + margin, middle - margin);
        // A shallow search is worth its time only if the evaluation leans the same way.
        let lean = (prediction.score - middle) * 5;
        let max_guess = self.rules.max_guess();
        let mut predict = |bound: Score| {
            self.with_confidence(Confidence::MIDGAME, |this| {
                this.scout_knowing(kernel, node, shallow, bound, Some(prediction))
            })
        };
        Ok(if lean > margin && high < max_guess && predict(high)? > high {
            Some(beta)
        } else if lean < -margin && low > -max_guess && predict(low)? <= low {
            Some(alpha)
        } else {
            None
        })
    }

    #[inline(always)]
    pub(super) fn with_confidence<T>(
        &mut self,
        confidence: Confidence,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.confidence, confidence);
        let result = search(self);
        self.confidence = outer;
        result
    }
}
