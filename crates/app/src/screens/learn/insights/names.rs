//! The sheet in which a person ticks their names among a source's players.

use crate::screens::base::{Context, LiveQuery, Sheet};
use crate::services::{Job, Reply};
use crate::ui::widgets::{button, checkbox, note};
use crate::ui::{CloseSheet, el, lists};
use crossflip_core::GameKind;
use crossflip_library::{Answer, GameSource, InsightsQuery, Request, fingerprint, is_same_name};
use serde::{Deserialize, Serialize};

/// Whether the name with this fingerprint is the person's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Claim(u64, bool);

pub struct Names {
    pub search: String,
    pub live_query: LiveQuery,
    /// Those that were the person's when the sheet opened. They stay in place when they are unticked.
    earlier: Vec<String>,
    found: Option<Vec<String>>,
}

impl Names {
    pub fn new(cx: &Context) -> Self {
        let earlier = cx.session.settings().own_names.clone();
        Self { search: String::new(), live_query: LiveQuery::default(), earlier, found: None }
    }

    fn listed(&self) -> impl Iterator<Item = &String> {
        let is_new = |name: &&String| !self.earlier.iter().any(|known| is_same_name(known, name));
        self.earlier.iter().chain(self.found.iter().flatten().filter(is_new))
    }

    pub fn claim(&self, Claim(id, is_own): Claim, cx: &mut Context) {
        let Some(name) = self.listed().find(|name| fingerprint(name) == id) else { return };
        cx.session.change_settings(|settings| settings.claim(name, is_own));
    }

    pub fn follow(&mut self, source: GameSource, cx: &Context) {
        let request =
            Request::Own(cx.session.scope(source), InsightsQuery::Players(self.search.clone()));
        self.live_query.follow(Job::Library(request), 0);
    }

    pub fn receive(&mut self, reply: Reply) {
        self.live_query.note_answer();
        self.found = Some(if let Reply::Library(Answer::Players(found)) = reply {
            found
        } else {
            Vec::new()
        });
    }

    pub fn sheet(&self, cx: &Context) -> Sheet {
        let (text, settings) = (cx.text(), cx.session.settings());
        let row = |name: &String| {
            let (id, is_own) = (fingerprint(name), settings.is_own(name));
            let tick = checkbox(name.clone(), is_own, |is_own| Claim(id, is_own));
            el("li").key_of(id).child(tick.class("named").child(el("span").child(name.clone())))
        };
        let is_empty = self.found.as_ref().is_some_and(Vec::is_empty);
        let list = el("div.names").child(el("ul.listing").children(self.listed().map(row)));
        let content = vec![
            note(text.names_note),
            lists::search_box(cx.words(GameKind::Othello), &self.search),
            list.child(is_empty.then(|| note(text.no_names_found))),
            button(text.done, CloseSheet).class("primary"),
        ];
        Sheet { title: text.your_names, content }
    }
}
