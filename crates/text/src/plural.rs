//! Choosing a plural form by the rules of the Unicode CLDR.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// What groups the digits of a large number, unless it is the decimal mark.
const THOUSANDS_MARKS: [char; 6] = [',', '.', '’', ' ', '\u{a0}', '\u{202f}'];

/// What must be known of a language to tell which form one of its numbers takes.
#[derive(Clone, Copy)]
pub struct PluralLocale<'a> {
    pub tag: &'a str,
    pub decimal_mark: &'a str,
}

impl<'a> PluralLocale<'a> {
    const ENGLISH: Self = Self { tag: "en", decimal_mark: "." };

    /// Writes the locale into each plural gap: `{n|Zug|Züge}` becomes `{n@de@,|Zug|Züge}`. A phrase
    /// is then a plain string that [`fill`](crate::fill) can handle without being told its language.
    pub fn mark_gaps(self, phrase: &str) -> String {
        let mark = |piece: &str| match piece.split_once('|') {
            Some((name, forms)) if !name.contains('}') => {
                format!("{name}@{}@{}|{forms}", self.tag, self.decimal_mark)
            }
            _ => piece.to_owned(),
        };
        phrase.split_inclusive('{').map(mark).collect()
    }

    /// Takes the locale off the name in a gap. A gap without one is English.
    pub fn split_off(marked_name: &'a str) -> (&'a str, Self) {
        let split = marked_name.split_once('@').and_then(|(name, locale)| {
            let (tag, decimal_mark) = locale.split_once('@')?;
            Some((name, Self { tag, decimal_mark }))
        });
        split.unwrap_or((marked_name, Self::ENGLISH))
    }

    /// Picks from forms such as `plik|few=pliki|many=plików|pliku`: the first is for the category
    /// `one`, the last is for `other`, and any between them are named.
    pub fn choose<'f>(self, forms: &'f str, number: &str) -> &'f str {
        let mut forms = forms.split('|');
        let other = forms.next_back().unwrap_or_default();
        let form = match self.category(number).unwrap_or("other") {
            "one" => forms.next(),
            category => forms.find_map(|form| form.strip_prefix(category)?.strip_prefix('=')),
        };
        form.unwrap_or(other)
    }

    /// The CLDR category of an unsigned number as this locale writes it, such as `1.000,5`.
    pub fn category(self, number: &str) -> Option<&'static str> {
        if !number.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let parts = number.split(self.decimal_mark).map(|part| part.replace(THOUSANDS_MARKS, ""));
        let plain_number = Vec::from_iter(parts).join(".");
        Some(match self.rules()?.select(plain_number.as_str()).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    }

    /// Most rules belong to a whole language, but a region may have its own, as `pt-PT` does.
    fn rules(self) -> Option<PluralRules> {
        let locale: LanguageIdentifier = self.tag.parse().ok()?;
        let language = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
        let create = |id| PluralRules::create(id, PluralRuleType::CARDINAL).ok();
        create(locale).or_else(|| create(language))
    }
}
