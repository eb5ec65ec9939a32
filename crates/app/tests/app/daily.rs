//! The daily puzzle. The stand-in's time begins on Friday, 15 January 2027, at 08:00.

use crate::browser::Browser;
use crate::person::nodes;
use crossflip_app::Event;
use crossflip_coach::{can_force_win, daily_puzzle};
use crossflip_core::{Game as _, Move};

const HOUR_MS: u64 = 60 * 60 * 1000;

/// The squares of the day's puzzle that win, or those that do not.
fn first_moves(day: &str, wins: bool) -> Vec<String> {
    let puzzle = daily_puzzle(day.parse().unwrap());
    let fits = |&mv: &Move| can_force_win(puzzle.turn(), &puzzle.play_unchecked(mv)) == wins;
    puzzle.moves().filter(fits).map(|mv| mv.to_string()).collect()
}

impl Browser {
    /// Tries each legal move in turn until the puzzle is over.
    pub fn solve_puzzle(&mut self) -> &mut Self {
        let mut tries = 0;
        while self.wait().state() != "over" {
            let playable = self.with_class("playable").len();
            self.press_class("playable", tries % playable);
            tries += 1;
        }
        self
    }

    pub fn starred_days(&self) -> Vec<String> {
        let starred =
            nodes(self.reachable()).into_iter().filter(|it| it.attribute("data-solved").is_some());
        starred.filter_map(|it| it.attribute("data-day")).map(str::to_owned).collect()
    }

    fn pass_hours(&mut self, hours: u64) -> &mut Self {
        self.profile.ticks.set(self.profile.ticks.get() + hours * HOUR_MS);
        self
    }

    /// Lets the longest timer end.
    fn reach_midnight(&mut self) -> &mut Self {
        self.ring((0..self.timers.len()).max_by_key(|&index| self.timers[index].1).unwrap());
        self
    }
}

#[test]
fn a_solved_day_gets_a_star_in_every_tab_and_in_a_backup() {
    let mut browser = Browser::open("view=learn");
    let mut other = browser.tab("view=learn");
    browser.shows("today’s winning move").press("Daily puzzle").shows("15 January");
    assert_eq!(browser.fragment(), "view=daily");
    assert_eq!(browser.board(), Browser::open("view=daily&day=2027-01-15").board());
    browser.solve_puzzle().shows("You have 1 so far");
    assert!(browser.said().contains("gets a star"));
    assert_eq!(browser.with_class("celebration").len(), 1);
    assert!(browser.reload().with_class("celebration").is_empty());
    assert_eq!(browser.shows("Solved!").starred_days(), ["2027-01-15"]);
    assert_eq!(
        other.hear().shows("1 day solved").shows("a new one tomorrow").starred_days().len(),
        1
    );

    other.press("12 January").solve_puzzle().press("12 January, solved").solve_puzzle();
    other.shows("You have 2 so far");
    let backup = browser.hear().follow("view=backup").press("Save a backup").output.clone();
    let mut elsewhere = Browser::open("");
    elsewhere.drop_file(backup).follow("view=learn");
    assert_eq!(elsewhere.starred_days(), ["2027-01-12", "2027-01-15"]);
}

#[test]
fn a_miss_costs_no_star_and_comes_back_among_the_due_puzzles() {
    let mut browser = Browser::open("view=daily");
    let posed = browser.board();
    browser.press(&first_moves("2027-01-15", false)[0]).wait().reload().solve_puzzle();
    assert_eq!(browser.starred_days(), ["2027-01-15"]);
    assert!(!browser.follow("view=learn").text().contains("to try again"));
    browser.pass_hours(2).reload().shows("1 puzzle to try again").press("Missed before");
    assert_eq!(browser.wait().board(), posed);
}

#[test]
fn the_calendar_opens_earlier_days_but_not_later_ones() {
    let mut browser = Browser::open("view=daily");
    browser.press("Calendar").shows("January 2027");
    assert!(!browser.offers("16 January") && !browser.offers("Next month"));
    browser.press("Previous month").shows("December 2026").press("31 December").solve_puzzle();
    assert_eq!(browser.press("Calendar").starred_days(), ["2026-12-31"]);
    assert!(browser.press("Next month").starred_days().is_empty());
}

#[test]
fn a_link_can_name_a_day_and_earns_no_star_by_itself() {
    let today = Browser::open("view=daily").board();
    assert_ne!(Browser::open("view=daily&day=2027-01-16").board(), today);
    assert_eq!(Browser::open("view=daily&day=2027-01-17").shows("hasn’t come yet").board(), today);
    assert_eq!(Browser::open("view=daily&day=2027-02-30").with_class("warning").len(), 1);
    let losing = &first_moves("2027-01-15", false)[0];
    assert_eq!(Browser::open(&format!("view=daily&moves={losing}")).board(), today);

    let solution = Browser::open("view=daily").solve_puzzle().fragment().to_owned();
    assert!(Browser::open(&solution).wait().starred_days().is_empty());
}

#[test]
fn midnight_leaves_the_puzzle_on_the_board_and_offers_the_new_one() {
    let mut browser = Browser::open("view=daily");
    let posed = browser.board();
    assert_eq!(browser.reach_midnight().shows("a new day").board(), posed);
    assert_eq!(browser.copy(browser.fragment()).board(), posed);
    assert_eq!(browser.solve_puzzle().starred_days(), ["2027-01-15"]);
    browser.press("Today’s puzzle").shows("16 January").solve_puzzle();

    browser.follow("view=learn").shows("a new one tomorrow");
    browser.reach_midnight().shows("today’s winning move");
    // A sleeping device's timers stand still.
    browser.send(Event::VisibilityChanged { visible: false });
    browser.pass_hours(48).send(Event::VisibilityChanged { visible: true });
    browser.press("Daily puzzle").shows("19 January");
}
