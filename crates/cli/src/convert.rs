//! `crossflip convert`

use crate::input::{self, Detail, InputGame};
use crate::messages::{RefusalReporter, tell};
use crossflip_records::{Annotated, to_annotated_pgn, to_ggf, to_sgf};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Files in any format, with WTHOR's name files if you have them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Transcript)]
    to: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A line a game, without passes, names or a set-up position
    Transcript,
    /// The format of GGS and NBoard
    Ggf,
    /// Tags, then numbered moves, with variations and notes
    Pgn,
    /// The format of Edax and Go programs, with variations and notes
    Sgf,
}

impl Format {
    fn detail(self) -> Detail {
        match self {
            Self::Transcript | Self::Ggf => Detail::MainLine,
            Self::Pgn | Self::Sgf => Detail::VariationsAndNotes,
        }
    }

    fn write(self, game: &Annotated) -> String {
        match self {
            Self::Transcript => game.record.history.transcript() + "\n",
            Self::Ggf => to_ggf(&game.record),
            Self::Pgn => to_annotated_pgn(game),
            Self::Sgf => to_sgf(game),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut refusals = RefusalReporter::default();
    let printed = print(input::games(&args.files, args.to.detail())?, args.to, &mut refusals);
    refusals.finish(printed)
}

fn print(
    games: impl Iterator<Item = InputGame>,
    to: Format,
    refusals: &mut RefusalReporter,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut lost_starts = 0;
    for InputGame { place, game } in games {
        match game {
            Ok(game) => {
                let start = game.record.history.start();
                let is_set_up = start != start.kind().start();
                lost_starts += usize::from(is_set_up && to == Format::Transcript);
                out.write_all(to.write(&game).as_bytes())?;
            }
            Err(refusal) => refusals.add(&place, refusal),
        }
    }
    out.flush()?;
    if lost_starts > 0 {
        tell(&format!(
            "note: transcripts omit set-up positions ({lost_starts} here); try --to ggf"
        ));
    }
    Ok(())
}
