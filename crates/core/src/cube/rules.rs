//! What sets the cube apart, besides its moves.

use crate::{Cube, GameKind, Notation, Position, Rules, Side, Tools, tictactoe};

pub(crate) const RULES: Rules = Rules {
    name: "cube",
    base: GameKind::TicTacToe,
    size: 4,
    layers: 4,
    squares: Cube::CELLS,
    start: Position::Cube(Cube::start(Side::First)),
    lines: &Cube::LINES,
    notation: Notation {
        side_names: ["X", "O"],
        write_square: Cube::cell_name,
        read_transcript: |text| {
            let names = text.as_bytes().chunks(3);
            names.map(|name| Cube::parse_cell(std::str::from_utf8(name).ok()?)).collect()
        },
    },
    tools: Tools::NONE,
    ..tictactoe::RULES
};
