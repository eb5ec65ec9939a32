//! Lines beside pasted moves that say whether they are anti-Othello, which moves alone cannot.

use crate::keys;
use crate::stated_game::StatedGame;
use crate::text::{self, is_one_of};
use crossflip_core::GameKind;

/// What a line says about the rules.
#[derive(Clone, Copy, PartialEq)]
pub enum RulesLine {
    /// `Rules: Anti-Othello`, or that name alone.
    Anti,
    /// `Rules: Othello`.
    Other,
    /// It has the name among other words, which may be about something else.
    Unclear,
}

impl RulesLine {
    pub fn of(line: &str) -> Option<Self> {
        let key = keys::key(line);
        if !["anti", "misere", "misère", "reverse", "rules", "variant"]
            .iter()
            .any(|it| key.contains(it))
            || text::names_squares(line, 1)
        {
            return None;
        }
        let is_label = |label: &str| is_one_of(&keys::key(label), "variant rules ruleset game");
        let labelled = line.split_once([':', '=']).filter(|(label, _)| is_label(label));
        let stated = StatedGame::from_name(labelled.map_or(line, |(_, value)| value));
        match stated.map(StatedGame::kind) {
            Some(Ok(Some(GameKind::Anti))) => Some(Self::Anti),
            _ if key.contains("antiothello") || key.contains("antireversi") => Some(Self::Unclear),
            _ => labelled.map(|_| Self::Other),
        }
    }
}
