//! The frame that My games, the collections, the bin, the statistics and the backup share.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Activity, Context, Layout, Place, Route};
use crate::ui::widgets::{choice, tool};
use crate::ui::{Node, icons};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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

    pub fn layout(self, content: Vec<Node>, activity: Activity, cx: &Context) -> Layout {
        let text = cx.text();
        let tabs = [
            (Self::Games, text.my_games_tab),
            (Self::Collections, text.collections),
            (Self::Bin, text.bin),
            (Self::Stats, text.statistics),
            (Self::Backup, text.backup),
        ];
        let tabs = choice(text.menu_games, &tabs, self, |tab| tab).class("tabs");
        Layout {
            title: Some(text.menu_games),
            tools: vec![tool(icons::FOLDER, text.open_game, Place::Open)],
            panel: [tabs].into_iter().chain(content).collect(),
            activity,
            ..Layout::default()
        }
    }

    /// Goes to the tab that `action` is for, if it is another.
    pub fn press(self, action: Action, cx: &mut Context) {
        if let Some(tab) = action.read::<Self>().filter(|&tab| tab != self) {
            cx.route(Route::Beside(tab.address()));
        }
    }
}
