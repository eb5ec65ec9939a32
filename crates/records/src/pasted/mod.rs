//! Moves and boards in loose text, among titles, scores and remarks.
//!
//! [`cleanup`] undoes what mail does to moves. [`tokens`], [`cells`], [`lines`], [`prose`] and [`log`]
//! decide from the layout which squares are moves, [`boundary`] says where games begin, and
//! [`pending_game`] plays them. Every square that is not played is reported.

mod boundary;
mod cells;
mod cleanup;
mod lines;
mod log;
mod move_list;
mod pending_game;
mod prose;
mod tokens;

use crate::board::Board;
use crate::details::Headers;
use crate::games::Games;
use crate::replay::Replay;
use crate::{Cause, comments, details};
pub use cells::is_list as lists_cells;
pub use move_list::{WrittenMove, play_all, written, written_in};
use pending_game::PendingGame;
use tokens::{Token, TokenKind, group};

/// What a format's tags say about the first game in a text.
pub struct Heading {
    pub replay: Replay,
    /// Whether the text is known to stop before the game does.
    pub is_cut: bool,
    /// Whether `--` follows the last square. Elsewhere the next square shows a pass.
    pub ends_on_pass: bool,
}

pub fn read(text: &str, heading: Option<Heading>, games: &mut Games) -> Result<(), Cause> {
    let text = cleanup::tidy(&comments::with_usual_marks(text), games.is_lenient);
    let tagged = heading.as_ref().map(|it| it.replay.game());
    let lines::Scan { tokens, boards, header_lines } = lines::scan(&text, tagged, games)?;
    let (mut boards, mut header_lines) = (boards.into_iter(), header_lines.into_iter().peekable());
    let mut headers = Headers::new(games, heading.is_some());
    let mut draft = heading.map(PendingGame::under);
    let (mut at, mut is_in_list) = (0, false);
    loop {
        while let Some((_, line)) = header_lines.next_if(|&(next_token, _)| next_token <= at) {
            headers.add(line, games);
        }
        let rest = &tokens[at..];
        let Some(first) = rest.first() else { break };
        if first.in_prose && !first.opens_numbered_game(&text) {
            let squares = group(rest);
            let is_name =
                rest.get(squares.len()).is_some_and(|next| next.is_named_by(first, &text));
            if is_name || !draft.as_mut().is_some_and(|it| it.take_from_prose(squares, &text)) {
                tokens::report(squares, &text, games);
            }
            at += squares.len();
            continue;
        }
        let is_board = first.kind == TokenKind::Board;
        let has_ended = |draft: &mut PendingGame| {
            let is_announced =
                headers.await_game() && boundary::opens_game(rest) && draft.written > 0;
            is_board || is_announced || boundary::begins_game(draft, rest)
        };
        if let Some(done) = draft.take_if(has_ended) {
            if boundary::may_go_on(&done, rest) {
                details::report_lines(&first.preceding(&text)[done.last_start..], games);
            }
            is_in_list = done.is_one_short_line() && !done.is_slight();
            done.finish(&text, games)?;
        }
        if draft.is_none() {
            headers.begin_game(games);
        }
        if draft.as_ref().is_some_and(|draft| boundary::is_between_games(draft, rest)) {
            tokens::report(&rest[..1], &text, games);
        } else if !is_board {
            draft.get_or_insert_with(|| PendingGame::new(first, is_in_list)).push(first, &text);
        } else if let Some(board) = boards.next() {
            draft = after_board(board, &rest[1..], games)?;
        }
        at += 1;
    }
    draft.map_or(Ok(()), |done| done.finish(&text, games))?;
    headers.finish(games);
    Ok(())
}

/// The game that `board` begins, if the tokens that follow may be its moves.
fn after_board(
    board: Board,
    tokens: &[Token],
    games: &mut Games,
) -> Result<Option<PendingGame>, Cause> {
    let first = tokens.first().filter(|first| !first.in_prose || group(tokens).len() > 1);
    let below = first.and_then(Token::square).map(|first| (first, boundary::from_start(tokens)));
    Ok(match board {
        Board::Start(position) => Some(PendingGame::from_board(position)),
        Board::Sheet(game) => games.add_sheet(*game).map(|()| None)?,
        _ if board.illustrates(below, games) => None,
        _ => Some(PendingGame::from_board(Err(Cause::BadBoard))),
    })
}
