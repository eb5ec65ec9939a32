//! Where Learn opens: the way to the rules, the puzzles and How it thinks.

use crate::action::Action;
use crate::model::{Address, prefix};
use crate::screens::base::{Context, Layout, Opened, Screen, controls, places};
use crate::ui::widgets::card;
use crate::ui::{el, icons};
use crossflip_core::GameKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Topic {
    Rules,
    Puzzles,
    Lab,
}

struct Hub {
    game: GameKind,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Ok(Box::new(Hub { game: cx.game_of(address)? }))
}

impl Hub {
    /// It begins with the position on the table, which makes it a help in that game.
    fn open_lab(&self, cx: &mut Context) {
        let shown = cx.session.table();
        let table = if shown.kind() == self.game { shown } else { cx.session.own_table(self.game) };
        let (line, game, is_blank) =
            (prefix(&table.line, table.cursor), table.game, table.is_blank());
        if !is_blank {
            cx.session.playing().note_help(game);
        }
        cx.go(Address::of_view("lab").with_line(&line).with("tab", "weights"));
    }
}

impl Screen for Hub {
    fn address(&self, _: &Context) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout {
        let text = cx.text();
        let topics = el("nav.cards")
            .label(text.menu_learn)
            .child(card(icons::BOOK, text.how_to_play, text.about_rules, Topic::Rules))
            .child(card(icons::TARGET, text.puzzles, text.about_puzzles, Topic::Puzzles))
            .child(card(icons::TREE, text.how_it_thinks, text.about_lab, Topic::Lab));
        Layout {
            title: Some(text.menu_learn),
            panel: vec![controls::game_switch(cx, self.game), topics],
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.game = action.read().unwrap_or(self.game);
        match action.read() {
            Some(Topic::Rules) => cx.go(Address::of_view("rules").with_game(self.game)),
            Some(Topic::Puzzles) => cx.go(Address::of_view("puzzles").with_game(self.game)),
            Some(Topic::Lab) => self.open_lab(cx),
            None => {}
        }
    }
}
