//! Where Learn opens: one thing to do next, and the way to everything else with the progress in it.

use super::lab;
use crate::components::{Learner, challenge, controls};
use crate::screen::{Context, Layout, Opened, Screen, Work, opened, places};
use crossflip_coach::{LearningProgress, Lesson, Suggestion};
use crossflip_core::{GameKind, Side};
use crossflip_engine::Opponent;
use crossflip_library::Seat;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{card, note};
use crossflip_ui::{Node, el, icons};

#[derive(Clone, Copy)]
enum HubAction {
    SwitchGame(GameKind),
    Course,
    Lesson(Lesson),
    Ladder,
    Play(Opponent),
    Puzzles,
    DuePuzzles,
    Openings,
    DueLines,
    Insights,
    Lab,
}

struct Hub {
    game: GameKind,
    learner: Learner,
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    opened(Hub { game: cx.game_of(address)?, learner: Learner::default() })
}

impl Hub {
    fn open_lab(&self, cx: &mut Context) {
        let line = lab::opening_line(self.game, cx);
        cx.go(Address::of_view("lab").with_line(&line).with("tab", "weights"));
    }

    fn suggestion(&self, learning: &LearningProgress, cx: &Context) -> Node<HubAction> {
        let (text, words) = (cx.text(), cx.words(self.game));
        let suggested = match learning.suggestion(self.game, cx.now().utc) {
            Suggestion::Lesson(lesson) => {
                let number =
                    1 + Lesson::course(self.game).take_while(|&other| other != lesson).count();
                card(
                    icons::BOOK,
                    words.lesson(lesson).title,
                    say!(text.lesson_number, number = number),
                    HubAction::Lesson(lesson),
                )
            }
            Suggestion::Puzzles(count) => card(
                icons::TARGET,
                text.due_puzzles,
                say!(text.puzzles_due, count = count),
                HubAction::DuePuzzles,
            ),
            Suggestion::Play(opponent) => {
                let name = say!(text.play_against, level = words.level(opponent));
                card(
                    icons::PLAY,
                    name,
                    words.about(Seat::Computer(opponent)),
                    HubAction::Play(opponent),
                )
            }
        };
        el("div.field.suggested").child(note(text.next_for_you)).child(suggested)
    }

    fn topics(&self, learning: &LearningProgress, cx: &Context) -> Node<HubAction> {
        let (text, course) = (cx.text(), Lesson::course(self.game));
        let done = course.clone().filter(|&lesson| learning.has_done(lesson)).count();
        let lessons = say!(text.lessons_done, count = done, total = course.count());
        let rating = learning.rating().map(|rating| say!(text.rating_is, rating = rating));
        let ladder = card(
            icons::LADDER,
            text.ladder,
            rating.unwrap_or(text.about_ladder.to_owned()),
            HubAction::Ladder,
        );
        let puzzles = match learning.solved(self.game) {
            0 => text.about_puzzles.to_owned(),
            count => say!(text.puzzles_solved, count = count),
        };
        let due = |side| cx.repertoire().map_or(0, |it| it.due(side, cx.now().utc).len());
        let openings = match Side::BOTH.into_iter().map(due).sum::<usize>() {
            0 => card(icons::STAR, text.openings, text.about_openings, HubAction::Openings),
            count => card(
                icons::STAR,
                text.openings,
                say!(text.lines_due, count = count),
                HubAction::DueLines,
            ),
        };
        let insights = card(icons::CHART, text.insights, text.what_to_work_on, HubAction::Insights);
        let is_othello = self.game == GameKind::Othello;
        el("nav.cards")
            .label(text.menu_learn)
            .child(card(icons::BOOK, text.lessons, lessons, HubAction::Course))
            .child(is_othello.then_some(ladder))
            .child(card(icons::TARGET, text.puzzles, puzzles, HubAction::Puzzles))
            .child(is_othello.then_some(openings))
            .child(is_othello.then_some(insights))
            .child(card(icons::TREE, text.how_it_thinks, text.about_lab, HubAction::Lab))
    }
}

impl Screen for Hub {
    type Action = HubAction;

    fn address(&self, _: &Context) -> Address {
        places::learn(self.game)
    }

    fn view(&self, cx: &Context) -> Layout<HubAction> {
        let content = self.learner.learning.as_ref().map(|learning| {
            el("div.scroll.hub")
                .child(self.suggestion(learning, cx))
                .child(self.topics(learning, cx))
        });
        Layout {
            title: Some(cx.text().menu_learn),
            panel: vec![
                controls::game_switch(self.game, HubAction::SwitchGame, cx),
                content.into(),
            ],
            activity: self.learner.activity(),
            ..Layout::default()
        }
    }

    fn update(&mut self, action: HubAction, cx: &mut Context) {
        let puzzles = Address::of_view("puzzles").with_game(self.game);
        match action {
            HubAction::SwitchGame(game) => self.game = game,
            HubAction::Course => cx.go(places::course(self.game)),
            HubAction::Lesson(lesson) => cx.go(places::lesson(lesson)),
            HubAction::Ladder => cx.go(Address::of_view("ladder")),
            HubAction::Play(opponent) => challenge(self.game, opponent, cx),
            HubAction::Puzzles => cx.go(puzzles),
            HubAction::DuePuzzles => cx.go(puzzles.with("set", "due")),
            HubAction::Openings => cx.go(places::openings()),
            HubAction::DueLines => cx.go(places::repertoire(None)),
            HubAction::Insights => cx.go(places::insights()),
            HubAction::Lab => self.open_lab(cx),
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.learner.follow(cx);
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.learner.request(), |screen, learning, _| screen.learner.receive(learning));
    }
}
