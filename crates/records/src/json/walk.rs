//! Finds the games in a JSON value. Values are parsed a level at a time, to keep memory small.

use super::{eothello, othello_quest};
use crate::games::Games;
use crate::keys::Detail;
use crate::row::{self, Row};
use crate::text::{self, is_one_of};
use crate::{Cause, board, keys};
use crossflip_core::{Cube, GameKind};
use itertools::Itertools;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// No export has its games deeper.
const DEEPEST: usize = 10;
/// A longer list is neither one game's moves nor a row.
const LONGEST_ROW: usize = 200;
/// In bytes, with every cell indented on a line of its own.
const LONGEST_POSITION: usize = 4096;
/// The members of an object that gives a position.
const POSITION_PARTS: &str = "board cells squares discs stones fen black white";
/// Objects under these names describe the game beside them.
const HEADERS: &str = "header headers tags meta metadata info";
/// Moves under these names are a game only where there is no other beside them.
const COMMENTARY: &str = "opening analysis variation variations book";

/// Each member's [`keys::key`] and value, in the order written. A list's keys are empty.
fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    if value.get().starts_with('[') {
        let list: Vec<&RawValue> = serde_json::from_str(value.get()).unwrap_or_default();
        return list.into_iter().map(|item| (String::new(), item)).collect();
    }
    serde_json::Deserializer::from_str(value.get()).deserialize_map(Members).unwrap_or_default()
}

/// Collects an object's members. A map would keep only the last of those with the same key.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((name, value)) = object.next_entry::<String, _>()? {
            members.push((keys::key(&name), value));
        }
        Ok(members)
    }
}

fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// A string's text, or a number as written.
fn scalar(value: &RawValue) -> String {
    match value.get() {
        "null" => String::new(),
        written if written.starts_with('"') => serde_json::from_str(written).unwrap_or_default(),
        written => written.to_owned(),
    }
}

/// The JSON that a string holds, as in a server's envelope or a browser's storage.
fn embedded(value: &RawValue) -> Option<Box<RawValue>> {
    let opens_container = value.get().starts_with("\"{") || value.get().starts_with("\"[");
    opens_container.then(|| RawValue::from_string(scalar(value)).ok()).flatten()
}

/// A player, who may be an object with a name.
fn name(value: &RawValue) -> String {
    if !is_container(value) {
        return scalar(value);
    }
    let named = members(value)
        .into_iter()
        .find(|(key, _)| is_one_of(key, "name username nickname displayname fullname"));
    named.map(|(_, name)| scalar(name)).unwrap_or_default()
}

/// `"black": {"name": "Ann", "score": 12}`, as the field `blackscore`.
fn score_of_player(key: &str, player: &RawValue) -> Option<(String, String)> {
    let Detail::Player(side) = keys::detail(key).filter(|_| is_container(player))? else {
        return None;
    };
    let colour = ["black", "white"][side.index()];
    let mut fields = members(player).into_iter().map(|(key, it)| (colour.to_owned() + &key, it));
    fields.find(|(key, _)| keys::names_score(key, side)).map(|(key, score)| (key, scalar(score)))
}

/// `"score": [12, 52]`, as `12-52`.
fn listed_score(key: &str, list: &RawValue) -> Option<String> {
    let list = Some(list.get()).filter(|_| keys::detail(key) == Some(Detail::Result))?;
    let [black, white]: [u8; 2] = serde_json::from_str(list).ok()?;
    Some(format!("{black}-{white}"))
}

