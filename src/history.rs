//! The browser's history: the part of the address after `#`, and an entry for an open sheet.
//!
//! A sheet adds an entry with its screen's address, so that Back closes it even on the first
//! screen. Closing it in any other way goes back to the screen's entry. An entry can still outlive
//! its sheet, as after a reload, and Back and Forward then treat the two entries as one.
//!
//! Changes wait in a queue for two reasons. `history.back()` takes effect later, and a change made
//! before then would land in the wrong entry. And browsers refuse more than a few changes a second,
//! as when an arrow key is held.

use crate::dom::{later, window};
use crossflip_app::Event;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Math};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use wasm_bindgen::prelude::*;
use web_sys::Url;

const RETRY_MS: i32 = 1_000;

/// How long changes wait for `history.back()`, which a browser may ignore without saying so.
const PATIENCE_MS: u32 = 2_000;

#[derive(Clone, Default, PartialEq)]
struct Entry {
    fragment: String,
    /// Shared by a sheet's entry and the entry of the screen before it.
    pair_id: Option<u32>,
    /// Only in a sheet's entry: the fragment that the screen's entry holds.
    screen_fragment: Option<String>,
}

struct Change {
    fragment: String,
    is_new_entry: bool,
}

/// The page's own `history.back()`, after a sheet has closed.
#[derive(Default)]
enum OwnBack {
    #[default]
    None,
    Awaited {
        /// Of the sheet's entry.
        pair_id: Option<u32>,
        history_length: u32,
        _deadline: Timeout,
    },
    /// Changes no longer wait for it. If it does come, it must still not pass for a person's Back.
    Overdue,
}

#[derive(Default)]
struct History {
    /// The current entry as last written or seen.
    entry: Entry,
    changes: VecDeque<Change>,
    has_sheet: bool,
    own_back: OwnBack,
    is_retry_due: bool,
    /// Whether the last `popstate` led to the fragment that was shown already.
    is_fragment_repeated: bool,
}

thread_local! {
    static HISTORY: RefCell<History> =
        RefCell::new(History { entry: Entry::current(), ..History::default() });
}

/// Queues a change, which [`update`] carries out.
pub fn write(fragment: String, is_new_entry: bool) {
    HISTORY.with_borrow_mut(|history| match history.changes.back_mut() {
        Some(last) if !is_new_entry => last.fragment = fragment,
        _ => history.changes.push_back(Change { fragment, is_new_entry }),
    });
}

/// Brings the history in line with the page that has just been drawn.
pub fn update(has_sheet: bool) {
    HISTORY.with_borrow_mut(|history| {
        let has_closed = mem::replace(&mut history.has_sheet, has_sheet) && !has_sheet;
        if history.flush() && has_closed && history.entry.is_sheet() {
            history.leave_sheet_entry();
        }
    });
}

/// Handles `popstate`, and returns what the app must hear of it.
pub fn on_pop_state() -> Option<Event> {
    HISTORY.with_borrow_mut(History::arrive)
}

/// Handles `hashchange`. It has news only if a script has changed the address without the page's
/// knowing, since `popstate` comes first.
pub fn on_hash_change() -> Option<Event> {
    HISTORY.with_borrow_mut(|history| {
        let known = mem::replace(&mut history.entry, Entry::current());
        let is_repeated = mem::take(&mut history.is_fragment_repeated);
        (is_repeated || known.fragment != history.entry.fragment).then(|| history.follow())
    })
}

impl History {
    fn arrive(&mut self) -> Option<Event> {
        let left = mem::replace(&mut self.entry, Entry::current());
        if let OwnBack::Awaited { pair_id, history_length, .. } = self.own_back {
            // A link that is followed meanwhile does not cancel the step back, which then undoes it.
            if self.entry.pair_id != pair_id && length() > history_length {
                return Some(self.follow());
            } else if self.entry.pair_id == pair_id && left.pair_id != pair_id {
                self.own_back = OwnBack::None;
                self.changes.push_front(Change { fragment: left.fragment, is_new_entry: true });
                self.flush();
                return None;
            }
        }
        let is_own_back = !matches!(mem::take(&mut self.own_back), OwnBack::None);
        let is_same_screen = self.entry.is_paired_with(&left);
        let is_same_fragment = left.fragment == self.entry.fragment;
        self.is_fragment_repeated = is_same_fragment && !is_same_screen;
        if !is_same_screen {
            return (!is_same_fragment).then(|| self.follow());
        }
        if !is_same_fragment {
            // What was changed in the sheet, such as a filter, must outlast it.
            self.changes.push_front(Change { fragment: left.fragment, is_new_entry: false });
        }
        if self.has_sheet && !is_own_back {
            return Some(Event::DialogDismissed);
        }
        self.flush();
        if !is_own_back {
            // Nothing on the page has changed, so the step goes on in the same direction.
            go(if left.screen_fragment.is_some() { -1 } else { 1 });
        }
        None
    }

