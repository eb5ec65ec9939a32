//! What the status says at the end of a game: who won, and whether that counts.

use super::players::{called, called_or_level};
use crate::screen::Context;
use crossflip_engine::Opponent;
use crossflip_library::{Game, Help, Seat, lone_human};
use crossflip_records::Ending;
use crossflip_text::{Phrases, say};
use crossflip_ui::widgets::Status;
use crossflip_ui::words::discs_for;

/// The game on the table, unless a variation of it is being played.
pub fn game_on_main_line(cx: &Context) -> Option<&Game> {
    cx.game(cx.table().game).filter(|game| cx.table().line == *game.main())
}

pub fn result(ending: Ending, cx: &Context) -> Status {
    let (text, table) = (cx.text(), cx.table());
    let Some(game) = cx.game(table.game) else { return on_the_board(ending, None, cx) };
    let is_variation = table.line != *game.main();
    let mut status = on_the_board(ending, why_unrated(game, text).filter(|_| !is_variation), cx);
    if is_variation {
        status.headline = say!(text.labelled, label = text.variation, text = status.headline);
        if game.has_result() {
            let (result, discs) = cx.words(table.kind()).ending(game);
            let result =
                Vec::from_iter([result].into_iter().chain(discs)).join(text.list_separator);
            status.detail = say!(text.result_stands, result = result);
        }
    } else if let Some(counted) =
        game.counted_result().filter(|it| Some(Seat::Computer(it.level)) != table.opponent())
    {
        let note = say!(text.counts_against, level = cx.words(table.kind()).level(counted.level));
        status.detail =
            Vec::from_iter([status.detail, note].into_iter().filter(|it| !it.is_empty()))
                .join(" · ");
    }
    status
}

fn on_the_board(ending: Ending, unrated: Option<&str>, cx: &Context) -> Status {
    let (text, table, winner) = (cx.text(), cx.table(), ending.winner());
    let person = table.lone_human();
    let headline = match winner {
        None => text.draw.to_owned(),
        Some(_) if winner == person => text.you_win.to_owned(),

        Some(side) => say!(text.side_wins, side = called_or_level(side, cx)),
    };
    let mut details = match ending {
        Ending::Resigned(loser) if person == Some(loser) => vec![text.you_resigned.to_owned()],
        Ending::Resigned(loser) => vec![say!(text.side_resigned, side = called(loser, cx))],
        Ending::OutOfTime(loser) if person == Some(loser) => {
            vec![text.you_ran_out_of_time.to_owned()]
        }
        Ending::OutOfTime(loser) => {
            vec![say!(text.side_out_of_time, side = called_or_level(loser, cx))]
        }
        Ending::Stated { .. } => Vec::new(),
        Ending::PlayedOut { discs, .. } => {
            let official = table.position().tournament_score().filter(|&it| Some(it) != discs);
            let official =
                official.map(|it| say!(text.tournament_score, score = discs_for(it, winner)));
            Vec::from_iter(discs.map(|it| discs_for(it, winner)).into_iter().chain(official))
        }
    };
    if table.kind().rules().fewest_discs_win && ending.discs().is_some() {
        details.push(text.fewest_discs_win.to_owned());
    }
    details.extend(unrated.map(str::to_owned));
    Status { headline, detail: details.join(" · ") }
}

/// Only for a game that might have been rated: one of Othello, by a person against the computer.
fn why_unrated(game: &Game, text: &Phrases) -> Option<&'static str> {
    let seating = game.facts().seating().filter(|_| game.kind().rules().tools.ladder)?;
    let opponent = match lone_human(seating.seats) {
        Some(side) => seating.seats[side.other().index()].level()?,
        // Auto has finished a game that a person began against the computer.
        None if game.is_saved() && !seating.seats.contains(&Seat::Human) => {
            return seating.weakest.map(|_| text.unrated_auto);
        }
        None => return None,
    };
    Some(match seating.first_help {
        Some(Help::GivenStart) => text.unrated_start,
        Some(Help::Auto) => text.unrated_auto,
        Some(Help::Undo) => text.unrated_undo,
        Some(Help::Hint) => text.unrated_hint,
        Some(Help::Coach) => text.unrated_coach,
        Some(Help::Analysis) => text.unrated_analysis,
        None if seating.helped => text.unrated_help,
        None if matches!(seating.weakest.unwrap_or(opponent), Opponent::Built(_)) => {
            text.unrated_built
        }
        None => return None,
    })
}
