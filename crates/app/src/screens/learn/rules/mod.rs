//! "How to play", illustrated.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Screen, places};
use crate::ui::{el, miniature};
use crossflip_core::{GameKind, Position, Square};
use crossflip_text::Phrases;

/// A title, its text, a board string, and the squares to tint.
type Topic = (&'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
fn topics(text: &Phrases, game: GameKind) -> Vec<Topic> {
    match game {
        GameKind::Othello => vec![
            (text.help_trap_title, text.help_trap,
             "-------- -------- -------- ---OX--- ---XO--- -------- -------- -------- X", "c4 d3 e6 f5"),
            (text.help_turn_title, text.help_turn,
             "-------- -------- -------- ---OX--- ---XXX-- -------- -------- -------- O", "e5 f5"),
            (text.help_end_title, text.help_end,
             "XXXXXXXO XXXXXXOO XXOOXOXO XXOXOOXO XOXXXOXO XXXOXXOO XXOOOXXO XOOOOOOO X", ""),
            (text.help_corners_title, text.help_corners,
             "XXXO---- XXOO---- XOOXO--- --OXX--- ---OXO-- ----O--- -------- -------- X", "a1 h1 a8 h8"),
            (text.help_danger_title, text.help_danger,
             "-------- -X------ --XO---- --OOX--- ---XOX-- -------- -------- -------- O", "b2 g2 b7 g7"),
            (text.help_mobility_title, text.help_mobility,
             "-------- -------- --OOOO-- -OOXXO-- --OXXOO- --OOOO-- -------- -------- X", "d4 e4 d5 e5"),
        ],
        GameKind::TicTacToe => vec![
            (text.help_row_title, text.help_row, "XO- -XO --X O", "a1 b2 c3"),
            (text.help_block_title, text.help_block, "XX- -O- --- O", "c1"),
            (text.help_fork_title, text.help_fork, "XO- -X- X-O O", "a2 c1"),
            (text.help_centre_title, text.help_centre, "X-- -O- --- X", "b2"),
        ],
    }
}

struct Rules {
    game: GameKind,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    Ok(Box::new(Rules { game: cx.game_of(address)? }))
}

impl Screen for Rules {
    fn address(&self, _: &Context) -> Address {
        Address::of_view("rules").with_game(self.game)
    }

    fn parent(&self) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout {
        let sections =
            topics(cx.text(), self.game).into_iter().map(|(title, body, board, tinted)| {
                let position: Position = board.parse().expect("the boards above are well formed");
                let tinted = tinted.split_whitespace().flat_map(str::parse::<Square>).collect();
                el("section.topic")
                    .child(miniature(&position, tinted))
                    .child(el("div").child(el("h2").child(title)).child(el("p").child(body)))
            });
        // It scrolls and has no control, so the keyboard must be able to reach it.
        let topics = el("div.scroll.topics").attr("tabindex", 0).children(sections);
        Layout { title: Some(cx.text().how_to_play), panel: vec![topics], ..Layout::default() }
    }

    fn press(&mut self, _: Action, _: &mut Context) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::{Game, Side, Squares};
    use crossflip_text::Language;

    fn picture(game: GameKind, index: usize) -> (Position, Squares) {
        let (.., board, tinted) = topics(Language::ENGLISH.phrases, game)[index];
        (board.parse().unwrap(), tinted.split_whitespace().flat_map(str::parse::<Square>).collect())
    }

    #[test]
    fn the_pictures_show_what_their_texts_claim() {
        let (start, tinted) = picture(GameKind::Othello, 0);
        assert_eq!(start.legal_squares(), tinted);
        assert!(picture(GameKind::Othello, 2).0.outcome().is_some());
        assert!(picture(GameKind::Othello, 4).0.legal_squares().contains("a1".parse().unwrap()));
        let hemmed_in = picture(GameKind::Othello, 5).0.othello().unwrap();
        assert!(
            hemmed_in.mobility(Side::First).size() > 10
                && hemmed_in.mobility(Side::Second).is_empty()
        );
        for index in [1, 2] {
            let (Position::TicTacToe(position), tinted) = picture(GameKind::TicTacToe, index)
            else {
                panic!()
            };
            assert_eq!(
                (position.threats(Side::First), position.threats(Side::Second).size()),
                (tinted, 0)
            );
        }
    }
}
