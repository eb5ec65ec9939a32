//! A game: its tree of moves, its main line, who played, and how it ended.

pub mod clock;
pub mod lines;
pub mod names;
pub mod note;
pub mod players;
pub mod tree;

use crate::stored::record_id;
use crate::{
    Deletions, GameClock, GameTree, Help, NodeId, Note, Players, ROOT, RecordLabels, Seat, Seating,
    Timestamp, prefix,
};
use crossflip_core::{Game as _, GameKind, History, Side};
use crossflip_records::{Ending, Record};
use serde::{Deserialize, Serialize};

pub type GameId = u64;

/// All of a game but its moves. Times are milliseconds since 1970, in UTC.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFacts {
    pub players: Players,
    /// How it ended the first time that it did. [`Game::ending`] is the one to show.
    pub ending: Option<Ending>,
    /// When it ended. It is 0 until then, and for a game from elsewhere.
    pub ended_at: u64,
    /// When a person first worked on it. From then on it is in the library.
    pub kept: Option<Timestamp>,
    /// When a person last worked on it.
    pub edited_at: u64,
    /// When its main line was last chosen.
    pub main_chosen_at: u64,
    pub binned_at: u64,
    pub restored_at: u64,
}

impl GameFacts {
    pub fn new(players: Players) -> Self {
        Self {
            players,
            ending: None,
            ended_at: 0,
            kept: None,
            edited_at: 0,
            main_chosen_at: 0,
            binned_at: 0,
            restored_at: 0,
        }
    }

    /// Working on a game takes it out of the bin, as restoring it does.
    pub fn is_in_bin(&self) -> bool {
        self.binned_at > self.edited_at.max(self.restored_at)
    }

    pub fn seating(&self) -> Option<&Seating> {
        match &self.players {
            Players::Seated(seating) => Some(seating),
            Players::Named(_) => None,
        }
    }

