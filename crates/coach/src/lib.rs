//! Analysis, game review with explanations, puzzles and a rating for tic-tac-toe and Othello.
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
mod explain;
mod judgement;
mod puzzle;
mod rating;
mod takeaways;
mod turning_point;
mod variation;

pub use analysis::{Analysis, Findings, analyse, hint, pursue};
pub use book::Booked;
pub use explain::{
    Explanation, Point, Proof, Theme, explain, explain_all, explain_by, merit, merit_by,
};
pub use judgement::{Effort, Judgement, Reason, Verdict, judge, judge_with};
pub use puzzle::{Grade, generate_puzzle, new_puzzle, puzzle_grade};
pub use rating::Rating;
pub use takeaways::{Takeaway, takeaways};
pub use turning_point::turning_point;
pub use variation::{SHOWN_PLIES, Score, Variation};
