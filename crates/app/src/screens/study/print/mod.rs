//! A game with its notes and diagrams, laid out for paper.

mod document;

use super::game_line::GameLine;
use crate::host::Effect;
use crate::screen::{Context, Layout, Screen, ScreenResult, opened, places};
use crossflip_links::Address;
use crossflip_ui::widgets::{choice, icon_button, switch};
use crossflip_ui::{el, icons};
use document::PrintOptions;

pub const PARTS: &[&str] = &["id", "colour", "diagrams"];

#[derive(Clone, Copy)]
enum PrintAction {
    Monochrome(bool),
    DiagramsAtNotes(bool),
    Print,
}

struct PrintScreen {
    game_line: GameLine,
    options: PrintOptions,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    GameLine::open(address, cx, |game_line, address, _| {
        let options = PrintOptions {
            is_monochrome: !address.switch("colour")?.unwrap_or(false),
            has_diagrams_at_notes: address.switch("diagrams")?.unwrap_or(true),
        };
        opened(PrintScreen { game_line, options })
    })
}

impl Screen for PrintScreen {
    type Action = PrintAction;

    fn address(&self, _: &Context) -> Address {
        (self.game_line.address("print"))
            .with_some("colour", (!self.options.is_monochrome).then_some("on"))
            .with_some("diagrams", (!self.options.has_diagrams_at_notes).then_some("off"))
    }

    fn parent(&self) -> Address {
        let GameLine { id, line } = &self.game_line;
        places::study(*id, line, line.moves().len())
    }

    fn view(&self, cx: &Context) -> Layout<PrintAction> {
        let (text, options, game) = (cx.text(), self.options, self.game_line.game(cx));
        let inks = [(true, text.black_and_white), (false, text.in_colour)];
        let controls = el("div.row.print-options")
            .child(choice(text.diagram, &inks, options.is_monochrome, PrintAction::Monochrome))
            .child(icon_button(icons::PRINTER, text.print, PrintAction::Print).class("primary"))
            .child(document::has_noted_move(game).then(|| {
                let is_on = options.has_diagrams_at_notes;
                switch(text.diagram_at_notes, is_on, PrintAction::DiagramsAtNotes)
            }));
        // It has no control, and the keyboard must be able to scroll it.
        let paper = el("div.scroll").attr("tabindex", 0).child(document::view(game, options, cx));
        Layout { title: Some(text.print), panel: vec![controls, paper], ..Layout::default() }
    }

    fn update(&mut self, action: PrintAction, cx: &mut Context) {
        match action {
            PrintAction::Monochrome(is_on) => self.options.is_monochrome = is_on,
            PrintAction::DiagramsAtNotes(is_on) => self.options.has_diagrams_at_notes = is_on,
            PrintAction::Print => cx.output(Effect::Print),
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        self.game_line.is_open_or_reopen(self.address(cx), cx);
    }
}
