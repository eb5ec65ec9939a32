//! A search tree as in a textbook: boards with their values, joined by edges, in rows for MAX and MIN.
//!
//! The picture is the same on every screen. What fits is decided for one that is 1,800 pixels wide.

use crate::icons::{self, drawing, path};
use crate::words::{Words, signed};
use crate::{Node, TreeLayout, Viewport, el, miniature};
use crossflip_core::minimax::{INFINITY, WIN};
use crossflip_core::{Move, Position, Side};

/// The picture's width and a row's height, in the units that tree.css also uses.
const WIDTH: f64 = 10_000.0;
const ROW: usize = 100;
/// The top of each row is for the edges that lead to it. The root has none.
const EDGES: usize = 32;
const CARD: usize = ROW - EDGES;

/// The least share of the width that has room for a board, for one character of a value, and for
/// the move's name above the board.
const BOARD_ROOM: f64 = 1.0 / 46.0;
const CHARACTER_ROOM: f64 = 1.0 / 280.0;
const NAME_ROOM: f64 = 1.0 / 26.0;
/// The share of the width that a character of alpha or beta takes at its full size.
const BOUND_CHARACTER: f64 = 1.0 / 150.0;
/// The share of the width that a board takes at its full size, times the picture's height.
const BOARD_BY_HEIGHT: f64 = 18.0;

/// How the edge that leads to a node is drawn. Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Waiting,
    Tried,
    Cut,
    /// The best move so far in the position above.
    Best,
    /// On the way to the marked node.
    Followed,
}

const EDGE_PATHS: [&str; 5] =
    ["path.waiting", "path.tried", "path.pruned", "path.best", "path.followed"];

pub struct TreeNode<'a, A> {
    /// Its place in the layout, and its parent's.
    pub index: usize,
    pub parent: usize,
    pub position: &'a Position,
    /// The root has none.
    pub mv: Option<Move>,
    pub edge: Edge,
    pub is_visited: bool,
    pub is_cut: bool,
    pub is_marked: bool,
    pub value: Option<String>,
    /// The values that its alpha or beta has taken, if that has changed here.
    pub bounds: Vec<String>,
    pub action: A,
}

/// A value of the tree. With `estimate_decimals`, a win is a whole number and an estimate a fraction.
pub fn value_text(value: i32, estimate_decimals: Option<u32>, words: Words) -> String {
    match (estimate_decimals, value.abs()) {
        (None, _) | (_, 0 | INFINITY) => words.value(value),
        (Some(_), WIN..) => signed(value - value.signum() * WIN),
        (Some(decimals), size) => {
            let (sign, decimals) = (if value < 0 { "−" } else { "+" }, decimals as usize);
            words.decimal(format!("{sign}0.{size:0decimals$}"))
        }
    }
}

/// The picture's place, before there is a tree.
pub fn empty_tree<A>(words: Words) -> Node<A> {
    el("section.tree").key(3).attr("role", "img").label(words.text.search_tree)
}

