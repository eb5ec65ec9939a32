//! The dialog, and the small sheets that it shows: menu, settings, statistics and keys.

use super::icons;
use super::node::{Node, el};
use super::widgets::{
    choice, field, header_row, icon_button, note, option, switch, table_row, tool,
};
use crate::action::Command;
use crate::app::{App, Sheet};
use crate::keys::BINDINGS;
use crate::screen::Destination;
use crate::settings::{Setting, Theme};
use crate::stats;
use crate::study::StudyAction;
use crossflip_core::GameKind;
use crossflip_engine::Level;
use crossflip_text::Language;

impl App {
    pub(super) fn dialog(&self) -> Node {
        let Some(sheet) = self.sheet else { return el("dialog") };
        let text = self.text();
        let (title, content) = match sheet {
            Sheet::Menu => (text.menu, self.menu()),
            Sheet::Players => (text.players, self.players_sheet()),
            Sheet::Settings => (text.settings, self.settings_sheet()),
            Sheet::Stats => (text.statistics, self.stats_sheet()),
            Sheet::Keys => (text.keyboard, self.keys_sheet()),
            Sheet::Help => (text.how_to_play, self.help_sheet()),
            Sheet::Open => (text.open_game, self.open_game_sheet()),
            Sheet::FileGames => (text.file_games, self.file_games_sheet()),
            Sheet::MyGames => (text.my_games, self.my_games_sheet()),
            Sheet::Share => (text.share, self.share_sheet()),
        };
        let heading = el("h2")
            .attr("id", "sheet-title")
            .attr("tabindex", -1)
            .attr("autofocus", "")
            .child(title);
        let top =
            el("div.top").child(heading).child(tool(icons::CLOSE, text.close, Command::CloseSheet));
        // The content scrolls, so the keyboard must be able to reach it even if it has no control.
        let content =
            el("div.content").attr_if(sheet != Sheet::Menu, "tabindex", 0).children(content);
        el("dialog")
            .attr("open", "")
            .attr("aria-labelledby", "sheet-title")
            .child(
                el("div.sheet")
                    .child(top)
                    .child(self.notice_view())
                    .child(content)
                    .key(sheet as u32),
            )
            .child(self.announcements())
    }

    fn menu(&self) -> Vec<Node> {
        let text = self.text();
        let group = |title, items: Vec<Node>| {
            el("section.menu").child(el("h3").child(title)).children(items)
        };
        let play = vec![
            icon_button(icons::PEOPLE, text.players, Sheet::Players),
            icon_button(icons::STATS, text.statistics, Sheet::Stats),
            icon_button(icons::SLIDERS, text.settings, Sheet::Settings),
            icon_button(icons::KEYBOARD, text.keyboard, Sheet::Keys),
        ];
        let learn = vec![
            icon_button(icons::BOOK, text.how_to_play, Sheet::Help),
            icon_button(icons::TARGET, text.puzzles, Destination::Puzzles),
            icon_button(icons::CHART, text.review, Destination::Review).enabled(self.can_review()),
            icon_button(icons::TREE, text.how_it_thinks, Destination::Lesson),
            icon_button(icons::LIST, text.moves_and_analysis, StudyAction::Show(true))
                .class("narrow-only wide"),
        ];
        let games = vec![
            icon_button(icons::FOLDER, text.open_game, Sheet::Open),
            icon_button(icons::SHELF, text.my_games, Sheet::MyGames),
            icon_button(icons::SHARE, text.share, Sheet::Share),
            icon_button(icons::EDIT, text.set_up, Destination::Editor),
        ];
        vec![
            group(text.menu_play, play),
            group(text.menu_learn, learn),
            group(text.menu_games, games),
        ]
    }

    fn settings_sheet(&self) -> Vec<Node> {
        let (text, settings) = (self.text(), &self.settings);
        let languages = Language::ALL.iter().enumerate().map(|(index, language)| {
            let is_chosen = language.tag == self.language().tag;
            option(language.name, is_chosen, Setting::Language(index)).attr("lang", language.tag)
        });
        let themes = [
            (Theme::System, text.theme_system),
            (Theme::Light, text.light),
            (Theme::Dark, text.dark),
        ];
        vec![
            field(el("select").label(text.language).children(languages)),
            field(choice(text.theme, &themes, settings.theme, Setting::Theme)),
            el("div")
                .child(switch(text.sound, settings.sound, Setting::Sound))
                .child(switch(
                    text.show_legal_moves,
                    settings.show_legal_moves,
                    Setting::ShowLegalMoves,
                ))
                .child(switch(text.auto_pass, settings.auto_pass, Setting::AutoPass))
                .child(switch(text.shortcuts, settings.shortcuts, Setting::Shortcuts)),
        ]
    }

    fn stats_sheet(&self) -> Vec<Node> {
        let (text, tallies) = (self.text(), stats::tallies(&self.store));
        let heads = [text.level, text.played, text.won, text.lost, text.drawn, text.helped];
        let [othello, tictactoe] = GameKind::BOTH.map(|game| {
            let rows = Level::of(game).iter().map(|&level| {
                let tally = tallies[game as usize][level as usize];
                let counts = [tally.played(), tally.won, tally.lost, tally.drawn, tally.helped];
                let cells = counts.into_iter().zip(&heads[1..]).map(|(count, head)| {
                    el("td").attr("data-label", head).child(count.to_string())
                });
                table_row(self.words().level(level), []).children(cells)
            });
            el("table.numbers.tallies")
                .child(el("caption").child(self.words().for_game(game).game_name()))
                .child(header_row(&heads))
                .child(el("tbody").children(rows))
        });
        let has_any = tallies.as_flattened().iter().any(|tally| tally.played() > 0);
        let clear =
            icon_button(icons::TRASH, text.clear_stats, Command::ClearStats).enabled(has_any);
        vec![othello, tictactoe, note(text.stats_note), clear]
    }

    fn keys_sheet(&self) -> Vec<Node> {
        let text = self.text();
        let always = [
            ("← ↑ → ↓", text.key_arrows),
            ("Enter", text.key_enter),
            ("f 5", text.key_type_square),
            ("← →", text.key_steps),
            ("Esc", text.key_back),
        ];
        let shortcuts = BINDINGS.iter().map(|binding| (binding.key, (binding.meaning)(text)));
        let rows = always.into_iter().chain(shortcuts).map(|(keys, meaning)| {
            let keys = el("span").children(keys.split(' ').map(|key| el("kbd").child(key)));
            table_row(keys, [meaning.to_owned()])
        });
        vec![
            switch(text.shortcuts, self.settings.shortcuts, Setting::Shortcuts),
            el("table.keys").child(el("tbody").children(rows)),
        ]
    }
}
