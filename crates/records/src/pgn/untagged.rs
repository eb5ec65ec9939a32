//! PGN's moves as they are often pasted, with notes and variations but without tags.

use super::movetext::{Piece, Pieces, main_line};
use crate::games::Games;
use crate::pasted::{self, WrittenMove};
use crate::text::{self, split_while};
use crate::{Annotated, Cause, Ending, Refusal};
use crossflip_core::{Square, Squares};
use std::ops::Range;

/// In bytes: `My game:` or a first note may come before the first move.
const LONGEST_LEAD: usize = 1 << 12;

/// Where the first game with a note or a variation stands in `text`.
pub fn find(text: &str) -> Option<Range<usize>> {
    if !text.contains(['(', '{', ';']) {
        return None;
    }
    let mut at = 0;
    while at < text.len() {
        let (line, _) = split_while(&text[at..], |c| c != '\n');
        let label = line.find(':').filter(|&colon| !text::has_square(&line[..colon]));
        let mut starts = [at].into_iter().chain(label.map(|colon| at + colon + 1));
        let mut next = at + line.len() + 1;
        if let Some(start) = starts.find(|&start| first_move(&text[start..]).is_some()) {
            let (length, is_annotated) = extent(&text[start..]);
            if is_annotated {
                return Some(start..start + length);
            }
            next = next.max(start + length);
        }
        at = next;
    }
    None
}

/// The first move of the game that opens `text`. It has the number 1, or is one of Othello's first
/// moves and stands apart from the second.
fn first_move(text: &str) -> Option<Square> {
    let mut rest = text.trim_start_matches(' ');
    if rest.starts_with('{') {
        rest = rest[1 + rest.bytes().take(LONGEST_LEAD).position(|byte| byte == b'}')?..]
            .trim_ascii_start();
    }
    let numbered = rest.strip_prefix("1.").map(|moves| moves.trim_start_matches(['.', ' ', '\n']));
    let (word, _) = split_while(numbered.unwrap_or(rest), |c| c.is_ascii_alphanumeric());
    text::square(word.as_bytes()).filter(|&square| numbered.is_some() || text::is_opener(square))
}

/// The length of the game that opens `text`, and whether it has notes or variations. It ends at its
/// result, before a line that begins the next game, or else with its last line of moves.
fn extent(text: &str) -> (usize, bool) {
    let mut pieces = Pieces::new(text, "");
    let is_numbered = text.trim_start().starts_with(['1', '{']);
    let (mut used, mut length, mut is_annotated, mut is_moves) = (Squares(0), 0, false, true);
    let mut start = 0;
    while let Some(piece) = pieces.next() {
        let (before, written) = (&text[..start], &text[start..pieces.at]);
        start = pieces.at;
        match piece {
            Piece::Text(_) if pieces.depth > 0 => {}
            Piece::Text(line) => {
                let moves = pasted::written(line);
                let squares =
                    moves.iter().filter_map(WrittenMove::as_move).filter_map(|mv| mv.square());
                let squares: Squares = squares.collect();
                if before.ends_with('\n') && !line.trim_ascii().is_empty() {
                    let restarts =
                        line.starts_with("1.") && !line.starts_with("1..") && used.size() > 0;
                    is_moves = moves.first().is_none_or(|first| first.as_move().is_some());
                    let is_game = squares.size() > 2
                        && text::opens_othello(line)
                        && !line.starts_with(|c: char| c.is_ascii_digit());
                    if restarts
                        || ((squares & used).size() > 0
                            && (is_game || (is_moves && text::opens_othello(line))))
                    {
                        break;
                    }
                    is_moves &= !moves.is_empty();
                }
                if is_moves {
                    used = used | squares;
                }
            }
            // The next game may open with a note.
            Piece::Comment(_)
                if before.ends_with("\n\n") && first_move(&text[before.len()..]).is_some() =>
            {
                break;
            }
            Piece::Comment(_) | Piece::Open(_) | Piece::Close(_) => {
                is_moves |= before.ends_with('\n') && !before.ends_with("\n\n");
                // Unnumbered moves may be separated by semicolons, or be in brackets themselves.
                let is_mark =
                    !written.starts_with(';') || (is_numbered && before.ends_with([' ', '\n']));
                let is_number = matches!(piece, Piece::Open(_)) && {
                    let (digits, rest) = split_while(&text[start..], |c| c.is_ascii_digit());
                    !digits.is_empty() && rest.starts_with(')')
                };
                is_annotated |=
                    is_moves && is_mark && !is_number && !matches!(piece, Piece::Close(_));
            }
        }
        if is_moves && !written.trim_ascii().is_empty() {
            length = pieces.at;
        }
    }
    (length, is_annotated)
}

/// Reads `text` up to the end of `game`, and returns the rest. `read_text` gets the main line, with
/// the text above it, which may give a start position or names, and any result below it.
pub fn read<'a>(
    text: &'a str,
    game: Range<usize>,
    games: &mut Games,
    read_text: fn(&str, &mut Games) -> Result<(), Cause>,
) -> Result<&'a str, Cause> {
    let (above, rest, game) = (&text[..game.start], &text[game.end..], &text[game]);
    let is_result =
        |line: &&str| line.trim_ascii() == "*" || Ending::parse(line.trim_ascii()).is_some();
    let result = rest.split_inclusive('\n').take_while(is_result).map(str::len).sum();
    let (below, rest) = rest.split_at(if text::has_square(rest) { result } else { rest.len() });
    let (moves, is_closed, _) = main_line(Pieces::new(game, ""));
    let before = games.list.len();
    read_text(&[above, &moves, below].concat(), games)?;
    let first = first_move(game);
    let is_own = |found: &Result<Annotated, Refusal>| {
        found
            .as_ref()
            .map_or(true, |it| it.record.history.moves().iter().find_map(|mv| mv.square()) == first)
    };
    let has_more = below.len() > result;
    let own = games.list[before..].iter().rposition(is_own).map(|at| before + at);
    match own.filter(|&at| has_more || at + 1 == games.list.len()) {
        Some(at) if is_closed => super::annotate(at, game, games)?,
        Some(at) => {
            if let Ok(Annotated { record, .. }) = &games.list[at] {
                games.list[at] =
                    Err(Refusal { cause: Cause::Damaged, legal_part: Some(record.clone()) });
            }
        }
        None => games.warnings.skip(game.find(['(', '{', ';']).map_or(game, |at| &game[at..]), ""),
    }
    Ok(rest)
}
