//! What surrounds every screen: the header, the menu, notices and the keyboard.
//!
//! The shell takes what is meant for the page as a whole, and passes the rest on to the screen.

mod frame;
mod keyboard;
mod menu;
mod profile_controls;
mod reports;
mod settings;
mod skipped;
mod storage_notices;

use crate::host::{Effect, KeyPress};
use crate::screen::{Activity, AnyScreen, Context, Menu, Route, Sheet, ShellAction, ShellContext};
use crossflip_links::Address;
use crossflip_ui::{Action, Command, Notices, View, WarningKind};
use crossflip_workers::{Timer, WorkList};
use keyboard::KeyMeaning;
use reports::NewsNotices;
use storage_notices::StorageAdvice;

/// How long a notice stays that offers nothing.
const NOTICE_MS: u32 = 8_000;

#[derive(Default)]
pub struct Shell {
    menu: Option<Menu>,
    reports: NewsNotices,
    storage_advice: StorageAdvice,
    /// The number of the screen that was open after the last event, and whether it had a sheet.
    serial: u32,
    had_sheet: bool,
}

pub fn report_broken_workers(cause: &'static str, cx: &mut ShellContext) {
    let label = cx.text().try_again;
    cx.note_broken_workers();
    cx.notices_mut().warn_of(WarningKind::Workers, cause).offer(label, ShellAction::RetryWorkers);
}

/// Ends the passing notice after a while.
pub fn notice_timer(cx: &Context) -> WorkList<Notices, ()> {
    let mut work = WorkList::<Notices, ()>::default();
    let brief = cx.notices().passing.as_ref().filter(|notice| notice.offer.is_none());
    let timer = brief.map(|notice| Timer::new("notice", notice.serial, NOTICE_MS));
    work.after(timer, |notices, _| notices.passing = None);
    work
}

impl Shell {
    pub fn view(&self, screen: &dyn AnyScreen, serial: u32, cx: &Context) -> View {
        let mut layout = screen.view(cx);
        let is_stuck =
            cx.are_workers_broken() && screen.wanted().jobs.iter().any(|job| job.is_search());
        if is_stuck && layout.activity == Activity::Thinking {
            layout.activity = Activity::Waiting;
        }
        frame::page(layout, self.sheet(screen, cx), serial, self.menu, cx)
    }

    /// Closes the menu if another screen has opened.
    pub fn follow_router(&mut self, serial: u32, cx: &mut ShellContext) {
        if std::mem::replace(&mut self.serial, serial) != serial {
            self.menu = None;
            cx.board_mut().refused = None;
        }
        cx.set_menu_open(self.menu.is_some());
    }

    /// Updates the notices at the end of an event.
    pub fn update_notices(&mut self, screen: &dyn AnyScreen, cx: &mut ShellContext) {
        let has_sheet = screen.sheet(cx).is_some();
        if !std::mem::replace(&mut self.had_sheet, has_sheet) && has_sheet {
            // A notice about the screen would only crowd the sheet.
            cx.end_notice();
        }
        self.reports.tell(cx);
        self.storage_advice.give(screen, cx);
    }

    pub fn on_press(&mut self, action: &Action, screen: &mut dyn AnyScreen, cx: &mut ShellContext) {
        if let Some(command) = action.downcast() {
            return give_command(command, screen, cx);
        }
        clear_board_input(cx);
        match action.downcast() {
            Some(action) => self.update(action, screen, cx),
            None => screen.update(action, cx),
        }
    }

    pub fn close_sheet(&mut self, screen: &mut dyn AnyScreen, cx: &mut ShellContext) {
        if let Some(sheet) = self.sheet(screen, cx) {
            self.on_press(&sheet.close, screen, cx);
        }
    }

    pub fn on_key(&mut self, press: &KeyPress, screen: &mut dyn AnyScreen, cx: &mut ShellContext) {
        if self.sheet(screen, cx).is_some() {
            return;
        }
        let shown = screen.shown(cx);
        match keyboard::interpret(press, shown.is_some(), cx) {
            None => return,
            Some(KeyMeaning::Handled) => {}
            Some(KeyMeaning::Command(command)) => give_command(command, screen, cx),
            Some(KeyMeaning::Back) => cx.route(Route::Back),
            Some(KeyMeaning::ListKeys) => {
                self.update(ShellAction::OpenMenu(Menu::Keys), screen, cx)
            }
            Some(KeyMeaning::Read(readout)) => {
                let of_board = || Some(keyboard::read_out(readout, shown.as_ref()?, cx));
                if let Some(reading) = screen.describe(readout, cx).or_else(of_board) {
                    cx.inform(reading);
                }
            }
        }
        cx.output(Effect::ConsumeKey);
    }

    fn sheet(&self, screen: &dyn AnyScreen, cx: &Context) -> Option<Sheet<Action>> {
        let is_in_play = || screen.address(cx).view() == Address::PLAY;
        self.menu.map(|it| menu::sheet(it, is_in_play(), cx).erase()).or_else(|| screen.sheet(cx))
    }

    fn update(&mut self, action: ShellAction, screen: &mut dyn AnyScreen, cx: &mut ShellContext) {
        match action {
            ShellAction::Go(route) => {
                self.menu = None;
                cx.route(route);
            }
            ShellAction::OpenMenu(menu) => {
                self.menu = Some(menu);
                cx.end_notice();
            }
            ShellAction::CloseMenu => self.menu = None,
            ShellAction::Set(setting) => settings::apply(setting, cx),
            ShellAction::Resign => {
                self.menu = None;
                screen.command(Command::Resign, cx);
            }
            ShellAction::SaveBackup => cx.session_mut().save_backup(),
            ShellAction::PickFiles => cx.output(Effect::PickFiles),
            ShellAction::RetryWorkers => cx.retry_workers(),
            ShellAction::GoOnWith(id, node) => {
                if let Some(line) = cx.game(id).map(|game| game.tree().line(node)) {
                    cx.playing().go_on_with(id, &line);
                }
                cx.notices_mut().end_warning_of(WarningKind::Link);
                cx.go(Address::default());
            }
            ShellAction::Dismiss(serial) => cx.notices_mut().dismiss(serial),
            ShellAction::UndoDeletion => self.reports.undo_deletion(cx),
        }
    }
}

fn give_command(command: Command, screen: &mut dyn AnyScreen, cx: &mut ShellContext) {
    clear_board_input(cx);
    if let Command::Square(square) = command {
        cx.board_mut().cursor = square;
    }
    screen.command(command, cx);
}

/// A refused tap and a half-typed square end with whatever the person does next.
fn clear_board_input(cx: &mut ShellContext) {
    let board = cx.board_mut();
    (board.refused, board.typed) = (None, String::new());
}
