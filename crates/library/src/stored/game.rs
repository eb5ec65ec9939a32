//! The stored form of a [`Game`]. It is also how games travel between the page and its workers.

use super::packed::{read_as_json, write_as_json};
use crate::{Game, GameFacts, GameId, GameTree, Note, ROOT};
use crossflip_core::{GameKind, History, Move, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const PASS: &str = "--";

/// Moves are written by [`spell`], always from the start.
#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: String,
    game: GameKind,
    /// Left out if it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    main: String,
    /// Every other line to its end, deleted ones too, in the order that they are shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<String>,
    /// The moves that have ever been deleted, with the count that is odd while they are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lives: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<SavedNote>,
    facts: GameFacts,
}

#[derive(Serialize, Deserialize)]
struct SavedNote {
    moves: String,
    text: String,
    edits: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

/// `f5d6`, with `--` for a pass.
pub fn spell(moves: &[Move]) -> String {
    let mut text = String::with_capacity(2 * moves.len());
    for mv in moves {
        match mv.square() {
            Some(square) => {
                text.extend([b'a' + square.column(), b'1' + square.row()].map(char::from))
            }
            None => text.push_str(PASS),
        }
    }
    text
}

/// The inverse of [`spell`], if the moves are legal from `start`.
pub fn replay(start: Position, moves: &str) -> Option<History> {
    let mut line = History::new(start);
    for pair in moves.as_bytes().chunks(2) {
        let name = std::str::from_utf8(pair).ok()?;
        line.play(if name == PASS { Move::Pass } else { name.parse().ok()? }).ok()?;
    }
    Some(line)
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let tree = game.tree();
        let mut saved = Self {
            id: format!("{:016x}", game.id()),
            game: game.kind(),
            start: Some(tree.start()).filter(|start| *start != game.kind().start()),
            main: spell(game.main().moves()),
            lines: Vec::new(),
            lives: Vec::new(),
            notes: Vec::new(),
            facts: game.facts().clone(),
        };
        for node in tree.descend(ROOT) {
            let moves = || spell(&tree.path(node));
            if tree.is_leaf(node) && moves() != saved.main {
                saved.lines.push(moves());
            }
            if tree.life(node) > 0 {
                saved.lives.push((moves(), tree.life(node)));
            }
            let Note { text, edits, earlier } = tree.note(node);
            if !edits.is_empty() {
                let edits = edits.iter().map(|(&writer, &count)| (writer, count)).collect();
                let (text, earlier) = (text.clone(), earlier.clone());
                saved.notes.push(SavedNote { moves: moves(), text, edits, earlier });
            }
        }
        saved
    }

    fn restore(self) -> Option<Game> {
        let start = self.start.unwrap_or(self.game.start());
        let main = replay(start, &self.main).filter(|_| start.kind() == self.game)?;
        let mut tree = GameTree::new(start);
        tree.add(&main);
        for line in &self.lines {
            tree.add(&replay(start, line)?);
        }
        for SavedNote { moves, text, edits, earlier } in self.notes {
            let node = tree.add(&replay(start, &moves)?);
            let note = tree.note_mut(node);
            (note.text, note.earlier) = (text, earlier);
            note.edits.extend(edits);
        }
        let mut lives = Vec::new();
        for (moves, life) in &self.lives {
            lives.push((tree.add(&replay(start, moves)?), *life));
        }
        tree.set_lives(lives);
        let id = GameId::from_str_radix(&self.id, 16).ok()?;
        Some(Game::from_parts(id, tree, main, self.facts))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_as_json(&SavedGame::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved: SavedGame = read_as_json(deserializer)?;
        saved.restore().ok_or_else(|| D::Error::custom("the game breaks the rules"))
    }
}
