//! Updates `lessons/drills.txt` with positions from the computer's own games. The arguments name
//! the games to search, and without any it searches them all.
//!
//! A line is a lesson's name, a board, the side to move and the answer. A lesson's first three
//! lines are its tasks, and the rest its puzzles. No position leaves the file, since a stored try
//! refers to it: a task that gives way to an easier one becomes a puzzle.

mod variants;

use crossflip_coach::{
    Drill, Explanation, Judgement, Lesson, Overlay, Question, Score, Theme, Variation, explain,
    explain_by, judge, merit,
};
use crossflip_core::bitboard::{CORNERS, with_neighbours};
use crossflip_core::{Game, GameKind, History, Move, Position, Side, Squares};
use crossflip_engine::{Engine, Level, Limits, Opponent, Step};
use fastrand::Rng;

const PUZZLES: usize = 20;

/// A set that is still short after this many games gives up.
const MOST_GAMES: u64 = 500_000;

/// The search for easier tasks ends after this many games.
const GAMES: u64 = 40_000;

/// Every other move loses at least this many discs.
const CLEARLY_WORSE: f32 = 4.0;

/// Further ahead or behind than this, in discs, the best move hardly matters.
const DECIDED: f32 = 26.0;

const SIDES: [u64; 4] = [0xff, 0xff << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080];
const EDGES: u64 = SIDES[0] | SIDES[1] | SIDES[2] | SIDES[3];

struct DrillSet {
    lesson: Lesson,
    tasks: Vec<Drill>,
    puzzles: Vec<Drill>,
}

impl DrillSet {
    fn read(lesson: Lesson) -> Self {
        let mut set = Self { lesson, tasks: Vec::new(), puzzles: lesson.puzzles().collect() };
        for drill in lesson.drills().take(Lesson::TASKS) {
            let suits = set.idea().is_none_or(|it| is_plain(it, &drill.position, drill.answer[0]));
            if suits { &mut set.tasks } else { &mut set.puzzles }.push(drill);
        }
        let mut tasks = std::mem::take(&mut set.tasks);
        tasks.sort_by_key(|task| set.difficulty(&task.position));
        Self { tasks, ..set }
    }

    /// The theme of a lesson in Othello's strategy.
    fn idea(&self) -> Option<Theme> {
        match self.lesson {
            Lesson::Idea(theme) if Theme::OTHELLO.contains(&theme) => Some(theme),
            _ => None,
        }
    }

    fn wants_puzzle(&self) -> bool {
        (self.idea().is_some() || self.lesson.question() == Question::Count)
            && self.puzzles.len() < PUZZLES
    }

    /// Whether to stop after so many `games`. Only an idea's tasks give way to easier ones.
    fn is_finished(&self, games: u64) -> bool {
        let is_full = self.tasks.len() == Lesson::TASKS && !self.wants_puzzle();
        is_full && (self.idea().is_none() || games >= GAMES)
    }

    fn wants_task(&self, position: &Position) -> bool {
        let is_harder = |task: &Drill| self.difficulty(&task.position) > self.difficulty(position);
        let shape = |position: &Position| position.othello().map(|game| game.canonical());
        let is_alike = |task: &Drill| shape(&task.position) == shape(position);
        // A learner keeps one colour.
        position.turn() == Side::First
            && (self.idea().is_none() || !self.tasks.iter().any(is_alike))
            && (self.tasks.len() < Lesson::TASKS || self.tasks.iter().any(is_harder))
    }

    /// A position is easier with fewer moves to choose from and less to look at.
    fn difficulty(&self, position: &Position) -> u8 {
        let (choices, empties) = (position.legal_squares().size(), position.empties().size());
        match self.idea() {
            None => 0,
            // A single square does not look like a gap.
            Some(Theme::Parity) if odd_gaps(position, &[]) != [3] => 100 + empties,
            Some(Theme::Parity | Theme::Swindle) => 3 * choices + 2 * empties,
            Some(Theme::Mobility | Theme::Tempo) => {
                let replies = counts(Overlay::Moves(Side::Second), position, &[])[0];
                3 * (choices + replies) + 64 - empties
            }
            Some(_) => 3 * choices + 64 - empties,
        }
    }

    /// The answer, and whether the position is clear enough for a task.
    fn examine(&self, engine: &mut Engine, position: &Position) -> Option<(Vec<Move>, bool)> {
        let find_task = match position {
            Position::Othello(_) | Position::TicTacToe(_) => {
                return self.examine_in_base_game(engine, position);
            }
            Position::Othello6(_) => variants::small_board,
            Position::Anti(_) => variants::anti,
            Position::Cube(_) => variants::cube,
        };
        Some((find_task(engine, position, self.tasks.len() as u8)?, true))
    }

