//! The screens that a person came through, for the page's own Back button.

use crossflip_links::Address;

/// It holds each view at most once, so it never leads in a circle, except that the explorer may lead
/// from one game in Study to another. Reaching Play empties it.
#[derive(Default)]
pub struct BackStack(Vec<Address>);

impl BackStack {
    pub fn last(&self) -> Option<&Address> {
        self.0.last()
    }

    /// The address with which this view was left.
    pub fn find(&self, view: &Address) -> Option<&Address> {
        self.0.iter().rfind(|left| left.view() == view.view())
    }

    /// Notes a step to `there`. Without `left`, the new screen takes the place of the old one.
    pub fn step(&mut self, left: Option<Address>, there: &Address) {
        let shows_one_game =
            |it: &Address| [Address::STUDY, Address::EXPLORER].contains(&it.view());
        let is_another_game =
            left.as_ref().is_some_and(|left| left.view() != there.view() && shows_one_game(left))
                && shows_one_game(there)
                && self.find(there).is_some_and(|earlier| earlier.get("id") != there.get("id"));
        self.0.extend(left);
        if there.view() == Address::PLAY {
            self.0.clear();
        } else if !is_another_game {
            let earlier = self.0.iter().rposition(|left| left.view() == there.view());
            // A game's review, opened from Study long after an earlier one, leads back to Study.
            let is_from_study = self.last().is_some_and(|left| left.view() == Address::STUDY);
            let is_new_visit = is_from_study && !shows_one_game(there) && there.get("id").is_some();
            match earlier {
                Some(place) if is_new_visit && place + 2 < self.0.len() => _ = self.0.remove(place),
                Some(place) => self.0.truncate(place),
                None => {}
            }
        }
    }
}
