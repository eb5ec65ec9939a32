//! The position, the player, and the step of its search that is shown.

use super::actions::LabAction;
use super::builder::PlayerBuilder;
use super::examples;
use super::game_position::{self, with_a_choice};
use super::inspector::{self, INSPECTOR};
use super::narration::search_step;
use super::quiz::{self, Quiz, QuizQuestion};
use crate::host::Effect;
use crate::screen::Context;
use crossflip_core::{Game as _, GameKind, History, Move, Square};
use crossflip_engine::{MinimaxConfig, MoveOrder, Parameter, PlayerName};
use crossflip_text::say;
use crossflip_ui::words::Words;
use crossflip_ui::{Seek, TreeLayout, Viewport};
use crossflip_workers::{
    CountPositions, NodeState, Trace, TraceSearch, TraceSetup, TraceTree, VisitCounts,
};
use std::ops::Range;

const NARRATION: &str = ".narration";
const FIRST_CHOICE: &str = ".narration button";
const INSPECTED: &str = ".inspector h2";

/// A question about a tree with more leaves than this zooms in on its position.
const READABLE_LEAVES: usize = 16;

pub struct LabScreen {
    /// Trying moves here leaves every real game alone. At its end there is a square to choose.
    pub line: History,
    pub config: MinimaxConfig,
    pub prefers_quick_wins: bool,
    pub builder: PlayerBuilder,
    pub shows_tree: bool,
    pub is_sharing: bool,
    /// The search that was last asked for. Once it is answered, its tree unless that is too large.
    pub search: Option<(TraceSearch, Option<Option<TraceTree>>)>,
    /// That of the last tree that arrived.
    pub tree_layout: TreeLayout,
    pub visit_counts: Option<(CountPositions, VisitCounts)>,
    /// It may lie beyond the last one.
    pub wanted_stop: usize,
    pub is_playing: bool,
    pub selected: Option<usize>,
    pub viewport: Viewport,
    pub quiz: Option<Quiz>,
}

impl LabScreen {
    pub fn game(&self) -> GameKind {
        self.line.start().kind()
    }

    pub fn tree(&self) -> Option<&TraceTree> {
        self.search.as_ref()?.1.as_ref()?.as_ref()
    }

    pub fn stop(&self) -> usize {
        self.tree().map_or(self.wanted_stop, |tree| self.wanted_stop.min(tree.trace.last_stop()))
    }

    pub fn is_at_end(&self) -> bool {
        self.stop() == self.tree().map_or(usize::MAX, |tree| tree.trace.last_stop())
    }

    /// The node that is shown large.
    pub fn focus(&self, tree: &TraceTree) -> usize {
        self.selected.unwrap_or(tree.active(self.stop()))
    }

    pub fn setup(&self) -> TraceSetup {
        let mut config = self.config;
        config.name = PlayerName::new();
        TraceSetup { root: self.line.end(), config, prefers_quick_wins: self.prefers_quick_wins }
    }

    /// The chart is the same for every depth, order and pruning.
    pub fn counting_job(&self) -> CountPositions {
        let mut setup = self.setup();
        (setup.config.order, setup.config.pruning) = (MoveOrder::Good, true);
        setup.config.set(Parameter::Depth, 1, self.game());
        CountPositions(setup)
    }

    /// The share of the tree's width that a node and all below it take up.
    fn span(&self, node: usize) -> Option<&Range<f64>> {
        self.tree().and(self.tree_layout.places.get(node)).map(|place| &place.span)
    }

    /// Begins again if the search has changed. One who was at its end sees the end of the new one.
    pub fn follow_search(&mut self) {
        let job = TraceSearch(self.setup());
        if self.search.as_ref().is_some_and(|(asked, _)| *asked == job) {
            return;
        }
        if self.search.is_some() {
            self.wanted_stop = if self.is_at_end() && self.quiz.is_none() { usize::MAX } else { 0 };
        }
        (self.search, self.selected, self.viewport) = (Some((job, None)), None, Viewport::WHOLE);
        (self.is_playing, self.quiz) = (false, self.quiz.take().map(|_| Quiz::default()));
    }

