//! Messages: the notice that everyone sees, and announcements for screen readers.

use crate::action::Command;
use crate::agenda::Timer;
use crate::app::App;

/// How long a notice stays, unless it is a warning.
const NOTICE_MS: u32 = 8_000;

pub struct Notice {
    pub text: String,
    /// A warning stays until it is dismissed.
    pub is_warning: bool,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Command)>,
    serial: u32,
}

/// Gathers what one event has to say into one utterance.
#[derive(Default)]
pub struct Announcer {
    pending: Vec<String>,
    pub latest: Vec<String>,
    /// Differs for each utterance, so that the same words can be said twice.
    pub serial: u32,
}

impl Announcer {
    pub fn finish(&mut self) {
        if !self.pending.is_empty() {
            self.latest = std::mem::take(&mut self.pending);
            self.serial += 1;
        }
    }
}

impl App {
    pub(crate) fn announce(&mut self, text: impl Into<String>) {
        self.announcer.pending.push(text.into());
    }

    pub(crate) fn announce_status(&mut self) {
        let status = self.status();
        self.announce(status.headline);
        self.announce(status.detail);
    }

    pub(crate) fn inform(&mut self, text: impl Into<String>) {
        self.post(text.into(), false);
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.post(text.into(), true);
    }

    fn post(&mut self, text: String, is_warning: bool) {
        self.announce(text.clone());
        self.notice = Some(Notice { text, is_warning, offer: None, serial: self.announcer.serial });
    }

    /// Adds a button to the notice.
    pub(crate) fn offer(&mut self, label: &'static str, command: impl Into<Command>) {
        if let Some(notice) = &mut self.notice {
            notice.offer = Some((label, command.into()));
        }
    }

    /// Removes the notice if it offers something that no longer holds.
    pub(crate) fn withdraw_offer(&mut self, command: impl Into<Command>) {
        let command = command.into();
        self.notice.take_if(|notice| notice.offer.is_some_and(|(_, offered)| offered == command));
    }

    pub(crate) fn notice_timer(&self) -> Option<(Timer, u32)> {
        // In a dialog, the offer to take a deletion back stays for as long as the dialog does.
        let notice =
            self.notice.as_ref().filter(|notice| !notice.is_warning && self.sheet.is_none())?;
        Some((Timer::Notice(notice.serial), NOTICE_MS))
    }
}
