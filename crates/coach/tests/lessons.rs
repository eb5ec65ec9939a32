//! The engine confirms what the demonstrations and the guided practice claim.

use crossflip_coach::{Lesson, Overlay, Question, ScriptPart, ScriptStep, Theme, judge};
use crossflip_core::{Game, GameKind, History, Move, Position, Side, Square};
use crossflip_engine::{Engine, Limits};
use crossflip_text::Translation;
use std::collections::BTreeSet;

/// In discs. A search that stops short of the end cannot tell moves this close apart.
const AS_GOOD: f32 = 2.5;

/// In discs. The other side need not play perfectly, but the lesson may not need its help.
const REASONABLE: f32 = 4.0;

/// In discs: the least that a move shown as bad must lose.
const CLEARLY_WORSE: f32 = 4.0;

fn lessons() -> impl Iterator<Item = Lesson> {
    GameKind::ALL.into_iter().flat_map(Lesson::course)
}

fn steps() -> impl Iterator<Item = (Lesson, ScriptStep)> {
    lessons().flat_map(|lesson| lesson.script().steps.into_iter().map(move |step| (lesson, step)))
}

fn key(lesson: Lesson, step: &ScriptStep) -> String {
    format!("{}.{}", lesson.name(), step.name)
}

/// How much worse than the best move `mv` is. Any worse result in tic-tac-toe or the cube
/// counts as many discs.
fn loss(engine: &mut Engine, position: &Position, mv: Move) -> f32 {
    if let Position::Cube(_) = position {
        return judge(engine, position, mv).verdict.map_or(0.0, |_| 32.0);
    }
    let scores: Vec<(Move, f32)> = match position.any_othello() {
        Some(game) => {
            engine.clear();
            let limits = Limits { nodes: Some(300_000), ..Limits::default() };
            let lines = engine.score_moves(&game, limits, &mut |_| {}).lines;
            lines.iter().map(|line| (line.moves[0], line.score as f32 / 100.0)).collect()
        }
        None => {
            let lines = crossflip_coach::analyse(engine, position, 0, &mut |_| {}).lines;
            let result = |discs: f32| discs.clamp(-1.0, 1.0) * 32.0;
            lines.iter().map(|line| (line.moves[0], result(line.score.discs()))).collect()
        }
    };
    scores[0].1 - scores.iter().find(|(scored, _)| *scored == mv).unwrap().1
}

fn can_play(position: &Position, side: Side, square: Square) -> bool {
    let pieces = Side::BOTH.map(|side| position.pieces(side));
    Position::new(position.kind(), pieces, side).unwrap().legal_squares().contains(square)
}

/// Whether an overlay that names its own squares is right about them.
fn holds(overlay: Overlay, line: &History) -> bool {
    let now = line.end();
    let mut after_replies = now.moves().map(|reply| now.play_unchecked(reply));
    match overlay {
        Overlay::Could(side, square) => can_play(&now, side, square),
        Overlay::Cannot(side, square) => {
            now.empties().contains(square) && !can_play(&now, side, square)
        }
        Overlay::Sure(side, square) => {
            now.turn() != side && after_replies.all(|after| can_play(&after, side, square))
        }
        Overlay::Locked(square) => after_replies.all(|it| it.piece_at(square) == Some(Side::First)),
        Overlay::Trace | Overlay::Flipped => !line.moves().is_empty(),
        Overlay::Line(squares) if !now.rules().lines.is_empty() => {
            now.rules().lines.iter().any(|&line| line & squares == squares)
        }
        _ => true,
    }
}

#[test]
fn every_lesson_shows_the_wrong_way_then_the_right_way_and_has_it_played_through() {
    use ScriptPart::*;
    for lesson in lessons() {
        let steps = lesson.script().steps;
        let mut parts = Vec::from_iter(steps.iter().map(|step| step.part));
        parts.dedup();
        assert_eq!(parts, [Idea, WrongWay, RightWay, Practice], "{lesson:?}");
        assert!(steps.iter().any(|step| step.answer.is_some()), "{lesson:?}");
        assert!(steps.last().unwrap().answer.is_none(), "{lesson:?} ends with its reward");
        for step in steps {
            assert_eq!(step.line.start().kind(), lesson.game());
            let is_learners_turn = step.part == Practice && step.line.end().turn() == Side::First;
            assert!(step.answer.is_none() || is_learners_turn, "{}", key(lesson, &step));
        }
    }
}