/// The one or two moves in an item of a list of moves. `None` if it has none.
fn moves_of_item(item: &RawValue) -> Option<String> {
    let is_move = |written: &String| {
        !written.is_empty()
            && text::written_move(GameKind::Othello, &text::squeeze(written)).is_some()
    };
    let is_move_or_cell =
        |written: &String| is_move(written) || Cube::parse_cell(written).is_some();
    if !is_container(item) {
        return Some(scalar(item)).filter(is_move_or_cell);
    }
    let members = members(item);
    let is_count = |value: &RawValue| value.get().starts_with(|c: char| c.is_ascii_digit());
    if members.iter().any(|(key, value)| keys::names_moves(key) && !is_count(value)) {
        return None;
    }
    let named = members.iter().filter(|(key, _)| keys::names_move(key));
    named.map(|(_, value)| scalar(value)).find(is_move_or_cell).or_else(|| {
        let values = members.iter().map(|(_, value)| scalar(value));
        let (moves, others): (Vec<_>, Vec<_>) = values.partition(is_move);
        let holds_game = others.iter().any(|value| row::squares_in(value) > 1);
        (matches!(moves.len(), 1 | 2) && !holds_game).then(|| moves.join(" "))
    })
}

/// The game that an item in a log of moves belongs to, if it says.
fn game_of(item: &RawValue) -> Option<&str> {
    members(item).into_iter().find(|(key, _)| keys::names_game(key)).map(|(_, game)| game.get())
}

/// A list of moves as text. Items that are no moves stay in it, to be refused.
fn move_list(items: &[(String, &RawValue)]) -> String {
    let spell = |item: &RawValue| match moves_of_item(item) {
        Some(moves) if moves.starts_with('-') => "--".to_owned(),
        Some(moves) => moves,
        None => scalar(item),
    };
    items.iter().map(|(_, item)| spell(item)).collect::<Vec<_>>().join(" ")
}

/// Whether a list without a name is one game's moves, and not games of a move or two each.
fn is_move_list(items: &[(String, &RawValue)]) -> bool {
    if items.len() > LONGEST_ROW {
        return false;
    }
    let moves: Vec<_> = items.iter().filter_map(|(_, item)| moves_of_item(item)).collect();
    let are_objects = items.iter().all(|(_, item)| item.get().starts_with('{'));
    let are_games =
        !are_objects && moves.len() > 1 && moves.iter().all(|moves| text::opens_othello(moves));
    2 * moves.len() > items.len() && !are_games
}

/// A list of rows, of rows of cells, or of all the cells, as lines of text.
fn diagram(items: &[(String, &RawValue)]) -> String {
    let cells = |items: &[(String, &RawValue)]| {
        items.iter().map(|(_, item)| scalar(item)).collect::<Vec<_>>().join(",")
    };
    let row =
        |item: &RawValue| if is_container(item) { cells(&members(item)) } else { scalar(item) };
    let rows: Vec<_> = match items.len() {
        64 => items.chunks(8).map(cells).collect(),
        _ => items.iter().map(|(_, item)| row(item)).collect(),
    };
    rows.join("\n")
}

/// A value that may be a board, as text.
fn spelling(value: &RawValue) -> String {
    if is_container(value) { diagram(&members(value)) } else { scalar(value) }
}

/// A start position given as an object. Without a board it stays as written, to be refused.
fn start_fields(object: &RawValue) -> Vec<(String, String)> {
    let members = members(object);
    let is_usual = board::stored::count([object.get()]) == Some(4);
    if is_usual || !members.iter().any(|(key, _)| is_one_of(key, POSITION_PARTS)) {
        return Vec::new();
    }
    let board = members
        .iter()
        .map(|(_, value)| spelling(value))
        .find(|value| board::looks_like_board(value));
    let turn = members.iter().find(|(key, _)| keys::names_turn(key));
    let mut fields = vec![("start".to_owned(), board.unwrap_or_else(|| object.get().to_owned()))];
    fields.extend(turn.map(|(key, value)| (key.clone(), scalar(value))));
    fields
}

