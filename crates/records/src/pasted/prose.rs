//! Which squares on a line with words are moves. They are if they begin a game under a name. The
//! others are marked as prose.

use super::boundary::{from_start, opens_game};
use super::tokens::{DECORATION, Gap, Token, TokenKind, squares};
use crate::keys::{self, colour};
use crate::text::{first_word, is_one_of};

/// So many squares in a row are a game's moves, even within a sentence.
const MORE_THAN_A_MENTION: usize = 8;
/// In words. More of them make a sentence.
const LONGEST_NAME: usize = 4;

pub struct Line<'a> {
    pub line: &'a str,
    /// The whole text, to which tokens refer.
    pub text: &'a str,
    /// The last line that had tokens, and those tokens.
    pub above: (&'a str, &'a [Token]),
    pub is_heading: bool,
    pub names_players: bool,
    pub is_lenient: bool,
}

impl Line<'_> {
    /// Moves the tokens that are not words to the front, sets their gaps and `in_prose`, and returns
    /// their number. `gap` is what lies above the line.
    pub fn classify(&self, tokens: &mut [Token], mut gap: Gap, keeps_typos: bool) -> usize {
        let count = squares(tokens).count();
        if count >= 3 {
            self.mark_garbled_moves(tokens);
        }
        let is_word = |token: &Token| token.kind == TokenKind::Word;
        let has_words = tokens.iter().any(is_word);
        let is_aside =
            self.names_players || (count == 1 && self.is_set_off(tokens)) || self.is_in_brackets();
        let (mut kept, mut at) = (0, 0);
        while at < tokens.len() {
            let before = tokens[at..].iter().take_while(|token| is_word(token)).count();
            let start = at + before;
            at = start + tokens[start..].iter().take_while(|token| !is_word(token)).count();
            let after = tokens[at..].iter().take_while(|token| is_word(token)).count();
            let is_typo =
                |token: &Token| token.kind == TokenKind::Typo && token.text(self.text).len() > 1;
            let is_logged_typo = keeps_typos && tokens[start..at].iter().any(is_typo);
            if start == at || (count == 0 && has_words && !is_logged_typo) {
                continue;
            }
            let list = &mut tokens[start..at];
            let (from, to) =
                (self.end_of_name(list, before > 0), self.start_of_name(list, after > 0));
            let words = [before + from, after + list.len() - to];
            let is_plain = !has_words && words == [0, 0];
            let is_game = !is_plain && !is_aside && self.begins_game(&list[from..to], words);
            let is_listed = is_plain || self.is_labelled_as_moves(&list[from..to], words);
            for (index, token) in list.iter_mut().enumerate() {
                token.in_prose =
                    is_aside || !(is_game || is_listed) || !(from..to).contains(&index);
                if index == from && is_game && (words[0] > 0 || to - from < MORE_THAN_A_MENTION) {
                    token.gap = Gap::Name;
                } else if index > 0 && ([from, to].contains(&index) || self.names_players) {
                    token.gap = Gap::Words;
                }
            }
            let opening =
                if kept == 0 && before > 0 && gap > Gap::Words { Gap::Paragraph } else { gap };
            list[0].gap = list[0].gap.max(gap).max(opening);
            list[from].gap = if gap == Gap::Heading { gap } else { list[from].gap };
            tokens.copy_within(start..at, kept);
            (kept, gap) = (kept + at - start, Gap::Words);
        }
        kept
    }

    /// A very short word between two moves is a garbled move, not prose.
    fn mark_garbled_moves(&self, tokens: &mut [Token]) {
        for at in 2..tokens.len() {
            let [before, token, after] = &mut tokens[at - 2..=at] else { continue };
            let word = token.text(self.text);
            let is_between_moves = before.kind != TokenKind::Word && after.kind != TokenKind::Word;
            let is_name =
                token.following(self.text).trim_start_matches(' ').starts_with([':', '=']);
            let is_short = word.chars().count() <= 2 && !is_one_of(word, "vs or id no");
            if token.kind == TokenKind::Word && is_between_moves && is_short && !is_name {
                token.kind = TokenKind::Typo;
            }
        }
    }

    fn is_in_brackets(&self) -> bool {
        self.line.starts_with(['(', '{']) && self.line.find([')', '}']) == Some(self.line.len() - 1)
    }

    /// Whether a lone square is not written like the moves above it: `* F4`, `Black F4` or `F4:`.
    fn is_set_off(&self, tokens: &[Token]) -> bool {
        let ([square], (line_above, moves_above)) = (tokens, self.above) else { return false };
        let mark = self.line.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
        let mark =
            mark.chars().next().filter(|_| !mark.starts_with(square.text_from_column(self.text)));
        let has_label = mark.is_some_and(char::is_alphabetic) && self.line.contains(':');
        let follows_moves = moves_above.len() > 1 && moves_above.iter().all(|it| !it.in_prose);
        let (word, follows_list) = (first_word(self.line), follows_moves && moves_above.len() > 2);
        let is_colour = colour(word).is_some() && !(follows_moves && line_above.contains(word));
        let is_unlike = mark.is_some_and(|mark| !line_above.contains(mark) && square.number == 0)
            || self.differs_in_case(square, moves_above);
        is_colour || has_label || self.line.ends_with(':') || (follows_list && is_unlike)
    }

    fn differs_in_case(&self, name: &Token, moves: &[Token]) -> bool {
        !name.is_lower_case(self.text) && moves.iter().all(|it| it.is_lower_case(self.text))
    }

    /// The punctuation before the token at `at`, without numbers and their dots.
    fn separator(&self, list: &[Token], at: usize) -> impl Iterator<Item = char> + Clone {
        let between = &list[at].preceding(self.text)[list[at - 1].preceding(self.text).len()..];
        between.chars().filter(|&c| !c.is_alphanumeric() && !". !?".contains(c))
    }

    /// How many squares that open `list` are the name of a game: `F4 = f5 d6`, `R1 f5d6c3`.
    fn end_of_name(&self, list: &[Token], follows_words: bool) -> usize {
        let ends_name = |&at: &usize| {
            let (name, moves) = list.split_at(at);
            let is_set_off = !self.separator(list, at).eq(self.separator(list, at + 1));
            let has_sign =
                moves[0].number == 0 && self.separator(list, at).any(|c| ":=".contains(c));
            let (is_run, differs) =
                (moves[1].gap == Gap::None, self.differs_in_case(&name[0], moves));
            let fewest = moves.len().clamp(3 - usize::from(is_run && differs), MORE_THAN_A_MENTION);
            (is_set_off && has_sign)
                || ((is_set_off || is_run || differs || follows_words)
                    && from_start(moves) >= fewest)
        };
        let lone = list.iter().take_while(|token| token.gap != Gap::None).count();
        let mut places =
            (1..lone.min(LONGEST_NAME).min(list.len() - 1)).filter(|&at| list[at].is_opener());
        places.find(ends_name).filter(|_| from_start(list) < 2).unwrap_or(0)
    }

    /// Where a name begins that follows the moves: `f5d6c3d3c4 F4 system`.
    fn start_of_name(&self, list: &[Token], precedes_words: bool) -> usize {
        let begins_name = |&at: &usize| {
            let (moves, name) = list.split_at(at);
            let is_lone = name.iter().all(|it| it.gap != Gap::None && it.number == 0);
            let is_set_off = !self.separator(list, at).eq(self.separator(list, at - 1))
                && !self.separator(list, at).eq(['-', '-']);
            let ends_run =
                moves[moves.len().saturating_sub(3).max(1)..].iter().all(|it| it.gap == Gap::None);
            let signs =
                [precedes_words, is_set_off || ends_run, self.differs_in_case(&name[0], moves)];
            let has_sign = is_set_off && self.separator(list, at).eq(['=']);
            is_lone && (has_sign || signs.iter().filter(|&&sign| sign).count() >= 2)
        };
        (list.len().saturating_sub(2).max(3)..list.len()).find(begins_name).unwrap_or(list.len())
    }

    /// Whether `moves`, with so many words before and after them, are a game under a name.
    fn begins_game(&self, moves: &[Token], words @ [before, after]: [usize; 2]) -> bool {
        let is_run = moves.len() > 1 && moves[1].gap == Gap::None;
        let is_clean_run = is_run && squares(moves).count() == moves.len();
        let opens = opens_game(moves)
            && (moves[1..].iter().all(|it| it.number == 0) || moves[0].number <= 1);
        let has_sign =
            moves[0].preceding(self.text).trim_end_matches(DECORATION).ends_with([':', '=']);
        let is_name = before + after <= if words.contains(&0) { LONGEST_NAME } else { 2 };
        let is_entry =
            is_name || has_sign || (before == 0 && is_run) || moves.len() >= MORE_THAN_A_MENTION;
        let is_only_candidate =
            self.above.1.last().is_none_or(|it| it.in_prose) && (is_run || moves.len() > 2);
        let is_remark = || self.label_of(&moves[0]).is_some_and(|key| keys::names_aside(&key));
        let is_entry = is_entry && !is_remark();
        (opens && (is_clean_run || from_start(moves) > 1) && (is_entry || self.is_lenient))
            || (self.is_lenient && is_only_candidate)
    }

    /// Whether `moves` follow `Moves:` or `Game 2:`, or open the line and are too many for a remark.
    fn is_labelled_as_moves(&self, moves: &[Token], [before, after]: [usize; 2]) -> bool {
        let is_label = || {
            self.label_of(&moves[0]).is_some_and(|key| self.is_heading || keys::names_moves(&key))
        };
        let is_long = moves.len() >= MORE_THAN_A_MENTION;
        (before == 0 && is_long) || ((after == 0 || is_long) && is_label())
    }

    /// The [`keys::key`] of the label that opens the line, without numbers, if `token` follows it.
    fn label_of(&self, token: &Token) -> Option<String> {
        let (label, value) =
            self.line.split_at(self.line.bytes().take(64).position(|byte| byte == b':')?);
        let value = value.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        value
            .starts_with(token.text_from_column(self.text))
            .then(|| keys::key(&label.replace(|c: char| c.is_ascii_digit(), "")))
    }
}
