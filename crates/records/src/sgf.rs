//! What SGF has and GGF has not: discs added to an empty board, variations and comments.

use crate::annotated_tree::AnnotatedTree;
use crate::fen::{self, Dialect};
use crate::properties::{BRANCH, END_OF_BRANCH, Key, NODE, Properties, mover};
use crate::text::{self, squeeze};
use crate::{Cause, ROOT, escape};
use crossflip_core::{Game, GameKind, Move, Position, Side, Square, Squares};

/// PlayStrategy's `IP`, or the discs added before the first move, or else the usual start.
pub fn start(kind: GameKind, properties: &Properties) -> Result<Position, Cause> {
    if let Some(fen) = properties.get(b"IP").filter(|fen| !fen.trim_ascii().is_empty()) {
        return fen::read(
            kind,
            &escape::unbackslash(fen).replace('\n', " "),
            Dialect::PlayStrategy,
        );
    }
    let list = properties.main_line();
    let (mut discs, mut cleared) = ([Squares(0); 2], Squares(0));
    for (key, value) in list.iter().take_while(|(key, _)| mover(key).is_none()) {
        if matches!(key, b"AB" | b"AW" | b"AE") {
            let area = area(kind, &squeeze(value)).ok_or(Cause::BadBoard)?;
            for (set, adds) in discs.iter_mut().zip([b"AB", b"AW"]) {
                *set = if key == adds { *set | area } else { *set & !area };
            }
            cleared = cleared | area;
        }
    }
    if discs == [Squares(0); 2] && cleared != kind.squares() {
        return Ok(kind.start());
    }
    let turn = match properties.get(b"PL").map(squeeze).as_deref() {
        Some("b" | "1") => Some(Side::First),
        Some("w" | "2") => Some(Side::Second),
        _ => list.iter().find_map(|(key, _)| mover(key)),
    };
    Position::new(kind, discs, turn.unwrap_or(Side::First)).ok_or(Cause::BadBoard)
}

/// One square, or a rectangle or box between two: `aa:bc`.
fn area(kind: GameKind, value: &str) -> Option<Squares> {
    let point = |text: &str| {
        let square = kind.rules().notation.read_square(&spelling(text.to_owned()))?;
        Some(kind.coordinates(square))
    };
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from)?, point(to)?);
    let inside = |square: &Square| {
        let (layer, column, row) = kind.coordinates(*square);
        (from.0..=to.0).contains(&layer)
            && (from.1..=to.1).contains(&column)
            && (from.2..=to.2).contains(&row)
    };
    Some(GameKind::Othello.squares().filter(inside).collect())
}

/// Go's spelling of a square: `fe` is f5.
pub fn letter_pair(written: &str) -> Option<Square> {
    let &[column, row] = written.as_bytes() else { return None };
    Square::new(column.wrapping_sub(b'a'), row.wrapping_sub(b'a'))
}

/// A move in the spelling that the other formats have.
pub fn spelling(written: String) -> String {
    match letter_pair(&written) {
        Some(square) => square.to_string(),
        None if written == "tt" => "pass".to_owned(),
        None => written,
    }
}

/// A place in a variation.
#[derive(Clone, Copy)]
struct Cursor {
    node: usize,
    /// After a move that cannot be played, the rest of the variation is kept as a note.
    is_broken: bool,
}

/// Adds a game's variations and comments to `tree`.
pub fn annotate(tree: &mut AnnotatedTree, list: &[(Key, &str)]) -> Result<(), Cause> {
    let mut cursor = Cursor { node: ROOT, is_broken: false };
    let mut forks = Vec::new();
    // A node's properties come in any order, so its move is played before its comment is placed.
    for node in list.split_inclusive(|(key, _)| [NODE, BRANCH, END_OF_BRANCH].contains(key)) {
        for (key, value) in node {
            if let Some(side) = mover(key) {
                follow(tree, &mut cursor, &spelling(squeeze(value)), side)?;
            }
            cursor.is_broken |= matches!(key, b"AB" | b"AW" | b"AE") && !tree.is_main(cursor.node);
        }
        for (key, value) in node {
            match *key {
                [b'C', b' '] => {
                    let comment = escape::unbackslash(value);
                    tree.add_note(cursor.node, &escape::unnumbered(comment.trim()));
                }
                BRANCH => forks.push(cursor),
                END_OF_BRANCH => cursor = forks.pop().unwrap_or(cursor),
                _ => {}
            }
        }
    }
    Ok(())
}

fn follow(
    tree: &mut AnnotatedTree,
    cursor: &mut Cursor,
    written: &str,
    side: Side,
) -> Result<(), Cause> {
    let position = tree.node(cursor.node).position;
    let (mv, is_over) =
        (text::written_move(position.kind(), written), position.outcome().is_some());
    if text::written_ending(written, side).is_some() || (is_over && mv == Some(Move::Pass)) {
        return Ok(());
    }
    let next = match mv.filter(|_| !cursor.is_broken) {
        Some(mv) => tree.play(cursor.node, mv, Some(side))?,
        None => None,
    };
    match next {
        Some(node) => cursor.node = node,
        None => {
            cursor.is_broken = true;
            tree.add_note(cursor.node, written);
        }
    }
    Ok(())
}