    fn examine_in_base_game(
        &self,
        engine: &mut Engine,
        position: &Position,
    ) -> Option<(Vec<Move>, bool)> {
        match (self.idea(), self.lesson.theme()) {
            (Some(theme), _) => themed(engine, theme, position, self.wants_puzzle())
                .map(|(answer, is_plain)| (vec![answer], is_plain)),
            (None, Some(theme)) => Some((vec![tactic(engine, theme, position)?], true)),
            (None, None) => basic(engine, self, position),
        }
    }

    /// Whether it took the position.
    fn offer(&mut self, engine: &mut Engine, position: Position) -> bool {
        let is_wanted = self.wants_task(&position) || self.wants_puzzle();
        let found = is_wanted.then(|| self.examine(engine, &position)).flatten();
        let Some((answer, suits_lesson)) = found else { return false };
        let (lesson, question) = (self.lesson, self.lesson.question());
        let drill = Drill { lesson, question, position, answer, aids: Vec::new() };
        if suits_lesson && self.wants_task(&position) {
            let is_easier =
                |it: &Drill| self.difficulty(&it.position) <= self.difficulty(&position);
            self.tasks.insert(self.tasks.iter().take_while(|it| is_easier(it)).count(), drill);
            let hardest = self.tasks.split_off(self.tasks.len().min(Lesson::TASKS));
            let is_stored = |old: &Drill| lesson.drills().any(|it| it.position == old.position);
            self.puzzles.extend(hardest.into_iter().filter(is_stored));
        } else if self.wants_puzzle() {
            self.puzzles.push(drill);
        }
        true
    }
}

