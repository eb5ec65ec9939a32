//! Results as records and people write them. A score always gives Black's discs first.

use crate::Ending;
use crate::text::{fold, is_one_of, split_while};
use crossflip_core::{GameKind, Side, Variant};

/// What a word in a result means.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Colour(Side),
    Wins,
    Loses,
    Resigns,
    OutOfTime,
    Draw,
    Filler,
}

/// Where one spelling begins another, the longer one comes first.
const WORDS: [(Word, &str); 8] = [
    (Word::Colour(Side::First), "black|schwarz|hitam|黒番|黒|黑方|黑|b"),
    (Word::Colour(Side::Second), "white|weiß|weiss|putih|白番|白方|白|w"),
    (Word::Wins, "wins|winner|win|won|gewinnt|menang|勝ち|勝|获胜|獲勝|胜"),
    (Word::Loses, "loses|lost|verliert|kalah|負け"),
    (
        Word::Resigns,
        "resignation|resigned|resigns|resign|r|gibt auf|aufgabe|menyerah|投了|认输|認輸",
    ),
    (Word::OutOfTime, "timeout|time forfeit|time|t|時間切れ|超时|超時"),
    (Word::Draw, "drawn|draw|tie|1/2-1/2|½-½|0.5-0.5|remis|unentschieden|seri|引き分け|和棋|平局"),
    (Word::Filler, "by|on|to|ran out of|discs|final|score|result|game over|forfeit|f|durch|の"),
];

const OUTCOMES: &str = "wins won winner resigns resigned resignation draw drawn loses timeout \
                        gewinnt remis menang menyerah";

/// The known word that opens `text`, and what follows it.
fn first_word(text: &str) -> Option<(Word, &str)> {
    WORDS.iter().find_map(|&(word, spellings)| {
        let mut rests = spellings.split('|').filter_map(|spelling| text.strip_prefix(spelling));
        let is_whole = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_alphabetic());
        rests.find(is_whole).map(|rest| (word, rest))
    })
}

/// The words and numbers of `text`, unless it has a word that no result has.
fn parts(text: &str) -> Option<(Vec<Word>, Vec<u8>)> {
    let text = fold(text).to_ascii_lowercase();
    let (mut words, mut numbers, mut rest) = (Vec::new(), Vec::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        if let Some((word, after)) = first_word(rest) {
            words.push(word);
            rest = after;
        } else if first.is_ascii_digit() {
            let (digits, after) = split_while(rest, |c| c.is_ascii_digit());
            let (fraction, after) =
                split_while(after.strip_prefix('.').unwrap_or(after), |c| c.is_ascii_digit());
            // A fraction comes from komi, and is no number of discs.
            let is_whole = fraction.bytes().all(|digit| digit == b'0');
            numbers.push(if is_whole { digits.parse().ok()? } else { u8::MAX });
            rest = after;
        } else if first == '$' {
            // PGN's mark for a good or bad move.
            rest = split_while(&rest[1..], |c| c.is_ascii_digit()).1;
        } else if first.is_ascii_punctuation() || " —、。".contains(first) {
            rest = &rest[first.len_utf8()..];
        } else {
            return None;
        }
    }
    Some((words, numbers))
}

/// Whether `text` may hold a result: it has a word such as "wins", or a score.
pub fn looks_like(text: &str) -> bool {
    let is_outcome = |word: &str| {
        let is_word = |c: char| c.is_ascii_alphabetic();
        is_one_of(split_while(word, is_word).0, OUTCOMES)
            || word.contains(['勝', '胜', '負'])
            || word.contains("投了")
    };
    let is_score = |word: &str| {
        let word = word.trim_matches(|c: char| "()[].,;*".contains(c));
        let is_margin = word.starts_with("B+") || word.starts_with("W+");
        let has_hyphen =
            word.starts_with(|c: char| c.is_ascii_digit() || c == '½') && word.contains('-');
        // Any other two numbers may well be a range.
        (is_margin
            || (has_hyphen && (word.len() == text.trim().len() || ["1-0", "0-1"].contains(&word))))
            && Ending::parse(word).is_some()
    };
    text.split([' ', '(', ',']).any(|word| is_outcome(word) || is_score(word))
        || score_in(GameKind::Othello, text).is_some()
}

/// Whether `text` has a word such as `20-16`, which is a whole score on 6x6.
pub fn has_small_score(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.any(|word| word.matches('-').count() == 1 && score_in(GameKind::Othello6, word).is_some())
}

/// The first two numbers in a row that add up to the squares of `game`, unless `text` has as many as
/// a date and a time.
pub fn score_in(game: GameKind, text: &str) -> Option<[u8; 2]> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u8> = numbers.map(|digits| digits.parse().unwrap_or(99).min(99)).collect();
    let is_date_or_time = || text.matches(['-', ':', '/', '.']).count() > 3 || numbers.len() > 6;
    let mut pairs = numbers.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.find(|[first, second]| first + second == full_score(game)).filter(|_| !is_date_or_time())
}

/// Whether a field for the result says that there is none. A server's `ok` is about its reply.
pub fn is_unknown(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphanumeric());
    text.is_empty()
        || is_one_of(text, "void unknown unfinished ongoing none null na n/a 0-0 ok success")
}

/// What a whole score adds up to. A game without discs takes the scores of standard Othello.
pub fn full_score(game: GameKind) -> u8 {
    game.othello_variant().unwrap_or(Variant::Standard).squares().size()
}

