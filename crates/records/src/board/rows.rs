//! What diagrams and score sheets have in common.

/// In bytes.
const LONGEST_LINE: usize = 120;
/// The indexes of d4, e4, d5 and e5.
pub const CENTRE: [usize; 4] = [27, 28, 35, 36];

/// Splits off the first line, unless it is too long for a board's.
pub fn short_line(text: &str) -> Option<(&str, &str)> {
    let end = text.bytes().chain(*b"\n").take(LONGEST_LINE).position(|byte| byte == b'\n')?;
    Some(text.split_at(end))
}

/// A cell as one character.
pub fn mark(cell: &str) -> char {
    let mut chars = cell.chars();
    match (chars.next(), chars.next()) {
        (None, _) => '-',
        (Some('黒' | '黑'), None) => 'X',
        (Some('白'), None) => 'O',
        (Some(only), None) => only,
        _ if cell == "##" => 'X',
        _ if cell == "()" => 'O',
        _ => '?',
    }
}
