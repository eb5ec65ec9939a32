//! The explorer as a screen.

use super::rows::{Column, MoveRow};
use super::state::{ExplorerAction, ExplorerScreen};
use super::view;
use crate::components::{BookQuery, CollectionSearch, RepertoireSheet};
use crate::host::Effect;
use crate::screen::{
    BoardLine, Context, Layout, Readout, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crossflip_core::{GameKind, History};
use crossflip_library::{Help, SearchResults};
use crossflip_links::{Address, LinkError};
use crossflip_text::say;
use crossflip_ui::{Command, Seek};

pub const PARTS: &[&str] = &[
    "id",
    "at",
    "turn",
    "source",
    "collection",
    "player",
    "side",
    "year",
    "event",
    "opening",
    "result",
    "page",
];

const FIRST_MOVE: &str = ".explored tbody button";

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    if let Some(other) = address.game()?.filter(|game| !game.rules().tools.explorer) {
        return Err(LinkError::BadValue { part: "game", value: other.rules().name.to_owned() });
    }
    let line = address.line()?.unwrap_or(History::new(GameKind::Othello.start()));
    let mut explorer = ExplorerScreen {
        origin: address.id("id")?,
        cursor: address.number("at")?.unwrap_or(usize::MAX).min(line.moves().len()),
        rotation: address.number("turn")?.unwrap_or(0u8) % 4,
        collection_search: CollectionSearch::open(address, places::source(address)?)?,
        column: Column::Games,
        book: BookQuery::default(),
        repertoire_sheet: RepertoireSheet::default(),
        is_in_table: false,
        line,
    };
    explorer.collection_search.search.position = Some(explorer.position_to_play());
    if let Some(id) = explorer.origin {
        cx.playing().note_help(id, Help::Analysis);
    }
    opened(explorer)
}

impl ExplorerScreen {
    fn receive_games(&mut self, found: Option<SearchResults>, cx: &mut Context) {
        if self.collection_search.receive(found, cx) && self.is_current() && self.has_games() {
            let summary = self
                .collection_search
                .found()
                .map(|found| self.collection_search.summary(found, cx));
            cx.announce(summary.unwrap_or_default());
        }
        self.refocus(cx);
    }

    /// The row that had the focus may be gone.
    fn refocus(&mut self, cx: &mut Context) {
        if self.is_in_table && self.is_current() && !self.rows().is_empty() {
            self.is_in_table = false;
            cx.output(Effect::Focus(FIRST_MOVE));
        }
    }

    fn rows_in_words(&self, cx: &Context) -> String {
        let words = cx.words(GameKind::Othello);
        let say_row = |row: &MoveRow| {
            say!(words.text.with_score, label = row.square, score = row.in_words(words))
        };
        Vec::from_iter(self.rows().iter().map(say_row)).join(words.text.list_separator)
    }
}

impl Screen for ExplorerScreen {
    type Action = ExplorerAction;

    fn address(&self, _: &Context) -> Address {
        let address = places::explorer(self.origin, &self.line, self.cursor, self.rotation);
        self.collection_search.add_to(address).with_list("", self.collection_search.search.page)
    }

    fn parent(&self) -> Address {
        let study =
            Address::of_view(Address::STUDY).with_id("id", self.origin).with("at", self.cursor);
        self.origin.map_or(Address::default(), |_| study)
    }

    fn view(&self, cx: &Context) -> Layout<ExplorerAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine { rotation: self.rotation, ..BoardLine::at(&self.line, self.cursor) })
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<ExplorerAction>> {
        let filters = self.collection_search.sheet(cx).map(|it| it.map(ExplorerAction::Search));
        filters.or_else(|| {
            Some(self.repertoire_sheet.sheet(&self.line_so_far(), cx)?.map(ExplorerAction::Mark))
        })
    }

    fn update(&mut self, action: ExplorerAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<ExplorerAction> {
        Some(match command {
            Command::Square(square) => ExplorerAction::Square(square),
            Command::Seek(seek) => ExplorerAction::Seek(seek),
            Command::Undo => ExplorerAction::Seek(Seek::Previous),
            Command::Redo => ExplorerAction::Seek(Seek::Next),
            Command::Analyse => ExplorerAction::Analyse,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        self.collection_search.typed(name, text);
    }

    fn sync(&mut self, cx: &mut Context) {
        let position = self.position_to_play();
        if self.collection_search.search.position.replace(position) != Some(position) {
            self.collection_search.search.page = 0;
        }
        self.collection_search.sync(cx);
        self.collection_search.remember(cx);
        self.book.sync(vec![position], cx);
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.collection_search.request(), Self::receive_games);
        work.try_search(self.book.job(), |explorer, moves, cx| {
            explorer.book.receive(moves);
            explorer.refocus(cx);
        });
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let is_wanted = readout == Readout::LegalMoves && self.is_current();
        let legal = cx.words(GameKind::Othello).legal_moves(&self.position_to_play());
        is_wanted.then(|| [legal, self.rows_in_words(cx)].join(cx.text().sentence_separator))
    }
}
