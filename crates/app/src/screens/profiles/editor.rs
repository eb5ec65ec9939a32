//! The sheet in which a profile gets its name and portrait.

use super::screen::ProfileAction;
use crate::screen::{Context, Sheet};
use crossflip_engine::Step;
use crossflip_library::{NameError, Profile, ProfileId, ProfileState};
use crossflip_ui::profiles::portrait_picker;
use crossflip_ui::widgets::{button, field, icon_button, name_field, note};
use crossflip_ui::{el, icons};

pub const NAME_FIELD: &str = "profile-name";
pub const NAME_SELECTOR: &str = "[name=profile-name]";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Someone who has played alone names their own profile, before they add a second.
    SetUp,
    Add,
    Change,
}

pub struct ProfileEditor {
    pub purpose: Purpose,
    pub id: ProfileId,
    pub name: String,
    pub portrait: Step,
    pub problem: Option<NameError>,
}

impl ProfileEditor {
    /// For the next profile that needs a name.
    pub fn for_new(cx: &mut Context) -> Self {
        let random = cx.random() as u32;
        let list = cx.profiles().list();
        let (purpose, id, name) = match list.is_set_up() {
            true => (Purpose::Add, list.unused_id(random), String::new()),
            false => (Purpose::SetUp, ProfileId::FIRST, cx.settings().own_name.to_string()),
        };
        Self { purpose, id, name, portrait: list.rarest_portrait(), problem: None }
    }

    pub fn of(&Profile { id, name, portrait, .. }: &Profile) -> Self {
        Self { purpose: Purpose::Change, id, name: name.to_string(), portrait, problem: None }
    }

    pub fn profile(&self, cx: &Context) -> Result<Profile, NameError> {
        let name = cx.profiles().list().check_name(self.id, &self.name)?;
        Ok(Profile { id: self.id, name, portrait: self.portrait, state: ProfileState::Present })
    }

    pub fn sheet(&self, cx: &Context) -> Sheet<ProfileAction> {
        let text = cx.text();
        let (title, onward) = match self.purpose {
            Purpose::SetUp => (text.own_profile_first, text.next),
            Purpose::Add => (text.new_profile, text.save_profile),
            Purpose::Change => (text.edit_profile, text.save_profile),
        };
        let problem = self.problem.map(|problem| match problem {
            NameError::Empty => text.name_needed,
            NameError::Taken => text.name_taken,
        });
        let can_delete = self.purpose == Purpose::Change && cx.profile().is_some();
        let delete = icon_button(icons::TRASH, text.delete, ProfileAction::Delete(self.id));
        let picker = portrait_picker(self.portrait, cx.words(cx.table().kind()));
        let save = button(onward, ProfileAction::Save(self.id)).class("primary");
        // The form holds only these two, because Enter presses its first button.
        let name = el("form.profile-form")
            .key(self.id.0)
            .child(name_field(text.profile_name, NAME_FIELD, &self.name))
            .child(save);
        let content = vec![
            (self.purpose == Purpose::SetUp).then(|| note(text.own_profile_note)).into(),
            field(picker).map(ProfileAction::Portrait),
            name,
            problem.map(|it| el("p.problem").attr("role", "alert").child(it)).into(),
            can_delete.then_some(delete).into(),
        ];
        Sheet { title, content, close: ProfileAction::CloseSheet }
    }
}
