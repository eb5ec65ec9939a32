//! How many threads a search gets, and starting them.

use crate::report::Limits;
use crate::search::{Searcher, Team};
use crossflip_core::Othello;
use std::num::NonZeroUsize;
use std::thread;

/// A search within either of these is over before more threads could help. That covers Expert and
/// every step of the ladder, which so play the same on any number.
const MAX_UNSHARED_DEPTH: u8 = 8;
const MAX_UNSHARED_EMPTIES: u8 = 16;

/// The threads that an [`Engine`](crate::Engine) searches with. With more than one, estimates, node
/// counts and the choice among equal moves vary from run to run, but exact scores do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// This many for every search.
    Always(NonZeroUsize),
    /// This many for a search that only time limits, which is not repeatable anyway, and otherwise one.
    WhenTimed(NonZeroUsize),
}

impl Threads {
    /// The default, and all that WebAssembly has.
    pub const ONE: Self = Self::Always(NonZeroUsize::MIN);

    /// The threads besides the caller's.
    pub(crate) fn helpers(self, position: &Othello, limits: Limits) -> usize {
        let is_short = position.empties().size() <= MAX_UNSHARED_EMPTIES
            || limits.depth.is_some_and(|depth| depth <= MAX_UNSHARED_DEPTH);
        match (self, limits) {
            _ if is_short || cfg!(target_family = "wasm") => 0,
            (Self::Always(count), _)
            | (Self::WhenTimed(count), Limits { depth: None, nodes: None, millis: Some(_) }) => {
                count.get() - 1
            }
            (Self::WhenTimed(_), _) => 0,
        }
    }
}

/// Runs `search` on this thread while each of the `helpers` has another. All have ended when it returns.
pub fn with_helpers<'a>(
    team: &Team,
    helpers: impl Iterator<Item = Searcher<'a>>,
    search: impl FnOnce(),
) {
    struct Dismissal<'a>(&'a Team);
    impl Drop for Dismissal<'_> {
        fn drop(&mut self) {
            self.0.dismiss();
        }
    }

    thread::scope(|scope| {
        let _even_after_a_panic = Dismissal(team);
        for mut helper in helpers {
            // If the system has no more threads, the search makes do with those that it got.
            if thread::Builder::new().spawn_scoped(scope, move || helper.help(team)).is_err() {
                break;
            }
        }
        search();
    });
}
