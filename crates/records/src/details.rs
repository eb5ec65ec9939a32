//! The players, event, date and result in lines beside a game, such as `Black: Ann` or `33-31`.

use crate::games::Games;
use crate::keys::{self, Detail};
use crate::rules_line::RulesLine;
use crate::text::{self, is_one_of, split_while};
use crate::{Annotated, Cause, Ending, Refusal, date, field, marked_names, result};
use crossflip_core::{Game, GameKind, Side};
use std::ops::Range;

/// In bytes.
const LONGEST_LINE: usize = 200;
/// What a whole score adds up to on 6x6.
const SMALL_SCORE: u8 = 36;
const SEPARATORS: [char; 7] = [':', '=', ',', ';', '|', '-', '—'];
/// With a number, these words head a game.
const HEADINGS: &str =
    "game round match opening partie spiel runde permainan babak 第 対局 对局 對局";

/// A line, or the end of a line of moves, that says something about a game.
#[derive(Clone, Copy)]
pub struct HeaderLine<'a> {
    pub text: &'a str,
    pub kind: HeaderKind,
    /// Whether a name in it looks like a square.
    pub has_square: bool,
    /// Whether an empty line or a heading divides it from the game above.
    pub is_apart: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HeaderKind {
    Labelled,
    /// `● Ann`. A disc may be a bullet, so it gives a name only beside the other colour's.
    Marked,
    Result,
    /// It looks like a result, but has other words as well.
    UnreadResult,
    /// The same, but only if the board is 6x6. Beside other games, `16-20` is more likely a range.
    UnreadSmallScore,
    /// `Black: 12`, which is half of a score or a count of the discs so far.
    Discs(u8),
    Rules(RulesLine),
}

impl<'a> HeaderLine<'a> {
    fn new(text: &'a str, kind: HeaderKind) -> Self {
        Self { text, kind, has_square: false, is_apart: false }
    }

    pub fn of(line: &'a str) -> Option<Self> {
        let Some(fields) = labelled(line) else {
            let is_marked = line.len() <= LONGEST_LINE && marked_names::read(line).is_some();
            return if is_marked {
                Some(Self::new(line, HeaderKind::Marked))
            } else {
                Self::result(line).or_else(|| Self::rules(line))
            };
        };
        let has_square = fields.iter().any(|(_, value)| text::square(value.as_bytes()).is_some());
        let is_name = |value: &str| {
            let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
            let has_moves = text::names_squares(value, 1) && value.len() > 2 && text::is_run(value);
            !is_number && !has_moves && !text::is_pass(value) && !is_one_of(value, "resigns wins")
        };
        let are_names = fields
            .iter()
            .all(|&(detail, value)| !matches!(detail, Detail::Player(_)) || is_name(value));
        let labelled = Self { has_square, ..Self::new(line, HeaderKind::Labelled) };
        if let [(Detail::Player(_), value)] = fields[..]
            && let Ok(discs @ 0..=64) = value.parse()
        {
            return Some(Self::new(line, HeaderKind::Discs(discs)));
        }
        if are_names { Some(labelled) } else { Self::result(line) }
    }

    /// What `line` says besides its `count` squares, which lie within `span`, and where any moves on it
    /// end.
    pub fn around(
        line: &'a str,
        span: Option<Range<usize>>,
        count: usize,
    ) -> ([Option<Self>; 2], usize) {
        let header = if count <= 2 { Self::of(line) } else { None };
        match span {
            Some(_) if header.is_some_and(|header| header.has_square) => {
                ([header, None], line.len())
            }
            Some(span) => {
                let result = Self::result(&line[span.end..]);
                let end =
                    if result.is_some_and(|it| it.is_result()) { span.end } else { line.len() };
                ([Self::unread_result(&line[..span.start]), result], end)
            }
            None => ([header, None], if header.is_some() { 0 } else { line.len() }),
        }
    }

    fn rules(text: &'a str) -> Option<Self> {
        let rules = Some(text).filter(|text| text.len() <= LONGEST_LINE).and_then(RulesLine::of)?;
        Some(Self::new(text, HeaderKind::Rules(rules)))
    }

