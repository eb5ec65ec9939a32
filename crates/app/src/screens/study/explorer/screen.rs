//! The explorer as a screen.

use super::rows::{Column, Row};
use super::state::{Explorer, ExplorerAction};
use super::view;
use crate::action::Action;
use crate::host::Effect;
use crate::model::{Address, LinkError, game_name};
use crate::screens::base::{
    Book, CollectionSearch, Context, Layout, Marking, Opened, Readout, Screen, Shown, places,
};
use crate::services::{Job, Reply, Work};
use crate::ui::{Shortcut, Stride};
use crossflip_core::{GameKind, History};
use crossflip_library::Help;
use crossflip_text::say;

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

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    if let Some(other) = address.game()?.filter(|&game| game != GameKind::Othello) {
        return Err(LinkError::BadValue { part: "game", value: game_name(other).to_owned() });
    }
    let line = address.line()?.unwrap_or(History::new(GameKind::Othello.start()));
    let mut explorer = Explorer {
        origin: address.id("id")?,
        cursor: address.number("at")?.unwrap_or(usize::MAX).min(line.moves().len()),
        rotation: address.number("turn")?.unwrap_or(0u8) % 4,
        collection_search: CollectionSearch::open(address, places::source(address)?)?,
        column: Column::Games,
        book: Book::default(),
        marking: Marking::default(),
        is_in_table: false,
        line,
    };
    explorer.collection_search.search.position = Some(explorer.position_to_play());
    if let Some(id) = explorer.origin {
        cx.session.playing().note_help(id, Help::Analysis);
    }
    Ok(Box::new(explorer))
}

impl Explorer {
    fn step(&mut self, stride: Stride, cx: &mut Context) {
        self.go_to(stride.from(self.cursor, self.line.moves().len()), cx);
    }

    fn rows_in_words(&self, cx: &Context) -> String {
        let words = cx.words(GameKind::Othello);
        let say_row = |row: &Row| {
            say!(words.text.with_score, label = row.square, score = row.in_words(words))
        };
        Vec::from_iter(self.rows().iter().map(say_row)).join(words.text.list_separator)
    }
}

impl Screen for Explorer {
    fn address(&self, _: &Context) -> Address {
        let address = places::explorer(self.origin, &self.line, self.cursor, self.rotation);
        self.collection_search.add_to(address).with_list("", self.collection_search.search.page)
    }

    fn parent(&self) -> Address {
        let study =
            Address::of_view(Address::STUDY).with_id("id", self.origin).with("at", self.cursor);
        self.origin.map_or(Address::default(), |_| study)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown { rotation: self.rotation, ..Shown::at(&self.line, self.cursor) })
    }

    fn has_sheet(&self) -> bool {
        self.marking.is_open
            || self.collection_search.is_asking && self.collection_search.found().is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.marking.press(action, &self.line_so_far(), cx);
        self.is_in_table = matches!(action.read(), Some(ExplorerAction::Play(_)));
        if let Some(square) = action.read() {
            self.place(square, cx);
        } else if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        }
        match action.read() {
            Some(Shortcut::Undo) => self.step(Stride::Previous, cx),
            Some(Shortcut::Redo) => self.step(Stride::Next, cx),
            Some(Shortcut::Analyse) => self.act(ExplorerAction::Analyse, cx),
            _ => self.collection_search.press(action, cx),
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        self.collection_search.typed(name, text);
    }

    fn follow(&mut self, cx: &mut Context) {
        let position = self.position_to_play();
        if self.collection_search.search.position.replace(position) != Some(position) {
            self.collection_search.search.page = 0;
        }
        self.collection_search.follow(cx);
        self.collection_search.remember(cx);
        self.book.follow(vec![position], cx);
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.collection_search.work(work);
        self.book.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        if let Job::Book(positions) = job {
            self.book.receive(positions, reply);
        } else if self.collection_search.receive(job, reply, cx)
            && self.is_current()
            && self.has_games()
        {
            let summary = self
                .collection_search
                .found()
                .map(|found| self.collection_search.summary(found, cx));
            cx.announce(summary.unwrap_or_default());
        }
        // The row that had the focus may be gone.
        if self.is_in_table && self.is_current() && !self.rows().is_empty() {
            self.is_in_table = false;
            cx.output(Effect::Focus(FIRST_MOVE));
        }
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let is_wanted = readout == Readout::LegalMoves && self.is_current();
        let legal = cx.words(GameKind::Othello).legal_moves(&self.position_to_play());
        is_wanted.then(|| [legal, self.rows_in_words(cx)].join(cx.text().sentence_separator))
    }
}
