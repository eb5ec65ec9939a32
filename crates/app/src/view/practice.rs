//! The practice screen. It shows no score and no line, so that nothing gives the answer away.

use super::Layout;
use super::board::{BoardExtras, Mark};
use super::icons;
use super::node::el;
use super::widgets::{button, choice, icon_button, note, status_box};
use crate::app::App;
use crate::practice::{Course, Practice, PracticeAction, Stage};
use crate::puzzles::{self, Source};
use crate::screen::Destination;
use crossflip_coach::Grade;
use crossflip_core::{Game, Squares};
use crossflip_text::say;

impl App {
    pub(super) fn practice_screen(&self, practice: &Practice) -> Layout {
        let text = self.text();
        let (title, sources, progress) = match &practice.course {
            Course::Mistakes { plies, index, .. } => {
                let place = say!(
                    text.place_of_total,
                    count = (index + 1).min(plies.len()),
                    total = plies.len()
                );
                (text.retry_title, None, place)
            }
            Course::Puzzles { source, .. } => {
                let attempts = puzzles::attempts(&self.store, self.game(), *source);
                let solved = attempts.iter().filter(|attempt| attempt.solved).count();
                let sources = [
                    (Source::Fresh(Grade::Easy), text.easy),
                    (Source::Fresh(Grade::Medium), text.medium),
                    (Source::Fresh(Grade::Hard), text.hard),
                    (Source::Own, text.own_puzzles),
                ];
                let progress =
                    say!(text.puzzle_progress, count = solved, missed = attempts.len() - solved);
                (
                    text.puzzles,
                    Some(choice(text.puzzles, &sources, *source, PracticeAction::Source)),
                    progress,
                )
            }
        };
        let show_me = icon_button(icons::HINT, text.show_me, PracticeAction::ShowMe)
            .enabled(practice.awaits_move());
        let actions = match practice.stage {
            Stage::Finished if practice.is_retry() => {
                el("div.row").child(button(text.done, Destination::Review).class("primary"))
            }
            Stage::Solved => el("div.row")
                .child(show_me)
                .child(icon_button(icons::NEXT, text.next, PracticeAction::Next).class("primary")),
            _ => el("div.row").child(show_me).child(
                icon_button(icons::PASS, text.skip, PracticeAction::Next)
                    .enabled(practice.stage != Stage::Finished),
            ),
        };
        let picture =
            (practice.stage == Stage::Solved && !practice.has_slipped).then(icons::win_badge);
        let has_position = !matches!(practice.stage, Stage::Preparing(_) | Stage::Finished);
        let solver = practice.history.start().turn();
        Layout {
            players: self.player_bar(|side| {
                let name =
                    if side == solver && has_position { text.you } else { self.words().side(side) };
                el("span.who").child(el("span.name").child(name))
            }),
            main: self.board_view(&self.practice_board(practice)).class_if(!has_position, "idle"),
            panel: vec![
                self.screen_title(title).child(note(progress)),
                status_box(self.words().exercise(practice, &self.review), picture),
                actions,
                sources.into(),
            ],
        }
    }

    fn practice_board(&self, practice: &Practice) -> BoardExtras {
        let mark = match practice.stage {
            Stage::Wrong(square, _) => {
                Some((square, el("span.played.blunder").child(icons::CLOSE), self.text().mistake))
            }
            Stage::Revealed(mv) => mv.square().map(|square| {
                (square, el("span.hinted").child(icons::CHECK), self.text().best_move)
            }),
            _ => None,
        };
        BoardExtras {
            last: practice.history.moves().last().and_then(|mv| mv.square()),
            playable: if practice.awaits_move() {
                practice.history.end().legal_squares()
            } else {
                Squares(0)
            },
            marks: mark
                .into_iter()
                .map(|(square, node, meaning)| Mark { square, node, meaning: meaning.to_owned() })
                .collect(),
        }
    }
}
