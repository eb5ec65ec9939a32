//! Words for analysis and review.

use super::basic::{Words, signed};
use crossflip_coach::{
    Analysis, Explanation, Judgement, Reason, Score, Sequel, Variation, Verdict,
};
use crossflip_core::minimax::{INFINITY, WIN};
use crossflip_core::{Game, History, Move, Side};
use crossflip_text::say;

/// The number that players give the move at `ply`: passes do not count.
pub fn move_number(history: &History, ply: usize) -> usize {
    1 + history.moves()[..ply].iter().filter(|&&mv| mv != Move::Pass).count()
}

impl Words {
    fn tenths(self, hundredths: u32) -> String {
        let tenths = (hundredths + 5) / 10;
        self.decimal(format!("{}.{}", tenths / 10, tenths % 10))
    }

    /// A loss in discs, with a decimal only where it has one.
    pub fn loss(self, discs: f32) -> String {
        let hundredths = (discs * 100.0).round() as u32;
        if hundredths.is_multiple_of(100) {
            (hundredths / 100).to_string()
        } else {
            self.tenths(hundredths)
        }
    }

    /// Always with a decimal, so that figures line up.
    pub fn mean_loss(self, discs: f32) -> String {
        self.tenths((discs * 100.0).round() as u32)
    }

    /// A minimax value. A win shows its margin, since a bigger one is worth more.
    pub fn value(self, value: i32) -> String {
        match value {
            INFINITY => "+∞".to_owned(),
            _ if value == -INFINITY => "−∞".to_owned(),
            _ if value >= WIN => say!(self.text.value_win, count = value - WIN),
            _ if value <= -WIN => say!(self.text.value_loss, count = -value - WIN),
            _ => signed(value),
        }
    }

    /// A score in short. Only an estimate has a decimal.
    pub fn short_score(self, score: Score) -> String {
        match score {
            Score::Estimate(hundredths) => {
                let sign = ["−", "", "+"][((hundredths / 5).signum() + 1) as usize];
                format!("{sign}{}", self.tenths(hundredths.unsigned_abs()))
            }
            Score::Exact(discs) => signed(discs),
            Score::Win(count) => say!(self.text.win_in, count = count),
            Score::Draw(count) => say!(self.text.draw_in, count = count),
            Score::Loss(count) => say!(self.text.loss_in, count = count),
        }
    }

    /// The same on a cell of the board, which in the cube has no room for words.
    pub fn cell_score(self, score: Score) -> String {
        match score {
            _ if self.game.layers() == 1 => self.short_score(score),
            Score::Win(count) => say!(self.text.value_win, count = count),
            Score::Loss(count) => say!(self.text.value_loss, count = count),
            Score::Draw(_) => signed(0),
            Score::Estimate(_) | Score::Exact(_) => self.short_score(score),
        }
    }

    pub fn long_score(self, score: Score, is_book: bool) -> String {
        match score {
            _ if is_book => say!(self.text.score_book, score = self.short_score(score)),
            Score::Estimate(_) => say!(self.text.score_estimate, score = self.short_score(score)),
            Score::Exact(_) => say!(self.text.score_exact, score = self.short_score(score)),
            _ => self.short_score(score),
        }
    }

    pub fn with_score(self, label: &str, score: Score, is_book: bool) -> String {
        say!(self.text.with_score, label = label, score = self.long_score(score, is_book))
    }

    pub fn line(self, variation: &Variation) -> String {
        self.moves(variation.shown())
    }

    pub fn best_line(self, best: &Variation, is_book: bool) -> String {
        say!(
            self.text.labelled,
            label = self.with_score(self.text.best_line, best.score, is_book),
            text = self.line(best)
        )
    }

    /// The legal moves with their scores, best first.
    pub fn scored_moves(self, analysis: &Analysis, is_book: impl Fn(Move) -> bool) -> String {
        let scored = analysis.lines.iter().map(|line| {
            self.with_score(&self.move_name(line.moves[0]), line.score, is_book(line.moves[0]))
        });
        say!(
            self.text.legal_moves_are,
            squares = scored.collect::<Vec<_>>().join(self.text.list_separator)
        )
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        [self.text.inaccuracy, self.text.mistake, self.text.blunder][verdict as usize]
    }

