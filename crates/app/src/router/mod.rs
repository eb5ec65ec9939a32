//! The router: it opens the screen that an address names, and keeps the browser's address true to it.

mod back_stack;
mod routes;

use crate::host::Effect;
use crate::screen::{AnyScreen, Overrides, Route, ShellContext};
use crate::screens::play;
use back_stack::BackStack;
use crossflip_links::{Address, LinkError, TurnLink};
use crossflip_ui::{BOARD_CURSOR, SCREEN_TITLE, WarningKind};

pub struct Router {
    pub screen: Box<dyn AnyScreen>,
    /// Counts the screens that have been opened, so that none inherits another's jobs or controls.
    pub serial: u32,
    back_stack: BackStack,
    /// The screen's address as last seen. A link stays as it was typed until this changes.
    address: Address,
}

impl Router {
    /// Opens the page's link, or Play if that cannot be opened.
    pub fn start(fragment: &str, cx: &mut ShellContext) -> Self {
        let mut router = Self {
            screen: play::first(),
            serial: 1,
            back_stack: BackStack::default(),
            address: Address::default(),
        };
        router.follow_link(fragment, None, cx);
        router
    }

    /// The person has changed the address, or used the browser's Back or Forward.
    pub fn on_fragment_changed(&mut self, fragment: &str, cx: &mut ShellContext) {
        cx.end_notice();
        let here = self.screen.address(cx);
        cx.output(Effect::SaveScroll(here.to_string()));
        self.follow_link(fragment, Some(here), cx);
        self.focus_screen(cx);
        self.restore_scroll(cx);
    }

    /// Writes the screen's address to the browser, if it has changed.
    pub fn update_address(&mut self, cx: &mut ShellContext) {
        let address = self.current_address(cx);
        if address != self.address {
            cx.output(Effect::SetFragment(address.to_string()));
            self.address = address;
        }
    }

    /// Opens what the browser's address names, and leaves that address as it is.
    fn follow_link(&mut self, fragment: &str, left: Option<Address>, cx: &mut ShellContext) {
        let address = Address::parse(fragment);
        cx.notices_mut().end_warning_of(WarningKind::Link);
        let overrides = Overrides::read(&address);
        *cx.overrides_mut() = *overrides.as_ref().unwrap_or(&cx.overrides());
        cx.follow_language();
        if let Err(error) = overrides.and_then(|_| self.open(address, left, cx)) {
            self.refuse(&error, cx);
        }
        self.address = self.current_address(cx);
    }

    pub fn take_route(&mut self, route: Route, cx: &mut ShellContext) {
        let here = self.screen.address(cx);
        if matches!(&route, Route::Beside(sibling) if sibling.view() != here.view()) {
            cx.end_notice();
        }
        let is_return = match &route {
            Route::Back => true,
            Route::Place(place) => self.back_stack.find(&place.address(cx)).is_some(),
            Route::To(_) | Route::Beside(_) | Route::Instead(_) => false,
        };
        let (address, is_new_entry, is_onward) = match route {
            Route::To(address) => {
                let is_elsewhere = address.view() != here.view();
                (address, is_elsewhere, is_elsewhere)
            }
            Route::Beside(address) => (address, true, false),
            Route::Instead(address) => (address, false, false),
            Route::Back => {
                (self.back_stack.last().cloned().unwrap_or(self.screen.parent()), true, false)
            }
            Route::Place(place) => {
                let usual = place.address(cx);
                (self.back_stack.find(&usual).cloned().unwrap_or(usual), true, true)
            }
        };
        if is_new_entry && address.view() == here.view() {
            return;
        }
        if is_new_entry {
            cx.notices_mut().end_warning_of(WarningKind::Link);
        }
        // On a page that was just loaded, a focused square would get a ring, and pass for a hint.
        let takes_focus = here.view() != TurnLink::VIEW;
        cx.output(Effect::SaveScroll(here.to_string()));
        let left = is_onward.then_some(here);
        if let Err(error) = self.open(address, left, cx) {
            return self.refuse(&error, cx);
        }
        self.address = self.current_address(cx);
        let fragment = self.address.to_string();
        cx.output(match is_new_entry {
            true => Effect::PushFragment(fragment),
            false => Effect::SetFragment(fragment),
        });
        if takes_focus {
            self.focus_screen(cx);
        }
        if is_return {
            self.restore_scroll(cx);
        }
    }

    fn open(
        &mut self,
        address: Address,
        left: Option<Address>,
        cx: &mut ShellContext,
    ) -> Result<(), LinkError> {
        self.screen = routes::open(address, cx)?;
        self.serial += 1;
        self.back_stack.step(left, &self.screen.address(cx));
        cx.retry_workers();
        Ok(())
    }

    fn restore_scroll(&mut self, cx: &mut ShellContext) {
        let address = self.screen.address(cx).to_string();
        cx.output(Effect::RestoreScroll(address));
    }

    fn refuse(&mut self, error: &LinkError, cx: &mut ShellContext) {
        let message = cx.words(cx.table().kind()).link_error(error);
        cx.notices_mut().warn_of(WarningKind::Link, message);
    }

    fn focus_screen(&mut self, cx: &mut ShellContext) {
        let is_playing = self.address.view() == Address::PLAY;
        cx.output(Effect::Focus(if is_playing { BOARD_CURSOR } else { SCREEN_TITLE }));
    }

    fn current_address(&self, cx: &ShellContext) -> Address {
        cx.overrides().add_to(self.screen.address(cx))
    }
}
