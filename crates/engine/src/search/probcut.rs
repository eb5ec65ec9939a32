//! Multi-ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use super::{Searcher, Stopped, resolution};
use crate::eval::Node;
use crate::score::{DISC, MAX_GUESS, Score};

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
/// that of its [`shallow_depth`], in [`Margins::UNIT`]s.
#[derive(Clone)]
pub struct Margins(pub [[u8; 65]; 65]);

impl Margins {
    /// A tenth of a disc.
    pub const UNIT: Score = DISC / 10;

    /// Reads the table row by row; `None` if `bytes` has the wrong length.
    pub fn from_file(bytes: &[u8]) -> Option<Self> {
        let mut margins = Self([[0; 65]; 65]);
        let cells = margins.0.as_flattened_mut();
        (cells.len() == bytes.len()).then(|| cells.copy_from_slice(bytes))?;
        Some(margins)
    }
}

impl Searcher<'_> {
    /// How far from the window a shallow search must land to cut; `None` in an exact search.
    #[inline(always)]
    fn margin(&self, empty_count: u8, depth: u8) -> Option<Score> {
        let tenths = Confidence::DEVIATIONS.get(usize::from(self.confidence.0))?;
        let deviation = Score::from(self.margins.0[usize::from(empty_count)][usize::from(depth)]);
        Some(deviation * Margins::UNIT * tenths / 10)
    }

    /// The margin of a node's children, if their evaluation alone decides on their cuts. The node
    /// evaluates them anyway to rank them, so it can make those cuts without entering them.
    #[inline(always)]
    pub(super) fn margin_of_children(&self, node: &Node, depth: u8) -> Option<Score> {
        let (empty_count, depth) = (node.board.empty_count() - 1, depth - 1);
        self.margin(empty_count, depth)
            .filter(|_| depth < empty_count && shallow_depth(depth, empty_count) == 0)
    }

    /// A bound that the search to `depth` would very likely confirm.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
    ) -> Result<Option<Score>, Stopped> {
        let empty_count = node.board.empty_count();
        let Some(margin) = self.margin(empty_count, depth) else { return Ok(None) };
        let beta = alpha + resolution(node, depth);
        let middle = (alpha + beta) / 2;
        let (high, low) = (middle + margin, middle - margin);

        let (guess, shallow) = (self.evaluate(node), shallow_depth(depth, empty_count));
        let mut predict = |bound: Score| match shallow {
            0 => Ok(guess),
            _ => self.with_confidence(Confidence::MIDGAME, |this| this.scout(node, shallow, bound)),
        };
        Ok(if guess > middle && high < MAX_GUESS && predict(high)? > high {
            Some(beta)
        } else if guess < middle && low > -MAX_GUESS && predict(low)? <= low {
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
