//! The steps of a lesson's demonstration and guided practice, and reading them from its file.

use super::{Overlay, read_move, read_position};
use crossflip_core::{GameKind, History, Move, Square, Squares};

/// What a step is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScriptPart {
    /// It introduces the idea.
    Idea,
    /// It shows the wrong way, and what that costs.
    WrongWay,
    /// It shows the right way.
    RightWay,
    /// The learner plays the idea through.
    Practice,
}

/// One picture, with its caption.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptStep {
    /// The name of its caption among the lesson's words.
    pub name: &'static str,
    /// What it is for.
    pub part: ScriptPart,
    /// The composed position, and the moves that lead from there to the picture.
    pub line: History,
    /// The moves of the line that are shown as good (`true`) or bad, each after how many moves.
    pub verdicts: Vec<(usize, bool)>,
    /// The discs that play no part.
    pub dimmed: Squares,
    /// What is marked, each with the numbers that the file says it comes to.
    pub overlays: Vec<(Overlay, Vec<u8>)>,
    /// The move that the learner must find.
    pub answer: Option<Square>,
    /// What is marked after any other move, if not the step's own overlays.
    pub overlays_if_wrong: Vec<Overlay>,
}

impl ScriptStep {
    /// Whether its last move is shown as good or as bad.
    pub fn verdict(&self) -> Option<bool> {
        let last = self.verdicts.last().filter(|(plies, _)| *plies == self.line.moves().len());
        last.map(|&(_, is_good)| is_good)
    }

    fn play(&mut self, word: &str) -> Option<()> {
        let name = word.trim_end_matches(['!', '?']);
        self.line.play(read_move(self.line.start().kind(), name)?).ok()?;
        if name != word {
            self.verdicts.push((self.line.moves().len(), word.ends_with('!')));
        }
        Some(())
    }

    /// A step that begins where this one ends, which is after its answer.
    fn following(&self, name: &'static str, part: ScriptPart) -> Option<Self> {
        let mut next = Self::new(name, part, self.line.clone(), self.dimmed);
        if let Some(square) = self.answer {
            next.line.play(Move::Place(square)).ok()?;
        }
        Some(next)
    }

    fn new(name: &'static str, part: ScriptPart, line: History, dimmed: Squares) -> Self {
        Self {
            name,
            part,
            line,
            verdicts: Vec::new(),
            dimmed,
            overlays: Vec::new(),
            answer: None,
            overlays_if_wrong: Vec::new(),
        }
    }
}

/// The part of a lesson that comes before its test.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    /// First the demonstration, and then the practice.
    pub steps: Vec<ScriptStep>,
    /// The step that stands for the lesson on the path, and the top left square of that picture.
    pub picture: (usize, Square),
}

impl Script {
    /// How many of the steps are the demonstration.
    pub fn demonstration_length(&self) -> usize {
        self.steps.partition_point(|step| step.part != ScriptPart::Practice)
    }

    pub(super) fn read(game: GameKind, file: &'static str) -> Option<Self> {
        let square = |name| game.rules().notation.read_square(name);
        let (mut steps, mut picture) = (Vec::<ScriptStep>::new(), None);
        let (mut part, mut board, mut starts_again) = (ScriptPart::Idea, None, true);
        let mut lines = file.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
        while let Some(line) = lines.next() {
            let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
            match keyword {
                "chapter" | "opponent" | "question" | "aid" => {}
                "picture" => picture = rest.split_once(' '),
                "idea" => (part, starts_again) = (ScriptPart::Idea, true),
                "wrong" => (part, starts_again) = (ScriptPart::WrongWay, true),
                "right" => (part, starts_again) = (ScriptPart::RightWay, true),
                "practice" => (part, starts_again) = (ScriptPart::Practice, true),
                "board" => {
                    let is_row = |line: &&str| line.split(' ').all(|cell| cell.len() == 1);
                    let rows = Vec::from_iter(std::iter::from_fn(|| lines.next_if(is_row)));
                    (board, starts_again) = (Some(read_board(game, &rows, rest)?), true);
                }
                "step" if std::mem::take(&mut starts_again) => {
                    let (line, dimmed) = board.clone()?;
                    steps.push(ScriptStep::new(rest, part, line, dimmed));
                }
                "step" => steps.push(steps.last()?.following(rest, part)?),
                "play" => rest.split(' ').try_for_each(|word| steps.last_mut()?.play(word))?,
                "show" => steps.last_mut()?.overlays.push(read_claim(rest)?),
                "ask" => steps.last_mut()?.answer = Some(square(rest)?),
                "if-wrong" => steps.last_mut()?.overlays_if_wrong.push(Overlay::read(rest)?),
                _ => return None,
            }
        }
        let (name, corner) = picture?;
        let picture = (steps.iter().position(|step| step.name == name)?, square(corner)?);
        Some(Self { steps, picture })
    }
}

/// Also returns the discs that are written in lower case.
fn read_board(game: GameKind, rows: &[&str], turn: &str) -> Option<(History, Squares)> {
    let cells = rows.concat().replace(' ', "");
    let position = read_position(game, &cells, turn)?;
    let squares = game.squares().zip(cells.bytes());
    let dimmed = squares.filter(|(_, cell)| cell.is_ascii_lowercase()).map(|(square, _)| square);
    Some((History::new(position), dimmed.collect()))
}

fn read_claim(text: &str) -> Option<(Overlay, Vec<u8>)> {
    let (overlay, numbers) = text.split_once(" = ").unwrap_or((text, ""));
    let numbers = numbers.split_terminator(' ').map(|number| number.parse().ok());
    Some((Overlay::read(overlay)?, numbers.collect::<Option<_>>()?))
}
