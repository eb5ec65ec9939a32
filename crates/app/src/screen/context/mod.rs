//! All that a screen can reach besides its own state.

mod board;
mod saved;
mod shell_context;

pub use shell_context::ShellContext;

use super::feature_state::FeatureState;
use super::overrides::Overrides;
use super::route::Route;
use crate::host::Effect;
use crate::session::Session;
use crossflip_core::GameKind;
use crossflip_links::{Address, LinkError};
use crossflip_text::{Language, LanguageLoader, Phrases};
use crossflip_ui::widgets::Status;
use crossflip_ui::words::Words;
use crossflip_ui::{BoardState, Notice, Notices, WarningKind};

/// `saved.rs` and `board.rs` have more of its methods.
pub struct Context {
    session: Session,
    notices: Notices,
    board: BoardState,
    feature_state: FeatureState,
    languages: LanguageLoader,
    page: PageInfo,
    overrides: Overrides,
    route: Option<Route>,
    effects: Vec<Effect>,
}

/// What is known of the page and its browser.
struct PageInfo {
    /// The page's address, without any link.
    address: String,
    language: Language,
    workers: usize,
    are_workers_broken: bool,
    is_visible: bool,
    is_menu_open: bool,
}

impl Context {
    pub fn page(&self) -> &str {
        &self.page.address
    }

    pub fn link(&self, address: &Address) -> String {
        format!("{}#{address}", self.page.address)
    }

    /// How many searches the device can afford at once.
    pub fn workers(&self) -> usize {
        self.page.workers
    }

    /// Whether a search has failed on several fresh workers. No more are tried until
    /// [`retry_workers`](Self::retry_workers), or until another screen opens.
    pub fn are_workers_broken(&self) -> bool {
        self.page.are_workers_broken
    }

    pub fn retry_workers(&mut self) {
        self.page.are_workers_broken = false;
        self.notices.end_warning_of(WarningKind::Workers);
    }

    pub fn is_visible(&self) -> bool {
        self.page.is_visible
    }

    /// Whether the tab is visible, and the menu does not cover the screen.
    pub fn is_in_view(&self) -> bool {
        self.page.is_visible && !self.page.is_menu_open
    }

    /// The length of a pause: the one that the link asks for, or else the usual one.
    pub fn pace(&self, usual_ms: u32) -> u32 {
        self.overrides.pace.unwrap_or(usual_ms)
    }

    pub fn overrides_mut(&mut self) -> &mut Overrides {
        &mut self.overrides
    }

    pub fn feature_state(&self) -> &FeatureState {
        &self.feature_state
    }

    pub fn feature_state_mut(&mut self) -> &mut FeatureState {
        &mut self.feature_state
    }

    pub fn language(&self) -> Language {
        self.languages.shown().language
    }

    pub fn selected_language(&self) -> Language {
        self.languages.selected()
    }

    pub fn text(&self) -> &'static Phrases {
        self.languages.shown().phrases
    }

    pub fn words(&self, game: GameKind) -> Words {
        Words { text: self.text(), game }
    }

    /// The game that `address` is about, or else the one being played.
    pub fn game_of(&self, address: &Address) -> Result<GameKind, LinkError> {
        Ok(address.game()?.unwrap_or(self.table().kind()))
    }

    /// Leaves the screen once this event is handled. A notice about it ends here.
    pub fn route(&mut self, route: Route) {
        // The router ends it for a sibling, which may be the screen that is open already.
        if !matches!(route, Route::Beside(_)) {
            self.end_notice();
        }
        self.route = Some(route);
    }

    pub fn go(&mut self, address: Address) {
        self.route(Route::To(address));
    }

    pub fn output(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Scrolls to the first element that matches `selector`.
    pub fn reveal(&mut self, selector: &'static str) {
        self.output(Effect::Reveal(selector));
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn notices_mut(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Shows a notice about what has just been done.
    pub fn inform(&mut self, text: impl Into<String>) -> &mut Notice {
        self.notices.inform(text)
    }

    /// Shows a notice that stays until it is dismissed, or what it is about is over.
    pub fn warn_of(&mut self, kind: WarningKind, text: impl Into<String>) -> &mut Notice {
        self.notices.warn_of(kind, text)
    }

    /// Ends the notice about what has just been done.
    pub fn end_notice(&mut self) {
        self.notices.passing = None;
    }

    /// Says something to screen readers alone.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.notices.announce(text);
    }

    pub fn announce_status(&mut self, status: Status) {
        self.announce(status.headline);
        self.announce(status.detail);
    }
}
