//! Ready-made searches that are small enough to follow by hand.

use super::actions::LabAction;
use super::game_position::opening_line;
use super::state::LabScreen;
use crate::screen::Context;
use crossflip_core::{GameKind, History};
use crossflip_engine::{MoveOrder, Parameter};
use crossflip_links::Address;
use crossflip_text::Phrases;
use crossflip_ui::Node;
use crossflip_ui::widgets::{segment, segments};

/// It leaves the player's weights alone, so that choosing one loses no work.
pub struct Example {
    name: &'static str,
    game: GameKind,
    /// The position, as parts of a link.
    link: &'static str,
    depth: i16,
    pruning: bool,
}

pub fn of(game: GameKind, text: &Phrases) -> [Example; 3] {
    const ENDGAME: &str = "start=XXXXXXXXXXOOOXOXOOOOOOOXXOXXOOOXXOOXOOOXXOXOOOOOXXX-XOOOX-XX-O-OX";
    const ANTI_ENDGAME: &str =
        "start=--OOOOOOXXOOXXOOXXOXXOXOOXXXOXXOOOXOXXXOOOOXXOXOOOOOOOOO-OXXXXX-X";
    const SMALL_ENDGAME: &str = "start=O-X-XO-OXXXXXXOOXXX-OOXXXOOOXXXOOOXXX";
    const CUBE_ENDING: &str =
        "start=OXOXOOXXX-XO-OXOOXXOX-XOXOOXOXOXXOXXOXOXOOXXOXOOOOXOOXOXXX-OXOOXX";
    const CUBE_FORK: &str =
        "start=-XOO-OXOXXXOXOXXXXXOOXXXXOOOOOOXXOOXXOOOXXXOOXXOOXOXOOX-OOXXXOO-X";
    let on_8x8 = |ending| {
        [
            (text.example_small, "moves=f5", 2, false),
            (text.example_cuts, "moves=f5d6", 2, true),
            (text.example_ending, ending, 6, true),
        ]
    };
    let examples = match game {
        GameKind::Othello => on_8x8(ENDGAME),
        GameKind::Anti => on_8x8(ANTI_ENDGAME),
        GameKind::Othello6 => [
            (text.example_small, "moves=e4", 2, false),
            (text.example_cuts, "moves=e4c5", 2, true),
            (text.example_ending, SMALL_ENDGAME, 6, true),
        ],
        GameKind::Cube => [
            (text.example_small, CUBE_ENDING, 2, false),
            (text.example_cuts, CUBE_ENDING, 3, true),
            (text.example_ending, CUBE_FORK, 3, true),
        ],
        GameKind::TicTacToe => [
            (text.example_small, "moves=a1b1c1a2c2b2", 3, false),
            (text.example_cuts, "moves=a1c1b2c3b3", 4, true),
            (text.example_tie, "moves=a1b1c1a2c2b3", 3, false),
        ],
    };
    examples.map(|(name, link, depth, pruning)| Example { name, game, link, depth, pruning })
}

/// Where How it thinks opens: on the finished tree of the game in Play. Tic-tac-toe is searched to
/// its end, so that the values are results. Its empty board has too large a tree for a first look.
pub fn opening_address(game: GameKind, cx: &Context) -> Address {
    let (line, lab) = (opening_line(game, cx), Address::of_view("lab").with("step", "end"));
    match game {
        GameKind::Othello | GameKind::Othello6 | GameKind::Anti => lab.with_line(&line),
        GameKind::TicTacToe | GameKind::Cube if line.end() == game.start() => {
            let [first, ..] = of(game, cx.text());
            lab.with_line(&first.line())
                .with("depth", first.depth)
                .with("pruning", "off")
                .with("order", "board")
        }
        GameKind::Cube => lab.with_line(&line).with("depth", 1),
        GameKind::TicTacToe => lab.with_line(&line).with("depth", line.end().empties().size()),
    }
}

impl Example {
    fn line(&self) -> History {
        Address::parse(self.link)
            .with_game(self.game)
            .line()
            .ok()
            .flatten()
            .expect("an example has a position")
    }

    pub fn load(&self, lab: &mut LabScreen) {
        lab.line = self.line();
        lab.config.set(Parameter::Depth, self.depth, lab.game());
        (lab.config.pruning, lab.config.order) = (self.pruning, MoveOrder::Board);
        lab.prefers_quick_wins = false;
    }
}

/// An example stays chosen while its pruning and its order are changed, to compare.
pub fn buttons(lab: &LabScreen, text: &Phrases) -> Node<LabAction> {
    let button = |(place, example): (usize, Example)| {
        let is_chosen = example.line().end() == lab.line.end()
            && example.depth == lab.config.get(Parameter::Depth);
        segment(example.name, is_chosen, LabAction::Example(place))
    };
    let examples = of(lab.game(), text).into_iter().enumerate();
    segments(text.examples).class("examples").children(examples.map(button))
}
