//! The frame that My games, the collections, the bin, the statistics and the backup share.

use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Route, ShellAction};
use crossflip_links::Address;
use crossflip_ui::widgets::{choice, labelled_tool};
use crossflip_ui::{Node, icons};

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
        // These are needed now and then, so they are small tools and not tabs.
        let tool_for = |tab, icon, label| {
            labelled_tool(icon, label, go_to(tab)).attr("aria-pressed", tab == self).for_screen()
        };
        Layout {
            title: Some(text.menu_games),
            tools: vec![
                controls::open_game_tool(cx),
                tool_for(Self::Backup, icons::DOWNLOAD, text.backup),
                tool_for(Self::Bin, icons::TRASH, text.bin),
            ],
            panel: [tabs].into_iter().chain(content).collect(),
            activity,
            ..Layout::default()
        }
    }
}
