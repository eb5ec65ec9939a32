//! JSON as Python and JavaScript print it, or as people edit it.

use crate::text::split_while;

/// `text` as strict JSON: with double quotes around strings and keys, `null` for `NaN` and its kin,
/// and no comments, trailing commas or line ends within strings.
pub fn repair(text: &str) -> String {
    let (mut json, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        rest = match first {
            '"' | '\'' => push_string(after_first, first, &mut json),
            '/' | '#' if rest.starts_with("//") || first == '#' => {
                split_while(rest, |c| c != '\n').1
            }
            '/' if rest.starts_with("/*") => rest.split_once("*/").map_or("", |(_, after)| after),
            '(' | ')' => {
                json.push(if first == '(' { '[' } else { ']' });
                after_first
            }
            _ if is_in_word(first) => {
                let (word, after) = split_while(rest, is_in_word);
                let is_key = after.trim_ascii_start().starts_with(':');
                let is_number = word.parse::<f64>().is_ok_and(f64::is_finite);
                match word.to_ascii_lowercase().trim_start_matches(['-', '+']) {
                    "nan" | "infinity" | "inf" | "none" | "null" | "undefined" if !is_key => {
                        json.push_str("null")
                    }
                    _ if is_number && !is_key => json.push_str(word.trim_start_matches('+')),
                    _ => json.extend(["\"", word, "\""]),
                }
                after
            }
            _ => {
                if matches!(first, ']' | '}') && json.ends_with(',') {
                    json.pop();
                }
                json.extend(Some(first).filter(|c| !c.is_whitespace()));
                after_first
            }
        };
    }
    json
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "_$.+-".contains(c)
}

/// Pushes the string that opens `text` and ends at `quote`, and returns what follows it.
fn push_string<'a>(text: &'a str, quote: char, json: &mut String) -> &'a str {
    json.push('"');
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            _ if c == quote => {
                json.push('"');
                break;
            }
            '\\' => match chars.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(Some(c).into_iter().chain(escaped)),
            },
            '"' => json.push_str("\\\""),
            // Mail wraps long lines, even within strings.
            '\n' => {}
            '\t' => json.push(' '),
            _ => json.push(c),
        }
    }
    chars.as_str()
}
