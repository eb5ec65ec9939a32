//! The trainer as a screen.

use super::round::{Remark, Round, RoundStage};
use super::state::{TrainerAction, TrainerScreen};
use super::{opponent, view};
use crate::components::{BookQuery, CollectionSearch};
use crate::screen::{BoardLine, Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_coach::{Repertoire, RoundPlan, RoundPlanner, canonical_position};
use crossflip_core::{Game as _, GameKind, History, Move, Side};
use crossflip_explorer::MoveStats;
use crossflip_library::{GameSource, SearchResults};
use crossflip_links::{Address, LinkError};
use crossflip_ui::Command;
use crossflip_workers::Timer;

pub const PARTS: &[&str] = &["as", "line", "slipped", "source", "collection", "player"];

const PAUSE_MS: u32 = 600;

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let (start, given) = (GameKind::Othello.start(), address.line()?);
    if let Some(other) = given.as_ref().map(History::start).filter(|&it| it != start) {
        return Err(LinkError::BadValue { part: "start", value: other.to_string() });
    }
    let last = Address::parse(&cx.settings().trainer_source);
    let model = if address.has_any(&["source", "collection"]) || places::source(&last).is_err() {
        address
    } else {
        &last
    };
    let source = Some(places::source(model)?).filter(|source| *source != GameSource::Any);
    opened(TrainerScreen {
        has_begun: given.is_some(),
        round: Round {
            side: address.choice("as", &places::SIDES)?.unwrap_or(Side::First),
            line: given.unwrap_or(History::new(start)),
            plan: address.id("line")?.map_or(RoundPlan::Free, RoundPlan::Repeat),
            has_slipped: address.switch("slipped")?.unwrap_or(false),
            remark: None,
        },
        planner: RoundPlanner::default(),
        collection_search: CollectionSearch::open(model, source.unwrap_or(GameSource::Book))?,
        book: BookQuery::default(),
        is_pause_over: false,
        shown_gaps: Vec::new(),
    })
}

impl TrainerScreen {
    fn remember(&self, cx: &mut Context) {
        let model = self.collection_search.add_to(Address::default()).without("side").to_string();
        cx.change_settings(|settings| settings.trainer_source = model);
    }

    /// A collection that is gone gives way to the book. That is remembered, so it is said only once.
    fn receive_games(&mut self, found: Option<SearchResults>, cx: &mut Context) {
        let asked = self.collection_search.search.source.clone();
        self.collection_search.receive(found, cx);
        let remembered = places::source(&Address::parse(&cx.settings().trainer_source));
        if self.collection_search.search.source != asked
            && remembered.is_ok_and(|source| source == asked)
        {
            self.remember(cx);
        }
    }

    fn look_up(&mut self, cx: &Context) {
        let (position, search) = (self.round.line.end(), &mut self.collection_search.search);
        search.position = Some(position);
        search.filter.side = Some(self.round.side.other());
        self.collection_search.sync(cx);
        self.book.sync(vec![position], cx);
    }

    fn choose(&mut self, repertoire: &Repertoire, random: u64) -> Option<(Move, Option<Remark>)> {
        let (round, position) = (&self.round, self.round.line.end());
        let prepared = round.distinct_moves(repertoire);
        if round.target().is_some() || position.must_pass() {
            return Some((*prepared.first()?, None));
        }
        let played = self
            .collection_search
            .found()
            .filter(|_| self.has_games())
            .map_or(&[][..], |it| &it.moves);
        let is_new = |it: &&MoveStats| {
            !self
                .shown_gaps
                .contains(&canonical_position(&position.play_unchecked(Move::Place(it.square))))
        };
        // Once the person has been asked for certain lines, the other side keeps to them too.
        let is_open = |it: &&MoveStats| {
            !round.keeps_to_lines() || round.moves(repertoire).contains(&Move::Place(it.square))
        };
        let open = Vec::from_iter(played.iter().filter(is_new).filter(is_open).copied());
        let Some(chosen) = opponent::as_played(&open, random) else {
            self.round.choose_lines(repertoire);
            let prepared = self.round.distinct_moves(repertoire);
            let mv = opponent::as_the_book(&prepared, self.book.moves(&position), random)?;
            return Some((mv, self.has_games().then_some(Remark::AsTheBook)));
        };
        let mv = Move::Place(chosen.square);
        let mv = prepared.into_iter().find(|&known| round.are_alike(known, mv)).unwrap_or(mv);
        Some((mv, Some(Remark::AsPlayed(chosen.games, played.iter().map(|it| it.games).sum()))))
    }

