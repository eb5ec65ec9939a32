//! The game that a screen is about, and finding it from an address.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Activity, Context, Layout, Opened, Route, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::{BoardExtras, Node, players};
use crossflip_core::{History, Position};
use crossflip_library::{Answer, Game, GameId, RecordLabels, Request};

/// One line of an open game.
pub struct Subject {
    pub id: GameId,
    pub line: History,
}

impl Subject {
    /// Has `make` make the screen, once the game that `address` names is open.
    pub fn open(
        address: &Address,
        cx: &mut Context,
        make: fn(Self, &Address, &mut Context) -> Opened,
    ) -> Opened {
        let named = address.id("id")?;
        let given = address.line()?;
        if let Some(id) = named.filter(|&id| !is_at_hand(id, address, cx)) {
            let line = given.unwrap_or(History::new(cx.game_of(address)?.start()));
            return Ok(Box::new(Fetching {
                address: address.clone(),
                id,
                line,
                tries_collections: false,
            }));
        }
        let (known, line) = match (named.and_then(|id| cx.session.game(id)), given) {
            (known, Some(line)) => (known, line),
            (Some(game), None) => (Some(game), game.main().clone()),
            (None, None) => {
                let table = cx.session.own_table(cx.game_of(address)?);
                (cx.session.game(table.game), table.line.clone())
            }
        };
        // A table on which no one has moved stays free for play.
        let is_usable =
            |game: &&Game| game.is_kept() || game.facts().seating().is_none() || game.has_moves();
        let game = match known.filter(is_usable) {
            Some(game) => game.clone(),
            None if line == History::new(line.start().kind().start()) => {
                // Every blank board would otherwise be the same record.
                Game::record(line.clone(), RecordLabels::default()).with_id(cx.session.random())
            }
            None => Game::record(line.clone(), RecordLabels::default()),
        };
        let id = game.id();
        cx.session.load_game(game);
        make(Self { id, line }, address, cx)
    }

    pub fn game<'a>(&self, cx: &'a Context) -> &'a Game {
        cx.session.game(self.id).expect("a screen leaves once its game is closed")
    }

    /// If the game has been closed, has the screen opened anew at `address`.
    pub fn is_open_or_reopen(&self, address: Address, cx: &mut Context) -> bool {
        let is_open = cx.session.game(self.id).is_some();
        if !is_open {
            cx.route(Route::Instead(address));
        }
        is_open
    }

    pub fn address(&self, view: &str) -> Address {
        places::of_line(view, self.id, &self.line)
    }

    /// The players' bar and the board.
    pub fn board(&self, position: &Position, extras: &BoardExtras, cx: &Context) -> [Node; 2] {
        let game = self.game(cx);
        let bar = players::of_game(cx.words(game.kind()), position, &game.facts().players);
        [bar, cx.board_view(extras)]
    }
}

/// Whether the game is open and has the address's moves, which another tab may have added.
fn is_at_hand(id: GameId, address: &Address, cx: &Context) -> bool {
    let line = address.line().ok().flatten();
    cx.session.game(id).is_some_and(|game| line.is_none_or(|line| game.tree().has(&line)))
}

/// Stands in while the library is asked for a game.
struct Fetching {
    address: Address,
    id: GameId,
    line: History,
    /// Whether My games lacks it, so that it is looked for in the collections.
    tries_collections: bool,
}

impl Screen for Fetching {
    fn address(&self, _: &Context) -> Address {
        self.address.clone()
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown::at(&self.line, 0))
    }

    fn view(&self, cx: &Context) -> Layout {
        let start = self.line.start();
        let board = cx.board_view(&BoardExtras::default()).class("idle");
        Layout {
            title: Some(cx.text().menu_study),
            board: Some([players::of_sides(cx.words(start.kind()), &start), board]),
            activity: Activity::Loading,
            ..Layout::default()
        }
    }

    fn press(&mut self, _: Action, _: &mut Context) {}

    fn work(&self, _: &Context, work: &mut Work) {
        work.jobs([Job::Library(match self.tries_collections {
            true => Request::FetchCollected(self.id, self.line.clone()),
            false => Request::Fetch(self.id),
        })]);
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        let stored = match reply {
            Reply::Library(Answer::Fetched(game, _)) => game,
            _ => None,
        };
        match stored {
            Some(game) => cx.session.load_game(*game),
            None if !self.tries_collections => return self.tries_collections = true,
            None => cx.session.check_library(),
        }
        // Without the game, the address still has its moves.
        let address = match is_at_hand(self.id, &self.address, cx) {
            true => self.address.clone(),
            false => self.address.clone().without("id"),
        };
        cx.route(Route::Instead(address));
    }
}