    fn result(text: &'a str) -> Option<Self> {
        let unread = Self::unread_result(text)?;
        // `19:45` may be a time.
        let may_be_time = text.contains(':') && !text.contains(char::is_alphabetic);
        let is_read = !may_be_time && Ending::parse(text).is_some();
        Some(if is_read { Self::new(text, HeaderKind::Result) } else { unread })
    }

    fn unread_result(text: &'a str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= LONGEST_LINE)?;
        if result::looks_like(text) {
            return Some(Self::new(text, HeaderKind::UnreadResult));
        }
        result::has_small_score(text).then(|| Self::new(text, HeaderKind::UnreadSmallScore))
    }

    fn is_result(&self) -> bool {
        self.kind == HeaderKind::Result
    }
}

/// Whether `line` begins as `Game 2` does.
pub fn is_heading(line: &str) -> bool {
    let (word, rest) = split_while(line, |c| c.is_ascii_alphabetic() || !c.is_ascii());
    let (number, rest) = split_while(rest.trim_start_matches([' ', '#']), |c| c.is_ascii_digit());
    !number.is_empty() && !rest.starts_with('手') && is_one_of(word, HEADINGS)
}

/// Reports the whole lines within `text`, each of which may be a move that could not be read. A result
/// or a pair of headers shows that they divide two games.
pub fn report_lines(text: &str, games: &mut Games) {
    let whole = text.split_once('\n').and_then(|(_, below)| below.rsplit_once('\n'));
    let lines = whole.map_or("", |(lines, _)| lines).lines().filter(|line| !line.trim().is_empty());
    let headers: Vec<_> = lines.clone().filter_map(HeaderLine::of).collect();
    if headers.len() < 2 && !headers.iter().any(HeaderLine::is_result) {
        lines.for_each(|line| games.warnings.skip(line, ""));
    }
}

/// `Black` or `**Black (1850)**`.
pub fn label(text: &str) -> Option<Detail> {
    let name = text.split('(').next().filter(|name| name.len() < 32)?;
    keys::detail(keys::key(name).trim_matches(['●', '○', '⚫', '⚪', '・', '•']))
}

/// The values of a line that begins with a label. It may have several: `Black: Ann, White: Bo`.
fn labelled(line: &str) -> Option<Vec<(Detail, &str)>> {
    let line = Some(line).filter(|line| line.len() <= LONGEST_LINE)?;
    let (mut starts, mut piece) = (Vec::<(Detail, usize, usize)>::new(), 0);
    for (at, separator) in line.match_indices(SEPARATORS) {
        // A hyphen separates only between spaces.
        if separator == "-" && !(line[..at].ends_with(' ') && line[at + 1..].starts_with(' ')) {
            continue;
        }
        let after = at + separator.len();
        let (words, is_cell) = (&line[piece..at], !":=".contains(separator));
        let last_word = words
            .split('(')
            .next()?
            .trim_end()
            .rfind(' ')
            .filter(|_| !is_cell && !starts.is_empty());
        let mut candidates = [0].into_iter().chain(last_word);
        match candidates.find_map(|from| Some((label(&words[from..])?, piece + from, after))) {
            // A table's header is labels without values.
            Some((_, from, _)) if is_cell && starts.last().is_some_and(|last| last.2 == from) => {
                return None;
            }
            Some(start) => starts.push(start),
            None if starts.is_empty() && words.contains(char::is_alphanumeric) => return None,
            None => {}
        }
        piece = after;
    }
    let ends = starts.iter().skip(1).map(|next| next.1).chain([line.len()]);
    let is_padding = |c| SEPARATORS.contains(&c) || " \"*_/、".contains(c);
    let values = starts.iter().zip(ends).map(|(&(detail, _, from), to)| {
        let value = line[from..to].trim_matches(is_padding);
        (detail, [" vs", " vs."].iter().find_map(|word| value.strip_suffix(word)).unwrap_or(value))
    });
    let is_value = |&(detail, value): &(Detail, &str)| {
        field::known(value).is_some() && (detail == Detail::Result || label(value).is_none())
    };
    Some(values.filter(is_value).collect()).filter(|values: &Vec<_>| !values.is_empty())
}

