//! What a person's reviewed games have in common.

use crate::{GameReview, Theme, Verdict, least_to_retry};
use crossflip_core::{Game as _, History, Ordered, Side};
use crossflip_records::{Opening, named_openings, opening_name};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::sync::LazyLock;

/// The fewest games that give any insights, and the fewest in one period of the trend.
pub const ENOUGH_GAMES: usize = 5;
/// The fewest games that give an insight into a stage, colour, opening or period.
const ENOUGH_ALIKE: usize = 3;
/// The most periods that the trend is divided into.
pub const MOST_PERIODS: u8 = 6;
/// How many openings and themes are listed.
const LISTED: usize = 5;
/// The length of each of the three stages of a game, in moves.
const STAGE_MOVES: u8 = 20;

static NAMED: LazyLock<Vec<(Opening, History)>> = LazyLock::new(|| named_openings().collect());

/// A group of a person's moves that an [`Insight`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum InsightTopic {
    /// The mistakes that this theme explains.
    Theme(Theme),
    /// The moves of one stage: 0 is the opening, 1 the middle game and 2 the ending.
    Stage(u8),
    /// The moves made with one colour.
    Side(Side),
    /// The games with one opening, given by its index in [`named_openings`].
    Opening(usize),
    /// The games of one period of the trend. The earliest is 0.
    Period(u8),
}

/// A move at which there was a choice.
struct Turn {
    ply: usize,
    stage: u8,
    loss: f32,
    verdict: Option<Verdict>,
    theme: Option<Theme>,
}

/// A summary of one side's play in a reviewed game. It is slow to compute and small enough to
/// cache.
pub struct GameDigest {
    /// The side that the person played.
    pub side: Side,
    /// The named openings that it goes through.
    openings: Vec<usize>,
    turns: Vec<Turn>,
}

impl GameDigest {
    /// `None` unless every move of `line` is judged. The first `given` moves are left out, because
    /// the person did not choose them.
    pub fn of(line: &History, side: Side, given: usize, review: &GameReview) -> Option<Self> {
        let mut turns = Vec::new();
        for (ply, (position, judgement)) in line.positions().zip(review.of_line(line)).enumerate() {
            let judgement = judgement?;
            if ply >= given && position.turn() == side && position.legal_squares().size() > 1 {
                turns.push(Turn {
                    ply,
                    stage: 2_u8.saturating_sub((position.empties().size() - 1) / STAGE_MOVES),
                    loss: judgement.loss,
                    verdict: judgement.verdict,
                    theme: judgement.explanation(&position).map(|it| it.point.theme()),
                });
            }
        }
        let place = |name| NAMED.iter().position(|(known, _)| *known == name);
        let mut names = Vec::from_iter(
            (0..=line.moves().len().min(STAGE_MOVES.into()))
                .filter_map(|plies| opening_name(line, plies)),
        );
        names.dedup();
        Some(Self { side, openings: names.into_iter().filter_map(place).collect(), turns })
    }
}

/// A reviewed game, with when it was played.
#[derive(Clone, Copy)]
pub struct DatedDigest<'a> {
    /// The summary of the game.
    pub digest: &'a GameDigest,
    /// Its date, beginning with the year.
    pub date: Option<&'a str>,
    /// Whether its time of day is known, which orders it among the games of that date.
    pub is_timed: bool,
}

/// How well a person plays in one topic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    /// The moves that it is about.
    pub topic: InsightTopic,
    /// How many games have such moves.
    pub games: usize,
    /// The mean number of discs lost per move or, for a theme, per game.
    pub loss: f32,
    /// How many of its mistakes can be practised.
    pub mistakes: usize,
    /// How many of those the person has solved.
    pub solved: usize,
    /// The theme that cost most in it.
    pub lesson: Option<Theme>,
    /// A period's first and last date.
    pub dates: Vec<String>,
}

/// Given the index of a game and a ply, says whether that mistake has been solved as an exercise.
type IsSolved<'a> = &'a dyn Fn(usize, usize) -> bool;

/// A person's reviewed games, from which insights are drawn.
pub struct ReviewedGames<'a> {
    games: Vec<DatedDigest<'a>>,
    /// The period of each.
    periods: Vec<Option<u8>>,
}

impl<'a> ReviewedGames<'a> {
    /// `games` must be in order, the latest first.
    pub fn new(games: Vec<DatedDigest<'a>>) -> Self {
        Self { periods: periods(&games), games }
    }

