//! What a step of a lesson says, and marks on the board.

use super::screen::LessonAction;
use super::walkthrough::{Reply, Walkthrough};
use crate::screen::{Activity, Context, Layout};
use crossflip_coach::{Lesson, ScriptPart};
use crossflip_core::{Game as _, Side, Squares};
use crossflip_text::say;
use crossflip_ui::widgets::{Status, icon_button, status_box};
use crossflip_ui::{BoardExtras, Mark, Node, el, icons, illustrated, players};

pub fn status(lesson: Lesson, walk: &Walkthrough, cx: &Context) -> Status {
    let (text, words, step) = (cx.text(), cx.words(lesson.game()), walk.step());
    let caption = words.caption(lesson, step.name);
    let (headline, detail) = match (step.part, step.answer, walk.reply) {
        (_, _, Reply::Wrong(square)) => (
            say!(text.not_that, square = words.square(square)),
            words.caption(lesson, &format!("{}_hint", step.name)),
        ),
        (_, Some(answer), Reply::Revealed) => {
            (say!(text.play_on_square, square = words.square(answer)), caption)
        }
        (ScriptPart::Idea, ..) => (text.the_idea.to_owned(), caption),
        (ScriptPart::WrongWay, ..) => (text.the_wrong_way.to_owned(), caption),
        (ScriptPart::RightWay, ..) => (text.the_right_way.to_owned(), caption),
        (ScriptPart::Practice, Some(_), _) => (text.your_turn.to_owned(), caption),
        (ScriptPart::Practice, None, _) => (text.right.to_owned(), caption),
    };
    Status { headline, detail: cx.refusal(&step.line.end()).unwrap_or(detail.to_owned()) }
}

/// `previous` is the control that goes back a step.
pub fn layout(
    lesson: Lesson,
    walk: &Walkthrough,
    previous: Node<LessonAction>,
    cx: &Context,
) -> Layout<LessonAction> {
    let (text, words, step) = (cx.text(), cx.words(lesson.game()), walk.step());
    let is_wrong = matches!(walk.reply, Reply::Wrong(_));
    // With keys of their own they are different controls, so a double tap cannot press both.
    let help = match step.answer {
        Some(_) => icon_button(icons::HINT, text.show_me, LessonAction::Reveal).key(1),
        None => icon_button(icons::PASS, text.skip, LessonAction::Skip).key(2),
    };
    let next = icon_button(icons::NEXT, text.next, LessonAction::Forward);
    let onward = match step.answer {
        _ if is_wrong => {
            icon_button(icons::UNDO, text.try_again, LessonAction::TryAgain).class("primary").key(3)
        }
        Some(_) => next.enabled(false).key(4),
        None => next.class("primary").key(4),
    };
    let tone = match step.part {
        ScriptPart::WrongWay => "wrong-way",
        _ if is_wrong => "wrong-way",
        ScriptPart::RightWay => "right-way",
        ScriptPart::Practice if step.answer.is_none() => "right-way",
        ScriptPart::Idea | ScriptPart::Practice => "neutral",
    };
    let own = cx.profile().map_or(text.you, |profile| &profile.name);
    let name = |side| if side == Side::First { own } else { words.side(side) }.to_owned();
    let bar = players::bar(words, &walk.shown().position(), |side| players::who(name(side), ""));
    Layout {
        board: Some([bar, cx.board_view(&extras(walk, cx))]),
        panel: vec![
            status_box(status(lesson, walk, cx), None).class("caption-box").class(tone),
            el("div.row.lesson-steps")
                .child(previous)
                .child(el("div.row.even").child(help).child(onward)),
        ],
        activity: Activity::thinking_if(walk.is_moving()),
        ..Layout::default()
    }
}

fn extras(walk: &Walkthrough, cx: &Context) -> BoardExtras {
    let (step, line, shown) = (walk.step(), walk.line(), walk.shown());
    let last = shown.line.moves()[..shown.plies].last().and_then(|mv| mv.square());
    if walk.is_moving() {
        return BoardExtras { last, dimmed: step.dimmed, ..BoardExtras::default() };
    }
    let (text, words) = (cx.text(), cx.words(line.start().kind()));
    let is_wrong = matches!(walk.reply, Reply::Wrong(_));
    let mut extras = match &step.overlays_if_wrong[..] {
        overlays @ [_, ..] if is_wrong => illustrated(overlays.iter().copied(), &line, words),
        _ => illustrated(step.overlays.iter().map(|&(overlay, _)| overlay), &line, words),
    };
    let verdict = if is_wrong { Some(false) } else { step.verdict() };
    extras.marks.extend(last.zip(verdict).map(|(square, is_good)| {
        let (class, icon, meaning) = match is_good {
            true => ("good", icons::CHECK, text.best_move.to_owned()),
            // A try may be a sound move that is not the one asked for.
            false => ("bad", icons::CLOSE, say!(text.not_that, square = words.square(square))),
        };
        Mark { square, node: el("span.verdict-badge").class(class).child(icon), meaning }
    }));
    let revealed = step.answer.filter(|_| walk.reply == Reply::Revealed);
    extras.marks.extend(revealed.map(|square| Mark::advice(square, icons::CHECK, text.best_move)));
    let is_asking = step.answer.is_some() && !is_wrong;
    let playable = if is_asking { line.end().legal_squares() } else { Squares(0) };
    // A wrong move may flip discs that the lesson has no use for.
    let changed = line.end().pieces(Side::First).0 ^ line.start().pieces(Side::First).0;
    BoardExtras { last, playable, dimmed: step.dimmed & !Squares(changed), ..extras }
}
