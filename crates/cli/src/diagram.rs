//! The options and the drawing of `crossflip convert --to svg`.

use anyhow::{Context, ensure};
use crossflip_records::{Diagram, Ending, Record};
use std::ops::RangeInclusive;

/// More diagrams than this make a picture that is of no use.
pub const MOST_GAMES: usize = 60;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Options for --to svg")]
pub struct DiagramOptions {
    /// The moves to number, such as 21-40, 21- or 21; without this, all of them
    #[arg(long, value_name = "RANGE", value_parser = move_range, allow_hyphen_values = true)]
    moves: Option<RangeInclusive<usize>>,
    /// Text to put under the board
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Draw in black and white, for print
    #[arg(long)]
    black_and_white: bool,
    /// Leave out the players, the event, the date and the result
    #[arg(long)]
    no_names: bool,
}

fn move_range(text: &str) -> anyhow::Result<RangeInclusive<usize>> {
    let number = |text: &str, open_end| match text.trim() {
        "" => Ok(open_end),
        digits => digits.parse().context("give a range of move numbers, such as 21-40"),
    };
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let (first, last) = (number(first, 1)?, number(last, usize::MAX)?);
    ensure!(1 <= first && first <= last, "moves count from 1, and the earlier one comes first");
    Ok(first..=last)
}

impl DiagramOptions {
    pub fn draw(&self, record: &Record) -> anyhow::Result<Diagram> {
        let count = Diagram::count_moves(&record.history);
        if let Some(first) = self.moves.as_ref().map(RangeInclusive::start) {
            ensure!(*first <= count, "there is no move {first}; the game has {count}");
        }
        let numbers = self.moves.clone().unwrap_or(1..=count);
        let mut diagram = Diagram::of_moves(&record.history, numbers);
        diagram.is_monochrome = self.black_and_white;
        if !self.no_names {
            diagram.add_details(record);
            let result = result_without_score(record).filter(|_| diagram.is_final());
            diagram.captions.extend(result);
        }
        diagram.captions.extend(self.caption.clone());
        Ok(diagram)
    }
}

/// In the page's English words, so that both draw the same diagram.
fn result_without_score(record: &Record) -> Option<String> {
    let name = |side| record.history.start().kind().rules().notation.side_name(side);
    Some(match record.ending.filter(|ending| ending.discs().is_none())? {
        Ending::Resigned(loser) => format!("{} resigned", name(loser)),
        Ending::OutOfTime(loser) => format!("{} ran out of time", name(loser)),
        stated => stated.winner().map_or("A draw".to_owned(), |it| format!("{} wins", name(it))),
    })
}
