//! The network, with a memory of its latest predictions. Each iteration of a search meets many of
//! the positions that the one before it did.

use crate::board::{Board, BoardRules};
use crate::eval::{Network, Node, Prediction, Scratch};
use crate::kernel::Kernel;
use bytemuck::Zeroable;
use std::sync::Arc;

const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, Zeroable)]
struct Entry {
    /// Bits of the board's hash that its place does not tell. The lowest is set if this is in use.
    check: u32,
    score: i16,
    doubt: i16,
}

pub struct Evaluator {
    network: Arc<Network>,
    entries: Box<[Entry; 1 << INDEX_BITS]>,
    scratch: Scratch,
}

impl Evaluator {
    /// `None` if there is no memory for it.
    pub fn new(network: Arc<Network>) -> Option<Self> {
        Some(Self {
            network,
            entries: bytemuck::try_zeroed_box().ok()?,
            scratch: Scratch::zeroed(),
        })
    }

    pub fn rules(&self) -> BoardRules {
        self.network.rules()
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.entries[..]);
    }

    #[inline(always)]
    pub fn prediction(&mut self, kernel: impl Kernel, node: &Node) -> Prediction {
        self.recall(node.board).unwrap_or_else(|| self.work_out(kernel, node))
    }

    /// The prediction for the position after a move, whose indices are made only if they are
    /// needed.
    #[inline(always)]
    pub fn prediction_after(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        square: u8,
        flips: u64,
    ) -> Prediction {
        match self.recall(node.board.after(square, flips)) {
            Some(prediction) => prediction,
            None => self.work_out(kernel, &node.after(square, flips)),
        }
    }

    #[inline(always)]
    fn recall(&self, board: Board) -> Option<Prediction> {
        let (index, check) = place(board);
        let entry = self.entries[index];
        (entry.check == check)
            .then_some(Prediction { score: entry.score.into(), doubt: entry.doubt.into() })
    }

    fn work_out(&mut self, kernel: impl Kernel, node: &Node) -> Prediction {
        let prediction = self.network.prediction_by(kernel, node, &mut self.scratch);
        let (index, check) = place(node.board);
        self.entries[index] =
            Entry { check, score: prediction.score as i16, doubt: prediction.doubt as i16 };
        prediction
    }
}

#[inline(always)]
fn place(board: Board) -> (usize, u32) {
    let hash = board.hash();
    ((hash >> (64 - INDEX_BITS)) as usize, (hash >> (32 - INDEX_BITS)) as u32 | 1)
}
