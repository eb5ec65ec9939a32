//! From bytes to text. `chardetng` chooses the encoding of a file that neither names one nor is UTF-8.

use crate::Warning;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// The detector is slow, so it is given this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;
/// A file declares its character set within so many bytes of its first game.
const HEAD_BYTES: usize = 1 << 12;
/// How SGF, PGN, HTML, mail and XML name a character set, in lower case: what must be there, and what
/// comes just before the name.
const DECLARATIONS: [(&str, &str); 6] = [
    ("", "ca["),
    ("", "charset["),
    ("", "[charset \""),
    ("<meta", "charset="),
    ("content-type", "charset="),
    ("<?xml", " encoding="),
];
/// Windows' names, which the web's list of labels lacks.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// The text of a file. One that `is_unicode` is UTF-8, unless it has a byte order mark.
pub fn decode(bytes: &[u8], is_unicode: bool) -> Cow<'_, str> {
    if is_unicode { UTF_8.decode(bytes).0 } else { decode_parts(bytes).0 }
}

/// The text of a file, and a warning if its encoding is a guess or does not fit the bytes.
pub fn decode_parts(bytes: &[u8]) -> (Cow<'_, str>, Option<Warning>) {
    let decoded = parts(bytes).into_iter().map(decode_part);
    let join = |(text, guessed): (Cow<'_, str>, Option<_>), (more, other): (Cow<str>, _)| {
        (Cow::Owned(text.into_owned() + &more), guessed.or(other))
    };
    decoded.reduce(join).unwrap_or_default()
}

fn decode_part(bytes: &[u8]) -> (Cow<'_, str>, Option<Warning>) {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let known = marked.or_else(|| declared(bytes)).or(is_utf8.then_some(UTF_8));
    let (text, used, has_errors) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    // Saving a file as UTF-8 does not change what it declares.
    let was_saved_again = is_utf8 && used != UTF_8 && !bytes.is_ascii();
    let encoding = used.name().to_owned();
    let warning = match known {
        None => Some(Warning::GuessedEncoding { encoding }),
        Some(_) => (has_errors || was_saved_again).then_some(Warning::EncodingDiffers { encoding }),
    };
    (text, warning)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A name or two is little evidence, so a doubtful case goes to Western European.
    detector.guess(Some(b"de"), Utf8Detection::Allow)
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]).to_ascii_lowercase();
    let marks = DECLARATIONS.iter().filter(|(sign, _)| head.contains(sign));
    let mut values = marks.flat_map(|(_, mark)| head.split(mark).skip(1));
    values.find_map(|value| {
        let label =
            value.trim_start_matches(['"', '\'']).split([']', '"', '\'', ';', '>', '\n']).next()?;
        let label = CODE_PAGES.iter().find(|(page, _)| *page == label).map_or(label, |it| it.1);
        let named = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
        // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        named(label).or_else(|| named(&label.replace('-', ""))).map(Encoding::output_encoding)
    })
}

/// Splits a file of SGF games where the next one declares another character set.
fn parts(bytes: &[u8]) -> Vec<&[u8]> {
    if bytes.is_ascii() || Encoding::for_bom(bytes).is_some() {
        return vec![bytes];
    }
    let (mut parts, mut start, mut game, mut current) = (Vec::new(), 0, 0, None);
    for (at, window) in bytes.windows(3).enumerate() {
        if window.starts_with(b"(;") {
            game = at;
        } else if window == b"CA["
            && let Some(encoding) = declared(&bytes[at..bytes.len().min(at + 32)])
            && current.replace(encoding) != Some(encoding)
            && game > start
        {
            parts.push(&bytes[std::mem::replace(&mut start, game)..game]);
        }
    }
    parts.push(&bytes[start..]);
    parts
}
