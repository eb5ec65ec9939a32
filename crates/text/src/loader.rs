//! Which language is shown, while another one loads or after it has failed to.

use crate::{Language, Translation};

pub struct LanguageLoader {
    shown: Translation,
    loaded: Vec<Translation>,
    request: Option<Request>,
}

/// For the language that is wanted but not loaded.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Loading(Language),
    Failed(Language),
}

impl LanguageLoader {
    /// Begins in the language of `file`, or else in English.
    pub fn new(file: Option<String>) -> Self {
        let first = file.and_then(Translation::unpack);
        let loaded = Vec::from_iter(first.into_iter().chain([Translation::ENGLISH]));
        Self { shown: loaded[0], loaded, request: None }
    }

    pub fn shown(&self) -> Translation {
        self.shown
    }

    /// The language that a list should have selected: one that is on its way counts already.
    pub fn selected(&self) -> Language {
        match self.request {
            Some(Request::Loading(language)) => language,
            Some(Request::Failed(_)) | None => self.shown.language,
        }
    }

    /// Shows `wanted` if it is loaded. Returns whether its file must now be asked for.
    pub fn switch_to(&mut self, wanted: Language) -> bool {
        if let Some(&translation) = self.loaded.iter().find(|it| it.language == wanted) {
            (self.shown, self.request) = (translation, None);
            return false;
        }
        match self.request {
            Some(Request::Loading(asked) | Request::Failed(asked)) if asked == wanted => false,
            _ => {
                self.request = Some(Request::Loading(wanted));
                true
            }
        }
    }

    /// Takes the answer to a request. Returns whether the language that is wanted has failed.
    pub fn receive(&mut self, language: Language, file: Option<String>) -> bool {
        let translation = file.and_then(Translation::unpack);
        self.loaded.extend(translation);
        let has_failed = translation.is_none() && self.request == Some(Request::Loading(language));
        if has_failed {
            self.request = Some(Request::Failed(language));
        }
        has_failed
    }

    /// Lets a language that has failed be asked for again.
    pub fn forget_failure(&mut self) {
        self.request.take_if(|request| matches!(request, Request::Failed(_)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack;

    fn german_and_japanese() -> [Language; 2] {
        ["de", "ja"].map(|tag| Language::for_tag(tag).unwrap())
    }

    #[test]
    fn the_last_choice_wins_whichever_file_arrives_first() {
        let ([german, japanese], mut languages) =
            (german_and_japanese(), LanguageLoader::new(None));
        assert!(languages.switch_to(german) && languages.switch_to(japanese));
        assert_eq!(languages.selected(), japanese);
        languages.receive(german, Some(pack(german)));
        assert!(!languages.switch_to(japanese));
        assert_eq!(languages.shown().language, Language::ENGLISH);
        languages.receive(japanese, Some(pack(japanese)));
        assert!(!languages.switch_to(japanese));
        assert_eq!(languages.shown().phrases.pass, "パス");
        assert!(!languages.switch_to(german), "a file is loaded once");
    }

    #[test]
    fn a_failure_keeps_the_language_and_is_not_retried_unasked() {
        let [german, japanese] = german_and_japanese();
        let mut languages = LanguageLoader::new(Some(pack(german)));
        assert!(languages.switch_to(japanese));
        assert!(languages.receive(japanese, Some("ja\ncut short".to_owned())));
        assert!(!languages.switch_to(japanese));
        assert_eq!([languages.shown().language, languages.selected()], [german; 2]);
        languages.forget_failure();
        assert!(languages.switch_to(japanese));
    }
}
