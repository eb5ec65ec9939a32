//! Messages: the notices that everyone sees, and announcements for screen readers.

use super::agenda::Work;
use crate::action::{Action, Intent};
use serde::{Deserialize, Serialize};

/// How long a notice stays that offers nothing.
const NOTICE_MS: u32 = 8_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum NoticeAction {
    /// Ends the notice with this serial number.
    Dismiss(u32),
}

pub struct Notice {
    pub text: String,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Action)>,
    pub serial: u32,
}

impl Notice {
    pub fn offer(&mut self, label: &'static str, intent: impl Intent) {
        self.offer = Some((label, Action::of(intent)));
    }
}

#[derive(Default)]
pub struct Notices {
    /// About what has just been done. It ends with its screen.
    pub passing: Option<Notice>,
    /// About something that is wrong. It stays until it is dismissed.
    pub warning: Option<Notice>,
    unspoken: Vec<String>,
    /// All that the last event had to say.
    pub spoken: Vec<String>,
    /// Differs for each utterance, so that the same words can be said twice.
    pub utterance: u32,
    serial: u32,
    /// The serial number of the last warning about a link.
    link_warning: u32,
}

impl Notices {
    pub fn announce(&mut self, text: impl Into<String>) {
        self.unspoken.extend(Some(text.into()).filter(|text| !text.is_empty()));
    }

    pub fn inform(&mut self, text: impl Into<String>) -> &mut Notice {
        let notice = self.notice(text.into());
        self.passing.insert(notice)
    }

    pub fn warn(&mut self, text: impl Into<String>) -> &mut Notice {
        let notice = self.notice(text.into());
        self.warning.insert(notice)
    }

    /// Unlike a warning about storage, it is over once the person has gone on.
    pub fn warn_of_link(&mut self, text: String) -> &mut Notice {
        let notice = self.notice(text);
        self.link_warning = notice.serial;
        self.warning.insert(notice)
    }

    pub fn end_link_warning(&mut self) {
        self.warning.take_if(|notice| notice.serial == self.link_warning);
    }

    pub fn press(&mut self, NoticeAction::Dismiss(serial): NoticeAction) {
        for notice in [&mut self.passing, &mut self.warning] {
            notice.take_if(|notice| notice.serial == serial);
        }
    }

    /// Ends an event: what it had to say is said in one utterance.
    pub fn settle(&mut self, work: &mut Work) {
        if !self.unspoken.is_empty() {
            self.spoken = std::mem::take(&mut self.unspoken);
            self.utterance += 1;
        }
        if let Some(notice) = self.passing.as_ref().filter(|notice| notice.offer.is_none()) {
            work.after(NOTICE_MS, NoticeAction::Dismiss(notice.serial));
        }
    }

    fn notice(&mut self, text: String) -> Notice {
        self.announce(text.clone());
        self.serial += 1;
        Notice { text, offer: None, serial: self.serial }
    }
}
