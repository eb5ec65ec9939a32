//! Where Learn opens: one thing to do next, and the way to everything else with the progress in it.

use super::daily::{DailyCard, midnight};
use super::lab;
use crate::components::{LearningQuery, challenge, controls};
use crate::screen::{Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::{Day, LearningProgress, Lesson, Suggestion};
use crossflip_core::{GameKind, Side};
use crossflip_engine::Opponent;
use crossflip_library::Seat;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{card, note};
use crossflip_ui::{Node, el, icons, variant_choice};

#[derive(Clone, Copy)]
enum LearnAction {
    SwitchGame(GameKind),
    Course,
    Lesson(Lesson),
    Ladder,
    Play(Opponent),
    Daily(Day),
    Puzzles,
    DuePuzzles,
    Openings,
    DueLines,
    Insights,
    Lab,
}

struct LearnScreen {
    game: GameKind,
    learning_query: LearningQuery,
    daily: DailyCard,
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let (game, daily) = (cx.game_of(address)?, DailyCard::new(cx.now().day()));
    opened(LearnScreen { game, learning_query: LearningQuery::default(), daily })
}

fn due_puzzles(count: usize, cx: &Context) -> Node<LearnAction> {
    let about = say!(cx.text().puzzles_due, count = count);
    card(icons::RESET, cx.text().due_puzzles, about, LearnAction::DuePuzzles)
}

impl LearnScreen {
    fn open_lab(&self, cx: &mut Context) {
        cx.go(lab::opening_address(self.game, cx));
    }

    fn suggestion(&self, learning: &LearningProgress, cx: &Context) -> Node<LearnAction> {
        let (text, words) = (cx.text(), cx.words(self.game));
        let suggested = match learning.suggestion(self.game, cx.now().utc) {
            Suggestion::Lesson(lesson) => {
                let number =
                    1 + Lesson::course(self.game).take_while(|&other| other != lesson).count();
                card(
                    icons::BOOK,
                    words.lesson(lesson).title,
                    say!(text.lesson_number, number = number),
                    LearnAction::Lesson(lesson),
                )
            }
            Suggestion::Puzzles(count) => due_puzzles(count, cx),
            Suggestion::Play(opponent) => {
                let name = say!(text.play_against, level = words.level(opponent));
                card(
                    icons::PLAY,
                    name,
                    words.about(Seat::Computer(opponent)),
                    LearnAction::Play(opponent),
                )
            }
        };
        el("div.field.suggested").child(note(text.next_for_you)).child(suggested)
    }

    fn topics(&self, learning: &LearningProgress, cx: &Context) -> Node<LearnAction> {
        let (text, course) = (cx.text(), Lesson::course(self.game));
        let done = course.clone().filter(|&lesson| learning.has_done(lesson)).count();
        let total = course.count();
        // A variant's only lesson is suggested until it is done.
        let has_other_lessons = total > 1 || done > 0;
        let lessons = say!(text.lessons_done, count = done, total = total);
        let rating = learning.rating().map(|rating| say!(text.rating_is, rating = rating));
        let ladder = card(
            icons::LADDER,
            text.ladder,
            rating.unwrap_or(text.about_ladder.to_owned()),
            LearnAction::Ladder,
        );
        let puzzles = match learning.solved(self.game) {
            0 => text.about_puzzles.to_owned(),
            count => say!(text.puzzles_solved, count = count),
        };
        let due = |side| cx.repertoire().map_or(0, |it| it.due(side, cx.now().utc).len());
        let openings = match Side::BOTH.into_iter().map(due).sum::<usize>() {
            0 => card(icons::STAR, text.openings, text.about_openings, LearnAction::Openings),
            count => card(
                icons::STAR,
                text.openings,
                say!(text.lines_due, count = count),
                LearnAction::DueLines,
            ),
        };
        let insights =
            card(icons::CHART, text.insights, text.what_to_work_on, LearnAction::Insights);
        let count = learning.due(self.game, cx.now().utc);
        let is_suggested =
            learning.suggestion(self.game, cx.now().utc) == Suggestion::Puzzles(count);
        let tools = &self.game.rules().tools;
        el("nav.cards")
            .label(text.menu_learn)
            .child((count > 0 && !is_suggested).then(|| due_puzzles(count, cx)))
            .child(
                has_other_lessons
                    .then(|| card(icons::BOOK, text.lessons, lessons, LearnAction::Course)),
            )
            .child(tools.ladder.then_some(ladder))
            .child(
                tools
                    .puzzles
                    .then(|| card(icons::TARGET, text.puzzles, puzzles, LearnAction::Puzzles)),
            )
            .child(tools.openings.then_some(openings))
            .child(tools.explorer.then_some(insights))
            .child(card(icons::TREE, text.how_it_thinks, text.about_lab, LearnAction::Lab))
    }
}

impl Screen for LearnScreen {
    type Action = LearnAction;

    fn address(&self, _: &Context) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout<LearnAction> {
        let content =
            self.learning_query.learning.as_ref().map(|learning| {
                el("div.scroll.hub")
                    .child(self.suggestion(learning, cx))
                    .child(self.game.rules().tools.puzzles.then(|| {
                        self.daily.view(&learning.solved_days, cx).map(LearnAction::Daily)
                    }))
                    .child(self.topics(learning, cx))
                    .child(
                        el("div.field")
                            .child(note(cx.text().variant))
                            .child(variant_choice(cx.words(self.game), LearnAction::SwitchGame)),
                    )
            });
        Layout {
            title: Some(cx.text().menu_learn),
            panel: vec![
                controls::game_switch(self.game, LearnAction::SwitchGame, cx),
                content.into(),
            ],
            activity: self.learning_query.activity(),
            ..Layout::default()
        }
    }

    fn update(&mut self, action: LearnAction, cx: &mut Context) {
        let puzzles = Address::of_view("puzzles").with_game(self.game);
        match action {
            LearnAction::SwitchGame(game) => self.game = game,
            LearnAction::Course => cx.go(places::course(self.game)),
            LearnAction::Lesson(lesson) => cx.go(places::lesson(lesson)),
            LearnAction::Ladder => cx.go(Address::of_view("ladder")),
            LearnAction::Play(opponent) => challenge(self.game, opponent, cx),
            LearnAction::Daily(day) => cx.go(places::daily(Some(day))),
            LearnAction::Puzzles => cx.go(puzzles),
            LearnAction::DuePuzzles => cx.go(puzzles.with("set", "due")),
            LearnAction::Openings => cx.go(places::openings()),
            LearnAction::DueLines => cx.go(places::repertoire(None)),
            LearnAction::Insights => cx.go(places::insights()),
            LearnAction::Lab => self.open_lab(cx),
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        self.learning_query.sync(cx);
        self.daily.sync(cx);
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.after(midnight(cx), |_, _| {});
        work.query(self.learning_query.request(), |screen, learning, _| {
            screen.learning_query.receive(learning)
        });
    }
}