    /// Where a person has gone wins over the changes that are still waiting.
    fn follow(&mut self) -> Event {
        self.changes.clear();
        Event::FragmentChanged(self.entry.fragment.clone())
    }

    fn leave_sheet_entry(&mut self) {
        let give_up = || {
            HISTORY.with_borrow_mut(|history| {
                history.own_back = OwnBack::Overdue;
                history.flush();
            });
        };
        self.own_back = OwnBack::Awaited {
            pair_id: self.entry.pair_id,
            history_length: length(),
            _deadline: Timeout::new(PATIENCE_MS, give_up),
        };
        go(-1);
    }

    /// Writes all that is waiting, and returns whether it could.
    fn flush(&mut self) -> bool {
        match self.own_back {
            OwnBack::Awaited { .. } => return false,
            OwnBack::Overdue if self.has_sheet => self.own_back = OwnBack::None,
            _ => {}
        }
        let is_written = self.write_changes().and_then(|()| self.add_sheet_entry()).is_ok();
        if !is_written && !mem::replace(&mut self.is_retry_due, true) {
            later(RETRY_MS, || {
                HISTORY.with_borrow_mut(|history| {
                    history.is_retry_due = false;
                    history.flush();
                });
            });
        }
        is_written
    }

    fn write_changes(&mut self) -> Result<(), JsValue> {
        while let Some(Change { fragment, is_new_entry }) = self.changes.front() {
            // A new screen takes over a sheet's entry, unless only that has the old screen's address.
            let is_spare = self.entry.screen_fragment.as_ref() == Some(&self.entry.fragment);
            let kept = if *is_new_entry { Entry::default() } else { self.entry.clone() };
            let entry = Entry { fragment: fragment.clone(), ..kept };
            self.entry = entry.write(*is_new_entry && !is_spare)?;
            self.changes.pop_front();
        }
        Ok(())
    }

    fn add_sheet_entry(&mut self) -> Result<(), JsValue> {
        if self.has_sheet && !self.entry.is_sheet() {
            // Random, since entries outlast a reload.
            let pair_id = Some((Math::random() * f64::from(u32::MAX)) as u32);
            self.entry = Entry { pair_id, ..self.entry.clone() }.write(false)?;
            let screen_fragment = Some(self.entry.fragment.clone());
            self.entry = Entry { screen_fragment, ..self.entry.clone() }.write(true)?;
        }
        Ok(())
    }
}

impl Entry {
    fn current() -> Self {
        let state = window().history().and_then(|history| history.state());
        let state: Array = state.and_then(JsCast::dyn_into).unwrap_or_default();
        Self {
            fragment: without_sign(&window().location().hash().unwrap_or_default()),
            pair_id: state.get(0).as_f64().map(|id| id as u32),
            screen_fragment: state.get(1).as_string(),
        }
    }

    fn is_sheet(&self) -> bool {
        self.screen_fragment.is_some()
    }

    /// Whether one is a sheet's entry and the other its screen's.
    fn is_paired_with(&self, other: &Self) -> bool {
        self.pair_id == other.pair_id && self.is_sheet() != other.is_sheet()
    }

    /// Returns the entry as the browser spells it.
    fn write(self, is_new_entry: bool) -> Result<Self, JsValue> {
        let (history, address) = (window().history()?, Url::new(&window().location().href()?)?);
        address.set_hash(&self.fragment);
        let state = Array::of2(&self.pair_id.into(), &self.screen_fragment.as_deref().into());
        if is_new_entry {
            history.push_state_with_url(&state, "", Some(&address.href()))?;
        } else {
            history.replace_state_with_url(&state, "", Some(&address.href()))?;
        }
        // One browser throws when it refuses, and another silently does nothing.
        let written = Self { fragment: without_sign(&address.hash()), ..self };
        if written == Self::current() { Ok(written) } else { Err("the browser refused".into()) }
    }
}

fn without_sign(hash: &str) -> String {
    hash.trim_start_matches('#').to_owned()
}

fn length() -> u32 {
    window().history().and_then(|history| history.length()).unwrap_or_default()
}

fn go(steps: i32) {
    let _ = window().history().and_then(|history| history.go_with_delta(steps));
}
