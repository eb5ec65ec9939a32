//! `crossflip convert`

use crate::diagram::{DiagramOptions, MOST_GAMES};
use crate::input::{self, Detail, InputGame};
use crate::messages::{RefusalReporter, tell};
use anyhow::{Context, ensure};
use crossflip_core::History;
use crossflip_records::{Annotated, Diagram, to_annotated_pgn, to_ggf, to_sgf, to_transcript};
use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Files in any format, with WTHOR's name files if you have them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Transcript)]
    to: Format,
    /// Only this game of the input, counted from 1
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZero<usize>>,
    #[command(flatten)]
    diagram: DiagramOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A line a game, without passes, names or a set-up position
    Transcript,
    /// For other Othello programs: NBoard and Edax open any game in it
    Ggf,
    /// With variations and notes, which other programs may not read
    Pgn,
    /// The same, in the format of Go programs
    Sgf,
    /// A numbered diagram of each game, all in one picture
    Svg,
}

impl Format {
    fn detail(self) -> Detail {
        match self {
            Self::Transcript | Self::Ggf | Self::Svg => Detail::MainLine,
            Self::Pgn | Self::Sgf => Detail::VariationsAndNotes,
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(
        args.to == Format::Svg || args.diagram == DiagramOptions::default(),
        "--moves, --caption, --black-and-white and --no-names need --to svg"
    );
    let mut all = input::games(&args.files, args.to.detail())?;
    let games: Box<dyn Iterator<Item = InputGame>> = match args.game {
        Some(number) => {
            let game = all.nth(number.get() - 1);
            Box::new(std::iter::once(game.with_context(|| format!("there is no game {number}"))?))
        }
        None => Box::new(all),
    };
    let write: fn(&Annotated) -> String = match args.to {
        Format::Transcript => |game| transcript(&game.record.history) + "\n",
        Format::Ggf => |game| to_ggf(&game.record),
        Format::Pgn => to_annotated_pgn,
        Format::Sgf => to_sgf,
        Format::Svg => return draw(games, &args.diagram),
    };
    let mut refusals = RefusalReporter::default();
    let printed = print(games, args.to, write, &mut refusals);
    refusals.finish(printed)
}

/// Programs that read Othello's transcripts expect only moves. A variant's must say what it is.
pub fn transcript(line: &History) -> String {
    if line.start().kind().is_variant() { to_transcript(line) } else { line.transcript() }
}

/// SVG documents cannot be joined as records can, so all the games go into one.
fn draw(games: impl Iterator<Item = InputGame>, options: &DiagramOptions) -> anyhow::Result<()> {
    let games = Vec::from_iter(games.take(MOST_GAMES + 1));
    ensure!(
        games.len() <= MOST_GAMES,
        "one picture holds at most {MOST_GAMES} games; choose one with --game"
    );
    let (mut diagrams, mut refusals) = (Vec::new(), RefusalReporter::default());
    for InputGame { place, game } in games {
        match game {
            Ok(game) => diagrams.push(options.draw(&game.record).context(place)?),
            Err(refusal) => refusals.add(&place, refusal),
        }
    }
    let svg = if diagrams.is_empty() { String::new() } else { Diagram::sheet_to_svg(&diagrams) };
    refusals.finish(io::stdout().write_all(svg.as_bytes()))
}

fn print(
    games: impl Iterator<Item = InputGame>,
    to: Format,
    write: fn(&Annotated) -> String,
    refusals: &mut RefusalReporter,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut lost_starts = 0;
    for InputGame { place, game } in games {
        match game {
            Ok(game) => {
                let start = game.record.history.start();
                let is_set_up = start != start.kind().start() && !start.kind().is_variant();
                lost_starts += usize::from(is_set_up && to == Format::Transcript);
                out.write_all(write(&game).as_bytes())?;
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
