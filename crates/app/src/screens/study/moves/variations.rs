//! A game's tree as a list: each move, its note, its alternatives, and then the next move.

use super::actions::StudyAction;
use crossflip_core::{History, Move};
use crossflip_library::{Game, NodeId, ROOT, note_excerpt};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, move_button};

/// In a tree with more moves than this, a variation shows only its first move until it is entered.
const MOST_DRAWN: usize = 1_000;

struct MoveListBuilder<'a> {
    game: &'a Game,
    words: Words,
    /// The moves on the board.
    shown: &'a [Move],
    is_folded: bool,
}

pub fn view(game: &Game, shown: &[Move], words: Words) -> Node<StudyAction> {
    let drawing =
        MoveListBuilder { game, words, shown, is_folded: game.tree().size().0 > MOST_DRAWN };
    let mut entries = Vec::from_iter(drawing.note(ROOT));
    drawing.after(ROOT, History::new(game.tree().start()), &mut entries);
    el("div.moves").attr("role", "group").label(words.text.moves).children(entries)
}

impl MoveListBuilder<'_> {
    /// Draws all that follows `node`, which `line` leads to.
    fn after(&self, mut node: NodeId, mut line: History, entries: &mut Vec<Node<StudyAction>>) {
        loop {
            let mut children = self.game.tree().children(node);
            // Whatever follows the end of the main line was not played in the game.
            let next = if line == *self.game.main() { None } else { children.next() };
            let before = line.clone();
            if let Some((child, mv)) = next {
                line.play(mv).expect("a tree's moves are legal");
                self.enter(child, &line, entries);
            }
            entries.extend(children.map(|(child, mv)| self.variation(child, &before, mv)));
            let Some((child, _)) = next else { return };
            node = child;
        }
    }

    fn variation(&self, node: NodeId, before: &History, mv: Move) -> Node<StudyAction> {
        let (mut line, mut entries) = (before.clone(), Vec::new());
        line.play(mv).expect("a tree's moves are legal");
        self.enter(node, &line, &mut entries);
        if !self.is_folded || self.shown.starts_with(line.moves()) {
            self.after(node, line, &mut entries);
        } else if self.game.tree().children(node).next().is_some() {
            entries.push(el("span").child("…"));
        }
        let group = el("div.variation").attr("role", "group").label(self.words.text.variation);
        group.key(2 * node as u32 + 1).children(entries)
    }

    fn enter(&self, node: NodeId, line: &History, entries: &mut Vec<Node<StudyAction>>) {
        let (ply, is_current) = (line.moves().len() - 1, line.moves() == self.shown);
        let is_very_first =
            ply == 0 && self.game.tree().children(ROOT).next().map(|first| first.0) == Some(node);
        let is_tab_stop = is_current || self.shown.is_empty() && is_very_first;
        let button = move_button(self.words, line, ply, is_current)
            .attr("tabindex", if is_tab_stop { 0 } else { -1 })
            .attr_if(line.moves()[ply] != Move::Pass, "data-move", line.transcript());
        entries.push(button.key(2 * node as u32).on(StudyAction::Show(node)));
        entries.extend(self.note(node));
    }

    fn note(&self, node: NodeId) -> Option<Node<StudyAction>> {
        let text = &self.game.tree().note(node).text;
        (!text.trim().is_empty()).then(|| el("p.move-note").child(note_excerpt(text)))
    }
}
