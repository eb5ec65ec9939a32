//! The languages, and choosing one.

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    /// Its BCP 47 tag, as used in links.
    pub tag: &'static str,
    /// Its name for itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self { tag: "de", name: "Deutsch" },
        Self { tag: "id", name: "Bahasa Indonesia" },
        Self { tag: "ja", name: "日本語" },
        Self { tag: "zh-Hans", name: "简体中文" },
        Self { tag: "zh-Hant", name: "繁體中文" },
    ];

    /// The first language that serves one of a reader's `tags`, or else English.
    pub fn first_of(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::for_tag(tag)).unwrap_or(Self::ENGLISH)
    }

    /// The language that serves a reader who asks for `tag`, such as `de-AT` or `zh-TW`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let has = |subtag| tag.split('-').any(|part| part == subtag);
        let wanted = match tag.split('-').next()? {
            "zh" if !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has) => "zh-Hant",
            "zh" => "zh-Hans",
            // The withdrawn code for Indonesian, which older Android devices report.
            "in" => "id",
            other => other,
        };
        Self::ALL.iter().copied().find(|language| language.tag == wanted)
    }
}
