//! The profiles as a wall of faces.

use super::screen::{ProfileAction, ProfilesScreen};
use crate::screen::{Activity, Context, Layout, Sheet};
use crossflip_library::{Profile, ProfileState};
use crossflip_links::TurnLink;
use crossflip_text::say;
use crossflip_ui::profiles::{group_picture, tile, with_face};
use crossflip_ui::widgets::{button, icon_button, progress};
use crossflip_ui::{Mood, Node, el, icons};

pub fn layout(screen: &ProfilesScreen, cx: &Context) -> Layout<ProfileAction> {
    let (text, list) = (cx.text(), cx.profiles().list());
    let introduction = match &screen.link {
        _ if screen.is_editing => Some(text.edit_profiles_note),
        Some(link) if link.view() == TurnLink::VIEW => Some(text.whose_link),
        _ => (!list.is_shared()).then_some(text.profiles_note),
    };
    let content = el("div.scroll.topics")
        .class_if(!list.is_set_up(), "invitation")
        .child((!list.is_set_up()).then(group_picture))
        .child(introduction.map(|sentence| el("p").child(sentence)))
        .child(list.is_set_up().then(|| faces(screen.is_editing, cx)))
        .child(deleted(cx));
    let add = icon_button(icons::PLUS, text.add_profile, ProfileAction::Add);
    let edit = match screen.is_editing {
        true => icon_button(icons::CHECK, text.done, ProfileAction::SetEditing(false)),
        false => icon_button(icons::EDIT, text.edit_profiles, ProfileAction::SetEditing(true)),
    };
    let controls = el("div.row.even.profile-controls")
        .child(add.class_if(!list.is_shared(), "primary"))
        .child(list.is_set_up().then_some(edit));
    let (count, total) = cx.transfers().merge_progress().unwrap_or((0, 1));
    let saving = screen.chosen.map(|_| progress(text.saving_first.to_owned(), count, total));
    Layout {
        title: Some(if list.is_shared() { text.who_is_playing } else { text.profiles }),
        panel: vec![content, saving.into(), controls],
        activity: Activity::thinking_if(screen.chosen.is_some()),
        ..Layout::default()
    }
}

fn faces(is_editing: bool, cx: &Context) -> Node<ProfileAction> {
    let face = |profile: &Profile| {
        let face = tile(profile, profile.id == cx.profiles().current_id());
        match is_editing {
            false => face.on(ProfileAction::Choose(profile.id)),
            true => face
                .label(say!(cx.text().edit_profile_of, name = profile.name))
                .child(icons::EDIT)
                .on(ProfileAction::Edit(profile.id)),
        }
    };
    el("div.profiles").children(cx.profiles().list().with_state(ProfileState::Present).map(face))
}

fn deleted(cx: &Context) -> Option<Node<ProfileAction>> {
    let text = cx.text();
    let row = |profile: &Profile| {
        el("div.row.deleted-profile")
            .attr("role", "group")
            .label(profile.name)
            .key(profile.id.0)
            .child(with_face(el("div.face"), profile, Mood::Calm))
            .child(
                el("div.row")
                    .child(button(text.restore, ProfileAction::Restore(profile.id)))
                    .child(button(text.delete_for_good, ProfileAction::AskToErase(profile.id))),
            )
    };
    let rows = Vec::from_iter(cx.profiles().list().with_state(ProfileState::Deleted).map(row));
    let heading = el("h2").child(text.deleted_profiles);
    (!rows.is_empty()).then(|| el("div.field").child(heading).children(rows))
}

pub fn erasing_sheet(profile: &Profile, cx: &Context) -> Sheet<ProfileAction> {
    let text = cx.text();
    let content = vec![
        el("p").child(say!(text.erase_profile_warning, name = profile.name)),
        el("div.row.even")
            .child(button(text.keep_profile, ProfileAction::CloseSheet).class("primary"))
            .child(icon_button(
                icons::TRASH,
                text.delete_for_good,
                ProfileAction::Erase(profile.id),
            )),
    ];
    Sheet { title: text.delete_for_good, content, close: ProfileAction::CloseSheet }
}
