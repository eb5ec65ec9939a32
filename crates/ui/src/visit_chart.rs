//! The positions visited against the depth, on a scale on which each line is ten times the last.

use crate::icons::{drawing, path};
use crate::widgets::{note, table_row};
use crate::words::Words;
use crate::{Node, el};

const KINDS: [&str; 3] = ["plain", "bad", "good"];

/// The picture's units to a power of ten.
const DECADE: f32 = 100.0;

/// The counts for each depth: without pruning, and with it in a bad and a good order of moves.
pub fn visit_chart<A>(visit_counts: &[Vec<u64>; 3], words: Words) -> Node<A> {
    let text = words.text;
    let depths = visit_counts.iter().map(Vec::len).max().unwrap_or_default();
    let decades = visit_counts.iter().flatten().max().map_or(1, |most| most.ilog10() + 1);
    let (top, right) = (decades * DECADE as u32, depths.max(2) - 1);
    let curve = |(counts, kind): (&Vec<u64>, &'static str)| {
        let point = |(at, &count): (usize, &u64)| {
            format!("{at} {}", top - ((count as f32).log10() * DECADE) as u32)
        };
        path("path", format!("M{}", Vec::from_iter(counts.iter().enumerate().map(point)).join("L")))
            .class(kind)
    };
    let grid = String::from_iter(
        (0..=decades).map(|decade| format!("M0 {}H{right}", decade * DECADE as u32)),
    );
    let picture = drawing("svg", format!("0 0 {right} {top}"))
        .attr("preserveAspectRatio", "none")
        .child(path("path.rules", grid))
        .children(visit_counts.iter().zip(KINDS).map(curve));
    let marks = |marks: Vec<String>| {
        el("div.note").children(marks.into_iter().map(|it| el("span").child(it)))
    };
    let chart = el("div.efforts")
        .decorative()
        .child(marks((0..=decades).rev().map(|decade| words.count(10_u64.pow(decade))).collect()))
        .child(picture)
        .child(marks((1..=depths).map(|depth| depth.to_string()).collect()));
    el("section.field")
        .child(el("h2").child(text.positions_visited))
        .child(chart)
        .child(table(visit_counts, depths, words))
        .child(note(text.chart_note))
}

fn table<A>(visit_counts: &[Vec<u64>; 3], depths: usize, words: Words) -> Node<A> {
    let text = words.text;
    let heading = |(name, kind): (&'static str, &'static str)| {
        let key = drawing("svg.key", "0 0 30 6").child(path("path", "M0 3H30").class(kind));
        el("th").attr("scope", "col").child(key).child(name)
    };
    let names =
        [text.plain_minimax, text.with_bad_order, text.with_good_order].into_iter().zip(KINDS);
    let head = el("tr")
        .child(el("th").attr("scope", "col").child(text.moves_ahead))
        .children(names.map(heading));
    let row = |at: usize| {
        let count = |counts: &Vec<u64>| {
            counts.get(at).map_or("–".to_owned(), |&count| words.count(count))
        };
        table_row((at + 1).to_string(), visit_counts.iter().map(count))
    };
    el("table.numbers.visits")
        .child(el("thead").child(head))
        .child(el("tbody").children((0..depths).map(row)))
}
