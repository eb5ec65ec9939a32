//! A game: its tree of moves, its main line, who played, and how it ended.

mod by_link;
pub mod clock;
pub mod details;
mod early_ending;
pub mod facts;
pub mod lines;
mod merge;
pub mod names;
pub mod note;
mod other_rules;
pub mod players;
mod result;
pub mod rival;
pub mod tree;

use crate::stored::record_id;
use crate::{
    GameClock, GameFacts, GameTree, Help, NodeId, Note, Players, ROOT, RecordLabels, Seat, Seating,
    Timestamp, prefix,
};
use crossflip_core::{Game as _, GameKind, History};
use crossflip_records::{Ending, Record};
use serde::{Deserialize, Serialize};

/// Random for a game played here, and a hash of the content for a record. It never changes.
pub type GameId = u64;

/// A game with all its variations and notes. It was either played on this page, or is a record from
/// a file, a link or a collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    id: GameId,
    tree: GameTree,
    /// The main line. The tree has it, as the first alternative at every move.
    main: History,
    facts: GameFacts,
}

impl Game {
    /// `main` is cut short where `tree` does not have its moves.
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

    /// A new game to be played here, starting after the moves of `given`. `is_chosen` says that a
    /// person chose that start, which counts as help.
    pub fn seated(id: GameId, given: History, seats: [Seat; 2], is_chosen: bool) -> Self {
        let mut seating = Seating { given: given.moves().len(), ..Seating::new(seats, false) };
        if is_chosen {
            seating.note_help(Help::GivenStart);
        }
        Self::of_line(id, given, Players::Seated(Box::new(seating)))
    }

    /// A game from elsewhere. Its id is a hash of its content, so opening it again finds the notes
    /// and the review that were made the first time.
    pub fn record(line: History, labels: RecordLabels) -> Self {
        Self::of_line(record_id(&line, &labels), line, Players::Named(labels))
    }

    /// Like [`record`](Self::record), for a game that was read from a file.
    pub fn of_record(record: &Record) -> Self {
        let labels = RecordLabels {
            players: record.players.clone(),
            date: record.date.clone(),
            event: record.event.clone(),
            ending: record.ending,
        };
        Self::record(record.history.clone(), labels)
    }

    /// Its main line, names and result, for export. A game played here has only the names that
    /// people typed.
    pub fn to_record(&self) -> Record {
        let RecordLabels { players, date, event, ending } = self.facts.details();
        let ending = if self.facts.seating().is_some() { self.early_ending() } else { ending };
        Record { players, date, event, ending, ..Record::new(self.main.clone()) }
    }

