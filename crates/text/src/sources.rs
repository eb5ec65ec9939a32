//! The phrases as translators write them.

use crate::{Language, Phrases};

/// For the build and the tests. Calling this from the page would put every language in its wasm.
pub fn source_phrases(language: Language) -> &'static Phrases {
    match language.tag {
        "en" => &crate::en::PHRASES,
        "de" => &crate::de::PHRASES,
        "id" => &crate::id::PHRASES,
        "ja" => &crate::ja::PHRASES,
        "zh-Hans" => &crate::zh_hans::PHRASES,
        "zh-Hant" => &crate::zh_hant::PHRASES,
        other => panic!("the language {other} has no phrases"),
    }
}