    fn answer(&mut self, cx: &mut Context) {
        let random = cx.random();
        let chosen = cx.repertoire().and_then(|it| self.choose(it, random));
        let Some((mv, remark)) = chosen else { return };
        self.is_pause_over = false;
        self.round.play(mv, remark, cx);
        if self.stage(cx) == Some(RoundStage::Unprepared) {
            self.shown_gaps.push(canonical_position(&self.round.line.end()));
        }
        self.announce(cx);
    }

    fn announce(&self, cx: &mut Context) {
        if self.stage(cx) != Some(RoundStage::Answering) {
            cx.announce_status(view::status(self, cx));
        }
    }
}

impl Screen for TrainerScreen {
    type Action = TrainerAction;

    fn address(&self, _: &Context) -> Address {
        let round = &self.round;
        let address = self.collection_search.add_to(places::trainer(round.side)).without("side");
        if !self.has_begun {
            return address;
        }
        address
            .with_line(&round.line)
            .with_id("line", round.target())
            .with_some("slipped", round.has_slipped.then_some("on"))
    }

    fn parent(&self) -> Address {
        places::repertoire(Some(self.round.side))
    }

    fn view(&self, cx: &Context) -> Layout<TrainerAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::end_of(&self.round.line))
    }

    fn update(&mut self, action: TrainerAction, cx: &mut Context) {
        let is_asking = self.stage(cx) == Some(RoundStage::Asking);
        match action {
            TrainerAction::Square(square) => {
                if is_asking && cx.is_legal_or_explain(&self.round.line.end(), square) {
                    self.round.try_square(square, cx);
                    self.announce(cx);
                }
            }
            TrainerAction::ShowMe => {
                if is_asking {
                    self.round.slip(Remark::Revealed, cx);
                    self.announce(cx);
                }
            }
            TrainerAction::Search(action) => {
                self.collection_search.update(action, cx);
                self.round.forget_chosen_lines();
                self.remember(cx);
            }
            TrainerAction::Next => (self.has_begun, self.is_pause_over) = (false, false),
            TrainerAction::Study => {
                let study = places::study_of(&self.round.line, self.round.line.moves().len(), cx);
                cx.go(places::with_analysis(study));
            }
            TrainerAction::Browse => cx.go(places::openings()),
        }
    }

    fn action_for(&self, command: Command) -> Option<TrainerAction> {
        Some(match command {
            Command::Square(square) => TrainerAction::Square(square),
            Command::Hint => TrainerAction::ShowMe,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        self.collection_search.typed(name, text);
        self.remember(cx);
    }

    fn sync(&mut self, cx: &mut Context) {
        let Some(repertoire) = cx.repertoire() else { return };
        self.round.sync(repertoire);
        if !std::mem::replace(&mut self.has_begun, true) {
            let (side, missed) =
                (self.round.side, self.round.target().filter(|_| self.round.has_slipped));
            let plan = self.planner.next(missed, side, repertoire, cx.now().utc);
            self.round = Round::new(side, plan);
            if !self.has_games() {
                self.round.choose_lines(repertoire);
            }
            self.announce(cx);
        }
        self.look_up(cx);
        let is_waiting =
            self.book.is_waiting() || self.has_games() && self.collection_search.is_waiting();
        if self.is_pause_over && !is_waiting && self.stage(cx) == Some(RoundStage::Answering) {
            self.answer(cx);
            self.look_up(cx);
        }
        // Games choose only the other side's moves, so a favourite answer could hide a line.
        if let Some(repertoire) = cx.repertoire()
            && self.round.stage(repertoire) == RoundStage::Asking
            && self.round.distinct_moves(repertoire).len() > 1
        {
            self.round.choose_lines(repertoire);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.query(self.collection_search.request(), Self::receive_games);
        work.try_search(self.book.job(), |trainer, moves, _| trainer.book.receive(moves));
        let is_pausing = self.stage(cx) == Some(RoundStage::Answering) && !self.is_pause_over;
        let pause = Timer::new("answer", self.round.line.moves().len(), cx.pace(PAUSE_MS));
        work.after(is_pausing.then_some(pause), |trainer, _| trainer.is_pause_over = true);
    }
}
