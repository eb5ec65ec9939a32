//! The opening that is chosen, and what can be done with it.

use crate::components::{
    BookQuery, LastSearch, LiveQuery, RepertoireSheet, RepertoireSheetAction, replace_game,
    tell_of_opening,
};
use crate::host::Effect;
use crate::screen::{Context, places};
use crossflip_coach::OpeningBranch;
use crossflip_core::{History, Position, Side, Square};
use crossflip_library::{GameSearch, Lineup, SearchResults, Seat};
use crossflip_links::Address;
use crossflip_ui::Seek;

#[derive(Clone, Copy)]
pub enum OpeningsAction {
    Square(Square),
    Seek(Seek),
    Mark(RepertoireSheetAction),
    CloseSheet,
    /// By its place among the branches.
    Choose(usize),
    AskForPlayers,
    Opponent(Seat),
    PlayAs(Side),
    Play,
    Explore,
    Train,
}

pub struct OpeningsScreen {
    pub branches: Vec<OpeningBranch>,
    pub chosen: usize,
    pub book: BookQuery,
    pub games_query: LiveQuery<GameSearch>,
    /// What the largest collection has played, and from which position.
    pub played: Option<(Position, SearchResults)>,
    pub repertoire_sheet: RepertoireSheet,
    /// Who is to play from here, while that is being asked.
    pub lineup: Option<Lineup>,
}

const CHOSEN: &str = r#".branch[aria-current]"#;
const LAST_CHILD: &str = r#".branch.last-child"#;

fn explore(line: &History, cx: &mut Context) {
    cx.go(LastSearch::add_to(places::explorer(None, line, line.moves().len(), 0), cx));
}

impl OpeningsScreen {
    pub fn line(&self) -> &History {
        &self.branches[self.chosen].line
    }

    /// As much of its family as fits.
    pub fn reveal(cx: &mut Context) {
        cx.reveal(LAST_CHILD);
        cx.reveal(CHOSEN);
    }

    /// To the opening that the move makes, or else to the explorer.
    fn follow_reply(&mut self, square: Square, cx: &mut Context) {
        let mut line = self.line().clone();
        if cx.is_legal_or_explain(&line.end(), square) && line.place(square).is_ok() {
            match self.branches.iter().position(|branch| branch.line == line) {
                Some(place) => self.act(OpeningsAction::Choose(place), cx),
                None => explore(&line, cx),
            }
        }
    }

    /// Through the whole tree, from top to bottom.
    fn step(&mut self, seek: Seek, cx: &mut Context) {
        self.act(OpeningsAction::Choose(seek.target(self.chosen, self.branches.len() - 1)), cx);
        cx.output(Effect::Focus(CHOSEN));
    }

    pub fn act(&mut self, action: OpeningsAction, cx: &mut Context) {
        match action {
            OpeningsAction::Square(square) => self.follow_reply(square, cx),
            OpeningsAction::Seek(seek) => self.step(seek, cx),
            OpeningsAction::Mark(action) => {
                self.repertoire_sheet.update(action, &self.branches[self.chosen].line, cx)
            }
            OpeningsAction::Choose(place) => {
                self.chosen = place;
                Self::reveal(cx);
            }
            OpeningsAction::AskForPlayers => {
                self.lineup = Some(cx.tables().own(self.line().start().kind()).next)
            }
            OpeningsAction::CloseSheet => self.lineup = None,
            OpeningsAction::Opponent(seat) => {
                self.lineup.iter_mut().for_each(|it| it.opponent = seat)
            }
            OpeningsAction::PlayAs(side) => self.lineup.iter_mut().for_each(|it| it.side = side),
            OpeningsAction::Play => {
                let Some(lineup) = self.lineup else { return };
                cx.go(Address::default());
                cx.playing().show(self.line().start().kind());
                replace_game(cx, |cx| cx.playing().play_opening(self.line().clone(), lineup));
                tell_of_opening(cx);
            }
            OpeningsAction::Explore => explore(self.line(), cx),
            OpeningsAction::Train => cx.go(places::repertoire(None)),
        }
    }
}
