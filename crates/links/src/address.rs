//! The part of a link after `#`: `view=study&game=othello&moves=f5d6`.

use crate::fragment::parts_of;
use crossflip_core::{Game as _, GameKind, History, Position, Side, Square};
use crossflip_engine::{MinimaxConfig, MinimaxConfigError, Opponent, UnknownOpponent};
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address(Vec<(String, String)>);

#[derive(Debug, PartialEq)]
pub enum LinkError {
    UnknownPart(String),
    BadValue {
        part: &'static str,
        value: String,
    },
    /// A part of the link, or of a built player, needs so many whole numbers between these.
    OutOfRange {
        part: &'static str,
        count: usize,
        least: i32,
        most: i32,
    },
    OddGames,
    /// A friend's link is not as it was sent.
    Altered,
    IllegalMove {
        game: GameKind,
        number: usize,
        square: Square,
        side: Side,
    },
}

impl Address {
    pub const PLAY: &str = "play";
    pub const STUDY: &str = "study";
    pub const EXPLORER: &str = "explorer";

    pub fn parse(fragment: &str) -> Self {
        Self(parts_of(fragment))
    }

    pub fn of_view(view: &str) -> Self {
        Self::default().with("view", view)
    }

    pub fn with(self, part: &str, value: impl Display) -> Self {
        let mut address = self.without(part);
        address.0.push((part.to_owned(), value.to_string()));
        address
    }

