//! Finds a Crossflip link in text, and undoes what forums and mail have done to it.

use super::game;
use crate::text::{self, is_one_of};
use crossflip_core::Cube;

const PARTS: &str = "game p1 p2 moves start lang pace seed view id at";
/// Mail wraps no line that is shorter.
const WRAPPED_LINE: usize = 60;
/// Past this, no further line is joined to a link.
const LONGEST_WRAPPED: usize = 1000;
/// At a link's end, these belong to the sentence.
const PUNCTUATION: [char; 10] = ['.', ',', ';', ':', '!', '*', '_', '~', '\\', '/'];

pub struct FoundLink<'a> {
    /// The text before the link's address.
    pub before: &'a str,
    /// What follows its `#`.
    pub fragment: String,
    pub after: &'a str,
}

impl FoundLink<'_> {
    /// Whether its moves end in dots, as where a forum shows only the start of a long link.
    pub fn is_shortened(&self) -> bool {
        ends_in_moves(&self.fragment)
            && (self.after.starts_with("...") || self.after.starts_with('…'))
    }
}

/// The first link in `text`, which is folded and has plain lines.
pub fn find(text: &str) -> Option<FoundLink<'_>> {
    let mut found = find_one(text)?;
    // Markup gives a link twice, as the target and as its label, which may be shortened.
    let line_end = found.after.bytes().take(LONGEST_WRAPPED).position(|byte| byte == b'\n');
    let hash =
        found.after.bytes().take(line_end.unwrap_or(LONGEST_WRAPPED)).position(|byte| byte == b'#');
    if let Some((twin, after)) = hash.and_then(|hash| fragment_at(found.after, hash)) {
        if twin == found.fragment || is_shortened(&twin, after, &found.fragment) {
            found.after = after;
        } else if is_shortened(&found.fragment, found.after, &twin) {
            (found.fragment, found.after) = (twin, after);
        }
    }
    Some(found)
}

fn is_shortened(label: &str, after: &str, target: &str) -> bool {
    let ends_in_dots = after.trim_start_matches(' ').starts_with("...") || after.starts_with('…');
    let head = label.split(['.', '…']).next().unwrap_or(label);
    (ends_in_dots || head != label) && target.starts_with(head)
}

fn find_one(text: &str) -> Option<FoundLink<'_>> {
    text.match_indices(['#', '%']).find_map(|(hash, mark)| {
        let (fragment, after) =
            if mark == "#" { fragment_at(text, hash) } else { redirected(&text[hash..]) }?;
        let before = text[..hash].trim_end_matches(is_in_address);
        Some(FoundLink { before, fragment, after })
    })
}

/// Mail filters put the whole link, escaped, into an address of their own.
fn redirected(text: &str) -> Option<(String, &str)> {
    let escaped = text.strip_prefix("%23")?;
    let (name, rest) =
        escaped.split_at(escaped.bytes().take(6).take_while(u8::is_ascii_alphanumeric).count());
    if !is_one_of(name, PARTS) || !rest.get(..3)?.eq_ignore_ascii_case("%3D") {
        return None;
    }
    let (address, after) = text::split_while(escaped, is_in_address);
    let (fragment, _) = form_urlencoded::parse(address.as_bytes()).next()?;
    Some((fragment.trim_end_matches(PUNCTUATION).replace(' ', "+"), after))
}

/// Brackets, quotes and the scripts that are written without spaces end an address.
pub fn is_in_address(c: char) -> bool {
    c > ' ' && c < '\u{2000}' && !"<>()[]{}\"'`|«»".contains(c)
}

/// The link whose `#` is at `hash`, if it is ours, and the text after it.
fn fragment_at(text: &str, hash: usize) -> Option<(String, &str)> {
    let (mut written, mut rest) = (String::new(), &text[hash + 1..]);
    if !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '\n') {
        return None;
    }
    loop {
        let (piece, after) = split_piece(rest);
        written.push_str(piece);
        rest = after;
        if let Some(after) =
            ["<wbr>", "<wbr/>", "<wbr />"].iter().find_map(|tag| rest.strip_prefix(tag))
        {
            rest = after;
            continue;
        }
        if written.len() > LONGEST_WRAPPED {
            break;
        }
        if let Some(more) = resumed_moves(&written, rest) {
            rest = more;
            continue;
        }
        let Some(next_line) = rest.trim_start_matches(' ').strip_prefix('\n') else { break };
        if has_soft_line_end(&written) {
            written.pop();
        } else {
            let above = text[..text.len() - rest.len()].bytes().rev().take(WRAPPED_LINE);
            let is_full = above.take_while(|&byte| byte != b'\n').count() == WRAPPED_LINE;
            if !goes_on(&unescaped(&written), next_line, is_full) {
                break;
            }
        }
        rest = next_line;
    }
    let kept = Some(written.trim_end_matches(PUNCTUATION)).filter(|kept| kept.contains('='))?;
    let fragment = unescaped(kept).trim_end_matches('&').to_owned();
    let mut names = fragment.split('&').filter_map(|part| Some(part.split_once('=')?.0));
    let is_ours = names.any(|name| is_one_of(name, PARTS));
    is_ours.then(|| (fragment, &text[text.len() - rest.len() - (written.len() - kept.len())..]))
}

