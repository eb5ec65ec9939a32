//! The filters, the row that acts on the selection, and the games.

use super::state::{Confirmation, ListAction, ListScreen};
use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Sheet, ShellAction};
use crate::screens::games::tabs::Tab;
use crossflip_core::GameKind;
use crossflip_library::{Game, Listing, Standing};
use crossflip_text::say;
use crossflip_ui::widgets::{button, checkbox, icon_button, menu, note};
use crossflip_ui::{Node, el, icons, lists};

pub fn layout(list: &ListScreen, cx: &Context) -> Layout<ListAction> {
    let (text, is_bin) = (cx.text(), list.tab() == Tab::Bin);
    let content = match &list.listing {
        None if list.live_query.is_waiting() => vec![el("progress").label(text.reading)],
        None => vec![el("p.problem").child(text.library_failed)],
        Some(listing) if listing.total == 0 => {
            vec![note(if is_bin { text.bin_is_empty } else { text.no_games_yet }).class("blank")]
        }
        Some(listing) => vec![
            filters(list, cx),
            selection(list, listing, cx),
            rows(list, listing, cx),
            if is_bin {
                icon_button(icons::TRASH, text.empty_bin, ListAction::AskToEmptyBin)
            } else {
                controls::backup_advice(cx).map(ForScreen::for_screen).into()
            },
        ],
    };
    let activity = match (list.live_query.is_waiting(), &list.listing) {
        (true, None) => Activity::Loading,
        (is_waiting, _) => Activity::thinking_if(is_waiting),
    };
    list.tab().layout(content, activity, cx)
}

pub fn confirmation(list: &ListScreen, cx: &Context) -> Option<Sheet<ListAction>> {
    let text = cx.text();
    let warning = |count: usize| el("p").child(say!(text.empty_bin_warning, count = count));
    let confirm = |action| button(text.delete_for_good, action).class("primary");
    Some(match list.confirmation.as_ref()? {
        Confirmation::EmptyBin => Sheet {
            title: text.empty_bin,
            content: vec![warning(list.listing.as_ref()?.total), confirm(ListAction::EmptyBin)],
            close: ListAction::CloseSheet,
        },
        Confirmation::Destroy(ids) => Sheet {
            title: text.delete,
            content: vec![
                el("p").child(text.no_room_in_bin),
                warning(ids.len()),
                button(text.save_backup, ShellAction::SaveBackup).for_screen(),
                confirm(ListAction::Destroy).enabled(!cx.transfers().is_saving_backup()),
            ],
            close: ListAction::CloseSheet,
        },
    })
}

fn filters(list: &ListScreen, cx: &Context) -> Node<ListAction> {
    let (text, filter) = (cx.text(), &list.query.filter);
    let games = GameKind::ALL.map(|game| (Some(game), cx.words(game).game_name()));
    let kinds = Vec::from_iter([(None, text.all_games)].into_iter().chain(games));
    let standings = [
        (None, text.any_result),
        (Some(Standing::Won), text.you_won),
        (Some(Standing::Lost), text.you_lost),
        (Some(Standing::Drawn), text.draw),
        (Some(Standing::Unfinished), text.unfinished),
        (Some(Standing::Shared), text.shared_games),
        (Some(Standing::Record), text.records),
    ];
    el("div.filters")
        .child(lists::search_box(cx.words(GameKind::Othello), &filter.search))
        .child(menu(text.game, &kinds, filter.game, ListAction::Kind))
        .child(menu(text.result, &standings, filter.standing, ListAction::Standing))
}

fn selection(list: &ListScreen, listing: &Listing<Game>, cx: &Context) -> Node<ListAction> {
    let (text, count) = (cx.text(), list.selected_count());
    let (icon, label) = if list.tab() == Tab::Bin {
        (icons::UNDO, text.restore)
    } else {
        (icons::TRASH, text.delete)
    };
    let standing = if cx.changes().is_busy() {
        text.one_moment.to_owned()
    } else if count == 0 {
        cx.words(GameKind::Othello).games_found(listing.matches, listing.total)
    } else {
        say!(text.games_selected, count = count)
    };
    el("div.row.selection")
        .child(checkbox(text.select_all.to_owned(), list.is_all_selected(), ListAction::SelectAll))
        .child(note(standing))
        .child(icon_button(icon, label, ListAction::MoveSelected).enabled(count > 0))
}

fn rows(list: &ListScreen, listing: &Listing<Game>, cx: &Context) -> Node<ListAction> {
    let row = |game: &Game| {
        let (id, words) = (game.id(), cx.words(game.kind()));
        let label = say!(words.text.select_game, name = words.pairing(game.facts()));
        el("li")
            .key_of(id)
            .attr("data-id", format!("{id:016x}"))
            .child(checkbox(label, list.is_selected(id), |is_on| ListAction::Select(id, is_on)))
            .child(
                lists::entry(words, game, Some(words.game_name().to_owned()))
                    .on(ListAction::Open(id)),
            )
    };
    lists::page(cx.words(GameKind::Othello), listing, list.query.page, ListAction::Page, row)
}