fn main() -> std::io::Result<()> {
    let mut engine = Engine::new(|| 0.0);
    let lessons = GameKind::ALL.into_iter().flat_map(Lesson::course);
    let mut sets = Vec::from_iter(lessons.clone().map(DrillSet::read));
    // A try is remembered by its position, so none is taken twice.
    let mut used = Vec::from_iter(lessons.flat_map(Lesson::drills).map(|drill| drill.position));
    for kind in chosen_games() {
        for game in 0..MOST_GAMES {
            if sets.iter().all(|set| set.lesson.game() != kind || set.is_finished(game)) {
                break;
            }
            let positions = self_play(&mut engine, kind, player(kind, game), game);
            for set in sets.iter_mut().filter(|set| set.lesson.game() == kind) {
                // No game gives a lesson two positions.
                let mut unused = positions.iter().copied().filter(|it| !used.contains(it));
                let taken = unused.find(|&position| set.offer(&mut engine, position));
                used.extend(taken);
            }
        }
        for set in sets.iter().filter(|set| set.lesson.game() == kind) {
            assert_eq!(set.tasks.len(), Lesson::TASKS, "{:?} needs more games", set.lesson);
        }
    }
    let mut file = String::new();
    for set in &sets {
        for Drill { lesson, position, answer, .. } in set.tasks.iter().chain(&set.puzzles) {
            let notation = &position.rules().notation;
            let answer = Vec::from_iter(answer.iter().map(|&mv| notation.move_name(mv))).join(" ");
            file += &format!("{} {} {answer}\n", lesson.name(), position.board_string());
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/drills.txt"), file)
}

fn chosen_games() -> Vec<GameKind> {
    let named =
        |name: String| GameKind::named(&name).unwrap_or_else(|| panic!("no game is {name}"));
    let games = Vec::from_iter(std::env::args().skip(1).map(named));
    if games.is_empty() { GameKind::ALL.to_vec() } else { games }
}

/// Who plays both sides of the game with this `number`.
fn player(game: GameKind, number: u64) -> Opponent {
    match game {
        GameKind::Othello => Step::nearest(2 + (number % 7) as u8).into(),
        GameKind::TicTacToe | GameKind::Othello6 | GameKind::Anti | GameKind::Cube => {
            Level::Easy.into()
        }
    }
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
    match set.lesson.question() {
        Question::AnyLegalMove => {
            (empties == 60 - 2 * level && choices > 0).then(|| (position.moves().collect(), true))
        }
        Question::FlipMarked => {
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
        Question::Win if empties == [2, 2, 3][usize::from(level)] && choices == 2 => {
            let [best, other] = <[_; 2]>::try_from(solved(engine, position)).ok()?;
            let turned =
                |line: &Variation| line.moves[0].square().map(|square| game.flips(square).size());
            let has_pass = best.moves.contains(&Move::Pass);
            let is_decisive = best.score.discs() > 0.0 && other.score.discs() < 0.0;
            (is_decisive && turned(&best) > turned(&other) && has_pass == (level == 2))
                .then(|| (vec![best.moves[0]], true))
        }
        Question::Count if choices > 0 => {
            let wanted = if level < 3 { 2 + level.min(1) } else { 3 + set.puzzles.len() as u8 / 5 };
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
    let fewest = if theme == Theme::Parity { 2 } else { 3 };
    if !(fewest..=10).contains(&choices)
        || !(wants_any || may_be_plain)
        || game.empties().size() > 56
    {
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
    let may_take_risks = matches!(theme, Theme::Diagonal | Theme::Swindle)
        || (theme == Theme::Parity && position.moves().all(|mv| is_in(risky, mv)));
    let has_corner = position.moves().any(|mv| is_in(CORNERS, mv));
    let is_shown = |mv| explain_by(theme, position, &bare(answer), &bare(mv));
    // The learner has also been told to take a corner.
    (if theme == Theme::Corner { is_in(CORNERS, answer) } else { !has_corner })
        && (may_take_risks || !is_in(risky, answer))
        && match theme {
            Theme::XSquare => others.all(|mv| is_in(risky, mv)),
            Theme::Edge => {
                answer.square().is_some_and(|it| position.flips(it).0 & EDGES != 0)
                    && !is_edge_attacked(position, answer)
                    && others.all(|mv| is_edge_attacked(position, mv))
            }
            Theme::Mobility | Theme::Tempo => {
                let safe = Overlay::SafeMoves(Side::Second);
                let left = |mv| counts(safe, position, &[mv])[0];
                let opened = |mv| counts(Overlay::NewMoves(Side::Second), position, &[mv])[1];
                let is_worse = |mv| match theme {
                    Theme::Tempo => opened(answer) == 0 && opened(mv) > 0,
                    _ => {
                        left(mv) > left(answer) + 1 && left(answer) < counts(safe, position, &[])[0]
                    }
                };
                others.all(|mv| is_shown(mv).is_some() && is_worse(mv))
            }
            Theme::Parity => {
                let odd = |moves: &[Move]| odd_gaps(position, moves).into_iter().sum::<u8>();
                // A move in an even gap adds its other squares to those in odd gaps.
                odd(&[answer]) < odd(&[]) && others.all(|mv| odd(&[mv]) > odd(&[]))
            }
            Theme::Stability => {
                let is_on_edges = |why: Explanation| why.better.squares.0 & !EDGES == 0;
                // The lesson does not teach that a full edge is stable too.
                let own = position.play_unchecked(answer).pieces(position.turn()).0;
                let joined = |side: u64| {
                    (0..7).fold(own & side & CORNERS, |row, _| with_neighbours(row) & own & side)
                };
                SIDES.into_iter().any(|side| is_in(joined(side), answer))
                    && others.all(|mv| is_shown(mv).is_some_and(is_on_edges))
            }
            Theme::Wedge => others.all(|mv| is_shown(mv).is_some() && !is_in(EDGES, mv)),
            Theme::Centre => {
                let flipped = |mv: Move| mv.square().map(|square| position.flips(square).size());
                others.all(|mv| is_shown(mv).is_some() && flipped(mv) >= flipped(answer))
            }
            Theme::Wall => others.all(|mv| {
                is_shown(mv).is_some()
                    && outside_turned(position, mv) > outside_turned(position, answer)
            }),
            _ => others.all(|mv| is_shown(mv).is_some()),
        }
}

/// What `overlay` comes to after `moves`.
fn counts(overlay: Overlay, position: &Position, moves: &[Move]) -> Vec<u8> {
    let mut line = History::new(*position);
    moves.iter().for_each(|&mv| line.play(mv).expect("the move is legal"));
    overlay.illustrate(&line).counts
}

/// The sizes of the odd gaps after `moves`.
fn odd_gaps(position: &Position, moves: &[Move]) -> Vec<u8> {
    counts(Overlay::Gaps, position, moves).into_iter().filter(|size| size % 2 == 1).collect()
}

/// Whether a reply to `mv` can flip a disc that was the mover's, and on an edge, before it.
fn is_edge_attacked(position: &Position, mv: Move) -> bool {
    let (after, own) = (position.play_unchecked(mv), position.pieces(position.turn()).0 & EDGES);
    after.legal_squares().any(|reply| after.flips(reply).0 & own != 0)
}

/// How many discs beside an empty square `mv` turns.
fn outside_turned(position: &Position, mv: Move) -> u32 {
    let after = position.play_unchecked(mv);
    let turned = after.pieces(position.turn()) & position.pieces(after.turn());
    (turned.0 & with_neighbours(after.empties().0)).count_ones()
}
