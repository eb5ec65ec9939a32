//! Labels and their values, which are no moves however much they look like squares.

use super::words::{Gap, Kind, Token};
use crate::text::{is_one_of, split_while};

/// With a number, these words head a game.
const HEADINGS: &str = "game round match partie spiel runde permainan babak 第 対局 对局 對局";

/// Whether `line` begins as `Game 2` does.
pub fn is_heading(line: &str) -> bool {
    let (word, rest) = split_while(line, |c| c.is_ascii_alphabetic() || !c.is_ascii());
    let (number, rest) = split_while(rest.trim_start_matches([' ', '#']), |c| c.is_ascii_digit());
    !number.is_empty() && !rest.starts_with('手') && is_one_of(word, HEADINGS)
}

/// Takes the `R1` of `R1 f5d6c3`, or the `G1` of `G1: f5 d6`, for the game's label.
pub fn mark_game_label(tokens: &mut [Token], text: &str) {
    let at = tokens.iter().take_while(|token| token.kind == Kind::Word).count();
    let has_colon = |token: &Token| token.following(text).starts_with([':', ')']);
    match &mut tokens[at..] {
        [label] if label.following(text).starts_with(":\n") => label.kind = Kind::Word,
        [label, first, second, ..] => {
            let stands_apart = has_colon(label) && !has_colon(first);
            let precedes_run = (label.kind == Kind::Typo || at > 0) && second.gap == Gap::None;
            if first.is_opener() && first.gap != Gap::None && (stands_apart || precedes_run) {
                label.kind = Kind::Word;
            }
        }
        _ => {}
    }
}

/// The `Black` of `Black: E6`, if the token at `at` is such a label's whole value.
fn label<'a>(tokens: &[Token], at: usize, text: &'a str) -> Option<&'a str> {
    let token = tokens.get(at).filter(|token| token.kind != Kind::Board)?;
    let before =
        token.preceding(text).trim_end_matches(' ').strip_suffix(':')?.trim_end_matches(' ');
    let word = &before
        [before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || !c.is_ascii()).len()..];
    let is_of_moves =
        is_one_of(word, "move moves transcript zug zugfolge 棋譜") || word.ends_with(['手', '目']);
    let has_sequel = tokens.get(at + 1).is_some_and(|next| {
        !next.starts_group() && !next.preceding(text).trim_end_matches(' ').ends_with(':')
    });
    (!word.is_empty() && !is_of_moves && !has_sequel).then_some(word)
}

/// Drops the values of labels, except where two labels take turns: `Black: f5`, `White: d6`, …
pub fn drop_values(tokens: &mut Vec<Token>, text: &str) {
    let takes_turns = |from: usize| {
        let [first, second, third] = [0, 1, 2].map(|step| label(tokens, from + step, text));
        first.is_some() && second.is_some() && first == third
    };
    let is_value = |&at: &usize| {
        label(tokens, at, text).is_some() && !(at.saturating_sub(2)..=at).any(takes_turns)
    };
    let values: Vec<_> = (0..tokens.len()).filter(is_value).collect();
    for &at in &values {
        let gap = tokens[at].gap.max(Gap::Paragraph);
        tokens[at].kind = Kind::Word;
        if let Some(next) = tokens.get_mut(at + 1) {
            next.gap = next.gap.max(gap);
        }
    }
    tokens.retain(|token| token.kind != Kind::Word);
}
