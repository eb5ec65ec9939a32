//! Trying tokens out as moves.

use super::tokens::{Gap, Token, TokenKind};
use crate::annotated_tree::after_written;
use crossflip_core::{Move, Position};

/// More tokens than any game has, passes included.
pub const LOOKAHEAD: usize = 128;

/// How many squares at the front of `tokens` can be played from `position`, and the tokens left.
pub fn try_out(mut position: Position, tokens: &[Token]) -> (usize, &[Token]) {
    let (mut played, mut rest) = (0, tokens);
    for token in tokens.iter().take(LOOKAHEAD) {
        let enters_remark = token.starts_group() && token.in_prose && token.number == 0;
        match token.kind {
            TokenKind::Pass => {}
            TokenKind::Square(_) if played > 0 && (enters_remark || token.gap == Gap::Heading) => {
                break;
            }
            TokenKind::Square(square) => {
                let Some(next) = after_written(position, Move::Place(square)) else {
                    break;
                };
                (position, played) = (next, played + 1);
            }
            _ => break,
        }
        rest = &rest[1..];
    }
    (played, rest)
}
