//! Judges each line as a whole: is it moves, a board, or prose that may mention squares?

use super::tokens::{self, Gap, Token, TokenKind};
use super::{boundary, labels};
use crate::board::{self, Board, FoundBoard};
use crate::text::{self, is_one_of, split_while};
use crate::{Cause, MAX_GAMES};

/// In bytes. No board or start position begins on a shorter line.
const SHORTEST_ROW: usize = 4;

/// The tokens of `text`, and a board for each [`TokenKind::Board`] among them.
pub fn scan(text: &str) -> Result<(Vec<Token>, Vec<Board>), Cause> {
    let mut scanner = Scanner { text, tokens: Vec::new(), gap: Gap::Paragraph, line_of_moves: "" };
    let mut boards = Vec::new();
    let (mut rest, mut above, mut follows_board) = (text, "", false);
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        let is_comment = rest.trim_start_matches([' ', ';']).starts_with('%');
        if !is_comment
            && !rest.bytes().take(SHORTEST_ROW).any(|byte| byte == b'\n')
            && let Some(found) = board::find(rest, above).or_else(|| unknown_start(rest))
        {
            if boards.len() == MAX_GAMES {
                return Err(Cause::TooLarge);
            }
            scanner.line(found.before, offset);
            scanner.tokens.push(Token::at(TokenKind::Board, Gap::Paragraph, 0, 0));
            boards.push(found.board);
            scanner.line_of_moves = "";
            (rest, above, follows_board, scanner.gap) = (found.after, "", true, Gap::Words);
            while let Some(after) = skip_scored_move(rest) {
                rest = after;
            }
            continue;
        }
        let (line, after) = split_while(rest, |c| c != '\n');
        rest = after.strip_prefix('\n').unwrap_or(after);
        if std::mem::take(&mut follows_board) {
            scanner.line(split_while(line, |c| c != '%').0, offset);
            scanner.gap = Gap::Line;
        } else if begins_analysis(line, boards.last()) {
            rest = skip_analysis(rest);
        } else if !is_comment {
            scanner.line(without_comment(line), offset);
            above = if line.is_empty() { above } else { line };
        }
    }
    labels::drop_values(&mut scanner.tokens, text);
    Ok((scanner.tokens, boards))
}

fn unknown_start(text: &str) -> Option<FoundBoard<'_>> {
    let (line, after) = board::short_line(text)?;
    let board = Board::Start(Err(Cause::BadBoard));
    labels::announces_start(line).then_some(FoundBoard { board, before: "", after })
}

/// PGN's moves are often pasted without its tags: `1. f5 d6 ; c5!?`.
fn without_comment(line: &str) -> &str {
    let is_numbered = |line| split_while(line, |c| c.is_ascii_digit()).1.starts_with(". ");
    let Some((moves, comment)) = is_numbered(line).then(|| line.split_once(" ;")).flatten() else {
        return line;
    };
    let separates = comment.contains(';') || is_numbered(comment.trim_ascii_start());
    let has_pair = moves.split_ascii_whitespace().count() > 2;
    if !separates && (has_pair || comment.contains(['!', '?'])) { moves } else { line }
}

/// WZebra's export ends in a table of lines that the program has looked at. It shows by its
/// heading, or by a first row under the score sheet that names its move twice.
fn begins_analysis(line: &str, above: Option<&Board>) -> bool {
    let repeats_move = || {
        let mut squares = line.as_bytes().windows(2).filter_map(text::square);
        squares.next().is_some_and(|first| squares.next() == Some(first))
    };
    let is_first_row = matches!(above, Some(Board::Sheet(_))) && line.starts_with('1');
    (line.trim_ascii_end().ends_with(">]") && line.contains(": <"))
        || (is_first_row && repeats_move())
}

fn skip_analysis(text: &str) -> &str {
    let is_row = |line: &&str| {
        let (number, rest) = split_while(line, |c| c.is_ascii_digit());
        line.starts_with(['\n', '-']) || (!number.is_empty() && rest.starts_with([':', '.']))
    };
    &text[text.split_inclusive('\n').take_while(is_row).map(str::len).sum()..]
}

/// OBF follows a board with each move's score, `; G8:+18; H1:+12;`. None of them is played.
fn skip_scored_move(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', ';', '\n']);
    // Mail may have wrapped it anywhere, but the last one need not have its semicolon.
    let find = |end| text.bytes().take(12).position(|byte| byte == end);
    let (item, rest) = text.split_at(find(b';').or(find(b'\n')).or(find(b' '))?);
    let item = text::squeeze(item);
    let (mv, score) = item.split_once(':')?;
    let is_score = score.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    (is_score && (text::square(mv.as_bytes()).is_some() || text::is_pass(mv))).then_some(rest)
}

struct Scanner<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// What has gone by since the last token.
    gap: Gap,
    /// The last line that was scanned, if it has several moves.
    line_of_moves: &'a str,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str, offset: usize) {
        let first = self.tokens.len();
        if labels::is_heading(line) {
            self.gap = Gap::Heading;
        }
        if tokens::is_prose_alone(line) {
            self.gap = self.gap.max(Gap::Paragraph);
            return;
        }
        tokens::scan(line, offset, &mut self.tokens);
        let tokens = &mut self.tokens[first..];
        let squares = tokens.iter().filter(|token| token.square().is_some()).count();
        labels::mark_game_label(tokens, self.text);
        if squares >= 3 {
            mark_garbled_moves(tokens, self.text);
        }
        let words = tokens.iter().filter(|token| token.kind == TokenKind::Word).count();
        let mark = labels::new_mark(line, self.line_of_moves).filter(|_| squares == 1);
        if mark.is_some_and(labels::opens_comment) {
            return self.tokens.truncate(first);
        }
        let is_aside = mark.is_some() || is_all_in_brackets(line.trim_ascii());
        let opens_sentence = tokens.get(1).is_some_and(|second| second.kind == TokenKind::Word);
        let mut in_prose = is_aside || squares < 2 * words || (opens_sentence && squares < 4);
        let heads_moves = labels::heads_moves(line, tokens, self.text);
        let mut kept = first;
        for at in first..self.tokens.len() {
            let mut token = self.tokens[at];
            if token.kind == TokenKind::Word {
                in_prose = true;
                self.gap = if kept == first { self.gap.max(Gap::Paragraph) } else { Gap::Words };
            } else if squares > 0 || words == 0 {
                let gap = std::mem::replace(&mut self.gap, Gap::None);
                (token.gap, token.in_prose) = (gap.max(token.gap), in_prose && !heads_moves);
                self.tokens[kept] = token;
                kept += 1;
            }
        }
        self.tokens.truncate(kept);
        boundary::divide_listed_games(&mut self.tokens[first..]);
        self.line_of_moves = if squares >= 3 { line } else { "" };
        self.gap = if kept == first { self.gap.max(Gap::Paragraph) } else { Gap::Line };
    }
}

fn is_all_in_brackets(line: &str) -> bool {
    line.starts_with(['(', '{']) && line.find([')', '}']) == Some(line.len() - 1)
}

/// A very short word between two moves is a garbled move, not prose.
fn mark_garbled_moves(tokens: &mut [Token], text: &str) {
    for at in 2..tokens.len() {
        let [before, token, after] = &mut tokens[at - 2..=at] else { continue };
        let word = token.text(text);
        let is_between_moves = before.kind != TokenKind::Word && after.kind != TokenKind::Word;
        let is_short = word.chars().count() <= 2 && !is_one_of(word, "vs or id no");
        if token.kind == TokenKind::Word && is_between_moves && is_short {
            token.kind = TokenKind::Typo;
        }
    }
}
