//! All that a screen can reach besides its own state.

use super::overrides::Overrides;
use super::places::{self, Place};
use crate::host::{Effect, Launch, Sound};
use crate::languages::Languages;
use crate::model::{Address, LinkError};
use crate::services::{AnalysisCache, Given, Notices, Series, Trouble, Upload};
use crate::session::{Session, stored_settings};
use crate::ui::widgets::Status;
use crate::ui::{Board, BoardExtras, BoardState, Node};
use crate::words::Words;
use crossflip_core::{Game as _, GameKind, History, Move, Position, Square};
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::{Game, RecordLabels, Timestamp};
use crossflip_text::{Language, Phrases, say};

/// More would shorten a review by little, and each has tables of its own.
const MOST_WORKERS: usize = 4;

/// Where a screen has asked to go.
pub enum Route {
    /// Onward: Back returns.
    To(Address),
    /// To a sibling: the browser's Back returns, and the page's own goes on to where both came from.
    Beside(Address),
    /// In place of this screen.
    Instead(Address),
    Place(Place),
    Back,
}

pub struct Context {
    pub session: Session,
    pub notices: Notices,
    pub board: BoardState,
    pub overrides: Overrides,
    pub is_visible: bool,
    /// Whether the menu, the settings or the list of keys covers the screen.
    pub is_menu_open: bool,
    /// Set when a search has failed on several fresh workers. No more are tried until
    /// [`retry_workers`](Self::retry_workers).
    pub are_workers_broken: bool,
    /// What a person has just pasted or chosen, for the screen that opens it.
    pub given: Option<Given>,
    /// The file of several games that the reader holds.
    pub file: Option<Upload>,
    /// The source and the filters that were used last, as parts of an address.
    pub last_search: Address,
    /// The analyses so far. They outlast the screen that asked for them.
    pub analyses: AnalysisCache,
    /// The series that was opened last. It is kept while one of its games is looked at.
    pub series: Option<Series>,
    /// The page's address, without any link.
    page: String,
    workers: usize,
    browser_language: Language,
    languages: Languages,
    route: Option<Route>,
    outputs: Vec<Effect>,
}

impl Context {
    pub fn new(launch: Launch, now: Timestamp) -> Self {
        Self {
            session: Session::start(launch.stored, launch.seed, now),
            notices: Notices::default(),
            board: BoardState::default(),
            overrides: Overrides::default(),
            is_visible: true,
            is_menu_open: false,
            are_workers_broken: false,
            given: None,
            file: None,
            last_search: Address::default(),
            analyses: AnalysisCache::default(),
            series: None,
            page: launch.address.split('#').next().unwrap_or_default().to_owned(),
            workers: launch.workers.clamp(1, MOST_WORKERS),
            browser_language: Language::first_of(&launch.languages),
            languages: Languages::new(launch.language_file),
            route: None,
            outputs: Vec::new(),
        }
    }

    pub fn page(&self) -> &str {
        &self.page
    }

    pub fn link(&self, address: &Address) -> String {
        format!("{}#{address}", self.page)
    }

    /// Everyone who plays `game`: the levels, the kept players and `chosen`, and the ladder.
    pub fn opponents(&self, game: GameKind, chosen: Option<Opponent>) -> Vec<Opponent> {
        let mut built = Vec::from_iter(self.session.built(game).into_iter().map(Opponent::from));
        built.extend(chosen.filter(|it| matches!(it, Opponent::Built(_)) && !built.contains(it)));
        let all = Level::ALL
            .into_iter()
            .map(Opponent::from)
            .chain(built)
            .chain(Step::all().map(Opponent::from));
        all.filter(|opponent| opponent.plays(game)).collect()
    }

    /// One of those by its place. A built player is too large for an action.
    pub fn opponent_at(
        &self,
        place: usize,
        game: GameKind,
        chosen: Option<Opponent>,
    ) -> Option<Opponent> {
        self.opponents(game, chosen).get(place).copied()
    }

    /// How many searches the device can afford at once.
    pub fn workers(&self) -> usize {
        self.workers
    }

