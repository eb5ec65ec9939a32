//! Judges each line as a whole: is it moves, a board, or prose that may mention squares?

use super::labels;
use super::words::{self, Gap, Kind, Token};
use crate::board::{self, Board};
use crate::text::{self, is_one_of, split_while};
use crate::{Cause, MAX_GAMES};

/// The tokens of `text`, and a board for each [`Kind::Board`] among them.
pub fn scan(text: &str) -> Result<(Vec<Token>, Vec<Board>), Cause> {
    let mut scanner = Scanner { text, tokens: Vec::new(), gap: Gap::Paragraph };
    let mut boards = Vec::new();
    let (mut rest, mut above, mut follows_board) = (text, "", false);
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        let is_comment = rest.trim_start_matches([' ', ';']).starts_with('%');
        if !is_comment
            && !rest.starts_with('\n')
            && let Some(found) = board::find(rest, above)
        {
            if boards.len() == MAX_GAMES {
                return Err(Cause::TooLarge);
            }
            scanner.line(found.before, offset);
            scanner.tokens.push(Token::at(Kind::Board, Gap::Paragraph, 0, 0));
            boards.push(found.board);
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
        } else if line.starts_with("History:") && line.contains("<move>") {
            rest = skip_analysis(rest);
        } else if !is_comment {
            scanner.line(line, offset);
            above = if line.is_empty() { above } else { line };
        }
    }
    labels::drop_values(&mut scanner.tokens, text);
    Ok((scanner.tokens, boards))
}

/// WZebra's export ends in a table of lines that the program has looked at.
fn skip_analysis(text: &str) -> &str {
    let is_row = |line: &&str| {
        let (number, rest) = split_while(line, |c| c.is_ascii_digit());
        line.starts_with(['\n', '-']) || (!number.is_empty() && rest.starts_with(':'))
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
}

impl Scanner<'_> {
    fn line(&mut self, line: &str, offset: usize) {
        let first = self.tokens.len();
        words::scan(line, offset, &mut self.tokens);
        let tokens = &mut self.tokens[first..];
        let squares = tokens.iter().filter(|token| token.square().is_some()).count();
        labels::mark_game_label(tokens, self.text);
        if labels::is_heading(line) {
            self.gap = Gap::Heading;
        }
        if squares >= 3 {
            mark_garbled_moves(tokens, self.text);
        }
        let words = tokens.iter().filter(|token| token.kind == Kind::Word).count();
        let is_aside = is_all_in_brackets(line.trim_ascii());
        let opens_sentence = tokens.get(1).is_some_and(|second| second.kind == Kind::Word);
        let mut in_prose = is_aside || squares < 2 * words || (opens_sentence && squares < 4);
        let mut kept = first;
        for at in first..self.tokens.len() {
            let mut token = self.tokens[at];
            if token.kind == Kind::Word {
                in_prose = true;
                self.gap = if kept == first { self.gap.max(Gap::Paragraph) } else { Gap::Words };
            } else if squares > 0 || words == 0 {
                let gap = std::mem::replace(&mut self.gap, Gap::None);
                (token.gap, token.in_prose) = (gap.max(token.gap), in_prose);
                self.tokens[kept] = token;
                kept += 1;
            }
        }
        self.tokens.truncate(kept);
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
        let is_between_moves = before.kind != Kind::Word && after.kind != Kind::Word;
        let is_short = word.chars().count() <= 2 && !is_one_of(word, "vs or");
        if token.kind == Kind::Word && is_between_moves && is_short {
            token.kind = Kind::Typo;
        }
    }
}
