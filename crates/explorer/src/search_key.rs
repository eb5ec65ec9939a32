//! Comparing names without regard to case or accents.

/// Each plain spelling, and the lower-case letters that it stands for. Unicode's own tables would
/// add far more to the page, and do not cover letters such as ø and ł.
const PLAIN: &[(&str, &str)] = &[
    ("'", "’"),
    ("a", "àáâãäåāăąǎǟǡǻȁȃȧạảấầẩẫậắằẳẵặ"),
    ("ae", "æ"),
    ("c", "çćĉċč"),
    ("d", "ďđð"),
    ("e", "èéêëēĕėęěȅȇȩẹẻẽếềểễệ"),
    ("g", "ĝğġģǧǵ"),
    ("h", "ĥȟħ"),
    ("i", "ìíîïĩīĭįǐȉȋỉịı"),
    ("ij", "ĳ"),
    ("j", "ĵǰ"),
    ("k", "ķǩ"),
    ("l", "ĺļľłŀ"),
    ("n", "ñńņňǹ"),
    ("o", "òóôõöōŏőơǒǫǭȍȏȫȭȯȱọỏốồổỗộớờởỡợø"),
    ("oe", "œ"),
    ("r", "ŕŗřȑȓ"),
    ("s", "śŝşšș"),
    ("ss", "ß"),
    ("t", "ţťțŧ"),
    ("th", "þ"),
    ("u", "ùúûüũūŭůűųưǔǖǘǚǜȕȗụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷȳỳỵỷỹ"),
    ("z", "źżž"),
    ("α", "ά"),
    ("ε", "έ"),
    ("η", "ή"),
    ("ι", "ίϊΐ"),
    ("ο", "ό"),
    ("σ", "ς"),
    ("υ", "ΰϋύ"),
    ("ω", "ώ"),
    ("е", "ё"),
];

/// `text` in lower case and without accents. The wide letters of an input method become ASCII.
///
/// ```
/// use crossflip_explorer::search_key;
///
/// assert_eq!(search_key("Benoît Sørensen-Weiß"), "benoit sorensen-weiss");
/// ```
pub fn search_key(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_loose_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let mut key = String::new();
    for letter in text.to_lowercase().chars().filter(|letter| !is_loose_accent(letter)) {
        match PLAIN.iter().find(|(_, accented)| accented.contains(letter)) {
            Some((plain, _)) => key += plain,
            None => key.push(narrowed(letter)),
        }
    }
    key
}

fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => letter,
    }
}

/// Whether a name has a word of a search, both given as [`search_key`]s. Chinese, Japanese and
/// Korean names are written with or without a space after the surname.
///
/// ```
/// use crossflip_explorer::has_word;
///
/// assert!(has_word("山田 花子", "山田花子"));
/// assert!(!has_word("ann brook", "nb"));
/// ```
pub fn has_word(name: &str, word: &str) -> bool {
    name.contains(word) || !word.is_ascii() && name.replace(' ', "").contains(word)
}
