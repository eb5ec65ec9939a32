//! The sheet that edits a game's players, event, date and result.

use crate::screen::{Context, Sheet};
use crossflip_core::{Game as _, GameKind, Side};
use crossflip_library::{Game, GameId, RecordLabels};
use crossflip_records::{Ending, printable, typed_date};
use crossflip_text::say;
use crossflip_ui::widgets::{button, field, note, option, short_tool, text_field, text_input};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, icons};

const PLAYER_FIELDS: [&str; 2] = ["first-player", "second-player"];
const EVENT_FIELD: &str = "event";
const DATE_FIELD: &str = "date";
const SCORE_FIELD: &str = "score";
const LONGEST_TEXT: usize = 100;

#[derive(Clone, Copy)]
pub enum DetailsAction {
    Result(Option<Ending>),
    /// Closing the sheet saves it, so that a tap beside it loses nothing.
    Close,
}

/// The details before and after an edit.
#[derive(Clone)]
pub struct DetailsEdit(RecordLabels, RecordLabels);

impl DetailsEdit {
    fn apply(&self, id: GameId, cx: &mut Context) {
        let now = cx.now().utc;
        cx.games().edit(id, |game| game.edit_details(&self.0, &self.1, now));
    }

    pub fn take_back(self, id: GameId, cx: &mut Context) {
        Self(self.1, self.0).apply(id, cx);
        cx.end_notice();
    }
}

pub struct DetailsSheet {
    id: GameId,
    kind: GameKind,
    /// As they were when the sheet opened.
    before: RecordLabels,
    players: [String; 2],
    event: String,
    date: String,
    /// Without its score.
    result: Option<Ending>,
    score: String,
}

/// A form of the result that the list offers.
fn without_score(ending: Ending) -> Ending {
    match ending {
        Ending::Resigned(_) | Ending::OutOfTime(_) => ending,
        _ => Ending::Stated { winner: ending.winner(), discs: None },
    }
}

fn result_name(result: Option<Ending>, words: Words) -> String {
    let text = words.text;
    match (result, result.and_then(Ending::winner)) {
        (None, _) => text.unfinished.to_owned(),
        (Some(Ending::Resigned(side)), _) => say!(text.side_resigned, side = words.side(side)),
        (Some(Ending::OutOfTime(side)), _) => say!(text.side_out_of_time, side = words.side(side)),
        (Some(_), Some(winner)) => say!(text.side_wins, side = words.side(winner)),
        (Some(_), None) => text.draw.to_owned(),
    }
}