/// The position in a list or object beside a game's moves, whatever its name.
fn position_fields(key: &str, value: &RawValue) -> Vec<(String, String)> {
    if !is_container(value) || keys::names_moves(key) || value.get().len() > LONGEST_POSITION {
        return Vec::new();
    }
    let members = members(value);
    let parts = members.iter().map(|(_, part)| spelling(part));
    let board =
        parts.chain([diagram(&members)]).find(|part| board::discs(&text::fold(part)).is_some());
    let turn = members.iter().find(|(key, _)| keys::names_turn(key)).filter(|_| board.is_some());
    let position =
        board.or_else(|| board::stored::count([value.get()]).map(|_| value.get().to_owned()));
    let position = position.map(|position| (format!("position{key}"), position));
    position.into_iter().chain(turn.map(|(key, value)| (key.clone(), scalar(value)))).collect()
}

fn row_of(members: &[(String, &RawValue)]) -> Row {
    let mut row = Row::default();
    for (key, value) in members {
        if key == "players" {
            for (colour, (named, player)) in
                ["black", "white"].into_iter().zip(self::members(value))
            {
                let own = self::members(player)
                    .into_iter()
                    .find(|(key, _)| is_one_of(key, "color colour side"));
                let own = own
                    .map(|(_, side)| keys::key(&scalar(side)))
                    .filter(|side| keys::detail(side).is_some());
                let key = own.unwrap_or(if named.is_empty() { colour.to_owned() } else { named });
                row.0.push((key, name(player)));
            }
        } else if keys::names_moves(key) && value.get().starts_with('{') {
            // Moves under their numbers.
            let items = self::members(value);
            row.0.extend(is_move_list(&items).then(|| (key.clone(), move_list(&items))));
        } else if keys::names_start(key) && value.get().starts_with('{') {
            row.0.extend(start_fields(value));
        } else if !value.get().starts_with('[') {
            row.0.push((key.clone(), name(value)));
            row.0.extend(score_of_player(key, value));
        } else if let Some(score) = listed_score(key, value) {
            row.0.push((key.clone(), score));
        } else if value.get().len() < 200 * LONGEST_ROW {
            let items = self::members(value);
            let is_moves = !key.is_empty() && is_move_list(&items);
            let lists_games = items.iter().any(|(_, item)| row::squares_in(&scalar(item)) > 2);
            if is_moves || (keys::names_moves(key) && !lists_games) {
                row.0.push((key.clone(), move_list(&items)));
            } else if keys::names_start(key) || is_one_of(key, "board position") {
                row.0.push((key.clone(), diagram(&items)));
            }
        }
    }
    row.0.extend(eothello::variant(members).map(|name| ("variant".to_owned(), name.to_owned())));
    row
}

pub fn read(value: &RawValue, games: &mut Games) -> Result<(), Cause> {
    read_value(value, 0, false, &[], games)
}

