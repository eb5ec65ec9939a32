//! What only the loop, the router and the shell may do with the context.

use super::{Context, PageInfo};
use crate::host::{Effect, Launch};
use crate::screen::feature_state::FeatureState;
use crate::screen::overrides::Overrides;
use crate::screen::route::Route;
use crate::session::{Session, review_all};
use crossflip_library::{ProfileId, Timestamp};
use crossflip_links::Address;
use crossflip_text::{Language, LanguageLoader, say};
use crossflip_ui::{BoardState, Notices};
use std::ops::{Deref, DerefMut};

/// More would shorten a review by little, and each has tables of its own.
const MOST_WORKERS: usize = 4;

/// A [`Context`] with its other methods. A screen is given only the `Context` inside.
pub struct ShellContext(Context);

impl Deref for ShellContext {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.0
    }
}

impl DerefMut for ShellContext {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.0
    }
}

impl ShellContext {
    pub fn new(mut launch: Launch, now: Timestamp) -> Self {
        let page = PageInfo {
            address: launch.address.split('#').next().unwrap_or_default().to_owned(),
            language: Language::first_of(&launch.languages),
            workers: launch.workers.clamp(1, MOST_WORKERS),
            are_workers_broken: false,
            is_visible: true,
            is_menu_open: false,
        };
        Self(Context {
            notices: Notices::default(),
            board: BoardState::default(),
            feature_state: FeatureState::default(),
            languages: LanguageLoader::new(launch.language_file.take()),
            session: Session::start(launch, now),
            page,
            overrides: Overrides::default(),
            route: None,
            effects: Vec::new(),
        })
    }

    pub fn first_language(launch: &Launch) -> Language {
        let link = Address::parse(launch.address.split_once('#').unwrap_or_default().1);
        let settings = Session::first_settings(launch);
        let overrides = Overrides::read(&link).unwrap_or_default();
        overrides.chosen_language(&settings).unwrap_or(Language::first_of(&launch.languages))
    }

    /// Tells the browser layer which profile the tab has, and prepares what its settings ask for.
    pub fn begin_profile(&mut self) {
        let profile = self.profiles().current_id();
        self.output(Effect::UseProfile(profile));
        if self.settings().sound {
            self.output(Effect::PrepareSound);
        }
    }

    /// Drops all that belongs to the present profile, and opens another.
    pub fn switch_profile(&mut self, profile: ProfileId) {
        let cx = &mut self.0;
        cx.effects.extend(cx.session.switch_profile(profile));
        (cx.feature_state, cx.board) = Default::default();
        (cx.notices.passing, cx.notices.warning) = (None, None);
        if cx.is_visible() {
            review_all::take_over(cx.storage_mut());
        }
        self.begin_profile();
        self.follow_language();
    }

    /// Shows the language that the link, the settings or the browser ask for, once it is loaded.
    pub fn follow_language(&mut self) {
        let chosen = self.0.overrides.chosen_language(self.settings());
        let wanted = chosen.unwrap_or(self.0.page.language);
        if self.0.languages.switch_to(wanted) {
            self.output(Effect::LoadLanguage(wanted));
        }
    }

    pub fn receive_language(&mut self, language: Language, file: Option<String>) {
        if self.0.languages.receive(language, file) {
            self.0.notices.warn(say!(self.text().language_missing, language = language.name));
        }
    }

    pub fn retry_language(&mut self) {
        self.0.languages.forget_failure();
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.0.session
    }

    pub fn board_mut(&mut self) -> &mut BoardState {
        &mut self.0.board
    }

    pub fn overrides(&self) -> Overrides {
        self.0.overrides
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.0.page.is_visible = is_visible;
    }

    pub fn set_menu_open(&mut self, is_open: bool) {
        self.0.page.is_menu_open = is_open;
    }

    pub fn note_broken_workers(&mut self) {
        self.0.page.are_workers_broken = true;
    }

    pub fn has_route(&self) -> bool {
        self.0.route.is_some()
    }

    pub fn take_route(&mut self) -> Option<Route> {
        self.0.route.take()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0.effects)
    }
}
