//! Entering a game from a paper score sheet. Unlike Study, it makes no variations: a wrong move is
//! taken back and replaced.

use super::details_sheet::{DetailsAction, DetailsSheet};
use super::game_line::GameLine;
use super::overlays;
use crate::screen::{
    BoardLine, Context, Layout, Route, Screen, ScreenResult, Sheet, opened, places,
};
use crossflip_core::{Game as _, GameKind, History, Move, Position, Square};
use crossflip_library::{Game, RecordLabels};
use crossflip_links::Address;
use crossflip_records::Diagram;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, status_box, tile};
use crossflip_ui::{BoardExtras, Command, Seek, el, icons};

pub const PARTS: &[&str] = &["id"];

#[derive(Clone, Copy)]
enum EntryAction {
    Square(Square),
    Undo,
    Redo,
    AskForDetails,
    Details(DetailsAction),
    Done,
}

struct EntryScreen {
    /// Its line is the game's main line.
    game_line: GameLine,
    /// For each Undo, the latest last: the lines that it deleted, and the main line before it.
    undone: Vec<(Vec<History>, History)>,
    details: Option<DetailsSheet>,
    /// Whether closing the details leads on to Study.
    is_done: bool,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let mut address = address.clone();
    let game = address.game()?.unwrap_or(GameKind::Othello);
    let line = address.line()?.unwrap_or(History::new(game.start()));
    if address.get("id").is_none() && line.moves().is_empty() {
        // Two sheets with the same handicap would otherwise be the same record.
        let game = Game::record(line, RecordLabels::default()).with_id(cx.random());
        address = places::of_line(address.view(), game.id(), game.main());
        cx.games().load_game(game);
    }
    GameLine::open(&address, cx, |game_line, _, cx| {
        let screen = EntryScreen { game_line, undone: Vec::new(), details: None, is_done: false };
        // The moves of any other game must not be replaced.
        if !screen.game_line.game(cx).is_being_entered() {
            screen.go_to_study(cx);
        }
        opened(screen)
    })
}

impl EntryScreen {
    /// A score sheet has no passes, so a forced one is made by itself.
    fn position_to_play(&self) -> Position {
        let end = self.game_line.line.end();
        end.play(Move::Pass).unwrap_or(end)
    }

    fn go_to_study(&self, cx: &mut Context) {
        let GameLine { id, line } = &self.game_line;
        cx.route(Route::Instead(places::study(*id, line, line.moves().len())));
    }

    fn place(&mut self, square: Square, cx: &mut Context) {
        let (before, mut line) = (self.position_to_play(), self.game_line.line.clone());
        if cx.is_legal_or_explain(&before, square) && line.place(square).is_ok() {
            let now = cx.now().utc;
            cx.games().edit(self.game_line.id, |game| game.make_main(&line, now));
            cx.present_move(&before, Move::Place(square));
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let (line, id) = (&self.game_line.line, self.game_line.id);
        let Some((_, earlier)) = line.moves().split_last() else { return };
        let kept = earlier.strip_suffix(&[Move::Pass]).unwrap_or(earlier).len();
        let node = self.game_line.game(cx).tree().find(&line.moves()[..=kept]);
        let deleted = cx.games().edit(id, |game| game.delete(node));
        self.undone.extend(deleted.map(|lines| (lines, line.clone())));
        cx.announce(cx.words(line.start().kind()).last_move(line, kept));
    }

    fn redo(&mut self, cx: &mut Context) {
        let Some((lines, main)) = self.undone.pop() else { return };
        let now = cx.now().utc;
        cx.games().edit(self.game_line.id, |game| {
            lines.iter().for_each(|line| _ = game.add(line));
            game.make_main(&main, now);
        });
        cx.announce(cx.words(main.start().kind()).last_move(&main, main.moves().len()));
    }

    fn status(&self, cx: &Context) -> Status {
        let (line, position) = (&self.game_line.line, self.position_to_play());
        let (text, words) = (cx.text(), cx.words(position.kind()));
        if position.outcome().is_some() {
            let headline = words.outcome(&position).join(" ");
            return Status { headline, detail: text.entered_to_end.to_owned() };
        }
        let (number, side) = (Diagram::count_moves(line) + 1, words.side(position.turn()));
        let pass = line.end().must_pass().then(|| words.move_made(&line.end(), Move::Pass));
        Status {
            headline: say!(text.enter_move, number = number, side = side),
            detail: cx.refusal(&position).or(pass).unwrap_or(text.enter_move_note.to_owned()),
        }
    }
}

impl Screen for EntryScreen {
    type Action = EntryAction;