/// Whether a side with `own` discs beats one with `other`.
fn beats(game: GameKind, own: u8, other: u8) -> bool {
    if game.rules().fewest_discs_win { own < other } else { own > other }
}

impl Ending {
    /// [`from_score_in`](Self::from_score_in) for standard Othello.
    pub fn from_score(discs: [u8; 2]) -> Self {
        Self::from_score_in(GameKind::Othello, discs)
    }

    /// A stated result with these discs for Black and for White. The rules of `game` give the winner.
    pub fn from_score_in(game: GameKind, discs: [u8; 2]) -> Self {
        let wins = |it: &Side| beats(game, discs[it.index()], discs[it.other().index()]);
        Self::Stated { winner: Side::BOTH.into_iter().find(wins), discs: Some(discs) }
    }

    /// A stated win by so many discs. A margin includes the empty squares, so one that is odd or too
    /// large gives no score.
    pub(crate) fn from_margin(game: GameKind, winner: Side, margin: u8) -> Self {
        if margin > full_score(game) || !margin.is_multiple_of(2) {
            return Self::Stated { winner: Some(winner), discs: None };
        }
        let has_more = if game.rules().fewest_discs_win { winner.other() } else { winner };
        let mut discs = [(full_score(game) - margin) / 2; 2];
        discs[has_more.index()] += margin;
        Self::from_score_in(game, discs)
    }

    /// Reads a text that is a result and nothing else, such as `12-52`, `1-0`, `W+R`, `Draw` or
    /// `White resigns`.
    ///
    /// ```
    /// use crossflip_records::Ending;
    /// assert_eq!(Ending::parse("White wins 52-12"), Some(Ending::from_score([12, 52])));
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_in(GameKind::Othello, text)
    }

    /// Like [`parse`](Self::parse), which is for standard Othello. A score must fit the board of
    /// `game`, whose rules give the winner.
    ///
    /// ```
    /// use crossflip_core::{GameKind, Side};
    /// use crossflip_records::Ending;
    /// assert_eq!(Ending::parse_in(GameKind::Anti, "24-40").unwrap().winner(), Some(Side::First));
    /// assert_eq!(Ending::parse_in(GameKind::Othello6, "24-40"), None);
    /// ```
    pub fn parse_in(game: GameKind, text: &str) -> Option<Self> {
        let (words, numbers) = parts(text)?;
        let has = |word| words.contains(&word);
        let mut colours = words.iter().filter_map(|word| match word {
            Word::Colour(side) => Some(*side),
            _ => None,
        });
        let (named, has_both) = (colours.next(), colours.next().is_some());
        // Without a verb of winning, the side that is named resigns or runs out of time. SGF's
        // `B+R` names the winner.
        let gives_up = (has(Word::Resigns) || has(Word::OutOfTime)) && !text.contains('+');
        let names_loser = has(Word::Loses) || (gives_up && !has(Word::Wins));
        let winner = named.map(|side| if names_loser { side.other() } else { side });
        let winner = match (&numbers[..], winner) {
            ([], None) => return has(Word::Draw).then_some(Self::DRAW),
            ([], Some(winner)) if !has_both => winner,
            ([1, 0], None) => Side::First,
            ([0, 1], None) => Side::Second,
            ([1, 0] | [0, 1], Some(winner)) if !has_both => winner,
            (&[margin @ 1..=u8::MAX], Some(winner)) if !has_both => {
                return Some(Self::from_margin(game, winner, margin));
            }
            (&[first, second], _)
                if (2..=full_score(game)).contains(&first.saturating_add(second)) =>
            {
                let is_reversed = match winner {
                    Some(_) if has_both => named == Some(Side::Second),
                    Some(winner) => (winner == Side::First) != beats(game, first, second),
                    None => false,
                };
                let discs = if is_reversed { [second, first] } else { [first, second] };
                return Some(Self::from_score_in(game, discs));
            }
            _ => return None,
        };
        Some(match (has(Word::Resigns), has(Word::OutOfTime)) {
            (true, _) => Self::Resigned(winner.other()),
            (_, true) => Self::OutOfTime(winner.other()),
            _ => Self::Stated { winner: Some(winner), discs: None },
        })
    }

    /// The result as PGN has it: `12-52` if the discs are known, or else `1-0`, `0-1` or `1/2-1/2`.
    pub fn score_text(self) -> String {
        match (self.discs(), self.winner()) {
            (Some([black, white]), _) => format!("{black}-{white}"),
            (None, Some(winner)) => ["1-0", "0-1"][winner.index()].to_owned(),
            (None, None) => "1/2-1/2".to_owned(),
        }
    }

    /// The winner's margin, if the discs are known.
    pub(crate) fn margin(self) -> Option<u8> {
        self.discs().map(|[black, white]| black.abs_diff(white))
    }

    /// For GGF and SGF, whose margins cannot give every score back: a comment that does.
    pub(crate) fn exact_comment(self, game: GameKind) -> Option<String> {
        let is_exact = self.winner().is_some()
            && self
                .discs()
                .is_none_or(|[black, white]| black.saturating_add(white) == full_score(game));
        let is_needed = matches!(self, Self::Stated { .. }) && !is_exact;
        is_needed.then(|| format!("RE={}", self.score_text()))
    }
}
