//! Growing the opening book. Its file is all the state there is, so a run can stop at any time.
//!
//! One step searches a position for its best move that is not in the book yet, and adds the position
//! after that move. The steps go where good play most likely does.

use crate::workspace::{read_if_there, write_whole};
use anyhow::{Context, Result};
use crossflip_core::{Game, History, Move, Othello, Squares, Variant};
use crossflip_engine::internals::{Book, DISC, Entry, MAX_SCORE, Score};
use crossflip_engine::{Engine, Limits};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// The steps between two savings, however many cores there are, so that all grow the same book.
const BATCH: usize = 32;
/// A line is as unlikely as the discs that both sides lose along it, plus this for each move.
const MOVE_COST: Score = 2 * DISC / 5;
/// With fewer empty squares, the search needs no help.
const MIN_EMPTIES: u8 = 30;

/// Grows the book in `file`, or a new one, until it has this many `positions`. Each step gets this
/// many `nodes`.
pub fn grow(file: &Path, positions: usize, nodes: u64, bar: &ProgressBar) -> Result<()> {
    let mut book = match read_if_there(file)? {
        None => Book::default(),
        Some(bytes) => {
            let mut rest = bytes.as_slice();
            let book = Book::read(Variant::Standard, &mut rest).filter(|_| rest.is_empty());
            book.with_context(|| format!("{} is not a book", file.display()))?
        }
    };
    let named = named_positions();
    loop {
        let count = book.entries().count();
        bar.set_position(count as u64);
        if count >= positions {
            let inner = book.entries().filter(|entry| entry.ceiling.is_some()).count();
            println!("{count} positions, of which {inner} have moves in the book");
            return Ok(());
        }
        let steps = next_steps(&book, &named);
        let search =
            |engine: &mut Engine, position: &Othello| best_unlinked(engine, &book, position, nodes);
        let found: Vec<_> = steps.par_iter().map_init(|| Engine::new(|| 0.0), search).collect();
        for (position, found) in steps.iter().zip(found) {
            add(&mut book, position, found);
        }
        back_up(&mut book);
        write_whole(file, &book.to_file(Variant::Standard))?;
    }
}

/// Every position on the way to a named opening, the earliest first.
fn named_positions() -> Vec<Othello> {
    let lines = crossflip_records::named_openings().map(|(_, line)| line);
    let positions =
        |line: History| line.positions().filter_map(|at| at.othello()).collect::<Vec<_>>();
    let mut named: Vec<Othello> = lines.flat_map(positions).map(|at| at.canonical()).collect();
    named.sort_by_key(|position| (64 - position.empties().size(), *position));
    named.dedup();
    named
}

fn next_steps(book: &Book, named: &[Othello]) -> Vec<Othello> {
    let unsearched = named.iter().filter(|position| !is_searched(book, position));
    let steps: Vec<Othello> = unsearched.take(BATCH).copied().collect();
    if !steps.is_empty() {
        return steps;
    }
    let (mut costs, mut steps) = (HashMap::from([(Book::key(&Othello::START), 0)]), Vec::new());
    for position in last_first(book).into_iter().rev() {
        let (Some(Entry { score, ceiling }), Some(&cost)) =
            (book.get(&position), costs.get(&Book::key(&position)))
        else {
            continue;
        };
        // People play an opening that has a name, even if it is not the best.
        let cost = if named.contains(&position.canonical()) { cost / 2 } else { cost };
        if position.empties().size() >= MIN_EMPTIES && position.outcome().is_none() {
            steps.push((cost + ceiling.map_or(0, |ceiling| score - ceiling), position));
        }
        for (mv, worth) in book.links(&position).filter(|_| ceiling.is_some()) {
            let known = costs.entry(Book::key(&position.play_unchecked(mv))).or_insert(Score::MAX);
            *known = (cost + score - worth + MOVE_COST).min(*known);
        }
    }
    steps.sort();
    steps.into_iter().take(BATCH).map(|(_, position)| position).collect()
}

fn is_searched(book: &Book, position: &Othello) -> bool {
    book.get(position).is_some_and(|entry| entry.ceiling.is_some())
}

/// The best move that does not lead into the book, and its score.
fn best_unlinked(
    engine: &mut Engine,
    book: &Book,
    position: &Othello,
    nodes: u64,
) -> Option<(Move, Score)> {
    let linked: Vec<Move> = book.links(position).map(|(mv, _)| mv).collect();
    position.moves().find(|mv| !linked.contains(mv))?;
    let squares = linked.iter().filter_map(|mv| mv.square());
    let excluded = Squares(squares.fold(0, |set, square| set | 1 << square.index()));
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    engine.clear();
    let best = engine.search_without(position, excluded, limits).lines.remove(0);
    Some((best.moves[0], best.score))
}

fn add(book: &mut Book, position: &Othello, found: Option<(Move, Score)>) {
    let ceiling = found.map_or(-MAX_SCORE, |(_, score)| score);
    book.set(position, Entry { score: ceiling, ceiling: Some(ceiling) });
    if let Some(child) = found.map(|(mv, _)| position.play_unchecked(mv))
        && book.get(&child).is_none()
    {
        book.set(&child, Entry { score: -ceiling, ceiling: None });
    }
}

fn back_up(book: &mut Book) {
    for position in last_first(book) {
        let best = book.links(&position).map(|(_, score)| score).max();
        if let (Some(score), Some(entry @ Entry { ceiling: Some(_), .. })) =
            (best, book.get(&position))
        {
            book.set(&position, Entry { score, ..entry });
        }
    }
}

/// The book's positions, each after all those that it leads to.
fn last_first(book: &Book) -> Vec<Othello> {
    fn visit(
        book: &Book,
        position: Othello,
        seen: &mut HashSet<(u64, u64)>,
        order: &mut Vec<Othello>,
    ) {
        if seen.insert(Book::key(&position)) {
            for (mv, _) in book.links(&position) {
                visit(book, position.play_unchecked(mv), seen, order);
            }
            order.push(position);
        }
    }
    let mut order = Vec::new();
    visit(book, Othello::START, &mut HashSet::new(), &mut order);
    order
}