type Details<'a> = Vec<(Detail, &'a str)>;

/// Gives each header line to its game. A line belongs to the game below it, unless it follows a game
/// directly and no game has had one above it. A result belongs to the game above, if that lacks one.
pub struct Headers<'a> {
    /// Those of the game being read, if there is one.
    current: Option<Details<'a>>,
    /// Whether a game has had its details above it. If so, the others have too.
    has_own_header: bool,
    next: Details<'a>,
    /// The number of games before the text, and before the current game.
    games_before: usize,
    games_before_current: usize,
    unread_results: Vec<&'a str>,
    unread_small_scores: Vec<&'a str>,
    /// The last line that gave one side's discs.
    last_discs: Option<(u8, &'a str)>,
    /// The last marked name, if it has no opponent yet.
    last_marked: Option<(Side, &'a str)>,
    /// Whether the current game is anti-Othello, and what a line has said since. Such a line holds
    /// for every game below it.
    is_anti: bool,
    next_is_anti: Option<bool>,
}

impl<'a> Headers<'a> {
    pub fn new(games: &Games, is_in_game: bool) -> Self {
        Self {
            current: is_in_game.then(Vec::new),
            has_own_header: false,
            next: Vec::new(),
            games_before: games.added,
            games_before_current: games.added,
            unread_results: Vec::new(),
            unread_small_scores: Vec::new(),
            last_discs: None,
            last_marked: None,
            is_anti: false,
            next_is_anti: None,
        }
    }

    /// Whether names have been read for a game that is yet to come.
    pub fn await_game(&self) -> bool {
        self.next.iter().any(|(detail, _)| matches!(detail, Detail::Player(_)))
    }

    pub fn add(&mut self, line: HeaderLine<'a>, games: &mut Games) {
        let fields = match line.kind {
            HeaderKind::Labelled => labelled(line.text).unwrap_or_default(),
            HeaderKind::Marked => {
                let mut names = marked_names::read(line.text).unwrap_or_default();
                match (&names[..], self.last_marked.take()) {
                    (&[name], Some(other)) if name.0 != other.0 => names.push(other),
                    (&[name], _) => return self.last_marked = Some(name),
                    _ => {}
                }
                names.into_iter().map(|(side, name)| (Detail::Player(side), name)).collect()
            }
            HeaderKind::Result => vec![(Detail::Result, line.text)],
            HeaderKind::Rules(RulesLine::Unclear) => return games.warnings.skip(line.text, ""),
            HeaderKind::Rules(rules) => return self.next_is_anti = Some(rules == RulesLine::Anti),
            HeaderKind::UnreadResult => return self.unread_results.push(line.text),
            HeaderKind::UnreadSmallScore => return self.unread_small_scores.push(line.text),
            HeaderKind::Discs(discs) => {
                match self.last_discs.take() {
                    Some((other, text)) if discs + other == 64 => {
                        self.unread_results.extend([text, line.text]);
                    }
                    Some((other, text)) if discs + other == SMALL_SCORE => {
                        self.unread_small_scores.extend([text, line.text]);
                        self.last_discs = Some((discs, line.text));
                    }
                    _ => self.last_discs = Some((discs, line.text)),
                }
                return;
            }
        };
        for (detail, value) in fields {
            let has = |details: &Details| details.iter().any(|&(other, _)| other == detail);
            let is_trailer = detail == Detail::Result || !(line.is_apart || self.has_own_header);
            match &mut self.current {
                Some(current)
                    if self.next.is_empty()
                        && (line.is_result() || (is_trailer && !has(current))) =>
                {
                    current.push((detail, value));
                }
                _ => {
                    // The earlier one had no game under it.
                    for (_, unused) in self.next.extract_if(.., |(other, _)| *other == detail) {
                        if detail == Detail::Result {
                            games.warnings.skip(unused, "");
                        }
                    }
                    self.next.push((detail, value));
                }
            }
        }
    }

    /// To be called when the game before has been added, or has turned out to be none.
    pub fn begin_game(&mut self, games: &mut Games) {
        let mut details = self.describe_current(games);
        self.last_marked = None;
        self.is_anti = self.next_is_anti.take().unwrap_or(self.is_anti);
        self.has_own_header |= !self.next.is_empty() || !details.is_empty();
        details.splice(..0, self.next.drain(..));
        (self.current, self.games_before_current) = (Some(details), games.added);
    }

    /// Returns the details that are left, because there was no game.
    fn describe_current(&mut self, games: &mut Games) -> Details<'a> {
        let mut details = self.current.take().unwrap_or_default();
        if games.added == self.games_before_current {
            details.truncate(8);
            return details;
        }
        if self.is_anti
            && let Some(last) = games.list.last_mut()
        {
            make_anti(last);
        }
        for (detail, value) in details {
            let Some(Ok(game)) = games.list.last_mut() else { break };
            let (known, value) = match detail {
                Detail::Player(side) => {
                    (&mut game.record.players[side.index()], Some(value.to_owned()))
                }
                Detail::Event => (&mut game.record.event, Some(value.to_owned())),
                Detail::Date => {
                    let is_date = value.starts_with(|c: char| c.is_ascii_digit());
                    (&mut game.record.date, date::read(value).filter(|_| is_date))
                }
                Detail::Result => {
                    games.state_result(value, "");
                    continue;
                }
            };
            *known = known.take().or(value);
        }
        Vec::new()
    }

    pub fn finish(mut self, games: &mut Games) {
        self.current.get_or_insert_default().append(&mut self.next);
        self.is_anti = self.next_is_anti.unwrap_or(self.is_anti);
        let unused = self.describe_current(games).into_iter();
        let unused = unused.filter(|(detail, _)| *detail == Detail::Result).map(|(_, value)| value);
        let count = (games.added - self.games_before).min(games.list.len());
        let own_games = &games.list[games.list.len() - count..];
        let mut kinds = own_games.iter().flatten().map(|it| it.record.history.start().kind());
        if kinds.any(|game| result::full_score(game) == SMALL_SCORE) {
            self.unread_results.append(&mut self.unread_small_scores);
        }
        let is_new = adds_to_results(own_games);
        for result in unused.chain(self.unread_results.into_iter().filter(|text| is_new(text))) {
            games.warnings.skip(result, "");
        }
    }
}

