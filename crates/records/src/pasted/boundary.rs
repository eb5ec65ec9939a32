//! Where one game ends and the next begins.

use super::pending_game::PendingGame;
use super::tokens::{Gap, Token, TokenKind, group, squares};
use crate::annotated_tree::after_written;
use crate::replay::shows_small_board;
use crate::text::has_cells;
use crossflip_core::{GameKind, Move, Position, TicTacToe};

/// More tokens than any game has, passes included.
const LOOKAHEAD: usize = 128;
/// So many legal moves from the start are a game, wherever they stand.
const CONVINCING_MOVES: usize = 6;
/// Fewer cells among words are a mention, since any of them are legal.
const FEWEST_NAMED_CELLS: usize = 3;

/// How many squares at the front of `tokens` can be played from `position`, and the tokens left.
fn try_out(mut position: Position, tokens: &[Token]) -> (usize, &[Token]) {
    let (mut played, mut rest) = (0, tokens);
    for token in tokens.iter().take(LOOKAHEAD).take_while(|token| token.kind != TokenKind::Board) {
        let is_apart = token.gap >= Gap::Name || (token.in_prose && token.starts_group());
        if token.kind != TokenKind::Pass {
            let square = token.square().filter(|_| token.is_cell == has_cells(position.kind()));
            let next = square.and_then(|square| after_written(position, Move::Place(square)));
            let Some(next) = next.filter(|_| played == 0 || !is_apart) else { break };
            (position, played) = (next, played + 1);
        }
        rest = &rest[1..];
    }
    (played, rest)
}

/// How many squares at the front of `tokens` can be played from the start of 8x8, or else of 6x6.
/// Cells are played on the empty cube.
pub fn from_start(tokens: &[Token]) -> usize {
    match try_out(GameKind::Othello.start(), tokens).0 {
        0 if tokens.first().is_some_and(|first| first.is_cell) => {
            try_out(GameKind::Cube.start(), tokens).0
        }
        0 => from_small_start(tokens),
        played => played,
    }
}

/// The same for 6x6 alone. It is 0 unless the moves show that board.
fn from_small_start(tokens: &[Token]) -> usize {
    let (played, _) = try_out(GameKind::Othello6.start(), tokens);
    if shows_small_board(squares(tokens).take(played).collect()) { played } else { 0 }
}

/// Whether `tokens` open as a game does, on any board.
pub fn opens_game(tokens: &[Token]) -> bool {
    tokens[0].is_opener()
        || from_small_start(tokens) > 0
        || (tokens[0].is_cell && from_start(tokens) >= FEWEST_NAMED_CELLS)
}

/// Whether `tokens` begin a game other than `draft`.
pub fn begins_game(draft: &PendingGame, tokens: &[Token]) -> bool {
    let first = &tokens[0];
    if first.kind == TokenKind::Pass || draft.awaits_first_move(first.gap) {
        return false;
    }
    let is_first_by_number = first.number == 1 && first.starts_group() && opens_game(tokens);
    let is_named = first.gap == Gap::Name || (is_first_by_number && !draft.is_set_up());
    if first.gap == Gap::Heading || (is_named && draft.written > 0) {
        return true;
    }
    if first.is_cell || draft.has_cells() {
        return first.starts_group() && begins_game_beside_cube(draft, tokens);
    }
    // The middle of a broken game is often legal from the start.
    let is_in_game = draft.position().is_some() || (first.gap != Gap::None && is_run(tokens));
    if !(first.starts_group() || (first.is_opener() && is_in_game)) {
        return false;
    }
    let line = group(&tokens[..tokens.len().min(LOOKAHEAD)]);
    let moves = if first.starts_group() && opens_game(tokens) { tokens } else { line };
    let as_new = from_start(moves);
    let (as_sequel, left) = draft.position().map_or((0, moves), |now| try_out(now, moves));
    // A game's last moves and the next game's first can look like one start.
    let favours_new =
        as_new > as_sequel && (as_sequel == 0 || as_new > as_sequel + from_start(left));
    if draft.position().is_none() && first.gap == Gap::Line && may_go_on(draft, tokens) {
        return false;
    } else if favours_new && as_new >= if draft.is_over() { 2 } else { CONVINCING_MOVES } {
        return true;
    }
    if !first.starts_group() || draft.lost_its_board() {
        return false;
    }
    // Where every move has a paragraph of its own, an empty line says nothing.
    let is_set_apart =
        !draft.is_set_up() && tokens.get(1).is_some_and(|it| it.gap < Gap::Paragraph);
    let opens_paragraph = first.gap >= Gap::Paragraph && first.number == 0 && as_new > 1;
    let below = &tokens[line.len()..];
    let is_ended = |next: &Token| opens_game(below) || next.in_prose || next.gap >= Gap::Paragraph;
    let is_last = below.first().is_none_or(is_ended)
        || (as_sequel == 0 && line.len() > 2 && draft.is_one_short_line());
    let is_whole_game = is_last && as_new >= squares(line).count().max(1);
    (opens_paragraph && (favours_new || (is_set_apart && as_new == as_sequel)))
        || (is_whole_game && is_game_of_list(draft, line, as_sequel))
        || (as_sequel == 0 && is_broken_game(draft, line))
        || (draft.repeats(line) > 1 && as_new >= as_sequel && as_sequel > 0)
}

