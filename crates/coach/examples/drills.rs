//! Prints the positions of the lessons and of the puzzles by theme, found in the ladder's own games.
//!
//! A line is a lesson's name, a board, the side to move and the answer. A lesson's first three
//! lines are its tasks, and the rest its puzzles.

use crossflip_coach::{
    Explanation, Judgement, Score, Theme, Variation, explain, explain_by, judge, merit,
};
use crossflip_core::bitboard::{CORNERS, with_neighbours};
use crossflip_core::{Game, GameKind, Move, Position, Side, Squares};
use crossflip_engine::{Engine, Level, Limits, Opponent, Step};
use fastrand::Rng;

const TASKS: usize = 3;
const PUZZLES: usize = 20;
const MOST_GAMES: u64 = 30_000;

/// Every other move loses at least this many discs.
const CLEARLY_WORSE: f32 = 4.0;

/// Further ahead or behind than this, in discs, the best move hardly matters.
const DECIDED: f32 = 26.0;

const EDGES: u64 = 0xff81_8181_8181_81ff;

struct DrillSet {
    name: &'static str,
    wanted_puzzles: usize,
    tasks: Vec<String>,
    puzzles: Vec<String>,
    /// The game that gave the latest position, so that no game gives two.
    latest_game: Option<u64>,
}

impl DrillSet {
    fn new(name: &'static str, wanted_puzzles: usize) -> Self {
        Self { name, wanted_puzzles, tasks: Vec::new(), puzzles: Vec::new(), latest_game: None }
    }

    fn is_full(&self) -> bool {
        self.tasks.len() == TASKS && self.puzzles.len() == self.wanted_puzzles
    }

    /// A try is remembered by its position, so none of the `used` ones is taken again.
    fn offer(
        &mut self,
        game: u64,
        position: &Position,
        answer: &[Move],
        suits_lesson: bool,
        used: &mut Vec<Position>,
    ) {
        let answer: Vec<String> = answer.iter().map(Move::to_string).collect();
        let line = format!("{} {position} {}", self.name, answer.join(" "));
        // A learner keeps one colour.
        let is_task = suits_lesson && position.turn() == Side::First && self.tasks.len() < TASKS;
        if !used.contains(position) && (is_task || self.puzzles.len() < self.wanted_puzzles) {
            if is_task { &mut self.tasks } else { &mut self.puzzles }.push(line);
            self.latest_game = Some(game);
            used.push(*position);
        }
    }
}

fn main() {
    let mut engine = Engine::new(|| 0.0);
    let mut basics = [("trap", 0), ("turn", 0), ("finish", 0), ("counting", PUZZLES)]
        .map(|(name, puzzles)| DrillSet::new(name, puzzles));
    let set = |puzzles| move |&theme: &Theme| (theme, DrillSet::new(theme.name(), puzzles));
    let mut themes: Vec<_> = Theme::OTHELLO.iter().map(set(PUZZLES)).collect();
    let mut tactics: Vec<_> = [Theme::Win, Theme::Block, Theme::Fork].iter().map(set(0)).collect();

    let mut used = Vec::new();
    for game in 0..MOST_GAMES {
        let is_open = |set: &DrillSet| !set.is_full() && set.latest_game != Some(game);
        let step = Step::nearest(5 + (game % 9) as u8);
        for position in self_play(&mut engine, GameKind::Othello, step.into(), game) {
            for set in basics.iter_mut().filter(|set| is_open(set)) {
                if let Some((answer, suits_lesson)) = basic(&mut engine, set, &position) {
                    set.offer(game, &position, &answer, suits_lesson, &mut used);
                }
            }
            for (theme, set) in themes.iter_mut().filter(|(_, set)| is_open(set)) {
                let wants_puzzle = set.puzzles.len() < set.wanted_puzzles;
                if let Some((answer, is_plain)) =
                    themed(&mut engine, *theme, &position, wants_puzzle)
                {
                    set.offer(game, &position, &[answer], is_plain, &mut used);
                }
            }
        }
        for position in self_play(&mut engine, GameKind::TicTacToe, Level::Easy.into(), game) {
            for (theme, set) in tactics.iter_mut().filter(|(_, set)| is_open(set)) {
                if let Some(answer) = tactic(&mut engine, *theme, &position) {
                    set.offer(game, &position, &[answer], true, &mut used);
                }
            }
        }
    }
    for (_, set) in &mut themes {
        set.tasks.sort_by_key(|line| choices(line));
    }
    for set in basics.into_iter().chain(themes.into_iter().chain(tactics).map(|(_, set)| set)) {
        eprintln!("{}: {} tasks, {} puzzles", set.name, set.tasks.len(), set.puzzles.len());
        set.tasks.iter().chain(&set.puzzles).for_each(|line| println!("{line}"));
    }
}