    pub fn retry_workers(&mut self) {
        self.are_workers_broken = false;
        self.notices.end_warning_of(Trouble::Workers);
    }

    pub fn first_language(launch: &Launch) -> Language {
        let link = Address::parse(launch.address.split_once('#').unwrap_or_default().1);
        let settings = stored_settings(launch.stored.clone());
        let overrides = Overrides::read(&link).unwrap_or_default();
        overrides.chosen_language(&settings).unwrap_or(Language::first_of(&launch.languages))
    }

    /// Shows the language that the link, the settings or the browser ask for, once it is loaded.
    pub fn follow_language(&mut self) {
        let chosen = self.overrides.chosen_language(self.session.settings());
        let wanted = chosen.unwrap_or(self.browser_language);
        if self.languages.switch_to(wanted) {
            self.output(Effect::LoadLanguage(wanted));
        }
    }

    pub fn receive_language(&mut self, language: Language, file: Option<String>) {
        if self.languages.receive(language, file) {
            self.notices.warn(say!(self.text().language_missing, language = language.name));
        }
    }

    pub fn retry_language(&mut self) {
        self.languages.forget_failure();
    }

    pub fn selected_language(&self) -> Language {
        self.languages.selected()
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
        Ok(address.game()?.unwrap_or(self.session.table().kind()))
    }

    /// Leaves the screen once this event is handled. A notice about it ends here.
    pub fn route(&mut self, route: Route) {
        self.notices.passing = None;
        self.route = Some(route);
    }

    pub fn go(&mut self, address: Address) {
        self.route(Route::To(address));
    }

    /// Opens a line that is nobody's game. Returns its address in Study, after `plies` moves.
    pub fn study_of(&mut self, line: &History, plies: usize) -> Address {
        let game = Game::record(line.clone(), RecordLabels::default());
        let address = places::study(game.id(), line, plies);
        self.session.load_game(game);
        address
    }

    pub fn has_route(&self) -> bool {
        self.route.is_some()
    }

    pub fn take_route(&mut self) -> Option<Route> {
        self.route.take()
    }

    pub fn output(&mut self, effect: Effect) {
        self.outputs.push(effect);
    }

    /// Scrolls to the first element that matches `selector`.
    pub fn reveal(&mut self, selector: &'static str) {
        self.output(Effect::Reveal(selector));
    }

    pub fn take_outputs(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outputs)
    }

    pub fn announce(&mut self, text: impl Into<String>) {
        self.notices.announce(text);
    }

    pub fn announce_status(&mut self, status: Status) {
        self.announce(status.headline);
        self.announce(status.detail);
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.session.settings().sound && self.is_visible {
            self.output(Effect::Play(sound));
        }
    }

    /// Says and sounds a move.
    pub fn present_move(&mut self, before: &Position, mv: Move) {
        self.announce(self.words(before.kind()).move_made(before, mv));
        if let Some(square) = mv.square() {
            let turned = before.othello().map_or(0, |position| position.flips(square).size());
            self.sound(Sound::Move { turned });
        }
    }

    /// Whether `square` may be played in `position`. If not, the person is told why.
    pub fn is_legal_or_explain(&mut self, position: &Position, square: Square) -> bool {
        let is_legal = position.legal_squares().contains(square);
        if !is_legal {
            self.board.refuse(square);
            self.announce(self.words(position.kind()).why_illegal(position, square));
        }
        is_legal
    }

    /// Why the square that was just chosen in `position` was refused, if it was.
    pub fn refusal(&self, position: &Position) -> Option<String> {
        let (square, _) = self.board.refused?;
        Some(self.words(position.kind()).why_illegal(position, square))
    }

    /// The main board, with the position that the screen shows.
    pub fn board_view(&self, extras: &BoardExtras) -> Node {
        let board = Board {
            state: &self.board,
            words: self.words(self.board.shown.kind()),
            marks_legal_moves: self.session.settings().show_legal_moves,
        };
        board.view(extras)
    }
}
