//! Profiles as a screen.

use super::editor::{NAME_FIELD, NAME_SELECTOR, ProfileEditor, Purpose};
use super::view;
use crate::host::Effect;
use crate::screen::{Context, Layout, Route, Screen, ScreenResult, Sheet, opened, places};
use crossflip_engine::Step;
use crossflip_library::{Profile, ProfileId, ProfileState};
use crossflip_links::{Address, TurnLink};
use crossflip_text::say;

#[derive(Clone, Copy)]
pub enum ProfileAction {
    Choose(ProfileId),
    Add,
    SetEditing(bool),
    Edit(ProfileId),
    Portrait(Step),
    /// With the editor's profile, so that a second press does not reach the editor that follows.
    Save(ProfileId),
    Delete(ProfileId),
    Restore(ProfileId),
    AskToErase(ProfileId),
    Erase(ProfileId),
    CloseSheet,
}

#[derive(Default)]
pub struct ProfilesScreen {
    /// A link that waits until it is known who is playing.
    pub link: Option<Address>,
    /// The profile to switch to, as soon as the present one has saved everything.
    pub chosen: Option<ProfileId>,
    /// Whether pressing a profile edits it.
    pub is_editing: bool,
    editor: Option<ProfileEditor>,
    erasing: Option<ProfileId>,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(ProfilesScreen::default())
}

/// Asks who is playing, and then opens `link`.
pub fn ask_before(link: Address) -> ScreenResult {
    opened(ProfilesScreen { link: Some(link), ..ProfilesScreen::default() })
}

/// Whether `link` is a friend's move that may be meant for another profile. It is the only kind of
/// link that is saved as soon as it is opened.
pub fn is_owner_unknown(link: &Address, cx: &Context) -> bool {
    let is_known = |id| cx.game(id).is_some();
    link.view().eq_ignore_ascii_case(TurnLink::VIEW)
        && cx.profile().is_some()
        && !link.id("id").ok().flatten().is_some_and(is_known)
}

/// Offers to take the deletion back. This screen must be open.
pub fn tell_of_deletion(id: ProfileId, cx: &mut Context) {
    let text = cx.text();
    match cx.profiles().list().find(id, ProfileState::Deleted).copied() {
        Some(deleted) => cx
            .inform(say!(text.profile_deleted, name = deleted.name))
            .offer(text.take_back, ProfileAction::Restore(id)),
        None => _ = cx.inform(text.profile_erased),
    }
}

/// Returns the profile, unless another tab has changed its state first.
fn change_state(id: ProfileId, [from, to]: [ProfileState; 2], cx: &mut Context) -> Option<Profile> {
    let profile = Profile { state: to, ..*cx.profiles().list().find(id, from)? };
    cx.profiles_mut().save(&profile);
    Some(profile)
}

/// A backup knows its owner by name, so two profiles must not share one.
fn restore(id: ProfileId, cx: &mut Context) {
    let (text, list) = (cx.text(), cx.profiles().list());
    let Some(&Profile { name, .. }) = list.find(id, ProfileState::Deleted) else {
        return cx.end_notice();
    };
    if list.check_name(id, &name).is_err() {
        cx.inform(say!(text.restore_name_taken, name = name));
    } else {
        change_state(id, [ProfileState::Deleted, ProfileState::Present], cx);
        cx.inform(say!(text.profile_restored, name = name));
    }
}

impl ProfilesScreen {
    fn save(&mut self, mut editor: ProfileEditor, cx: &mut Context) {
        let text = cx.text();
        match (editor.profile(cx), editor.purpose) {
            (Err(problem), _) => {
                editor.problem = Some(problem);
                self.editor = Some(editor);
                cx.output(Effect::Focus(NAME_SELECTOR));
            }
            (Ok(profile), Purpose::SetUp) => {
                cx.profiles_mut().save(&profile);
                if cx.profiles().list().is_set_up() {
                    self.editor = Some(ProfileEditor::for_new(cx));
                    cx.announce(text.new_profile);
                }
            }
            (Ok(profile), Purpose::Add) => {
                cx.profiles_mut().add(&profile);
                cx.inform(say!(text.profile_added, name = profile.name));
            }
            (Ok(profile), Purpose::Change) => cx.profiles_mut().save(&profile),
        }
    }
}

impl Screen for ProfilesScreen {
    type Action = ProfileAction;

    fn address(&self, _: &Context) -> Address {
        self.link.clone().unwrap_or_else(places::profiles)
    }

    fn view(&self, cx: &Context) -> Layout<ProfileAction> {
        view::layout(self, cx)
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<ProfileAction>> {
        let erasing = || cx.profiles().list().find(self.erasing?, ProfileState::Deleted);
        let editor = self.editor.as_ref().map(|editor| editor.sheet(cx));
        editor.or_else(|| Some(view::erasing_sheet(erasing()?, cx)))
    }

    fn update(&mut self, action: ProfileAction, cx: &mut Context) {
        use ProfileState::{Deleted, Present};
        let (text, list) = (cx.text(), cx.profiles().list());
        self.chosen = None;
        match action {
            ProfileAction::Choose(id) => self.chosen = Some(id),
            ProfileAction::Add => {
                (self.editor, self.is_editing) = (Some(ProfileEditor::for_new(cx)), false)
            }
            ProfileAction::SetEditing(is_editing) => {
                self.is_editing = is_editing;
                cx.announce(if is_editing { text.edit_profiles_note } else { text.who_is_playing });
            }
            ProfileAction::Edit(id) => self.editor = list.find(id, Present).map(ProfileEditor::of),
            ProfileAction::Portrait(step) => {
                self.editor.iter_mut().for_each(|editor| editor.portrait = step)
            }
            ProfileAction::Save(id) => {
                if let Some(editor) = self.editor.take_if(|editor| editor.id == id) {
                    self.save(editor, cx);
                }
            }
            ProfileAction::Delete(id) => {
                self.editor = None;
                let is_own = id == cx.profiles().current_id();
                // The router tells of this tab's own, after it has left that.
                if list.is_shared() && change_state(id, [Present, Deleted], cx).is_some() && !is_own
                {
                    tell_of_deletion(id, cx);
                }
            }
            ProfileAction::Restore(id) => restore(id, cx),
            ProfileAction::AskToErase(id) => self.erasing = Some(id),
            ProfileAction::Erase(id) => {
                if self.erasing.take() == Some(id) {
                    cx.profiles_mut().erase(id);
                    cx.inform(text.profile_erased);
                }
            }
            ProfileAction::CloseSheet => (self.editor, self.erasing) = (None, None),
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if let Some(editor) = self.editor.as_mut().filter(|_| name == NAME_FIELD) {
            (editor.name, editor.problem) = (text, None);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        // Another tab can delete or restore a profile at any time, and the browser can refuse one.
        let list = cx.profiles().list();
        let is_gone = |id| list.find(id, ProfileState::Present).is_none();
        self.chosen.take_if(|id| is_gone(*id));
        self.erasing.take_if(|id| list.find(*id, ProfileState::Deleted).is_none());
        self.editor.take_if(|editor| match editor.purpose {
            Purpose::SetUp => list.is_set_up(),
            Purpose::Add => !list.is_set_up(),
            Purpose::Change => is_gone(editor.id),
        });

        let current = cx.profiles().current_id();
        match self.chosen.take_if(|id| *id == current || cx.can_switch_profile()) {
            Some(id) if id == current && self.link.is_none() => cx.route(Route::Back),
            Some(id) => cx.route(Route::AsProfile(id, self.link.clone())),
            None => {}
        }
    }
}
