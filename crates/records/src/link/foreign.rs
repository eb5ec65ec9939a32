//! Other sites' links, whose moves and board are found by what they look like.

use super::find::is_in_address;
use crate::record::Reading;
use crate::row::{self, Row};
use crate::text::{self, split_while};
use crate::{board, keys};

/// In a part that is not named for them, fewer squares may belong to an identifier.
const FEWEST_UNNAMED_MOVES: usize = 6;
const LONGEST_WRAPPED: usize = 1000;

/// The text before the first link that holds a game, that game, and the text after it.
pub fn find(text: &str) -> Option<(&str, Reading, &str)> {
    let mut rest = text;
    loop {
        let at = text.len() - rest.len() + rest.find('/')?;
        let before = text[..at].trim_end_matches(is_in_address);
        let (word, after) = split_while(&text[before.len()..], is_in_address);
        if word.contains("://") || word.starts_with("www.") {
            let (address, after) = unwrapped(word, after);
            if let Some(game) = game(&address) {
                return Some((before, game, after));
            }
        }
        rest = after;
    }
}

/// Joins the lines that go on with the moves or the board at the end of an address.
fn unwrapped<'a>(first_line: &str, mut rest: &'a str) -> (String, &'a str) {
    let mut address = first_line.replace("&amp;", "&");
    let is_cells = |text: &str| text.chars().all(|c| board::cell(c).is_some());
    while let Some(below) = rest.strip_prefix('\n').filter(|_| address.len() < LONGEST_WRAPPED) {
        let (word, after) = split_while(below, is_in_address);
        let value = address.rsplit(['=', '/', '?', '#']).next().unwrap_or_default();
        let head = word.split('&').next().unwrap_or(word);
        let is_own_game =
            text::is_run(head) && text::opens_othello(head) && Row::default().game(head).is_ok();
        let goes_on = match value.is_empty() {
            true => address.ends_with('='),
            false if is_cells(value) => is_cells(head),
            false => {
                row::squares_in(value) > 1
                    && text::is_run(&format!("{value}{head}"))
                    && !is_own_game
            }
        };
        if word.is_empty() || word.contains("://") || !goes_on {
            break;
        }
        address.push_str(word);
        rest = after;
    }
    // A board's side to move may follow a space, which ends an address.
    if address
        .rsplit('=')
        .next()
        .is_some_and(|value| matches!(value.len(), 36 | 64) && is_cells(value))
        && let Some(turn) = rest.get(..2).filter(|turn| [" X", " O"].contains(turn))
    {
        return (address + turn, &rest[2..]);
    }
    (address, rest)
}

fn game(address: &str) -> Option<Reading> {
    let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let query = query.replace(['?', '#'], "&");
    let parts = form_urlencoded::parse(query.as_bytes());
    let mut row = Row(parts.map(|(name, value)| (keys::key(&name), value.into_owned())).collect());
    let boards = path.split('/').filter(|segment| board::looks_like_board(segment));
    row.0.extend(boards.map(|board| (String::new(), board.to_owned())));
    let is_run = |piece: &&str| piece.get(..2 * FEWEST_UNNAMED_MOVES).is_some_and(text::is_run);
    let unnamed = || address.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').find(is_run);
    match row.named_moves().filter(|moves| row::squares_in(moves) > 0).or_else(unnamed) {
        Some(moves) => Some(row.game(moves)),
        None => row.0.iter().any(|(_, value)| board::looks_like_board(value)).then(|| row.game("")),
    }
}
