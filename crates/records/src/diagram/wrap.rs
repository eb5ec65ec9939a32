//! Breaking text into lines. SVG does not do that, and the font is not known, so widths are
//! generous estimates.

/// In hundredths of the font size.
fn width(letter: char) -> u32 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' | '·' => 30,
        'f' | 'r' | 't' | '-' | '(' | ')' => 36,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 95,
        '\u{1f000}'.. => 125,
        '\u{2e80}'.. | '—' | '…' => 100,
        _ if letter.is_uppercase() || !letter.is_ascii() => 74,
        _ => 58,
    }
}

/// `text` in lines that fit into `room` at this font size. What goes beyond `most` lines is cut.
pub fn lines(text: &str, font_size: u32, room: u32, most: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < most {
        let mut used = 0;
        let overflow = rest.char_indices().find(|&(_, letter)| {
            used += width(letter) * font_size;
            used > room * 100
        });
        let end = match overflow {
            // Chinese and Japanese may break anywhere.
            Some((end, '\u{2e80}'..)) => end,
            Some((end, _)) => rest[..end].rfind(' ').unwrap_or(end),
            None => rest.len(),
        };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    if let Some(last) = lines.last_mut().filter(|_| !rest.is_empty()) {
        last.pop();
        last.push('…');
    }
    lines
}
