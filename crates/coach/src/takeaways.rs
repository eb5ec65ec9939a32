//! What a player should take from a game: its main lessons, and one thing that was done well.

use crate::{Explanation, Judgement, Sequel, Theme, Verdict, merit};
use crossflip_core::{Game, History, Position, Side};
use itertools::Itertools as _;
use std::cmp::Reverse;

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
/// entry for each ply of `game`, and the person has learnt the `known` themes.
///
/// The first fault is the simplest one that mattered. The others are of different themes if
/// possible, and of themes that the person knows. The worst blunder is always among them.
pub fn takeaways(
    game: &History,
    judgements: &[Option<Judgement>],
    side: Side,
    known: &[Theme],
) -> Vec<Takeaway> {
    let plies = game.positions().zip(judgements).enumerate();
    let turns =
        plies.filter_map(|(ply, (position, judged))| Some((ply, position, judged.as_ref()?)));
    let turns: Vec<Turn> = turns.filter(|(_, position, _)| position.turn() == side).collect();
    let faults = turns.iter().filter_map(|turn| Fault::of(game, turn, known));
    lessons(faults.collect()).into_iter().chain(praise(&turns)).collect()
}

/// When the opponent did what an explanation warns of. The sooner, the plainer the link.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Punished {
    Never,
    Later,
    AtOnce,
}

struct Fault {
    takeaway: Takeaway,
    verdict: Verdict,
    cost: u32,
    is_familiar: bool,
    punished: Punished,
}

impl Fault {
    fn of(game: &History, &(ply, position, judged): &Turn, known: &[Theme]) -> Option<Self> {
        let explanation = judged.explanation_for(&position, known);
        let opponent = position.turn().other();
        let punished = match explanation.and_then(|why| Sequel::of(game, ply, &why)) {
            Some(Sequel::CornerTaken { ply: taken, .. }) if taken == ply + 1 => Punished::AtOnce,
            Some(Sequel::Punished(_)) => Punished::AtOnce,
            Some(Sequel::CornerTaken { by, .. } | Sequel::LastMove(by)) if by == opponent => {
                Punished::Later
            }
            _ => Punished::Never,
        };
        Some(Self {
            takeaway: Takeaway { ply, is_praise: false, explanation },
            verdict: judged.verdict?,
            cost: cost(judged),
            is_familiar: explanation.is_some_and(|why| why.is_familiar(known)),
            punished,
        })
    }

    fn mattered(&self) -> bool {
        self.verdict >= Verdict::Mistake
    }

    /// Higher is simpler: what needs no lesson, then what the person has learnt, then what the
    /// course teaches first. Among equals, it is what was really punished, and needs no more
    /// looking ahead than the reply.
    fn simplicity(&self) -> Option<impl Ord + use<>> {
        let why = self.takeaway.explanation?;
        let taught = Theme::OTHELLO.iter().position(|&theme| theme == why.point.theme());
        let idea = (why.is_basic(), self.is_familiar, Reverse(taught.filter(|_| !why.is_basic())));
        Some((idea, self.punished, why.plies() <= 2))
    }
}

fn lessons(mut faults: Vec<Fault>) -> Vec<Takeaway> {
    let blunders = faults.iter().filter(|fault| fault.verdict == Verdict::Blunder);
    let worst = blunders.max_by_key(|fault| fault.cost).map(|fault| fault.takeaway.ply);
    let simplest =
        faults.iter().position_max_by_key(|it| (it.mattered(), it.simplicity(), it.cost));
    let mut chosen = Vec::from_iter(simplest.map(|index| faults.remove(index).takeaway));
    while chosen.len() < LESSONS {
        let urgency = |fault: &&Fault| {
            let theme = fault.takeaway.theme();
            let is_new = chosen.iter().all(|known| known.theme() != theme);
            let alike = faults.iter().filter(|other| other.takeaway.theme() == theme);
            let in_all: u32 = alike.map(|other| other.cost).sum();
            let is_last_chance = chosen.len() + 1 == LESSONS && Some(fault.takeaway.ply) == worst;
            let teaches = (theme.is_some(), is_new, fault.is_familiar);
            (is_last_chance, fault.mattered(), teaches, if is_new { in_all } else { 0 }, fault.cost)
        };
        let Some(index) = faults.iter().position_max_by_key(urgency) else { break };
        chosen.push(faults.remove(index).takeaway);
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