#[test]
fn every_mark_is_true_and_comes_to_the_numbers_stated() {
    let mut wrong = Vec::new();
    for (lesson, step) in steps() {
        for (overlay, stated) in &step.overlays {
            let counts = overlay.illustrate(&step.line).counts;
            if !holds(*overlay, &step.line) || !counts.starts_with(stated) {
                wrong.push(format!("{}: {overlay:?} comes to {counts:?}", key(lesson, &step)));
            }
        }
        let others = step.line.end().legal_squares().filter(|&it| Some(it) != step.answer);
        for square in others.filter(|_| step.answer.is_some()) {
            let mut tried = step.line.clone();
            tried.play(Move::Place(square)).unwrap();
            if !step.overlays_if_wrong.iter().all(|&overlay| holds(overlay, &tried)) {
                wrong.push(format!("{}: after {square}", key(lesson, &step)));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_engine_confirms_every_good_move_bad_move_reply_and_answer() {
    let (mut engine, mut wrong) = (Engine::new(|| 0.0), Vec::new());
    for lesson in lessons().filter(|lesson| !lesson.is_about_moving()) {
        let mut checked = BTreeSet::new();
        for step in lesson.script().steps {
            let played = step.line.positions().zip(step.line.moves().iter().copied()).zip(1..);
            let verdict = |plies| step.verdicts.iter().find(|it| it.0 == plies).map(|it| it.1);
            let claims = played.map(|((position, mv), plies)| (position, mv, verdict(plies)));
            let answer = step.answer.map(|it| (step.line.end(), Move::Place(it), Some(true)));
            for (position, mv, is_good) in claims.chain(answer) {
                if position.moves().count() == 1 || !checked.insert(format!("{position} {mv}")) {
                    continue;
                }
                let loss = loss(&mut engine, &position, mv);
                let is_confirmed = match is_good {
                    Some(true) => loss <= AS_GOOD,
                    Some(false) => loss >= CLEARLY_WORSE,
                    None => loss <= REASONABLE,
                };
                if !is_confirmed {
                    let mv = position.rules().notation.move_name(mv);
                    wrong.push(format!("{}: {mv} loses {loss}", key(lesson, &step)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_question_about_the_rules_has_one_answer() {
    for (lesson, step) in steps().filter(|(lesson, _)| lesson.is_about_moving()) {
        let (Some(answer), position) = (step.answer, step.line.end()) else { continue };
        let marked = step.overlays.iter().flat_map(|(it, _)| it.illustrate(&step.line).symbols);
        let marked = Vec::from_iter(marked.map(|(square, _)| square));
        assert_eq!(marked.is_empty(), lesson.question() == Question::AnyLegalMove);
        let flips_them =
            |&square: &Square| marked.iter().all(|&it| position.flips(square).contains(it));
        assert_eq!(Vec::from_iter(position.legal_squares().filter(flips_them)), [answer]);
    }
}

#[test]
fn no_dimmed_disc_is_ever_flipped() {
    for (lesson, step) in steps() {
        let has_changed = |&square: &Square| {
            step.line
                .positions()
                .any(|it| it.piece_at(square) != step.line.start().piece_at(square))
        };
        assert_eq!(step.dimmed.filter(has_changed).count(), 0, "{}", key(lesson, &step));
    }
}

#[test]
fn every_step_has_its_words_and_they_give_only_numbers_that_it_has_confirmed() {
    let english = Translation::ENGLISH.phrases;
    let mut used = BTreeSet::new();
    for lesson in lessons() {
        used.insert(format!("chapter.{}", lesson.chapter()));
        used.extend(["title", "summary", "task"].map(|it| format!("{}.{it}", lesson.name())));
    }
    // The coach has no praise of its own for the answers of these two.
    used.extend([Theme::Anti, Theme::ForcedWin].map(|it| format!("{}.praise", it.name())));
    for (lesson, step) in steps() {
        let key = key(lesson, &step);
        let stated = Vec::from_iter(step.overlays.iter().flat_map(|(_, stated)| stated));
        let caption = english.lesson_text(&key);
        let numbers =
            caption.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
        for number in numbers {
            // In a sum, 1 is the disc that is played. 33 discs are more than half of the board.
            assert!([1, 33].contains(&number) || stated.contains(&&number), "{key}: {number}");
        }
        if step.answer.is_some() && step.line.end().moves().count() > 1 {
            used.insert(format!("{key}_hint"));
        }
        assert!(used.insert(key.clone()), "{key} is the name of two things");
    }
    assert_eq!(used, english.lesson_entries().map(|(key, _)| key.to_owned()).collect());
}
