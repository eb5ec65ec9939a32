//! Turns a PGN's comments and brackets into notes and variations.

use super::movetext::{Piece, Pieces};
use crate::annotated_tree::{AnnotatedTree, after_written};
use crate::pasted::{self, WrittenMove};
use crate::{Cause, MAX_LINES, ROOT, escape};
use crossflip_core::{Move, Position};

/// Two brackets, a comment and the text between them for each line.
const MOST_PIECES: usize = 6 * MAX_LINES;

/// Adds to `tree`, which holds the main line. Brackets that hold no legal variation become a note.
pub fn annotate(tree: &mut AnnotatedTree, pieces: Pieces) -> Result<(), Cause> {
    let text = pieces.text;
    let pieces: Vec<_> = pieces.take(MOST_PIECES + 1).collect();
    if pieces.len() > MOST_PIECES {
        return Err(Cause::TooLarge);
    }
    let closers = closers(&pieces);
    let (mut node, mut forks, mut at) = (ROOT, Vec::new(), 0);
    // Comments before a variation's first move, which wait for it.
    let mut preface: Option<Vec<&str>> = None;
    while let Some(&piece) = pieces.get(at) {
        match piece {
            Piece::Text(moves) if forks.is_empty() => node = along_main_line(tree, node, moves),
            Piece::Text(moves) => {
                for mv in written_moves(tree, moves) {
                    node = tree.play(node, mv, None)?.unwrap_or(node);
                    for comment in preface.take().unwrap_or_default() {
                        add_comment(tree, node, comment);
                    }
                }
            }
            Piece::Comment(comment) => match &mut preface {
                Some(waiting) => waiting.push(comment),
                None => add_comment(tree, node, comment),
            },
            Piece::Open(start) => {
                let Some(&Piece::Close(end)) = pieces.get(closers[at]) else { break };
                let fork = tree.node(node).parent;
                if preface.is_none()
                    && is_variation(tree.node(fork).position, &pieces, &closers, at)
                {
                    forks.push(node);
                    (node, preface) = (fork, Some(Vec::new()));
                } else {
                    match &mut preface {
                        Some(waiting) => waiting.push(&text[start + 1..end]),
                        None => add_comment(tree, node, &text[start + 1..end]),
                    }
                    at = closers[at];
                }
            }
            Piece::Close(_) => node = forks.pop().unwrap_or(node),
        }
        at += 1;
    }
    Ok(())
}

fn written_moves(tree: &AnnotatedTree, text: &str) -> Vec<Move> {
    let written = pasted::written_in(tree.node(ROOT).position.kind(), text);
    written.iter().filter_map(WrittenMove::as_move).collect()
}

fn add_comment(tree: &mut AnnotatedTree, node: usize, comment: &str) {
    tree.add_note(node, &escape::unnumbered(comment.trim()));
}

/// For each opening bracket, the index of the piece that closes it.
fn closers(pieces: &[Piece]) -> Vec<usize> {
    let (mut closers, mut open) = (vec![pieces.len(); pieces.len()], Vec::new());
    for (at, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Open(_) => open.push(at),
            Piece::Close(_) => open.pop().into_iter().for_each(|opener| closers[opener] = at),
            _ => {}
        }
    }
    closers
}

/// The node that `moves` lead to. The main line is known, so anything else among them is skipped.
fn along_main_line(tree: &AnnotatedTree, mut node: usize, moves: &str) -> usize {
    for mv in written_moves(tree, moves) {
        let is_next = |node, mv| tree.is_main(node + 1) && tree.node(node + 1).mv == mv;
        if is_next(node, mv) {
            node += 1;
        } else if is_next(node, Move::Pass) && is_next(node + 1, mv) {
            node += 2;
        }
    }
    node
}

/// Whether the brackets that open at `opener` hold moves that are legal from `position`, and no
/// words. Brackets within them are judged in their turn.
fn is_variation(
    mut position: Position,
    pieces: &[Piece],
    closers: &[usize],
    opener: usize,
) -> bool {
    let (mut at, mut has_moves) = (opener + 1, false);
    while at < closers[opener] {
        match pieces[at] {
            Piece::Open(_) => at = closers[at],
            Piece::Text(moves) => {
                for written in pasted::written_in(position.kind(), moves) {
                    let next = written.as_move().and_then(|mv| after_written(position, mv));
                    let Some(next) = next else { return false };
                    (position, has_moves) = (next, true);
                }
            }
            _ => {}
        }
        at += 1;
    }
    has_moves
}
