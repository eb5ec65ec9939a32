//! The sheet of filters, the line that sums them up, and the games.

use super::{CollectionSearch, CollectionSearchAction, EVENT_FIELD, PLAYER_FIELD};
use crate::screen::{Activity, Context, Sheet};
use crossflip_core::{GameKind, Ordered, Side};
use crossflip_explorer::{GameResult, Years};
use crossflip_library::{Game, GameSource, SearchResults};
use crossflip_records::named_openings;
use crossflip_text::say;
use crossflip_ui::widgets::{
    button, field, icon_button, labelled_tool, menu, option, suggesting_field,
};
use crossflip_ui::words::{Words, excerpt, opening_title};
use crossflip_ui::{Node, el, icons, lists};
use itertools::Itertools;

fn result_name(result: GameResult, words: Words) -> String {
    match result {
        GameResult::Winner(side) => say!(words.text.side_wins, side = words.side(side)),
        GameResult::Won => words.text.player_won.to_owned(),
        GameResult::Lost => words.text.player_lost.to_owned(),
        _ => words.text.draw.to_owned(),
    }
}

fn years_name(years: Years) -> Option<String> {
    match (years.first, years.last) {
        (None, None) => None,
        (Some(first), None) => Some(format!("≥ {first}")),
        (None, Some(last)) => Some(format!("≤ {last}")),
        (Some(_), Some(_)) => Some(years.to_string().replace('-', "–")),
    }
}

