//! Sorts the words of one line into squares, passes, typos, numbers and prose.

use crate::text::{self, is_one_of, split_while};
use crossflip_core::{Othello, Side, Square};

/// Words that stand among moves without making a sentence of them.
const FILLERS: &str = "b w x o black white wins resigns resigned draw 黒 黑 白 手 手目";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Square(Square),
    Pass,
    /// Something that was probably meant as a square: `i4`, `c9`, the `d` of `f5d`.
    Typo,
    /// A word of prose. None is left once a line is judged.
    Word,
    /// Stands for a set-up position.
    Board,
}

/// What lies between a token and the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    /// Spaces, punctuation or numbers.
    Separator,
    /// Prose on the same line.
    Words,
    /// One line end.
    Line,
    /// An empty line, or a line end and prose.
    Paragraph,
}

/// Small, since a text can hold millions.
#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub gap: Gap,
    /// The number written just before it, or 0.
    pub number: u8,
    /// Whether it shares its line with prose.
    pub in_prose: bool,
    start: u32,
    length: u8,
}

impl Token {
    pub fn new(kind: Kind, gap: Gap) -> Self {
        Self { kind, gap, number: 0, in_prose: false, start: 0, length: 0 }
    }

    pub fn square(&self) -> Option<Square> {
        if let Kind::Square(square) = self.kind { Some(square) } else { None }
    }

    /// Whether it is one of Othello's four first moves.
    pub fn is_opener(&self) -> bool {
        self.square().is_some_and(|square| Othello::START.mobility(Side::First).contains(square))
    }

    pub fn starts_group(&self) -> bool {
        self.gap >= Gap::Words
    }

    /// The token as it is written in the whole `text`.
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        text[self.start as usize..].get(..usize::from(self.length)).unwrap_or_default()
    }

    /// The rest of `text` after the token.
    pub fn following<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.start as usize + usize::from(self.length)..).unwrap_or_default()
    }
}