    fn address(&self, _: &Context) -> Address {
        self.game_line.address("enter")
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::end_of(&self.game_line.line))
    }

    fn view(&self, cx: &Context) -> Layout<EntryAction> {
        let (text, line) = (cx.text(), &self.game_line.line);
        let extras = BoardExtras {
            last: line.moves().last().and_then(|mv| mv.square()),
            playable: self.position_to_play().legal_squares(),
            marks: overlays::move_numbers(line),
            ..BoardExtras::default()
        };
        let [bar, board] = self.game_line.board(&line.end(), &extras, cx);
        let has_moves = !line.moves().is_empty();
        let controls = el("div.row.entering")
            .child(tile(icons::UNDO, text.undo, EntryAction::Undo).enabled(has_moves))
            .child(tile(icons::REDO, text.redo, EntryAction::Redo).enabled(!self.undone.is_empty()))
            .child(button(text.done, EntryAction::Done).class("primary").enabled(has_moves));
        let board = [bar, board.class("numbered")];
        Layout {
            title: Some(text.enter_game),
            board: Some(DetailsSheet::add_opener(board, EntryAction::AskForDetails, cx)),
            panel: vec![status_box(self.status(cx), None), controls],
            ..Layout::default()
        }
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<EntryAction>> {
        Some(self.details.as_ref()?.sheet(self.game_line.game(cx), EntryAction::Details, None, cx))
    }

    fn update(&mut self, action: EntryAction, cx: &mut Context) {
        let game = self.game_line.game(cx);
        match action {
            EntryAction::Square(square) => self.place(square, cx),
            EntryAction::Undo => self.undo(cx),
            EntryAction::Redo => self.redo(cx),
            EntryAction::Done if game.has_result() && !game.is_anonymous() => self.go_to_study(cx),
            EntryAction::Done | EntryAction::AskForDetails => {
                self.is_done = matches!(action, EntryAction::Done);
                self.details = Some(DetailsSheet::open(game));
            }
            EntryAction::Details(DetailsAction::Result(result)) => {
                self.details.iter_mut().for_each(|details| details.choose_result(result))
            }
            EntryAction::Details(DetailsAction::Close) => {
                let Some(details) = self.details.take() else { return };
                details.save(cx);
                if let Some(problem) = details.problem(cx) {
                    cx.inform(problem);
                } else if self.is_done {
                    self.go_to_study(cx);
                    cx.inform(cx.text().game_imported);
                }
            }
        }
    }

    fn action_for(&self, command: Command) -> Option<EntryAction> {
        Some(match command {
            Command::Square(square) => EntryAction::Square(square),
            Command::Undo | Command::Seek(Seek::Previous) => EntryAction::Undo,
            Command::Redo | Command::Seek(Seek::Next) => EntryAction::Redo,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if let Some(details) = &mut self.details {
            details.typed(name, text);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.game_line.is_open_or_reopen(self.address(cx), cx) {
            let main = self.game_line.game(cx).main();
            // Redo is for moves that would continue the game as it now stands.
            self.undone.retain(|(_, later)| {
                later.moves().len() > main.moves().len() && later.moves().starts_with(main.moves())
            });
            self.game_line.line = main.clone();
        }
    }
}
