//! Walking through a game's tree, and changing it.

use super::actions::StudyAction;
use super::analysis::LiveAnalysis;
use super::notes::{NoteAt, NoteEditor};
use super::sheets::StudySheet;
use crate::components::{LastSearch, RepertoireSheet};
use crate::screen::{BoardLine, Context, Place, Route, places};
use crate::screens::study::game_line::GameLine;
use crossflip_core::{Game as _, History, Move, Position, Square};
use crossflip_library::{Help, NodeId, note_excerpt, prefix};
use crossflip_ui::CURRENT_MOVE;

const NOTICE: &str = ".notice:not(.warning)";

pub struct StudyScreen {
    /// Its line runs through the position shown, and on to an end of the tree.
    pub game_line: GameLine,
    /// How many of its moves are on the board.
    pub cursor: usize,
    pub rotation: u8,
    pub analysis: LiveAnalysis,
    pub notes: NoteEditor,
    /// Whether the row for rotating and for the overlays is open.
    pub shows_view_options: bool,
    pub shows_stable_discs: bool,
    pub shows_move_numbers: bool,
    pub sheet: Option<StudySheet>,
    pub shares_variation: bool,
    pub repertoire_sheet: RepertoireSheet,
    /// For each deletion, the latest last: its lines, and the main line before it.
    deleted: Vec<(Vec<History>, History)>,
}

impl StudyScreen {
    pub fn new(game_line: GameLine, cursor: usize, rotation: u8, analysis: LiveAnalysis) -> Self {
        Self {
            game_line,
            cursor,
            rotation,
            analysis,
            notes: NoteEditor::default(),
            shows_view_options: false,
            shows_stable_discs: false,
            shows_move_numbers: false,
            sheet: None,
            shares_variation: false,
            repertoire_sheet: RepertoireSheet::default(),
            deleted: Vec::new(),
        }
    }

    pub fn shown(&self) -> BoardLine {
        BoardLine { rotation: self.rotation, ..BoardLine::at(&self.game_line.line, self.cursor) }
    }

    /// The moves that are on the board.
    pub fn line_so_far(&self) -> History {
        prefix(&self.game_line.line, self.cursor)
    }

    pub fn position(&self) -> Position {
        self.game_line.line.position(self.cursor)
    }

    /// The position in which a square would be played: Study makes a forced pass by itself.
    pub fn position_to_play(&self) -> Position {
        self.position().play(Move::Pass).unwrap_or(self.position())
    }

    pub fn node(&self, cx: &Context) -> NodeId {
        self.game_line.game(cx).tree().find(&self.game_line.line.moves()[..self.cursor])
    }

    pub fn note_at(&self, cx: &Context) -> NoteAt {
        NoteAt(self.game_line.id, self.node(cx))
    }

    pub fn is_in_variation(&self, cx: &Context) -> bool {
        !self.game_line.game(cx).is_on_main_line(self.node(cx))
    }

    /// The line for a link, a transcript or a format without variations.
    pub fn shared_line<'a>(&'a self, cx: &'a Context) -> &'a History {
        if self.shares_variation { &self.game_line.line } else { self.game_line.game(cx).main() }
    }

    /// Keeps the line true to the tree, which another tab or the library may have changed.
    pub fn follow_tree(&mut self, cx: &Context) {
        let (game, line) = (self.game_line.game(cx), &self.game_line.line);
        let known = game.tree().walk(line.moves()).count();
        self.game_line.line = game.line_through(game.tree().find(line.moves()));
        self.cursor = self.cursor.min(known);
    }

    pub fn act(&mut self, action: StudyAction, cx: &mut Context) {
        let id = self.game_line.id;
        self.notes.end_version();
        match action {
            StudyAction::Square(square) => self.place(square, cx),
            StudyAction::Seek(seek) => {
                self.go_to(seek.target(self.cursor, self.game_line.line.moves().len()), cx);
                cx.reveal(CURRENT_MOVE);
            }
            StudyAction::Analyse => self.analysis.toggle(cx),
            StudyAction::Review => self.review(cx),
            StudyAction::Note(action) => {
                self.notes.act(action, self.note_at(cx), cx);
                self.shows_view_options = false;
                cx.reveal(CURRENT_MOVE);
            }
            StudyAction::Mark(action) => {
                self.repertoire_sheet.update(action, &self.line_so_far(), cx)
            }
            StudyAction::Sheet(action) => self.act_in_sheet(action, cx),
            StudyAction::TakeBackDetails(edit) => edit.take_back(id, cx),
            StudyAction::Show(node) => self.show(node, cx),
            StudyAction::Promote => {
                cx.playing().promote(id, &self.game_line.line);
                cx.announce(cx.text().promoted);
                cx.reveal(CURRENT_MOVE);
            }
            StudyAction::Delete => self.delete(cx),
            StudyAction::TakeBack => self.take_back(cx),
            StudyAction::ViewOptions => {
                // A phone has room for only one of the two.
                (self.shows_view_options, self.notes.is_open) = (!self.shows_view_options, false);
                cx.end_notice();
                cx.reveal(CURRENT_MOVE);
            }
            StudyAction::StableDiscs => self.shows_stable_discs = !self.shows_stable_discs,
            StudyAction::MoveNumbers => self.shows_move_numbers = !self.shows_move_numbers,
            StudyAction::Rotate => self.rotation = (self.rotation + 1) % 4,
            StudyAction::Explore => {
                let here =
                    places::explorer(Some(id), &self.game_line.line, self.cursor, self.rotation);
                cx.go(LastSearch::add_to(here, cx))
            }
            StudyAction::PlayOn => {
                cx.playing().play_from(id, self.line_so_far());
                cx.route(Route::Place(Place::Play));
            }
            StudyAction::SetUp => cx.go(places::editor(self.position())),
        }
    }

