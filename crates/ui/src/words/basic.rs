//! Words for players, moves and boards.

use crossflip_core::{Game as _, GameKind, History, Move, Position, Side, Square, Squares};
use crossflip_engine::Opponent;
use crossflip_library::{Seat, built_player_name};
use crossflip_links::LinkError;
use crossflip_records::Opening;
use crossflip_text::{Language, Phrases, say};

/// The most of someone's own text that a message quotes.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub struct Words {
    pub text: &'static Phrases,
    pub game: GameKind,
}

pub fn excerpt(text: &str) -> String {
    let cut = if text.chars().nth(QUOTED_CHARS).is_some() { "…" } else { "" };
    text.chars().take(QUOTED_CHARS).chain(cut.chars()).collect()
}

/// `+3`, `−3` or `0`.
pub fn signed(number: i32) -> String {
    format!("{}{}", ["−", "", "+"][(number.signum() + 1) as usize], number.unsigned_abs())
}

pub fn opening_title(opening: Opening, language: Language) -> &'static str {
    opening.japanese.filter(|_| language.tag == "ja").unwrap_or(opening.english)
}

impl Words {
    pub fn for_game(self, game: GameKind) -> Self {
        Self { game, ..self }
    }

    pub fn game_name(self) -> &'static str {
        self.game_phrases().name
    }

    pub fn side(self, side: Side) -> &'static str {
        self.game_phrases().sides[side.index()]
    }

    pub fn level(self, opponent: impl Into<Opponent>) -> String {
        let text = self.text;
        let levels = [text.easy, text.medium, text.hard, text.expert, text.max];
        match opponent.into() {
            Opponent::Level(level) => levels[level as usize].to_owned(),
            Opponent::Step(step) => self.animal(step).to_owned(),
            Opponent::Built(config) => {
                let unnamed = say!(text.unnamed_player, depth = config.depth());
                built_player_name(&config, unnamed, &levels)
            }
        }
    }

    pub fn opponent(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.text.friend.to_owned(),
            Seat::Remote => self.text.by_link.to_owned(),
            Seat::Computer(level) => self.level(level),
        }
    }

    pub fn square(self, square: Square) -> String {
        self.game.rules().notation.square_name(square)
    }

    pub fn move_name(self, mv: Move) -> String {
        mv.square().map_or(self.text.pass.to_owned(), |square| self.square(square))
    }

    pub fn moves(self, moves: &[Move]) -> String {
        Vec::from_iter(moves.iter().map(|&mv| self.move_name(mv))).join(" ")
    }

    /// `count` in percent of `total`.
    pub fn share(self, count: usize, total: usize) -> String {
        let share = match (100 * count + total / 2) / total.max(1) {
            0 => "<1".to_owned(),
            share => share.to_string(),
        };
        say!(self.text.percent, count = share)
    }

    /// A large number, in groups of three digits.
    pub fn count(self, count: u64) -> String {
        match count {
            0..1_000 => count.to_string(),
            _ => format!(
                "{}{}{:03}",
                self.count(count / 1_000),
                self.text.thousands_mark,
                count % 1_000
            ),
        }
    }

    /// A number with the reader's decimal mark.
    pub fn decimal(self, number: String) -> String {
        number.replace('.', self.text.decimal_mark)
    }

    pub fn move_made(self, before: &Position, mv: Move) -> String {
        self.move_made_by(self.side(before.turn()), before, mv)
    }

    /// The same, with the mover called `side`.
    pub fn move_made_by(self, side: &str, before: &Position, mv: Move) -> String {
        match mv {
            Move::Pass => say!(self.text.side_passed, side = side),
            Move::Place(square) if before.rules().flips_discs => {
                let count = before.flips(square).size();
                say!(
                    self.text.side_played_flipping,
                    side = side,
                    square = self.square(square),
                    count = count
                )
            }
            Move::Place(square) => {
                say!(self.text.side_played, side = side, square = self.square(square))
            }
        }
    }

    /// The last of the first `plies` moves of `line`.
    pub fn last_move(self, line: &History, plies: usize) -> String {
        match line.moves()[..plies].last() {
            Some(&mv) => self.move_made(&line.position(plies - 1), mv),
            None => self.text.no_moves_yet.to_owned(),
        }
    }

    /// The name of the opening after `plies` moves of `line`.
    pub fn opening(self, line: &History, plies: usize, language: Language) -> Option<String> {
        let opening = crossflip_records::opening_name(line, plies)?;
        Some(say!(self.text.opening_is, name = opening_title(opening, language)))
    }

    pub fn why_illegal(self, position: &Position, square: Square) -> String {
        match position.piece_at(square) {
            _ if position.must_pass() => {
                say!(self.text.side_must_pass, side = self.side(position.turn()))
            }
            _ if position.outcome().is_some() => self.text.game_over.to_owned(),
            Some(_) => say!(self.text.square_taken, square = self.square(square)),
            None => say!(self.text.square_flips_nothing, square = self.square(square)),
        }
    }

    pub fn score(self, position: &Position) -> String {
        let turn = match position.outcome() {
            Some(_) => self.text.game_over.to_owned(),
            None => say!(self.text.side_to_move, side = self.side(position.turn())),
        };
        let standing = match position.discs() {
            Some([black, white]) => say!(self.text.score_is, black = black, white = white),
            None => self.board(position),
        };
        standing + self.text.sentence_separator + &turn
    }

    pub fn legal_moves(self, position: &Position) -> String {
        say!(self.text.legal_moves_are, squares = self.squares(position.legal_squares()))
    }

    pub fn board(self, position: &Position) -> String {
        let pieces = Side::BOTH.map(|side| {
            say!(
                self.text.pieces_are,
                side = self.side(side),
                squares = self.squares(position.pieces(side))
            )
        });
        pieces.join(self.text.sentence_separator)
    }

    pub fn squares(self, squares: Squares) -> String {
        let names: Vec<_> = squares.map(|square| self.square(square)).collect();
        if names.is_empty() {
            self.text.none.to_owned()
        } else {
            names.join(self.text.list_separator)
        }
    }

    pub fn illegal_move(self, number: usize, square: Square, side: Side) -> String {
        say!(
            self.text.illegal_move,
            number = number,
            square = self.square(square),
            side = self.side(side)
        )
    }

    pub fn link_error(self, error: &LinkError) -> String {
        let cause = match error {
            LinkError::UnknownPart(part) => say!(self.text.link_unknown_part, part = excerpt(part)),
            LinkError::BadValue { part, value } => {
                say!(self.text.link_bad_value, part = part, value = excerpt(value))
            }
            LinkError::OutOfRange { part, count, least, most } => say!(
                if *count == 1 { self.text.link_not_a_number } else { self.text.link_out_of_range },
                part = part,
                count = count,
                least = signed(*least).trim_start_matches('+'),
                most = most
            ),
            LinkError::Altered => self.text.link_altered.to_owned(),
            LinkError::OddGames => self.text.link_odd_games.to_owned(),
            LinkError::IllegalMove { game, number, square, side } => {
                self.for_game(*game).illegal_move(*number, *square, *side)
            }
        };
        say!(self.text.link_not_opened, cause = cause)
    }
}
