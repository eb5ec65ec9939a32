//! The opening that is chosen, and what can be done with it.

use super::tree::Branch;
use crate::library::Found;
use crate::model::{Address, Lineup, Seat};
use crate::screens::base::{
    Book, Context, Inquiry, Marking, places, replace_game, tell_of_opening,
};
use crossflip_core::{GameKind, History, Position, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OpeningsAction {
    /// By its place among the branches.
    Choose(usize),
    AskForPlayers,
    /// By a place among the opponents, or else a friend.
    Opponent(Option<usize>),
    PlayAs(Side),
    Play,
    Explore,
    Train,
}

pub struct Openings {
    pub branches: Vec<Branch>,
    pub chosen: usize,
    pub book: Book,
    pub games_inquiry: Inquiry,
    /// What the largest collection has played, and from which position.
    pub played: Option<(Position, Found)>,
    pub marking: Marking,
    /// Who is to play from here, while that is being asked.
    pub lineup: Option<Lineup>,
}

const CHOSEN: &str = r#".branch[aria-current]"#;
const LAST_CHILD: &str = r#".branch.last-child"#;

impl Openings {
    pub fn line(&self) -> &History {
        &self.branches[self.chosen].line
    }

    /// As much of its family as fits.
    pub fn reveal(cx: &mut Context) {
        cx.reveal(LAST_CHILD);
        cx.reveal(CHOSEN);
    }

    pub fn act(&mut self, action: OpeningsAction, cx: &mut Context) {
        match (action, &mut self.lineup) {
            (OpeningsAction::Choose(place), _) => {
                self.chosen = place;
                Self::reveal(cx);
            }
            (OpeningsAction::AskForPlayers, _) => {
                self.lineup = Some(cx.session.own_table(self.line().start().kind()).next);
                cx.notices.passing = None;
            }
            (OpeningsAction::Opponent(place), Some(lineup)) => {
                let level = place
                    .and_then(|it| cx.opponent_at(it, GameKind::Othello, lineup.opponent.level()));
                lineup.opponent = level.map_or(Seat::Human, Seat::Computer);
            }
            (OpeningsAction::PlayAs(side), Some(lineup)) => lineup.side = side,
            (OpeningsAction::Play, &mut Some(lineup)) => {
                cx.go(Address::default());
                cx.session.playing().show(self.line().start().kind());
                replace_game(cx, |cx| {
                    cx.session.playing().play_opening(self.line().clone(), lineup)
                });
                tell_of_opening(cx);
            }
            (OpeningsAction::Explore, _) => {
                let here = places::explorer(None, self.line(), self.line().moves().len(), 0);
                cx.go(here.with_all(&cx.last_search));
            }
            (OpeningsAction::Train, _) => cx.go(places::repertoire(None)),
            (_, None) => {}
        }
    }
}
