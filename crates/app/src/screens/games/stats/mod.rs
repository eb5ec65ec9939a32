//! The results against the computer, by game and level.

use super::tabs::Tab;
use crate::components::LiveQuery;
use crate::screen::{Activity, Context, Layout, Screen, ScreenResult, Work, opened};
use crossflip_core::GameKind;
use crossflip_engine::Level;
use crossflip_library::{Change, LADDER_ROW, ReadTallies, Tallies};
use crossflip_links::Address;
use crossflip_ui::widgets::{header_row, icon_button, note, table_row};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, icons};

#[derive(Clone, Copy)]
struct Clear;

#[derive(Default)]
struct StatsScreen {
    live_query: LiveQuery<ReadTallies>,
    tallies: Option<Tallies>,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(StatsScreen::default())
}

/// It has a row for each level that has been played, and is left out if there is none.
fn table(tallies: &Tallies, words: Words) -> Option<Node<Clear>> {
    let text = words.text;
    let heads = [text.level, text.played, text.won, text.lost, text.drawn, text.helped];
    let tallies = tallies[words.game.index()];
    let levels =
        Level::of(words.game).iter().map(|&level| (words.level(level), tallies[level as usize]));
    let ladder = (text.ladder.to_owned(), tallies[LADDER_ROW]);
    let played = levels.chain([ladder]).filter(|(_, tally)| tally.played() > 0);
    let rows = Vec::from_iter(played.map(|(name, tally)| {
        let counts = [tally.played(), tally.won, tally.lost, tally.drawn, tally.helped];
        let cell = |(count, head): (u32, &&str)| {
            el("td").attr("data-label", head).child(count.to_string())
        };
        table_row(name, []).children(counts.into_iter().zip(&heads[1..]).map(cell))
    }));
    (!rows.is_empty()).then(|| {
        el("table.numbers.tallies")
            .child(el("caption").child(words.game_name()))
            .child(header_row(&heads))
            .child(el("tbody").children(rows))
    })
}

impl Screen for StatsScreen {
    type Action = Clear;

    fn address(&self, _: &Context) -> Address {
        Tab::Stats.address()
    }

    fn view(&self, cx: &Context) -> Layout<Clear> {
        let text = cx.text();
        let (content, activity) = match &self.tallies {
            None if self.live_query.is_waiting() => {
                (el("progress").label(text.reading), Activity::Loading)
            }
            None => (el("p.problem").child(text.library_failed), Activity::Waiting),
            Some(tallies) => {
                let has_any = tallies.as_flattened().iter().any(|tally| tally.played() > 0);
                let content = el("div.scroll.topics")
                    .children(GameKind::ALL.map(|game| Node::from(table(tallies, cx.words(game)))))
                    .child(if has_any {
                        note(text.stats_note)
                    } else {
                        note(text.no_stats_yet).class("blank")
                    })
                    .child(icon_button(icons::TRASH, text.clear_stats, Clear).enabled(has_any));
                (content, Activity::thinking_if(self.live_query.is_waiting()))
            }
        };
        Tab::Stats.layout(vec![content], activity, cx)
    }

    fn update(&mut self, Clear: Clear, cx: &mut Context) {
        cx.change_library(Change::ClearResults);
        // A second press must not clear nothing, and put that up to be taken back.
        self.tallies = Some(Tallies::default());
    }

    fn sync(&mut self, cx: &mut Context) {
        self.live_query.ask(ReadTallies, cx.storage().revision());
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.live_query.pending(), |stats, tallies, cx| {
            cx.storage_mut().database_mut().check();
            stats.live_query.finish();
            stats.tallies = tallies;
        });
    }
}