    pub fn receive_trace(&mut self, trace: Option<Trace>, cx: &mut Context) {
        let (text, words) = (cx.text(), cx.words(self.game()));
        let count = |trace: &Trace| {
            say!(text.labelled, label = text.positions_visited, text = words.count(trace.visited))
        };
        cx.announce(trace.as_ref().map_or(text.search_too_large.to_owned(), count));
        let tree = trace.map(|trace| TraceTree::new(self.line.end(), trace));
        if let Some(tree) = &tree {
            let is_cut = Vec::from_iter(tree.trace.nodes.iter().map(|it| it.backed_up.is_none()));
            self.tree_layout = TreeLayout::new(&tree.children, &is_cut);
        }
        if let Some((_, answer)) = &mut self.search {
            *answer = Some(tree);
        }
    }

    pub fn question_at(&self, stop: usize, words: Words) -> Option<QuizQuestion> {
        quiz::question(self.tree()?, stop, self.config.pruning, words)
    }

    /// The one that is waiting for a guess.
    pub fn question(&self, words: Words) -> Option<QuizQuestion> {
        self.quiz
            .as_ref()
            .filter(|quiz| quiz.verdict.is_none())
            .and_then(|_| self.question_at(self.stop(), words))
    }

    /// The question that has just been answered is not put again word for word.
    pub fn next_question(&self, words: Words) -> Option<usize> {
        let answered = self.quiz.as_ref().and_then(|quiz| quiz.answered.as_ref());
        (self.stop()..self.tree()?.trace.last_stop())
            .find(|&stop| self.question_at(stop, words).is_some_and(|it| Some(&it) != answered))
    }

    pub fn act(&mut self, action: LabAction, cx: &mut Context) {
        self.builder.draft = None;
        match action {
            LabAction::Square(_) if self.shows_tree => {}
            LabAction::Square(square) if self.builder.is_trying => self.try_square(square, cx),
            LabAction::Square(square) => self.builder.choose(square, cx),
            LabAction::Seek(seek) => self.step(seek, cx),
            LabAction::Build(action) => {
                let game = self.game();
                self.builder.act(action, &mut self.config, game, cx);
            }
            LabAction::ShowTree(shows_tree) => {
                (self.shows_tree, self.is_playing) = (shows_tree, false)
            }
            LabAction::Depth(depth) => self.config.set(Parameter::Depth, depth, self.game()),
            LabAction::Order(order) => self.config.order = order,
            LabAction::Pruning(is_on) => self.config.pruning = is_on,
            LabAction::QuickWins(is_on) => self.prefers_quick_wins = is_on,
            LabAction::Example(place) => {
                examples::of(self.game(), cx.text())[place].load(self);
                self.follow_search();
                (self.selected, self.viewport, self.is_playing) = (None, Viewport::WHOLE, false);
                self.wanted_stop = if self.quiz.is_some() { 0 } else { usize::MAX };
            }
            LabAction::TakeBackMove => {
                self.line.truncate(self.last_placed().unwrap_or(self.line.moves().len()))
            }
            LabAction::LookAtGame => {
                self.line = game_position::take(self.game(), cx);
                cx.inform(cx.text().showing_your_game);
            }
            LabAction::Play(is_playing) => {
                if self.is_at_end() {
                    self.step(Seek::First, cx);
                }
                self.is_playing = is_playing;
            }

            LabAction::NextCut => {
                let cut = self.tree().and_then(|tree| tree.trace.next_cut(self.stop()));
                self.step(cut.map_or(Seek::Last, Seek::To), cx)
            }
            LabAction::Select(node) => self.select(node, cx),
            LabAction::Visit(node) => {
                self.select(node, cx);
                cx.output(Effect::Focus(INSPECTED));
            }
            LabAction::ZoomTo(node) => {
                self.viewport = self.span(node).map_or(self.viewport, Viewport::on)
            }
            LabAction::Zoom(is_closer) => self.zoom(is_closer),
            LabAction::Quiz(is_on) => {
                self.quiz = is_on.then(Quiz::default);
                if is_on {
                    self.wanted_stop = if self.is_at_end() { 0 } else { self.wanted_stop };
                    self.act(LabAction::NextQuestion, cx);
                }
            }
            LabAction::NextQuestion => {
                self.step(
                    self.next_question(cx.words(self.game())).map_or(Seek::Last, Seek::To),
                    cx,
                );
                cx.output(Effect::Focus(FIRST_CHOICE));
            }
            LabAction::Guess(stop, place) if stop == self.stop() => self.guess(place, cx),
            LabAction::Guess(..) => {}
            LabAction::Share => self.is_sharing = true,
            LabAction::Copy(text) => cx.output(Effect::Copy(text)),
            LabAction::CloseSheet => {
                self.is_sharing = false;
                cx.end_notice();
            }
        }
    }

