//! A friend's link arrives. This stands in for Play while the library is asked for its game.

use super::actions::PlayAction;
use crate::action::Action;
use crate::library::{Answer, Request};
use crate::model::{Address, Letter, LinkError, Tidings};
use crate::screens::base::controls::Common;
use crate::screens::base::{Activity, Context, Layout, Opened, Route, Screen, Shown};
use crate::services::{Job, Reply, Trouble, Work};
use crate::ui::{BoardExtras, players};
use crossflip_core::Game as _;
use crossflip_text::say;

/// Up to this move: in two links, since a first visit offers the first lesson instead.
const ASKS_FOR_NAME: usize = 3;

struct Arrival {
    address: Address,
    letter: Letter,
}

pub fn open(address: &Address, _: &mut Context) -> Opened {
    Ok(Box::new(Arrival { letter: Letter::read(address)?, address: address.clone() }))
}

impl Arrival {
    fn take(&self, cx: &mut Context) {
        let (text, line) = (cx.text(), &self.letter.line);
        cx.session.playing().take_letter(&self.letter);
        cx.announce(cx.words(line.start().kind()).last_move(line, line.moves().len()));
        let is_nameless = cx.session.settings().own_name.trim().is_empty();
        if is_nameless && line.moves().len() <= ASKS_FOR_NAME && !cx.session.is_first_visit() {
            cx.notices.inform(text.name_is_missing).offer(text.your_name, PlayAction::AskForName);
        }
    }

    /// Its moves are kept as a variation. The person may choose them, if a friend did send them.
    fn set_aside(&self, cx: &mut Context) {
        let (text, Letter { id, line, side, is_intact, .. }) = (cx.text(), &self.letter);
        let ours = cx.session.game(*id).map_or(&[][..], |game| game.main().moves());
        let shared = ours.iter().zip(line.moves()).take_while(|(ours, theirs)| ours == theirs);
        let number = shared.filter(|(mv, _)| mv.square().is_some()).count() + 1;
        let node = cx.session.edit(*id, |game| game.add(line));
        cx.session.playing().resume(*id);
        let is_open = cx.session.game(*id).is_some_and(|game| game.is_under_way());
        let is_ours = cx.session.table().lone_human() == Some(*side)
            && (line.end().turn() == *side || line.end().outcome().is_some());
        let notice = cx.notices.warn_of(Trouble::Link, say!(text.link_changed, number = number));
        if let Some(node) = node.filter(|_| *is_intact && is_open && is_ours) {
            notice.offer(text.use_link, Common::GoOnWith(*id, node));
        }
    }
}

impl Screen for Arrival {
    fn address(&self, _: &Context) -> Address {
        self.address.clone()
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        // The friend's move is then seen to be made.
        Some(Shown::at(&self.letter.line, self.letter.line.moves().len().saturating_sub(1)))
    }

    fn view(&self, cx: &Context) -> Layout {
        let position = cx.board.shown;
        let board = [
            players::of_sides(cx.words(position.kind()), &position),
            cx.board_view(&BoardExtras::default()),
        ];
        Layout { board: Some(board), activity: Activity::Loading, ..Layout::default() }
    }

    fn press(&mut self, _: Action, _: &mut Context) {}

    fn work(&self, _: &Context, work: &mut Work) {
        work.jobs([Job::Library(Request::Fetch(self.letter.id))]);
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        let (text, letter) = (cx.text(), &self.letter);
        cx.route(Route::Instead(Address::default()));
        match reply {
            Reply::Library(Answer::Fetched(Some(game), _)) => cx.session.admit(*game),
            Reply::Library(Answer::Fetched(None, _)) => {}
            _ if cx.session.game(letter.id).is_some() => {}
            // An old link must not pass for the first of its game.
            _ => {
                cx.notices.warn_of(Trouble::Link, text.library_failed);
                return;
            }
        }
        let remark = match letter.tidings(cx.session.game(letter.id)) {
            None => {
                cx.notices.warn_of(
                    Trouble::Link,
                    cx.words(letter.line.start().kind()).link_error(&LinkError::Altered),
                );
                return;
            }
            Some(Tidings::Changed) => return self.set_aside(cx),
            Some(Tidings::News | Tidings::Known) => return self.take(cx),
            Some(Tidings::Old) => text.link_old,
            Some(Tidings::Own) => text.link_own,
        };
        cx.session.playing().resume(letter.id);
        cx.notices.inform(remark);
    }
}
