//! One way through the repertoire, from the first move to the end of a line.

use crate::host::Sound;
use crate::screen::Context;
use crossflip_coach::{LineId, Repertoire, RoundPlan, canonical_position};
use crossflip_core::{Game as _, GameKind, History, Move, Side, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum RoundStage {
    NoLines,
    Asking,
    /// The other side is to move, or someone must pass.
    Answering,
    Done,
    /// The other side has played what no line has.
    Unprepared,
}

/// What was last said in the position on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    Wrong(Square),
    /// The move is prepared too, but in another line than the one that is being trained.
    OtherLine(Square),
    Revealed,
    /// The other side's move was played in so many games, of so many.
    AsPlayed(usize, usize),
    /// The chosen games have nothing more to offer.
    AsTheBook,
}

pub struct Round {
    pub side: Side,
    pub line: History,
    pub plan: RoundPlan,
    pub has_slipped: bool,
    pub remark: Option<Remark>,
}

impl Round {
    pub fn new(side: Side, plan: RoundPlan) -> Self {
        let line = History::new(GameKind::Othello.start());
        Self { side, line, plan, has_slipped: false, remark: None }
    }

    /// The line that is being repeated, or has just been missed.
    pub fn target(&self) -> Option<LineId> {
        if let RoundPlan::Repeat(id) = self.plan { Some(id) } else { None }
    }

    /// The lines that the round keeps to, unless any will do.
    fn lines(&self) -> Option<&[LineId]> {
        match &self.plan {
            RoundPlan::Repeat(id) => Some(std::slice::from_ref(id)),
            RoundPlan::CatchUp(lines) => lines.as_deref(),
            RoundPlan::Free => None,
        }
    }

    pub fn keeps_to_lines(&self) -> bool {
        self.lines().is_some()
    }

    fn allows(&self, id: LineId) -> bool {
        self.lines().is_none_or(|lines| lines.contains(&id))
    }

    /// Settles which lines to catch up on, if that is the plan and has yet to be done.
    pub fn choose_lines(&mut self, repertoire: &Repertoire) {
        if let RoundPlan::CatchUp(lines @ None) = &mut self.plan {
            let chosen = repertoire.longest_untrained(self.side, &self.line.end());
            *lines = Some(chosen).filter(|chosen| !chosen.is_empty());
        }
    }

    /// Leaves that open again.
    pub fn forget_chosen_lines(&mut self) {
        if let RoundPlan::CatchUp(lines) = &mut self.plan {
            *lines = None;
        }
    }

    /// Mirror images included.
    pub fn moves(&self, repertoire: &Repertoire) -> Vec<Move> {
        repertoire.moves(self.side, &self.line.end(), self.lines())
    }

    /// One of each set of mirror images: the one that was marked, if the board is turned as it was then.
    pub fn distinct_moves(&self, repertoire: &Repertoire) -> Vec<Move> {
        let (so_far, moves) = (self.line.moves(), self.moves(repertoire));
        let lines = repertoire.lines(self.side).filter(|(id, _)| self.allows(*id));
        let marked = lines.filter_map(|(_, it)| it.line.moves().strip_prefix(so_far)?.first());
        let mut distinct = Vec::new();
        for &mv in marked.chain(&moves) {
            if !distinct.iter().any(|&known| self.are_alike(known, mv)) {
                distinct.push(mv);
            }
        }
        distinct
    }

    pub fn are_alike(&self, one: Move, other: Move) -> bool {
        let outcome = |mv| canonical_position(&self.line.end().play_unchecked(mv));
        outcome(one) == outcome(other)
    }

    pub fn stage(&self, repertoire: &Repertoire) -> RoundStage {
        let position = self.line.end();
        if repertoire.lines(self.side).next().is_none() {
            RoundStage::NoLines
        } else if repertoire.through(self.side, &position).is_empty() {
            RoundStage::Unprepared
        } else if self.moves(repertoire).is_empty() {
            RoundStage::Done
        } else if position.turn() == self.side && !position.must_pass() {
            RoundStage::Asking
        } else {
            RoundStage::Answering
        }
    }

    /// Lets go of a line that has been removed, or that an address names wrongly.
    pub fn sync(&mut self, repertoire: &Repertoire) {
        let lines = repertoire.through(self.side, &self.line.end());
        if self.lines().is_some() && !lines.iter().any(|&(id, _)| self.allows(id)) {
            self.plan = RoundPlan::Free;
        }
    }

    pub fn try_square(&mut self, square: Square, cx: &mut Context) {
        let (position, mv) = (self.line.end(), Move::Place(square));
        let Some(repertoire) = cx.repertoire() else { return };
        if self.moves(repertoire).contains(&mv) {
            self.play(mv, None, cx);
        } else if repertoire.moves(self.side, &position, None).contains(&mv) {
            self.remark = Some(Remark::OtherLine(square));
        } else {
            self.slip(Remark::Wrong(square), cx);
        }
    }

    /// The miss is saved at once, so that leaving does not undo it.
    pub fn slip(&mut self, remark: Remark, cx: &mut Context) {
        let Some(repertoire) = cx.repertoire() else { return };
        let lines = repertoire.through(self.side, &self.line.end());
        let missed = lines.into_iter().find(|&(id, ends)| !ends && self.allows(id));
        (self.remark, self.has_slipped) = (Some(remark), true);
        if let Some((id, _)) = missed {
            self.plan = RoundPlan::Repeat(id);
            cx.note_training(id, false);
        }
    }

    pub fn play(&mut self, mv: Move, remark: Option<Remark>, cx: &mut Context) {
        cx.present_move(&self.line.end(), mv);
        self.line.play(mv).expect("the move was checked");
        self.remark = remark;
        let Some(repertoire) = cx.repertoire().filter(|_| !self.has_slipped) else {
            return;
        };
        // Reaching its end by another order of moves may have gone round the move that was missed.
        let is_mastered = |id| {
            repertoire.get(id).is_some_and(|it| !it.is_missed() || it.is_followed_by(&self.line))
        };
        let (mut lines, stage) =
            (repertoire.through(self.side, &self.line.end()), self.stage(repertoire));
        lines.retain(|&(id, ends)| ends && is_mastered(id));
        for (id, _) in lines {
            cx.note_training(id, true);
        }
        if stage == RoundStage::Done {
            cx.sound(Sound::Win);
        }
    }
}
