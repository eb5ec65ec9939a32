//! Whether a tab's copy of something in the library is up to date.

#[derive(Default)]
pub struct LoadState {
    has_answered: bool,
    /// Whether the library has answered since it last changed.
    is_current: bool,
    has_failed: bool,
}

impl LoadState {
    /// Returns the request if it is to be asked.
    pub fn request<R>(&self, request: R) -> Option<R> {
        (!self.is_current).then_some(request)
    }

    pub fn note_answer(&mut self, has_failed: bool) {
        *self = Self { has_answered: true, is_current: true, has_failed };
    }

    /// A failure counts as an answer.
    pub fn has_answered(&self) -> bool {
        self.has_answered
    }

    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// For when the library is seen to work.
    pub fn retry(&mut self) {
        self.is_current &= !self.has_failed;
    }
}
