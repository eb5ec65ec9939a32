//! PGN's moves as they are often pasted, with notes and variations but without tags.

use super::movetext::{Piece, Pieces, main_line};
use crate::games::Games;
use crate::pasted;
use crate::text::{self, split_while};
use crate::{Annotated, Cause, Ending, Refusal};
use crossflip_core::{Cube, Square, Squares};
use std::ops::Range;

/// In bytes. A note or a name may come before the first move.
const LONGEST_LEAD: usize = 1 << 12;
const LONGEST_NAME: usize = 80;

/// Where the first game with a note or a variation stands in `text`.
pub fn find(text: &str) -> Option<Range<usize>> {
    if !text.contains(['(', '{', ';']) {
        return None;
    }
    let mut at = 0;
    while at < text.len() {
        let (line, _) = split_while(&text[at..], |c| c != '\n');
        let mut next = at + line.len() + 1;
        if let Some(start) = start_of_moves(&text[at..]).map(|start| at + start) {
            match extent(&text[start..]) {
                Ok(length) => return Some(start..start + length),
                Err(searched) => next = next.max(start + searched),
            }
        }
        at = next;
    }
    None
}

/// Where a game begins on the first line of `text`, which may open with a name.
fn start_of_moves(text: &str) -> Option<usize> {
    let top = &text.as_bytes()[..text.len().min(LONGEST_NAME)];
    let sign = top.iter().position(|byte| b":=\n".contains(byte));
    let number =
        top.windows(3).position(|run| !run[0].is_ascii_alphanumeric() && &run[1..] == b"1.");
    let is_name = |name: &str| {
        let is_in_brackets = name.rfind(['(', '{']) > name.rfind([')', '}']);
        !name.contains('\n') && !is_in_brackets && !text::has_square(name)
    };
    let after_names = [sign, number].into_iter().flatten().map(|at| at + 1);
    let mut starts = [0].into_iter().chain(after_names.filter(|&at| is_name(&text[..at])));
    starts.find(|&start| first_move(&text[start..]).is_some())
}

/// The first move of the game that opens `text`. It has the number 1, or is one of Othello's first
/// moves and stands apart from the second. A run of moves counts only before a note.
fn first_move(text: &str) -> Option<Square> {
    let mut rest = text.trim_start_matches(' ');
    if rest.starts_with('{') {
        rest = rest[1 + rest.bytes().take(LONGEST_LEAD).position(|byte| byte == b'}')?..]
            .trim_ascii_start();
    }
    let numbered = ["1.", "1)", "1 "].iter().find_map(|number| rest.strip_prefix(number));
    let moves = numbered.map_or(rest, |moves| moves.trim_start_matches(['.', ' ', '\n']));
    let (word, after) = split_while(moves, |c| c.is_ascii_alphanumeric());
    if let Some(cell) = Cube::parse_cell(word) {
        return numbered.map(|_| cell);
    }
    let is_annotated_run = text::is_run(word) && after.trim_start_matches(' ').starts_with('{');
    let first =
        text::square(word.get(..2).filter(|_| word.len() == 2 || is_annotated_run)?.as_bytes());
    first.filter(|&square| numbered.is_some() || text::is_opener(square))
}

/// The length of the game that opens `text`, if it has notes or variations, or else how far they were
/// looked for. It ends at its result, before the next game, or with its last line of moves.
fn extent(text: &str) -> Result<usize, usize> {
    let mut pieces = Pieces::new(text, "");
    let is_numbered = text.trim_start().starts_with(['1', '{']);
    let (mut used, mut length, mut is_annotated, mut is_moves) = (Squares(0), 0, false, true);
    let mut start = 0;
    while let Some(piece) = pieces.next() {
        let (before, written) = (&text[..start], &text[start..pieces.at]);
        let (opens_line, opens_paragraph) = (before.ends_with('\n'), before.ends_with("\n\n"));
        match piece {
            // The next game may open with a note, or follow a bracket that never closes.
            _ if opens_paragraph
                && written.starts_with(['1', '{'])
                && !written.starts_with("1..")
                && used.size() > 0
                && first_move(&text[start..]).is_some() =>
            {
                break;
            }
            Piece::Text(_) if pieces.depth > 0 => {}
            Piece::Text(line) => {
                let moves = pasted::written(line);
                let squares: Squares =
                    moves.iter().filter_map(|mv| mv.as_move()?.square()).collect();
                if opens_line && !line.trim_ascii().is_empty() {
                    let restarts = line.starts_with("1.") && !line.starts_with("1..");
                    let repeats = (squares & used).size() > 0 && text::opens_othello(line);
                    let is_named = start_of_moves(&text[start..]).is_some_and(|start| start > 0);
                    is_moves = moves.first().is_some_and(|first| first.as_move().is_some());
                    if used.size() > 0
                        && (restarts || is_named || (repeats && (is_moves || squares.size() > 2)))
                    {
                        break;
                    }
                }
                used = if is_moves { used | squares } else { used };
            }
            Piece::Comment(_) | Piece::Open(_) | Piece::Close(_) => {
                is_moves |= opens_line && (is_numbered || !opens_paragraph);
                // Moves may be separated by semicolons, or have their numbers in brackets.
                let is_mark =
                    !written.starts_with(';') || (is_numbered && before.ends_with([' ', '\n']));
                let (digits, rest) = split_while(&text[pieces.at..], |c| c.is_ascii_digit());
                let is_number = written == "(" && !digits.is_empty() && rest.starts_with(')');
                is_annotated |= is_moves && is_mark && !is_number && written != ")";
            }
        }
        start = pieces.at;
        if is_moves && !written.trim_ascii().is_empty() {
            length = start;
        }
    }
    if is_annotated { Ok(length) } else { Err(start) }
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