    /// A copy with only the main line and the note at `node`. Merging it into the whole game brings
    /// that note, and it is quick to save however large the tree is.
    pub fn with_only_note(&self, node: NodeId) -> Self {
        let mut tree = GameTree::new(self.tree.start());
        tree.add(&self.main);
        let noted = tree.add(&self.tree.line(node));
        tree.note_mut(noted).clone_from(self.tree.note(node));
        Self::from_parts(self.id, tree, self.main.clone(), self.facts.clone())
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

    /// Whether it is saved in My games, or is in the bin.
    pub fn is_saved(&self) -> bool {
        self.facts.first_saved.is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.tree.children(ROOT).next().is_some()
    }

    /// How it ended. A game played here keeps its first ending, and a record has its main line's.
    pub fn ending(&self) -> Option<Ending> {
        match &self.facts.players {
            Players::Seated(_) => self.facts.ending,
            Players::Named(_) => Ending::of(&self.main.end()).or(self.facts.details().ending),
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

    /// The main line if `node` is on it, and otherwise the line through `node` that then always
    /// takes the first alternative.
    pub fn line_through(&self, node: NodeId) -> History {
        if self.is_on_main_line(node) {
            self.main.clone()
        } else {
            self.tree.line(self.tree.line_end(node))
        }
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.main.moves().starts_with(&self.tree.path(node))
    }

    /// Moves that were really played here can be deleted only together with their game.
    pub fn can_delete(&self, node: NodeId) -> bool {
        let is_played = self.facts.seating().is_some() && self.is_on_main_line(node);
        !is_played && !self.tree.path(node).is_empty()
    }

    /// Whether Study may make `line` the main line. That must not decide or change the result of a
    /// game played here, or change any move of a game by link.
    pub fn can_promote(&self, line: &History) -> bool {
        let is_open = self.is_under_way() && !self.is_by_link();
        self.facts.seating().is_none() || is_open && line.end().outcome().is_none()
    }

    pub fn clock(&self) -> Option<&GameClock> {
        self.facts.seating()?.clock.as_ref()
    }

    /// The resignation or the loss on time that ended a game played here.
    pub fn early_ending(&self) -> Option<Ending> {
        self.facts.ending.filter(|it| !matches!(it, Ending::PlayedOut { .. }))
    }

    /// Whether it is a record without names, a date or an event.
    pub fn is_anonymous(&self) -> bool {
        self.facts.is_anonymous()
    }

    /// Whether it is [anonymous](Self::is_anonymous), and `line` is its main line or was when it
    /// was first opened.
    pub fn is_bare_opening(&self, line: &History) -> bool {
        self.is_anonymous()
            && (*line == self.main || self.id == record_id(line, &RecordLabels::default()))
    }

    /// Whether its moves are being entered in Study, as opposed to having come from a file or a
    /// link. In that case its id would be the hash of one of its lines, which the tree keeps even
    /// if it is deleted.
    pub fn is_being_entered(&self) -> bool {
        let came_with =
            |node| self.id == record_id(&self.tree.line(node), &RecordLabels::default());
        let came_bare = self.facts.players == Players::Named(RecordLabels::default());
        came_bare && !self.tree.depth_first(ROOT).skip(1).any(came_with)
    }

    /// Whether anyone has moved since the start that it was given.
    pub fn has_begun(&self) -> bool {
        self.facts.main_chosen_at > 0
    }

    /// Records that a person has worked on the game, which saves it in My games.
    pub fn mark_edited(&mut self, now: Timestamp) {
        self.facts.first_saved.get_or_insert(now);
        self.facts.edited_at = self.facts.next_time(now.utc);
    }

    /// Adds `line` as a variation, and returns its last node.
    pub fn add(&mut self, line: &History) -> NodeId {
        self.tree.add(line)
    }

    /// Adds `line`, and makes it the main line.
    pub fn make_main(&mut self, line: &History, now: u64) {
        self.tree.add(line);
        self.main = line.clone();
        self.facts.main_chosen_at = now.max(self.facts.main_chosen_at.saturating_add(1));
        self.align_main();
    }

    /// Deletes the move at `node` and all that follow it, if [that is allowed](Self::can_delete).
    /// Returns the lines that were deleted.
    pub fn delete(&mut self, node: NodeId) -> Vec<History> {
        let lines = if self.can_delete(node) { self.tree.delete(node) } else { Vec::new() };
        self.align_main();
        lines
    }

    /// `writer` identifies the tab or file that the text comes from. See [`Note::edits`].
    pub fn write_note(&mut self, node: NodeId, writer: u32, text: String) {
        self.tree.note_mut(node).edit(writer, text);
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        self.tree.note_mut(node)
    }

    /// Changes who plays, unless the game has ended or is a record.
    pub fn edit_seating(&mut self, change: impl FnOnce(&mut Seating)) {
        if let (Players::Seated(seating), None) = (&mut self.facts.players, self.facts.ending) {
            change(seating);
        }
    }

    /// If the game is under way and `line` is played out, makes that its main line and its result.
    /// The players can then no longer change.
    pub fn finish(&mut self, line: &History, now: u64) {
        if let Some(ending) = Ending::of(&line.end()).filter(|_| self.is_under_way()) {
            self.make_main(line, now);
            (self.facts.ending, self.facts.ended_at) = (Some(ending), now);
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

    /// Restores the rule that the tree has the main line, as its first alternative at every move.
    fn align_main(&mut self) {
        let plies = self.tree.walk(self.main.moves()).count();
        if plies < self.main.moves().len() {
            self.main = prefix(&self.main, plies);
        }
        self.tree.put_first(self.tree.find(self.main.moves()));
    }
}
