//! Keeping a worker's answer up to date.

/// One question at a time, asked again whenever it or the revision that it depends on has changed.
pub struct LiveQuery<Q> {
    /// The latest question, and the revision when it was asked.
    asked: Option<(Q, u32)>,
    is_waiting: bool,
}

impl<Q> Default for LiveQuery<Q> {
    fn default() -> Self {
        Self { asked: None, is_waiting: false }
    }
}

impl<Q: Clone + PartialEq> LiveQuery<Q> {
    pub fn ask(&mut self, question: Q, revision: u32) {
        let wanted = Some((question, revision));
        if !self.is_waiting && self.asked != wanted {
            (self.asked, self.is_waiting) = (wanted, true);
        }
    }

    /// The question that waits for its answer.
    pub fn pending(&self) -> Option<Q> {
        self.asked.as_ref().filter(|_| self.is_waiting).map(|(question, _)| question.clone())
    }

    /// Takes note that the answer has come, and returns its question.
    pub fn finish(&mut self) -> Option<Q> {
        let question = self.pending();
        self.is_waiting = false;
        question
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }
}
