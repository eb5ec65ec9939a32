//! A game by link: the link that carries it from one player to the other.

use super::address::{Address, LinkError, SIDES};
use super::game::{Game, GameId};
use super::hash::fingerprint;
use super::players::lone_human;
use crossflip_core::{Game as _, History, Move, Position, Side};
use crossflip_engine::{Name, clipped_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub id: GameId,
    /// It stops at a turn with a move to make, or at the end.
    pub line: History,
    /// That of the player whom it is for.
    pub side: Side,
    pub sender: Name,
    /// Whether it is as it was sent. That guards against slips and cut links, not against cheating.
    pub is_intact: bool,
}

/// What a letter is to the game that is known by its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tidings {
    /// It has the friend's next moves, or is the first of its game.
    News,
    Known,
    /// It has been answered already.
    Old,
    /// It is one that was sent from here.
    Own,
    /// Its earlier moves are not the game's.
    Changed,
}

impl Letter {
    pub const VIEW: &str = "turn";
    pub const PARTS: &[&str] = &["id", "as", "from", "check"];

    /// For the friend in a game by link.
    pub fn of(game: &Game, line: &History) -> Option<Self> {
        let seating = game.facts().seating().filter(|_| game.is_by_link())?;
        let own = lone_human(seating.seats)?;
        Some(Self {
            id: game.id(),
            line: line.clone(),
            side: own.other(),
            sender: seating.names[own.index()],
            is_intact: true,
        })
    }

    fn check(&self) -> String {
        let (start, side) = (self.line.start(), self.side.index());
        format!(
            "{:06x}",
            fingerprint(&format!("{} {side} {start} {}", self.id, self.line.transcript())) >> 40
        )
    }

    /// The moves come last but for the check, so that a link that is cut short loses that first.
    pub fn address(&self) -> Address {
        Address::of_view(Self::VIEW)
            .with_id("id", Some(self.id))
            .with_choice("as", &SIDES, self.side)
            .with_some("from", Some(self.sender.trim()).filter(|name| !name.is_empty()))
            .with_line(&self.line)
            .with("check", self.check())
    }

    pub fn read(address: &Address) -> Result<Self, LinkError> {
        let letter = Self {
            id: address.id("id")?.ok_or(LinkError::Altered)?,
            side: address.choice("as", &SIDES)?.ok_or(LinkError::Altered)?,
            line: address.line()?.ok_or(LinkError::Altered)?,
            sender: clipped_name(address.get("from").unwrap_or_default()),
            is_intact: false,
        };
        Ok(Self { is_intact: address.get("check") == Some(&letter.check()), ..letter })
    }

    /// `None` if it is not intact and there is no game to hold it against, or it is another game's.
    pub fn tidings(&self, known: Option<&Game>) -> Option<Tidings> {
        let Some(game) = known else { return self.is_intact.then_some(Tidings::News) };
        let own = Self::of(game, game.main())
            .filter(|_| game.main().start() == self.line.start())?
            .side
            .other();
        let (ours, theirs) = (game.main().moves(), self.line.moves());
        let is_friends =
            |(position, mv): (Position, &Move)| position.turn() != own || *mv == Move::Pass;
        Some(match ours.strip_prefix(theirs) {
            _ if !self.is_intact => Tidings::Changed,
            Some(_) if self.side != own => Tidings::Own,
            Some([]) => Tidings::Known,
            Some(_) => Tidings::Old,
            None if self.side == own
                && theirs.starts_with(ours)
                && self.line.positions().zip(theirs).skip(ours.len()).all(is_friends) =>
            {
                Tidings::News
            }
            None => Tidings::Changed,
        })
    }
}
