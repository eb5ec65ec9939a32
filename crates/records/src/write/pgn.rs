//! PGN: tags, then numbered moves with their comments and variations.

use crate::annotated_tree::AnnotatedTree;
use crate::game_names::game_names;
use crate::{Annotated, Ending, Line, ROOT, Record, date, escape, field};
use crossflip_core::{Game, Position, Side};
use std::fmt::Write;

const LINE_LENGTH: usize = 79;

/// One game of PGN. It ends in an empty line, so that games can be joined.
pub fn to_pgn(record: &Record) -> String {
    write(record, &[])
}

/// Like [`to_pgn`], with variations and comments. A line is cut before any move that is not legal.
pub fn to_annotated_pgn(game: &Annotated) -> String {
    write(&game.record, &game.lines)
}

fn write(record: &Record, lines: &[Line]) -> String {
    let tree = AnnotatedTree::with_lines(&record.history, lines);
    let mut movetext = Movetext { tree: &tree, text: tags(record) + "\n", column: 0 };
    movetext.main_line();
    movetext.word(&result(record).0);
    movetext.text + "\n\n"
}

fn tags(record: &Record) -> String {
    let start = record.history.start();
    let text = |value: &Option<String>| {
        let escaped = value.as_deref().map_or("?".to_owned(), |value| field::escape(value, ""));
        escaped.replace('\\', "\\\\").replace('"', "\\\"")
    };
    let (result, termination) = result(record);
    let mut pgn = String::new();
    let mut tag = |key: &str, value: &str| {
        let _ = writeln!(pgn, "[{key} \"{value}\"]");
    };
    tag("Event", &text(&record.event));
    tag("Site", "?");
    let dotted = record.date.as_deref().map_or(Some(String::new()), date::dotted);
    let padded = dotted.map(|date| format!("{date}{}", &"????.??.??"[date.len()..]));
    tag("Date", &padded.unwrap_or_else(|| text(&record.date)));
    tag("Round", "-");
    tag("Black", &text(&record.players[0]));
    tag("White", &text(&record.players[1]));
    tag("Result", &result);
    // NBoard opens no PGN without these three, and takes only numbers for ratings.
    tag("Time", "00:00:00");
    tag("BlackElo", "0");
    tag("WhiteElo", "0");
    if let Some(termination) = termination {
        tag("Termination", termination);
    }
    if let Some(variant) = game_names(start.kind()).pgn_variant {
        tag("Variant", variant);
    }
    if start != start.kind().start() {
        tag("SetUp", "1");
        tag("FEN", &fen(&start));
    }
    pgn
}

struct Movetext<'a> {
    tree: &'a AnnotatedTree,
    text: String,
    column: usize,
}

impl Movetext<'_> {
    fn main_line(&mut self) {
        let tree = self.tree;
        if let Some(comment) = self.comment(ROOT) {
            self.word(&comment);
        }
        self.moves_after(ROOT, true);
        // A variation replaces a move, so one that goes on from the end repeats the last move.
        let end = tree.main_end();
        for &sequel in &tree.node(end).children {
            let repeated = (end != ROOT).then(|| self.spelling(end, true));
            self.variation(sequel, repeated);
        }
    }

    /// The line that goes on from `node`, with the variations beside it.
    fn moves_after(&mut self, mut node: usize, mut needs_number: bool) {
        let tree = self.tree;
        while node != tree.main_end()
            && let [next, others @ ..] = &tree.node(node).children[..]
        {
            self.word(&self.commented(*next, needs_number));
            for &other in others {
                self.variation(other, None);
            }
            (node, needs_number) = (*next, !others.is_empty() || !tree.note(*next).is_empty());
        }
    }

    /// Each level of this recursion is a move deeper, so the length of a game bounds it.
    fn variation(&mut self, first: usize, repeated: Option<String>) {
        let repeated = repeated.map(|mv| mv + " ").unwrap_or_default();
        self.word(&format!("({repeated}{}", self.commented(first, repeated.is_empty())));
        self.moves_after(first, !self.tree.note(first).is_empty());
        self.text.push(')');
        self.column += 1;
    }

    /// A comment stays on its move's line, where it cannot be taken for the next record.
    fn commented(&self, node: usize, needs_number: bool) -> String {
        let spelling = self.spelling(node, needs_number);
        match self.comment(node) {
            Some(comment) => format!("{spelling} {comment}"),
            None => spelling,
        }
    }

    fn comment(&self, node: usize) -> Option<String> {
        let note = self.tree.note(node);
        (!note.is_empty()).then(|| format!("{{{}}}", escape::note(note, |c| c == '}')))
    }

    fn spelling(&self, node: usize, needs_number: bool) -> String {
        let node = self.tree.node(node);
        // Edax takes no other spelling of a pass.
        let mv = node
            .mv
            .square()
            .map_or("--".to_owned(), |square| node.position.rules().notation.square_name(square));
        let ply = node.plies - 1 + self.tree.node(ROOT).position.turn().index();
        match ply % 2 {
            0 => format!("{}. {mv}", ply / 2 + 1),
            _ if needs_number => format!("{}... {mv}", ply / 2 + 1),
            _ => mv,
        }
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + word.len() + 1 < LINE_LENGTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text += word;
        self.column += word.len();
    }
}

/// Black's share comes first, as in every dialect of Othello PGN.
fn result(record: &Record) -> (String, Option<&'static str>) {
    let end = record.history.end();
    let lost_by = |loser: Side| ["0-1", "1-0"][loser.index()].to_owned();
    match (end.outcome(), end.tournament_score(), record.ending) {
        (Some(_), Some([black, white]), _) => (format!("{black}-{white}"), None),
        (Some(outcome), None, _) => {
            (outcome.winner.map_or("1/2-1/2".to_owned(), |winner| lost_by(winner.other())), None)
        }
        (None, _, Some(Ending::Resigned(loser))) => (lost_by(loser), Some("resignation")),
        (None, _, Some(Ending::OutOfTime(loser))) => (lost_by(loser), Some("time forfeit")),
        (None, _, Some(stated @ Ending::Stated { .. })) => (stated.score_text(), None),
        (None, _, None | Some(Ending::PlayedOut { .. })) => ("*".to_owned(), None),
    }
}

/// Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
/// The cube's layers give their rows one after another.
fn fen(position: &Position) -> String {
    let (board, size) = (position.board_string(), usize::from(position.kind().size()));
    let mut fen = String::new();
    for row in board.as_bytes()[..position.kind().squares().count()].rchunks(size) {
        if !fen.is_empty() {
            fen.push('/');
        }
        for run in row.chunk_by(|a, b| *a == b'-' && a == b) {
            fen.push(match run[0] {
                b'X' => 'p',
                b'O' => 'P',
                _ => char::from(b'0' + run.len() as u8),
            });
        }
    }
    fen + [" b - - 0 1", " w - - 0 1"][position.turn().index()]
}
