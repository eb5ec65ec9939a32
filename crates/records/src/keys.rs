//! The names under which tables, JSON and links hold the parts of a game.

use crate::text::{self, is_one_of};

const MOVES: &str = "moves movelist gamemoves allmoves movesequence movehistory movetext sequence \
                     transcript kifu record gamerecord 棋譜 棋谱 züge zuege zugfolge langkah";
const MOVE: &str = "move m square sq pos position coord notation zug";
const GAME: &str = "game gameid gameno gamenumber match matchid partie spiel";
pub const BLACK: &str =
    "black blackname blackplayer playerblack player1 pb schwarz hitam 黒 黒番 黑 黑方";
pub const WHITE: &str =
    "white whitename whiteplayer playerwhite player2 pw weiß weiss putih 白 白番 白方";
pub const DATE: &str = "date gamedate played created year datum tanggal 日付 日期";
pub const EVENT: &str = "event tournament site turnier turnamen 大会";
pub const TURN: &str = "turn side tomove sidetomove mover player next color colour 手番";
/// Squares under these names are not the game.
pub const ASIDES: &str = "id pv best bestmove bestline bestmoves legalmoves";
const START: &str =
    "start startboard startposition startpos initial initialboard initialposition setup";

/// A field's name in lower case, without spaces or punctuation.
pub fn key(name: &str) -> String {
    let mut key = text::squeeze(name);
    key.retain(|c| !c.is_ascii_punctuation());
    key
}

pub fn names_moves(key: &str) -> bool {
    is_one_of(key, MOVES)
}

pub fn names_move(key: &str) -> bool {
    is_one_of(key, MOVE)
}

pub fn names_game(key: &str) -> bool {
    is_one_of(key, GAME)
}

pub fn names_aside(key: &str) -> bool {
    is_one_of(key, ASIDES)
}

pub fn names_turn(key: &str) -> bool {
    is_one_of(key, TURN)
}

pub fn names_start(key: &str) -> bool {
    is_one_of(key, START)
}
