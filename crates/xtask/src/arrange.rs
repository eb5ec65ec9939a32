//! Putting a wasm's similar functions next to each other. Gzip looks back only 32 KB, so it then
//! finds repeats that were out of its reach.

use anyhow::Result;
use std::collections::{HashMap, HashSet};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload};

/// Two functions are alike by the runs of this many bytes that they share.
const RUN: usize = 8;
/// A run that so many functions have tells nothing.
const COMMON: usize = 100;
/// How much of a function's likeness to those before the last one still counts.
const FADING: f32 = 0.7;

/// Names each function after its place, for `wasm-opt --reorder-functions-by-name`.
pub fn with_places_as_names(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let functions = wasmparser::validate(wasm)?.as_ref().function_count();
    let mut places = vec![0; bodies.len()];
    order(&bodies).into_iter().enumerate().for_each(|(place, body)| places[body] = place);
    // The imports come first, and have no body.
    let (mut names, first) = (NameMap::new(), functions - bodies.len() as u32);
    (first..).zip(places).for_each(|(index, place)| names.append(index, &format!("f{place:06}")));
    let (mut section, mut named) = (NameSection::new(), wasm.to_vec());
    section.functions(&names);
    section.append_to(&mut named);
    Ok(named)
}

/// Each next body is the one with the largest share of its runs in those just before it.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let runs =
        Vec::from_iter(bodies.iter().map(|body| HashSet::<&[u8]>::from_iter(body.windows(RUN))));
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    let (mut left, mut shared) = (Vec::from_iter(0..bodies.len()), vec![0.0; bodies.len()]);
    let mut order = Vec::new();
    while !left.is_empty() {
        // Very short bodies would otherwise win by chance.
        let likeness = |place: usize| shared[left[place]] / (runs[left[place]].len() + 20) as f32;
        let best = (0..left.len()).max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)));
        let body = left.remove(best.unwrap_or_default());
        shared.iter_mut().for_each(|count| *count *= FADING);
        let others = runs[body].iter().map(|run| &holders[run]).filter(|all| all.len() < COMMON);
        others.flatten().for_each(|&other| shared[other] += 1.0);
        order.push(body);
    }
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn bodies_that_share_runs_end_up_side_by_side() {
        let bodies = [
            "the quick brown fox",
            "pack my box with five",
            "a quick brown fox",
            "my box with five jugs",
        ];
        assert_eq!(super::order(&bodies.map(str::as_bytes)), [3, 1, 2, 0]);
    }
}
