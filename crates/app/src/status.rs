//! The sentence under the board: whose turn it is, what just happened, or who won.

use crate::app::App;
use crate::table::{Control, Seat};
use crossflip_core::{Game, Move, Outcome, Position};
use crossflip_text::say;

pub struct Status {
    pub headline: String,
    pub detail: String,
}

impl App {
    pub(crate) fn status(&self) -> Status {
        let position = self.table().position();
        match position.outcome() {
            Some(outcome) => self.result_status(&position, outcome),
            None => Status {
                headline: self.turn_headline(&position),
                detail: self.turn_detail(&position),
            },
        }
    }

    fn turn_headline(&self, position: &Position) -> String {
        let (text, table) = (self.text(), self.table());
        let side = self.words().side(position.turn());
        let is_yours = table.lone_human() == Some(position.turn());
        let forfeited =
            table.record_labels().filter(|labels| labels.forfeit.is_some() && table.is_at_end());
        if let Some(labels) = forfeited {
            return self.words().ending(&table.history, labels);
        }
        match table.control {
            _ if table.awaits_opening => text.choosing_opening.to_owned(),
            _ if self.is_stuck() => text.computer_stuck.to_owned(),
            Control::Auto => text.auto_running.to_owned(),
            Control::Paused => text.auto_paused.to_owned(),
            _ if self.can_pass() && is_yours => text.you_must_pass.to_owned(),
            _ if self.can_pass() => say!(text.side_must_pass, side = side),
            _ if is_yours => text.your_turn.to_owned(),
            _ if table.seat(position.turn()) != Seat::Human && table.is_at_end() => {
                text.thinking.to_owned()
            }
            _ => say!(text.side_to_move, side = side),
        }
    }

    fn turn_detail(&self, position: &Position) -> String {
        let (text, table, words) = (self.text(), self.table(), self.words());
        if table.awaits_opening {
            String::new()
        } else if let Some((square, _)) = self.board.refused {
            words.why_illegal(position, square)
        } else if self.is_looking_back() {
            text.looking_back.to_owned()
        } else if let Some(mv) = self.turn.hint() {
            words.hint(mv)
        } else if self.can_pass() && table.is_at_end() {
            if self.turn.is_automatic() { text.passing_for_you } else { text.must_pass_detail }
                .to_owned()
        } else if table.last_move() == Some(Move::Pass) {
            say!(text.side_passed, side = words.side(position.turn().other()))
        } else if let Some(depth) = self.turn.depth {
            say!(text.looking_ahead, count = depth)
        } else if table.cursor == 0
            || table.cursor == 1 && table.lone_human() == Some(position.turn())
        {
            self.who_starts()
        } else {
            let opening = self.opening_at(table.cursor);
            opening
                .filter(|name| {
                    self.opening_at(table.cursor.saturating_sub(2)).as_ref() != Some(name)
                })
                .unwrap_or_default()
        }
    }

    pub(crate) fn who_starts(&self) -> String {
        let (text, table) = (self.text(), self.table());
        let starter = table.history.start().turn();
        let phrase = match table.lone_human() {
            Some(human) if human == starter => text.you_start,
            Some(_) if table.cursor == 1 => text.computer_started,
            Some(_) => text.computer_starts,
            None => text.side_starts,
        };
        say!(phrase, side = self.words().side(starter))
    }

    /// Whether the game stands still because an earlier turn of the computer's is shown.
    pub(crate) fn is_looking_back(&self) -> bool {
        let table = self.table();
        table.control == Control::Players && !table.is_at_end() && !table.is_humans_turn()
    }

    /// The name of the opening after `plies` moves of the game on the table.
    pub(crate) fn opening_at(&self, plies: usize) -> Option<String> {
        let opening = crossflip_records::opening_name(&self.table().history, plies)?;
        let local = opening.japanese.filter(|_| self.language().tag == "ja");
        Some(say!(self.text().opening_is, name = local.unwrap_or(opening.english)))
    }

    fn result_status(&self, position: &Position, outcome: Outcome) -> Status {
        let text = self.text();
        let side_wins =
            outcome.winner.map(|winner| say!(text.side_wins, side = self.words().side(winner)));
        let mut details = Vec::new();
        let headline = match (side_wins, self.table().lone_human()) {
            (None, _) => text.draw.to_owned(),
            (Some(side_wins), None) => side_wins,
            (Some(side_wins), human) => {
                details.push(side_wins);
                if human == outcome.winner { text.you_win } else { text.computer_wins }.to_owned()
            }
        };
        if let Some(position) = position.othello() {
            let ([black, white], official) = (position.discs(), position.tournament_score());
            details.push(format!("{black}–{white}"));
            if official != [black, white] {
                details.push(say!(text.tournament_score, black = official[0], white = official[1]));
            }
        }
        Status { headline, detail: details.join(" · ") }
    }
}
