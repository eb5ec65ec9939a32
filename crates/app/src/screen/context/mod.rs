//! All that a screen can reach besides its own state.

mod board;
mod driver;
mod saved;

use super::memory::Memory;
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

/// Its methods are in three files: this one, `saved.rs` and `board.rs`. `driver.rs` has those that
/// only the router and the shell call.
pub struct Context {
    session: Session,
    notices: Notices,
    board: BoardState,
    memory: Memory,
    languages: LanguageLoader,
    host: Host,
    overrides: Overrides,
    route: Option<Route>,
    effects: Vec<Effect>,
}

/// What is known of the page and its browser.
struct Host {
    /// The page's address, without any link.
    page: String,
    language: Language,
    workers: usize,
    are_workers_broken: bool,
    is_visible: bool,
    is_menu_open: bool,
}

impl Context {
    pub fn page(&self) -> &str {
        &self.host.page
    }

    pub fn link(&self, address: &Address) -> String {
        format!("{}#{address}", self.host.page)
    }

    /// How many searches the device can afford at once.
    pub fn workers(&self) -> usize {
        self.host.workers
    }

    /// Whether a search has failed on several fresh workers. No more are tried until
    /// [`retry_workers`](Self::retry_workers), or until another screen opens.
    pub fn are_workers_broken(&self) -> bool {
        self.host.are_workers_broken
    }

    pub fn retry_workers(&mut self) {
        self.host.are_workers_broken = false;
        self.notices.end_warning_of(WarningKind::Workers);
    }

    pub fn is_visible(&self) -> bool {
        self.host.is_visible
    }

    /// Whether the tab is visible, and the menu does not cover the screen.
    pub fn is_in_view(&self) -> bool {
        self.host.is_visible && !self.host.is_menu_open
    }

    /// The length of a pause: the one that the link asks for, or else the usual one.
    pub fn pace(&self, usual_ms: u32) -> u32 {
        self.overrides.pace.unwrap_or(usual_ms)
    }

    pub fn overrides_mut(&mut self) -> &mut Overrides {
        &mut self.overrides
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.memory
    }

    pub fn language(&self) -> Language {
        self.languages.shown().language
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
        self.notices.passing = None;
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

    /// Ends that notice.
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
