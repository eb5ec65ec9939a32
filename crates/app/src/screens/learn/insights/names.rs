//! The sheet in which a person ticks their names among a source's players.

use super::actions::InsightsAction;
use crate::components::LiveQuery;
use crate::screen::{Context, Sheet};
use crossflip_core::GameKind;
use crossflip_library::{FindPlayers, GameSource, fingerprint, is_same_name};
use crossflip_ui::widgets::{button, checkbox, note};
use crossflip_ui::{el, lists};

pub struct NamesSheet {
    pub search: String,
    pub live_query: LiveQuery<FindPlayers>,
    /// Those that were the person's when the sheet opened. They stay in place when they are unticked.
    earlier: Vec<String>,
    found: Option<Vec<String>>,
}

impl NamesSheet {
    pub fn new(cx: &Context) -> Self {
        let earlier = cx.settings().own_names.clone();
        Self { search: String::new(), live_query: LiveQuery::default(), earlier, found: None }
    }

    fn listed(&self) -> impl Iterator<Item = &String> {
        let is_new = |name: &&String| !self.earlier.iter().any(|known| is_same_name(known, name));
        self.earlier.iter().chain(self.found.iter().flatten().filter(is_new))
    }

    pub fn sync(&mut self, source: GameSource) {
        self.live_query.ask(FindPlayers { source, search: self.search.clone() }, 0);
    }

    pub fn receive(&mut self, found: Option<Vec<String>>) {
        self.live_query.finish();
        self.found = Some(found.unwrap_or_default());
    }

    pub fn sheet(&self, cx: &Context) -> Sheet<InsightsAction> {
        let (text, settings) = (cx.text(), cx.settings());
        let row = |name: &String| {
            let (id, is_own) = (fingerprint(name), settings.is_own(name));
            let tick = checkbox(name.clone(), is_own, |is_own| {
                InsightsAction::Claim(name.clone(), is_own)
            });
            el("li").key_of(id).child(tick.class("named").child(el("span").child(name.clone())))
        };
        let is_empty = self.found.as_ref().is_some_and(Vec::is_empty);
        let list = el("div.names").child(el("ul.listing").children(self.listed().map(row)));
        let content = vec![
            note(text.names_note),
            lists::search_box(cx.words(GameKind::Othello), &self.search),
            list.child(is_empty.then(|| note(text.no_names_found))),
            button(text.done, InsightsAction::CloseSheet).class("primary"),
        ];
        Sheet { title: text.your_names, content, close: InsightsAction::CloseSheet }
    }
}
