//! Messages: the notices that everyone sees, and announcements for screen readers.

use crate::Action;
use std::any::Any;

/// What a warning is about, if that can come to an end.
#[derive(Clone, Copy, PartialEq)]
pub enum WarningKind {
    /// It is over once the person has gone on.
    Link,
    /// It is over once they are tried again.
    Workers,
    /// It is over once the backup is merged whole.
    UnfinishedMerge,
    /// Something is missing that a backup can bring. It is over once one is merged.
    NeedsBackup,
}

pub struct Notice {
    pub text: String,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Action)>,
    pub serial: u32,
    kind: Option<WarningKind>,
}

impl Notice {
    /// The action is one of the shell's, a `Command`, or one of the screen that will show the notice.
    pub fn offer(&mut self, label: &'static str, action: impl Any) {
        self.offer = Some((label, Action::new(action)));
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
    /// What the warning that was dismissed last was about.
    dismissed: Option<WarningKind>,
}

impl Notices {
    pub fn announce(&mut self, text: impl Into<String>) {
        self.unspoken.extend(Some(text.into()).filter(|text| !text.is_empty()));
    }

    pub fn inform(&mut self, text: impl Into<String>) -> &mut Notice {
        let notice = self.notice(text.into());
        self.passing.insert(notice)
    }

    /// For a notice that answers nothing the person has just done. Screen readers get it after
    /// what they are being told, not in its place.
    pub fn mention(&mut self, text: impl Into<String>) -> &mut Notice {
        let was_silent = self.unspoken.is_empty();
        let notice = self.notice(text.into());
        if was_silent {
            self.spoken.append(&mut self.unspoken);
        }
        self.passing.insert(notice)
    }

    pub fn warn(&mut self, text: impl Into<String>) -> &mut Notice {
        let notice = self.notice(text.into());
        self.warning.insert(notice)
    }

    pub fn warn_of(&mut self, kind: WarningKind, text: impl Into<String>) -> &mut Notice {
        let notice = self.warn(text);
        notice.kind = Some(kind);
        notice
    }

    pub fn warns_of(&self, kind: WarningKind) -> bool {
        self.warning.as_ref().is_some_and(|notice| notice.kind == Some(kind))
    }

    pub fn end_warning_of(&mut self, kind: WarningKind) {
        if self.warns_of(kind) {
            self.warning = None;
        }
    }

    pub fn dismiss(&mut self, serial: u32) {
        self.passing.take_if(|notice| notice.serial == serial);
        if let Some(warning) = self.warning.take_if(|notice| notice.serial == serial) {
            self.dismissed = warning.kind;
        }
    }

    /// True once after the person has dismissed a warning of `kind`.
    pub fn take_dismissal_of(&mut self, kind: WarningKind) -> bool {
        self.dismissed.take_if(|dismissed| *dismissed == kind).is_some()
    }

    /// Ends an event: what it had to say is said in one utterance.
    pub fn end_utterance(&mut self) {
        if !self.unspoken.is_empty() {
            self.spoken = std::mem::take(&mut self.unspoken);
            self.utterance += 1;
        }
    }

    fn notice(&mut self, text: String) -> Notice {
        self.announce(text.clone());
        self.serial += 1;
        Notice { text, offer: None, serial: self.serial, kind: None }
    }
}