    fn review(&self, cx: &mut Context) {
        if self.game_line.line.moves().is_empty() {
            return;
        }
        // A game whose review is stored would otherwise stay in the bin.
        if self.game_line.game(cx).facts().is_in_bin() {
            cx.games().edit(self.game_line.id, |_| ());
        }
        cx.go(places::review(self.game_line.id, &self.game_line.line));
    }

    fn show(&mut self, node: NodeId, cx: &mut Context) {
        let game = self.game_line.game(cx);
        if game.tree().is_present(node) {
            let path = game.tree().path(node);
            if game.is_on_main_line(node) || !self.game_line.line.moves().starts_with(&path) {
                self.game_line.line = game.line_through(node);
            }
            self.go_to(path.len(), cx);
        }
    }

    fn go_to(&mut self, plies: usize, cx: &mut Context) {
        self.cursor = plies;
        cx.announce(cx.words(self.position().kind()).last_move(&self.game_line.line, plies));
        let note = note_excerpt(&self.game_line.game(cx).tree().note(self.node(cx)).text);
        cx.announce(note);
    }

    fn place(&mut self, square: Square, cx: &mut Context) {
        let before = self.position_to_play();
        if !cx.is_legal_or_explain(&before, square) {
            return;
        }
        let (id, now) = (self.game_line.id, cx.now().utc);
        let mut line = self.line_so_far();
        line.place(square).expect("the move was checked");
        if !self.game_line.game(cx).tree().has(&line) {
            cx.playing().note_help(id, Help::Analysis);
            cx.games().edit(id, |game| {
                game.add(&line);
                // What people played stays their game's main line, and ends where they resigned.
                let is_open = game.is_being_entered() && !game.has_result();
                if is_open && line.moves().starts_with(game.main().moves()) {
                    game.make_main(&line, now);
                }
            });
        }
        self.cursor = line.moves().len();
        if !self.game_line.line.moves().starts_with(line.moves()) {
            self.game_line.line = line;
        }
        cx.present_move(&before, Move::Place(square));
        cx.reveal(CURRENT_MOVE);
    }

    fn delete(&mut self, cx: &mut Context) {
        let node = self.node(cx);
        let main = self.game_line.game(cx).main().clone();
        let lines = cx.games().edit(self.game_line.id, |game| game.delete(node));
        self.deleted.extend(lines.map(|lines| (lines, main)));
        (self.notes.is_open, self.shows_view_options) = (false, false);
        self.offer_to_take_back(cx);
        cx.reveal(CURRENT_MOVE);
        cx.reveal(NOTICE);
    }

    fn offer_to_take_back(&self, cx: &mut Context) {
        let text = cx.text();
        cx.end_notice();
        if !self.deleted.is_empty() {
            cx.inform(text.moves_deleted).offer(text.take_back, StudyAction::TakeBack);
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        let Some((lines, main)) = self.deleted.pop() else { return };
        let now = cx.now().utc;
        cx.games().edit(self.game_line.id, |game| {
            for line in &lines {
                game.add(line);
            }
            if main.moves().starts_with(game.main().moves()) {
                game.make_main(&main, now);
            }
        });
        if let Some(line) = lines.into_iter().next() {
            let shared = line.moves().iter().zip(&self.game_line.line.moves()[..self.cursor]);
            let shared = shared.take_while(|(one, other)| one == other).count();
            self.cursor = (shared + 1).min(line.moves().len());
            self.game_line.line = line;
        }
        self.offer_to_take_back(cx);
        cx.reveal(CURRENT_MOVE);
    }
}
