//! The spellings that all text formats share.

use crate::{Ending, details};
use crossflip_core::{Cube, GameKind, Move, Othello, Side, Square};

/// What is dropped from the start of every line. Tabs stay, since they divide a table's cells.
pub const MARGIN: [char; 4] = ['>', '＞', ' ', '\u{feff}'];

/// `text` with `\n` for every line end, and without zeros, indents or the `>` of quoted mail.
pub fn plain_lines(text: &str) -> String {
    let text = text.replace('\0', "");
    // Where even a format's keys are full-width, names must be folded along with them.
    let text = if text.contains(|c: char| c.is_ascii_alphanumeric()) { text } else { fold(&text) };
    let mut plain = String::with_capacity(text.len() + 1);
    for line in text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        plain.push_str(line.trim_start_matches(MARGIN));
        plain.push('\n');
    }
    plain
}

/// `text` folded, and without indents. Tabs after a label or between a board's cells become commas,
/// to keep the cells apart.
pub fn folded_lines(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            folded.push_str(line.trim_start_matches(MARGIN));
            continue;
        }
        let has_cells = line.bytes().filter(|&byte| byte == b'\t').count() >= 7;
        let has_label =
            line.split_once('\t').is_some_and(|(head, _)| details::label(head).is_some());
        let line = if has_cells || has_label { fold(&line.replace('\t', ",")) } else { fold(line) };
        folded.push_str(line.trim_start_matches(MARGIN));
    }
    folded
}

/// Narrows full-width characters and drops invisible ones.
pub fn fold(text: &str) -> String {
    let fold_one = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | '\t' => Some(' '),
        '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '\0'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(fold_one).collect()
}

/// A value without its spaces and line ends, folded and in lower case.
pub fn squeeze(value: &str) -> String {
    let mut squeezed = fold(value);
    squeezed.retain(|c| !c.is_ascii_whitespace());
    squeezed.make_ascii_lowercase();
    squeezed
}

/// `f5` or `F5`.
pub fn square(written: &[u8]) -> Option<Square> {
    let &[column, row] = written else { return None };
    Square::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
}

/// Whether there is a square anywhere in `text`, or may be once it is folded.
pub fn has_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| square(pair).is_some())
        || text.contains(|c| matches!(c, '１'..='８'))
}

/// Whether `text` has so many squares or cells in a row that are not parts of other words.
pub fn names_squares(text: &str, fewest: usize) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut in_a_row = words.scan(0, |count, word| {
        let is_squares = word.len().is_multiple_of(2) && is_run(word);
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        *count = match word.len() {
            length if is_squares => *count + length / 2,
            length if length.is_multiple_of(3) && is_cell_run(word) => *count + length / 3,
            _ => *count * usize::from(is_number),
        };
        Some(*count)
    });
    in_a_row.any(|count| count >= fewest)
}

/// Whether `text` is squares alone. The last may be cut in half.
pub fn is_run(text: &str) -> bool {
    text.as_bytes().chunks_exact(2).all(|pair| square(pair).is_some())
}

/// Whether the moves of `game` are written as cells, such as `2b3`.
pub fn has_cells(game: GameKind) -> bool {
    match game {
        GameKind::Othello | GameKind::Othello6 | GameKind::Anti | GameKind::TicTacToe => false,
        GameKind::Cube => true,
    }
}

/// Whether `text` is cells of the cube alone. The last may be cut short.
pub fn is_cell_run(text: &str) -> bool {
    (0..text.len() / 3).all(|at| text.get(3 * at..3 * at + 3).and_then(Cube::parse_cell).is_some())
}

/// Whether `square` is one of Othello's four first moves.
pub fn is_opener(square: Square) -> bool {
    Othello::START.mobility(Side::First).contains(square)
}

/// Whether the first square in `text` is one of Othello's first moves.
pub fn opens_othello(text: &str) -> bool {
    fold(text).as_bytes().windows(2).find_map(square).is_some_and(is_opener)
}

/// A field that holds one square of `game`, or a pass. An empty one is a pass.
pub fn written_move(game: GameKind, written: &str) -> Option<Move> {
    let is_pass = written.bytes().all(|byte| byte == b'-') || written == "@@@@" || is_pass(written);
    let square =
        if has_cells(game) { Cube::parse_cell(written) } else { square(written.as_bytes()) };
    if is_pass { Some(Move::Pass) } else { square.map(Move::Place) }
}

/// How the game ends, if `loser` has this `word` in a move's place.
pub fn written_ending(word: &str, loser: Side) -> Option<Ending> {
    if is_one_of(word, "resign resigns resigned resignation 投了") {
        return Some(Ending::Resigned(loser));
    }
    is_one_of(word, "time timeout").then_some(Ending::OutOfTime(loser))
}

pub fn is_pass(word: &str) -> bool {
    is_one_of(word, "pass pa ps pp passe passes passed passt skip パス")
}

/// Whether `word`, in either case, is in a lower-case list with spaces between its entries.
pub fn is_one_of(word: &str, list: &str) -> bool {
    // Most words are in no list, which one vectorised search shows.
    let is_lower_case = !word.bytes().any(|byte| byte.is_ascii_uppercase());
    if word.is_empty() || (is_lower_case && !list.contains(word)) {
        return false;
    }
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|entry| entry.eq_ignore_ascii_case(word.as_bytes()))
}

/// Letters of other scripts, by their blocks: Unicode's own tables would weigh on the page.
pub fn is_foreign_letter(c: char) -> bool {
    matches!(c, 'À'..='\u{1fff}' | 'ぁ'..='ヺ' | 'ー' | '\u{3400}'..='\u{d7a3}')
        && !"×÷".contains(c)
}

/// The first word of `text`, after any numbers and punctuation.
pub fn first_word(text: &str) -> &str {
    let is_letter = |c: char| c.is_alphabetic() && !"手目".contains(c);
    let (word, _) = split_while(text.trim_start_matches(|c| !is_letter(c)), is_letter);
    // Japanese and Chinese have no spaces, and a colour has one character.
    word.chars().next().filter(|&c| c >= '\u{3000}').map_or(word, |first| &word[..first.len_utf8()])
}

/// Splits after the leading characters that `belongs` accepts.
pub fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}
