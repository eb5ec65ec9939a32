//! The days of the daily puzzle. A solved day has a star, and any other is only a number.

use crate::icons;
use crate::node::{Node, el};
use crate::widgets::tool;
use crossflip_coach::Day;
use crossflip_text::{Phrases, say};

/// What every view of the days needs. Its controls carry the day that they lead to.
pub struct Calendar<'a> {
    pub text: &'static Phrases,
    pub today: Day,
    pub solved: &'a [Day],
    /// The day whose puzzle is on the board.
    pub open: Option<Day>,
}

fn nth_name(names: &'static str, index: usize) -> &'static str {
    names.split(' ').nth(index).unwrap_or_default()
}

fn month_name(day: Day, text: &Phrases) -> &'static str {
    nth_name(text.month_names, usize::from(day.parts().1) - 1)
}

/// `5 January`.
pub fn day_name(day: Day, text: &Phrases) -> String {
    say!(text.day_of_month, day = day.parts().2, month = month_name(day, text))
}

/// `January 2027`.
pub fn month_title(day: Day, text: &Phrases) -> String {
    say!(text.month_of_year, month = month_name(day, text), year = day.parts().0)
}

impl Calendar<'_> {
    /// Today and the six days before it.
    pub fn week(&self) -> Node<Day> {
        let days = (-6..=0).map(|back| self.today.plus(back));
        self.grid(self.today.plus(-6).weekday())
            .label(self.text.last_seven_days)
            .children(days.map(|day| self.cell(day)))
    }

    /// The month of `shown`.
    pub fn month(&self, shown: Day) -> Node<Day> {
        let blanks = (0..shown.first_of_month().weekday()).map(|_| el("span"));
        self.grid(0)
            .class("month")
            .label(month_title(shown, self.text))
            .children(blanks)
            .children(shown.whole_month().map(|day| self.cell(day)))
    }

    /// The name of the month of `shown`, between buttons that lead to the months around it.
    pub fn month_bar(&self, shown: Day) -> Node<Day> {
        let first = shown.first_of_month();
        let (earlier, later) = (first.plus(-1), first.plus(31).first_of_month());
        el("div.month-bar")
            .child(
                tool(icons::PREVIOUS, self.text.previous_month, earlier).enabled(earlier < first),
            )
            .child(el("h3").child(month_title(shown, self.text)))
            .child(tool(icons::NEXT, self.text.next_month, later).enabled(later <= self.today))
    }

    fn grid(&self, first_weekday: usize) -> Node<Day> {
        let name = |column| nth_name(self.text.weekday_names, (first_weekday + column) % 7);
        let heads = (0..7).map(|column| el("span.weekday").decorative().child(name(column)));
        el("div.days").attr("role", "group").children(heads)
    }

    fn cell(&self, day: Day) -> Node<Day> {
        let (name, is_solved) = (day_name(day, self.text), self.solved.contains(&day));
        el("button.day")
            .attr("data-day", day)
            .attr_if(is_solved, "data-solved", "")
            .attr_if(day == self.today, "aria-current", "date")
            .class_if(self.open == Some(day), "open")
            .label(if is_solved { say!(self.text.solved_day, date = name) } else { name })
            .child(is_solved.then_some(icons::STAR))
            .child(el("span").child(day.parts().2.to_string()))
            .on(day)
            .enabled(day <= self.today || is_solved)
    }
}