/// `outer_game` is the fields with which an enclosing object names the game.
fn read_value(
    value: &RawValue,
    depth: usize,
    is_listed: bool,
    outer_game: &[(String, String)],
    games: &mut Games,
) -> Result<(), Cause> {
    // Games are found by their squares, boards or names, so the shortest values hold none.
    if depth > DEEPEST || value.get().len() < 6 {
        return Ok(());
    }
    if let Some(inner) = embedded(value) {
        return read_value(&inner, depth + 1, is_listed, outer_game, games);
    }
    if !is_container(value) {
        let row = Row([&[(String::new(), scalar(value))], outer_game].concat());
        return read_unnamed(&row, false, games);
    }
    let members = members(value);
    if othello_quest::is_game(&members) {
        return games.add(othello_quest::game(value.get()));
    }
    let is_list = value.get().starts_with('[');
    if is_list && is_move_list(&members) {
        if !games.is_lenient {
            games.warnings.skip(&move_list(&members), "");
            return Ok(());
        }
        let mut by_game = members.chunk_by(|one, next| game_of(one.1) == game_of(next.1));
        return by_game
            .try_for_each(|moves| games.add(Row(outer_game.to_vec()).game(&move_list(moves))));
    }
    let mut row = if members.len() > LONGEST_ROW { Row::default() } else { row_of(&members) };
    let mut own_game = row.game_fields();
    if own_game.is_empty() {
        own_game = outer_game.to_vec();
        row.0.extend_from_slice(outer_game);
    }
    if row.named_moves().is_some() {
        row.0.extend(members.iter().flat_map(|(key, value)| position_fields(key, value)));
        for (key, member) in members.iter().filter(|(_, member)| is_container(member)) {
            if member.get().starts_with('{') && !keys::names_moves(key) {
                row.0.extend(header_fields(key, member));
            }
            if !row.0.iter().any(|(other, value)| other.ends_with(key) && !value.is_empty()) {
                report(key, member, games);
            }
        }
        return row.read(games);
    }
    // A list of transcripts, or a dictionary of openings, has a game in most of its values.
    let is_opening =
        |(key, value): &&(String, String)| key == "opening" && row::squares_in(value) > 1;
    let openings = row.0.iter().filter(is_opening).count();
    let lists = (row.unnamed_moves().count() + row.records().count()).saturating_sub(openings);
    let is_mostly_games = lists > 1 && 2 * lists > members.len() && (is_list || !is_listed);
    let is_collection = members.len() > LONGEST_ROW || is_mostly_games;
    let before = games.list.len();
    let is_aside = |key: &str| keys::names_aside(key) || is_one_of(key, COMMENTARY);
    let has_moves = row.0.iter().any(|(key, value)| !is_aside(key) && row::squares_in(value) > 1);
    let members = members.into_iter().sorted_by_cached_key(|(key, _)| is_aside(key)).collect_vec();
    for (key, member) in &members {
        // Such values are read only if there is nothing else, and a remark only if it has objects.
        let is_wanted =
            games.is_lenient && (is_collection || (games.list.len() == before && !has_moves));
        let is_remark = keys::names_aside(key) && !member.get().contains('{');
        if is_remark || (is_aside(key) && !is_wanted) {
            report(key, member, games);
            continue;
        }
        let is_in_row = key == "players"
            || row
                .0
                .iter()
                .any(|(other, value)| !key.is_empty() && other == key && !value.is_empty());
        let is_nested = is_container(member) && !(is_in_row && member.get().starts_with('['));
        if is_collection || is_nested || embedded(member).is_some() {
            read_value(member, depth + 1, is_list, &own_game, games)?;
        }
    }
    row.0.retain(|(key, _)| {
        !is_collection && !keys::names_aside(key) && (games.is_lenient || !is_aside(key))
    });
    if games.list.len() > before {
        if games.list.len() == before + 1 {
            // The game has had these already, unless it has its own.
            row.0.retain(|field| !own_game.contains(field));
            row.describe_last(games);
        }
        row.report_unread(games);
        return Ok(());
    }
    read_unnamed(&row, is_listed, games)
}

/// A row with no field that is named for moves is a game only if no other row has such a field.
/// A board in a list, as of puzzles, is a position in any case.
fn read_unnamed(row: &Row, is_listed: bool, games: &mut Games) -> Result<(), Cause> {
    if games.is_lenient || (is_listed && row.has_named_board()) {
        return row.read(games);
    }
    row.report_unread(games);
    Ok(())
}

/// Reports the moves in a value that is left out.
fn report(key: &str, value: &RawValue, games: &mut Games) {
    Row(vec![(key.to_owned(), scalar(value))]).report_unread(games);
}

/// The variant, the names and the result in an object beside the moves, such as `headers` or `score`.
fn header_fields(key: &str, object: &RawValue) -> Vec<(String, String)> {
    let is_score = keys::detail(key) == Some(Detail::Result);
    let is_header = is_score || is_one_of(key, HEADERS);
    let fields = row_of(&if is_header { members(object) } else { Vec::new() });
    let game = fields.game_fields();
    let rename = |(name, value): (String, String)| match keys::detail(&name)? {
        Detail::Player(_) if is_score => Some((name + "score", value)),
        _ => Some((name, value)),
    };
    fields.0.into_iter().filter_map(rename).chain(game).collect()
}
