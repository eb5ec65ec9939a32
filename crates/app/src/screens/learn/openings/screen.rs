//! The openings as a screen.

use super::state::{OpeningsAction, OpeningsScreen};
use super::view;
use crate::screen::{
    BoardLine, Context, Layout, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crossflip_core::GameKind;
use crossflip_library::GameSearch;
use crossflip_links::Address;
use crossflip_ui::{Command, lists};

pub const PARTS: &[&str] = &["name", "search"];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let branches = crossflip_coach::opening_tree();
    let place =
        |name: &str| branches.iter().position(|it| it.opening.english.eq_ignore_ascii_case(name));
    let chosen = address.read("name", place)?.unwrap_or(0);
    OpeningsScreen::reveal(cx);
    let (book, games_query, repertoire_sheet) = Default::default();
    opened(OpeningsScreen {
        branches,
        chosen,
        search: address.get("search").unwrap_or_default().to_owned(),
        book,
        games_query,
        played: None,
        repertoire_sheet,
        lineup: None,
    })
}

impl Screen for OpeningsScreen {
    type Action = OpeningsAction;

    fn address(&self, _: &Context) -> Address {
        places::openings()
            .with("name", self.branches[self.chosen].opening.english)
            .with_list(&self.search, 0)
    }

    fn parent(&self) -> Address {
        places::learn(GameKind::Othello)
    }

    fn view(&self, cx: &Context) -> Layout<OpeningsAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::end_of(self.line()))
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<OpeningsAction>> {
        let players = self.lineup.map(|lineup| view::players_sheet(lineup, cx));
        players.or_else(|| {
            Some(self.repertoire_sheet.sheet(self.line(), cx)?.map(OpeningsAction::Mark))
        })
    }

    fn update(&mut self, action: OpeningsAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<OpeningsAction> {
        Some(match command {
            Command::Square(square) => OpeningsAction::Square(square),
            Command::Seek(seek) => OpeningsAction::Seek(seek),
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        if name == lists::SEARCH_FIELD {
            self.search_for(text, cx);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        self.book.sync(self.branches.iter().map(|branch| branch.line.end()).collect(), cx);
        let search = GameSearch { position: Some(self.line().end()), ..GameSearch::default() };
        self.games_query.ask(search, cx.storage().revision());
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.try_search(self.book.job(), |screen, moves, _| screen.book.receive(moves));
        work.query(self.games_query.pending(), |screen, found, _| {
            screen.played =
                screen.games_query.finish().and_then(|search| search.position).zip(found);
        });
    }
}
