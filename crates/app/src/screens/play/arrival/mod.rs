//! A friend's link arrives. This stands in for Play while the library is asked for its game.

use super::actions::PlayAction;
use crate::components::take_name_from_profile;
use crate::screen::{
    Activity, BoardLine, Context, Layout, Route, Screen, ScreenResult, ShellAction, Work, opened,
};
use crossflip_library::{FetchGame, Game, Seat, Seating, SideOrigin, shared_plies};
use crossflip_links::{Address, LinkError, LinkStatus, TurnLink, has_just_passed};
use crossflip_text::say;
use crossflip_ui::{BoardExtras, WarningKind, players};
use std::convert::Infallible;

/// Up to this move: in two links, since a first visit offers the first lesson instead.
const ASKS_FOR_NAME: usize = 3;

/// Tells Play that the link which has just arrived has ended the game.
pub struct EndedByLink;

struct ArrivalScreen {
    address: Address,
    link: TurnLink,
}

pub fn open(address: &Address, _: &mut Context) -> ScreenResult {
    opened(ArrivalScreen { link: TurnLink::read(address)?, address: address.clone() })
}

impl ArrivalScreen {
    /// `stored` is `None` if the library has failed.
    fn receive(&self, stored: Option<Option<Game>>, cx: &mut Context) {
        let (text, link) = (cx.text(), &self.link);
        cx.route(Route::Instead(Address::default()));
        match stored {
            Some(Some(game)) => cx.games().load_game(game),
            Some(None) => {}
            None if cx.game(link.id).is_some() => {}
            // An old link must not pass for the first of its game.
            None => {
                cx.notices_mut().warn_of(WarningKind::Link, text.library_failed);
                return;
            }
        }
        let Some(status) = link.status(cx.game(link.id)) else {
            let cause = cx.words(link.line.start().kind()).link_error(&LinkError::Altered);
            cx.notices_mut().warn_of(WarningKind::Link, cause);
            return;
        };
        match status {
            LinkStatus::Current => self.take(cx),
            LinkStatus::Prevailing => {
                let number = self.first_difference(cx).unwrap_or_default();
                self.take(cx);
                cx.notices_mut()
                    .warn_of(WarningKind::Link, say!(text.link_prevails, number = number));
            }
            LinkStatus::Old | LinkStatus::Own => {
                cx.playing().resume(link.id);
                cx.inform(if status == LinkStatus::Old { text.link_old } else { text.link_own });
            }
            LinkStatus::TakeBack | LinkStatus::Overruled | LinkStatus::Altered => {
                self.set_aside(status, cx)
            }
        }
        self.offer_other_side(cx);
    }

    fn take(&self, cx: &mut Context) {
        let (text, TurnLink { line, side, .. }) = (cx.text(), &self.link);
        let earlier_ending = cx.game(self.link.id).and_then(Game::ending);
        take_name_from_profile(cx);
        cx.playing().receive_turn_link(&self.link);
        cx.announce(cx.words(line.start().kind()).last_move(line, line.moves().len()));
        let is_nameless = cx.settings().own_name.trim().is_empty();
        if cx.table().lone_human() != Some(*side) {
            cx.inform(text.link_own);
        } else if let ending @ Some(_) = cx.table().ending() {
            if ending != earlier_ending {
                cx.feature_state_mut().set(EndedByLink);
            }
        } else if has_just_passed(*side, line) {
            cx.inform(text.you_were_passed);
        } else if is_nameless
            && line.moves().len() <= ASKS_FOR_NAME
            && !cx.storage().is_first_visit()
        {
            cx.inform(text.name_is_missing).offer(text.your_name, PlayAction::AskForName);
        }
    }

    /// A link for the other side may mean that this browser has the person on the wrong one.
    fn offer_other_side(&self, cx: &mut Context) {
        let (text, TurnLink { id, line, side, .. }) = (cx.text(), &self.link);
        let Some(game) = cx.game(*id) else { return };
        let is_in_doubt = |seating: &Seating| {
            seating.side_origin != SideOrigin::Chosen && seating.seats[side.index()] == Seat::Remote
        };
        if self.link.is_intact && game.facts().seating().is_some_and(is_in_doubt) {
            let switch = PlayAction::SwitchSides(game.tree().find(line.moves()));
            let message = say!(text.link_for_other_side, side = cx.words(game.kind()).side(*side));
            cx.end_notice();
            cx.notices_mut().warn_of(WarningKind::Link, message).offer(text.switch_sides, switch);
        }
    }

    /// The number of the first move that the link and the game both have, and have differently.
    fn first_difference(&self, cx: &Context) -> Option<usize> {
        let (ours, theirs) = (cx.game(self.link.id)?.main(), &self.link.line);
        let shared = shared_plies(ours, theirs);
        let squares = theirs.moves()[..shared].iter().filter(|mv| mv.square().is_some());
        (shared < ours.moves().len().min(theirs.moves().len())).then(|| squares.count() + 1)
    }

    /// Keeps its moves as a variation, and offers whatever brings the two players together again.
    fn set_aside(&self, status: LinkStatus, cx: &mut Context) {
        let (text, TurnLink { id, line, .. }) = (cx.text(), &self.link);
        let message = match self.first_difference(cx) {
            Some(number) => say!(text.link_changed, number = number),
            None => cx.words(line.start().kind()).link_error(&LinkError::Altered),
        };
        let node = cx.games().edit(*id, |game| game.add(line));
        cx.playing().resume(*id);
        let notice = cx.notices_mut().warn_of(WarningKind::Link, message);
        match (status, node) {
            (LinkStatus::TakeBack, Some(node)) => {
                notice.offer(text.use_link, ShellAction::GoOnWith(*id, node))
            }
            (LinkStatus::Overruled, _) => notice.offer(text.send_your_moves, PlayAction::SendLink),
            _ => {}
        }
    }
}

impl Screen for ArrivalScreen {
    type Action = Infallible;

    fn address(&self, _: &Context) -> Address {
        self.address.clone()
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        // The friend's move is then seen to be made.
        Some(BoardLine::at(&self.link.line, self.link.line.moves().len().saturating_sub(1)))
    }

    fn view(&self, cx: &Context) -> Layout<Infallible> {
        let position = cx.board().shown;
        let board = [
            players::of_sides(cx.words(position.kind()), &position),
            cx.board_view(&BoardExtras::default()),
        ];
        Layout { board: Some(board), activity: Activity::Loading, ..Layout::default() }
    }

    fn update(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query([FetchGame(self.link.id)], |arrival, found, cx| {
            arrival.receive(found.map(|it| it.0), cx)
        });
    }
}
