//! A game as it leaves the page: as a record, or as a diagram.

use crate::screen::Context;
use crossflip_core::History;
use crossflip_explorer::search_key;
use crossflip_library::Game;
use crossflip_records::{Diagram, Record, typed_date};

/// How much of a player's name goes into a file name.
const MOST_WORDS: usize = 3;
const LONGEST_WORD: usize = 20;

/// `line` with the game's details. Only the main line has the game's result.
pub fn record(game: &Game, line: &History, cx: &Context) -> Record {
    let mut record = game.to_record();
    if game.facts().seating().is_some() {
        record.players = cx.words(game.kind()).names(game.facts()).map(Some);
        // A game that is not in the library has only just been played.
        record.date = record.date.or_else(|| (!game.is_saved()).then(|| cx.now().date()));
    }
    let ending = record.ending.filter(|_| line == game.main());
    Record { history: line.clone(), ending, ..record }
}

/// Such as `othello-2025-03-04-ann-lee-bo.ggf`. The names tell the rounds of one day apart. Only
/// their ASCII letters and digits are used, which every program can open.
pub fn file_name(game: &Game, extension: &str, cx: &Context) -> String {
    let details = game.facts().details();
    let date = details.date.as_deref().and_then(typed_date);
    let date = date.unwrap_or_else(|| game.facts().first_saved.unwrap_or(cx.now()).date());
    let mut name = format!("{}-{date}", game.kind().rules().name);
    for player in details.players.iter().flatten() {
        let player = search_key(player);
        let words = player.split(|letter: char| !letter.is_ascii_alphanumeric());
        for word in words.filter(|word| (1..=LONGEST_WORD).contains(&word.len())).take(MOST_WORDS) {
            name.extend(["-", word]);
        }
    }
    format!("{name}.{extension}")
}

/// Gives a diagram of `record` its names, event, date and result.
pub fn add_details(diagram: &mut Diagram, record: &Record, cx: &Context) {
    diagram.add_details(record);
    if diagram.is_final() && record.ending.is_some_and(|ending| ending.discs().is_none()) {
        diagram.captions.extend(result(record, cx));
    }
}

/// How the game ended, in words that suit any reader, not only the person who played it.
pub fn result(record: &Record, cx: &Context) -> Option<String> {
    let game = Game::of_record(record);
    game.has_result().then(|| cx.words(game.kind()).ending(&game).0)
}
