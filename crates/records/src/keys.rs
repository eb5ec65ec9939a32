//! The names under which tables, JSON and links hold the parts of a game.

use crate::text::{self, is_one_of};
use crossflip_core::Side;
use std::cell::RefCell;
use std::collections::BTreeMap;

const MOST_REMEMBERED: usize = 256;
const MOVES: &str = "moves movelist movesequence movehistory movetext sequence transcript kifu record \
                     pgn ggf sgf 棋譜 棋谱 züge zuege zugfolge langkah";
/// These may stand before or after a name for the moves: `game_moves`, `movesPlayed`.
const MOVES_AFFIXES: &str = "game all full played list string str text raw";
const MOVE: &str = "move m square sq pos position coord notation zug";
const GAME: &str = "game gameid gameno gamenumber match matchid partie spiel";
/// The words for Black and for White.
pub const COLOURS: [&str; 2] =
    ["black schwarz hitam 黒 黒番 黑 黑方 黑棋", "white weiß weiss putih 白 白番 白方 白棋"];
const SEATS: [&str; 2] = [
    "player1 p1 pb playerb firstplayer darkplayer noir 先手 先攻",
    "player2 p2 pw playerw secondplayer lightplayer blanc 後手 后手 後攻",
];
/// These may stand before or after a colour: `blackPlayerName`, `name_of_white`.
const PLAYER_AFFIXES: &str = "nickname username displayname fullname lastname surname name nick \
                              handle user player engine agent bot of spieler pemain nama の \
                              名前 氏名 姓名 対局者 选手 選手 棋手 名";
const DATE: &str = "date played created year datum tanggal 日付 日期 対局日";
const DATE_AFFIXES: &str = "game match played at on time utc";
const EVENT: &str = "event tournament competition site turnier turnamen 大会 赛事 賽事";
const EVENT_AFFIXES: &str = "name title 名";
const RESULT: &str = "result outcome score winner ergebnis hasil 結果 结果 勝者";
const RESULT_AFFIXES: &str = "game final";
const SCORE_AFFIXES: &str = "score discs disks stones count points final real actual player";
pub const TURN: &str = "turn side tomove sidetomove mover player next color colour 手番";
/// Squares under these names are not the game.
const ASIDES: &str = "id pv best bestmove bestline bestmoves legal legalmoves validmoves";
/// Nor are they under a name that has one of these in it.
const REMARKS: &str = "memo note comment remark description example hint suggest todo format \
                       schema readme help notiz bemerkung kommentar メモ 備考 备注";
const START: &str =
    "start startboard startposition startpos initial initialboard initialposition setup";

/// A field's name in lower case, without spaces or punctuation.
pub fn key(name: &str) -> String {
    let mut key = text::squeeze(name);
    key.retain(|c| !c.is_ascii_punctuation());
    key
}

/// What a field says about a game, besides its moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Player(Side),
    Event,
    Date,
    Result,
}

/// What a field holds.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Moves,
    Detail(Detail),
    Score(Side),
    Aside,
}

/// A table asks about the same few keys in every row, so the answers are remembered.
fn role(key: &str) -> Option<Role> {
    thread_local! {
        static KNOWN: RefCell<BTreeMap<String, Option<Role>>> = const { RefCell::new(BTreeMap::new()) };
    }
    KNOWN.with_borrow_mut(|known| {
        known.get(key).copied().unwrap_or_else(|| {
            if known.len() == MOST_REMEMBERED {
                known.clear();
            }
            *known.entry(key.to_owned()).or_insert(find_role(key))
        })
    })
}

fn find_role(key: &str) -> Option<Role> {
    let of_sides = Side::BOTH.into_iter().flat_map(|side| {
        let (player, colours) = (Role::Detail(Detail::Player(side)), COLOURS[side.index()]);
        [
            (player, colours, PLAYER_AFFIXES),
            (player, SEATS[side.index()], PLAYER_AFFIXES),
            (Role::Score(side), colours, SCORE_AFFIXES),
        ]
    });
    let mut roles = of_sides.chain([
        (Role::Moves, MOVES, MOVES_AFFIXES),
        (Role::Detail(Detail::Event), EVENT, EVENT_AFFIXES),
        (Role::Detail(Detail::Date), DATE, DATE_AFFIXES),
        (Role::Detail(Detail::Result), RESULT, RESULT_AFFIXES),
    ]);
    let named = roles.find(|(_, names, affixes)| is_affixed(key, names, affixes)).map(|it| it.0);
    let is_aside = || is_one_of(key, ASIDES) || REMARKS.split(' ').any(|word| key.contains(word));
    named.or_else(|| is_aside().then_some(Role::Aside))
}

pub fn detail(key: &str) -> Option<Detail> {
    if let Role::Detail(detail) = role(key)? { Some(detail) } else { None }
}

/// Whether `key` names the discs of `side`, as `blackScore` does.
pub fn names_score(key: &str, side: Side) -> bool {
    role(key) == Some(Role::Score(side))
}

/// Whether `key` is one of `names`, with nothing but `affixes` around it.
fn is_affixed(key: &str, names: &str, affixes: &str) -> bool {
    let is_affixes = |mut rest: &str| {
        while let Some(after) = affixes.split(' ').find_map(|affix| rest.strip_prefix(affix)) {
            rest = after;
        }
        rest.is_empty()
    };
    let fitting = names.split(' ').filter(|name| name.len() <= key.len());
    let mut around = fitting.filter_map(|name| key.split_once(name));
    key.len() > 1 && around.any(|(before, after)| is_affixes(before) && is_affixes(after))
}

/// The side that `word` names.
pub fn colour(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| is_one_of(word, COLOURS[side.index()]))
}

pub fn names_moves(key: &str) -> bool {
    role(key) == Some(Role::Moves)
}

pub fn names_move(key: &str) -> bool {
    is_one_of(key, MOVE)
}

pub fn names_game(key: &str) -> bool {
    is_one_of(key, GAME)
}

pub fn names_aside(key: &str) -> bool {
    role(key) == Some(Role::Aside)
}

pub fn names_turn(key: &str) -> bool {
    is_one_of(key, TURN)
}

pub fn names_start(key: &str) -> bool {
    is_one_of(key, START)
}
