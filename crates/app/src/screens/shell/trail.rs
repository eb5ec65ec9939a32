//! The screens that a person came through, for the page's own Back button.

use crate::model::Address;

/// It holds each view at most once, so it never leads in a circle. Reaching Play empties it.
#[derive(Default)]
pub struct Trail(Vec<Address>);

impl Trail {
    pub fn last(&self) -> Option<&Address> {
        self.0.last()
    }

    /// The address with which this view was left.
    pub fn find(&self, view: &Address) -> Option<&Address> {
        self.0.iter().find(|left| left.view() == view.view())
    }

    /// Notes a step to `there`. Without `left`, the new screen takes the place of the old one.
    pub fn step(&mut self, left: Option<Address>, there: &Address) {
        if left.is_some() && there.view() == Address::STUDY {
            // Going on to another game is no return to the one that was studied.
            self.0.retain(|it| it.view() != there.view() || it.get("id") == there.get("id"));
        }
        self.0.extend(left);
        let is_return = |left: &Address| [left.view(), Address::PLAY].contains(&there.view());
        self.0.truncate(self.0.iter().position(is_return).unwrap_or(self.0.len()));
    }
}
