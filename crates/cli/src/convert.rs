//! `crossflip convert`

use crate::input::{self, Entry};
use crate::messages::{Refusals, tell};
use crossflip_records::{Record, to_ggf, to_pgn};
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
    /// Tags, then numbered moves
    Pgn,
}

impl Format {
    fn write(self, record: &Record) -> String {
        match self {
            Self::Transcript => record.history.transcript() + "\n",
            Self::Ggf => to_ggf(record),
            Self::Pgn => to_pgn(record),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut refusals = Refusals::default();
    let printed = print(input::games(&args.files)?, args.to, &mut refusals);
    refusals.finish(printed)
}

fn print(
    games: impl Iterator<Item = Entry>,
    to: Format,
    refusals: &mut Refusals,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut lost_starts = 0;
    for Entry { place, game } in games {
        match game {
            Ok(record) => {
                let start = record.history.start();
                let is_set_up = start != start.kind().start();
                lost_starts += usize::from(is_set_up && to == Format::Transcript);
                out.write_all(to.write(&record).as_bytes())?;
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