fn make_anti(read: &mut Result<Annotated, Refusal>) {
    let Ok(Annotated { record, .. }) = read else { return };
    match record.history.start().kind() {
        GameKind::Othello => {
            *record = record.with_rules_of(GameKind::Anti).expect("the moves are the same")
        }
        GameKind::Othello6 => *read = Err(Cause::SmallAntiOthello.into()),
        GameKind::Anti | GameKind::TicTacToe | GameKind::Cube => {}
    }
}

/// Gives the test of whether a text that looks like a result may say more than `games` do: one of them
/// has no result, or none has its score.
fn adds_to_results(games: &[Result<Annotated, Refusal>]) -> impl Fn(&str) -> bool + use<> {
    let (mut are_decided, mut scores) = (!games.is_empty(), [false; 65]);
    for Annotated { record, .. } in games.iter().flatten() {
        let end = record.history.end();
        are_decided &= record.ending.is_some() || end.outcome().is_some();
        let score = record.ending.map_or(end.tournament_score(), Ending::discs);
        for discs in score.into_iter().flatten().filter(|&discs| discs <= 64) {
            scores[usize::from(discs)] = true;
        }
    }
    move |text| {
        // `19:45` may be a time, and `12.52` a rating.
        let small =
            result::score_in(GameKind::Othello6, text).filter(|_| result::has_small_score(text));
        let score = result::score_in(GameKind::Othello, text).or(small);
        let score = score.filter(|[one, other]| text.contains(&format!("{one}-{other}")));
        !are_decided || score.is_some_and(|[discs, _]| !scores[usize::from(discs)])
    }
}
