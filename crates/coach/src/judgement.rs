//! One move of a review: what it lost against the best move, and how bad that is.

use crate::analysis::tictactoe_lines;
use crate::{Booked, Explanation, Point, Score, Theme, Variation, book, cube};
use crossflip_core::{Game, Move, Othello, Position, Variant};
use crossflip_engine::{Engine, Limits, SearchCheckpoint};
use serde::{Deserialize, Serialize};

/// The least loss, in discs, for each verdict.
const THRESHOLDS: [(f32, Verdict); 3] =
    [(3.0, Verdict::Inaccuracy), (6.0, Verdict::Mistake), (12.0, Verdict::Blunder)];

/// With a lead of this many discs either way, a game counts as decided.
const DECIDED: f32 = 20.0;

/// Estimates closer than this many discs do not tell two moves apart.
const NOISE: f32 = 1.5;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// Loses 3 discs or more.
    Inaccuracy,
    /// Loses 6 discs or more, or provably worsens the result.
    Mistake,
    /// Loses 12 discs or more, or provably turns a win (in tic-tac-toe, also a draw) into a loss.
    Blunder,
}

/// A move that was played, set against the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The best line, which is the played one unless another scores more.
    pub best: Variation,
    /// The played move and what follows it, searched as deep as `best` unless that is the book's.
    pub played: Variation,
    /// In discs, and never negative; in tic-tac-toe, in steps from win to draw to loss.
    pub loss: f32,
    /// `None` for a move that is good enough.
    pub verdict: Option<Verdict>,
    /// How the move made the result worse, if that is proved. [`explanation`](Self::explanation) has
    /// the cause on the board.
    pub reason: Option<Reason>,
    /// Which of the two scores are the opening book's.
    pub booked: Booked,
}

/// What a move did to the result with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The best move wins, and this one loses.
    WinToLoss,
    /// The best move wins, and this one draws.
    WinToDraw,
    /// The best move draws, and this one loses.
    DrawToLoss,
}

impl Reason {
    /// `None` unless both scores are exact.
    pub fn between(best: Score, played: Score) -> Option<Self> {
        match [best, played].map(|score| score.is_exact().then(|| score.hundredths().signum())) {
            [Some(1), Some(-1)] => Some(Self::WinToLoss),
            [Some(1), Some(0)] => Some(Self::WinToDraw),
            [Some(0), Some(-1)] => Some(Self::DrawToLoss),
            _ => None,
        }
    }
}

impl Judgement {
    /// Whether the best line's score is the opening book's.
    pub fn is_best_booked(&self) -> bool {
        self.booked != Booked::Neither
    }

    /// Whether the played line's score is the opening book's.
    pub fn is_played_booked(&self) -> bool {
        self.booked == Booked::Both
    }

    /// Whether the move is as good as the best: it loses nothing or, between estimates, less than
    /// they can tell.
    pub fn is_as_good(&self) -> bool {
        let within_noise =
            !self.played.score.is_exact() && self.loss <= NOISE && self.verdict.is_none();
        !self.played.moves.is_empty() && (self.loss == 0.0 || within_noise)
    }

    /// Why the move that was played in `position` earned its verdict, if the board shows a cause.
    pub fn explanation(&self, position: &Position) -> Option<Explanation> {
        self.verdict.and_then(|_| crate::explain(position, &self.best, &self.played))
    }

    /// [`explanation`](Self::explanation), for a person who has learnt the `known` themes: one that
    /// they can follow, if there is any.
    pub fn explanation_for(&self, position: &Position, known: &[Theme]) -> Option<Explanation> {
        self.familiar_explanation(position, known).or_else(|| self.explanation(position))
    }

    /// The most telling explanation that a person who has learnt the `known` themes can follow.
    pub fn familiar_explanation(
        &self,
        position: &Position,
        known: &[Theme],
    ) -> Option<Explanation> {
        self.verdict?;
        let all = crate::explain_all(position, &self.best, &self.played);
        all.into_iter().find(|why| why.is_familiar(known))
    }

    /// The [`reason`](Self::reason), unless the explanation of a tic-tac-toe tactic implies it.
    pub fn reason_beside(&self, explanation: Option<Explanation>) -> Option<Reason> {
        let is_tactic = matches!(
            explanation.map(|why| why.point),
            Some(Point::MissesWin(_) | Point::MissesBlock(_) | Point::AllowsFork(_))
        );
        self.reason.filter(|_| !is_tactic)
    }

    fn between(position: &Position, best: Variation, played: Variation, booked: Booked) -> Self {
        let lost = (best.score.hundredths() - played.score.hundredths()).max(0);
        // A quicker win in tic-tac-toe is still worth showing, though the slower one loses nothing.
        let is_best = lost == 0 && (position.rules().counts_discs || best.score == played.score);
        let best = if is_best { played.clone() } else { best };
        let loss = lost as f32 / 100.0;
        let verdict = verdict(best.score, played.score, loss);
        let reason = Reason::between(best.score, played.score);
        Self { best, played, loss, verdict, reason, booked }
    }

    fn of_illegal_move() -> Self {
        let best = Variation { moves: Vec::new(), score: Score::Estimate(0) };
        Self {
            played: best.clone(),
            best,
            loss: 0.0,
            verdict: None,
            reason: None,
            booked: Booked::Neither,
        }
    }
}