    /// The topic's moves, each with the index of its game.
    fn turns(&self, topic: InsightTopic) -> Vec<(usize, &Turn)> {
        let mut found = Vec::new();
        for (place, DatedDigest { digest, .. }) in self.games.iter().enumerate() {
            let belongs = |turn: &&Turn| match topic {
                InsightTopic::Theme(theme) => turn.theme == Some(theme),
                InsightTopic::Stage(stage) => turn.stage == stage,
                InsightTopic::Side(side) => digest.side == side,
                InsightTopic::Opening(opening) => digest.openings.contains(&opening),
                InsightTopic::Period(period) => self.periods[place] == Some(period),
            };
            found.extend(digest.turns.iter().filter(belongs).map(|turn| (place, turn)));
        }
        found
    }

    /// The topic's mistakes and blunders or, if it has none, its inaccuracies. Each is the index of
    /// a game and a ply.
    pub fn mistakes(&self, topic: InsightTopic) -> Vec<(usize, usize)> {
        let turns = self.turns(topic);
        let least = least_to_retry(turns.iter().map(|(_, turn)| turn.verdict));
        turns
            .iter()
            .filter(|(_, turn)| turn.verdict >= least)
            .map(|&(place, turn)| (place, turn.ply))
            .collect()
    }

    fn insight(&self, topic: InsightTopic, is_solved: IsSolved) -> Option<Insight> {
        let turns = self.turns(topic);
        let mut places = Vec::from_iter(turns.iter().map(|&(place, _)| place));
        places.dedup();
        let cost = |theme: Option<Theme>| -> f32 {
            turns
                .iter()
                .filter(|(_, it)| theme.is_none() || it.theme == theme)
                .map(|(_, it)| it.loss)
                .sum()
        };
        let costs = Theme::OTHELLO.iter().map(|&theme| (theme, cost(Some(theme))));
        let lesson =
            costs.filter(|&(_, cost)| cost > 0.0).max_by(|one, other| one.1.total_cmp(&other.1));
        let (count, least_games) = match topic {
            InsightTopic::Theme(_) => (self.games.len(), 1),
            _ => (turns.len(), ENOUGH_ALIKE),
        };
        let ends = [places.last()?, places.first()?].map(|&place| self.games[place].date);
        let mut dates = Vec::from_iter(ends.into_iter().flatten().map(str::to_owned));
        dates.dedup();
        let mistakes = self.mistakes(topic);
        (places.len() >= least_games).then(|| Insight {
            topic,
            games: places.len(),
            loss: cost(None) / count as f32,
            mistakes: mistakes.len(),
            solved: mistakes.iter().filter(|&&(place, ply)| is_solved(place, ply)).count(),
            lesson: lesson.map(|(theme, _)| theme),
            dates,
        })
    }

    /// The openings that were played. One is left out if all its games go on into the same
    /// variation, which is listed instead.
    fn openings(&self) -> Vec<InsightTopic> {
        let is_own = |&opening: &usize| {
            let mut onward = self.games.iter().filter_map(|game| {
                let openings = &game.digest.openings;
                Some(openings.get(openings.iter().position(|&it| it == opening)? + 1))
            });
            onward.next().is_some_and(|first| first.is_none() || onward.any(|next| next != first))
        };
        (0..NAMED.len()).filter(is_own).map(InsightTopic::Opening).collect()
    }

    /// An insight for each topic that has enough games. The costliest theme comes first.
    pub fn insights(&self, is_solved: IsSolved) -> Vec<Insight> {
        if self.games.len() < ENOUGH_GAMES {
            return Vec::new();
        }
        let best = |topics: Vec<InsightTopic>, rank: fn(&Insight) -> usize| {
            let insights = topics.into_iter().filter_map(|topic| self.insight(topic, is_solved));
            insights.into_iter().ordered_by(|it| Reverse(rank(it))).take(LISTED)
        };
        let themes =
            best(Theme::OTHELLO.iter().copied().map(InsightTopic::Theme).collect(), |it| {
                (it.loss * 1e3) as usize
            });
        let openings = best(self.openings(), |it| it.games);
        let others = (0..3)
            .map(InsightTopic::Stage)
            .chain(Side::BOTH.map(InsightTopic::Side))
            .chain((0..MOST_PERIODS).map(InsightTopic::Period));
        themes
            .chain(openings)
            .chain(others.filter_map(|topic| self.insight(topic, is_solved)))
            .collect()
    }
}

