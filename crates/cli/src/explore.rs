//! `crossflip explore`

use crate::input::{self, Detail};
use crate::messages::{RefusalReporter, tell};
use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use crossflip_core::{Game, Move, Othello, Position, Side};
use crossflip_engine::Engine;
use crossflip_explorer::{Collection, Filter, GameResult, MoveStats, PositionStats, Years};
use crossflip_records::{ReadOptions, named_openings, read};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Files in any format, with WTHOR's name files if you have them; - or none is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The position, as moves from the start or as a board; without this, the start
    #[arg(long, value_name = "MOVES", value_parser = position, allow_hyphen_values = true)]
    after: Option<Othello>,
    /// Only this player's games: the whole name, or words of it
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which the player had this colour
    #[arg(long, alias = "color", ignore_case = true)]
    #[arg(value_parser = one_of(&[(Side::First, "black"), (Side::Second, "white")]))]
    colour: Option<Side>,
    /// Only games of this year, or of a range such as 2001-2010 or 2001-
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    year: Option<Years>,
    /// Only games of this event: the whole name, or words of it
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// Only games that go through this named opening
    #[arg(long, value_name = "NAME", value_parser = opening)]
    opening: Option<Position>,
    /// Only games that this colour won, that were drawn, or that the player won or lost
    #[arg(long, ignore_case = true, value_parser = one_of(GameResult::NAMED))]
    result: Option<GameResult>,
    /// The format to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    to: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A table for people, with the opening book's values
    Text,
    /// The columns move, games and score, between tabs
    Tsv,
}

fn one_of<T: Copy + Send + Sync>(
    options: &'static [(T, &'static str)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(options.iter().map(|(_, name)| name)).try_map(|word| {
        let found = options.iter().find(|(_, name)| name.eq_ignore_ascii_case(&word));
        found.map(|(value, _)| *value).ok_or("it is none of the choices")
    })
}

fn position(moves: &str) -> anyhow::Result<Othello> {
    if moves.trim().is_empty() {
        return Ok(Othello::START);
    }
    let options = ReadOptions { main_lines_only: true, ..ReadOptions::default() };
    let Ok([game]) = <[_; 1]>::try_from(read(&[moves.as_bytes()], options)?) else {
        bail!("this is more than one game");
    };
    let end = game.map_err(|refusal| refusal.cause)?.record.history.end();
    let end = end.othello().context("no game of Othello begins so")?;
    Ok(end.play(Move::Pass).unwrap_or(end))
}

fn opening(name: &str) -> anyhow::Result<Position> {
    let found = named_openings().find(|(opening, _)| opening.english.eq_ignore_ascii_case(name));
    let names = || Vec::from_iter(named_openings().map(|(opening, _)| opening.english)).join(", ");
    found.map(|(_, line)| line.end()).with_context(|| format!("the openings are {}", names()))
}

impl Args {
    fn filter(&self) -> anyhow::Result<Filter> {
        let player = self.player.as_deref().unwrap_or_default().trim().to_owned();
        let is_personal = self.result.is_some_and(GameResult::needs_player);
        if player.is_empty() && (is_personal || self.colour.is_some()) {
            bail!("--colour, --result won and --result lost need a --player");
        }
        Ok(Filter {
            player,
            event: self.event.clone().unwrap_or_default(),
            side: self.colour,
            years: self.year.unwrap_or_default(),
            opening: self.opening,
            result: self.result,
        })
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (filter, position) = (args.filter()?, args.after.unwrap_or(Othello::START));
    let (mut collection, mut refusals) = (Collection::default(), RefusalReporter::default());
    let mut others = 0;
    for entries in input::games_by_file(&args.files, Detail::MainLine)? {
        let mut file = Collection::default();
        for entry in entries {
            match entry.game {
                Ok(game) => {
                    others += usize::from(!game.record.history.start().rules().tools.explorer);
                    file.push(&game.record);
                }
                Err(refusal) => refusals.add(&entry.place, refusal),
            }
        }
        collection.merge(&file);
    }
    if others > 0 {
        tell(&format!("note: games other than standard Othello are left out ({others} here)"));
    }
    if !filter.player.is_empty() && collection.choices(&Filter::default()).players.is_empty() {
        tell("note: these games have no names; WTHOR's are in WTHOR.JOU");
    }
    let found = collection.explore(&collection.select(&filter), &position);
    refusals.finish(match args.to {
        Format::Text => write_text(&mut io::stdout(), &position, &found, collection.len()),
        Format::Tsv => write_tsv(&mut io::stdout(), &found.moves),
    })
}

fn score(played: &MoveStats, unit: &str) -> String {
    played.score().map(|score| format!("{score:.1}{unit}")).unwrap_or_default()
}

fn write_tsv(out: &mut impl Write, moves: &[MoveStats]) -> io::Result<()> {
    writeln!(out, "move\tgames\tscore")?;
    let write = |it: &MoveStats| writeln!(out, "{}\t{}\t{}", it.square, it.games, score(it, ""));
    moves.iter().try_for_each(write)
}

fn write_text(
    out: &mut impl Write,
    position: &Othello,
    found: &PositionStats,
    total: usize,
) -> io::Result<()> {
    let mover = ["Black", "White"][position.turn().index()];
    writeln!(out, "{mover} to move. Games with this position: {} of {total}.", found.games.len())?;
    let book = Engine::new(|| 0.0).book_moves(position).map(|book| book.lines).unwrap_or_default();
    let played = found.moves.iter().map(|played| Move::Place(played.square));
    let mut shown = Vec::new();
    for mv in played.chain(book.iter().map(|line| line.moves[0])) {
        // The book lists mirror images too.
        let outcome = position.play_unchecked(mv).canonical();
        if shown.contains(&outcome) {
            continue;
        }
        if shown.is_empty() {
            writeln!(out, "\nMove    Games   Score   Book")?;
        }
        shown.push(outcome);
        let played = found.moves.iter().find(|played| mv.square() == Some(played.square));
        let (games, score) = played.map_or((0, String::new()), |it| (it.games, score(it, "%")));
        let line = book.iter().find(|line| line.moves[0] == mv);
        let value = line.map(|line| format!("{:+.1}", (line.score as f32 / 10.0).round() / 10.0));
        let row = format!("{mv}  {games:>9}{score:>8}{:>7}", value.unwrap_or_default());
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}
