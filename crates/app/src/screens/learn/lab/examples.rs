//! Ready-made searches that are small enough to follow by hand.

use super::actions::LabAction;
use super::state::LabScreen;
use crossflip_core::{GameKind, History};
use crossflip_engine::{MoveOrder, Parameter};
use crossflip_links::Address;
use crossflip_text::Phrases;
use crossflip_ui::Node;
use crossflip_ui::widgets::{segment, segments};

/// It leaves the player's weights alone, so that choosing one loses no work.
pub struct Example {
    name: &'static str,
    /// The position, as parts of a link.
    link: &'static str,
    depth: i16,
    pruning: bool,
}

pub fn of(game: GameKind, text: &Phrases) -> [Example; 3] {
    const ENDGAME: &str = "start=XXXXXXXXXXOOOXOXOOOOOOOXXOXXOOOXXOOXOOOXXOXOOOOOXXX-XOOOX-XX-O-OX";
    let examples = match game {
        GameKind::Othello => [
            (text.example_small, "game=othello&moves=f5", 2, false),
            (text.example_cuts, "game=othello&moves=f5", 3, true),
            (text.example_ending, ENDGAME, 6, true),
        ],
        GameKind::TicTacToe => [
            (text.example_small, "start=XOXOOX---X", 9, false),
            (text.example_cuts, "start=X-O-X--XOO", 9, true),
            (text.example_tie, "start=XOXO-X-O-X", 9, false),
        ],
    };
    examples.map(|(name, link, depth, pruning)| Example { name, link, depth, pruning })
}

impl Example {
    fn line(&self) -> History {
        Address::parse(self.link).line().ok().flatten().expect("an example has a position")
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