/// Letters of other scripts, by their blocks: Unicode's own tables would weigh on the page.
fn is_foreign_letter(c: char) -> bool {
    matches!(c, 'À'..='\u{1fff}' | 'ぁ'..='ヺ' | 'ー' | '\u{3400}'..='\u{d7a3}')
        && !"×÷".contains(c)
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Appends the tokens of `line`, which begins `offset` bytes into the text.
pub fn scan(line: &str, offset: usize, tokens: &mut Vec<Token>) {
    let (mut rest, mut number) = (line, 0);
    let mut follows_move = false;
    while let Some(first) = rest.chars().next() {
        let start = offset + line.len() - rest.len();
        let before = tokens.len();
        if follows_move && let Some(after) = skip_aside(rest) {
            rest = after;
        } else if first.is_ascii_digit() && !is_reversed_square(rest) {
            let (digits, after) = split_while(rest, |c| c.is_ascii_digit());
            let (unit, after_unit) = split_while(after, |c| c.is_ascii_alphabetic());
            // The digits after a score's dash or a time's colon are not a move's number.
            let is_second_part = line[..start - offset]
                .strip_suffix(['-', ':', '.', '+'])
                .is_some_and(|left| left.ends_with(|c: char| c.is_ascii_digit()));
            number = if is_second_part && !after.starts_with(['.', ')']) {
                0
            } else {
                digits.parse().unwrap_or(0)
            };
            let is_unit = !unit.is_empty() && !after_unit.starts_with(|c: char| c.is_ascii_digit());
            rest = if is_unit { after_unit } else { after };
        } else if let Some(after) = skip_score(rest) {
            rest = after;
        } else if first.is_ascii_alphanumeric() || is_foreign_letter(first) {
            let (word, after) =
                split_while(rest, if first.is_ascii() { is_in_word } else { is_foreign_letter });
            let glued_number = scan_word(word, start, after, tokens);
            if let Some(token) = tokens.get_mut(before) {
                token.number = std::mem::replace(&mut number, glued_number);
                let is_enclosed = line[..start - offset].ends_with(['(', '{']);
                follows_move = token.square().is_some() && !is_enclosed;
            }
            rest = after;
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
}

/// `5f`
fn is_reversed_square(text: &str) -> bool {
    let mut bytes = text.bytes();
    matches!([bytes.next(), bytes.next()], [Some(b'1'..=b'8'), Some(b'a'..=b'h' | b'A'..=b'H')])
        && !bytes.next().is_some_and(|next| next.is_ascii_alphanumeric())
}

/// The text after a comment or variation in brackets.
fn skip_aside(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '{'])?;
    inside[inside.find(['(', '{', ')', '}'])?..].strip_prefix([')', '}'])
}

/// The text after a score such as `B3-W61`, whose first half could pass for a square.
fn skip_score(text: &str) -> Option<&str> {
    let count = |text| {
        let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
        Some((digits.parse::<u8>().ok()?, rest))
    };
    let (first, rest) = count(text.strip_prefix(['B', 'W'])?)?;
    let other = if text.starts_with('B') { 'W' } else { 'B' };
    let (second, rest) =
        count(rest.trim_start_matches([' ', '-', ':', '/', ',']).strip_prefix(other)?)?;
    (first.max(second) > 9).then_some(rest)
}

/// Appends the tokens of one word. Returns the move number stuck to its end, as in `d62.`, or 0.
fn scan_word(word: &str, start: usize, after: &str, tokens: &mut Vec<Token>) -> u8 {
    let token = |kind, at: usize, length: usize| Token {
        start: (start + at) as u32,
        length: length.min(usize::from(u8::MAX)) as u8,
        ..Token::new(kind, if at == 0 { Gap::Separator } else { Gap::None })
    };
    if !word.contains(|c: char| c.is_ascii_digit()) {
        let is_half_square = matches!(word.as_bytes(), [b'a'..=b'h' | b'A' | b'C'..=b'H'])
            && after.trim_ascii_start().is_empty();
        let kind = match () {
            () if is_half_square => Kind::Typo,
            () if text::is_pass(word) => Kind::Pass,
            () if is_one_of(word, FILLERS) => return 0,
            () => Kind::Word,
        };
        tokens.push(token(kind, 0, word.len()));
        return 0;
    }
    let first = tokens.len();
    let has_colours =
        word.starts_with(['B', 'W']) && word.as_bytes().get(1..3).and_then(text::square).is_some();
    let (mut rest, mut glued_number, mut all_numbered) = (word, 0, true);
    while !rest.is_empty() {
        let at = word.len() - rest.len();
        let (letters, after_letters) = split_while(rest, |c| c.is_ascii_alphabetic());
        let (mut digits, mut next) = split_while(after_letters, |c| c.is_ascii_digit());
        if next.is_empty()
            && after.starts_with('.')
            && let Some(Ok(number @ 1..=99)) = digits.get(1..).map(str::parse)
        {
            (digits, next, glued_number) = (&digits[..1], "", number);
        }
        let (stray, column) = letters
            .split_at(letters.len() - usize::from(!digits.is_empty() && !letters.is_empty()));
        if text::is_pass(stray) || is_one_of(stray, "papa pppp psps passpass") {
            tokens.push(token(Kind::Pass, at, stray.len()));
        } else if !(stray.is_empty() || has_colours && is_one_of(stray, "b w")) {
            let is_attached_word =
                stray.len() > 2 && (at == 0 || next.is_empty() && digits.is_empty());
            tokens.push(token(
                if is_attached_word { Kind::Word } else { Kind::Typo },
                at,
                stray.len(),
            ));
            all_numbered = false;
        }
        let written = &rest[stray.len()..][..column.len() + digits.len()];
        if !written.is_empty() {
            let kind = text::square(written.as_bytes()).map_or(Kind::Typo, Kind::Square);
            tokens.push(token(kind, at + stray.len(), written.len()));
            all_numbered &= written.len() <= 3;
        }
        rest = next.trim_start_matches('_');
    }
    tokens[first].gap = Gap::Separator;
    let pieces = &tokens[first..];
    let squares = pieces.iter().filter(|piece| piece.square().is_some()).count();
    let flaws = pieces.iter().filter(|piece| matches!(piece.kind, Kind::Typo | Kind::Word)).count();
    let is_run = all_numbered || squares > flaws || word.len() <= 3;
    if !is_run {
        tokens.truncate(first);
        tokens.push(token(Kind::Word, 0, word.len()));
    }
    glued_number
}
