//! A game by link: the link that carries it from one player to the other.

use crate::address::{Address, LinkError, SIDES};
use crossflip_core::{Game as _, History, Move, Side};
use crossflip_engine::{PlayerName, clipped_name};
use crossflip_library::{Game, GameId, fingerprint, has_move_by, lone_human, shared_plies};

#[derive(Clone, Debug, PartialEq)]
pub struct TurnLink {
    pub id: GameId,
    /// It stops at a turn with a move to make, or at the end.
    pub line: History,
    /// That of the player whom it is for.
    pub side: Side,
    pub sender: PlayerName,
    /// The side that has resigned after `line`.
    pub resigner: Option<Side>,
    /// Whether it is as it was sent. That guards against slips and cut links, not against cheating.
    pub is_intact: bool,
}

/// What a link is to the game that is known by its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkStatus {
    /// It has the game's moves and perhaps more, brings a resignation, or is the first of its game.
    Current,
    /// The game has gone on since, or has been resigned.
    Old,
    /// It is for the friend, and has no move that the game lacks.
    Own,
    /// It differs from the game, and its moves are the ones that count.
    Prevailing,
    /// It differs in a move that the friend has changed, and that has no answer yet.
    TakeBack,
    /// It differs, and the game's moves are the ones that count. The friend may not know them yet.
    Overruled,
    /// It is not as it was sent.
    Altered,
}

/// Whether `side` had to pass after the last square that it played in `line`.
pub fn has_just_passed(side: Side, line: &History) -> bool {
    let own = line.positions().zip(line.moves()).filter(|(position, _)| position.turn() == side);
    own.last().is_some_and(|(_, mv)| *mv == Move::Pass)
}

impl TurnLink {
    pub const VIEW: &str = "turn";
    pub const PARTS: &[&str] = &["id", "as", "from", "resigned", "check"];

    /// For the friend in a game by link.
    pub fn of(game: &Game, line: &History) -> Option<Self> {
        let seating = game.facts().seating().filter(|_| game.is_by_link())?;
        let own = lone_human(seating.seats)?;
        Some(Self {
            id: game.id(),
            line: line.clone(),
            side: own.other(),
            sender: seating.names[own.index()],
            resigner: game.resigner().filter(|_| line == game.main()),
            is_intact: true,
        })
    }

    fn check(&self) -> String {
        let (start, side) = (self.line.start(), self.side.index());
        let ending =
            self.resigner.map(|loser| format!(" resigned {}", loser.index())).unwrap_or_default();
        let content = format!("{} {side} {start} {}{ending}", self.id, self.line.transcript());
        format!("{:06x}", fingerprint(&content) >> 40)
    }

    /// The moves come last but for the check, so that a link that is cut short loses that first.
    pub fn address(&self) -> Address {
        Address::of_view(Self::VIEW)
            .with_id("id", Some(self.id))
            .with_choice("as", &SIDES, self.side)
            .with_some("from", Some(self.sender.trim()).filter(|name| !name.is_empty()))
            .with_some("resigned", self.resigner.map(|loser| SIDES[loser.index()].1))
            .with_line(&self.line)
            .with("check", self.check())
    }

    pub fn read(address: &Address) -> Result<Self, LinkError> {
        let link = Self {
            id: address.id("id")?.ok_or(LinkError::Altered)?,
            side: address.choice("as", &SIDES)?.ok_or(LinkError::Altered)?,
            line: address.line()?.ok_or(LinkError::Altered)?,
            sender: clipped_name(address.get("from").unwrap_or_default()),
            resigner: address.choice("resigned", &SIDES)?,
            is_intact: false,
        };
        Ok(Self { is_intact: address.get("check") == Some(&link.check()), ..link })
    }

    /// `None` if it is not intact and there is no game to hold it against, or it is another game's.
    pub fn status(&self, known: Option<&Game>) -> Option<LinkStatus> {
        let Some(game) = known else { return self.is_intact.then_some(LinkStatus::Current) };
        let reply =
            Self::of(game, game.main()).filter(|it| it.line.start() == self.line.start())?;
        let own = reply.side.other();
        let (ours, theirs) = (game.main().moves(), self.line.moves());
        let resigns =
            self.resigner.is_some_and(|loser| game.yields_to_resignation(&self.line, loser));
        Some(match ours.strip_prefix(theirs) {
            _ if !self.is_intact => LinkStatus::Altered,
            _ if resigns => LinkStatus::Current,
            Some(_) if self.side != own => LinkStatus::Own,
            _ if reply.resigner.is_some() && (reply.resigner, ours) != (self.resigner, theirs) => {
                LinkStatus::Old
            }
            Some([_, ..]) => LinkStatus::Old,
            // The person may have made their own moves in another browser.
            _ if theirs.starts_with(ours) => LinkStatus::Current,
            _ => self.settle_difference(game.main(), own),
        })
    }

    /// Both players' pages choose the same of two lines: the one in which the differing move has
    /// been answered, or if it has been in both, the longer. Until then, that move's owner decides.
    fn settle_difference(&self, ours: &History, own: Side) -> LinkStatus {
        let ply = shared_plies(ours, &self.line);
        let owner = ours.position(ply).turn();
        let rank = |line: &History| {
            has_move_by(owner.other(), line, ply).then(|| (line.moves().len(), line.transcript()))
        };
        let is_over = |line: &History| line.end().outcome().is_some();
        match (rank(ours), rank(&self.line)) {
            (None, None) => match (is_over(ours), is_over(&self.line)) {
                // A result is final once its link has been made.
                (false, true) => LinkStatus::Prevailing,
                (true, false) => LinkStatus::Overruled,
                _ if owner == own || self.side != own => LinkStatus::Overruled,
                _ => LinkStatus::TakeBack,
            },
            (ours, theirs) if theirs > ours => LinkStatus::Prevailing,
            _ => LinkStatus::Overruled,
        }
    }
}