/// The same where either is the cube. Nearly any cells are legal both ways, so the layout decides.
fn begins_game_beside_cube(draft: &PendingGame, tokens: &[Token]) -> bool {
    let (first, line) = (&tokens[0], group(&tokens[..tokens.len().min(LOOKAHEAD)]));
    if draft.lost_its_board() {
        return false;
    } else if first.is_cell != draft.has_cells() {
        return first.square().is_some();
    }
    let is_listed = draft.is_one_short_line() && draft.has_run && is_run(line);
    let is_set_apart = first.gap >= Gap::Paragraph && line.len() > 1;
    let is_new = is_listed || is_set_apart || (draft.is_over() && line.len() > 1);
    draft.written > 0
        && (first.number == 1 || (first.number == 0 && is_new) || draft.repeats(line) > 1)
}

/// Whether `draft` and `tokens` have a move a line, and could be one game with a move missing.
pub fn may_go_on(draft: &PendingGame, tokens: &[Token]) -> bool {
    let is_new = tokens[0].number == 1 || draft.repeats(&tokens[..from_start(tokens)]) > 0;
    let is_log = (1..=draft.line_ends + 1).contains(&draft.written) && group(tokens).len() == 1;
    is_log
        && !is_new
        && !draft.is_over()
        && tokens[0].square().is_some()
        && tokens[0].gap < Gap::Name
}

/// Whether `tokens` open with a square that has a line to itself in a list of games of a line each.
pub fn is_between_games(draft: &PendingGame, tokens: &[Token]) -> bool {
    let (first, below) = (&tokens[0], &tokens[1..]);
    let is_lone = first.square().is_some() && first.gap >= Gap::Line && first.number == 0;
    let is_game = |next: &Token| next.starts_group() && begins_game(draft, below);
    is_lone
        && !first.is_cell
        && draft.is_one_short_line()
        && draft.written > 1 + usize::from(!draft.has_run)
        && below.first().map_or(draft.gap_in_list.is_some(), is_game)
}

/// Sets apart the runs on a `line` if each is a game: `f5d6c3, d3c5f6`.
pub fn divide_listed_games(line: &mut [Token]) {
    let (mut games, mut longest) = (0, 0);
    for run in line.chunk_by(|_, next| next.gap == Gap::None) {
        let length = squares(run).count();
        if run[0].in_prose {
            continue;
        } else if length < 2 || from_start(run) < length {
            return;
        }
        (games, longest) = (games + 1, longest.max(length));
    }
    // Runs of two moves may be the pairs of one game.
    if games > 1 && longest > 2 {
        let runs =
            line.chunk_by_mut(|_, next| next.gap == Gap::None).filter(|run| !run[0].in_prose);
        runs.skip(1).for_each(|run| run[0].gap = Gap::Heading);
    }
}

fn is_run(tokens: &[Token]) -> bool {
    tokens.get(1).is_some_and(|second| second.gap == Gap::None)
}

/// Whether `line`, which is legal from the start, is a short game in a list.
fn is_game_of_list(draft: &PendingGame, line: &[Token], as_sequel: usize) -> bool {
    let (first, length) = (&line[0], squares(line).count());
    // Some people write a move or a pair of moves a line.
    let is_pair = length <= 2 && !is_run(line);
    if is_pair && draft.position().is_none() {
        return false;
    }
    let gap_in_list = draft.gap_in_list.filter(|_| draft.is_one_short_line());
    let is_like_last = gap_in_list == Some(first.gap) && length > 1 && draft.written > 1;
    if is_like_last || (gap_in_list.is_some() && draft.has_run && (length == 1 || is_run(line))) {
        return true;
    }
    if as_sequel < length {
        let is_wrapped = draft.line_ends >= 2 && !draft.is_over() && first.gap == Gap::Line;
        let is_numbered_on = length == 1 && first.number > 1 && !draft.has_run;
        return !is_numbered_on && (!is_wrapped || draft.repeats(line) > 1);
    }
    // It is legal both ways, so the layout decides.
    let is_numbered_on = first.number > 1 && line[1..].iter().any(|token| token.number > 0);
    !is_pair && !is_numbered_on && draft.is_one_short_line()
}

/// Whether `line` is a game with a fault, or of tic-tac-toe, rather than a fault in `draft`.
fn is_broken_game(draft: &PendingGame, line: &[Token]) -> bool {
    let first = &line[0];
    if draft.tic_tac_toe.is_some() && draft.written > 0 {
        return is_run(line) || first.number == 1 || from_start(line) > 1;
    }
    let is_tic_tac_toe = line.len() > 2 && squares(line).all(|it| TicTacToe::CELLS.contains(it));
    let most_repeats = if draft.is_over() { 0 } else { 2 - usize::from(first.is_opener()) };
    (draft.is_slight() && first.gap == Gap::Paragraph)
        || (first.number == 1 && first.square().is_some())
        || draft.repeats(line) > most_repeats
        || (is_tic_tac_toe && is_run(line) && (draft.is_over() || draft.is_one_short_line()))
}
