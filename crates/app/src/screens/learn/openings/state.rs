//! The opening that is chosen, and what can be done with it.

use crate::components::{
    BookQuery, LastSearch, LiveQuery, RepertoireSheet, RepertoireSheetAction, replace_game,
    tell_of_opening,
};
use crate::host::Effect;
use crate::screen::{Context, places};
use crossflip_coach::OpeningBranch;
use crossflip_core::{GameKind, History, Position, Side, Square};
use crossflip_explorer::search_key;
use crossflip_library::{GameSearch, Lineup, SearchResults, Seat};
use crossflip_links::Address;
use crossflip_ui::Seek;
use crossflip_ui::words::opening_title;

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
    /// While it is not blank, the openings that it finds are listed in place of the tree.
    pub search: String,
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

fn line_of(transcript: &str) -> Option<History> {
    let mut line = History::new(GameKind::Othello.start());
    let squares = GameKind::Othello.rules().notation.read_transcript(transcript)?;
    squares.into_iter().try_for_each(|square| line.place(square)).ok()?;
    Some(line)
}

impl OpeningsScreen {
    pub fn line(&self) -> &History {
        &self.branches[self.chosen].line
    }

    /// The places of the openings whose name has every word of the search, or whose moves begin with
    /// it, in any symmetry. The moves may also go beyond an opening that they have passed through.
    pub fn found(&self) -> Vec<usize> {
        let search = search_key(&self.search);
        let words = || search.split(|letter: char| !letter.is_alphanumeric());
        let typed = line_of(&String::from_iter(words()));
        let fits = |branch: &OpeningBranch| {
            let japanese = branch.opening.japanese.unwrap_or_default();
            let names = search_key(&format!("{} {japanese}", branch.opening.english));
            let letters = names.replace(|letter: char| !letter.is_alphanumeric(), "");
            let shares_position = |typed: &History| {
                let plies = typed.moves().len().min(branch.line.moves().len());
                let at = |line: &History| line.position(plies).othello().map(|it| it.canonical());
                at(typed) == at(&branch.line)
            };
            words().all(|word| letters.contains(word))
                || typed.as_ref().is_some_and(shares_position)
        };
        (0..self.branches.len()).filter(|&place| fits(&self.branches[place])).collect()
    }

    /// Shows the best match on the board: the one with exactly that name or those moves, or the first.
    pub fn search_for(&mut self, search: String, cx: &mut Context) {
        self.search = search;
        let (found, wanted) = (self.found(), search_key(self.search.trim()));
        if !wanted.is_empty() {
            let title = |place: usize| opening_title(self.branches[place].opening, cx.language());
            let typed = line_of(&wanted.replace(' ', ""));
            let reached = typed.and_then(|line| crossflip_records::opening_name(&line, usize::MAX));
            let is_exact = |&&place: &&usize| {
                search_key(title(place)) == wanted || Some(self.branches[place].opening) == reached
            };
            self.chosen = *found.iter().find(is_exact).or(found.first()).unwrap_or(&self.chosen);
            let said =
                if found.is_empty() { cx.text().no_openings_found } else { title(self.chosen) };
            cx.announce(said);
        }
        Self::reveal(cx);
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

    /// Through the whole tree, or all that the search has found, from top to bottom.
    fn step(&mut self, seek: Seek, cx: &mut Context) {
        let found = self.found();
        let current = found.iter().position(|&place| place == self.chosen).unwrap_or(0);
        if let Some(&place) = found.get(seek.target(current, found.len().saturating_sub(1))) {
            self.act(OpeningsAction::Choose(place), cx);
            cx.output(Effect::Focus(CHOSEN));
        }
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
