//! Which game a record says that it holds, in names such as `Anti-Othello` and `Reversi 6x6`.

use crate::game_names::game_names;
use crate::text::{self, is_one_of};
use crate::{Cause, keys};
use crossflip_core::{GameKind, Position};

/// GGF's size for the octagonal board, which has so many squares.
pub const OCTAGON: u8 = 88;
const OTHELLO: &str = "othello reversi flipello";

/// A name may give the size or the rules alone, and leave the rest to another field or a board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct StatedGame {
    size: Option<u8>,
    is_anti: bool,
    /// A game that is no kind of Othello.
    other: Option<GameKind>,
}

impl StatedGame {
    pub fn othello(size: Option<u8>, is_anti: bool) -> Self {
        Self { size, is_anti, other: None }
    }

    /// From a field that is meant for the variant, in which unknown words make no difference.
    pub fn from_variant(name: &str) -> Self {
        Self::read(name, true).0
    }

    /// From a text that may be about something else, if it is a game's name and nothing more.
    pub fn from_name(name: &str) -> Option<Self> {
        let (stated, is_known) = Self::read(name, false);
        is_known.then_some(stated)
    }

    /// Also returns whether every word belongs to a game's name.
    fn read(name: &str, is_variant: bool) -> (Self, bool) {
        let key = keys::key(name);
        let is_named = |game: &GameKind| {
            let names = [Some(game.rules().name), game_names(*game).pgn_variant];
            game.othello_variant().is_none() && names.contains(&Some(&key))
        };
        if let other @ Some(_) = GameKind::ALL.into_iter().find(is_named) {
            return (Self { other, ..Self::default() }, true);
        }
        let name = text::fold(name).to_ascii_lowercase().replace('×', "x");
        let (mut stated, mut has_unknown) = (Self::default(), false);
        let (mut has_othello, mut has_reverse) = (false, false);
        for word in name.split(|c: char| !c.is_alphabetic()) {
            let mut games = OTHELLO.split(' ');
            let qualifier = games.find_map(|game| word.strip_suffix(game));
            has_othello |= qualifier.is_some();
            match qualifier.unwrap_or(word) {
                "" | "x" | "standard" => {}
                "anti" | "antirev" | "misere" | "misère" => stated.is_anti = true,
                "game" | "rated" | "unrated" | "casual" if stated.is_anti => {}
                "reverse" => has_reverse = true,
                "grand" => stated.size = Some(10),
                "octagon" => stated.size = Some(OCTAGON),
                _ => has_unknown = true,
            }
        }
        let is_clear = !has_unknown && (has_othello || is_variant);
        stated.is_anti |= has_reverse && is_clear;
        let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_size = |number| is_one_of(number, "4 6 8 10 12");
        stated.size = match Vec::from_iter(numbers)[..] {
            [] => stated.size.filter(|_| is_clear),
            [size] if is_size(size) && !has_unknown && has_othello => size.parse().ok(),
            [size, _]
                if is_size(size) && key.replace('×', "x").contains(&[size, size].join("x")) =>
            {
                size.parse().ok()
            }
            _ => return (Self::othello(None, stated.is_anti), false),
        };
        (stated, !has_unknown && (has_othello || stated != Self::default()))
    }

    /// What two fields say together.
    pub fn and(self, next: Self) -> Self {
        Self {
            size: self.size.or(next.size),
            is_anti: self.is_anti || next.is_anti,
            other: self.other.or(next.other),
        }
    }

    /// `None` if it does not tell.
    pub fn kind(self) -> Result<Option<GameKind>, Cause> {
        Ok(Some(match (self.other, self.size, self.is_anti) {
            (Some(game), size, false) if size.is_none_or(|size| size == game.size()) => game,
            (Some(_), ..) | (_, Some(OCTAGON), _) => return Err(Cause::OtherGame),
            (_, None, false) => return Ok(None),
            (_, Some(8), false) => GameKind::Othello,
            (_, None | Some(8), true) => GameKind::Anti,
            (_, Some(6), false) => GameKind::Othello6,
            (_, Some(6), true) => return Err(Cause::SmallAntiOthello),
            (_, Some(size), _) => return Err(Cause::BoardSize(size)),
        }))
    }

    /// A set-up position under these rules. The size is the board's own.
    pub fn apply(self, board: Position) -> Result<Position, Cause> {
        let game = match board.any_othello() {
            _ if !self.is_anti => self.other.filter(|it| it.squares() == board.kind().squares()),
            Some(_) => Self::othello(Some(board.kind().size()), true).kind()?,
            None => return Err(Cause::OtherGame),
        };
        Ok(game.and_then(|game| board.with_rules_of(game)).unwrap_or(board))
    }
}