/// Where the moves go on after a space, an empty line or `<br>`, as the rest of that line.
fn resumed_moves<'a>(written: &str, rest: &'a str) -> Option<&'a str> {
    let after_tag = ["<br>", "<br/>", "<br />"].iter().find_map(|tag| rest.strip_prefix(tag));
    let more = after_tag.unwrap_or(rest).trim_start_matches([' ', '\n', '|']);
    let (word, after) = text::split_while(more, |c| c.is_ascii_alphanumeric());
    let ends_line = after.is_empty() || after.starts_with(['\n', '<']);
    if !ends_line || !(4..LONGEST_WRAPPED).contains(&word.len()) {
        return None;
    }
    let fragment = unescaped(written);
    let whole = word.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
    let is_sequel = ends_in_moves(&fragment) && is_legal(&format!("{fragment}{whole}"));
    (is_sequel && !is_legal(&format!("moves={word}"))).then_some(more)
}

fn ends_in_moves(fragment: &str) -> bool {
    fragment.rsplit('&').next().is_some_and(|part| part.starts_with("moves="))
}

fn is_legal(fragment: &str) -> bool {
    game(fragment).is_some_and(|game| game.is_ok())
}

/// Splits after as much of a link as stands together.
fn split_piece(text: &str) -> (&str, &str) {
    let ends = |&(at, c): &(usize, char)| {
        let rest = &text[at..];
        let is_escaped_ampersand = rest.starts_with("#38;") || rest.starts_with("#038;");
        let is_escaped_bracket =
            ["&gt;", "&lt;", "&quot;", "&nbsp;", "&#39;"].iter().any(|name| rest.starts_with(name));
        let separates_moves = || {
            rest.as_bytes().get(1..3).and_then(text::square).is_some()
                || rest.get(1..4).and_then(Cube::parse_cell).is_some()
        };
        !is_in_address(c)
            || (c == '#' && !is_escaped_ampersand)
            || c == '?'
            || is_escaped_bracket
            || (c == ',' && !separates_moves())
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

/// Without the escapes of HTML, Markdown and quoted-printable mail.
fn unescaped(written: &str) -> String {
    let mut plain = written.replace("=3D", "=").replace('\\', "");
    // Twice, since a quoted post is escaped again.
    for ampersand in ["&amp;", "&amp;", "&#38;", "&#038;", "%26"] {
        if plain.contains(ampersand) {
            plain = plain.replace(ampersand, "&");
        }
    }
    if !plain.contains(|c: char| c.is_ascii_lowercase()) {
        plain.make_ascii_lowercase();
    }
    plain
}

/// Quoted-printable mail ends the lines that it has split with a `=`, which follows no name.
fn has_soft_line_end(written: &str) -> bool {
    let Some(before) = written.strip_suffix('=') else { return false };
    !is_one_of(before.rsplit(['&', ';']).next().unwrap_or(before), PARTS)
}

/// Whether `line` begins with more of the link above, whose own line `is_full` or not.
fn goes_on(fragment: &str, line: &str, is_full: bool) -> bool {
    let (piece, after) = split_piece(line);
    if piece.is_empty() || after.starts_with('#') || piece.contains("://") {
        return false;
    }
    let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let last_part = fragment.rsplit('&').next().unwrap_or(fragment);
    if let Some((_, next_part)) = piece.split_once('&') {
        let name = next_part.trim_start_matches("amp;");
        return name.contains('=')
            || PARTS.split(' ').chain(["amp;"]).any(|known| known.starts_with(name));
    }
    match last_part.split_once('=') {
        None => piece.contains('='),
        Some(("moves", moves)) => {
            moves_go_on(fragment, moves, word, is_full || !after.starts_with(' '))
        }
        Some(("start", board)) => {
            let is_cells = word.chars().all(|c| "XOxo-+%20".contains(c));
            // The first cells of an 8x8 board may look like a whole 6x6 one.
            is_cells
                && (!is_legal(&format!("start={board}"))
                    || is_legal(&format!("start={board}{word}")))
        }
        Some(("seed" | "id", _)) => is_full && word.chars().all(|c| c.is_ascii_hexdigit()),
        Some((_, value)) => value.is_empty(),
    }
}

/// `may_be_wrapped` is false where a lone square is more likely the start of a sentence.
fn moves_go_on(fragment: &str, moves: &str, word: &str, may_be_wrapped: bool) -> bool {
    if moves.is_empty() || moves.ends_with(|c: char| c.is_ascii_alphabetic()) {
        return word.starts_with(|c: char| c.is_ascii_digit() || moves.is_empty());
    }
    let joined = [moves, word].concat();
    if joined.len() > 3 && text::is_cell_run(&joined) {
        let whole = word.get(..word.len().saturating_sub(joined.len() % 3)).unwrap_or_default();
        return !moves.len().is_multiple_of(3)
            || (!whole.is_empty() && may_be_wrapped && is_legal(&format!("{fragment}{whole}")));
    }
    let pairs = word.as_bytes().chunks(2).take(LONGEST_WRAPPED);
    let squares = pairs.filter_map(text::square).count();
    // A line may end in half a square, which the next one completes.
    let whole = word.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
    match squares {
        0 => false,
        _ if is_legal(&format!("{fragment}{whole}")) => squares > 1 || may_be_wrapped,
        // A typo is refused with the link, but a game of its own is left alone.
        _ => squares > 1 && 4 * squares > word.len() && !is_legal(&format!("moves={word}")),
    }
}
