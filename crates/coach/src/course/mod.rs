//! The lessons. Each is a file in the crate's `lessons` folder, whose format docs/lessons.md describes.

mod drill;
mod illustration;
mod overlay;
mod script;

pub use drill::{Drill, Question};
pub use illustration::{Illustration, Stroke, Symbol};
pub use overlay::Overlay;
pub use script::{Script, ScriptPart, ScriptStep};

use crate::Theme;
use crossflip_core::{GameKind, Move, Position};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// One lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// Othello: which moves are legal.
    LegalMoves,
    /// Othello: which discs a move flips.
    Flipping,
    /// Othello: the side with more discs at the end wins.
    Winning,
    /// One idea of strategy or tactics.
    Idea(Theme),
    /// Othello: counting the discs at the end of a line.
    Counting,
    /// 6x6 Othello: the corners are at stake from the first moves.
    SmallBoard,
}

const OTHELLO: &[(Lesson, &str)] = &[
    (Lesson::LegalMoves, include_str!("../../lessons/trap.txt")),
    (Lesson::Flipping, include_str!("../../lessons/turn.txt")),
    (Lesson::Winning, include_str!("../../lessons/finish.txt")),
    (Lesson::Idea(Theme::Corner), include_str!("../../lessons/corner.txt")),
    (Lesson::Idea(Theme::Stability), include_str!("../../lessons/stability.txt")),
    (Lesson::Idea(Theme::XSquare), include_str!("../../lessons/xsquare.txt")),
    (Lesson::Idea(Theme::Mobility), include_str!("../../lessons/mobility.txt")),
    (Lesson::Idea(Theme::Wall), include_str!("../../lessons/wall.txt")),
    (Lesson::Idea(Theme::Centre), include_str!("../../lessons/centre.txt")),
    (Lesson::Idea(Theme::Edge), include_str!("../../lessons/edge.txt")),
    (Lesson::Idea(Theme::Wedge), include_str!("../../lessons/wedge.txt")),
    (Lesson::Idea(Theme::Tempo), include_str!("../../lessons/tempo.txt")),
    (Lesson::Idea(Theme::Parity), include_str!("../../lessons/parity.txt")),
    (Lesson::Idea(Theme::Diagonal), include_str!("../../lessons/diagonal.txt")),
    (Lesson::Counting, include_str!("../../lessons/counting.txt")),
    (Lesson::Idea(Theme::Swindle), include_str!("../../lessons/swindle.txt")),
];

const TICTACTOE: &[(Lesson, &str)] = &[
    (Lesson::Idea(Theme::Win), include_str!("../../lessons/win.txt")),
    (Lesson::Idea(Theme::Block), include_str!("../../lessons/block.txt")),
    (Lesson::Idea(Theme::Fork), include_str!("../../lessons/fork.txt")),
];

const OTHELLO6: &[(Lesson, &str)] =
    &[(Lesson::SmallBoard, include_str!("../../lessons/othello6.txt"))];

const ANTI: &[(Lesson, &str)] =
    &[(Lesson::Idea(Theme::Anti), include_str!("../../lessons/anti.txt"))];

const CUBE: &[(Lesson, &str)] =
    &[(Lesson::Idea(Theme::ForcedWin), include_str!("../../lessons/cube.txt"))];

fn files(game: GameKind) -> &'static [(Lesson, &'static str)] {
    match game {
        GameKind::Othello => OTHELLO,
        GameKind::TicTacToe => TICTACTOE,
        GameKind::Othello6 => OTHELLO6,
        GameKind::Anti => ANTI,
        GameKind::Cube => CUBE,
    }
}

/// The cells alone do not tell the game, since several have 64.
fn read_position(game: GameKind, cells: &str, turn: &str) -> Option<Position> {
    format!("{cells} {turn} {}", game.rules().name).parse().ok()
}

fn read_move(game: GameKind, name: &str) -> Option<Move> {
    match name {
        "pass" => Some(Move::Pass),
        _ => game.rules().notation.read_square(name).map(Move::Place),
    }
}

impl Lesson {
    /// How many of its drills are the test that ends the lesson. The rest are offered as puzzles.
    pub const TASKS: usize = 3;

    /// The lessons for `game`, in the order in which they are taught.
    pub fn course(game: GameKind) -> impl Iterator<Item = Self> + Clone {
        files(game).iter().map(|&(lesson, _)| lesson)
    }

    /// The lesson with this [`name`](Self::name), in either case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = GameKind::ALL.into_iter().flat_map(Self::course);
        all.find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    /// Its name in links and stored keys, which is the same in every release.
    pub fn name(self) -> &'static str {
        match self {
            Self::LegalMoves => "trap",
            Self::Flipping => "turn",
            Self::Winning => "finish",
            Self::Idea(theme) => theme.name(),
            Self::Counting => "counting",
            Self::SmallBoard => "othello6",
        }
    }

    /// The game that it teaches.
    pub fn game(self) -> GameKind {
        let teaches_it = |game: &GameKind| Self::course(*game).any(|lesson| lesson == self);
        GameKind::ALL.into_iter().find(teaches_it).expect("every lesson is in a course")
    }

    /// The lesson that follows it in the course.
    pub fn next(self) -> Option<Self> {
        Self::course(self.game()).skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The idea that it teaches, if the coach can explain a mistake by it.
    pub fn theme(self) -> Option<Theme> {
        match self {
            Self::Idea(theme) => Some(theme),
            Self::SmallBoard => Some(Theme::XSquare),
            Self::LegalMoves | Self::Flipping | Self::Winning | Self::Counting => None,
        }
    }

    /// The name of the group of lessons that it belongs to.
    pub fn chapter(self) -> &'static str {
        self.settings("chapter").next().expect("a lesson has a chapter")
    }

    /// Whether it only teaches what a legal move is.
    pub fn is_about_moving(self) -> bool {
        matches!(self.question(), Question::AnyLegalMove | Question::FlipMarked)
    }

    /// An opponent to try the lesson on, because it has not mastered it.
    pub fn opponent(self) -> Opponent {
        self.setting("opponent")
    }

    /// What its drills ask for.
    pub fn question(self) -> Question {
        self.setting("question")
    }

    /// Its demonstration and its guided practice.
    pub fn script(self) -> Script {
        Script::read(self.game(), self.file()).expect("the lessons are well formed")
    }

    /// All its positions from games: first the tasks of the lesson, then the puzzles.
    pub fn drills(self) -> impl Iterator<Item = Drill> {
        Drill::all_of(self)
    }

    /// The drills that end the lesson, the easiest first, with its idea marked on the board.
    pub fn tasks(self) -> Vec<Drill> {
        let read = |text: &str| Overlay::read(text).expect("the lessons are well formed");
        let aided = |drill| Drill { aids: self.settings("aid").map(read).collect(), ..drill };
        self.drills().take(Self::TASKS).map(aided).collect()
    }

    /// The drills that are not part of the lesson itself.
    pub fn puzzles(self) -> impl Iterator<Item = Drill> {
        self.drills().skip(Self::TASKS)
    }

    fn file(self) -> &'static str {
        let found = files(self.game()).iter().find(|(lesson, _)| *lesson == self);
        found.expect("every lesson is in a course").1
    }

    /// The rest of each line of its file that begins with `key`.
    fn settings(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.file().lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    fn setting<T: FromStr>(self, key: &'static str) -> T {
        let value = self.settings(key).next().and_then(|text| text.parse().ok());
        value.expect("the lessons are well formed")
    }
}
