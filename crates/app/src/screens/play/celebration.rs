//! How much a win is celebrated, and what is said about it.

use super::actions::PlayAction;
use super::result::game_on_main_line;
use super::scoreboard::{Cards, Scoreboard};
use crate::host::Sound;
use crate::screen::Context;
use crossflip_coach::{BIG_WIN, CLOSE_GAME, Stars, WINS_TO_MOVE_ON};
use crossflip_engine::Opponent;
use crossflip_text::say;
use crossflip_ui::{Mood, Node, celebration, el, icons, portrait, star_names, stars};

/// How long the confetti and the trophy stay.
pub const CELEBRATION_MS: u32 = 3_400;

/// A win that the people at this screen can be glad of.
pub struct Win {
    /// The winner's discs and the loser's, if they decided it.
    discs: Option<[u8; 2]>,
    /// The computer that was beaten, if this game has counted.
    counted: Option<(Opponent, Cards)>,
}

impl Win {
    /// That of the position on the board.
    pub fn of(scoreboard: &Scoreboard, cx: &Context) -> Option<Self> {
        let (table, ending) = (cx.table(), cx.table().ending()?);
        let winner =
            ending.winner().filter(|&side| table.lone_human().is_none_or(|it| it == side))?;
        let is_the_game = game_on_main_line(cx).is_some();
        let cards = scoreboard
            .cards(cx)
            .filter(|Cards { before, after }| is_the_game && after.score.won > before.score.won);
        Some(Self {
            discs: ending.discs().map(|discs| [winner, winner.other()].map(|it| discs[it.index()])),
            counted: table.seats()[winner.other().index()].level().zip(cards),
        })
    }

    /// A game that leaves one side without discs is the biggest win of all, however few there are.
    fn margin(&self) -> Option<i32> {
        self.discs.map(
            |[won, lost]| if won.min(lost) == 0 { i32::MAX } else { won.abs_diff(lost).into() },
        )
    }

    fn is_first(&self) -> bool {
        self.counted.is_some_and(|(_, cards)| cards.before.score.won == 0)
    }

    /// All the stars against this opponent, if the game has added one.
    pub fn new_stars(&self) -> Option<Stars> {
        let (_, Cards { before, after }) = self.counted?;
        (after.stars.count() > before.stars.count()).then_some(after.stars)
    }

    /// How many wins in a row this makes, once that is enough to move on.
    pub fn streak(&self) -> Option<u32> {
        let (_, cards) = self.counted?;
        Some(cards.after.score.wins_in_a_row).filter(|&wins| wins >= WINS_TO_MOVE_ON)
    }

    pub fn sound(&self) -> Sound {
        if self.is_first() || self.margin() >= Some(BIG_WIN) { Sound::Fanfare } else { Sound::Win }
    }

    /// For a person who plays alone at this screen.
    pub fn remark(&self, cx: &Context) -> String {
        let (text, words) = (cx.text(), cx.words(cx.table().kind()));
        let won_big = words.game_phrases().won_big;
        let new_star = self.counted.and_then(|(_, cards)| {
            let [before, after] =
                [cards.before, cards.after].map(|card| star_names(card.stars, text));
            after.into_iter().rfind(|star| !before.contains(star)).map(|(_, name)| name)
        });
        match (self.counted, self.streak(), new_star, self.margin()) {
            (Some((opponent, _)), ..) if self.is_first() => {
                say!(text.won_first, level = words.level(opponent))
            }
            (_, Some(wins), ..) => say!(text.won_in_a_row, count = wins),
            (_, _, Some(star), _) => say!(text.won_star, star = star),
            _ if matches!(self.discs, Some([_, 0])) => text.won_every_disc.to_owned(),
            _ if matches!(self.discs, Some([0, _])) => text.won_without_discs.to_owned(),
            (.., Some(margin @ BIG_WIN..)) => say!(won_big, count = margin),
            (.., Some(..=CLOSE_GAME)) => text.won_narrowly.to_owned(),
            _ => text.well_played.to_owned(),
        }
    }

    pub fn view(&self, cx: &Context) -> Node<PlayAction> {
        let text = cx.text();
        let pieces = match self.margin() {
            Some(BIG_WIN..) => 40,
            Some(..=CLOSE_GAME) => 14,
            _ => 24,
        };
        let is_special = self.is_first() || self.new_stars().is_some();
        let trophy = self.counted.filter(|_| is_special).map(|(opponent, _)| {
            el("div.trophy")
                .child(
                    el("div.beaten")
                        .child(portrait(opponent, Mood::Worried))
                        .child(icons::win_badge()),
                )
                .child(el("b").child(if self.is_first() { text.first_win } else { text.new_star }))
                .child(self.new_stars().map(|earned| stars(earned, text)))
        });
        celebration(pieces + if self.is_first() { 20 } else { 0 }, trophy)
    }
}
