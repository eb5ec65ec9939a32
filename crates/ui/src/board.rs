//! The main board: an ARIA grid whose cells are made once and patched.

use super::board_state::BoardState;
use super::command::Command;
use super::cube_board::CubeBoard;
use super::icons::{self, drawing, path};
use super::illustration::strokes;
use super::node::{Node, el};
use crate::words::Words;
use crossflip_coach::Stroke;
use crossflip_core::{Game, GameKind, Side, Square, Squares};

/// Selects the cell that is in the tab order.
pub const BOARD_CURSOR: &str = r#"[data-square][tabindex="0"]"#;

/// Something drawn on a square, over any piece.
pub struct Mark {
    pub square: Square,
    pub node: Node,
    /// The same in words.
    pub meaning: String,
}

impl Mark {
    /// The gold disc on a move that is recommended.
    pub fn advice(square: Square, icon: icons::Icon, meaning: &str) -> Self {
        Self { square, node: el("span.hinted").child(icon), meaning: meaning.to_owned() }
    }

    /// A frame around each of the discs and squares that the words are about.
    pub fn concerned(squares: Squares, words: Words) -> impl Iterator<Item = Self> {
        let meaning = words.text.marked;
        squares.map(move |square| Self {
            square,
            node: el("span.concerned"),
            meaning: meaning.to_owned(),
        })
    }

    /// A disc that `side` has yet to get.
    pub fn ghost(square: Square, side: Side, meaning: String) -> Self {
        Self { square, node: el("span.ghost").class(["first", "second"][side.index()]), meaning }
    }
}

/// What a screen wants of the board, besides the position.
#[derive(Default)]
pub struct BoardExtras {
    pub last: Option<Square>,
    /// The discs that the last move flipped, if they are to be marked.
    pub flipped: Squares,
    /// The squares that a person may choose.
    pub playable: Squares,
    pub marks: Vec<Mark>,
    /// Whether a legal move keeps its dot when it has a mark, which then moves aside.
    pub keeps_dots: bool,
    /// Lines and frames across the squares.
    pub strokes: Vec<Stroke>,
    /// The discs that play no part in what is being shown.
    pub dimmed: Squares,
}

pub fn piece_name(game: GameKind, piece: Option<Side>) -> &'static str {
    let names = if game.rules().flips_discs { ["black", "white"] } else { ["x", "o"] };
    piece.map_or("none", |side| names[side.index()])
}

/// A disc, or an X or O that can draw itself.
pub fn piece<A>(game: GameKind, side: Side) -> Node<A> {
    let stroke = |outline| path("path", outline).attr("pathLength", 1);
    match (game.rules().flips_discs, side) {
        (true, _) => el("span.disc")
            .child(drawing("svg", "0 0 100 100").child(path("path", "M50 0a50 50 0 1 0 .01 0z"))),
        (false, Side::First) => drawing("svg.sign", "0 0 100 100")
            .child(stroke("M24 24l52 52"))
            .child(stroke("M76 24L24 76")),
        (false, Side::Second) => {
            drawing("svg.sign", "0 0 100 100").key(1).child(stroke("M50 20a30 30 0 1 0 .01 0"))
        }
    }
    .class(piece_name(game, Some(side)))
}

/// A square's action is [`Command::Square`].
pub struct Board<'a> {
    pub state: &'a BoardState,
    pub words: Words,
    pub marks_legal_moves: bool,
}