    /// The move at `ply`, then what there is to say about it to a person who played `own`.
    pub fn commentary(
        self,
        history: &History,
        ply: usize,
        judged: Option<&Judgement>,
        why: Option<Explanation>,
        own: Option<Side>,
    ) -> Vec<String> {
        let position = history.position(ply);
        let mut sentences = vec![self.numbered_move(history, ply)];
        let Some(judgement) = judged else {
            sentences.push(self.text.not_judged.to_owned());
            return sentences;
        };
        sentences.push(self.assessment(judgement, position.moves().count()));
        sentences.extend(judgement.reason_beside(why).map(|change| self.result_change(change)));
        let mover = position.turn();
        sentences.extend(match why {
            Some(why) if own == Some(mover) => Some(self.fault(why.point, mover)),
            Some(why) => Some(self.fault_by(why.point, self.mover_and_other(mover))),
            None => judgement.verdict.map(|_| self.no_reason(judgement)),
        });
        sentences.extend(why.and_then(|why| self.sequel(history, ply, &why, own)));
        sentences
    }

    pub fn no_reason(self, fault: &Judgement) -> String {
        say!(self.text.no_reason, square = self.move_name(fault.best.moves[0]))
    }

    /// What really happened after the fault at `ply`, told to a person who played `own`.
    pub fn sequel(
        self,
        game: &History,
        ply: usize,
        why: &Explanation,
        own: Option<Side>,
    ) -> Option<String> {
        let (text, mover) = (self.text, game.position(ply).turn());
        let is_own = |side| side == mover && own == Some(side);
        let other = self.side(mover.other());
        Some(match Sequel::of(game, ply, why)? {
            Sequel::CornerTaken { corner, by, ply } => {
                let is_good_news = is_own(by) && !self.game.rules().fewest_discs_win;
                let phrase =
                    if is_good_news { text.game_corner_yours } else { text.game_corner_taken };
                say!(phrase, side = self.side(by), square = corner, number = move_number(game, ply))
            }
            Sequel::CornerLeft(corner) => say!(text.game_corner_left, square = corner),
            Sequel::Punished(square) => {
                say!(text.game_punished, side = other, square = self.square(square))
            }
            Sequel::Unpunished => say!(text.game_unpunished, side = other),
            Sequel::LastMove(side) if is_own(side) => text.game_last_move_yours.to_owned(),
            Sequel::LastMove(side) => say!(text.game_last_move, side = self.side(side)),
        })
    }

    pub fn numbered_move(self, history: &History, ply: usize) -> String {
        let side = self.side(history.position(ply).turn());
        match history.moves()[ply] {
            Move::Pass => say!(self.text.side_passed, side = side),
            Move::Place(square) => {
                say!(
                    self.text.numbered_move,
                    number = move_number(history, ply),
                    side = side,
                    square = self.square(square)
                )
            }
        }
    }

    fn assessment(self, judgement: &Judgement, choices: usize) -> String {
        let (text, count) = (self.text, self.loss(judgement.loss));
        let counts_discs = self.game.rules().counts_discs;
        match judgement.verdict {
            Some(verdict) if !counts_discs => {
                say!(text.verdict_alone, verdict = self.verdict(verdict))
            }
            Some(verdict) => {
                let phrase = self.game_phrases().verdict_with_loss;
                say!(phrase, verdict = self.verdict(verdict), count = count)
            }
            None if choices == 1 => text.only_move.to_owned(),
            None if judgement.loss < 0.05 && counts_discs => text.best_move_played.to_owned(),
            None if !counts_discs && !judgement.played.score.is_exact() => {
                text.no_fault_found.to_owned()
            }
            None if !counts_discs => text.keeps_result.to_owned(),
            None => say!(text.near_best, count = count),
        }
    }

    fn result_change(self, change: Reason) -> String {
        let phrase = match change {
            Reason::WinToLoss => self.text.win_to_loss,
            Reason::WinToDraw => self.text.win_to_draw,
            Reason::DrawToLoss => self.text.draw_to_loss,
        };
        phrase.to_owned()
    }
}
