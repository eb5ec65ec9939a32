//! Reading links: `#game=othello&p1=human&p2=hard&moves=f5d6&start=…&lang=en&pace=0&seed=1`.

use crate::table::Seat;
use crossflip_core::{Game, GameKind, History, Position, Side, Square};
use crossflip_engine::Level;
use crossflip_text::Language;

/// The longest pause that a link may ask for.
const LONGEST_PACE_MS: u32 = 600_000;

const PARTS: [&str; 8] = ["game", "p1", "p2", "moves", "start", "lang", "pace", "seed"];

/// What a link changes for as long as it is in the address, without touching the settings.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub pace: Option<u32>,
}

impl Overrides {
    pub fn fragment(&self) -> String {
        let language = self.language.map(|language| format!("lang={}", language.tag));
        let pace = self.pace.map(|pace| format!("pace={pace}"));
        language.into_iter().chain(pace).collect::<Vec<_>>().join("&")
    }
}

pub struct Link {
    pub game: GameKind,
    pub seats: [Option<Seat>; 2],
    /// `None` if the link gives neither moves nor a start.
    pub history: Option<History>,
    pub seed: Option<u64>,
    pub overrides: Overrides,
}

#[derive(Debug, PartialEq)]
pub enum LinkError {
    UnknownPart(String),
    BadValue { part: &'static str, value: String },
    IllegalMove { game: GameKind, number: usize, square: Square, side: Side },
}

struct Parts(Vec<(String, String)>);

impl Parts {
    fn read<T>(
        &self,
        part: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let found = self.0.iter().rfind(|(name, value)| name == part && !value.is_empty());
        let bad = |value: &String| LinkError::BadValue { part, value: value.clone() };
        found.map(|(_, value)| parse(value).ok_or_else(|| bad(value))).transpose()
    }
}

impl Link {
    /// Reads the part after `#`. A link with nothing to tell the game by is for `current_game`.
    pub fn parse(fragment: &str, current_game: GameKind) -> Result<Self, LinkError> {
        let parts = Parts(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        if let Some((name, _)) = parts.0.iter().find(|(name, _)| !PARTS.contains(&name.as_str())) {
            return Err(LinkError::UnknownPart(name.clone()));
        }
        let named = parts.read("game", |name| {
            GameKind::BOTH.into_iter().find(|&game| game_name(game).eq_ignore_ascii_case(name))
        })?;
        let start = parts.read("start", |board| {
            board
                .parse::<Position>()
                .ok()
                .filter(|start| named.is_none_or(|game| game == start.kind()))
        })?;
        let squares = parts.read("moves", squares)?;
        let game = named
            .or(start.map(|start| start.kind()))
            .or_else(|| squares.as_ref()?.first().map(|&first| game_opening_with(first)))
            .unwrap_or(current_game);

        let seat = |name: &str| match name.parse() {
            Ok(level) => Level::of(game).contains(&level).then_some(Seat::Computer(level)),
            Err(_) => name.eq_ignore_ascii_case("human").then_some(Seat::Human),
        };
        let has_game = start.is_some() || squares.is_some();
        let history =
            has_game.then(|| replay(start.unwrap_or(game.start()), &squares.unwrap_or_default()));
        Ok(Self {
            game,
            seats: [parts.read("p1", seat)?, parts.read("p2", seat)?],
            history: history.transpose()?,
            seed: parts.read("seed", |seed| seed.parse().ok())?,
            overrides: Overrides {
                language: parts.read("lang", Language::for_tag)?,
                pace: parts
                    .read("pace", |pace| pace.parse().ok().filter(|&ms| ms <= LONGEST_PACE_MS))?,
            },
        })
    }

    /// Whether the link describes a game, rather than just how to show the saved one.
    pub fn brings_a_game(&self) -> bool {
        self.history.is_some() || self.seed.is_some() || self.seats != [None, None]
    }
}

/// The part after `#` of the link that `text` is, if it is one.
pub fn find_fragment(text: &str) -> Option<&str> {
    let mut fragments = text.split_whitespace().filter_map(|word| Some(word.split_once('#')?.1));
    let fragment = fragments
        .find(|fragment| fragment.split_once('=').is_some_and(|(part, _)| PARTS.contains(&part)))?;
    // Mail and chat put links in brackets and end sentences after them.
    Some(fragment.trim_end_matches(['>', ')', ']', '"', '.', ',']))
}

pub fn fragment_for(history: &History) -> String {
    let start = history.start();
    let mut fragment = format!("game={}", game_name(start.kind()));
    if start != start.kind().start() || history.moves().is_empty() {
        fragment += &format!("&start={start}").replace(' ', "");
    }
    if !history.moves().is_empty() {
        fragment += &format!("&moves={}", history.transcript());
    }
    fragment
}

pub fn game_name(game: GameKind) -> &'static str {
    match game {
        GameKind::Othello => "othello",
        GameKind::TicTacToe => "tictactoe",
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

fn squares(moves: &str) -> Option<Vec<Square>> {
    let pairs = moves.as_bytes().chunks(2).map(|pair| std::str::from_utf8(pair).ok());
    pairs.map(|pair| pair?.parse().ok()).collect()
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
