//! What helps a player improve at tic-tac-toe and Othello: analysis, game review with explanations,
//! lessons, puzzles, spaced repetition, an opening repertoire, insights and a rating.
//!
//! ```
//! use crossflip_coach::{Point, Verdict, judge};
//! use crossflip_engine::Engine;
//!
//! // A review never looks at the clock.
//! let mut engine = Engine::new(|| 0.0);
//! let position = "XX--O---- O".parse()?;
//! let judgement = judge(&mut engine, &position, "a3".parse()?);
//! assert_eq!(judgement.verdict, Some(Verdict::Blunder));
//! let why = judgement.explanation(&position).unwrap();
//! assert_eq!(why.point, Point::MissesBlock("c1".parse()?));
//! # Ok::<(), crossflip_core::NotationError>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod book;
mod course;
mod cube;
mod daily;
mod day;
mod explain;
mod head_to_head;
mod hint_reason;
mod insights;
mod judgement;
mod learning;
mod loss_note;
mod opening_tree;
mod progress;
mod puzzle;
mod puzzle_history;
mod rating;
mod repertoire;
mod review;
mod round_planner;
mod schedule;
mod sequel;
mod stable_discs;
mod stars;
mod takeaways;
mod turning_point;
mod variation;

pub use analysis::{Analysis, Findings, analyse, hint, pursue};
pub use book::Booked;
pub use course::{
    Drill, Illustration, Lesson, Overlay, Question, Script, ScriptPart, ScriptStep, Stroke, Symbol,
};
pub use daily::{SolvedDay, can_force_win, daily_puzzle};
pub use day::{Day, NotADay};
pub use explain::{
    Explanation, Marked, Point, Proof, Theme, explain, explain_all, explain_at_once, explain_by,
    merit, merit_by,
};
pub use head_to_head::{HeadToHead, Scorecard, WINS_TO_MOVE_ON, next_opponent};
pub use hint_reason::HintReason;
pub use insights::{
    DatedDigest, ENOUGH_GAMES, GameDigest, Insight, InsightTopic, MOST_PERIODS, ReviewedGames,
};
pub use judgement::{Effort, Judgement, Reason, Verdict, judge, judge_with};
pub use learning::{LearningProgress, Suggestion};
pub use loss_note::{CLOSE_GAME, LossNote};
pub use opening_tree::{OpeningBranch, opening_tree};
pub use progress::{Attempt, GameResult, LessonCompletion, PuzzleSource, Tally};
pub use puzzle::{Grade, generate_puzzle, new_puzzle, puzzle_grade};
pub use puzzle_history::PuzzleHistory;
pub use rating::Rating;
pub use repertoire::{Departure, LineId, Repertoire, RepertoireLine, canonical_position};
pub use review::{GameReview, is_legal_line, least_to_retry};
pub use round_planner::{RoundPlan, RoundPlanner};
pub use schedule::{Recall, due};
pub use sequel::Sequel;
pub use stable_discs::stable_discs;
pub use stars::{BIG_WIN, Stars};
pub use takeaways::{Takeaway, takeaways};
pub use turning_point::{Swing, turning_point};
pub use variation::{SHOWN_PLIES, Score, Variation};
