//! Where a screen can ask to go.

use crossflip_library::ProfileId;
use crossflip_links::Address;

/// Where a screen has asked to go.
#[derive(Clone)]
pub enum Route {
    /// Onward: Back returns.
    To(Address),
    /// To a sibling: the browser's Back returns, and the page's own goes on to where both came from.
    Beside(Address),
    /// In place of this screen.
    Instead(Address),
    Place(Place),
    Back,
    /// As this profile, in place of this screen: to an address, or else to where one came from.
    AsProfile(ProfileId, Option<Address>),
}

/// As a route, a place that one has come from is found as it was left.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Play,
    Learn,
    Study,
    Games,
    Open,
}
