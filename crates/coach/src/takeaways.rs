//! What a player should take from a game: its main lessons, and one thing that was done well.

use crate::{Explanation, Judgement, Theme, Verdict, merit};
use crossflip_core::{Game, History, Position, Side};

const LESSONS: usize = 3;

/// A move of a game that is worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takeaway {
    /// How many moves came before it, passes included.
    pub ply: usize,
    /// Whether it was done well. The explanation is then its [`merit`].
    pub is_praise: bool,
    /// `None` where the board shows no cause.
    pub explanation: Option<Explanation>,
}

impl Takeaway {
    fn theme(&self) -> Option<Theme> {
        self.explanation.map(|explanation| explanation.point.theme())
    }
}

type Turn<'a> = (usize, Position, &'a Judgement);

/// Up to three faults of `side`, and then its best-found move if it made one. `judgements` has an
/// entry for each ply of `game`.
///
/// The faults are the costliest cases of the themes that cost most in all. Only a game with fewer
/// themes repeats one, or shows a fault that has no explanation; but its worst blunder is always one.
pub fn takeaways(game: &History, judgements: &[Option<Judgement>], side: Side) -> Vec<Takeaway> {
    let plies = game.positions().zip(judgements).enumerate();
    let turns =
        plies.filter_map(|(ply, (position, judged))| Some((ply, position, judged.as_ref()?)));
    let turns: Vec<Turn> = turns.filter(|(_, position, _)| position.turn() == side).collect();
    lessons(&turns).into_iter().chain(praise(&turns)).collect()
}

fn lessons(turns: &[Turn]) -> Vec<Takeaway> {
    let faults = turns.iter().filter(|(.., judged)| judged.verdict.is_some());
    let blunders = faults.clone().filter(|(.., judged)| judged.verdict == Some(Verdict::Blunder));
    let worst = blunders.max_by_key(|(.., judged)| cost(judged)).map(|&(ply, ..)| ply);
    let mut faults: Vec<(Takeaway, u32)> = faults
        .map(|&(ply, position, judged)| {
            let explanation = judged.explanation(&position);
            (Takeaway { ply, is_praise: false, explanation }, cost(judged))
        })
        .collect();
    let mut chosen: Vec<Takeaway> = Vec::new();
    while chosen.len() < LESSONS {
        let urgency = |&index: &usize| {
            let (fault, cost) = faults[index];
            let is_new = chosen.iter().all(|known| known.theme() != fault.theme());
            let alike = faults.iter().filter(|(other, _)| other.theme() == fault.theme());
            let in_all: u32 = alike.map(|(_, cost)| cost).sum();
            let is_last_chance = chosen.len() + 1 == LESSONS && Some(fault.ply) == worst;
            (is_last_chance, fault.theme().is_some(), is_new, if is_new { in_all } else { 0 }, cost)
        };
        let Some(index) = (0..faults.len()).max_by_key(urgency) else { break };
        chosen.push(faults.remove(index).0);
    }
    chosen
}

/// The loss, weighted by the verdict, which is milder in a game that is already decided.
fn cost(judged: &Judgement) -> u32 {
    (judged.loss * 100.0) as u32 * judged.verdict.map_or(0, |verdict| 1 + verdict as u32)
}

/// A move as good as the best: one with a merit if there is any, from the widest choice.
fn praise(turns: &[Turn]) -> Option<Takeaway> {
    let good = turns.iter().filter(|(_, position, judged)| {
        // A quicker loss or a slower win loses nothing, but deserves no praise.
        let is_best = judged.played.score == judged.best.score || !judged.played.score.is_exact();
        // Where every first move is the same one mirrored, there is nothing to find.
        let had_choice = position.moves().count() > 1 && *position != position.kind().start();
        judged.is_as_good() && is_best && had_choice
    });
    let found = good.map(|&(ply, position, judged)| {
        let explanation = merit(&position, judged.played.moves[0]);
        (Takeaway { ply, is_praise: true, explanation }, position.moves().count())
    });
    found.max_by_key(|(found, choices)| (found.theme().is_some(), *choices)).map(|(found, _)| found)
}
