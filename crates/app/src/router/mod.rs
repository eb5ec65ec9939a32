//! The router: it opens the screen that an address names, and keeps the browser's address true to it.

mod back_stack;
mod routes;

use crate::host::Effect;
use crate::screen::{AnyScreen, Overrides, Route, ShellContext, places};
use crate::screens::{play, profiles};
use back_stack::BackStack;
use crossflip_library::ProfileId;
use crossflip_links::{Address, LinkError, TurnLink};
use crossflip_text::say;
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
    /// Opens the page's link, or Play if that cannot be opened. `had` is the tab's profile from
    /// before a reload.
    pub fn start(fragment: &str, had: Option<ProfileId>, cx: &mut ShellContext) -> Self {
        let mut router = Self {
            screen: play::first(),
            serial: 1,
            back_stack: BackStack::default(),
            address: Address::default(),
        };
        let is_profile_gone = had.is_some_and(|had| had != cx.profiles().current_id())
            && cx.profiles().list().is_set_up();
        router.follow_link(fragment, None, is_profile_gone, cx);
        router
    }

    /// The person has changed the address, or used the browser's Back or Forward.
    pub fn on_fragment_changed(&mut self, fragment: &str, cx: &mut ShellContext) {
        cx.end_notice();
        let here = self.screen.address(cx);
        cx.output(Effect::SaveScroll(here.to_string()));
        self.follow_link(fragment, Some(here), false, cx);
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
    fn follow_link(
        &mut self,
        fragment: &str,
        left: Option<Address>,
        asks_who: bool,
        cx: &mut ShellContext,
    ) {
        let address = Address::parse(fragment);
        cx.notices_mut().end_warning_of(WarningKind::Link);
        let overrides = Overrides::read(&address);
        *cx.overrides_mut() = *overrides.as_ref().unwrap_or(&cx.overrides());
        cx.follow_language();
        let opened = overrides.and_then(|_| {
            if asks_who || profiles::is_owner_unknown(&address, cx) {
                self.show(profiles::ask_before(Overrides::strip(address))?, left, cx);
                return Ok(());
            }
            self.open(address, left, cx)
        });
        if let Err(error) = opened {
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
            Route::To(_) | Route::Beside(_) | Route::Instead(_) | Route::AsProfile(..) => false,
        };
        // A link that is pasted arrives this way.
        let asks_who =
            matches!(&route, Route::Instead(link) if profiles::is_owner_unknown(link, cx));
        let (address, is_new_entry, is_onward) = match route {
            Route::To(address) => {
                let is_elsewhere = address.view() != here.view();
                (address, is_elsewhere, is_elsewhere)
            }
            Route::Beside(address) => (address, true, false),
            Route::Instead(address) => (address, false, false),
            Route::AsProfile(profile, to) => (self.switch_profile(profile, to, cx), false, false),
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
        let opened = match asks_who {
            true => profiles::ask_before(Overrides::strip(address))
                .map(|screen| self.show(screen, left, cx)),
            false => self.open(address, left, cx),
        };
        if let Err(error) = opened {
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

    /// Leaves a profile that has been deleted, here or in another tab. It asks who is playing, so
    /// that nobody plays on in someone else's game.
    pub fn leave_deleted_profile(&mut self, cx: &mut ShellContext) {
        if cx.profiles().current().is_none() {
            let (deleted, other) = (cx.profiles().current_id(), cx.profiles().list().usual());
            self.take_route(Route::AsProfile(other, Some(places::profiles())), cx);
            profiles::tell_of_deletion(deleted, cx);
        }
    }

    /// Returns the address at which the profile begins.
    fn switch_profile(
        &mut self,
        profile: ProfileId,
        to: Option<Address>,
        cx: &mut ShellContext,
    ) -> Address {
        let came_from =
            std::mem::take(&mut self.back_stack).last().map(routes::for_another_profile);
        if profile != cx.profiles().current_id() {
            cx.switch_profile(profile);
        }
        if let Some(name) = cx.profile().map(|profile| profile.name) {
            let message = say!(cx.text().profile_in_use, name = name);
            cx.announce(message);
        }
        to.or(came_from).unwrap_or_default()
    }

    fn open(
        &mut self,
        address: Address,
        left: Option<Address>,
        cx: &mut ShellContext,
    ) -> Result<(), LinkError> {
        self.show(routes::open(address, cx)?, left, cx);
        Ok(())
    }

    fn show(&mut self, screen: Box<dyn AnyScreen>, left: Option<Address>, cx: &mut ShellContext) {
        self.screen = screen;
        self.serial += 1;
        self.back_stack.step(left, &self.screen.address(cx));
        cx.retry_workers();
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
