//! The frame that My games, the collections, the bin, the statistics and the backup share.

use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Route, ShellAction};
use crossflip_links::Address;
use crossflip_ui::Node;
use crossflip_ui::widgets::choice;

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
            (Self::Bin, text.bin),
            (Self::Stats, text.statistics),
            (Self::Backup, text.backup),
        ];
        let go_to = |tab: Self| ShellAction::Go(Route::Beside(tab.address()));
        let tabs = choice(text.menu_games, &tabs, self, go_to).class("tabs").for_screen();
        Layout {
            title: Some(text.menu_games),
            tools: vec![controls::open_game_tool(cx)],
            panel: [tabs].into_iter().chain(content).collect(),
            activity,
            ..Layout::default()
        }
    }
}
