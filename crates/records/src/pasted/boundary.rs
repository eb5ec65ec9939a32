//! Where one game ends and the next begins.

use super::lookahead::{LOOKAHEAD, try_out};
use super::pending_game::{MORE_THAN_A_MENTION, PendingGame};
use super::tokens::{Gap, Token, TokenKind};
use super::{group, squares};
use crossflip_core::{Game, GameKind, TicTacToe};

/// So many legal moves from the start are a game, wherever they stand.
const CONVINCING_MOVES: usize = 6;

pub fn from_start(tokens: &[Token]) -> usize {
    try_out(GameKind::Othello.start(), tokens).0
}

/// Whether `tokens` begin a game other than `draft`.
pub fn begins_game(draft: &PendingGame, tokens: &[Token]) -> bool {
    let first = &tokens[0];
    if first.kind == TokenKind::Pass || draft.awaits_first_move(first.gap) {
        return false;
    }
    if !first.starts_group() {
        return first.is_opener() && begins_within_line(draft, line_of(tokens));
    }
    let is_first_by_number = first.number == 1 && first.is_opener() && !first.in_prose;
    if first.gap == Gap::Heading || (is_first_by_number && draft.has_moves() && !draft.is_set_up())
    {
        return true;
    }
    let line = line_of(tokens);
    let count = LegalMoveCounts::of(draft, if first.is_opener() { tokens } else { line });
    if count.favours_new && count.as_new >= CONVINCING_MOVES {
        return true;
    }
    let is_remark = first.in_prose && count.as_new < 2 && line.len() < MORE_THAN_A_MENTION;
    if draft.lost_its_board() || (is_remark && !draft.is_slight()) {
        return false;
    }
    let opens_paragraph = first.gap == Gap::Paragraph && !first.in_prose && first.number == 0;
    // Where every move has a paragraph of its own, an empty line says nothing.
    let is_set_apart =
        !draft.is_set_up() && tokens.get(1).is_some_and(|next| next.gap < Gap::Paragraph);
    let wins = count.favours_new || (is_set_apart && count.as_new == count.as_sequel);
    (opens_paragraph && wins && count.as_new > 1)
        || is_game_of_list(draft, line, tokens.get(line.len()), &count)
        || is_broken_game(draft, line, &count)
}

/// Sets apart the runs on a `line` if each is a game: `f5d6c3, d3c5f6`.
pub fn divide_listed_games(line: &mut [Token]) {
    let (mut games, mut longest) = (0, 0);
    for run in line.chunk_by(|_, next| next.gap == Gap::None) {
        let length = squares(run).count();
        // A lone square after a word is a name.
        if run.len() == 1 && run[0].in_prose {
            continue;
        } else if length < 2 || from_start(run) < length {
            return;
        }
        (games, longest) = (games + 1, longest.max(length));
    }
    // Runs of two moves may be the pairs of one game.
    if games > 1 && longest > 2 {
        let runs = line.chunk_by_mut(|_, next| next.gap == Gap::None).filter(|run| run.len() > 1);
        runs.skip(1).for_each(|run| run[0].gap = Gap::Heading);
    }
}

fn line_of(tokens: &[Token]) -> &[Token] {
    group(&tokens[..tokens.len().min(LOOKAHEAD)])
}

fn is_run(tokens: &[Token]) -> bool {
    tokens.get(1).is_some_and(|second| second.gap == Gap::None)
}

/// How many of some tokens are legal from the start, and as more of the game so far.
struct LegalMoveCounts {
    as_new: usize,
    as_sequel: usize,
    favours_new: bool,
}

impl LegalMoveCounts {
    fn of(draft: &PendingGame, tokens: &[Token]) -> Self {
        let as_new = from_start(tokens);
        let (as_sequel, left) = draft.position().map_or((0, tokens), |now| try_out(now, tokens));
        // A game's last moves and the next game's first can look like one start.
        let rival = if as_sequel > 0 && as_new > as_sequel { from_start(left) } else { 0 };
        Self { as_new, as_sequel, favours_new: as_new > as_sequel + rival }
    }
}

/// Games may share a line. The middle of a broken game, though, is often legal from the start.
fn begins_within_line(draft: &PendingGame, rest: &[Token]) -> bool {
    let begins_run = rest[0].gap != Gap::None && is_run(rest) && !draft.lost_its_board();
    let follows_label = rest[0].gap != Gap::None && !draft.has_moves() && !draft.is_set_up();
    if draft.position().is_none() && !begins_run && !follows_label {
        return false;
    }
    let count = LegalMoveCounts::of(draft, rest);
    let stands_apart = (begins_run || follows_label) && count.as_new == squares(rest).count();
    let fewest = if draft.is_over() {
        2
    } else if stands_apart {
        3
    } else {
        CONVINCING_MOVES
    };
    count.favours_new && count.as_new >= fewest
}

/// Whether `line` is a short game in a list. `next` is the token that follows it.
fn is_game_of_list(
    draft: &PendingGame,
    line: &[Token],
    next: Option<&Token>,
    count: &LegalMoveCounts,
) -> bool {
    let length = squares(line).count();
    let is_ended =
        next.is_none_or(|next| next.is_opener() || next.in_prose || next.gap >= Gap::Paragraph);
    if count.as_new < length.max(1)
        || !is_ended
        || (length <= 2 && !is_run(line) && draft.position().is_none())
    {
        return false;
    }
    if draft.is_listed_run() && (length == 1 || is_run(line))
        || (length > 1 && draft.is_listed_like(&line[0]))
    {
        return true;
    }
    let is_apart = line[0].gap == Gap::Paragraph;
    if length == 1 && line[0].number > 1 && !draft.has_run() {
        return false;
    }
    if count.as_sequel < length {
        return is_apart || !draft.is_wrapped() || draft.repeats(line) > 1;
    }
    // It is legal both ways, so the layout decides. Some people write a pair of moves a line.
    let is_pair = length == 2 && !is_run(line);
    let is_numbered_on =
        line[0].number > 1 && (is_pair || line[1..].iter().any(|token| token.number > 0));
    length > 1 && !is_numbered_on && !is_pair && draft.is_one_short_line()
}

/// Whether `line` is a game with a fault, or of tic-tac-toe, rather than a fault in `draft`.
fn is_broken_game(draft: &PendingGame, line: &[Token], count: &LegalMoveCounts) -> bool {
    let (first, repeats) = (&line[0], draft.repeats(line));
    if count.as_sequel > 0 {
        return repeats > 1 && count.as_new >= count.as_sequel && !first.in_prose;
    }
    if draft.is_slight() && (draft.is_in_prose() || first.gap == Gap::Paragraph) {
        return true;
    }
    if draft.may_be_tic_tac_toe() {
        return is_run(line) || first.number == 1 || count.as_new > 1;
    }
    let is_tic_tac_toe = line.len() > 2
        && is_run(line)
        && squares(line).all(|square| TicTacToe::CELLS.contains(square));
    (first.number == 1 && first.square().is_some())
        || repeats > if first.is_opener() { 1 } else { 2 }
        || (repeats > 0 && (draft.is_over() || opens_but_for_first_move(line)))
        || (is_tic_tac_toe && (draft.is_over() || draft.is_one_short_line()))
}

fn opens_but_for_first_move(line: &[Token]) -> bool {
    let start = GameKind::Othello.start();
    start.moves().any(|mv| try_out(start.play_unchecked(mv), &line[1..]).0 >= CONVINCING_MOVES)
}
