//! How many threads a search gets, and starting them.

use crate::eval::Network;
use crate::report::Limits;
use crate::search::{Team, ThreadMemory};
use crossflip_core::Othello;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread::{self, Scope};

/// A search within either of these is over before more threads could help.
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

/// What the other threads of a search need in order to start.
#[derive(Clone, Copy)]
pub struct Helpers<'a> {
    pub team: &'a Team,
    pub network: &'a Arc<Network>,
    /// The work of one of them.
    pub help: &'a (dyn Fn(&mut ThreadMemory) + Sync),
}

impl<'a> Helpers<'a> {
    /// Runs `search` on this thread, with a helper for each of the `memories`. All have ended when
    /// it returns.
    pub fn run(self, memories: &'a mut [Option<ThreadMemory>], search: impl FnOnce()) {
        thread::scope(|scope| {
            let _dismissal = Dismissal(self.team);
            self.start_next(scope, memories);
            search();
        });
    }

    /// Each helper starts the next, so the search never waits for them, and a short one is over
    /// before many have started. It makes do with fewer if the system runs out of threads or memory.
    fn start_next<'scope>(
        self,
        scope: &'scope Scope<'scope, '_>,
        memories: &'a mut [Option<ThreadMemory>],
    ) where
        'a: 'scope,
    {
        let Some((memory, others)) = memories.split_first_mut() else { return };
        if self.team.is_dismissed() {
            return;
        }
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            *memory = memory.take().or_else(|| ThreadMemory::new(Arc::clone(self.network)));
            if let Some(memory) = memory {
                let _dismissal = Dismissal(self.team);
                self.start_next(scope, others);
                (self.help)(memory);
            }
        });
    }
}

/// Dismisses the team when a thread's part ends, even by a panic.
struct Dismissal<'a>(&'a Team);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.dismiss();
    }
}
