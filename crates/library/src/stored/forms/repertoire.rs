//! The stored form of a [`RepertoireLine`].

use super::notation::{StoredLine, StoredSide};
use crate::stored::StoredForm;
use crossflip_coach::{Recall, RepertoireLine};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredRepertoireLine {
    side: StoredSide,
    line: StoredLine,
    added: u64,
    removed: u64,
    trained: Option<(u64, StoredRecall)>,
}

impl StoredForm for StoredRepertoireLine {}

#[derive(Serialize, Deserialize)]
struct StoredRecall {
    solved: bool,
    at: u64,
    passes: u8,
}

impl From<&RepertoireLine> for StoredRepertoireLine {
    fn from(line: &RepertoireLine) -> Self {
        let recall = |Recall { solved, at, passes }| StoredRecall { solved, at, passes };
        Self {
            side: line.side.into(),
            line: (&line.line).into(),
            added: line.added,
            removed: line.removed,
            trained: line.trained.map(|(at, latest)| (at, recall(latest))),
        }
    }
}

impl StoredRepertoireLine {
    /// `None` unless it is a legal opening in which its side moves.
    pub fn restore(self) -> Option<RepertoireLine> {
        let recall = |StoredRecall { solved, at, passes }| Recall { solved, at, passes };
        let side = self.side.into();
        Some(RepertoireLine {
            side,
            line: self.line.restore().filter(|line| RepertoireLine::suits(side, line))?,
            added: self.added,
            removed: self.removed,
            trained: self.trained.map(|(at, latest)| (at, recall(latest))),
        })
    }
}
