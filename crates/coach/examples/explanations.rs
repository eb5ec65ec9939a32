//! Counts the mistakes and blunders that get an explanation, and gives each theme the swap test.
//!
//! Reads the output of `crossflip review --to tsv` from standard input, so games are reviewed once
//! however often the rules change. The options are:
//!
//! - `--endings`: read transcripts instead, one a line, and judge only their last moves. That is
//!   quick enough for the many games that a rare theme needs.
//! - `--anti`: the reviewed games are anti-Othello.
//! - `--odd`, `--even`: count only every other game, starting with the first or the second.
//! - `--sample SEED`: print fifty explanations beside their boards.

mod transcripts;

use crossflip_coach::{Explanation, Judgement, Score, Theme, Variation, Verdict, explain, judge};
use crossflip_core::{Game, GameKind, History, Position, Squares};
use crossflip_engine::Engine;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::error::Error;

const ENDING_EMPTIES: u8 = 14;
const SAMPLE_SIZE: usize = 50;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Mistake {
    /// Counted from 1.
    game: usize,
    position: Position,
    best: Variation,
    played: Variation,
}

impl Mistake {
    fn explanation(&self) -> Option<Explanation> {
        explain(&self.position, &self.best, &self.played)
    }
}

fn main() -> Result<()> {
    let (mut endings_only, mut remainder, mut seed) = (false, None, None);
    let mut game = GameKind::Othello;
    let mut arguments = std::env::args().skip(1);
    while let Some(option) = arguments.next() {
        match option.as_str() {
            "--endings" => endings_only = true,
            "--anti" => game = GameKind::Anti,
            "--odd" => remainder = Some(1),
            "--even" => remainder = Some(0),
            "--sample" => seed = Some(arguments.next().ok_or("--sample needs a seed")?.parse()?),
            _ => {
                return Err(
                    "the options are --endings, --anti, --odd, --even and --sample SEED".into()
                );
            }
        }
    }
    let lines: Vec<String> = std::io::stdin().lines().try_collect()?;
    let mut mistakes =
        if endings_only { judge_endings(&lines)? } else { read_review(&lines, game)? };
    mistakes.retain(|mistake| remainder.is_none_or(|wanted| mistake.game % 2 == wanted));
    match seed {
        Some(seed) => print_sample(&mistakes, seed),
        None => print_figures(&mistakes),
    }
    Ok(())
}

fn read_review(lines: &[String], game: GameKind) -> Result<Vec<Mistake>> {
    let header = lines.first().filter(|header| header.starts_with("game\t"));
    let header = header.ok_or("expected the output of `crossflip review --to tsv`")?;
    let (mut mistakes, mut history) = (Vec::new(), History::new(game.start()));
    for line in &lines[1..] {
        let row = BTreeMap::from_iter(header.split('\t').zip(line.split('\t')));
        let cell = |name| row.get(name).copied().ok_or(format!("no {name} in: {line}"));
        if cell("number")? == "1" {
            history.truncate(0);
        }
        history.place(cell("move")?.parse()?)?;
        // Explanations never look at the scores.
        let variation = |name| -> Result<Variation> {
            let moves = cell(name)?.split(' ').map(str::parse).try_collect()?;
            Ok(Variation { moves, score: Score::Estimate(0) })
        };
        if ["mistake", "blunder"].contains(&cell("verdict")?) {
            let before = history.positions().filter(|at| at.empties() != history.end().empties());
            mistakes.push(Mistake {
                game: cell("game")?.parse()?,
                position: before.last().ok_or("a move has no position")?,
                best: variation("best_line")?,
                played: variation("line")?,
            });
        }
    }
    Ok(mistakes)
}

fn judge_endings(transcripts: &[String]) -> Result<Vec<Mistake>> {
    let (mut mistakes, mut engine) = (Vec::new(), Engine::new(|| 0.0));
    for (game, transcript) in (1..).zip(transcripts) {
        let history = transcripts::replay(transcript.trim())?;
        let plies = history.positions().zip(history.moves());
        for (position, &mv) in plies.filter(|(at, _)| at.empties().size() <= ENDING_EMPTIES) {
            let Judgement { best, played, verdict, .. } = judge(&mut engine, &position, mv);
            if verdict >= Some(Verdict::Mistake) {
                mistakes.push(Mistake { game, position, best, played });
            }
        }
    }
    Ok(mistakes)
}

fn print_figures(mistakes: &[Mistake]) {
    // How often a theme blames the mistake, and how often it would blame the best move.
    let mut blamed: BTreeMap<Theme, [usize; 2]> = BTreeMap::new();
    for mistake in mistakes {
        let swapped = explain(&mistake.position, &mistake.played, &mistake.best);
        for (way, found) in [mistake.explanation(), swapped].into_iter().enumerate() {
            found.inspect(|it| blamed.entry(it.point.theme()).or_default()[way] += 1);
        }
    }
    let explained: usize = blamed.values().map(|[right, _]| right).sum();
    let share = 100.0 * explained as f64 / mistakes.len() as f64;
    println!("{explained} of {} explained, {share:.1}%", mistakes.len());
    for (theme, [right, wrong]) in blamed {
        println!("{:<10}{right:>4}{wrong:>4}{:>5}%", theme.name(), 100 * right / (right + wrong));
    }
}

fn print_sample(mistakes: &[Mistake], seed: u64) {
    let mut explained =
        Vec::from_iter(mistakes.iter().filter_map(|it| Some((it, it.explanation()?))));
    fastrand::Rng::with_seed(seed).shuffle(&mut explained);
    println!("X is to move, ? is the mistake and ! is the best move.");
    for (number, (mistake, why)) in (1..=SAMPLE_SIZE).zip(explained) {
        let Mistake { game, position, best, played } = mistake;
        let notes = [
            format!("{number}. Game {game}, {} empty squares", position.empties().size()),
            format!("played: {}", played.shown().iter().join(" ")),
            format!("best:   {}", best.shown().iter().join(" ")),
            format!("{:?}", why.point),
            format!(
                "{:?} after {}: {}",
                why.worse.marked,
                why.worse.plies,
                why.worse.squares.into_iter().join(" ")
            ),
        ];
        let cells = Squares(u64::MAX).map(|square| match position.piece_at(square) {
            Some(side) if side == position.turn() => 'X',
            Some(_) => 'O',
            None if played.moves[0].square() == Some(square) => '?',
            None if best.moves[0].square() == Some(square) => '!',
            None => '.',
        });
        println!("  abcdefgh");
        for (row, cells) in cells.chunks(8).into_iter().enumerate() {
            let note = notes.get(row).map_or("", String::as_str);
            println!("{} {}  {note}", row + 1, String::from_iter(cells));
        }
    }
}
