//! `crossflip convert`

use crate::input::{self, Entry};
use crossflip_records::{Record, Refusal, to_ggf, to_pgn};
use std::io::{self, BufWriter, ErrorKind, Write};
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
    let mut last_error = None;
    match print(input::games(&args.files)?, args.to, &mut last_error) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        printed => printed?,
    }
    last_error.map_or(Ok(()), |message| Err(anyhow::Error::msg(message)))
}

/// Reports every refusal but the last, which becomes the command's own error.
fn print(
    games: impl Iterator<Item = Entry>,
    to: Format,
    last_error: &mut Option<String>,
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
            Err(refusal) => {
                if let Some(earlier) = last_error.replace(describe(&place, refusal)) {
                    tell(&format!("error: {earlier}"));
                }
            }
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

fn describe(place: &str, Refusal { cause, legal_part }: Refusal) -> String {
    match legal_part.map(|part| part.history.transcript()).filter(|moves| !moves.is_empty()) {
        Some(moves) => format!("{place}: {cause} (legal part: {moves})"),
        None => format!("{place}: {cause}"),
    }
}

/// Nobody reading the messages is no reason to stop converting.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
