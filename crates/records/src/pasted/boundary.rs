//! Where one game ends and the next begins.

use super::draft::{Draft, MORE_THAN_A_MENTION};
use super::words::{Gap, Kind, Token};
use super::{group, squares};
use crossflip_core::{Game, GameKind, Move, Position, TicTacToe};

/// So many legal moves from the start are a game, wherever they stand.
const CONVINCING_MOVES: usize = 6;
/// No program wraps a game in lines with fewer squares.
const SHORTEST_WRAPPED_LINE: usize = 16;
/// More tokens than any game has, passes included.
const LOOKAHEAD: usize = 128;

/// How many squares at the front of `tokens` can be played from `position`, and the tokens left.
pub fn try_out(mut position: Position, tokens: &[Token]) -> (usize, &[Token]) {
    let (mut played, mut rest) = (0, tokens);
    for token in tokens.iter().take(LOOKAHEAD) {
        let enters_remark = token.starts_group() && token.in_prose && token.number == 0;
        match token.kind {
            Kind::Pass => {}
            Kind::Square(_) if played > 0 && (enters_remark || token.gap == Gap::Heading) => break,
            Kind::Square(square) => {
                let Some(next) = crate::tree::after_written(position, Move::Place(square)) else {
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

fn from_start(tokens: &[Token]) -> usize {
    try_out(GameKind::Othello.start(), tokens).0
}

/// Whether `tokens` begin a game other than `draft`.
pub fn begins_game(draft: &Draft, tokens: &[Token]) -> bool {
    let first = &tokens[0];
    if first.kind == Kind::Pass || draft.awaits_first_move(first.gap) {
        return false;
    }
    if first.gap == Gap::Heading {
        return true;
    }
    if !first.is_opener() && !first.starts_group() {
        return false;
    }
    let (line, below) = tokens.split_at(group(&tokens[..tokens.len().min(LOOKAHEAD)]).len());
    // Within a line, the lines below have no say.
    let ahead = if first.starts_group() && first.is_opener() { tokens } else { line };
    let as_new = from_start(ahead);
    let (as_sequel, left) = draft.position().map_or((0, ahead), |now| try_out(now, ahead));
    // A game's last moves and the next game's first can look like one start.
    let reads_better =
        as_new > as_sequel && (as_sequel == 0 || as_new > as_sequel + from_start(left));
    let is_whole_game = as_new >= line.len().min(squares(line).count()).max(1);
    if !first.starts_group() {
        let is_run =
            first.gap != Gap::None && line.get(1).is_some_and(|next| next.gap == Gap::None);
        let stands_apart =
            is_whole_game && (is_run || draft.squares() == 0) && !draft.lost_its_board();
        // The middle of a broken game is often legal from the start for a while.
        let is_convincing =
            as_new >= CONVINCING_MOVES && (is_whole_game || is_run || draft.position().is_some());
        return reads_better
            && (is_convincing || (as_new > 2 && stands_apart) || (as_new > 1 && draft.is_over()));
    }
    if reads_better && as_new >= CONVINCING_MOVES {
        return true;
    }
    if draft.lost_its_board()
        || (first.in_prose && as_new < 2 && !draft.is_slight() && line.len() < MORE_THAN_A_MENTION)
    {
        return false;
    }
    (is_whole_game && is_short_game(draft, line, below, as_sequel))
        || (reads_better
            && as_new > 1
            && first.gap == Gap::Paragraph
            && !first.in_prose
            && first.number <= 1)
        || (as_sequel <= as_new.min(1) && cannot_belong(draft, line, as_sequel))
}

/// Whether `line`, which is legal from the start, is one game of a list.
fn is_short_game(draft: &Draft, line: &[Token], below: &[Token], as_sequel: usize) -> bool {
    let count = squares(line).count();
    let is_last = below
        .first()
        .is_none_or(|next| next.is_opener() || next.in_prose || next.gap >= Gap::Paragraph);
    let is_apart = line[0].gap == Gap::Paragraph;
    if as_sequel < count {
        return is_last && (is_apart || !draft.is_wrapped() || draft.repeats(line) > 1);
    }
    // It is legal both ways, so the layout decides. Some people write a pair of moves a line.
    let is_pair = count == 2 && line[1].gap != Gap::None;
    let follows_short_line = draft.has_one_line() && draft.squares() < SHORTEST_WRAPPED_LINE;
    let is_numbered_on = line[0].number > 1 && line[1..].iter().any(|token| token.number > 0);
    is_last
        && count > 1
        && !is_pair
        && !is_numbered_on
        && !draft.is_set_up()
        && (is_apart || follows_short_line)
}

/// Whether `line` is a game of its own, sound or not, rather than a fault in `draft`.
fn cannot_belong(draft: &Draft, line: &[Token], as_sequel: usize) -> bool {
    let (first, repeats) = (&line[0], draft.repeats(line));
    if as_sequel > 0 {
        return repeats > 1 && !first.in_prose;
    }
    let is_run = line.get(1).is_some_and(|next| next.gap == Gap::None);
    let is_tic_tac_toe =
        line.len() > 2 && squares(line).all(|square| TicTacToe::CELLS.contains(square));
    let is_whole = draft.is_over()
        || (draft.has_one_line() && draft.squares() < SHORTEST_WRAPPED_LINE && !draft.is_set_up());
    if draft.is_slight() && (draft.is_in_prose() || first.gap == Gap::Paragraph) {
        return true;
    }
    if draft.may_be_tic_tac_toe() {
        return is_run || first.number == 1 || from_start(line) > 1;
    }
    let start = GameKind::Othello.start();
    let opens_but_for_typo = || {
        start.moves().any(|mv| try_out(start.play_unchecked(mv), &line[1..]).0 >= CONVINCING_MOVES)
    };
    (first.number == 1 && first.square().is_some())
        || repeats > 2
        || (repeats > 1 && first.is_opener())
        || (repeats > 0 && (draft.is_over() || opens_but_for_typo()))
        || (is_whole && is_run && is_tic_tac_toe)
}
