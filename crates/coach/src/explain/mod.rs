//! Why one move is worse than another, as an idea that players learn and squares that show it.

mod corners;
mod edges;
mod ending;
mod explanation;
mod mobility;
mod opening;
mod play;
mod point;
mod relevance;
mod tempo;
mod theme;
mod walls;

pub use explanation::{Explanation, Marked, Proof};
pub use point::Point;
pub use theme::Theme;

use crate::{Score, Variation};
use crossflip_core::{Game, Move, Othello, Position, Square, Squares, TicTacToe};
use play::Play;

/// A fact that holds against the second line and not against the first.
type Rule = fn(&Play, &Play) -> Option<Explanation>;

/// The most telling first: what happens at once, before what the lines come to.
const RULES: &[Rule] = &[
    corners::left,
    corners::beside,
    corners::opened,
    opening::x_square,
    edges::wedge_allowed,
    edges::wedge_missed,
    edges::attack_allowed,
    edges::attack_missed,
    edges::lost,
    ending::swindle_missed,
    ending::swindle_allowed,
    ending::diagonal_missed,
    ending::diagonal_allowed,
    ending::parity,
    corners::put_off,
    corners::given_soon,
    corners::missed_soon,
    opening::c_square,
    walls::big_wall,
    tempo::key_square,
    mobility::squeeze_missed,
    walls::quiet_reply,
    walls::quiet_move_missed,
    tempo::waiting_move,
    mobility::moves_opened,
    mobility::moves_lost,
    walls::wall,
    tempo::reply_allowed,
    opening::centre,
    corners::given_later,
    corners::missed_later,
    ending::last_move,
    walls::left_outside,
    mobility::access_lost,
    walls::wall_spared,
    ending::stable_discs,
    mobility::pass_missed,
    mobility::runs_out,
];

/// The most telling fact that makes `worse` worse than `better`, both being legal lines from
/// `position`. Only the board and the lines' [shown](Variation::shown) moves count in Othello, so
/// swapping the two tests how often a fact blames the better move.
pub fn explain(position: &Position, better: &Variation, worse: &Variation) -> Option<Explanation> {
    match position {
        Position::Othello(game) => facts(game, better, worse).next(),
        Position::TicTacToe(game) => tactic(game, better, worse),
    }
}

/// Every fact that [`explain`] chooses from, the most telling first.
pub fn explain_all(position: &Position, better: &Variation, worse: &Variation) -> Vec<Explanation> {
    match position {
        Position::Othello(game) => facts(game, better, worse).collect(),
        Position::TicTacToe(game) => Vec::from_iter(tactic(game, better, worse)),
    }
}

/// The facts that the two first moves alone show, which is what a lesson asks for. Each is proved
/// as far along the lines as they bear it out.
pub fn explain_at_once(
    position: &Position,
    better: &Variation,
    worse: &Variation,
) -> Vec<Explanation> {
    let Position::Othello(game) = position else { return Vec::new() };
    let [first, other] = [better, worse].map(|line| &line.moves[..line.moves.len().min(1)]);
    let pairs = Play::pair(game, first, other).zip(Play::pair(game, better.shown(), worse.shown()));
    let Some((bare, (better, worse))) = pairs else { return Vec::new() };
    let proved = |&rule: &Rule| {
        let seen = apply(rule, &bare)?;
        let in_lines = rule(&better, &worse).filter(|found| found.point == seen.point);
        // Who gets the last move can only be shown by playing up to it.
        in_lines.or(Some(seen).filter(|_| seen.point.theme() != Theme::Parity))
    };
    RULES.iter().filter_map(proved).collect()
}

/// [`explain`], with the facts of one `theme` alone.
pub fn explain_by(
    theme: Theme,
    position: &Position,
    better: &Variation,
    worse: &Variation,
) -> Option<Explanation> {
    let is_wanted = |found: &Explanation| found.point.theme() == theme;
    match position {
        Position::Othello(game) => facts(game, better, worse).find(is_wanted),
        Position::TicTacToe(game) => tactic(game, better, worse).filter(is_wanted),
    }
}

