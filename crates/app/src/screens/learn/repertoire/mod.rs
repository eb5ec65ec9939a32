//! The lines that are prepared for one colour.

use crate::screen::{Activity, Context, Layout, Screen, ScreenResult, opened, places};
use crossflip_coach::{LineId, Repertoire, RepertoireLine};
use crossflip_core::{GameKind, Ordered, Side, Squares};
use crossflip_links::Address;
use crossflip_records::opening_name;
use crossflip_text::say;
use crossflip_ui::widgets::{button, choice, icon_button, note, short_tool};
use crossflip_ui::words::opening_title;
use crossflip_ui::{Node, el, icons, miniature};
use itertools::Itertools;

pub const PARTS: &[&str] = &["as"];

#[derive(Clone, Copy)]
enum RepertoireAction {
    Side(Side),
    Train,
    Browse,
    Study(LineId),
    /// Puts a line back, or removes it.
    Mark(LineId, bool),
}

struct RepertoireScreen {
    /// Until it is chosen, the one with the most to train is shown.
    side: Option<Side>,
}

pub fn open(address: &Address, _: &mut Context) -> ScreenResult {
    opened(RepertoireScreen { side: address.choice("as", &places::SIDES)? })
}

fn row(
    id: LineId,
    prepared: &RepertoireLine,
    is_due: bool,
    cx: &Context,
) -> Node<RepertoireAction> {
    let (text, line) = (cx.text(), &prepared.line);
    let opening = opening_name(line, line.moves().len());
    let name = opening.map_or(text.opening, |opening| opening_title(opening, cx.language()));
    let moves = cx.words(GameKind::Othello).moves(line.moves());
    let standing = match prepared.recall() {
        _ if prepared.is_missed() => text.line_missed,
        _ if is_due => text.line_due,
        Some(_) => text.line_known,
        None => text.line_new,
    };
    let remove =
        short_tool(icons::TRASH, text.remove, text.remove_line, RepertoireAction::Mark(id, false));
    let entry = el("button.entry")
        .child(miniature(&line.end(), Squares(0)))
        .child(
            el("span.who")
                .child(el("span").child(name))
                .child(el("span.note").child(moves.clone())),
        )
        .child(el("b").child(standing))
        .on(RepertoireAction::Study(id));
    el("li").key_of(id).child(entry).child(remove.attr("aria-description", moves))
}

fn list(side: Side, repertoire: &Repertoire, cx: &Context) -> Vec<Node<RepertoireAction>> {
    let (text, due) = (cx.text(), repertoire.due(side, cx.now().utc));
    let lines =
        repertoire.lines(side).ordered_by(|(_, prepared)| prepared.line.transcript()).collect_vec();
    let rows = lines.iter().map(|&(id, prepared)| row(id, prepared, due.contains(&id), cx));
    let train =
        icon_button(icons::TARGET, text.train, RepertoireAction::Train).enabled(!lines.is_empty());
    let browse = button(text.openings, RepertoireAction::Browse);
    let buttons = el("div.row.even")
        .child(browse.class_if(lines.is_empty(), "primary"))
        .child(train.class_if(!lines.is_empty(), "primary"));
    let count = say!(text.lines_count, count = lines.len(), due = due.len());
    let content = el("div.scroll")
        .child(el("ul.listing").children(rows))
        .child(note(text.repertoire_note).class("blank"));
    vec![buttons, note(count), content]
}

impl Screen for RepertoireScreen {
    type Action = RepertoireAction;

    fn address(&self, _: &Context) -> Address {
        places::repertoire(self.side)
    }

    fn parent(&self) -> Address {
        places::openings()
    }

    fn view(&self, cx: &Context) -> Layout<RepertoireAction> {
        let titled = Layout { title: Some(cx.text().repertoire), ..Layout::default() };
        let Some((side, repertoire)) = self.side.zip(cx.repertoire()) else {
            return Layout { activity: Activity::Loading, ..titled };
        };
        let sides = Side::BOTH.map(|side| (side, cx.words(GameKind::Othello).side(side)));
        let mut panel = vec![choice(cx.text().your_side, &sides, side, RepertoireAction::Side)];
        panel.extend(list(side, repertoire, cx));
        Layout { panel, ..titled }
    }

    fn update(&mut self, action: RepertoireAction, cx: &mut Context) {
        let (text, find) = (cx.text(), |id, cx: &Context| cx.repertoire()?.get(id).cloned());
        match action {
            RepertoireAction::Side(side) => self.side = Some(side),
            RepertoireAction::Train => cx.go(places::trainer(self.side.unwrap_or(Side::First))),
            RepertoireAction::Browse => cx.go(places::openings()),
            RepertoireAction::Study(id) => {
                let Some(RepertoireLine { line, .. }) = find(id, cx) else { return };
                let study = places::study_of(&line, line.moves().len(), cx);
                cx.go(study);
            }
            RepertoireAction::Mark(id, is_present) => {
                let Some(RepertoireLine { side, line, .. }) = find(id, cx) else { return };
                cx.mark_line(side, &line, is_present);
                cx.end_notice();
                if !is_present {
                    cx.inform(text.line_removed)
                        .offer(text.take_back, RepertoireAction::Mark(id, true));
                }
            }
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        let Some(repertoire) = cx.repertoire().filter(|_| self.side.is_none()) else {
            return;
        };
        let need = |side| {
            (repertoire.due(side, cx.now().utc).len(), repertoire.lines(side).count().min(1))
        };
        self.side =
            Some(if need(Side::Second) > need(Side::First) { Side::Second } else { Side::First });
    }
}
