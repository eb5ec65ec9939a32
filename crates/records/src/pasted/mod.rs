//! Moves and boards in free text, among titles, scores and remarks.
//!
//! [`tidy`] undoes what mail and links do to moves, [`words`] and [`lines`] find what looks like a
//! move, and this module decides which game each belongs to, by playing it.

mod draft;
mod lines;
mod list;
mod tidy;
mod words;

use crate::Cause;
use crate::games::Games;
use crate::replay::Replay;
use crossflip_core::{Game, GameKind, Move, Position, Square, TicTacToe};
use draft::Draft;
pub use list::{Written, play_all, written};
use words::{Gap, Kind, Token};

/// So many legal moves from the start are a game, wherever they stand.
const CONVINCING_MOVES: usize = 6;
/// So many squares in a row are moves, even within a sentence.
const MORE_THAN_A_MENTION: usize = 8;
/// No line of a wrapped game both has so many squares and repeats earlier ones.
const LINE_OF_A_WHOLE_GAME: usize = 30;
/// More tokens than any game has, passes included.
const LOOKAHEAD: usize = 128;

/// What a format's tags say about the first game in a text.
pub struct Heading {
    pub replay: Replay,
    /// Whether the text is known to stop before the game does.
    pub is_cut: bool,
    /// Whether `--` follows the last square. Elsewhere the next square shows a pass.
    pub ends_on_pass: bool,
}

pub fn read(text: &str, heading: Option<Heading>, games: &mut Games) -> Result<(), Cause> {
    let text = tidy::tidy(text);
    let (tokens, boards) = lines::scan(&text);
    let mut boards = boards.into_iter();
    let mut draft = heading.map(Draft::under);
    let mut rest = &tokens[..];
    while let Some(token) = rest.first() {
        let mut taken = 1;
        if token.kind == Kind::Board {
            let next = boards.next().map(Draft::from_board);
            std::mem::replace(&mut draft, next).map_or(Ok(()), |done| done.finish(games))?;
        } else {
            let group = if token.starts_group() { group(rest) } else { &[] };
            let current = match draft.take() {
                Some(current) if !starts_new_game(&current, rest, group) => current,
                done => {
                    done.map_or(Ok(()), |done| done.finish(games))?;
                    Draft::new(token.in_prose)
                }
            };
            let current = draft.insert(current);
            if !group.is_empty() && is_mention(current, group) {
                current.note_mention(group);
                taken = group.len();
            } else {
                current.push(token, &text);
            }
        }
        rest = &rest[taken..];
    }
    draft.map_or(Ok(()), |done| done.finish(games))
}

/// The tokens up to the next word or line end.
fn group(tokens: &[Token]) -> &[Token] {
    &tokens[..1 + tokens[1..].iter().take_while(|token| !token.starts_group()).count()]
}

fn squares(tokens: &[Token]) -> impl Iterator<Item = Square> {
    tokens.iter().filter_map(Token::square)
}

/// How many squares at the front of `tokens` can be played from `position`, where that leads, and
/// the tokens left.
fn try_out(mut position: Position, tokens: &[Token]) -> (usize, Position, &[Token]) {
    let (mut played, mut rest) = (0, tokens);
    for token in tokens.iter().take(LOOKAHEAD) {
        let enters_remark =
            played > 0 && token.starts_group() && token.in_prose && token.number == 0;
        match token.kind {
            Kind::Pass => {}
            Kind::Square(square) if !enters_remark => {
                let ready = position.play(Move::Pass).unwrap_or(position);
                let Ok(next) = ready.play(Move::Place(square)) else { break };
                (position, played) = (next, played + 1);
            }
            _ => break,
        }
        rest = &rest[1..];
    }
    (played, position, rest)
}

/// Whether `group` only speaks of squares, as in "c4 was better", and is not the game's next moves.
fn is_mention(draft: &Draft, group: &[Token]) -> bool {
    let count = squares(group).count();
    if !group[0].in_prose || draft.is_blank() || count >= MORE_THAN_A_MENTION {
        return false;
    }
    let Some(position) = draft.position() else { return true };
    let (legal, end, _) = try_out(position, group);
    let finishes_game = legal > 0 && legal == count && end.outcome().is_some();
    let follows_word_for_pass = group[0].gap == Gap::Words && position.must_pass();
    !(draft.expects_number(group[0].number) || finishes_game || follows_word_for_pass)
}

