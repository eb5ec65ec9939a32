//! Logs: lines with a square each, whose first words repeat or take turns, as in `Black plays f5`.

use super::tokens::{DECORATION, Gap, Token, TokenKind};
use crate::keys::colour;
use crate::text::first_word;
use crossflip_core::Side;

/// Two such lines may be the players' names.
const SHORTEST_LOG: usize = 3;

struct Entry<'a> {
    /// The index of its token.
    at: usize,
    word: &'a str,
    side: Option<Side>,
    has_colon: bool,
}

impl<'a> Entry<'a> {
    /// The token at `at`, if it stands alone, and is the first of its line or follows a colour.
    fn of(run: &[Token], at: usize, text: &'a str) -> Option<Self> {
        let is_lone = run[at].starts_group() && run.get(at + 1).is_none_or(Token::starts_group);
        let token =
            Some(&run[at]).filter(|it| is_lone && it.in_prose && it.kind != TokenKind::Pass)?;
        let done = at.checked_sub(1).map_or(0, |at| run[at].end());
        let between = token.preceding(text).get(done..)?;
        let own = between.rsplit('\n').next()?;
        let after = || token.following(text).split(['\n', ',']).next().unwrap_or_default();
        let word = first_word(if own.contains(char::is_alphabetic) { own } else { after() });
        let (side, has_colon) = (colour(word), own.trim_end_matches(DECORATION).ends_with(':'));
        let opens_line = at == 0 || own.len() < between.len();
        (opens_line || side.is_some()).then_some(Self { at, word, side, has_colon })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.has_colon == other.has_colon
            && (self.word == other.word || self.side.and(other.side).is_some())
    }
}

/// Takes the moves of logs out of prose. A log must begin a game or follow a board.
pub fn mark_moves(tokens: &mut [Token], text: &str, is_lenient: bool) {
    let mut follows_board = false;
    let is_open = |token: &Token| token.in_prose || token.kind == TokenKind::Pass;
    for run in tokens.chunk_by_mut(|a, b| is_open(a) && is_open(b) && b.gap != Gap::Heading) {
        let is_set_up = std::mem::replace(&mut follows_board, run[0].kind == TokenKind::Board);
        let mut log: Vec<_> = (0..run.len()).filter_map(|at| Entry::of(run, at, text)).collect();
        // Where the colours are named, other lines are hints or analysis.
        if log.iter().filter(|entry| entry.side.is_some()).count() >= SHORTEST_LOG {
            log.retain(|entry| entry.side.is_some());
        }
        let are_alike =
            |a: usize, b: usize| log.get(a).zip(log.get(b)).is_some_and(|(a, b)| a.is_like(b));
        let is_short = is_lenient && (log.len() == 2 || (log.len() == 1 && log[0].side.is_some()));
        let is_logged = |&index: &usize| {
            let near = [index.wrapping_sub(2), index.wrapping_sub(1), index + 1, index + 2];
            is_short
                || near.into_iter().any(|other| are_alike(index, other))
                || are_alike(near[1], near[2])
        };
        let log: Vec<_> = (0..log.len()).filter(is_logged).map(|index| &log[index]).collect();
        let Some(first) = log.first() else { continue };
        let is_long =
            log.len() >= SHORTEST_LOG || (is_set_up && first.side.is_some() && !first.has_colon);
        let opens = run[first.at].is_opener();
        if !((is_long && (opens || is_set_up || is_lenient)) || (is_short && opens)) {
            continue;
        }
        let mut above = None;
        for entry in log {
            let token = &mut run[entry.at];
            let between =
                above.replace(token.start as usize).map(|from| &token.preceding(text)[from..]);
            let is_next_line = between.is_some_and(|text| text.matches('\n').count() < 2);
            let gap = if is_next_line { Gap::Line } else { token.gap };
            *token = Token { in_prose: false, gap, side: entry.side, ..*token };
        }
    }
}
