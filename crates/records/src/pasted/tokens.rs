//! Sorts the words of one line into squares, passes, typos, numbers and prose.

use super::cells;
use crate::games::Games;
use crate::text::{self, is_foreign_letter, is_one_of, split_while};
use crossflip_core::{Side, Square};

/// Words that stand among moves without making a sentence of them.
const FILLERS: &str = "b w x o black white wins resigns resigned draw 黒 黑 白 手 手目 ー";

/// Spaces, quotes and Markdown's emphasis.
pub const DECORATION: [char; 6] = [' ', '"', '\'', '*', '_', '`'];

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Square(Square),
    Pass,
    /// Something that was probably meant as a square: `i4`, `c9`, the `d` of `f5d`.
    Typo,
    /// A word of prose. None is left once a line is judged.
    Word,
    /// Brackets after a move that name a square. None is left once a line is judged.
    Aside,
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
    /// A game's name, as in `Tiger = f5d6c3d3c4`.
    Name,
    /// A game's heading, such as `Game 2:`.
    Heading,
}

/// Small, since a text can hold millions.
#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    pub gap: Gap,
    /// The number written just before it, or 0.
    pub number: u8,
    /// Whether it stands among words, and not in a list of moves.
    pub in_prose: bool,
    /// Whether it is written as a cell of the cube, such as `2b3`.
    pub is_cell: bool,
    /// Who plays it, if a log says so.
    pub side: Option<Side>,
    pub start: u32,
    pub length: u8,
}

impl Token {
    pub fn at(kind: TokenKind, gap: Gap, start: usize, length: usize) -> Self {
        let (start, length) = (start as u32, length.try_into().unwrap_or(u8::MAX));
        Self { kind, gap, number: 0, in_prose: false, is_cell: false, side: None, start, length }
    }

    pub fn square(&self) -> Option<Square> {
        if let TokenKind::Square(square) = self.kind { Some(square) } else { None }
    }

    /// Whether it is one of Othello's four first moves.
    pub fn is_opener(&self) -> bool {
        !self.is_cell && self.square().is_some_and(text::is_opener)
    }

    pub fn starts_group(&self) -> bool {
        self.gap >= Gap::Words
    }

    /// The token as it is written in the whole `text`.
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        let rest = &text[self.start as usize..];
        (0..=usize::from(self.length)).rev().find_map(|end| rest.get(..end)).unwrap_or_default()
    }

    /// The same without a cell's layer.
    pub fn text_from_column<'a>(&self, text: &'a str) -> &'a str {
        &self.text(text)[usize::from(self.is_cell)..]
    }

    /// Where it ends in the text.
    pub fn end(&self) -> usize {
        self.start as usize + usize::from(self.length)
    }

    /// Whether no word comes before it on its line.
    pub fn opens_line(&self, text: &str) -> bool {
        let before =
            self.preceding(text).trim_end_matches(|c: char| c != '\n' && !c.is_alphabetic());
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether it begins a line with `1. f5`.
    pub fn opens_numbered_game(&self, text: &str) -> bool {
        let before = self.preceding(text).trim_end_matches(' ');
        self.is_opener() && (before == "1." || before.ends_with("\n1."))
    }

    /// Whether it begins a game whose name, on the same line, holds `earlier`.
    pub fn is_named_by(&self, earlier: &Self, text: &str) -> bool {
        self.gap == Gap::Name && !self.preceding(text)[earlier.start as usize..].contains('\n')
    }

    pub fn is_lower_case(&self, text: &str) -> bool {
        self.text_from_column(text).starts_with(|c: char| c.is_ascii_lowercase())
    }

    /// All of `text` before the token.
    pub fn preceding<'a>(&self, text: &'a str) -> &'a str {
        &text[..self.start as usize]
    }

    /// The rest of `text` after the token.
    pub fn following<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.end()..).unwrap_or_default()
    }
}

/// The tokens up to the next word or line end.
pub fn group(tokens: &[Token]) -> &[Token] {
    &tokens[..1 + tokens[1..].iter().take_while(|token| !token.starts_group()).count()]
}

pub fn squares(tokens: &[Token]) -> impl Iterator<Item = Square> {
    tokens.iter().filter_map(Token::square)
}

/// Reports that the squares among `tokens`, which are near each other, were not played.
pub fn report(tokens: &[Token], text: &str, games: &mut Games) {
    let mut squares = tokens.iter().filter(|token| token.square().is_some());
    let Some(first) = squares.next() else { return };
    let end = squares.next_back().unwrap_or(first).end();
    games.warnings.skip_span(text, first.start as usize..end);
}

