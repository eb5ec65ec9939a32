//! Splits what follows a game's tags into moves, comments and brackets.

use crate::{json_start, properties, text};

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// Moves, up to the end of a line.
    Text(&'a str),
    Comment(&'a str),
    /// Each bracket holds its place in the text.
    Open(usize),
    Close(usize),
}

/// The pieces up to the game's result or the next record.
pub struct Pieces<'a> {
    pub text: &'a str,
    result: &'a str,
    pub at: usize,
    pub depth: usize,
    has_moves: bool,
    is_cut: bool,
    /// Up to here, semicolons only separate moves.
    separated_until: usize,
}

impl<'a> Pieces<'a> {
    /// `result` is the value of that tag.
    pub fn new(text: &'a str, result: &'a str) -> Self {
        Self { text, result, at: 0, depth: 0, has_moves: false, is_cut: false, separated_until: 0 }
    }

    fn is_at_end(&self) -> bool {
        let (before, rest) = self.text.split_at(self.at);
        let is_json = self.has_moves && before.ends_with('\n') && json_start::is_object(rest);
        let may_be_result =
            self.has_moves && self.depth == 0 && before.ends_with([' ', '\t', '\n', '}', ')']);
        let is_result = |result: &&str| {
            !result.is_empty()
                && rest.strip_prefix(result).is_some_and(|after| after.starts_with('\n'))
        };
        rest.is_empty()
            || starts_record(rest)
            || is_json
            || (may_be_result && ["*", "1-0", "0-1", "1/2-1/2", self.result].iter().any(is_result))
    }

    /// A comment that never closes stops before a line that begins another record.
    fn braced_comment(&mut self) -> &'a str {
        let inside = &self.text[self.at + 1..];
        let mut ends = inside.match_indices(['}', '\n']);
        let end = ends.find(|&(at, end)| end == "}" || starts_record(&inside[at + 1..]));
        self.is_cut |= end.is_none_or(|(_, end)| end != "}");
        self.at = end.map_or(self.text.len(), |(at, _)| self.at + at + 2);
        end.map_or(inside, |(at, _)| &inside[..at])
    }

    /// The rest of the line, unless its semicolons stand between moves, as in `f5; d6; c3`.
    fn line_comment(&mut self) -> Option<&'a str> {
        let (before, rest) = self.text.split_at(self.at);
        let (line, _) = text::split_while(&rest[1..], |c| c != '\n');
        let moves = line.split(['[', '{']).next().unwrap_or(line);
        let mut words = moves.split(|c: char| !c.is_ascii_alphabetic());
        let has_words = words.any(|word| word.len() > 1 && !text::is_pass(word));
        let touches_move = before.ends_with(|c: char| c.is_ascii_digit());
        let has_more = moves.trim_start_matches(';').contains(';');
        let separates = if moves.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit()) {
            has_more || (touches_move && !moves.contains(['!', '?']))
        } else {
            let is_tight = touches_move && moves.starts_with(|c: char| c.is_ascii_alphabetic());
            !ends_in_pair(before) && (has_more || (is_tight && !moves.contains(['!', '?'])))
        };
        if separates && !has_words && !before.ends_with('\n') {
            // Looking ahead once for all of them keeps the cost linear.
            self.separated_until = self.at + 1 + line.len();
            return None;
        }
        self.at += 1 + line.len();
        Some(line)
    }
}

/// Whether `text` ends in two squares that only spaces separate.
fn ends_in_pair(text: &str) -> bool {
    fn before_square(text: &[u8]) -> Option<&[u8]> {
        let end = text.iter().rposition(|&byte| byte != b' ')? + 1;
        let (before, last) = text[..end].split_last_chunk::<2>()?;
        text::square(last).map(|_| before)
    }
    before_square(text.as_bytes()).and_then(before_square).is_some()
}

fn starts_record(text: &str) -> bool {
    super::starts(text) || properties::starts(text)
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let start = self.at;
        while !self.is_at_end() {
            let c = self.text[self.at..].chars().next()?;
            let opens_piece = matches!(c, '{' | '(')
                || (c == ')' && self.depth > 0)
                || (c == ';' && self.at >= self.separated_until);
            if opens_piece && self.at > start {
                break;
            }
            if opens_piece {
                match c {
                    '{' => return Some(Piece::Comment(self.braced_comment())),
                    '(' => {
                        (self.at, self.depth) = (start + 1, self.depth + 1);
                        return Some(Piece::Open(start));
                    }
                    ')' => {
                        (self.at, self.depth) = (start + 1, self.depth - 1);
                        return Some(Piece::Close(start));
                    }
                    _ => {
                        if let Some(comment) = self.line_comment() {
                            return Some(Piece::Comment(comment));
                        }
                    }
                }
            }
            self.has_moves |= self.depth == 0 && (c.is_ascii_alphabetic() || c == '-');
            self.at += c.len_utf8();
            if c == '\n' {
                break;
            }
        }
        (self.at > start).then(|| Piece::Text(&self.text[start..self.at]))
    }
}

/// The text without comments and variations, whether those all close, and the bytes taken.
pub fn main_line(mut pieces: Pieces) -> (String, bool, usize) {
    let mut moves = String::new();
    while let Some(piece) = pieces.next() {
        match piece {
            _ if pieces.depth > 0 => {}
            Piece::Text(text) => moves.push_str(text),
            _ => moves.push(' '),
        }
    }
    (moves, pieces.depth == 0 && !pieces.is_cut, pieces.at)
}
