//! Sending and receiving the links of a game by link.

use super::TableController;
use crossflip_core::{Game as _, History, Side};
use crossflip_library::{Game, GameId, Seat, SideOrigin, Table};
use crossflip_links::TurnLink;

impl TableController<'_> {
    /// Takes the link's moves as the game's, which is begun if it is new, and puts that on the table.
    pub fn receive_turn_link(&mut self, link: &TurnLink) {
        let seats =
            Side::BOTH.map(|side| if side == link.side { Seat::Human } else { Seat::Remote });
        if self.games.get(link.id).is_none() {
            let mut game = Game::seated(link.id, History::new(link.line.start()), seats, false);
            game.edit_seating(|seating| seating.side_origin = SideOrigin::Link);
            self.games.load_game(game);
        }
        let (own_name, now) = (self.settings.current.own_name, self.now.utc);
        self.games.edit(link.id, |game| {
            game.edit_seating(|seating| {
                // No later link would put a wrong guess right once the game is over.
                let is_open = link.line.end().outcome().is_none() && link.resigner.is_none();
                if seating.side_origin == SideOrigin::Link && seating.seats != seats && is_open {
                    seating.seats = seats;
                    seating.names[link.side.other().index()].clear();
                }
                if !link.sender.is_empty() {
                    seating.names[link.side.other().index()] = link.sender;
                }
                for (seat, name) in seating.seats.iter().zip(&mut seating.names) {
                    if *seat == Seat::Human && name.trim().is_empty() {
                        *name = own_name;
                    }
                }
            });
            if let Some(loser) = link.resigner {
                game.receive_resignation(&link.line, loser, now);
            }
        });
        self.go_on_with(link.id, &link.line);
    }

    /// Gives the person the other side of the game by link on the table. It goes on from `line`.
    pub fn switch_sides(&mut self, line: &History) {
        let (id, now) = (self.table().game, self.now.utc);
        self.games.edit(id, |game| game.switch_sides(now));
        self.go_on_with(id, line);
    }

    /// The link for the friend in a game by link. Once it has the last move, that move is final.
    pub fn send_turn_link(&mut self, id: GameId) -> Option<TurnLink> {
        if self.table().game == id {
            self.claim();
            self.take_new_names();
        }
        let now = self.now;
        let link = self.games.edit(id, |game| {
            // Its answer must find it, even if the friend is to make the first move.
            game.mark_edited(now);
            game.share_result();
            TurnLink::of(game, game.main())
        })??;
        self.tables.follow(self.games.get(id)?, false);
        Some(link)
    }

    /// A game by link that follows a finished one is a rematch, also once its colours are changed.
    pub(super) fn name_friend_again(&mut self, old: &Table, new: &Table) {
        let seating = self.games.get(old.game).and_then(|game| game.facts().seating());
        let is_between_games = old.is_finished() || old.line.moves().is_empty();
        let is_rematch = old.is_by_link() && new.is_by_link() && is_between_games;
        let Some(seating) = seating.filter(|_| is_rematch) else { return };
        let name = seating.names[old.lineup.side.other().index()];
        self.games.edit(new.game, |game| {
            game.edit_seating(|seating| seating.names[new.lineup.side.other().index()] = name)
        });
    }

    /// Makes `line` the main line of a game by link, and puts that on the table.
    pub fn go_on_with(&mut self, id: GameId, line: &History) {
        let now = self.now;
        self.games.edit(id, |game| {
            game.mark_edited(now);
            game.follow_line(line, now.utc);
            game.share_result();
        });
        self.resume(id);
    }

    /// Puts an open game on the table, at the end of its main line.
    pub fn resume(&mut self, id: GameId) {
        if let Some(line) = self.games.get(id).map(|game| game.main().clone()) {
            self.play_from(id, line);
        }
    }
}
