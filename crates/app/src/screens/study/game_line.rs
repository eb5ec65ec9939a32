//! The game that a screen is about, and finding it from an address.

use crate::screen::{
    Activity, BoardLine, Context, Layout, Route, Screen, ScreenResult, Work, opened, places,
};
use crossflip_core::{History, Position};
use crossflip_library::{FetchCollectedGame, FetchGame, Game, GameId, RecordLabels};
use crossflip_links::Address;
use crossflip_ui::{BoardExtras, Node, players};
use std::convert::Infallible;

/// One line of an open game.
pub struct GameLine {
    pub id: GameId,
    pub line: History,
}

impl GameLine {
    /// Has `make` make the screen, once the game that `address` names is open.
    pub fn open(
        address: &Address,
        cx: &mut Context,
        make: fn(Self, &Address, &mut Context) -> ScreenResult,
    ) -> ScreenResult {
        let named = address.id("id")?;
        let given = address.line()?;
        if let Some(id) = named.filter(|&id| !is_at_hand(id, address, cx)) {
            let line = given.unwrap_or(History::new(cx.game_of(address)?.start()));
            return opened(FetchingScreen {
                address: address.clone(),
                id,
                line,
                tries_collections: false,
            });
        }
        let (known, line) = match (named.and_then(|id| cx.game(id)), given) {
            (known, Some(line)) => (known, line),
            (Some(game), None) => (Some(game), game.main().clone()),
            (None, None) => {
                let table = cx.tables().own(cx.game_of(address)?);
                (cx.game(table.game), table.line.clone())
            }
        };
        // A table on which no one has moved stays free for play.
        let is_usable =
            |game: &&Game| game.is_saved() || game.facts().seating().is_none() || game.has_moves();
        let game = match known.filter(is_usable) {
            Some(game) => game.clone(),
            None if line == History::new(line.start().kind().start()) => {
                // Every blank board would otherwise be the same record.
                Game::record(line.clone(), RecordLabels::default()).with_id(cx.random())
            }
            None => Game::record(line.clone(), RecordLabels::default()),
        };
        let id = game.id();
        cx.games().load_game(game);
        make(Self { id, line }, address, cx)
    }

    pub fn game<'a>(&self, cx: &'a Context) -> &'a Game {
        cx.game(self.id).expect("a screen leaves once its game is closed")
    }

    /// If the game has been closed, has the screen opened anew at `address`.
    pub fn is_open_or_reopen(&self, address: Address, cx: &mut Context) -> bool {
        let is_open = cx.game(self.id).is_some();
        if !is_open {
            cx.route(Route::Instead(address));
        }
        is_open
    }

    pub fn address(&self, view: &str) -> Address {
        places::of_line(view, self.id, &self.line)
    }

    /// The players' bar and the board.
    pub fn board<A>(
        &self,
        position: &Position,
        extras: &BoardExtras,
        cx: &Context,
    ) -> [Node<A>; 2] {
        let game = self.game(cx);
        let bar = players::of_game(cx.words(game.kind()), position, game.facts());
        [bar, cx.board_view(extras)]
    }
}

/// Whether the game is open and has the address's moves, which another tab may have added.
fn is_at_hand(id: GameId, address: &Address, cx: &Context) -> bool {
    let line = address.line().ok().flatten();
    cx.game(id).is_some_and(|game| line.is_none_or(|line| game.tree().has(&line)))
}

/// Stands in while the library is asked for a game.
struct FetchingScreen {
    address: Address,
    id: GameId,
    line: History,
    /// Whether My games lacks it, so that it is looked for in the collections.
    tries_collections: bool,
}

impl FetchingScreen {
    fn receive(&mut self, stored: Option<Game>, cx: &mut Context) {
        match stored {
            Some(game) => cx.games().load_game(game),
            None if !self.tries_collections => return self.tries_collections = true,
            None => cx.storage_mut().database_mut().check(),
        }
        // Without the game, the address still has its moves.
        let address = match is_at_hand(self.id, &self.address, cx) {
            true => self.address.clone(),
            false => self.address.clone().without("id"),
        };
        cx.route(Route::Instead(address));
    }
}

impl Screen for FetchingScreen {
    type Action = Infallible;

    fn address(&self, _: &Context) -> Address {
        self.address.clone()
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::at(&self.line, 0))
    }

    fn view(&self, cx: &Context) -> Layout<Infallible> {
        let start = self.line.start();
        let board = cx.board_view(&BoardExtras::default()).class("idle");
        Layout {
            title: Some(cx.text().menu_study),
            board: Some([players::of_sides(cx.words(start.kind()), &start), board]),
            activity: Activity::Loading,
            ..Layout::default()
        }
    }

    fn update(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        if self.tries_collections {
            let request = FetchCollectedGame(self.id, self.line.clone());
            work.query([request], |screen, game, cx| screen.receive(game.flatten(), cx));
        } else {
            work.query([FetchGame(self.id)], |screen, found, cx| {
                screen.receive(found.and_then(|it| it.0), cx)
            });
        }
    }
}
