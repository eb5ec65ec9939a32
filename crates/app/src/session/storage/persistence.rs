//! Whether the browser has promised to keep this page's storage, and telling the person if not.

use super::local::LocalStorage;
use crossflip_library::{Entry, keys, to_stored};

/// A game with this many moves is worth asking the browser to keep.
const MOVES_WORTH_KEEPING: usize = 10;

/// Firefox asks the person, so the question waits until there is more to lose than a few moves.
pub fn is_worth_keeping(entry: &Entry) -> bool {
    let Entry::Game(game) = entry else { return true };
    game.is_by_link() || game.main().moves().len() >= MOVES_WORTH_KEEPING
}

#[derive(Default)]
pub struct Persistence {
    has_asked: bool,
    /// `None` until the browser has answered.
    is_granted: Option<bool>,
}

impl Persistence {
    /// Returns whether the browser is to be asked now. It is asked once a visit, because one that
    /// has refused may agree later, as when the page has been installed.
    pub fn ask(&mut self) -> bool {
        !std::mem::replace(&mut self.has_asked, true)
    }

    pub fn answer(&mut self, is_granted: bool, store: &mut LocalStorage) {
        self.is_granted = Some(is_granted);
        if is_granted && has_advised(store) {
            store.remove(keys::ADVISED);
        }
    }

    /// Whether the browser has refused, in this visit or the last time that it was asked.
    pub fn is_refused(&self, store: &LocalStorage) -> bool {
        self.is_granted.map_or(has_advised(store), |is_granted| !is_granted)
    }

    /// Blocked storage has a warning of its own.
    pub fn is_advice_due(&self, store: &LocalStorage) -> bool {
        self.has_asked && self.is_refused(store) && !has_advised(store) && !store.is_blocked()
    }

    pub fn note_advice(&self, store: &mut LocalStorage) {
        if self.is_advice_due(store) {
            store.set(keys::ADVISED, to_stored(&true));
        }
    }
}

pub fn has_advised(store: &LocalStorage) -> bool {
    store.get(keys::ADVISED).is_some()
}