/// `max` is the side to move at the root. With `shows_all`, no board or value is left out for lack
/// of room.
pub fn tree<A: 'static>(
    layout: &TreeLayout,
    viewport: Viewport,
    nodes: Vec<TreeNode<A>>,
    max: Side,
    shows_all: bool,
    words: Words,
) -> Node<A> {
    // The values of a row have the size of its longest, except where that would not fit.
    let length_of =
        |node: &TreeNode<A>| node.value.as_ref().map_or(0, |it| it.chars().count()).max(2);
    let fits = |length: usize, room: f64| room >= (length as f64 + 0.5) * CHARACTER_ROOM;
    let mut longest = vec![0; layout.rows];
    for node in &nodes {
        let row = layout.places[node.index].row;
        longest[row] = longest[row].max(length_of(node));
    }
    let height = layout.rows * ROW - EDGES + if layout.is_staggered { CARD } else { 0 };
    let (mut edges, mut cards) = (EDGE_PATHS.map(|_| String::new()), Vec::new());
    // For each node that is drawn: its centre, its top, and whether it has a board.
    let mut drawn: Vec<Option<(usize, usize, bool)>> = vec![None; layout.places.len()];
    for node in nodes {
        let place = &layout.places[node.index];
        let Some((centre, room)) = place.seen_through(viewport) else { continue };
        let (x, row_top) = ((centre * WIDTH) as usize, place.row * ROW);
        let length =
            if fits(longest[place.row], room) { longest[place.row] } else { length_of(&node) };
        let top = row_top + if place.is_lowered { CARD } else { 0 };
        let (is_stub, parent) = (layout.has_stubs && node.is_cut, drawn[node.parent]);
        let board = BOARD_BY_HEIGHT / height as f64;
        let detail = Detail {
            has_board: !is_stub && (shows_all || room >= BOARD_ROOM),
            has_value: shows_all || fits(length, room),
            has_name: !is_stub && room >= NAME_ROOM,
            has_cross: node.is_cut && parent.is_some_and(|(.., has_board)| has_board),
            stub_moves: is_stub.then_some(place.moves),
        };
        if let Some((from, above, has_board)) = parent {
            // A card's height depends on the screen, so edges start behind it and fork where it may end.
            let fork = above + if has_board { CARD } else { CARD / 3 };
            let is_dense = node.edge == Edge::Best && !detail.has_value;
            edges[if is_dense { Edge::Tried } else { node.edge } as usize] +=
                &format!("M{from} {above}V{fork}L{x} {row_top}V{top}");
        }
        drawn[node.index] = Some((x, top, detail.has_board));
        let beside = (room - board).min(1.0 - centre - board / 2.0);
        let bound = bound_label(&node.bounds, place.row, room, beside).filter(|_| detail.has_board);
        let style =
            format!("--x:{x};--y:{top};--room:{};--length:{length}", (room * WIDTH) as usize);
        cards.push(card(node, detail, words).attr("style", style).children(bound));
    }
    let edges = drawing("svg.edges", format!("0 0 {} {height}", WIDTH as u32))
        .attr("preserveAspectRatio", "none")
        .children(EDGE_PATHS.into_iter().zip(edges).map(|(kind, outline)| path(kind, outline)));
    let level = |row: usize| {
        let (name, side) = [("MAX", max), ("MIN", max.other())][row % 2];
        el("div.tree-level")
            .attr("style", format!("--y:{}", row * ROW))
            .child(el("b").child(name))
            .child(el("span").child(words.side(side)))
    };
    let canvas = el("div.tree-canvas")
        .attr("data-pannable", "")
        .repeatable()
        .child(edges)
        .child(el("div").children(cards));
    empty_tree(words)
        .attr("style", format!("--units:{height}"))
        .child(el("div").children((0..layout.rows).map(level)))
        .child(canvas)
}

/// What a node has room for.
struct Detail {
    has_board: bool,
    has_value: bool,
    has_name: bool,
    has_cross: bool,
    /// If it is a stub, how many moves were cut there.
    stub_moves: Option<usize>,
}

fn card<A: 'static>(node: TreeNode<A>, detail: Detail, words: Words) -> Node<A> {
    let mut card = el("div.tree-node")
        .class_if(node.is_cut, "cut")
        .class_if(!node.is_visited, "unvisited")
        .class_if(node.is_marked, "active")
        .attr_if(node.is_visited, "data-node", "")
        .on(node.action);
    if detail.has_board {
        let last_move = node.mv.and_then(Move::square).into_iter().collect();
        card = card.child(miniature(node.position, last_move));
    }
    if detail.has_cross || node.is_cut && detail.has_board {
        let count = detail.stub_moves.map(|count| el("span").child(count.to_string()));
        card = card.child(el("span.crossed").child(icons::CLOSE).child(count));
    }
    if node.is_visited && detail.has_value {
        card = match node.value {
            Some(value) => card.attr("data-value", &value).child(el("b").child(value)),
            None => card.child(el("b.unknown").child("?")),
        };
    }
    if card.children.is_empty() {
        return card.class("dot");
    }
    if let Some(mv) = node.mv.filter(|_| detail.has_name) {
        card = card.child(el("small").child(words.move_name(mv)));
    }
    card
}

/// Alpha in a row of MAX and beta in a row of MIN, with its value before that if there is room.
/// `beside` is the share of the width that is free to the right of the board.
fn bound_label<A>(bounds: &[String], row: usize, room: f64, beside: f64) -> Option<Node<A>> {
    let (bound, earlier) = bounds.split_last()?;
    let name = ["α", "β"][row % 2];
    let width = |label: &String| (label.chars().count() + 1) as f64 * BOUND_CHARACTER;
    let change = earlier.last().map(|before| format!("{name}: {before}→{bound}"));
    let label = change.filter(|it| width(it) <= room).unwrap_or(format!("{name}={bound}"));
    let node = el("span.bound")
        .class_if(width(&label) <= beside, "beside")
        .attr("style", format!("--length:{}", label.chars().count()));
    Some(node.child(label))
}