/// Divides the dated games into periods of about equal size. Games whose order is unknown stay
/// together. If that leaves a single period there is no trend, and no game gets one.
fn periods(games: &[DatedDigest]) -> Vec<Option<u8>> {
    let dated = Vec::from_iter((0..games.len()).rev().filter(|&place| games[place].date.is_some()));
    let count = (dated.len() / ENOUGH_GAMES).clamp(1, MOST_PERIODS.into());
    let (mut periods, mut period, mut size) = (vec![None; games.len()], 0, 0);
    for (done, &place) in dated.iter().enumerate() {
        let is_full =
            size >= ENOUGH_GAMES && done * count >= dated.len() * (usize::from(period) + 1);
        if is_full && dated.len() - done >= ENOUGH_GAMES {
            let (before, game) = (games[dated[done - 1]], games[place]);
            if before.date != game.date || before.is_timed && game.is_timed {
                (period, size) = (period + 1, 0);
            }
        }
        periods[place] = Some(period);
        size += 1;
    }
    if period == 0 { vec![None; games.len()] } else { periods }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its two moves are a sound one in the opening, and one in the ending that loses `loss`.
    fn digest(side: Side, loss: f32, theme: Theme) -> GameDigest {
        let verdict = Some(if loss < 6.0 { Verdict::Inaccuracy } else { Verdict::Mistake });
        let turns = vec![
            Turn { ply: 0, stage: 0, loss: 0.0, verdict: None, theme: None },
            Turn { ply: 50, stage: 2, loss, verdict, theme: Some(theme) },
        ];
        GameDigest { side, openings: vec![0, 1], turns }
    }

    #[test]
    fn the_figures_are_means_and_a_small_group_has_none() {
        let mut digests =
            Vec::from([4.0, 4.0, 8.0].map(|loss| digest(Side::First, loss, Theme::Wall)));
        digests.extend([4.0, 5.0].map(|loss| digest(Side::Second, loss, Theme::Parity)));
        let games = Vec::from_iter(digests.iter().map(|digest| DatedDigest {
            digest,
            date: None,
            is_timed: false,
        }));
        assert_eq!(ReviewedGames::new(games[1..].to_vec()).insights(&|_, _| false), []);

        let reviewed = ReviewedGames::new(games);
        let found = reviewed
            .insights(&|_, _| false)
            .into_iter()
            .map(|it| (it.topic, it.loss, it.mistakes, it.lesson));
        let (wall, parity) = (Some(Theme::Wall), Some(Theme::Parity));
        let expected = [
            (InsightTopic::Theme(Theme::Wall), 16.0 / 5.0, 1, wall),
            (InsightTopic::Theme(Theme::Parity), 9.0 / 5.0, 2, parity),
            (InsightTopic::Opening(1), 2.5, 1, wall),
            (InsightTopic::Stage(0), 0.0, 0, None),
            (InsightTopic::Stage(2), 5.0, 1, wall),
            (InsightTopic::Side(Side::First), 16.0 / 6.0, 1, wall),
        ];
        assert_eq!(Vec::from_iter(found), expected);
        assert_eq!(reviewed.mistakes(InsightTopic::Stage(2)), [(2, 50)]);
    }

    #[test]
    fn a_period_has_games_enough_and_splits_no_date_without_times() {
        let digest = &digest(Side::First, 4.0, Theme::Wall);
        // Each letter is a game's date, the earliest first.
        for (dates, is_timed, expected) in [
            ("aaaaaaaaaa", true, "0000011111"),
            ("aaaaaaaaaa", false, "----------"),
            ("abcdefghi", false, "---------"),
            ("aaaaaaabbbbbbccccc", false, "000000011111122222"),
            ("aaaaaaaaaaaaaaabb", false, "-----------------"),
            ("-aaaaabbbbb", false, "-0000011111"),
        ] {
            let date = |at: usize| Some(&dates[at..=at]).filter(|&date| date != "-");
            let games = Vec::from_iter((0..dates.len()).rev().map(|at| DatedDigest {
                digest,
                date: date(at),
                is_timed,
            }));
            let spell = |period: &Option<u8>| period.map_or('-', |it| char::from(b'0' + it));
            assert_eq!(String::from_iter(periods(&games).iter().rev().map(spell)), expected);
        }
    }
}
