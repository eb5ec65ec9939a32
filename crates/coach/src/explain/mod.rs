//! Why one move is worse than another, as an idea that players learn and squares that show it.

mod anti;
mod corners;
mod cube;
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
mod tictactoe;
mod walls;

pub use explanation::{Explanation, Marked, Proof};
pub use point::Point;
pub use theme::Theme;

// The lessons mark the same squares that the reasons speak of.
pub(crate) use ending::region;
pub(crate) use opening::CENTRE;
pub(crate) use play::{around, only, x_squares};

use crate::Variation;
use crossflip_core::{Game, Move, Position, Variant};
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
    ending::stable_run,
    ending::stable_swing,
    mobility::pass_forced,
    walls::big_wall,
    tempo::key_square,
    mobility::runs_out_first,
    mobility::squeeze_missed,
    walls::quiet_reply,
    walls::quiet_move_missed,
    tempo::waiting_move,
    mobility::opened_move_used,
    mobility::moves_lost,
    walls::wall,
    tempo::reply_allowed,
    opening::centre,
    corners::given_later,
    corners::missed_later,
    ending::last_move,
    ending::own_region,
    walls::left_outside,
    mobility::access_lost,
    walls::wall_spared,
    ending::stable_discs,
    mobility::pass_missed,
    mobility::runs_out,
    tempo::spare_move,
    mobility::access_missed,
    mobility::moves_opened,
];

/// The rules that are known to hold on the 6x6 board too. The others go by the squares of the large
/// board, or by thresholds that were tuned on it.
const SMALL_BOARD_RULES: &[Rule] = &[
    corners::left,
    corners::beside,
    corners::opened,
    ending::swindle_missed,
    ending::swindle_allowed,
    ending::parity,
    corners::put_off,
    corners::given_soon,
    corners::missed_soon,
    ending::stable_run,
    ending::stable_swing,
    mobility::pass_forced,
    walls::big_wall,
    tempo::key_square,
    mobility::runs_out_first,
    mobility::squeeze_missed,
    walls::quiet_reply,
    walls::quiet_move_missed,
    tempo::waiting_move,
    mobility::moves_lost,
    walls::wall,
    corners::given_later,
    corners::missed_later,
    ending::last_move,
    ending::stable_discs,
    mobility::pass_missed,
];

/// None of the other games' reasons can be trusted when the fewest discs win.
const ANTI_RULES: &[Rule] = &[
    anti::corner_taken,
    anti::corner_forced,
    anti::corner_spared,
    anti::discs_kept,
    anti::choice_narrowed,
    anti::choice_given,
];

fn rules_for(position: &Position) -> &'static [Rule] {
    match position.kind().othello_variant() {
        Some(Variant::Standard) => RULES,
        Some(Variant::Small) => SMALL_BOARD_RULES,
        Some(Variant::Anti) => ANTI_RULES,
        None => &[],
    }
}

/// The most telling fact that makes `worse` worse than `better`, both being legal lines from
/// `position`. Only the board and the lines' [shown](Variation::shown) moves count in Othello, so
/// swapping the two tests how often a fact blames the better move.
pub fn explain(position: &Position, better: &Variation, worse: &Variation) -> Option<Explanation> {
    facts(position, better, worse).next()
}

/// Every fact that [`explain`] chooses from, the most telling first.
pub fn explain_all(position: &Position, better: &Variation, worse: &Variation) -> Vec<Explanation> {
    facts(position, better, worse).collect()
}

/// The facts that the two first moves alone show, which is what a lesson asks for. Each is proved
/// as far along the lines as they bear it out.
pub fn explain_at_once(
    position: &Position,
    better: &Variation,
    worse: &Variation,
) -> Vec<Explanation> {
    let Some(game) = &position.any_othello() else { return Vec::new() };
    let [first, other] = [better, worse].map(|line| &line.moves[..line.moves.len().min(1)]);
    let pairs = Play::pair(game, first, other).zip(Play::pair(game, better.shown(), worse.shown()));
    let Some((bare, (better, worse))) = pairs else { return Vec::new() };
    let proved = |&rule: &Rule| {
        let seen = apply(rule, &bare)?;
        let in_lines = rule(&better, &worse).filter(|found| found.point == seen.point);
        // Who gets the last move can only be shown by playing up to it.
        in_lines.or(Some(seen).filter(|_| seen.point.theme() != Theme::Parity))
    };
    rules_for(position).iter().filter_map(proved).collect()
}

/// [`explain`], with the facts of one `theme` alone.
pub fn explain_by(
    theme: Theme,
    position: &Position,
    better: &Variation,
    worse: &Variation,
) -> Option<Explanation> {
    facts(position, better, worse).find(|found| found.point.theme() == theme)
}

/// Every fact that tells two lines apart, the most telling first.
fn facts(
    position: &Position,
    better: &Variation,
    worse: &Variation,
) -> impl Iterator<Item = Explanation> {
    let (plays, tactic) = match position {
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            (Play::pair(game, better.shown(), worse.shown()), None)
        }
        Position::TicTacToe(_) => (None, tictactoe::fault(position, better, worse)),
        Position::Cube(_) => (None, cube::fault(position, better, worse)),
    };
    rules_for(position).iter().filter_map(move |&rule| apply(rule, plays.as_ref()?)).chain(tactic)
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
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            let pairs =
                Vec::from_iter(others.iter().flat_map(|&mv| Play::pair(game, &[good], &[mv])));
            let against_most = |&rule: &Rule| {
                let found = Vec::from_iter(pairs.iter().filter_map(|pair| apply(rule, pair)));
                (2 * found.len() > others.len()).then(|| found[0])
            };
            rules_for(position).iter().filter_map(against_most).collect()
        }
        Position::TicTacToe(_) | Position::Cube(_) => {
            Vec::from_iter(tictactoe::merit(position, good))
        }
    }
}
