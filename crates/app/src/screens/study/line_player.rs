//! Playing out what could have followed a judged move, or the better one, or both in turn.

use super::judged_line::JudgedLine;
use crate::components::Replay;
use crate::screen::Context;
use crossflip_coach::{Explanation, Judgement, Variation};
use crossflip_core::{Move, Position};
use crossflip_text::say;
use crossflip_ui::words::move_number;
use crossflip_ui::{BoardExtras, Node, el, legend};
use crossflip_workers::Timer;

/// The time to read the card and find both moves on the board, before they play themselves out.
const READING_MS: u32 = 3_000;

/// A solved line is played to the end of the game if it is no longer than this.
const LONGEST_ENDING: usize = 14;

/// One of a judgement's lines.
#[derive(Clone, Copy, PartialEq)]
pub enum JudgementLine {
    Best,
    Played,
}

pub struct LinePlayer {
    position: Position,
    judgement: Judgement,
    why: Option<Explanation>,
    /// `None` while the position from the game is on the board.
    playing: Option<(JudgementLine, Replay)>,
    /// The lines that are still to come, the next one last.
    waiting: Vec<JudgementLine>,
    returns_to_game: bool,
    /// Whether a line stops soon after the move that shows the reason.
    is_brief: bool,
}

impl LinePlayer {
    /// After a pause, or at once if it is [advanced](Self::advance), it plays both lines of the
    /// move at `ply` in turn.
    pub fn new(judged: &JudgedLine, ply: usize) -> Option<Self> {
        Some(Self {
            position: judged.game_line.line.position(ply),
            judgement: judged.judgements()[ply].clone()?,
            why: judged.explanation(ply),
            playing: None,
            waiting: vec![JudgementLine::Best, JudgementLine::Played],
            returns_to_game: true,
            is_brief: false,
        })
    }

    /// Plays one line, and stays at its end.
    pub fn only(self, line: JudgementLine, cx: &mut Context) -> Self {
        let mut player = Self { waiting: vec![line], returns_to_game: false, ..self };
        player.advance(cx);
        player
    }

    /// Stops the line after so many moves.
    pub fn paused_at(mut self, plies: usize, cx: &mut Context) -> Self {
        if let Some((_, replay)) = &mut self.playing {
            replay.pause_at(plies, cx);
        }
        self
    }

    /// Plays no more than it takes to see `why`.
    pub fn brief(self, why: Option<Explanation>) -> Self {
        Self { why, is_brief: true, ..self }
    }

    pub fn line(&self) -> Option<JudgementLine> {
        self.playing.as_ref().map(|&(line, _)| line)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.playing.as_ref().map(|(_, replay)| replay)
    }

    /// When it ends, the owner calls [`advance`](Self::advance).
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        match self.replay() {
            Some(replay) => replay.timer(cx),
            None if self.waiting.is_empty() => None,
            None => Some(Timer::new("reading", self.position, cx.pace(READING_MS))),
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if let Some((_, replay)) = &mut self.playing {
            replay.advance(cx);
            if !(replay.has_ended() && self.returns_to_game) {
                return;
            }
        }
        self.playing = self.waiting.pop().map(|line| (line, self.start(line, cx)));
    }

    fn variation(&self, line: JudgementLine) -> &Variation {
        match line {
            JudgementLine::Best => &self.judgement.best,
            JudgementLine::Played => &self.judgement.played,
        }
    }

    fn start(&self, line: JudgementLine, cx: &mut Context) -> Replay {
        cx.announce(self.caption(line, cx));
        let variation = self.variation(line);
        let Some(why) = self.why else {
            return Replay::whole(self.position, to_compare(variation), None, cx);
        };
        let is_worse = line == JudgementLine::Played && self.judgement.verdict.is_some();
        let (proof, moves) = match is_worse {
            true => (why.worse, why.demonstration(&variation.moves)),
            false => (why.better, variation.moves.clone()),
        };
        match self.is_brief {
            true => Replay::brief(self.position, &moves, Some(proof), cx),
            false => Replay::whole(self.position, variation.shown(), Some(proof), cx),
        }
    }

    fn caption(&self, line: JudgementLine, cx: &Context) -> String {
        let phrase = match line {
            JudgementLine::Best => cx.text().board_after_better,
            JudgementLine::Played => cx.text().board_after_played,
        };
        let first = self.variation(line).moves[0];
        say!(phrase, square = cx.words(self.position.kind()).move_name(first))
    }
}

/// Where there is no reason to point at, the final count is the best evidence.
fn to_compare(line: &Variation) -> &[Move] {
    let reaches_end = line.score.is_exact() && line.moves.len() <= LONGEST_ENDING;
    if reaches_end { &line.moves } else { line.shown() }
}

/// Whether the board shows the game before the move at `ply` or only what could have happened, and
/// what its marks mean.
pub fn board_key<A>(
    judged: &JudgedLine,
    ply: usize,
    player: Option<&LinePlayer>,
    extras: &BoardExtras,
    cx: &Context,
) -> Node<A> {
    let imagined = player.and_then(|player| Some(player.caption(player.line()?, cx)));
    let real =
        || say!(cx.text().board_from_game, number = move_number(&judged.game_line.line, ply));
    el("div.board-key")
        .class_if(imagined.is_some(), "imagined")
        .child(el("b").child(imagined.unwrap_or_else(real)))
        .child(legend(&extras.marks, judged.game_line.line.start().kind()))
}
