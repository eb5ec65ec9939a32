//! What reading gives: a game, or the cause of its refusal.

use crate::{Ending, MAX_BYTES, MAX_GAMES};
use crossflip_core::{Game as _, GameKind, History, Side, Square};
use serde::{Deserialize, Serialize};

/// A game and what its source says about it. If the moves finish the game, they give its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The start position and the moves.
    #[serde(with = "crate::packed::history")]
    pub history: History,
    /// The names of Black (or X) and of White (or O).
    pub players: [Option<String>; 2],
    /// `2025`, `2025-01` or `2025-01-30`. A date that does not begin with its year stays as written.
    pub date: Option<String>,
    /// The tournament, or else the site.
    pub event: Option<String>,
    /// How the game ended, if that was before its last move. Otherwise the moves tell, through
    /// [`Ending::of`].
    pub ending: Option<Ending>,
}

impl Record {
    /// A record that holds the moves alone.
    pub fn new(history: History) -> Self {
        Self { history, players: [None, None], date: None, event: None, ending: None }
    }

    /// Black's and White's score as a tournament counts it, with the empty squares for the side that
    /// has more discs.
    pub fn score(&self) -> Option<[u8; 2]> {
        let end = self.history.end();
        match end.outcome() {
            Some(_) => end.tournament_score(),
            None => self.ending.and_then(Ending::discs),
        }
    }

    /// The same moves as another game, if they are legal there. A stated score keeps its discs, so
    /// its winner may change.
    pub fn with_rules_of(&self, game: GameKind) -> Option<Self> {
        let mut history = History::new(self.history.start().with_rules_of(game)?);
        self.history.moves().iter().try_for_each(|&mv| history.play(mv)).ok()?;
        let rescore =
            |it: Ending| it.discs().map_or(it, |discs| Ending::from_score_in(game, discs));
        Some(Self { history, ending: self.ending.map(rescore), ..self.clone() })
    }
}

/// A game that could not be read whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// The first thing wrong with it.
    pub cause: Cause,
    /// The game up to the fault, if that holds a move or a set-up position.
    pub legal_part: Option<Record>,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, legal_part: None }
    }
}

/// Why something was refused. A move's `number` counts from 1 and leaves out passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Cause {
    /// Past [`MAX_BYTES`], [`MAX_GAMES`] or [`MAX_LINES`](crate::MAX_LINES).
    #[error("this is more than the limit of {} MiB or {MAX_GAMES} games", MAX_BYTES >> 20)]
    TooLarge,
    /// Text without moves or a board.
    #[error("no game or position was found")]
    NoGameFound,
    /// Binary data other than WTHOR games and names.
    #[error("this file is neither text nor WTHOR games; if it is an archive, unpack it first")]
    UnknownFormat,
    /// WTHOR's name files without a file of games.
    #[error("this is a list of WTHOR names; open it together with a .wtb file of games")]
    NamesOnly,
    /// The page's backup, which only the page can merge.
    #[error("this is a Crossflip backup; open it in the page, which can then export its games")]
    Backup,
    /// A record that does not close, or whose syntax is broken.
    #[error("the record is cut short or damaged")]
    Damaged,
    /// Go, chess, Amazons and so on.
    #[error("this is a game other than Othello")]
    OtherGame,
    /// Both variants at once.
    #[error("this is anti-Othello on a 6x6 board; anti-Othello can be opened only on 8x8")]
    SmallAntiOthello,
    /// Othello on a board with another number of rows.
    #[error("this is a {0}x{0} game; only 8x8 and 6x6 can be opened")]
    BoardSize(u8),
    /// A set-up position with the wrong number of cells, or without the side to move.
    #[error(
        "the position needs every square, with one known mark for each colour, then the side to move"
    )]
    BadBoard,
    /// A move against the rules, or out of turn.
    #[error("move {number}, {}, is not legal for {}", game.rules().notation.square_name(*square), side_name(*game, *side))]
    IllegalMove { number: usize, square: Square, side: Side, game: GameKind },
    /// A pass by a side that has a move, or whose turn it is not.
    #[error("{} may not pass at move {number}", side_name(GameKind::Othello, *side))]
    IllegalPass { number: usize, side: Side },
    /// A move when the game is over. In the cube, that is an `IllegalMove`.
    #[error("move {number}, {square}, comes after the end of the game")]
    MoveAfterEnd { number: usize, square: Square },
    /// Something in a move's place. `text` is the start of it, without control characters.
    #[error("move {number}, \"{text}\", is not a square")]
    NotASquare { number: usize, text: String },
    /// A square in a sentence, which may be the next move or a remark.
    #[error("{square} may be move {number} or part of a remark; remove the words around it")]
    UnclearMove { number: usize, square: Square },
}

fn side_name(game: GameKind, side: Side) -> &'static str {
    game.rules().notation.side_name(side)
}

/// One game of a file, read or refused.
pub(crate) type Reading = Result<Record, Refusal>;
