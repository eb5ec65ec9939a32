//! Labels and their values, which are no moves however much they look like squares.

use super::boundary::from_start;
use super::tokens::{Gap, Token, TokenKind};
use crate::keys;
use crate::text::{has_square, is_one_of, opens_othello, split_while};

/// With a number, these words head a game.
const HEADINGS: &str =
    "game round match opening partie spiel runde permainan babak 第 対局 对局 對局";
const COLOURS: &str = "black white";
const STARTS: &str = "fen setup startposition startingposition initialposition startstellung";
/// In bytes.
const LONGEST_ASIDE: usize = 24;
/// Spaces, quotes and Markdown's emphasis.
const DECORATION: [char; 5] = [' ', '"', '\'', '*', '_'];

/// Whether `line` begins as `Game 2` does.
pub fn is_heading(line: &str) -> bool {
    let (word, rest) = split_while(line, |c| c.is_ascii_alphabetic() || !c.is_ascii());
    let (number, rest) = split_while(rest.trim_start_matches([' ', '#']), |c| c.is_ascii_digit());
    !number.is_empty() && !rest.starts_with('手') && is_one_of(word, HEADINGS)
}

/// Takes the `R1` of `R1 f5d6c3`, or the `G1` of `G1: f5 d6`, for the game's label.
pub fn mark_game_label(tokens: &mut [Token], text: &str) {
    let at = tokens.iter().take_while(|token| token.kind == TokenKind::Word).count();
    let has_colon = |token: &Token| token.following(text).starts_with([':', ')']);
    match &mut tokens[at..] {
        [label] if label.following(text).starts_with(":\n") => label.kind = TokenKind::Word,
        [label, first, second, ..] => {
            let stands_apart = has_colon(label) && !has_colon(first);
            let precedes_run = (label.kind == TokenKind::Typo || at > 0) && second.gap == Gap::None;
            if first.is_opener() && first.gap != Gap::None && (stands_apart || precedes_run) {
                label.kind = TokenKind::Word;
            }
        }
        _ => {}
    }
}

/// The mark that opens `line`, as in `* E6`, if the moves `above` are written without it.
pub fn new_mark(line: &str, above: &str) -> Option<char> {
    let mut chars = line.chars();
    let mark = chars.next().filter(|mark| !mark.is_ascii_alphanumeric())?;
    let is_numbered = chars.next()?.is_ascii_digit();
    (!above.is_empty() && !above.contains(mark) && !is_numbered).then_some(mark)
}

pub fn opens_comment(mark: char) -> bool {
    "#/;@".contains(mark)
}

/// A word that names the token after it, as in `Black: E6`.
#[derive(Clone, Copy)]
struct Label<'a> {
    word: &'a str,
    has_colon: bool,
}

/// The label whose whole value is the token at `at`.
fn label<'a>(tokens: &[Token], at: usize, text: &'a str) -> Option<Label<'a>> {
    let token = tokens.get(at).filter(|token| token.kind != TokenKind::Board)?;
    let before = token.preceding(text).trim_end_matches(DECORATION);
    let on_line_above = before.strip_suffix('\n');
    let before = on_line_above.unwrap_or(before).trim_end_matches(DECORATION);
    let has_colon = before.ends_with([':', '=']);
    let name = before.trim_end_matches([':', '=', '-', ',', ';', '|']).trim_end_matches(DECORATION);
    let name = without_aside(name).trim_end_matches(' ');
    let head = name.trim_end_matches(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
    let word = &name[head.len()..];

    let opens_line = matches!(head.trim_end_matches([' ', '|']).bytes().last(), None | Some(b'\n'));
    let is_colour = is_one_of(word, COLOURS) && opens_line;
    let is_label = match (on_line_above, has_colon) {
        (None, true) => !word.is_empty() && !names_moves(word),
        (Some(_), false) => false,
        _ => is_colour,
    };
    let has_sequel = tokens.get(at + 1).is_some_and(|next| {
        !next.starts_group() && !next.preceding(text).trim_end_matches(DECORATION).ends_with(':')
    });
    (is_label && !has_sequel).then_some(Label { word, has_colon })
}

/// `Black` from `Black (X)` or `Black (1850)`.
fn without_aside(name: &str) -> &str {
    let Some(inside) = name.strip_suffix(')') else { return name };
    let length = inside.bytes().rev().take(LONGEST_ASIDE).position(|byte| byte == b'(');
    length.map_or(name, |length| &inside[..inside.len() - length - 1])
}

fn names_moves(word: &str) -> bool {
    is_one_of(word, "move moves transcript zug zugfolge 棋譜") || word.ends_with(['手', '目', '局'])
}

/// Drops the values of labels, except where two labels take turns: `Black: f5`, `White: d6`, …
pub fn drop_values(tokens: &mut Vec<Token>, text: &str) {
    let mut players: Option<[&str; 2]> = None;
    for at in 0..tokens.len() {
        let Some(Label { word, has_colon }) = label(tokens, at, text) else {
            players = None;
            continue;
        };
        let word_at = |at| label(tokens, at, text).map(|label| label.word);
        if word_at(at + 2) == Some(word) {
            players = players.or(word_at(at + 1).map(|other| [word, other]));
        }
        // `Kifu: f5`, with a move a line below it.
        let opens_column =
            tokens.get(at + 1).is_some_and(|next| next.gap == Gap::Line && !next.in_prose)
                && word_at(at + 1).is_none()
                && from_start(&tokens[at..]) > 1;
        if opens_column || players.is_some_and(|players| players.contains(&word)) {
            continue;
        }
        if !has_colon {
            // `Black E6` may be a move too, so it is treated as any square in a remark is.
            tokens[at].in_prose = true;
            continue;
        }
        let gap = tokens[at].gap.max(Gap::Paragraph);
        tokens[at].kind = TokenKind::Word;
        if let Some(next) = tokens.get_mut(at + 1) {
            next.gap = next.gap.max(gap);
        }
    }
    tokens.retain(|token| token.kind != TokenKind::Word);
}

/// Whether `line` gives a start position. The caller has found no board in it.
pub fn announces_start(line: &str) -> bool {
    let Some((name, value)) = line.split_once(':').filter(|(name, _)| name.len() < 24) else {
        return false;
    };
    if !value.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let name = keys::key(name);
    let is_bitboard = value.contains("0x") && is_one_of(&name, "start position board");
    let may_be_board = has_square(value) || value.split(' ').any(|word| word.len() >= 15);
    is_bitboard || (is_one_of(&name, STARTS) && may_be_board && !opens_othello(value))
}

/// Whether `line` is a game's heading and its moves, with no other words: `Game 2: f5 d6`.
pub fn heads_moves(line: &str, tokens: &[Token], text: &str) -> bool {
    let words = tokens.iter().take_while(|token| token.kind == TokenKind::Word).count();
    is_heading(line)
        && tokens
            .get(words)
            .is_some_and(|first| first.preceding(text).trim_ascii_end().ends_with(':'))
        && tokens[words..].iter().all(|token| token.kind != TokenKind::Word)
}
