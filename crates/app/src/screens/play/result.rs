//! What the status says at the end of a game: who won, and whether that counts.

use super::players::called;
use crate::screen::Context;
use crossflip_core::Side;
use crossflip_engine::Opponent;
use crossflip_library::{Game, Help, Seat, lone_human};
use crossflip_text::{Phrases, say};
use crossflip_ui::widgets::Status;
use crossflip_ui::words::discs_for;

pub fn result(winner: Option<Side>, cx: &Context) -> Status {
    let (text, table) = (cx.text(), cx.table());
    let Some(game) = cx.game(table.game) else { return on_the_board(winner, None, cx) };
    let is_variation = table.line != *game.main();
    let mut status = on_the_board(winner, why_unrated(game, text).filter(|_| !is_variation), cx);
    if is_variation {
        status.headline = say!(text.labelled, label = text.variation, text = status.headline);
        if game.has_result() {
            let (result, discs) = cx.words(table.kind()).ending(game);
            let result =
                Vec::from_iter([result].into_iter().chain(discs)).join(text.list_separator);
            status.detail = say!(text.result_stands, result = result);
        }
    }
    status
}

fn on_the_board(winner: Option<Side>, unrated: Option<&str>, cx: &Context) -> Status {
    let (text, table) = (cx.text(), cx.table());
    let side_wins = winner.map(|winner| say!(text.side_wins, side = called(winner, cx)));
    let mut details = Vec::new();
    let headline = match (side_wins, table.lone_human()) {
        (None, _) => text.draw.to_owned(),
        (Some(side_wins), human) if human.is_none() || table.is_by_link() && human != winner => {
            side_wins
        }
        (Some(_), human) if human == winner => text.you_win.to_owned(),
        (Some(_), _) => match winner.and_then(|side| table.seats()[side.index()].level()) {
            Some(animal @ Opponent::Step(_)) => {
                say!(text.side_wins, side = cx.words(table.kind()).level(animal))
            }
            _ => text.computer_wins.to_owned(),
        },
    };
    if let Some(loser) = table.out_of_time {
        details = vec![say!(text.side_out_of_time, side = called(loser, cx))];
    } else if let Some((discs, official)) =
        table.position().discs().zip(table.position().tournament_score())
    {
        details.push(discs_for(discs, winner));
        if official != discs {
            details.push(say!(text.tournament_score, score = discs_for(official, winner)));
        }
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
