//! Who is ahead, from move to move.

use super::icons::{drawing, path};
use super::node::{Node, el};
use crossflip_core::GameKind;

/// From 0 to 100. It is squeezed, so that small leads show and large ones still fit.
pub fn lead_height(game: GameKind, lead: f32) -> i32 {
    let half_way = if game.rules().counts_discs { 14.0 } else { 0.25 };
    (50.0 + 50.0 * lead / (lead.abs() + half_way)) as i32
}

/// The first side's leads, as far as they are known without a gap.
pub fn lead_graph<A>(game: GameKind, leads: &[Option<f32>]) -> Node<A> {
    let known: Vec<i32> =
        leads.iter().map_while(|lead| Some(lead_height(game, (*lead)?))).collect();
    let point = |(ply, height): (usize, &i32)| format!("L{} {}", 2 * ply + 1, 100 - height);
    let curve: String = known.iter().enumerate().map(point).collect();
    let edge = |height: Option<&i32>| 100 - height.unwrap_or(&50);
    let (left, right, end) = (edge(known.first()), edge(known.last()), 2 * known.len());
    let area = drawing("svg", format!("0 0 {} 100", 2 * leads.len()))
        .attr("preserveAspectRatio", "none")
        .child(path("path.second", format!("M0 0H{end}V100H0z")))
        .child(path("path.first", format!("M0 100V{left}{curve}L{end} {right}V100z")))
        .child(path("path.even", format!("M0 50H{}", 2 * leads.len())));
    el("div.graph").of_game(game).repeatable().child(area)
}
