//! Studying the game on the table: live analysis, and playing on from the middle of it.

use crate::app::App;
use crate::job::Job;
use crate::table::Control;
use crossflip_coach::Analysis;
use crossflip_core::{Game, Position};

/// Analysis is announced at this depth, and again when it is complete.
const SPOKEN_DEPTH: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StudyAction {
    /// Shows or hides the moves on a narrow screen. A wide one always shows them.
    Show(bool),
    ToggleAnalysis,
    Rotate,
    PlayOn,
    BackToOriginal,
}

#[derive(Default)]
pub struct Study {
    pub is_open: bool,
    pub is_analysing: bool,
    latest: Option<(Position, Analysis)>,
    is_complete: bool,
}

impl App {
    pub(crate) fn study_action(&mut self, action: StudyAction) {
        match action {
            StudyAction::Show(is_open) => {
                self.study.is_open = is_open;
                self.study.is_analysing &= is_open;
                self.go(crate::screen::Destination::Play);
            }
            StudyAction::ToggleAnalysis if !self.is_playing() => {}
            StudyAction::ToggleAnalysis => {
                self.study.is_analysing ^= true;
                self.study.is_open |= self.study.is_analysing;
                self.workers_broken = false;
                self.announce(if self.study.is_analysing {
                    self.text().analysing
                } else {
                    self.text().analysis_off
                });
            }
            StudyAction::Rotate => self.board.rotation = (self.board.rotation + 1) % 4,
            StudyAction::PlayOn => self.play_on(),
            StudyAction::BackToOriginal => self.back_to_original(),
        }
    }

    /// The position to analyse, unless the computer is about to change it.
    fn analysed_position(&self) -> Option<Position> {
        let position = self.table().position();
        let is_wanted =
            self.study.is_analysing && self.is_playing() && position.outcome().is_none();
        (is_wanted && !self.is_thinking()).then_some(position)
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        let (position, analysis) = self.study.latest.as_ref()?;
        (self.analysed_position() == Some(*position)).then_some(analysis)
    }

    pub(crate) fn analysis_job(&self) -> Option<Job> {
        let is_done = self.study.is_complete && self.analysis().is_some();
        self.analysed_position().filter(|_| self.visible && !is_done).map(Job::Analyse)
    }

    pub(crate) fn receive_analysis(
        &mut self,
        position: Position,
        analysis: Analysis,
        is_complete: bool,
    ) {
        // Analysis that starts over, as when the tab comes back, must first catch up.
        if is_complete || self.analysis().is_none_or(|shown| shown.depth <= analysis.depth) {
            let is_first_sound_one = analysis.depth >= SPOKEN_DEPTH
                && self.analysis().is_none_or(|shown| shown.depth < SPOKEN_DEPTH);
            if let Some(best) = analysis.lines.first().filter(|_| is_complete || is_first_sound_one)
            {
                self.announce(self.words().best_line(best));
            }
            self.study.latest = Some((position, analysis));
            self.study.is_complete = is_complete;
        }
        self.table_mut().note_help();
    }

    pub(crate) fn can_play_on(&self) -> bool {
        let table = self.table();
        table.position().outcome().is_none()
            && (!table.is_at_end() || table.control == Control::Record)
    }

    /// In their own game a person keeps their side. In any other they take the side to move.
    fn play_on(&mut self) {
        let table = self.table_mut();
        table.keep_original();
        table.cut_at_cursor();
        table.side = table.lone_human().unwrap_or(table.position().turn());
        table.control = Control::Players;
        self.study.is_open = self.study.is_analysing;
        self.announce_status();
    }

    fn back_to_original(&mut self) {
        let mut table = self.table().clone();
        let Some(original) = table.original.take() else { return };
        let shared =
            original.moves().iter().zip(table.history.moves()).take_while(|(old, new)| old == new);
        (table.cursor, table.history) = (shared.count(), original);
        if table.labels.is_some() {
            (table.control, table.is_touched) = (Control::Record, false);
        }
        self.shelve_unfinished(&self.table().clone());
        self.replace_table(table);
        self.inform(self.text().original_restored);
        self.offer(self.text().take_back, crate::play::PlayAction::TakeBack);
    }
}
