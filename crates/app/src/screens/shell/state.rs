//! Takes what is meant for the page as a whole, and passes the rest on to the screen.

use super::frame;
use super::keyboard::{self, Wish};
use super::menu::{Menu, Setting};
use super::reports::{Reports, TakeBack};
use crate::action::Action;
use crate::host::{Effect, Event, KeyPress};
use crate::screens::base::controls::Common;
use crate::screens::base::{Context, Place, Route, Screen};
use crate::services::{Given, Reply, Trouble};
use crate::ui::{CloseSheet, View};

#[derive(Default)]
pub struct Shell {
    menu: Option<Menu>,
    reports: Reports,
}

impl Shell {
    pub fn view(&self, screen: &dyn Screen, serial: u32, cx: &Context) -> View {
        let mut layout = screen.view(cx);
        layout.sheet = self.menu.map(|menu| menu.sheet(cx)).or(layout.sheet);
        frame::page(layout, serial, self.menu, cx)
    }

    pub fn is_menu_open(&self) -> bool {
        self.menu.is_some()
    }

    pub fn close_menu(&mut self) {
        self.menu = None;
    }

    pub fn follow(&mut self, cx: &mut Context) {
        self.reports.tell(cx);
    }

    pub fn report_broken_workers(&mut self, reply: &Reply, cx: &mut Context) {
        let text = cx.text();
        cx.are_workers_broken = true;
        let cause =
            if matches!(reply, Reply::NoEngine) { text.engine_missing } else { text.worker_failed };
        cx.notices.warn_of(Trouble::Workers, cause).offer(text.try_again, Common::RetryWorkers);
    }

    /// Handles what a person does.
    pub fn handle(&mut self, event: Event, screen: &mut dyn Screen, cx: &mut Context) {
        let text = cx.text();
        match event {
            Event::Pressed(action) => {
                cx.board.typed_column = None;
                self.press(action, screen, cx);
            }
            Event::Key(press) => self.press_key(&press, screen, cx),
            Event::DialogDismissed => self.press(Action::of(CloseSheet), screen, cx),
            Event::Pasted(pasted) => give(Given::Text(pasted), cx),
            Event::FilesChosen { bytes } => give(Given::Files { bytes }, cx),
            Event::Copied { has_worked: true } => _ = cx.notices.inform(text.copied),
            Event::Copied { has_worked: false } => _ = cx.notices.inform(text.copy_failed),
            _ => {}
        }
    }

    pub fn press(&mut self, action: Action, screen: &mut dyn Screen, cx: &mut Context) {
        if let Some(square) = action.read() {
            cx.board.cursor = square;
        }
        if let Some(menu) = action.read() {
            self.open_menu(menu, cx);
        } else if let Some(place) = action.read() {
            self.close_menu();
            cx.route(Route::Place(place));
        } else if let Some(setting) = action.read::<Setting>() {
            setting.apply(cx);
        } else if let Some(common) = action.read::<Common>() {
            common.carry_out(cx);
        } else if let Some(dismissal) = action.read() {
            cx.notices.press(dismissal);
        } else if let Some(TakeBack) = action.read() {
            self.reports.take_back(cx);
        } else if action.read::<CloseSheet>().is_some() && self.menu.is_some() {
            self.close_menu();
        } else {
            screen.press(action, cx);
        }
    }

    fn open_menu(&mut self, menu: Menu, cx: &mut Context) {
        // A notice about the screen would only crowd the sheet.
        cx.notices.passing = None;
        self.menu = Some(menu);
    }

    fn press_key(&mut self, press: &KeyPress, screen: &mut dyn Screen, cx: &mut Context) {
        if self.menu.is_some() || screen.has_sheet() {
            return;
        }
        let shown = screen.shown(cx);
        match keyboard::interpret(press, shown.is_some(), cx) {
            None => return,
            Some(Wish::Met) => {}
            Some(Wish::Do(action)) => self.press(action, screen, cx),
            Some(Wish::Back) => cx.route(Route::Back),
            Some(Wish::ListKeys) => self.open_menu(Menu::Keys, cx),
            Some(Wish::Read(readout)) => {
                let of_board = || Some(keyboard::read_out(readout, shown.as_ref()?, cx));
                if let Some(reading) = screen.describe(readout, cx).or_else(of_board) {
                    cx.notices.inform(reading);
                }
            }
        }
        cx.output(Effect::ConsumeKey);
    }
}

fn give(given: Given, cx: &mut Context) {
    cx.given = Some(given);
    cx.go(Place::Open.address(&cx.session));
}
