//! The stored form of a [`Game`].

use super::facts::StoredFacts;
use super::notation::{AsText, StoredGameKind, read_moves, write_moves};
use crate::stored::{StoredForm, from_stored};
use crate::{Game, GameFacts, GameId, GameTree, Note, ROOT};
use crossflip_core::{GameKind, Position};
use serde::{Deserialize, Serialize};

/// All moves are written by [`write_moves`], from the start of the game.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    id: String,
    game: StoredGameKind,
    /// Left out if it is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<AsText<Position>>,
    main: String,
    /// Every other line to its end, deleted ones too, in the order that they are shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<String>,
    /// The moves that have ever been deleted, each with its [`GameTree::presence_changes`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lives: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<StoredNote>,
    facts: StoredFacts,
}

impl StoredForm for StoredGame {}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    moves: String,
    text: String,
    edits: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl From<&Game> for StoredGame {
    fn from(game: &Game) -> Self {
        let tree = game.tree();
        let mut stored = Self {
            id: format!("{:016x}", game.id()),
            game: game.kind().into(),
            start: (tree.start() != game.kind().start()).then_some(AsText(tree.start())),
            main: write_moves(game.main().moves()),
            lines: Vec::new(),
            lives: Vec::new(),
            notes: Vec::new(),
            facts: game.facts().into(),
        };
        for node in tree.depth_first(ROOT) {
            let moves = || write_moves(&tree.path(node));
            if tree.is_leaf(node) && moves() != stored.main {
                stored.lines.push(moves());
            }
            if tree.presence_changes(node) > 0 {
                stored.lives.push((moves(), tree.presence_changes(node)));
            }
            let Note { text, edits, earlier } = tree.note(node);
            if !edits.is_empty() {
                let edits = edits.iter().map(|(&writer, &count)| (writer, count)).collect();
                let (text, earlier) = (text.clone(), earlier.clone());
                stored.notes.push(StoredNote { moves: moves(), text, edits, earlier });
            }
        }
        stored
    }
}

impl StoredGame {
    /// `None` if a move is not legal, or the parts do not fit together.
    pub fn restore(self) -> Option<Game> {
        let kind = GameKind::from(self.game);
        let start = self.start.map_or(kind.start(), |AsText(start)| start);
        let main = read_moves(start, &self.main).filter(|_| start.kind() == kind)?;
        let mut tree = GameTree::new(start);
        tree.add(&main);
        for line in &self.lines {
            tree.add(&read_moves(start, line)?);
        }
        for StoredNote { moves, text, edits, earlier } in self.notes {
            let node = tree.add(&read_moves(start, &moves)?);
            let note = tree.note_mut(node);
            (note.text, note.earlier) = (text, earlier);
            note.edits.extend(edits);
        }
        let mut changes = Vec::new();
        for (moves, count) in &self.lives {
            changes.push((tree.add(&read_moves(start, moves)?), *count));
        }
        tree.set_presence_changes(changes);
        let id = GameId::from_str_radix(&self.id, 16).ok()?;
        Some(Game::from_parts(id, tree, main, self.facts.into()))
    }
}

/// The fields of a [`StoredGame`] that a list needs.
#[derive(Deserialize)]
struct StoredSummary {
    game: StoredGameKind,
    facts: StoredFacts,
}

impl StoredForm for StoredSummary {}

/// A stored game's kind and facts. It skips the moves, which take far longer to read.
pub fn read_facts(value: &str) -> Option<(GameKind, GameFacts)> {
    let StoredSummary { game, facts } = from_stored(value).ok()?;
    Some((game.into(), facts.into()))
}
