//! The review screen.

use super::Layout;
use super::board::{BoardExtras, Mark};
use super::icons::{self, drawing, path};
use super::node::{Node, el};
use super::widgets::{button, header_row, icon_button, note, table_row, tool};
use crate::app::App;
use crate::review::{Line, ReviewAction};
use crate::screen::Stride;
use crate::words::move_number;
use crossflip_coach::{Judgement, SHOWN_PLIES, Variation, Verdict, turning_point};
use crossflip_core::{Game, GameKind, Side};
use crossflip_text::say;

const VERDICTS: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

fn symbol(verdict: Verdict) -> &'static str {
    ["?!", "?", "??"][verdict as usize]
}

fn verdict_class(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("sound", |verdict| ["inaccuracy", "mistake", "blunder"][verdict as usize])
}

impl App {
    pub(super) fn review_screen(&self) -> Layout {
        let (text, review) = (self.text(), &self.review);
        let last = review.judgements.len() - 1;
        let steps = el("div.stepper")
            .child(
                tool(icons::EARLIER_MISTAKE, text.previous_mistake, ReviewAction::PreviousMistake)
                    .enabled(review.mistake(false).is_some()),
            )
            .child(tool(icons::PREVIOUS, text.previous, Stride::Previous).enabled(review.ply > 0))
            .child(tool(icons::NEXT, text.next, Stride::Next).enabled(review.ply < last))
            .child(
                tool(icons::LATER_MISTAKE, text.next_mistake, ReviewAction::NextMistake)
                    .enabled(review.mistake(true).is_some()),
            );
        let moves = self.move_list(&review.history, Some(review.ply), |ply, entry| {
            let judgement = review.judgements[ply].as_ref();
            let verdict = judgement.and_then(|judgement| judgement.verdict);
            let loss = judgement
                .filter(|judgement| judgement.loss >= 0.05 && self.game() == GameKind::Othello);
            entry
                .class(verdict_class(verdict))
                .child(verdict.map(|verdict| el("b").decorative().child(symbol(verdict))))
                .child(verdict.map(|verdict| {
                    el("span.unseen").child(format!(" {}", self.words().verdict(verdict)))
                }))
                .child(loss.map(|judgement| {
                    el("small.lost").child(format!(" −{}", self.words().loss(judgement.loss)))
                }))
                .on(Stride::To(ply))
        });
        Layout {
            players: self.table_players(),
            main: self
                .board_view(&BoardExtras { marks: self.review_marks(), ..BoardExtras::default() }),
            panel: vec![
                self.screen_title(text.review).child(steps),
                self.graph(),
                (!review.is_complete()).then(|| self.review_progress()).into(),
                self.commentary_view(),
                self.review_summary(),
                moves.class("judged"),
            ],
        }
    }

    fn review_marks(&self) -> Vec<Mark> {
        let (text, review) = (self.text(), &self.review);
        let judgement = review.current();
        if let Some((line, judgement)) = review.line.zip(judgement) {
            return self.line_marks(if line == Line::Best {
                &judgement.best
            } else {
                &judgement.played
            });
        }
        let verdict = judgement.and_then(|judgement| judgement.verdict);
        let played = review.history.moves()[review.ply].square().map(|square| Mark {
            square,
            node: el("span.played").class(verdict_class(verdict)).child(verdict.map(symbol)),
            meaning: text.move_played.to_owned(),
        });
        let better = judgement
            .filter(|_| verdict.is_some())
            .and_then(|judgement| judgement.best.moves.first()?.square());
        let better = better.map(|square| Mark {
            square,
            node: el("span.hinted").child(icons::CHECK),
            meaning: text.best_move.to_owned(),
        });
        played.into_iter().chain(better).collect()
    }

    /// Numbers the squares of a line in the order that they are played.
    fn line_marks(&self, line: &Variation) -> Vec<Mark> {
        let sides = [self.shown_position().turn(), self.shown_position().turn().other()]
            .into_iter()
            .cycle();
        let placed = line
            .moves
            .iter()
            .take(SHOWN_PLIES)
            .zip(sides)
            .filter_map(|(mv, side)| Some((mv.square()?, side)));
        let marks = placed.zip(1..).map(|((square, side), number): (_, u8)| Mark {
            square,
            node: el("span.ghost")
                .class(["first", "second"][side.index()])
                .child(number.to_string()),
            meaning: say!(self.text().line_step, number = number, side = self.words().side(side)),
        });
        marks.collect()
    }

