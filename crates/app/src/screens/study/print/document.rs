//! What is printed: the details, a diagram of the whole game, and the moves with their notes and
//! variations.

use crate::screen::Context;
use crate::screens::study::exported;
use crossflip_core::{Game as _, History, Move};
use crossflip_library::{Game, NodeId, ROOT, note_excerpt};
use crossflip_records::Diagram;
use crossflip_text::say;
use crossflip_ui::picture::svg_image;
use crossflip_ui::words::{Words, move_number};
use crossflip_ui::{Node, el};

#[derive(Clone, Copy)]
pub struct PrintOptions {
    pub is_monochrome: bool,
    pub has_diagrams_at_notes: bool,
}

struct Document<'a> {
    game: &'a Game,
    options: PrintOptions,
    words: Words,
}

/// Whether a move of the main line has a note.
pub fn has_noted_move(game: &Game) -> bool {
    game.tree().walk(game.main().moves()).any(|node| !game.tree().note(node).text.trim().is_empty())
}

pub fn view<A>(game: &Game, options: PrintOptions, cx: &Context) -> Node<A> {
    let (words, main) = (cx.words(game.kind()), game.main());
    let (document, record) = (Document { game, options, words }, exported::record(game, main, cx));
    let score = record.score().map(|[black, white]| format!("{black}–{white}"));
    let result = Vec::from_iter(exported::result(&record, cx).into_iter().chain(score));
    let occasion = Vec::from_iter(record.event.into_iter().chain(record.date));
    let opening = Vec::from_iter(words.opening(main, main.moves().len(), cx.language()));
    let facts = [occasion, result, opening].into_iter().filter(|parts| !parts.is_empty());

    let count = Diagram::count_moves(main);
    let caption = match count {
        0 => say!(words.text.side_to_move, side = words.side(main.start().turn())),
        _ => say!(words.text.moves_from_to, first = 1, last = count),
    };
    let head = el("div.passage.whole-game")
        .child(document.figure(Diagram::of_moves(main, 1..=count), caption))
        .child(el("h2").child(words.names(game.facts()).map(|it| note_excerpt(&it)).join(" – ")))
        .children(facts.map(|parts| el("p").child(note_excerpt(&parts.join(" · ")))))
        .child(document.note(ROOT).map(|note| el("p.annotation").child(note)));
    el("article.paper").child(head).children(document.passages())
}

impl Document<'_> {
    fn note(&self, node: NodeId) -> Option<String> {
        Some(note_excerpt(self.game.tree().note(node).text.trim())).filter(|it| !it.is_empty())
    }

    fn figure<A>(&self, mut diagram: Diagram, caption: String) -> Node<A> {
        diagram.is_monochrome = self.options.is_monochrome;
        el("figure")
            .child(svg_image(&diagram.to_svg(), self.words.text.diagram))
            .child(el("figcaption").child(caption))
    }

    /// The last move of `line`, which never breaks across lines of text.
    fn last_move(&self, line: &History) -> String {
        let ply = line.moves().len() - 1;
        match line.moves()[ply] {
            Move::Pass => self.words.move_name(Move::Pass),
            mv => format!("{}.\u{a0}{}", move_number(line, ply), self.words.move_name(mv)),
        }
    }

    /// The main line, cut after each note. A note stands beside the position that it is about.
    fn passages<A>(&self) -> Vec<Node<A>> {
        let (tree, main) = (self.game.tree(), self.game.main());
        let (mut passages, mut paragraphs, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        let mut parent = ROOT;
        for node in tree.walk(main.moves()) {
            let (line, note) = (tree.line(node), self.note(node));
            moves.push(self.last_move(&line));
            let variations = self.variations(parent, 1);
            if note.is_some() || !variations.is_empty() || line == *main {
                paragraphs.push(el("p.played").child(std::mem::take(&mut moves).join(" ")));
            }
            paragraphs.extend(note.clone().map(|note| el("p.annotation").child(note)));
            paragraphs.extend(variations.into_iter().map(|it| el("p").child(it)));
            if note.is_some() {
                let figure = self.options.has_diagrams_at_notes.then(|| {
                    let caption = say!(self.words.text.after_move, square = self.last_move(&line));
                    self.figure(Diagram::of_position(main, line.moves().len()), caption)
                });
                passages.push(el("div.passage").child(figure).children(paragraphs.drain(..)));
            }
            parent = node;
        }
        let sequels = self.variations(parent, 0).into_iter();
        paragraphs.extend(sequels.map(|it| el("p").child(it)));
        passages.extend((!paragraphs.is_empty()).then(|| el("div.passage").children(paragraphs)));
        passages
    }

    /// The lines that go on from `parent`, except the first `skipped`, each in brackets.
    fn variations(&self, parent: NodeId, skipped: usize) -> Vec<String> {
        let firsts = self.game.tree().children(parent).skip(skipped);
        firsts.map(|(first, _)| format!("({})", self.variation(first))).collect()
    }

    fn variation(&self, first: NodeId) -> String {
        let (tree, mut parts) = (self.game.tree(), Vec::new());
        let (mut node, mut alternatives) = (first, Vec::new());
        loop {
            parts.push(self.last_move(&tree.line(node)));
            parts.extend(self.note(node));
            parts.append(&mut alternatives);
            let Some((next, _)) = tree.children(node).next() else { return parts.join(" ") };
            (alternatives, node) = (self.variations(node, 1), next);
        }
    }
}
