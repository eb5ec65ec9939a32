//! Players' names that have a mark for their colour: `B: Ann`, `● Ann` or `Ann (Black)`.

use crate::{details, keys, result, text};
use crossflip_core::Side;

const DISCS: [&str; 2] = ["●⚫⬤", "○⚪◯〇"];

/// The one or two names on a line that has nothing else.
pub fn read(line: &str) -> Option<Vec<(Side, &str)>> {
    let marks: Vec<_> =
        line.char_indices().filter_map(|(at, _)| mark_at(line, at)).take(3).collect();
    let (&(_, start, _), &(_, _, end)) = (marks.first()?, marks.last()?);
    let names = match marks[..] {
        [(side, ..)] if trim(&line[..start]).is_empty() => vec![(side, &line[end..])],
        [(side, ..)] if trim(&line[end..]).is_empty() => vec![(side, &line[..start])],
        [(one, _, after_one), (other, before_other, _)] if one != other => {
            let between = line.get(after_one..before_other)?;
            match (trim(&line[..start]), trim(&line[end..])) {
                ("", last) => vec![(one, between), (other, last)],
                (first, "") => vec![(one, first), (other, between)],
                (first, last) if trim(between).is_empty() => vec![(one, first), (other, last)],
                _ => return None,
            }
        }
        _ => return None,
    };
    let names: Vec<_> = names.into_iter().map(|(side, name)| (side, trim(name))).collect();
    (names.iter().all(|(_, name)| is_name(name)) && !result::looks_like(line)).then_some(names)
}

/// The side, start and end of the mark that begins at `at`.
fn mark_at(line: &str, at: usize) -> Option<(Side, usize, usize)> {
    let (before, rest) = line.split_at(at);
    let side_of = |word: &str| {
        let is_disc = |side: Side| word.chars().count() == 1 && DISCS[side.index()].contains(word);
        let is_mark = |&side: &Side| word == ["B", "W"][side.index()] || is_disc(side);
        Side::BOTH.into_iter().find(is_mark)
    };
    let first = &rest[..rest.chars().next()?.len_utf8()];
    let (side, length) = match first {
        "(" => {
            let (word, _) = rest[1..].split_once(')')?;
            (side_of(word).or_else(|| keys::colour(word))?, word.len() + 2)
        }
        "B" | "W" if rest[1..].starts_with(':') && !before.ends_with(char::is_alphanumeric) => {
            (side_of(first)?, 2)
        }
        _ if first.is_ascii() || before.ends_with('(') => return None,
        _ => (side_of(first)?, first.len()),
    };
    Some((side, at, at + length))
}

/// Without the punctuation and the `vs` around it.
fn trim(name: &str) -> &str {
    let is_padding = |c| " :=,;|/-—*_、".contains(c);
    let name = name.trim_matches(is_padding);
    let is_versus = |word: &str| text::is_one_of(word, "vs vs. v v. versus against gegen 対 对");
    let name = name.split_once(' ').filter(|it| is_versus(it.0)).map_or(name, |it| it.1);
    let name = name.rsplit_once(' ').filter(|it| is_versus(it.1)).map_or(name, |it| it.0);
    if is_versus(name) { "" } else { name.trim_matches(is_padding) }
}

/// Not a move, mistyped or not, nor a count of discs or a diagram's legend.
fn is_name(name: &str) -> bool {
    let is_move = name.len() <= 3 && name.contains(|c: char| c.is_ascii_digit());
    name.starts_with(char::is_alphabetic)
        && name.len() > 1
        && !(is_move || text::names_squares(name, 1) || text::is_pass(name))
        && details::label(name).is_none()
        && !name.starts_with("to ")
}
