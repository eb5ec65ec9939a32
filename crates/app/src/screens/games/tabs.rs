//! The frame that My games, the collections, the bin, the statistics and the backup share.

use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Route, ShellAction};
use crossflip_links::Address;
use crossflip_ui::widgets::{choice, icon_button};
use crossflip_ui::{Node, el, icons};

/// It keeps the foot, and the focus in it, while the content above it loads.
const FOOT_KEY: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Games,
    Collections,
    Bin,
    Stats,
    Backup,
}

impl Tab {
    pub fn address(self) -> Address {
        Address::of_view(["games", "collections", "bin", "stats", "backup"][self as usize])
    }

    pub fn layout<A>(self, content: Vec<Node<A>>, activity: Activity, cx: &Context) -> Layout<A> {
        let text = cx.text();
        let tabs = [
            (Self::Games, text.my_games_tab),
            (Self::Collections, text.collections),
            (Self::Stats, text.statistics),
        ];
        let go_to = |tab: Self| ShellAction::Go(Route::Beside(tab.address()));
        let tabs = choice(text.menu_games, &tabs, self, go_to).class("tabs").for_screen();
        // These are needed only now and then, so they stand at the foot and are not tabs.
        let link = |tab, icon, label| {
            icon_button(icon, label, go_to(tab)).attr("aria-pressed", tab == self)
        };
        let foot = el("div.row.housekeeping")
            .key(FOOT_KEY)
            .child(link(Self::Bin, icons::TRASH, text.bin))
            .child(link(Self::Backup, icons::DOWNLOAD, text.backup));
        let title = match self {
            Self::Bin => text.bin,
            Self::Backup => text.backup,
            Self::Games | Self::Collections | Self::Stats => text.menu_games,
        };
        Layout {
            title: Some(title),
            tools: vec![controls::open_game_tool(cx)],
            panel: [tabs].into_iter().chain(content).chain([foot.for_screen()]).collect(),
            activity,
            ..Layout::default()
        }
    }
}