/// How many legal moves the position in a printed line has.
fn choices(line: &str) -> Option<u8> {
    let board = Vec::from_iter(line.split(' ').skip(1).take(2)).join(" ");
    Some(board.parse::<Position>().ok()?.legal_squares().size())
}

fn self_play(engine: &mut Engine, game: GameKind, player: Opponent, seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let next = |position: &Position| {
        let mv = engine.choose(position, player, 0, rng.u64(..), &mut |_| {})?;
        Some(position.play_unchecked(mv))
    };
    std::iter::successors(Some(game.start()), next).collect()
}

/// Each task of a first lesson asks a little more than the one before.
fn basic(engine: &mut Engine, set: &DrillSet, position: &Position) -> Option<(Vec<Move>, bool)> {
    let (game, level) = (position.othello()?, set.tasks.len() as u8);
    let (empties, choices) = (game.empties().size(), game.legal_squares().size());
    match set.name {
        "trap" => {
            (empties == 60 - 2 * level && choices > 0).then(|| (position.moves().collect(), true))
        }
        "turn" => {
            let lines = |mv: &Move| {
                mv.square().map_or(0, |square| {
                    (with_neighbours(square.bit()) & game.flips(square).0).count_ones()
                })
            };
            let answer = position.moves().max_by_key(lines)?;
            let turned = game.flips(answer.square()?);
            let turns_them = |square| game.flips(square) & turned == turned;
            let fits = lines(&answer) == 1 + u32::from(level) && turned.size() >= 2 + level;
            let is_alone = game.legal_squares().filter(|&square| turns_them(square)).count() == 1;
            (fits && is_alone && empties >= 54 - 4 * level).then(|| (vec![answer], true))
        }
        "finish" if empties == [2, 2, 3][usize::from(level)] && choices == 2 => {
            let [best, other] = <[_; 2]>::try_from(solved(engine, position)).ok()?;
            let turned =
                |line: &Variation| line.moves[0].square().map(|square| game.flips(square).size());
            let has_pass = best.moves.contains(&Move::Pass);
            let is_decisive = best.score.discs() > 0.0 && other.score.discs() < 0.0;
            (is_decisive && turned(&best) > turned(&other) && has_pass == (level == 2))
                .then(|| (vec![best.moves[0]], true))
        }
        "counting" if choices > 0 => {
            let wanted = if level < 3 { 2 + level } else { 3 + set.puzzles.len() as u8 / 5 };
            let best = (empties == wanted).then(|| solved(engine, position))?.remove(0);
            let is_close = best.score.discs().abs() <= 8.0 && !best.moves.contains(&Move::Pass);
            (is_close && (level == 3 || position.turn() == Side::First))
                .then_some((best.moves, true))
        }
        _ => None,
    }
}

/// Every move's line, best first.
fn solved(engine: &mut Engine, position: &Position) -> Vec<Variation> {
    crossflip_coach::analyse(engine, position, u32::MAX, &mut |_| {}).lines
}

fn tactic(engine: &mut Engine, theme: Theme, position: &Position) -> Option<Move> {
    let lines = (position.moves().count() >= 3).then(|| solved(engine, position))?;
    let is_only = lines[0].score.discs() > lines[1].score.discs();
    let answer = lines[0].moves[0];
    // A move that also blocks could be found without the idea.
    let Position::TicTacToe(game) = position else { return None };
    let must_block = !game.threats(game.turn().other()).is_empty();
    (is_only
        && (theme != Theme::Fork || !must_block)
        && merit(position, answer)?.point.theme() == theme)
        .then_some(answer)
}

