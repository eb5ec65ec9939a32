//! XML and HTML. The attributes of a game's element are read as the fields of a row.

use crate::games::Games;
use crate::keys::{self, Detail};
use crate::row::Row;
use crate::text::{self, is_one_of, split_while};
use crate::{Cause, escape, result};
use crossflip_core::Side;

/// No export nests its games deeper, or gives one of them more fields.
const DEEPEST: usize = 10;
const MOST_FIELDS: usize = 200;
const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

pub struct Tag {
    name: String,
    fields: Row,
    is_closing: bool,
    has_content: bool,
    pub length: usize,
}

impl Tag {
    /// The tag that opens `text`, if it is well formed.
    fn parse(text: &str) -> Option<Self> {
        let is_in_name = |c: char| c.is_alphanumeric() || "_-:.".contains(c);
        let is_closing = text.starts_with("</");
        let (name, mut rest) = split_while(&text[1 + usize::from(is_closing)..], is_in_name);
        let (name, mut fields) = (keys::key(name), Vec::new());
        while let Some(next) =
            Some(rest.trim_ascii_start()).filter(|it| !it.starts_with(['/', '>']))
        {
            let (key, after) = split_while(next, is_in_name);
            let quoted = after.trim_ascii_start().strip_prefix('=')?.trim_ascii_start();
            let quote = quoted.chars().next().filter(|c| "\"'".contains(*c))?;
            let (value, after) = quoted[1..].split_at(quoted[1..].find([quote, '<'])?);
            rest = after.strip_prefix(quote).filter(|_| fields.len() < MOST_FIELDS)?;
            fields.push((keys::key(key), unescaped(value)));
        }
        let end = rest.trim_ascii_start();
        let length = text.len() - end.strip_prefix('/').unwrap_or(end).strip_prefix('>')?.len();
        // `<black name="Ann"/>` and `<player color="black" name="Ann"/>` both give `blackname`.
        let colour = fields.iter().find(|(key, _)| name == "player" && keys::names_turn(key));
        let owner = colour.map_or_else(|| name.clone(), |(_, colour)| keys::key(colour));
        for (key, _) in &mut fields {
            let whole = if key == "value" { owner.clone() } else { format!("{owner}{key}") };
            if is_essential(&whole) || (keys::detail(&whole).is_some() && !is_essential(key)) {
                *key = whole;
            }
        }
        Some(Self {
            name,
            fields: Row(fields),
            is_closing,
            has_content: end.starts_with('>'),
            length,
        })
    }

    /// Whether it begins a game or tells of one. A single move's tag may have a colour and a score too.
    fn is_about_game(&self) -> bool {
        let fields = &self.fields.0;
        let is_move = keys::names_move(&self.name)
            || fields.iter().any(|(key, value)| {
                keys::names_move(key) && text::square(value.as_bytes()).is_some()
            });
        let has_essential = fields.iter().any(|(key, _)| is_essential(key));
        (keys::names_game(&self.name) && self.has_content) || (has_essential && !is_move)
    }
}

/// Whether `key` names the moves, a player or the result.
fn is_essential(key: &str) -> bool {
    keys::names_moves(key)
        || matches!(keys::detail(key), Some(Detail::Player(_) | Detail::Result))
        || Side::BOTH.into_iter().any(|side| keys::names_score(key, side))
}

fn unescaped(value: &str) -> String {
    let numbered = escape::unnumbered(value);
    ENTITIES.iter().fold(numbered, |text, (entity, plain)| text.replace(entity, plain))
}

/// An element that is still open, with the fields that wait for its game.
struct Element {
    name: String,
    fields: Row,
    games_before: usize,
    /// Whether its own tag held the moves.
    has_moves: bool,
}

/// The open elements of one text. The first stands for the whole text.
pub struct Elements(Vec<Element>);

impl Elements {
    pub fn new(games: &Games) -> Self {
        let (name, fields) = Default::default();
        Self(vec![Element { name, fields, games_before: games.list.len(), has_moves: false }])
    }

    /// The tag that opens `text`, if [`Self::read`] has a use for it.
    pub fn find(&self, text: &str) -> Option<Tag> {
        let (mut tag, open) = (Tag::parse(text)?, self.0.last()?);
        if tag.is_closing {
            return (self.0.len() > 1 && tag.name == open.name).then_some(tag);
        }
        // The game has been read, so loose text could no longer give it `<black>Ann</black>`.
        if open.has_moves && tag.has_content && keys::detail(&tag.name).is_some() {
            let (value, _) = split_while(&text[tag.length..], |c| c != '<');
            tag.fields.0.push((tag.name.clone(), unescaped(value)));
            return Some(Tag { has_content: false, length: tag.length + value.len(), ..tag });
        }
        tag.is_about_game().then_some(tag)
    }

    /// To be called once the text before `tag` has been read.
    pub fn read(&mut self, tag: Tag, games: &mut Games) -> Result<(), Cause> {
        let Tag { name, mut fields, is_closing, has_content, .. } = tag;
        if is_closing {
            self.0.pop().into_iter().for_each(|element| element.close(games));
            return Ok(());
        }
        let (games_before, has_moves) = (games.list.len(), fields.named_moves().is_some());
        if has_moves {
            std::mem::take(&mut fields).read(games)?;
        }
        let is_part = keys::detail(&name).is_some() || is_one_of(&name, "player players");
        if has_content && !is_part && self.0.len() < DEEPEST {
            self.0.push(Element { name, fields, games_before, has_moves });
        } else if let Some(open) = self.0.last_mut() {
            open.fields.0.append(&mut fields.0);
        }
        Ok(())
    }

    pub fn finish(self, games: &mut Games) {
        self.0.into_iter().rev().for_each(|element| element.close(games));
    }
}

impl Element {
    /// Gives the fields to the element's game. Without exactly one, they belong to none.
    fn close(self, games: &mut Games) {
        if self.fields.0.is_empty() {
            return;
        }
        if games.list.len() == self.games_before + 1 {
            self.fields.describe_last(games);
            self.fields.date_last(games);
            return self.fields.report_beside_game(games);
        }
        self.fields.report_unread(games);
        for (key, value) in &self.fields.0 {
            if is_essential(key) && !result::is_unknown(value) && !keys::names_moves(key) {
                games.warnings.skip(value, key);
            }
        }
    }
}

/// `<h1>` is no move. An attribute may be named for the moves, and `<memo>` or `<black>` is a label.
pub fn without_tags(line: &str) -> String {
    let mut pieces = line.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text.push(if piece.starts_with("br") { '\n' } else { ' ' });
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.trim_start_matches('/');
        if !tag.contains(' ') && (keys::names_aside(name) || keys::detail(name).is_some()) {
            text.extend(if name == tag { ["\n", tag, ": "] } else { ["\n", "", ""] });
        }
        let holds_moves = tag.contains('=') && tag.split([' ', '=', '"']).any(keys::names_moves);
        text.push_str(if holds_moves { piece } else { after });
    }
    text
}
