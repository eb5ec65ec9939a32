//! Filling the gaps in a phrase.

use crate::plural::PluralLocale;
use std::fmt::Display;

/// Replaces each `{name}` by its value, and each `{name|one|other}` by the form that suits it.
pub fn fill(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    let mut rest = phrase;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((gap, after)) = after.split_once('}')
    {
        let (name, forms) = gap.split_once('|').unwrap_or((gap, ""));
        let (name, locale) = PluralLocale::split_off(name);
        let value = values.iter().find(|(known, _)| *known == name);
        debug_assert!(value.is_some(), "no value for {{{name}}} in {phrase:?}");
        let value = value.map(|(_, value)| value.to_string()).unwrap_or_default();
        filled += before;
        filled += if forms.is_empty() { &value } else { locale.choose(forms, &value) };
        rest = after;
    }
    filled + rest
}

/// [`fill`] with named arguments.
///
/// ```
/// use crossflip_text::say;
///
/// assert_eq!(say!("{n} {n|disc|discs}", n = 1), "1 disc");
/// assert_eq!(say!("{n} {n|disc|discs} for {who}", n = 0, who = "{n}"), "0 discs for {n}");
/// ```
#[macro_export]
macro_rules! say {
    ($phrase:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::fill($phrase, &[$((stringify!($name), &$value)),+])
    };
}