/// Reports and removes the asides among the tokens from `first` on. A square that stands as `F4`
/// does in `F4 = f5 d6` is reported too, and becomes a word.
pub fn drop_asides_and_names(tokens: &mut Vec<Token>, first: usize, text: &str, games: &mut Games) {
    for aside in tokens.extract_if(first.., |token| token.kind == TokenKind::Aside) {
        games.warnings.skip(aside.text(text), "");
    }
    for token in tokens[first..].iter_mut().filter(|token| token.gap != Gap::None) {
        let value = token.following(text).trim_start_matches(' ').strip_prefix('=');
        let value = value.and_then(|value| value.trim_start_matches(DECORATION).get(..2));
        if value.is_some_and(text::opens_othello) {
            report(&[*token], text, games);
            token.kind = TokenKind::Word;
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Appends the tokens of `line`, which begins `offset` bytes into the text.
pub fn scan(line: &str, offset: usize, reads_cells: bool, tokens: &mut Vec<Token>) {
    let (mut rest, mut number) = (line, 0);
    let mut follows_move = false;
    while let Some(first) = rest.chars().next() {
        let start = offset + line.len() - rest.len();
        let before = tokens.len();
        if follows_move && let Some(after) = skip_aside(rest) {
            let aside = &rest[..rest.len() - after.len()];
            let token = Token::at(TokenKind::Aside, Gap::Separator, start, aside.len());
            tokens.extend(text::names_squares(aside, 1).then_some(token));
            rest = after;
        } else if reads_cells && let Some(after) = cells::scan(rest, start, tokens) {
            tokens[before].number = std::mem::take(&mut number);
            (follows_move, rest) = (!line[..start - offset].ends_with(['(', '{']), after);
        } else if is_reversed_square(rest) {
            tokens.push(Token::at(TokenKind::Typo, Gap::Separator, start, 2));
            rest = &rest[2..];
        } else if first.is_ascii_digit() {
            (number, rest) = skip_number(&line[..start - offset], rest);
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
            // Brackets that held the move are followed by more moves, not by an aside.
            follows_move &= !matches!(first, ')' | '}');
            rest = &rest[first.len_utf8()..];
        }
    }
}

/// The number that opens `text`, or 0 if it cannot be a move's, and what follows it and its unit.
fn skip_number<'a>(before: &str, text: &'a str) -> (u8, &'a str) {
    let is_digit = |c: char| c.is_ascii_digit();
    let (digits, after) = split_while(text, is_digit);
    let (unit, after_unit) = split_while(after, |c| c.is_ascii_alphabetic());
    let is_unit = unit == "T" || !after_unit.starts_with(is_digit);
    // The second half of a score, a time or a fraction.
    let is_second_half = !after.starts_with(['.', ')'])
        && before.strip_suffix(['-', ':', '.', '+']).is_some_and(|left| left.ends_with(is_digit));
    let number = digits.parse().ok().filter(|_| !is_second_half);
    (number.unwrap_or(0), if is_unit { after_unit } else { after })
}

/// `5f`
fn is_reversed_square(text: &str) -> bool {
    let mut bytes = text.bytes();
    matches!([bytes.next(), bytes.next()], [Some(b'1'..=b'8'), Some(b'a'..=b'h' | b'A'..=b'H')])
        && !bytes.next().is_some_and(|next| next.is_ascii_alphanumeric())
}

/// The text after a comment or variation in brackets. One that does not close takes all the rest.
fn skip_aside(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '{'])?;
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
        depth == 0
    };
    let closer = if text.starts_with('{') { inside.find('}') } else { inside.find(closes) };
    Some(closer.map_or("", |at| &inside[at + 1..]))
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
    let whole = |kind| Token::at(kind, Gap::Separator, start, word.len());
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if !word.contains(|c: char| c.is_ascii_digit()) {
        let is_column = matches!(word.as_bytes(), [b'a'..=b'h' | b'A' | b'C'..=b'H']);
        if is_column && !after.contains(|c: char| c.is_ascii_alphabetic()) {
            tokens.push(whole(TokenKind::Typo));
        } else if !is_one_of(word, FILLERS) {
            tokens.push(whole(if text::is_pass(word) { TokenKind::Pass } else { TokenKind::Word }));
        }
        return 0;
    }
    let (run, number) = match word.get(stem.len() + 1..).map(str::parse) {
        Some(Ok(number @ 1..=99)) if after.starts_with('.') => (&word[..=stem.len()], number),
        _ => (word, 0),
    };
    let first = tokens.len();
    let is_regular = scan_run(run, start, tokens);
    let count =
        |is: fn(TokenKind) -> bool| tokens[first..].iter().filter(|piece| is(piece.kind)).count();
    let squares = count(|kind| matches!(kind, TokenKind::Square(_)));
    let flaws = count(|kind| matches!(kind, TokenKind::Typo | TokenKind::Word));
    if is_regular || squares > flaws || word.len() <= 3 {
        tokens[first].gap = Gap::Separator;
    } else {
        tokens.truncate(first);
        tokens.push(whole(TokenKind::Word));
    }
    number
}

/// Splits a word as a run of squares. Returns whether it is all passes, and single letters with
/// short numbers.
fn scan_run(run: &str, start: usize, tokens: &mut Vec<Token>) -> bool {
    let has_colours =
        run.starts_with(['B', 'W']) && run.as_bytes().get(1..3).and_then(text::square).is_some();
    let (mut rest, mut is_regular) = (run, true);
    while !rest.is_empty() {
        let at = start + run.len() - rest.len();
        let (letters, after_letters) = split_while(rest, |c| c.is_ascii_alphabetic());
        let (digits, next) = split_while(after_letters, |c| c.is_ascii_digit());
        let stray = &letters[..letters.len().saturating_sub(usize::from(!digits.is_empty()))];
        let written = &rest[stray.len()..letters.len() + digits.len()];
        if text::is_pass(stray) || is_one_of(stray, "papa pppp psps passpass") {
            tokens.push(Token::at(TokenKind::Pass, Gap::None, at, stray.len()));
        } else if !(stray.is_empty() || has_colours && is_one_of(stray, "b w")) {
            let is_attached_word = stray.len() > 2 && (at == start || digits.is_empty());
            let kind = if is_attached_word { TokenKind::Word } else { TokenKind::Typo };
            tokens.push(Token::at(kind, Gap::None, at, stray.len()));
            is_regular = false;
        }
        if !written.is_empty() {
            let kind = text::square(written.as_bytes()).map_or(TokenKind::Typo, TokenKind::Square);
            tokens.push(Token::at(kind, Gap::None, at + stray.len(), written.len()));
            is_regular &= written.len() <= 3;
        }
        rest = next.trim_start_matches('_');
    }
    is_regular
}
