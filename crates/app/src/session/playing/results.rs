//! Entering a move and a result in a game's facts.

use crossflip_coach::GameResult;
use crossflip_core::{Game as _, Move};

use crossflip_library::{ClockAt, Game, Help, Seat, SideOrigin, Table, lone_human};

/// Brings a game's facts up to date with the last move of `table`, which was made with the mover's
/// clock `at` that point. Returns the result for the statistics if it ends a game that counts.
pub fn record_move(
    game: &mut Game,
    table: &mut Table,
    seats: [Seat; 2],
    at: ClockAt,
    now: u64,
) -> Option<GameResult> {
    table.finishers = table.is_finished().then_some(seats);
    if game.is_by_link() {
        game.edit_seating(|seating| {
            if seats[at.side.index()] == Seat::Human && seating.side_origin == SideOrigin::Link {
                seating.side_origin = SideOrigin::LinkAndMove;
            }
        });
        game.follow_line(&table.line, now);
        table.extends_main_line = true;
        return None;
    }
    if !game.is_under_way() {
        return None;
    }
    table.extends_main_line |=
        table.line.moves().len() > game.main().moves().len() || table.is_finished();
    if table.extends_main_line && !game.main().moves().starts_with(table.line.moves()) {
        game.make_main(&table.line, now);
    }
    let is_watched = !game.is_saved() || table.is_finished();
    game.edit_seating(|seating| match seats[at.side.index()] {
        _ if table.is_auto() => {
            seating.note_help(Help::Auto);
            seating.given = table.line.moves().len();
            if is_watched {
                seating.seats = seats;
            }
        }
        Seat::Computer(level) => {
            seating.seats = seats;
            seating.note_opponent(Some(level));
        }
        // A level that was chosen but has not moved has no part in the game yet.
        Seat::Human if seating.weakest.is_some() && lone_human(seating.seats) == Some(at.side) => {}
        Seat::Human | Seat::Remote => seating.seats = seats,
    });
    if table.last_move() != Some(Move::Pass) && !table.is_auto() {
        game.edit_seating(|seating| seating.clock.iter_mut().for_each(|clock| clock.note_move(at)));
    }
    game.finish(&table.line, now);

    table.line.end().outcome()?;
    table.finishers = Some(game.facts().seating()?.seats);
    game.counted_result()
}
