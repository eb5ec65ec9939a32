//! Sorts lines into boards, comments, headers such as `Black: Ann`, and lines that have squares.

use super::cells::{self, Above};
use super::tokens::{self, Gap, Token, TokenKind};
use super::{boundary, log, prose};
use crate::board::{self, Board, FoundBoard};
use crate::details::{self, HeaderLine};
use crate::games::Games;
use crate::text::{self, split_while};
use crate::warning::{Warning, quote};
use crate::{Cause, MAX_GAMES, comments};
use crossflip_core::GameKind;

/// In bytes. No board or start position begins on a shorter line.
const SHORTEST_ROW: usize = 4;

#[derive(Default)]
pub struct Scan<'a> {
    pub tokens: Vec<Token>,
    /// One for each [`TokenKind::Board`].
    pub boards: Vec<Board>,
    /// Each with the index of the first token below it.
    pub header_lines: Vec<(usize, HeaderLine<'a>)>,
}

struct Scanner<'a, 'b> {
    text: &'a str,
    /// The game that tags above the text give.
    tagged: Option<GameKind>,
    found: Scan<'a>,
    games: &'b mut Games,
    /// What has gone by since the last token.
    gap: Gap,
    /// Whether there has been an empty line since then.
    is_apart: bool,
    /// The last line that had a token, and the index of its first.
    above: (&'a str, usize),
}

pub fn scan<'a>(
    text: &'a str,
    tagged: Option<GameKind>,
    games: &mut Games,
) -> Result<Scan<'a>, Cause> {
    let (found, gap) = (Scan::default(), Gap::Paragraph);
    let mut scanner = Scanner { text, tagged, found, games, gap, is_apart: true, above: ("", 0) };
    let (mut rest, mut caption, mut follows_board) = (text, "", false);
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        if let Some((comment, after)) = comments::split(rest, follows_board) {
            comments::report(comment, scanner.games);
            for line in comment.lines().map(comments::without_mark) {
                scanner.note_heading(line);
                scanner.add_header(HeaderLine::of(line).filter(|_| !text::has_square(line)));
                caption = if line.is_empty() { caption } else { line };
            }
            (rest, follows_board, scanner.gap) = (after, false, scanner.gap.max(Gap::Line));
        } else if !rest.bytes().take(SHORTEST_ROW).any(|byte| byte == b'\n')
            && let Some(FoundBoard { board, before, after }) = board::find_in_text(rest, caption)
        {
            scanner.line(before, offset);
            scanner.add_board(board, &rest[before.len()..rest.len() - after.len()])?;
            (rest, caption, follows_board) = (board::after_scored_moves(after), "", true);
        } else {
            let line;
            (line, rest) = comments::split_line(rest, caption);
            if std::mem::take(&mut follows_board) {
                let (moves, comment) = split_while(line, |c| c != '%');
                scanner.line(moves, offset);
                comments::report(comment, scanner.games);
                (scanner.gap, scanner.is_apart) = (Gap::Line, false);
            } else if let Some(after) =
                board::after_analysis(line, rest, scanner.found.boards.last())
            {
                rest = after;
            } else {
                scanner.line(line, offset);
                caption = if line.is_empty() { caption } else { line };
            }
        }
    }
    let Scan { tokens, header_lines, .. } = &mut scanner.found;
    log::mark_moves(tokens, text, scanner.games.is_lenient);
    // `Black: f5` names a player only if it is not a move in a log.
    header_lines.retain(|(next, line)| !line.has_square || tokens[*next - 1].in_prose);
    Ok(scanner.found)
}

impl<'a> Scanner<'a, '_> {
    fn add_board(&mut self, board: Board, written: &'a str) -> Result<(), Cause> {
        if self.found.boards.len() == MAX_GAMES {
            return Err(Cause::TooLarge);
        }
        self.found.boards.push(board);
        self.found.tokens.push(Token::at(TokenKind::Board, Gap::Paragraph, 0, 0));
        (self.gap, self.is_apart, self.above) = (Gap::Words, false, ("", self.found.tokens.len()));
        // The players may stand between the cells and the side to move.
        for line in written.lines().skip(1).filter(|line| line.contains(':')) {
            self.add_header(HeaderLine::of(line));
        }
        Ok(())
    }

    fn add_header(&mut self, line: Option<HeaderLine<'a>>) {
        let line = line.map(|line| HeaderLine { is_apart: self.is_apart, ..line });
        self.found.header_lines.extend(line.map(|line| (self.found.tokens.len(), line)));
    }

    fn note_heading(&mut self, line: &str) -> bool {
        let is_heading = details::is_heading(line);
        if is_heading {
            (self.gap, self.is_apart) = (Gap::Heading, true);
        }
        is_heading
    }

    fn what_is_above(&self) -> Above {
        let Some(last) = self.found.tokens.last() else {
            return self.tagged.map_or(Above::Nothing, Above::Start);
        };
        match (last.kind, self.found.boards.last()) {
            (TokenKind::Board, Some(Board::Start(Ok(start)))) => Above::Start(start.kind()),
            _ if !last.is_cell => Above::Squares,
            _ if last.in_prose || self.is_apart => Above::Nothing,
            _ => Above::Cells,
        }
    }

    fn line(&mut self, line: &'a str, offset: usize) {
        let (first, is_heading) = (self.found.tokens.len(), self.note_heading(line));
        self.is_apart |= line.is_empty();
        let below = self.text.get(offset + line.len() + 1..).unwrap_or_default();
        let reads_cells = cells::is_list_between(self.what_is_above(), line, below);
        let tokens = &mut self.found.tokens;
        // In a log, a line whose only move is a typo must not be lost.
        let may_be_logged = tokens.last().is_some_and(|last| last.in_prose) && !self.is_apart;
        tokens::scan(line, offset, reads_cells, tokens);
        tokens::drop_asides_and_names(tokens, first, self.text, self.games);
        let mut squares = tokens[first..].iter().filter(|it| it.square().is_some());
        let (count, head) = (squares.clone().count(), squares.next());
        let (headers, end) = HeaderLine::around(
            line,
            head.map(|head| {
                head.start as usize - offset..squares.next_back().unwrap_or(head).end() - offset
            }),
            count,
        );
        tokens.truncate(
            first + tokens[first..].partition_point(|it| it.start as usize - offset < end),
        );
        let names_players = headers[0].is_some_and(|header| header.has_square);
        let (earlier, own) = tokens.split_at_mut(first);
        let above = (self.above.0, &earlier[self.above.1..]);
        let is_lenient = self.games.is_lenient;
        let layout =
            prose::Line { line, text: self.text, above, is_heading, names_players, is_lenient };
        let kept = layout.classify(own, self.gap, may_be_logged);
        let has_sentence = own.len() - kept > 2 && !line.contains([':', '=']);
        tokens.truncate(first + kept);
        let is_named = |token: &Token| token.gap == Gap::Name && !token.opens_line(self.text);
        if (is_lenient || has_sentence) && tokens[first..].iter().any(is_named) {
            self.games.warnings.add(|| Warning::FromSentence { text: quote(line) });
        }
        boundary::divide_listed_games(&mut tokens[first..]);
        self.gap = match tokens[first..].last() {
            Some(last) if !last.in_prose => Gap::Line,
            Some(_) if !is_heading => Gap::Paragraph,
            _ => self.gap.max(Gap::Paragraph),
        };
        if kept > 0 && !names_players {
            (self.above, self.is_apart) = ((line, first), false);
        }
        headers.into_iter().for_each(|header| self.add_header(header));
    }
}
