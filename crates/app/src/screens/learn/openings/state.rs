//! The opening that is chosen, and what can be done with it.

use super::tree::Branch;
use crate::host::Effect;
use crate::model::Address;
use crate::screens::base::{
    Book, Context, LiveQuery, Marking, places, replace_game, tell_of_opening,
};
use crate::ui::Stride;
use crossflip_core::{GameKind, History, Position, Side, Square};
use crossflip_library::{Lineup, SearchResults, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OpeningsAction {
    /// By its place among the branches.
    Choose(usize),
    AskForPlayers,
    /// By a place among the opponents.
    Computer(usize),
    Person(Seat),
    PlayAs(Side),
    Play,
    Explore,
    Train,
}

pub struct Openings {
    pub branches: Vec<Branch>,
    pub chosen: usize,
    pub book: Book,
    pub games_query: LiveQuery,
    /// What the largest collection has played, and from which position.
    pub played: Option<(Position, SearchResults)>,
    pub marking: Marking,
    /// Who is to play from here, while that is being asked.
    pub lineup: Option<Lineup>,
}

const CHOSEN: &str = r#".branch[aria-current]"#;
const LAST_CHILD: &str = r#".branch.last-child"#;

fn explore(line: &History, cx: &mut Context) {
    cx.go(places::explorer(None, line, line.moves().len(), 0).with_all(&cx.last_search));
}

impl Openings {
    pub fn line(&self) -> &History {
        &self.branches[self.chosen].line
    }

    /// As much of its family as fits.
    pub fn reveal(cx: &mut Context) {
        cx.reveal(LAST_CHILD);
        cx.reveal(CHOSEN);
    }

    /// To the opening that the move makes, or else to the explorer.
    pub fn follow_reply(&mut self, square: Square, cx: &mut Context) {
        let mut line = self.line().clone();
        if cx.is_legal_or_explain(&line.end(), square) && line.place(square).is_ok() {
            match self.branches.iter().position(|branch| branch.line == line) {
                Some(place) => self.act(OpeningsAction::Choose(place), cx),
                None => explore(&line, cx),
            }
        }
    }

    /// Through the whole tree, from top to bottom.
    pub fn step(&mut self, stride: Stride, cx: &mut Context) {
        self.act(OpeningsAction::Choose(stride.from(self.chosen, self.branches.len() - 1)), cx);
        cx.output(Effect::Focus(CHOSEN));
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
            (OpeningsAction::Computer(place), Some(lineup)) => {
                let level = cx.opponent_at(place, GameKind::Othello, lineup.opponent.level());
                lineup.opponent = level.map_or(lineup.opponent, Seat::Computer);
            }
            (OpeningsAction::Person(seat), Some(lineup)) => lineup.opponent = seat,
            (OpeningsAction::PlayAs(side), Some(lineup)) => lineup.side = side,
            (OpeningsAction::Play, &mut Some(lineup)) => {
                cx.go(Address::default());
                cx.session.playing().show(self.line().start().kind());
                replace_game(cx, |cx| {
                    cx.session.playing().play_opening(self.line().clone(), lineup)
                });
                tell_of_opening(cx);
            }
            (OpeningsAction::Explore, _) => explore(self.line(), cx),
            (OpeningsAction::Train, _) => cx.go(places::repertoire(None)),
            (_, None) => {}
        }
    }
}