/// A drop-down list whose first option, `any`, is no filter.
fn filter_menu<T: Copy + PartialEq>(
    [label, any]: [&'static str; 2],
    options: impl IntoIterator<Item = (T, String)>,
    chosen: Option<T>,
    action: fn(Option<T>) -> CollectionSearchAction,
) -> Node<CollectionSearchAction> {
    let each = |(value, name)| option(name, Some(value) == chosen, action(Some(value)));
    let options = Vec::from_iter(options.into_iter().map(each));
    let list = menu(label, &[(None, any)], chosen, action);
    field(list.attr_if(options.is_empty(), "disabled", "").children(options))
}

impl CollectionSearch {
    /// Each filter that is set, in words.
    fn conditions(&self, cx: &Context) -> Vec<String> {
        let (filter, words) = (&self.search.filter, cx.words(GameKind::Othello));
        let typed = |text: &str| Some(excerpt(text.trim())).filter(|text| !text.is_empty());
        let conditions = [
            typed(&filter.player),
            filter.side.map(|side| words.side(side).to_owned()),
            years_name(filter.years),
            typed(&filter.event),
            self.opening.map(|opening| opening_title(opening, cx.language()).to_owned()),
            filter.result.map(|result| result_name(result, words)),
        ];
        conditions.into_iter().flatten().collect()
    }

    /// How many games are found, and by which filters.
    pub fn summary(&self, found: &SearchResults, cx: &Context) -> String {
        let words = cx.words(GameKind::Othello);
        let count = words.games_found(found.listing.matches, found.listing.total);
        [vec![count], self.conditions(cx)].concat().join(" · ")
    }

    fn opener(
        &self,
        control: Node<CollectionSearchAction>,
        cx: &Context,
    ) -> Node<CollectionSearchAction> {
        control
            .attr("aria-haspopup", "dialog")
            .class_if(!self.conditions(cx).is_empty(), "filtering")
    }

    pub fn button(&self, cx: &Context) -> Node<CollectionSearchAction> {
        self.opener(icon_button(icons::SLIDERS, cx.text().filters, CollectionSearchAction::Ask), cx)
    }

    pub fn tool(&self, cx: &Context) -> Node<CollectionSearchAction> {
        self.opener(
            labelled_tool(icons::SLIDERS, cx.text().filters, CollectionSearchAction::Ask),
            cx,
        )
    }

    pub fn sources(&self, label: &'static str, cx: &Context) -> Node<CollectionSearchAction> {
        let each = |source: GameSource| {
            let is_chosen = source == self.search.source;
            let name = match &source {
                GameSource::Collection(name) => name.clone(),
                GameSource::Mine => cx.text().my_games.to_owned(),
                GameSource::Book | GameSource::Any => cx.text().column_book.to_owned(),
            };
            option(name, is_chosen, CollectionSearchAction::Source(source))
        };
        el("select").label(label).children(self.all_sources().into_iter().map(each))
    }

    pub fn player_field(&self, cx: &Context) -> Node<CollectionSearchAction> {
        let names = self.found().map_or(&[][..], |found| &found.choices.players);
        suggesting_field(cx.text().player, PLAYER_FIELD, &self.search.filter.player, names)
    }

    pub fn warning(&self, cx: &Context) -> Option<Node<CollectionSearchAction>> {
        let found = self.found().filter(|found| found.source == self.search.source)?;
        if found.is_incomplete && !cx.transfers().is_importing() {
            let warning = el("div.problem.incomplete")
                .child(el("p").child(cx.text().collection_incomplete))
                .child(button(cx.text().ignore, CollectionSearchAction::AcceptIncomplete));
            return Some(warning);
        }
        found.is_damaged.then(|| el("p.problem").child(cx.text().collection_damaged))
    }

    /// What stands in for an answer.
    pub fn placeholder(&self, cx: &Context) -> Node<CollectionSearchAction> {
        match self.activity() {
            Activity::Waiting => el("p.problem").child(cx.text().library_failed),
            _ => el("progress").label(cx.text().reading),
        }
    }

    pub fn row(game: &Game, cx: &Context) -> Node<CollectionSearchAction> {
        let entry = lists::entry(cx.words(game.kind()), game, None);
        el("li").child(entry.on(CollectionSearchAction::Open(game.id())))
    }

    pub fn sheet(&self, cx: &Context) -> Option<Sheet<CollectionSearchAction>> {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let (found, filter) = (self.found().filter(|_| self.is_asking)?, &self.search.filter);
        let has_player = !filter.player.trim().is_empty();

        let sides = Side::BOTH.map(|side| (side, words.side(side).to_owned()));
        let sides = sides.into_iter().filter(|_| has_player);
        let year_menu = |label, chosen: Option<u16>, action| {
            let mut years = found.choices.years.clone();
            years.extend(chosen.filter(|year| !found.choices.years.contains(year)));
            let years = years.into_iter().map(|year| (year, year.to_string()));
            filter_menu([label, text.any], years, chosen, action)
        };
        let titles = named_openings().map(|(it, _)| opening_title(it, cx.language()).to_owned());
        let openings = titles.enumerate().ordered_by(|(_, title)| title.clone()).collect_vec();
        let opening = named_openings().position(|(opening, _)| Some(opening) == self.opening);
        let results = GameResult::NAMED.iter().map(|&(it, _)| (it, result_name(it, words)));
        let results = results.filter(|&(result, _)| has_player || !result.needs_player());

        let fields = el("div.field-grid").children([
            self.player_field(cx),
            filter_menu(
                [text.player_colour, text.any],
                sides,
                filter.side,
                CollectionSearchAction::Side,
            ),
            year_menu(text.first_year, filter.years.first, CollectionSearchAction::FirstYear),
            year_menu(text.last_year, filter.years.last, CollectionSearchAction::LastYear),
            suggesting_field(text.event, EVENT_FIELD, &filter.event, &found.choices.events)
                .class("wide"),
            filter_menu(
                [text.opening, text.any],
                openings,
                opening,
                CollectionSearchAction::Opening,
            ),
            filter_menu(
                [text.result, text.any],
                results,
                filter.result,
                CollectionSearchAction::Result,
            ),
        ]);
        let is_set = !self.conditions(cx).is_empty();
        let count = words.games_found(found.listing.matches, found.listing.total);
        let buttons = el("div.row.even")
            .child(button(text.clear_filters, CollectionSearchAction::Clear).enabled(is_set))
            .child(button(text.done, CollectionSearchAction::CloseSheet).class("primary"));
        Some(Sheet {
            title: text.filters,
            content: vec![fields, el("p.note").child(count), buttons],
            close: CollectionSearchAction::CloseSheet,
        })
    }
}
