//! The line that is being explored. It is nobody's game, so nothing of it is saved.

use super::rows::{Column, MoveRow, rows};
use crate::components::{
    BookQuery, CollectionSearch, CollectionSearchAction, RepertoireSheet, RepertoireSheetAction,
};
use crate::screen::{Context, places};
use crossflip_core::{Game as _, History, Move, Position, Square};
use crossflip_library::{Game, GameId, GameSource, RecordLabels, prefix};
use crossflip_ui::Seek;

#[derive(Clone)]
pub enum ExplorerAction {
    Square(Square),
    Seek(Seek),
    Search(CollectionSearchAction),
    Mark(RepertoireSheetAction),
    /// A move of the table.
    Play(Square),
    /// Puts a column on the board.
    Show(Column),
    Analyse,
}

pub struct ExplorerScreen {
    /// The game from which the explorer was opened.
    pub origin: Option<GameId>,
    pub line: History,
    /// How many of its moves are on the board.
    pub cursor: usize,
    pub rotation: u8,
    pub collection_search: CollectionSearch,
    pub column: Column,
    /// Whether the last move was played in the table, whose next rows have yet to come.
    pub is_in_table: bool,
    pub book: BookQuery,
    pub repertoire_sheet: RepertoireSheet,
}

impl ExplorerScreen {
    /// The position in which a square would be played: a forced pass is made by itself.
    pub fn position_to_play(&self) -> Position {
        let position = self.line.position(self.cursor);
        position.play(Move::Pass).unwrap_or(position)
    }

    pub fn line_so_far(&self) -> History {
        prefix(&self.line, self.cursor)
    }

    pub fn has_games(&self) -> bool {
        !matches!(self.collection_search.search.source, GameSource::Book | GameSource::Any)
    }

    /// Whether the rows are for the position on the board. Until the next come, the last ones stay.
    pub fn is_current(&self) -> bool {
        self.collection_search.position_found() == Some(self.position_to_play())
    }

    pub fn rows(&self) -> Vec<MoveRow> {
        let position = self.collection_search.position_found().unwrap_or(self.position_to_play());
        let played = self.collection_search.found().map_or(&[][..], |found| &found.moves);
        let book = self.book.moves(&position);
        position.othello().map_or(Vec::new(), |position| rows(&position, played, book))
    }

    pub fn act(&mut self, action: ExplorerAction, cx: &mut Context) {
        self.is_in_table = matches!(action, ExplorerAction::Play(_));
        match action {
            ExplorerAction::Square(square) => self.place(square, cx),
            ExplorerAction::Seek(seek) => {
                self.go_to(seek.target(self.cursor, self.line.moves().len()), cx)
            }
            ExplorerAction::Search(action) => self.collection_search.update(action, cx),
            ExplorerAction::Mark(action) => {
                self.repertoire_sheet.update(action, &self.line_so_far(), cx)
            }
            ExplorerAction::Play(square) if self.is_current() => self.place(square, cx),
            ExplorerAction::Play(_) => {}
            ExplorerAction::Show(column) => self.column = column,
            ExplorerAction::Analyse => {
                let is_in_origin = |game: &&Game| game.tree().has(&self.line);
                let origin = self.origin.and_then(|id| cx.game(id)).filter(is_in_origin);
                let game = origin.cloned();
                let game = game
                    .unwrap_or_else(|| Game::record(self.line.clone(), RecordLabels::default()));
                cx.go(places::with_analysis(places::study(game.id(), &self.line, self.cursor)));
                cx.games().load_game(game);
            }
        }
    }

    fn go_to(&mut self, plies: usize, cx: &mut Context) {
        self.cursor = plies;
        cx.announce(cx.words(self.line.start().kind()).last_move(&self.line, plies));
    }

    fn place(&mut self, square: Square, cx: &mut Context) {
        let before = self.position_to_play();
        if !cx.is_legal_or_explain(&before, square) {
            return;
        }
        let mut line = self.line_so_far();
        line.place(square).expect("the move was checked");
        self.cursor = line.moves().len();
        if !self.line.moves().starts_with(line.moves()) {
            self.line = line;
        }
        cx.present_move(&before, Move::Place(square));
    }
}
