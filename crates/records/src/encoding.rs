//! From bytes to text. `chardetng` chooses the encoding, unless a byte order mark names it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// [`decode`] or [`already_text`].
pub type Decode<'a> = &'a dyn Fn(&[u8], bool) -> Cow<'_, str>;

/// The detector is slow, and needs no more than this.
const SAMPLE_BYTES: usize = 1 << 16;
/// The no-break space, `«·»×`. With a move's letter after it, each looks like a Chinese character.
const LATIN_1_SEPARATORS: &[u8] = b"\xa0\xab\xb7\xbb\xd7";

/// The text of a file. One that `is_unicode` is UTF-8, unless it has a byte order mark.
pub fn decode(bytes: &[u8], is_unicode: bool) -> Cow<'_, str> {
    let encoding = if is_unicode { UTF_8 } else { guess(bytes) };
    encoding.decode(bytes).0
}

/// For bytes that come from a `str`.
pub fn already_text(bytes: &[u8], _is_unicode: bool) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector knows languages, so it is shown the words and not the moves.
    let is_letter = |byte: &u8| !byte.is_ascii() && !LATIN_1_SEPARATORS.contains(byte);
    let words = bytes.split_inclusive(u8::is_ascii_whitespace);
    let words = words.filter(|word| word.iter().any(is_letter));
    let sample: Vec<u8> = words.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let utf8 = if sample.is_empty() { Utf8Detection::Deny } else { Utf8Detection::Allow };
    detector.guess(None, utf8)
}