/// Whether `tokens` begin another game. `group` is empty unless they begin a group too.
fn starts_new_game(draft: &Draft, tokens: &[Token], group: &[Token]) -> bool {
    if tokens[0].kind == Kind::Pass || draft.awaits_first_move(tokens[0].gap) {
        false
    } else if group.is_empty() {
        tokens[0].is_opener() && starts_game_within_group(draft, tokens)
    } else {
        starts_game_with_group(draft, tokens, group)
    }
}

fn starts_game_within_group(draft: &Draft, tokens: &[Token]) -> bool {
    let rest_of_group = group(&tokens[..tokens.len().min(LOOKAHEAD)]);
    let (as_new, _, left) = try_out(GameKind::Othello.start(), rest_of_group);
    let as_sequel = draft.position().map_or(0, |position| try_out(position, rest_of_group).0);
    let starts_run =
        tokens[0].gap != Gap::None && tokens.get(1).is_some_and(|next| next.gap == Gap::None);
    let stands_apart = (starts_run || draft.squares() == 0) && left.is_empty();
    let fewest = match () {
        () if draft.is_over() => 2,
        () if stands_apart && !draft.lost_its_board() => 3,
        () if left.is_empty() || starts_run || draft.position().is_some() => CONVINCING_MOVES,
        // The middle of a broken game is often legal from the start for a while.
        () => return false,
    };
    as_new >= fewest && as_new > as_sequel
}

fn starts_game_with_group(draft: &Draft, tokens: &[Token], group: &[Token]) -> bool {
    let first = &tokens[0];
    let (as_new, _, left) = try_out(GameKind::Othello.start(), tokens);
    let compared = if as_new == 0 { &tokens[..1] } else { tokens };
    let sequel = draft.position().map(|position| try_out(position, compared));
    let as_sequel = sequel.map_or(0, |(played, ..)| played);
    // A game's last moves and the next game's first can look like one start.
    let ends_before_next_game = sequel.is_some_and(|(played, _, left)| {
        played > 0 && played + try_out(GameKind::Othello.start(), left).0 >= as_new
    });
    let is_set_apart = first.gap == Gap::Paragraph && first.number <= 1 && !draft.is_set_up();
    let reads_better = (as_new > as_sequel && !ends_before_next_game)
        || (as_new == as_sequel && as_new > 1 && is_set_apart);
    let stops_cleanly = left.first().is_none_or(|next| {
        next.starts_group() && (next.is_opener() || next.in_prose || next.gap == Gap::Paragraph)
    });
    let may_start = !draft.lost_its_board() && (is_set_apart || !draft.is_wrapped());
    let is_short_game = may_start && as_new > usize::from(first.in_prose) && stops_cleanly;
    (reads_better && (as_new >= CONVINCING_MOVES || is_short_game))
        || (as_new > 0 && as_new >= as_sequel && !first.in_prose && draft.repeats(group) >= 2)
        || (as_sequel == 0 && is_another_game(draft, group, as_new))
}

/// Whether a group that cannot go on from `draft` is a game of its own, sound or not, rather than
/// a fault in this one. `legal` of its moves can be played from the start.
fn is_another_game(draft: &Draft, group: &[Token], legal: usize) -> bool {
    let (first, count) = (&group[0], squares(group).count());
    let is_apart = first.gap == Gap::Paragraph;
    if draft.is_slight() && (draft.is_in_prose() || is_apart) {
        return true;
    }
    if first.in_prose && count < MORE_THAN_A_MENTION && legal < 2 {
        return false;
    }
    let is_run = group.get(1).is_some_and(|next| next.gap == Gap::None);
    let is_tic_tac_toe = squares(group).all(|square| TicTacToe::CELLS.contains(square));
    if draft.may_be_tic_tac_toe() {
        // It is too short to be wrapped, so a run of squares is a whole game.
        return is_run || first.number == 1 || legal >= 2;
    }
    let repeats = draft.repeats(group);
    let is_too_short_to_wrap = draft.squares() < 16 && !draft.is_wrapped() && !draft.is_set_up();
    (first.number == 1 && count > 0)
        || (repeats > 0 && opens_but_for_first_move(group))
        || (draft.is_over() && (repeats > 0 || legal > 0))
        || (repeats >= 2 && (legal > 0 || count >= LINE_OF_A_WHOLE_GAME))
        || (repeats >= 3 && (draft.position().is_none() || is_apart && !draft.is_wrapped()))
        || (is_tic_tac_toe && is_run && count >= 3 && (is_too_short_to_wrap || draft.is_over()))
}

fn opens_but_for_first_move(group: &[Token]) -> bool {
    let start = GameKind::Othello.start();
    start.moves().any(|mv| try_out(start.play_unchecked(mv), &group[1..]).0 >= CONVINCING_MOVES)
}