    pub fn with_some(self, part: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(part, value),
            None => self,
        }
    }

    pub fn with_all(self, other: &Self) -> Self {
        other.0.iter().fold(self, |address, (part, value)| address.with(part, value))
    }

    pub fn without(mut self, part: &str) -> Self {
        self.0.retain(|(name, _)| name != part);
        self
    }

    pub fn with_game(self, game: GameKind) -> Self {
        self.with("game", game.rules().name)
    }

    /// Adds the game, the start unless it goes without saying, and the moves.
    pub fn with_line(self, line: &History) -> Self {
        let (start, moves) = (line.start(), line.transcript());
        let needs_start = start != start.kind().start() || moves.is_empty();
        self.with_game(start.kind())
            .with_some("start", needs_start.then(|| start.board_string().replace(' ', "")))
            .with_some("moves", (!moves.is_empty()).then_some(moves))
    }

    /// The screen. Without a name, a game with no one to play it is for study.
    pub fn view(&self) -> &str {
        let is_record = self.has_any(&["start", "moves"]) && !self.has_any(&["p1", "p2", "clock"]);
        self.get("view").unwrap_or(if is_record { Self::STUDY } else { Self::PLAY })
    }

    pub fn part_names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn get(&self, part: &str) -> Option<&str> {
        let found = self.0.iter().rfind(|(name, value)| name == part && !value.is_empty());
        found.map(|(_, value)| value.as_str())
    }

    pub fn has_any(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.get(part).is_some())
    }

    /// `None` if the part is missing, and an error if `parse` refuses it.
    pub fn read<T>(
        &self,
        part: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let bad = |value: &str| LinkError::BadValue { part, value: value.to_owned() };
        self.get(part).map(|value| parse(value).ok_or_else(|| bad(value))).transpose()
    }

    pub fn number<T: FromStr>(&self, part: &'static str) -> Result<Option<T>, LinkError> {
        self.read(part, |value| value.parse().ok())
    }

    pub fn number_in(
        &self,
        part: &'static str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, LinkError> {
        let number = self.read(part, |value| value.parse().ok().filter(|it| range.contains(it)));
        number.map_err(|_| LinkError::OutOfRange {
            part,
            count: 1,
            least: *range.start(),
            most: *range.end(),
        })
    }

    /// Someone who plays `game`.
    pub fn opponent(
        &self,
        part: &'static str,
        game: GameKind,
    ) -> Result<Option<Opponent>, LinkError> {
        match self.get(part).map(|text| Opponent::parse_for(text, game)) {
            Some(Err(UnknownOpponent::MinimaxConfig(MinimaxConfigError::Range {
                part,
                count,
                least,
                most,
            }))) => {
                Err(LinkError::OutOfRange { part, count, least: least.into(), most: most.into() })
            }
            Some(Err(UnknownOpponent::MinimaxConfig(MinimaxConfigError::Unknown(part)))) => {
                Err(LinkError::UnknownPart(part))
            }
            found => self.read(part, |_| found.clone()?.ok().filter(|it| it.plays(game))),
        }
    }

    pub fn config(
        &self,
        part: &'static str,
        game: GameKind,
    ) -> Result<Option<MinimaxConfig>, LinkError> {
        let found = self.opponent(part, game)?;
        self.read(
            part,
            |_| if let Some(Opponent::Built(config)) = found { Some(config) } else { None },
        )
    }

    /// The value that goes with the part's word in `options`.
    pub fn choice<T: Copy>(
        &self,
        part: &'static str,
        options: &[(T, &str)],
    ) -> Result<Option<T>, LinkError> {
        self.read(part, |word| {
            options.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)).map(|found| found.0)
        })
    }

    /// Adds the word that goes with `value` in `options`, if there is one.
    pub fn with_choice<T: PartialEq>(self, part: &str, options: &[(T, &str)], value: T) -> Self {
        self.with_some(part, options.iter().find(|(known, _)| *known == value).map(|found| found.1))
    }

    pub fn id(&self, part: &'static str) -> Result<Option<u64>, LinkError> {
        self.read(part, |id| u64::from_str_radix(id, 16).ok())
    }

    pub fn with_id(self, part: &str, id: Option<u64>) -> Self {
        self.with_some(part, id.map(|id| format!("{id:016x}")))
    }

    pub fn switch(&self, part: &'static str) -> Result<Option<bool>, LinkError> {
        self.choice(part, &[(true, "on"), (false, "off")])
    }

    /// A list's page, from 0. An address counts from 1.
    pub fn page(&self) -> Result<usize, LinkError> {
        Ok(self.number::<usize>("page")?.unwrap_or(1).saturating_sub(1))
    }

    /// Adds a list's search and page.
    pub fn with_list(self, search: &str, page: usize) -> Self {
        self.with_some("search", (!search.is_empty()).then_some(search))
            .with_some("page", (page > 0).then_some(page.saturating_add(1)))
    }

    /// The game, if the link names it or its start or moves tell it.
    pub fn game(&self) -> Result<Option<GameKind>, LinkError> {
        let named = self.choice("game", &GameKind::ALL.map(|game| (game, game.rules().name)))?;
        let start = self.start(named)?;
        let known = named.or(start.map(|start| start.kind()));
        // A link that names no game is written in Othello's notation.
        let squares = self.squares(known.unwrap_or(GameKind::Othello))?;
        let by_first_move = || squares?.first().map(|&first| game_opening_with(first));
        Ok(known.or_else(by_first_move))
    }

    /// `None` if the link gives neither moves nor a start.
    pub fn line(&self) -> Result<Option<History>, LinkError> {
        let Some(game) = self.game()?.filter(|_| self.has_any(&["start", "moves"])) else {
            return Ok(None);
        };
        let start = self.start(Some(game))?.unwrap_or(game.start());
        replay(start, &self.squares(game)?.unwrap_or_default()).map(Some)
    }

    fn squares(&self, game: GameKind) -> Result<Option<Vec<Square>>, LinkError> {
        self.read("moves", |moves| game.rules().notation.read_transcript(moves))
    }

    fn start(&self, game: Option<GameKind>) -> Result<Option<Position>, LinkError> {
        let name = game.map_or("", |game| game.rules().name);
        self.read("start", |board| format!("{board} {name}").parse().ok())
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}

/// No Othello game opens inside tic-tac-toe's nine cells.
fn game_opening_with(first: Square) -> GameKind {
    if GameKind::TicTacToe.squares().contains(first) {
        GameKind::TicTacToe
    } else {
        GameKind::Othello
    }
}

fn replay(start: Position, squares: &[Square]) -> Result<History, LinkError> {
    let mut history = History::new(start);
    for (index, &square) in squares.iter().enumerate() {
        let end = history.end();
        let side = if end.must_pass() { end.turn().other() } else { end.turn() };
        history.place(square).map_err(|_| LinkError::IllegalMove {
            game: start.kind(),
            number: index + 1,
            square,
            side,
        })?;
    }
    Ok(history)
}