    /// The search plays by itself, and this step has been shown for long enough.
    pub fn play_on(&mut self, cx: &mut Context) {
        self.step(Seek::Next, cx);
        self.is_playing = !self.is_at_end() && self.question(cx.words(self.game())).is_none();
    }

    fn select(&mut self, node: usize, cx: &mut Context) {
        let is_seen = |tree: &&TraceTree| {
            node < tree.positions.len() && tree.progress(node, self.stop()) != NodeState::Unseen
        };
        let Some(tree) = self.tree().filter(is_seen) else { return };
        cx.announce(inspector::heading(tree, node, self.stop(), cx.words(self.game())));
        (self.viewport, self.selected, self.is_playing) =
            (self.viewport.showing(&self.tree_layout.places[node].span), Some(node), false);
        cx.reveal(INSPECTOR);
    }

    /// Around the node that is shown large, if that is in view.
    fn zoom(&mut self, is_closer: bool) {
        let focus = self.tree().map(|tree| &self.tree_layout.places[self.focus(tree)]);
        let at = focus.and_then(|it| it.seen_through(self.viewport)).map_or(0.5, |seen| seen.0);
        self.viewport = self.viewport.moved(if is_closer { 2.0 } else { 0.5 }, at, 0.0);
    }

    fn guess(&mut self, place: usize, cx: &mut Context) {
        let words = cx.words(self.game());
        let question = self.question(words);
        let chosen = question.as_ref().and_then(|question| question.options.get(place));
        let (Some(&(_, is_right)), Some(quiz)) = (chosen, &mut self.quiz) else { return };
        *quiz = Quiz {
            asked: quiz.asked + 1,
            right: quiz.right + usize::from(is_right),
            verdict: Some(is_right),
            answered: question,
        };
        cx.announce(quiz.verdict(words).unwrap_or_default());
        cx.announce(quiz.reason().unwrap_or_default());
        self.go_to(self.stop() + 1, cx);
        cx.output(Effect::Focus(FIRST_CHOICE));
    }

    pub fn last_placed(&self) -> Option<usize> {
        self.line.moves().iter().rposition(|mv| *mv != Move::Pass)
    }

    fn try_square(&mut self, square: Square, cx: &mut Context) {
        let (before, mut line) = (self.line.end(), self.line.clone());
        if !cx.is_legal_or_explain(&before, square) {
            return;
        }
        line.place(square).expect("the move was checked");
        if line.end().outcome().is_some() {
            cx.inform(cx.text().lesson_game_over);
        } else {
            self.line = with_a_choice(line);
            cx.present_move(&before, Move::Place(square));
        }
    }

    fn step(&mut self, seek: Seek, cx: &mut Context) {
        let Some(last) = self.tree().filter(|_| self.shows_tree).map(|tree| tree.trace.last_stop())
        else {
            return;
        };
        self.quiz.iter_mut().for_each(|quiz| quiz.verdict = None);
        self.go_to(seek.target(self.stop(), last), cx);
    }

    fn go_to(&mut self, stop: usize, cx: &mut Context) {
        (self.wanted_stop, self.selected, self.is_playing) = (stop, None, false);
        let (Some(tree), words) = (self.tree(), cx.words(self.game())) else { return };
        cx.announce(
            self.question(words).map_or_else(|| search_step(tree, stop, words), |it| it.text),
        );
        let span = &self.tree_layout.places[tree.active(stop)].span;
        let leaves = tree.children.iter().filter(|below| below.is_empty()).count();
        // A question is about the values under one position, which must then be large enough to read.
        self.viewport = if leaves > READABLE_LEAVES && self.question(words).is_some() {
            Viewport::on(span)
        } else {
            self.viewport.showing(span)
        };
        cx.reveal(NARRATION);
    }
}
