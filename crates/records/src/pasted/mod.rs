//! Moves and boards in loose text, among titles, scores and remarks.
//!
//! [`tidy`] undoes what mail does to moves, [`words`], [`lines`] and [`labels`] find what stands
//! for a move, [`boundary`] says where games begin, and [`draft`] plays them.

mod boundary;
mod cleanup;
mod labels;
mod lines;
mod lookahead;
mod move_list;
mod pending_game;
mod tokens;

use crate::Cause;
use crate::board::Board;
use crate::games::Games;
use crate::replay::Replay;
pub use cleanup::folded_lines;
use crossflip_core::Square;
pub use move_list::{WrittenMove, play_all, written};
use pending_game::PendingGame;
use tokens::{Token, TokenKind};

/// What a format's tags say about the first game in a text.
pub struct Heading {
    pub replay: Replay,
    /// Whether the text is known to stop before the game does.
    pub is_cut: bool,
    /// Whether `--` follows the last square. Elsewhere the next square shows a pass.
    pub ends_on_pass: bool,
}

pub fn read(text: &str, heading: Option<Heading>, games: &mut Games) -> Result<(), Cause> {
    let text = cleanup::tidy(text);
    let (tokens, boards) = lines::scan(&text)?;
    let mut boards = boards.into_iter();
    let mut draft = heading.map(PendingGame::under);
    let mut rest = &tokens[..];
    let mut is_in_list = false;
    while let Some(token) = rest.first() {
        let is_board = token.kind == TokenKind::Board;
        let has_ended = |draft: &mut PendingGame| is_board || boundary::begins_game(draft, rest);
        if let Some(done) = draft.take_if(has_ended) {
            is_in_list = done.is_one_short_line() && !done.is_slight();
            done.finish(games)?;
        }
        let taken = if is_board {
            draft =
                boards.next().map_or(Ok(None), |board| after_board(board, &rest[1..], games))?;
            1
        } else {
            draft.get_or_insert_with(|| PendingGame::new(token, is_in_list)).take(rest, &text)
        };
        rest = &rest[taken..];
    }
    draft.map_or(Ok(()), |done| done.finish(games))
}

/// The game that `board` begins, if the tokens that follow may be its moves.
fn after_board(
    board: Board,
    tokens: &[Token],
    games: &mut Games,
) -> Result<Option<PendingGame>, Cause> {
    let above = games.list.last().and_then(|game| game.as_ref().ok());
    let above =
        above.map(|game| &game.record.history).filter(|history| !history.moves().is_empty());
    let discs_above = above.map(|history| !history.end().empties());
    let first_move = tokens
        .first()
        .filter(|first| !first.in_prose || group(tokens).len() > 1)
        .and_then(Token::square);
    // A diagram without the side to move must only show the game above it, or the one below.
    let illustrates = match (board, first_move) {
        (Board::Start(position), _) => return Ok(Some(PendingGame::from_board(position))),
        (Board::Sheet(game), _) => return games.add_sheet(*game).map(|()| None),
        (_, None) => above.is_some(),
        (Board::Picture(discs), Some(first)) => {
            discs.contains(first) || discs.size() == 4 || discs_above == Some(discs)
        }
        (Board::Sketch(count), _) => {
            count <= 4 + boundary::from_start(tokens)
                || discs_above.is_some_and(|discs| discs.count() == count)
        }
    };
    if illustrates {
        games.last_resort.get_or_insert(Err(Cause::BadBoard.into()));
    }
    Ok((!illustrates).then(|| PendingGame::from_board(Err(Cause::BadBoard))))
}

/// The tokens up to the next word or line end.
fn group(tokens: &[Token]) -> &[Token] {
    &tokens[..1 + tokens[1..].iter().take_while(|token| !token.starts_group()).count()]
}

fn squares(tokens: &[Token]) -> impl Iterator<Item = Square> {
    tokens.iter().filter_map(Token::square)
}