impl Board<'_> {
    pub fn view(&self, extras: &BoardExtras) -> Node<Command> {
        let (board, game) = (self.state, self.state.shown.kind());
        let lines = board.shown.winning_lines();
        let winning: Squares = lines.iter().copied().flatten().collect();
        let cell = |square| self.cell(square, extras).class_if(winning.contains(square), "winning");
        let grid = el("div.grid").attr("role", "grid").label(self.words.game_name());
        // The words about a mark name its square, and so does someone who types one.
        let names_squares = !extras.marks.is_empty() || !board.typed.is_empty();
        let frame = el("div.board")
            .of_game(game)
            .class_if(names_squares, "names-squares")
            .key(1 + game.index() as u32);
        if game.layers() > 1 {
            let cube = CubeBoard { state: board, words: self.words };
            return cube.view(frame, grid, &cell, &lines, extras);
        }
        let rows = (0..board.size()).map(|row| {
            let cells = (0..board.size()).map(|column| cell(board.square_at(column, row)));
            el("div.rank").attr("role", "row").children(cells)
        });
        frame
            .child(self.coordinates(true))
            .child(self.coordinates(false))
            .child(grid.children(rows))
            .child(strokes(&extras.strokes, board.size(), |square| {
                let (column, row) = board.place_of(square);
                (column.into(), row.into())
            }))
            .children(lines.into_iter().filter_map(|line| self.line_through(line)))
    }

    fn cell(&self, square: Square, extras: &BoardExtras) -> Node<Command> {
        let (board, text) = (self.state, self.words.text);
        let (game, owner) = (board.shown.kind(), board.shown.piece_at(square));
        let is_playable = extras.playable.contains(square);
        // Where nothing is flipped, every empty square is legal, and marking them would say nothing.
        let flips_discs = game.rules().flips_discs;
        let is_marked_legal = is_playable && flips_discs && self.marks_legal_moves;
        let marks = || extras.marks.iter().filter(|mark| mark.square == square);
        let refusals = (board.refused == Some(square)).then_some(board.refusals);

        let name = game.rules().notation.square_name(square);
        let mut label = vec![name.as_str(), owner.map_or(text.empty, |side| self.words.side(side))];
        label.extend(is_marked_legal.then_some(text.legal_move));
        label.extend((extras.last == Some(square)).then_some(text.last_move));
        label.extend(extras.flipped.contains(square).then_some(text.flipped));
        label.extend(marks().map(|mark| mark.meaning.as_str()));

        el("div.cell")
            .attr("role", "gridcell")
            .attr("data-square", &name)
            .attr("data-piece", piece_name(game, owner))
            .attr_if(extras.flipped.contains(square), "data-flipped", "")
            .attr("tabindex", if square == board.cursor { 0 } else { -1 })
            .label(label.join(text.list_separator))
            .class_if(is_playable && (is_marked_legal || !flips_discs), "playable")
            .class_if(is_marked_legal && (extras.keeps_dots || marks().next().is_none()), "legal")
            .class_if(extras.last == Some(square), "last")
            .class_if(extras.dimmed.contains(square), "dimmed")
            .class_if(!board.typed.is_empty() && name.starts_with(&board.typed), "typed")
            .child(owner.map(|side| self.animated_piece(square, side)))
            .child(refusals.map(|count| el("span.refusal").key(1 + count)))
            .children(marks().map(|mark| mark.node.clone().assume().class("mark").decorative()))
            .repeatable()
            .on(Command::Square(square))
    }

    /// Discs turn in a ripple from the square that was played, or taken back.
    fn animated_piece(&self, square: Square, side: Side) -> Node<Command> {
        let (now, before) = (&self.state.shown, &self.state.previous);
        let piece = piece(now.kind(), side);
        match before.piece_at(square) {
            None => piece.class("placed"),
            Some(old) if old == side => piece,
            Some(_) => {
                let changed = Squares(now.empties().0 ^ before.empties().0);
                let distance = |from: Square| {
                    from.row().abs_diff(square.row()).max(from.column().abs_diff(square.column()))
                };
                let ripple = changed.map(distance).min().unwrap_or(1);
                piece.class("turned").attr("style", format!("--ripple:{ripple}"))
            }
        }
    }

    fn coordinates(&self, across: bool) -> Node<Command> {
        let labels = (0..self.state.size())
            .map(|line| el("span").child(self.state.coordinate(across, line)));
        el("div.coordinates")
            .class(if across { "across" } else { "down" })
            .decorative()
            .children(labels)
    }

    fn line_through(&self, mut line: Squares) -> Option<Node<Command>> {
        let centre = |square| {
            let (column, row) = self.state.place_of(square);
            (i32::from(column) * 100 + 50, i32::from(row) * 100 + 50)
        };
        let ((x1, y1), (x2, y2)) = (centre(line.next()?), centre(line.last()?));
        let (dx, dy) = ((x2 - x1) / 6, (y2 - y1) / 6);
        let outline = format!("M{} {}L{} {}", x1 - dx, y1 - dy, x2 + dx, y2 + dy);
        Some(
            drawing("svg.strike", "0 0 300 300").child(path("path", outline).attr("pathLength", 1)),
        )
    }
}
