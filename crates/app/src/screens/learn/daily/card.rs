//! Today's puzzle as Learn shows it.

use crate::screen::Context;
use crossflip_coach::{Day, daily_puzzle};
use crossflip_core::{Position, Squares};
use crossflip_text::say;
use crossflip_ui::calendar::Calendar;
use crossflip_ui::widgets::note;
use crossflip_ui::{Node, el, miniature};

pub struct DailyCard {
    today: Day,
    puzzle: Position,
}

impl DailyCard {
    pub fn new(today: Day) -> Self {
        Self { today, puzzle: daily_puzzle(today) }
    }

    pub fn sync(&mut self, cx: &Context) {
        if self.today != cx.now().day() {
            *self = Self::new(cx.now().day());
        }
    }

    /// Each control carries the day whose puzzle it opens.
    pub fn view(&self, solved: &[Day], cx: &Context) -> Node<Day> {
        let (text, today) = (cx.text(), self.today);
        let about = if solved.contains(&today) { text.daily_done } else { text.daily_waiting };
        let count = (!solved.is_empty()).then(|| say!(text.days_solved, count = solved.len()));
        let words = el("div.words")
            .child(el("b").decorative().child(text.daily_puzzle))
            .child(el("p").child(about))
            .child(count.map(note));
        let button =
            el("button.daily-button").label(text.daily_puzzle).attr("aria-description", about);
        let top = el("div.daily-top")
            .child(button.on(today))
            .child(miniature(&self.puzzle, Squares(0)))
            .child(words);
        el("div.daily").child(top).child(Calendar { text, today, solved, open: None }.week())
    }
}