/// The one good move, if `theme` is why. It is *plain* if that idea alone rules out every other.
fn themed(
    engine: &mut Engine,
    theme: Theme,
    position: &Position,
    wants_any: bool,
) -> Option<(Move, bool)> {
    let (game, choices) = (position.othello()?, position.legal_squares().size());
    let is_plain = |answer: Move| choices <= 5 && is_plain(theme, position, answer);
    let may_be_plain = position.turn() == Side::First && position.moves().any(is_plain);
    if !(3..=10).contains(&choices) || !(wants_any || may_be_plain) || game.empties().size() > 56 {
        return None;
    }
    // Ever deeper searches turn most positions down cheaply.
    let mut glance = |depth| {
        let lines = engine.score_moves(&game, Limits::depth(depth), &mut |_| {}).lines;
        let is_clear = lines[0].score - lines[1].score >= 400 && lines[0].score.abs() <= 2_600;
        let line = |line: &crossflip_engine::ScoredLine| Variation {
            moves: line.moves.clone(),
            score: Score::Estimate(0),
        };
        is_clear.then(|| lines.iter().map(line).collect::<Vec<_>>())
    };
    let lines = glance(2).and_then(|_| glance(6))?;
    let answer = lines[0].moves[0];
    let pairs = Vec::from_iter(lines[1..].iter().map(|other| (&lines[0], other)));
    if !is_about(theme, position, &pairs) || !(wants_any || is_plain(answer)) {
        return None;
    }

    let others = position.moves().filter(|&mv| mv != answer);
    let judged: Vec<Judgement> = others.map(|mv| judge(engine, position, mv)).collect();
    let is_only = judged.iter().all(|it| {
        it.best.moves[0] == answer
            && it.loss >= CLEARLY_WORSE
            && it.best.score.discs().abs() <= DECIDED
    });
    let pairs = Vec::from_iter(judged.iter().map(|it| (&it.best, &it.played)));
    let needs_lines = matches!(theme, Theme::Edge | Theme::XSquare);
    let holds_for_all =
        pairs.iter().all(|(best, other)| explain_by(theme, position, best, other).is_some());
    (is_only && is_about(theme, position, &pairs))
        .then(|| (answer, is_plain(answer) && (holds_for_all || !needs_lines)))
}

/// Whether `theme` is the most telling fact against a third of the other moves, and holds against most.
fn is_about(theme: Theme, position: &Position, pairs: &[(&Variation, &Variation)]) -> bool {
    let (mut telling, mut holding) = (0, 0);
    for (best, other) in pairs {
        telling +=
            usize::from(explain(position, best, other).is_some_and(|it| it.point.theme() == theme));
        holding += usize::from(explain_by(theme, position, best, other).is_some());
    }
    3 * telling >= pairs.len() && 2 * holding > pairs.len()
}

fn is_plain(theme: Theme, position: &Position, answer: Move) -> bool {
    let bare = |mv| Variation { moves: vec![mv], score: Score::Estimate(0) };
    let is_in = |squares: u64, mv: Move| {
        mv.square().is_some_and(|square| Squares(squares).contains(square))
    };
    let risky = with_neighbours(CORNERS & position.empties().0) & !CORNERS;
    let mut others = position.moves().filter(|&mv| mv != answer);
    // Until these lessons, the learner has been told to keep away from empty corners.
    let may_take_risks = matches!(theme, Theme::Diagonal | Theme::Swindle);
    let has_corner = position.moves().any(|mv| is_in(CORNERS, mv));
    let is_shown = |mv| explain_by(theme, position, &bare(answer), &bare(mv));
    // The learner has also been told to take a corner.
    (if theme == Theme::Corner { is_in(CORNERS, answer) } else { !has_corner })
        && (may_take_risks || !is_in(risky, answer))
        && match theme {
            Theme::XSquare => others.all(|mv| is_in(risky, mv)),
            Theme::Edge => is_in(EDGES, answer),
            Theme::Stability => {
                let is_on_edges = |why: Explanation| why.better.squares.0 & !EDGES == 0;
                others.all(|mv| is_shown(mv).is_some_and(is_on_edges))
            }
            Theme::Wall => others.all(|mv| {
                is_shown(mv).is_some()
                    && outside_turned(position, mv) > outside_turned(position, answer)
            }),
            _ => others.all(|mv| is_shown(mv).is_some()),
        }
}

/// How many discs beside an empty square `mv` turns.
fn outside_turned(position: &Position, mv: Move) -> u32 {
    let after = position.play_unchecked(mv);
    let turned = after.pieces(position.turn()) & position.pieces(after.turn());
    (turned.0 & with_neighbours(after.empties().0)).count_ones()
}
