//! The opponents' portraits.

mod animals;
mod layer;
mod robots;

use crate::icons::{drawing, path};
use crate::node::{Node, el};
use crossflip_engine::Opponent;
use layer::{INK, Layer, Outline, Portrait, WHITE, line, part, patch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Worried,
    Happy,
    Sad,
}

impl Mood {
    fn class(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Thinking => "pondering",
            Self::Worried => "worried",
            Self::Happy => "happy",
            Self::Sad => "sad",
        }
    }
}

/// It is hidden from screen readers, since the opponent's name is always beside it.
pub fn portrait<A>(opponent: Opponent, mood: Mood) -> Node<A> {
    draw(opponent, mood).assume()
}

fn draw(opponent: Opponent, mood: Mood) -> Node {
    let portrait = match opponent {
        Opponent::Step(step) => &animals::ANIMALS[usize::from(step.number()) - 1],
        Opponent::Level(level) => &robots::LEVELS[level as usize],
        Opponent::Built(_) => &robots::BUILT,
    };
    let backdrop = shape(patch(portrait.backdrop, Outline::Oval(32.0, 32.0, 46.0, 46.0)));
    let head = el("g").children(portrait.layers.iter().flat_map(|&layer| both_sides(layer)));
    let figure =
        el("g.figure").child(head).child(eyes(portrait, mood)).child(mouth(portrait, mood));
    drawing("svg.portrait", "0 0 64 64").class(mood.class()).child(backdrop).child(figure)
}

fn shape(layer: Layer) -> Node {
    path("path", layer.outline.to_path()).attr("fill", layer.fill).class_if(layer.is_inked, "inked")
}

fn mirrored(node: Node) -> Node {
    node.attr("transform", "matrix(-1 0 0 1 64 0)")
}

fn both_sides(layer: Layer) -> impl Iterator<Item = Node> {
    [shape(layer)].into_iter().chain(layer.is_mirrored.then(|| mirrored(shape(layer))))
}

/// Draws `layers` with their origin at a point.
fn at(x: f32, y: f32, layers: &[Layer]) -> Node {
    el("g")
        .attr("transform", format!("translate({x} {y})"))
        .children(layers.iter().copied().map(shape))
}

fn eyes(&Portrait { eyes: (apart, y), .. }: &Portrait, mood: Mood) -> Node {
    const OPEN: [Layer; 2] = [
        patch(INK, Outline::Oval(0.0, 0.0, 2.2, 2.6)),
        patch(WHITE, Outline::Oval(0.7, -1.0, 0.8, 0.8)),
    ];
    const LAUGHING: [Layer; 1] = [line(Outline::Path("M-2.6 1q2.6-4.5 5.2 0"))];
    let (eye, right, down) = match mood {
        Mood::Happy => (&LAUGHING[..], 0.0, 0.0),
        Mood::Thinking => (&OPEN[..], 1.0, -1.0),
        Mood::Sad => (&OPEN[..], 0.0, 0.6),
        Mood::Calm | Mood::Worried => (&OPEN[..], 0.0, 0.0),
    };
    let brows: &[Layer] = match mood {
        Mood::Thinking => const { &[line(Outline::Path("M-2-6q3-2 5.5 0"))] },
        Mood::Worried | Mood::Sad => const { &[line(Outline::Path("M3-4.5l-5-2"))] },
        Mood::Calm | Mood::Happy => &[],
    };
    let brow = || el("g").child(at(32.0 + apart, y, brows));
    el("g")
        .children([-apart, apart].map(|x| at(32.0 + x + right, y + down, eye)))
        .child(brow())
        .child((mood != Mood::Thinking).then(|| mirrored(brow())))
}

fn mouth(portrait: &Portrait, mood: Mood) -> Option<Node> {
    let mouth = match mood {
        Mood::Calm => line(Outline::Path("M-3.5 0q3.5 3.5 7 0")),
        Mood::Thinking => line(Outline::Path("M-2 1.5l5-1")),
        Mood::Worried => patch(INK, Outline::Oval(0.0, 2.0, 1.8, 2.2)),
        Mood::Happy => part("#c9504f", Outline::Path("M-4 0h8q-.5 5-4 5t-4-5z")),
        Mood::Sad => line(Outline::Path("M-3 2.5q3-2.5 6 0")),
    };
    Some(at(32.0, portrait.mouth?, &[mouth]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_engine::{Level, Step};

    #[test]
    fn every_opponent_looks_different_in_every_mood() {
        let opponents = Step::all().map(Opponent::from).chain(Level::ALL.map(Opponent::from));
        let moods = [Mood::Calm, Mood::Thinking, Mood::Worried, Mood::Happy, Mood::Sad];
        let mut seen = Vec::new();
        for opponent in opponents {
            for mood in moods {
                let figure = draw(opponent, mood).children.remove(1);
                assert!(!seen.contains(&figure), "{opponent} when {mood:?}");
                seen.push(figure);
            }
        }
    }
}