impl DetailsSheet {
    /// Puts the button that opens the sheet between the players.
    pub fn add_opener<A: 'static>(
        [bar, board]: [Node<A>; 2],
        open: A,
        cx: &Context,
    ) -> [Node<A>; 2] {
        let opener = short_tool(icons::EDIT, cx.text().details_short, cx.text().game_details, open);
        [bar.class("detailed").child(opener.attr("aria-haspopup", "dialog")), board]
    }

    pub fn open(game: &Game) -> Self {
        let before = game.facts().details();
        let score = before.ending.and_then(Ending::discs);
        Self {
            id: game.id(),
            kind: game.kind(),
            players: before.players.clone().map(Option::unwrap_or_default),
            event: before.event.clone().unwrap_or_default(),
            date: before.date.clone().unwrap_or_default(),
            result: before.ending.map(without_score),
            score: score.map(|[black, white]| format!("{black}–{white}")).unwrap_or_default(),
            before,
        }
    }

    pub fn typed(&mut self, name: &str, text: String) {
        match name {
            EVENT_FIELD => self.event = text,
            DATE_FIELD => self.date = text,
            SCORE_FIELD => {
                self.result = Ending::parse_in(self.kind, &text).map(without_score).or(self.result);
                self.score = text;
            }
            _ => {
                if let Some(side) = PLAYER_FIELDS.iter().position(|field| *field == name) {
                    self.players[side] = text;
                }
            }
        }
    }

    pub fn choose_result(&mut self, result: Option<Ending>) {
        if Ending::parse_in(self.kind, &self.score).map(without_score) != result {
            self.score.clear();
        }
        self.result = result;
    }

    /// The date to save, or what is wrong with it. One that came from a file may have any form.
    fn date(&self, cx: &Context) -> Result<Option<String>, String> {
        let problem = || say!(cx.text().bad_date, date = cx.now().date());
        match self.date.trim() {
            _ if self.before.date.as_ref() == Some(&self.date) => Ok(self.before.date.clone()),
            "" => Ok(None),
            date => typed_date(date).map(Some).ok_or_else(problem),
        }
    }

    fn ending(&self, cx: &Context) -> Result<Option<Ending>, String> {
        match Ending::parse_in(self.kind, &self.score) {
            _ if self.score.trim().is_empty() => Ok(self.result),
            Some(score) => Ok(Some(score)),
            None => Err(say!(cx.text().bad_score, count = self.kind.squares().size())),
        }
    }

    pub fn problem(&self, cx: &Context) -> Option<String> {
        self.date(cx).err().or(self.ending(cx).err())
    }

    /// Saves every field that can be understood. Returns the edit, if there was one.
    pub fn save(&self, cx: &mut Context) -> Option<DetailsEdit> {
        let tidied = |typed: &String, before: &Option<String>| match printable(typed).trim() {
            _ if before.as_ref() == Some(typed) => before.clone(),
            "" => None,
            text => Some(text.to_owned()),
        };
        let before = &self.before;
        let after = RecordLabels {
            players: [0, 1].map(|side| tidied(&self.players[side], &before.players[side])),
            event: tidied(&self.event, &before.event),
            date: self.date(cx).unwrap_or(before.date.clone()),
            ending: self.ending(cx).unwrap_or(before.ending),
        };
        let edit = (after != *before).then(|| DetailsEdit(before.clone(), after))?;
        edit.apply(self.id, cx);
        Some(edit)
    }

    /// `other` is a second button, which stands beside Done.
    pub fn sheet<A: Clone + 'static>(
        &self,
        game: &Game,
        wrap: fn(DetailsAction) -> A,
        other: Option<Node<A>>,
        cx: &Context,
    ) -> Sheet<A> {
        let (text, words) = (cx.text(), cx.words(game.kind()));
        let shown_names = words.names(game.facts());
        let player = |side: Side| {
            let at = side.index();
            let input =
                text_input(words.side(side), PLAYER_FIELDS[at], &self.players[at], LONGEST_TEXT);
            let is_default = game.facts().seating().is_some() && game.facts().name(side).is_none();
            field(input.attr("spellcheck", false).attr_if(
                is_default,
                "placeholder",
                &shown_names[at],
            ))
        };
        let date = text_input(text.date, DATE_FIELD, &self.date, LONGEST_TEXT)
            .attr("placeholder", cx.now().date())
            .attr_if(self.date(cx).is_err(), "aria-invalid", true);
        let fields = el("div.field-grid")
            .children(Side::BOTH.map(player))
            .child(text_field(text.event, EVENT_FIELD, &self.event, LONGEST_TEXT))
            .child(field(date))
            .children(self.result_fields(game, cx));
        let problem = self.problem(cx);
        let done = button(text.done, wrap(DetailsAction::Close)).class("primary");
        let form = el("form.fields")
            .child(fields.map(wrap))
            .child(el("div.row.even").child(done.enabled(problem.is_none())).child(other))
            .child(el("p.note.correction").attr("aria-live", "polite").child(problem));
        Sheet { title: text.game_details, content: vec![form], close: wrap(DetailsAction::Close) }
    }

    /// Only a record whose moves stop early has a result to state.
    fn result_fields(&self, game: &Game, cx: &Context) -> Vec<Node<DetailsAction>> {
        let (text, words) = (cx.text(), cx.words(game.kind()));
        let is_played_here = game.facts().seating().is_some();
        if is_played_here || game.main().end().outcome().is_some() {
            let (result, discs) = words.ending(game);
            let result = format!("{result} {}", discs.unwrap_or_default());
            let why = if is_played_here { text.result_as_played } else { text.result_from_board };
            return vec![el("div.wide").child(el("p").child(result)).child(note(why))];
        }
        let winners = [Some(Side::First), Some(Side::Second), None];
        let results = (winners.into_iter().map(|winner| Ending::Stated { winner, discs: None }))
            .chain(Side::BOTH.map(Ending::Resigned))
            .chain(Side::BOTH.map(Ending::OutOfTime));
        let each =
            |it| option(result_name(it, words), it == self.result, DetailsAction::Result(it));
        let list = [None].into_iter().chain(results.map(Some)).map(each);
        let score = text_input(text.final_score, SCORE_FIELD, &self.score, LONGEST_TEXT).attr_if(
            self.ending(cx).is_err(),
            "aria-invalid",
            true,
        );
        let mut fields = vec![field(el("select").label(text.result).children(list)).class("wide")];
        fields.extend(game.kind().rules().counts_discs.then(|| field(score)));
        fields
    }
}