/// Every fact that tells two lines apart, the most telling first.
fn facts(
    position: &Othello,
    better: &Variation,
    worse: &Variation,
) -> impl Iterator<Item = Explanation> {
    let plays = Play::pair(position, better.shown(), worse.shown());
    RULES.iter().filter_map(move |&rule| apply(rule, plays.as_ref()?))
}

/// A fact that holds both ways tells nothing.
fn apply(rule: Rule, (better, worse): &(Play, Play)) -> Option<Explanation> {
    let found = rule(better, worse).filter(|_| rule(worse, better).is_none())?;
    relevance::is_the_point(found.point, better, worse).then_some(found)
}

/// What speaks for a good move: the most telling fact that the board alone shows against most of
/// the other moves. Its [`better`](Explanation::better) proof is about `good`.
pub fn merit(position: &Position, good: Move) -> Option<Explanation> {
    merits(position, good).into_iter().next()
}

/// [`merit`], with the facts of one `theme` alone.
pub fn merit_by(theme: Theme, position: &Position, good: Move) -> Option<Explanation> {
    merits(position, good).into_iter().find(|found| found.point.theme() == theme)
}

fn merits(position: &Position, good: Move) -> Vec<Explanation> {
    let others: Vec<Move> = position.moves().filter(|&mv| mv != good).collect();
    if position.play(good).is_err() || others.is_empty() {
        return Vec::new();
    }
    match position {
        Position::Othello(game) => {
            let pairs =
                Vec::from_iter(others.iter().flat_map(|&mv| Play::pair(game, &[good], &[mv])));
            let against_most = |&rule: &Rule| {
                let found = Vec::from_iter(pairs.iter().filter_map(|pair| apply(rule, pair)));
                (2 * found.len() > others.len()).then(|| found[0])
            };
            RULES.iter().filter_map(against_most).collect()
        }
        Position::TicTacToe(game) => Vec::from_iter(tactical_merit(game, good)),
    }
}

/// A missed win, a missed block or an allowed fork, with its cell.
fn tactical_error(
    game: &TicTacToe,
    better: &Variation,
    worse: &Variation,
) -> Option<(Point, Square)> {
    match (better.score, worse.score) {
        (Score::Win(1), _) => {
            better.moves.first()?.square().map(|cell| (Point::MissesWin(cell), cell))
        }
        (_, Score::Loss(2)) => {
            worse.moves.get(1)?.square().map(|cell| (Point::MissesBlock(cell), cell))
        }
        (_, Score::Loss(_)) => {
            let played = worse.shown().iter().scan(*game, |position, &mv| {
                *position = position.play_unchecked(mv);
                Some((mv, *position))
            });
            let mut replies = played.skip(1).step_by(2);
            let (fork, _) = replies.find(|(_, at)| at.threats(game.turn().other()).size() >= 2)?;
            fork.square().map(|cell| (Point::AllowsFork(cell), cell))
        }
        _ => None,
    }
}

fn tactic(game: &TicTacToe, better: &Variation, worse: &Variation) -> Option<Explanation> {
    let Some((point, cell)) = tactical_error(game, better, worse) else {
        let fork = tactical_merit(game, *better.moves.first()?);
        return fork.filter(|fork| matches!(fork.point, Point::MissesFork(_)));
    };
    let ply = worse.moves.iter().position(|&mv| mv == Move::Place(cell));
    let proof = Marked::KeySquare.at(Squares(cell.bit()), ply.map_or(1, |ply| ply + 1));
    Some(point.shown_by(proof, Proof::NONE))
}

fn tactical_merit(game: &TicTacToe, good: Move) -> Option<Explanation> {
    let (cell, mover) = (good.square()?, game.turn());
    let threats = game.play_unchecked(good).threats(mover);
    let (point, squares) = match cell {
        _ if game.threats(mover).contains(cell) => (Point::MissesWin(cell), Squares(0)),
        _ if threats.size() >= 2 => (Point::MissesFork(cell), threats),
        _ if game.threats(mover.other()).contains(cell) => (Point::MissesBlock(cell), Squares(0)),
        _ => return None,
    };
    let worse = Marked::KeySquare.at(Squares(cell.bit()), 1);
    Some(point.shown_by(worse, Marked::WaysToWin.at(squares, 1)))
}
