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

/// `text` in lower case and without accents.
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
            None => key.push(letter),
        }
    }
    key
}