/// How hard to search each move of Othello or the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The positions to search for an estimate.
    pub nodes: u64,
    /// With this many empty squares or fewer the game is solved, whatever that takes.
    pub exact_empties: u8,
}

impl Effort {
    /// What a review spends.
    pub const REVIEW: Self = Self { nodes: 600_000, exact_empties: 18 };
}

/// Judges one move. The answer depends on neither the clock nor what `engine` searched before, and
/// exact lines run to the end of the game, except those of 6x6's solved openings.
///
/// An illegal move gets empty lines and no verdict, and is not [as good](Judgement::is_as_good).
pub fn judge(engine: &mut Engine, position: &Position, played: Move) -> Judgement {
    judge_with(engine, position, played, Effort::REVIEW)
}

/// [`judge`], with more or less effort.
pub fn judge_with(
    engine: &mut Engine,
    position: &Position,
    played: Move,
    effort: Effort,
) -> Judgement {
    let lines = match position {
        _ if position.play(played).is_err() => Vec::new(),
        Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
            othello_lines(engine, game, played, effort)
        }
        Position::TicTacToe(game) => tictactoe_lines(game),
        Position::Cube(game) => cube::compare(game, played, effort.nodes),
    };
    let booked = book::booked(engine, position, played);
    match (lines.first(), lines.iter().find(|line| line.moves.first() == Some(&played))) {
        (Some(best), Some(played)) => {
            Judgement::between(position, best.clone(), played.clone(), booked)
        }
        _ => Judgement::of_illegal_move(),
    }
}

/// Limits that solve any position.
pub(crate) const TO_THE_END: Limits = Limits { depth: Some(64), nodes: None, millis: None };

fn othello_lines(
    engine: &mut Engine,
    position: &Othello,
    played: Move,
    effort: Effort,
) -> Vec<Variation> {
    // With fewer moves to choose from, the small board is solved sooner.
    let head_start = match position.variant() {
        Variant::Standard | Variant::Anti => 0,
        Variant::Small => 3,
    };
    let limits = if position.empties().size() <= effort.exact_empties + head_start {
        TO_THE_END
    } else {
        Limits { depth: None, nodes: Some(effort.nodes), millis: None }
    };
    engine.clear();
    let Some(known) = engine.book_moves(position) else {
        let lines = engine.compare(position, played, limits).lines;
        return lines.iter().map(|line| book::completed_if_exact(engine, position, line)).collect();
    };
    let mut lines = vec![book::completed(engine, position, &known.lines[0])];
    if let Some(line) = book::line_of(&known, played) {
        lines.push(book::completed(engine, position, line));
    } else {
        let deepest =
            engine.resume_search(position, played, &mut SearchCheckpoint::default(), limits).pop();
        lines.extend(deepest.map(|report| book::capped(&report.lines[0], Some(&known))));
    }
    lines
}

fn verdict(best: Score, played: Score, loss: f32) -> Option<Verdict> {
    // Discs thrown away in a decided game matter less: they earn the next milder verdict.
    let is_decided = played.discs() >= DECIDED || best.discs() <= -DECIDED;
    let reached = THRESHOLDS.into_iter().rev().filter(|&(least, _)| loss >= least);
    let by_loss = reached.map(|(_, verdict)| verdict).nth(usize::from(is_decided));
    let by_result = Reason::between(best, played).map(|change| match (change, played) {
        (Reason::WinToLoss, _) | (_, Score::Loss(_)) => Verdict::Blunder,
        _ => Verdict::Mistake,
    });
    // In the cube, an estimate stands for a game in which neither side has a forced win.
    let by_forced_win = match (best, played) {
        (Score::Estimate(_), Score::Loss(_)) => Some(Verdict::Blunder),
        (Score::Win(_), Score::Estimate(_)) => Some(Verdict::Mistake),
        _ => None,
    };
    by_loss.max(by_result).max(by_forced_win)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Score::{Draw, Estimate, Exact, Loss, Win};
    use Verdict::{Blunder, Inaccuracy, Mistake};

    #[test]
    fn verdicts_follow_the_loss_and_the_result() {
        for (best, played, expected) in [
            (Estimate(150), Estimate(-149), None),
            (Estimate(150), Estimate(-150), Some(Inaccuracy)),
            (Estimate(0), Estimate(-599), Some(Inaccuracy)),
            (Estimate(0), Estimate(-600), Some(Mistake)),
            (Estimate(0), Estimate(-1200), Some(Blunder)),
            (Exact(4), Exact(2), None),
            (Exact(2), Exact(0), Some(Mistake)),
            (Exact(0), Exact(-2), Some(Mistake)),
            (Exact(0), Exact(-12), Some(Blunder)),
            (Exact(2), Exact(-2), Some(Blunder)),
            (Exact(24), Exact(20), None),
            (Exact(40), Exact(20), Some(Mistake)),
            (Exact(40), Exact(18), Some(Blunder)),
            (Exact(-20), Exact(-26), Some(Inaccuracy)),
            (Win(1), Win(5), None),
            (Win(7), Estimate(40), Some(Mistake)),
            (Estimate(-20), Loss(8), Some(Blunder)),
            (Estimate(60), Estimate(-60), None),
            (Win(3), Draw(5), Some(Mistake)),
            (Draw(8), Loss(6), Some(Blunder)),
        ] {
            let loss = (best.hundredths() - played.hundredths()) as f32 / 100.0;
            assert_eq!(verdict(best, played, loss), expected, "{best:?} to {played:?}");
        }
    }
}
