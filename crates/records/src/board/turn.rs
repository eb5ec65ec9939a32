//! The side to move, as a mark or in words. It is given as a mark, since zero depends on the board.

use super::{cell, is_in_word, short_line};
use crate::text::{has_square, split_while};

const BLACK: &[&str] = &["black", "schwarz", "hitam", "黒", "黑方", "黑棋", "黑"];
const WHITE: &[&str] = &["white", "weiß", "weiss", "putih", "白方", "白棋", "白"];
/// Words that say so before the colour, and after it, in the page's languages.
const BEFORE: &[&str] = &[
    "side to move",
    "to move",
    "to play",
    "turn",
    "current player",
    "next player",
    "mover",
    "move",
    "side",
    "次は",
    "next",
    "am zug",
    "giliran",
    "手番",
    "轮到",
    "輪到",
];
const AFTER: &[&str] = &[
    "to move",
    "to play",
    "is to move",
    "moves",
    "next",
    "ist dran",
    "行棋",
    "plays",
    "'s turn",
    "’s turn",
    "'s move",
    "’s move",
    "on move",
    "is on move",
    "is on the move",
    "ist am zug",
    "am zug",
    "zieht",
    "jalan",
    "の番",
    "の手番",
    "番",
    "先",
    "走",
    "下",
];
/// In bytes. A longer line is no caption.
const LONGEST_CAPTION: usize = 160;

/// The side to move for a board that stands between `caption` and `after`, and the text left.
pub fn around<'a>(caption: &str, after: &'a str) -> Option<(char, &'a str)> {
    let rest = after.trim_start_matches([' ', ',', ';', '|', '(', '"']);
    // In "Black has moved, White to play", the first colour is not the one.
    let stated = bare(rest).map(|alone| {
        let (next_word, _) =
            split_while(alone.1.trim_start_matches(' '), |c| c.is_ascii_alphabetic());
        (next_word.len() > 1).then(|| phrase_in(rest)).flatten().unwrap_or(alone)
    });
    // In a list of puzzles, the line below may be the next one's caption.
    let above = || Some((phrase_in(caption)?.0, after));
    let below = || {
        let line = rest.trim_ascii_start();
        let stands_alone = |(_, left): &(char, &str)| {
            left.is_empty() || left.trim_start_matches(' ').starts_with(['\n', ';'])
        };
        bare(line).filter(stands_alone).or_else(|| phrase_in(line))
    };
    let past_both_sides = || {
        let below = after_both_sides(rest.trim_ascii_start())?;
        above().or_else(|| phrase_in(below))
    };
    phrase(rest).or_else(past_both_sides).or(stated).or_else(above).or_else(below)
}

/// The text after the players or the disc count, on one line or two: `Black: Ann`, `● 25 ○ 8`.
fn after_both_sides(text: &str) -> Option<&str> {
    fn side(text: &str) -> Option<char> {
        let (mark, rest) = colour(text).filter(|(mark, _)| !mark.is_ascii_digit())?;
        let (count, after) = split_while(rest.trim_start_matches(' '), |c| c.is_ascii_digit());
        let is_count = !count.is_empty()
            && !after.starts_with('.')
            && !has_square(text.get(..2).unwrap_or_default());
        (rest.starts_with(':') || is_count).then_some(mark)
    }
    let first = side(text)?;
    let (line, below) = short_line(text).filter(|_| phrase_in(text).is_none())?;
    let below = below.trim_ascii_start();
    match side(below) {
        Some(second) if cell(second) != cell(first) => {
            Some(short_line(below)?.1.trim_ascii_start())
        }
        _ => (!has_square(line)).then_some(below),
    }
}

/// A mark or a colour's name by itself.
fn bare(text: &str) -> Option<(char, &str)> {
    let (mark, rest) = colour(text)?;
    let is_move_number = mark.is_ascii_digit() && rest.starts_with('.');
    let rest = rest.trim_start_matches('.');
    let (next_word, _) = split_while(rest.trim_start_matches(' '), is_in_word);
    let is_cell_too_many = ["x", "X", "o", "O", "*"].contains(&next_word);
    let is_word = rest.starts_with(is_in_word);
    (!is_move_number && !is_cell_too_many && !is_word).then_some((mark, rest))
}

fn colour(text: &str) -> Option<(char, &str)> {
    let named = |names, mark| Some((mark, strip_any(text, names)?));
    named(BLACK, 'X').or_else(|| named(WHITE, 'O')).or_else(|| {
        let mark = text.chars().next().filter(|&mark| cell(mark).flatten().is_some())?;
        Some((mark, &text[mark.len_utf8()..]))
    })
}

/// "White to move" or "To move: White", at the start of `text`.
fn phrase(text: &str) -> Option<(char, &str)> {
    if let Some(rest) = strip_any(text, BEFORE) {
        return bare(rest.trim_start_matches([' ', ':', '=', 'は']));
    }
    let (mark, rest) = colour(text)?;
    let rest = rest.trim_start_matches(' ');
    let rest = strip_any(rest, &["(X) ", "(O) ", "(*) ", "(●) ", "(○) "]).unwrap_or(rest);
    let rest = strip_any(rest, AFTER)?;
    Some((
        mark,
        strip_any(rest, &[" and win", " und gewinnt", " dan menang", "です"]).unwrap_or(rest),
    ))
}

/// A phrase anywhere on the first line of `text`, unless another contradicts it.
fn phrase_in(text: &str) -> Option<(char, &str)> {
    let line = text.char_indices().take_while(|&(at, c)| at < LONGEST_CAPTION && c != '\n');
    let words = line.filter(|&(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric()));
    let mut phrases = words.filter_map(|(at, _)| phrase(&text[at..]));
    let first = phrases.next()?;
    let is_aside = first.1.trim_start_matches(' ').starts_with('(');
    (is_aside || phrases.all(|(mark, _)| cell(mark) == cell(first.0))).then_some(first)
}

fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    // Nearly every word fails on its first byte, which is much quicker to compare.
    let first = text.bytes().next()?;
    let fits = |word: &&&str| {
        word.as_bytes()[0].eq_ignore_ascii_case(&first)
            && text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    words.iter().find(fits).map(|word| &text[word.len()..])
}
