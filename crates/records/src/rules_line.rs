//! Lines beside pasted moves that say whether they are anti-Othello, which moves alone cannot.

use crate::stated_game::StatedGame;
use crate::text::{self, is_one_of};
use crate::{Cause, keys};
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

/// Every such line has one of these, which rules most others out cheaply.
const CLUES: [&str; 6] = ["anti", "misere", "misère", "reverse", "rules", "variant"];

impl RulesLine {
    pub fn of(line: &str) -> Option<Self> {
        let lower = line.to_lowercase();
        if !CLUES.iter().any(|clue| lower.contains(clue)) || text::names_squares(line, 1) {
            return None;
        }
        let (label, value) = line.split_once([':', '=']).unwrap_or(("", line));
        let label = keys::key(label);
        let is_for_rules = is_one_of(&label, "variant rules ruleset");
        let named = StatedGame::from_name(value);
        let stated = match &*label {
            _ if is_for_rules => Some(StatedGame::from_variant(value)),
            "" | "game" => named,
            _ => None,
        };
        // `Variant: Tiger` names an opening, and leaves the rules as they are.
        let names_game = named.is_some() || keys::key(value) == "standard";
        let key = keys::key(line);
        match stated.map(StatedGame::kind) {
            Some(Ok(Some(GameKind::Anti)) | Err(Cause::SmallAntiOthello)) => Some(Self::Anti),
            _ if key.contains("antiothello") || key.contains("antireversi") => Some(Self::Unclear),
            _ => (is_for_rules && names_game).then_some(Self::Other),
        }
    }
}