    /// The first side's lead after each move. The list of moves is its text equivalent.
    fn graph(&self) -> Node {
        let (review, plies) = (&self.review, self.review.judgements.len());
        let height = |judgement: &Judgement, mover| {
            let lead =
                judgement.played.score.discs() * if mover == Side::First { 1.0 } else { -1.0 };
            // Squeezed, so that small leads show and large ones still fit.
            let half_way = if self.game() == GameKind::Othello { 14.0 } else { 0.25 };
            (50.0 + 50.0 * lead / (lead.abs() + half_way)) as i32
        };
        let movers = review.history.positions().map(|position| position.turn());
        let heights: Vec<_> = review
            .judgements
            .iter()
            .zip(movers)
            .map(|(judgement, mover)| Some(height(judgement.as_ref()?, mover)))
            .collect();
        let known: Vec<i32> = heights.iter().map_while(|height| *height).collect();
        let curve: String = known
            .iter()
            .enumerate()
            .map(|(ply, height)| format!("L{} {}", 2 * ply + 1, 100 - height))
            .collect();
        let edge = |height: Option<&i32>| 100 - height.unwrap_or(&50);
        let (left, right, end) = (edge(known.first()), edge(known.last()), 2 * known.len());
        let area = drawing("svg", format!("0 0 {} 100", 2 * plies))
            .attr("preserveAspectRatio", "none")
            .child(path("path.second", format!("M0 0H{end}V100H0z")))
            .child(path("path.first", format!("M0 100V{left}{curve}L{end} {right}V100z")))
            .child(path("path.even", format!("M0 50H{}", 2 * plies)));
        let columns =
            review.judgements.iter().zip(heights).enumerate().map(|(ply, (judgement, height))| {
                let verdict = judgement.as_ref().and_then(|judgement| judgement.verdict);
                let dot = verdict.zip(height).map(|(_, height)| {
                    el("i").class(verdict_class(verdict)).attr("style", format!("bottom:{height}%"))
                });
                el("span").class_if(ply == review.ply, "current").child(dot).on(Stride::To(ply))
            });
        let mut reading = vec![self.words().numbered_move(&review.history, review.ply)];
        reading.extend(
            review.current().map(|judgement| self.words().long_score(judgement.played.score)),
        );
        el("div.graph")
            .class(crate::link::game_name(self.game()))
            .attr("role", "slider")
            .attr("tabindex", 0)
            .label(self.text().graph)
            .attr("aria-valuemin", 1)
            .attr("aria-valuemax", plies)
            .attr("aria-valuenow", review.ply + 1)
            .attr("aria-valuetext", reading.join(self.text().list_separator))
            .child(area)
            .children(columns)
    }

    fn review_progress(&self) -> Node {
        let (text, review) = (self.text(), &self.review);
        let (count, total) = (review.judged(), review.judgements.len());
        let label = say!(text.review_progress, count = count, total = total);
        let is_halted = review.is_stopped || self.workers_broken;
        el("div.row.progress")
            .child(el("progress").label(&label).attr("max", total).attr("value", count))
            .child(el("span.note").decorative().child(label))
            .child(button(
                if is_halted { text.resume } else { text.stop },
                ReviewAction::Stop(!is_halted),
            ))
    }

    fn commentary_view(&self) -> Node {
        let (text, review, words) = (self.text(), &self.review, self.words());
        let mut sentences = words.commentary(review).into_iter();
        let line = |which, label: &'static str, variation: &Variation| {
            let is_shown = review.line == Some(which);
            el("button.line")
                .attr("aria-pressed", is_shown)
                .child(el("span.note").child(words.with_score(label, variation.score) + " "))
                .child(el("span").child(words.line(variation)))
                .on(ReviewAction::ShowLine((!is_shown).then_some(which)))
        };
        let judgement = review.current();
        let differs = judgement
            .filter(|judgement| judgement.best.moves.first() != judgement.played.moves.first());
        el("div.commentary")
            .class(verdict_class(judgement.and_then(|judgement| judgement.verdict)))
            .child(el("h3").child(sentences.next()))
            .child(el("p").child(sentences.collect::<Vec<_>>().join(text.sentence_separator)))
            .child(
                judgement.map(|judgement| line(Line::Played, text.move_played, &judgement.played)),
            )
            .child(differs.map(|judgement| line(Line::Best, text.best_line, &judgement.best)))
    }

    fn review_summary(&self) -> Node {
        let (text, review, words) = (self.text(), &self.review, self.words());
        let counts = VERDICTS.map(|verdict| {
            let count = |side| {
                review.of_side(side).filter(|(_, judged)| judged.verdict == Some(verdict)).count()
            };
            let name = el("span")
                .class(verdict_class(Some(verdict)))
                .child(words.verdict(verdict))
                .child(el("b").decorative().child(symbol(verdict)));
            table_row(name, Side::BOTH.map(|side| count(side).to_string()))
        });
        let total = |side| words.loss(review.of_side(side).map(|(_, judged)| judged.loss).sum());
        let totals = (self.game() == GameKind::Othello)
            .then(|| table_row(text.total_loss, Side::BOTH.map(total)));
        let table = el("table.numbers.summary")
            .child(header_row(&[text.moves, words.side(Side::First), words.side(Side::Second)]))
            .child(el("tbody").children(counts).child(totals));

        let turning = review.is_complete().then(|| {
            match turning_point(&review.history, &review.judgements) {
                Some(ply) => {
                    let (number, square) = (
                        move_number(&review.history, ply),
                        words.move_name(review.history.moves()[ply]),
                    );
                    button(
                        say!(text.turning_point, number = number, square = square),
                        Stride::To(ply),
                    )
                }
                None => note(text.no_turning_point),
            }
        });
        let human = self.table().lone_human();
        let retries = Side::BOTH
            .into_iter()
            .filter(|&side| human.is_none_or(|human| human == side))
            .map(|side| {
                let label = if human.is_some() {
                    text.retry_yours.to_owned()
                } else {
                    say!(text.retry_sides, side = words.side(side))
                };
                icon_button(icons::TARGET, label, ReviewAction::Retry(side))
                    .class("primary")
                    .enabled(!review.to_retry(side).is_empty())
            });
        el("div.field")
            .child(el("div.row").children(retries).child(icon_button(
                icons::GAUGE,
                text.analyse,
                ReviewAction::Analyse,
            )))
            .child(turning)
            .child(table)
    }
}