    /// A time after everything that has happened to the game, even if the clock was put back.
    fn next_time(&self, now: u64) -> u64 {
        now.max(self.edited_at.max(self.binned_at).max(self.restored_at).saturating_add(1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    id: GameId,
    tree: GameTree,
    /// In the tree, and first among its alternatives at every move.
    main: History,
    facts: GameFacts,
}

impl Game {
    pub fn from_parts(id: GameId, tree: GameTree, main: History, facts: GameFacts) -> Self {
        let mut game = Self { id, tree, main, facts };
        game.align_main();
        game
    }

    fn of_line(id: GameId, line: History, players: Players) -> Self {
        let mut tree = GameTree::new(line.start());
        tree.add(&line);
        let facts = GameFacts { ending: Ending::of(&line.end()), ..GameFacts::new(players) };
        Self { id, tree, main: line, facts }
    }

    /// A game to be played on from `given`. `is_chosen` says that a person chose that start.
    pub fn seated(id: GameId, given: History, seats: [Seat; 2], is_chosen: bool) -> Self {
        let mut seating = Seating { given: given.moves().len(), ..Seating::new(seats, false) };
        if is_chosen {
            seating.note_help(Help::GivenStart);
        }
        Self::of_line(id, given, Players::Seated(Box::new(seating)))
    }

    /// A game from elsewhere. Its id comes from its content, so that opening it again finds the
    /// notes and the review that were made the first time.
    pub fn record(line: History, labels: RecordLabels) -> Self {
        Self::of_line(record_id(&line, &labels), line, Players::Named(labels))
    }

    pub fn of_record(record: &Record) -> Self {
        let labels = RecordLabels {
            players: record.players.clone(),
            date: record.date.clone(),
            event: record.event.clone(),
            ending: record.ending,
        };
        Self::record(record.history.clone(), labels)
    }

    /// Its main line and labels. A game played here has only the names that people gave.
    pub fn to_record(&self) -> Record {
        let bare = Record::new(self.main.clone());
        match self.facts.players.clone() {
            Players::Seated(seating) => Record {
                players: Side::BOTH.map(|side| seating.name(side)),
                date: self.facts.kept.map(|kept| kept.date()),
                ending: self.facts.ending.filter(|it| !matches!(it, Ending::PlayedOut { .. })),
                ..bare
            },
            Players::Named(RecordLabels { players, date, event, ending }) => {
                Record { players, date, event, ending, ..bare }
            }
        }
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn kind(&self) -> GameKind {
        self.tree.start().kind()
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub fn main(&self) -> &History {
        &self.main
    }

    pub fn facts(&self) -> &GameFacts {
        &self.facts
    }

    pub fn is_kept(&self) -> bool {
        self.facts.kept.is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.tree.children(ROOT).next().is_some()
    }

    /// How it ended. A game played here keeps its first ending, and a record has its main line's.
    pub fn ending(&self) -> Option<Ending> {
        match &self.facts.players {
            Players::Seated(_) => self.facts.ending,
            Players::Named(labels) => Ending::of(&self.main.end()).or(labels.ending),
        }
    }

    /// Whether it was played to its end, or lost before that.
    pub fn has_result(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether it was begun on this page and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.facts.seating().is_some() && self.facts.ending.is_none()
    }

    /// The line through `node`: the main line if it is on that, and else its first continuation.
    pub fn line_through(&self, node: NodeId) -> History {
        if self.is_on_main_line(node) {
            self.main.clone()
        } else {
            self.tree.line(self.tree.tip(node))
        }
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.main.moves().starts_with(&self.tree.path(node))
    }

    /// The moves that were really played here go only with their game.
    pub fn can_delete(&self, node: NodeId) -> bool {
        let is_played = self.facts.seating().is_some() && self.is_on_main_line(node);
        !is_played && !self.tree.path(node).is_empty()
    }

    /// How a game played here ends is settled on the table, and stays its main line. In a game by
    /// link, every move is.
    pub fn can_promote(&self, line: &History) -> bool {
        let is_open = self.is_under_way() && !self.is_by_link();
        self.facts.seating().is_none() || is_open && line.end().outcome().is_none()
    }

    pub fn is_by_link(&self) -> bool {
        self.facts.seating().is_some_and(|seating| seating.seats.contains(&Seat::Remote))
    }

    pub fn clock(&self) -> Option<&GameClock> {
        self.facts.seating()?.clock.as_ref()
    }

    pub fn out_of_time(&self) -> Option<Side> {
        if let Some(Ending::OutOfTime(loser)) = self.facts.ending { Some(loser) } else { None }
    }

    /// Whether it is a record without names, a date or an event.
    pub fn is_anonymous(&self) -> bool {
        self.facts.players == Players::Named(RecordLabels::default())
    }

    /// Whether it is anonymous, and `line` is its main line or was when it first opened.
    pub fn is_bare_opening(&self, line: &History) -> bool {
        self.is_anonymous()
            && (*line == self.main || self.id == record_id(line, &RecordLabels::default()))
    }

    /// Whether its moves are being entered in Study. A record or a link has an id that was made from
    /// the moves that it came with, and the tree keeps those even when they are deleted.
    pub fn is_being_entered(&self) -> bool {
        let came_with =
            |node| self.id == record_id(&self.tree.line(node), &RecordLabels::default());
        self.is_anonymous() && !self.tree.descend(ROOT).skip(1).any(came_with)
    }

    /// Whether anyone has moved since the start that it was given.
    pub fn has_begun(&self) -> bool {
        self.facts.main_chosen_at > 0
    }

    /// Notes that a person has worked on the game, which puts it in the library.
    pub fn touch(&mut self, now: Timestamp) {
        self.facts.kept.get_or_insert(now);
        self.facts.edited_at = self.facts.next_time(now.utc);
    }

    pub fn add(&mut self, line: &History) -> NodeId {
        self.tree.add(line)
    }

    pub fn make_main(&mut self, line: &History, now: u64) {
        self.tree.add(line);
        self.main = line.clone();
        self.facts.main_chosen_at = now.max(self.facts.main_chosen_at.saturating_add(1));
        self.align_main();
    }

    /// Returns the lines that were deleted.
    pub fn delete(&mut self, node: NodeId) -> Vec<History> {
        let lines = if self.can_delete(node) { self.tree.delete(node) } else { Vec::new() };
        self.align_main();
        lines
    }

    pub fn write_note(&mut self, node: NodeId, writer: u32, text: String) {
        self.tree.note_mut(node).edit(writer, text);
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        self.tree.note_mut(node)
    }

    /// Who plays can change only until the game ends.
    pub fn reseat(&mut self, change: impl FnOnce(&mut Seating)) {
        if let (Players::Seated(seating), None) = (&mut self.facts.players, self.facts.ending) {
            change(seating);
        }
    }

    /// Fixes the players and the result of a game under way, if `line` ends it.
    pub fn finish(&mut self, line: &History, now: u64) {
        if let Some(ending) = Ending::of(&line.end()).filter(|_| self.is_under_way()) {
            self.make_main(line, now);
            (self.facts.ending, self.facts.ended_at) = (Some(ending), now);
        }
    }

    /// Makes `line` the course of a game by link. Its result is always that of its moves, so that
    /// both players have the same one once they have the same moves.
    pub fn follow_line(&mut self, line: &History, now: u64) {
        if *line != self.main {
            (self.facts.ending, self.facts.ended_at) = (None, 0);
            self.reseat(|seating| seating.is_result_unsent = line.end().outcome().is_some());
            self.make_main(line, now);
        }
        self.finish(line, now);
    }

    /// Notes that both players of a game by link know its result, if it has one.
    pub fn share_result(&mut self) {
        if let Players::Seated(seating) = &mut self.facts.players {
            seating.is_result_unsent = false;
        }
    }

    /// Gives the person the friend's side in a game by link, even one that has ended.
    pub fn switch_sides(&mut self, now: u64) {
        if let Players::Seated(seating) = &mut self.facts.players {
            seating.seats.reverse();
        }
        // Of two copies, the one that was steered later has the say on seats.
        self.make_main(&self.main.clone(), now);
    }

    pub fn is_result_shared(&self) -> bool {
        let is_unsent = self.facts.seating().is_some_and(|seating| seating.is_result_unsent);
        self.is_by_link() && self.facts.ending.is_some() && !is_unsent
    }

    /// Ends a game under way after `line`, with a loss on time.
    pub fn time_out(&mut self, line: &History, loser: Side, now: u64) {
        if self.is_under_way() {
            self.make_main(line, now);
            (self.facts.ending, self.facts.ended_at) = (Some(Ending::OutOfTime(loser)), now);
        }
    }

    pub fn set_in_bin(&mut self, is_in_bin: bool, now: u64) {
        let time = self.facts.next_time(now);
        match (self.facts.is_in_bin(), is_in_bin) {
            (false, true) => self.facts.binned_at = time,
            (true, false) => self.facts.restored_at = time,
            _ => {}
        }
    }

    /// Takes in another copy of this game.
    pub fn merge(&mut self, other: &Self, deletions: Deletions) {
        if other.tree.start() != self.tree.start() {
            return;
        }
        self.tree.merge(&other.tree, deletions);
        let seatings = self.facts.seating().cloned().zip(other.facts.seating());
        let is_shared =
            self.main == other.main && (self.is_result_shared() || other.is_result_shared());
        if other.has_the_say_over(self) {
            self.main = other.main.clone();
            self.facts.players = other.facts.players.clone();
            (self.facts.ending, self.facts.ended_at) = (other.facts.ending, other.facts.ended_at);
        }
        if let Some((one, another)) = seatings {
            let names = if other.facts.edited_at > self.facts.edited_at {
                another.names
            } else {
                one.names
            };
            self.reseat(|seating| {
                seating.names = names;
                seating.merge(&one);
                seating.merge(another);
            });
        }
        if is_shared {
            self.share_result();
        }

        let (ours, theirs) = (&mut self.facts, &other.facts);
        let is_listed = |facts: &GameFacts| facts.kept.is_some() && !facts.is_in_bin();
        let either_is_listed = is_listed(ours) || is_listed(theirs);
        ours.kept = ours.kept.into_iter().chain(theirs.kept).min_by_key(|kept| kept.utc);
        ours.edited_at = ours.edited_at.max(theirs.edited_at);
        ours.main_chosen_at = ours.main_chosen_at.max(theirs.main_chosen_at);
        ours.binned_at = ours.binned_at.max(theirs.binned_at);
        ours.restored_at = ours.restored_at.max(theirs.restored_at);
        if deletions == Deletions::Undone && either_is_listed {
            self.set_in_bin(false, 0);
        }
        self.align_main();
    }

    /// Whether this copy's main line, players and result hold: the first ending stands, and
    /// otherwise the line that goes on from the other, or was chosen later. The ending of a game
    /// by link goes with its line.
    fn has_the_say_over(&self, other: &Self) -> bool {
        let ended = |game: &Self| game.facts.ending.map_or(u64::MAX, |_| game.facts.ended_at);
        let (ours, theirs) = (self.main.moves(), other.main.moves());
        if ended(self) != ended(other) && (ours == theirs || !self.is_by_link()) {
            ended(self) < ended(other)
        } else if ours != theirs && (ours.starts_with(theirs) || theirs.starts_with(ours)) {
            ours.len() > theirs.len()
        } else {
            (self.facts.main_chosen_at, ours) > (other.facts.main_chosen_at, theirs)
        }
    }

    fn align_main(&mut self) {
        let plies = self.tree.walk(self.main.moves()).count();
        if plies < self.main.moves().len() {
            self.main = prefix(&self.main, plies);
        }
        self.tree.put_first(self.tree.find(self.main.moves()));
    }
}
