//! Words for why a move is bad, or good.

use super::basic::Words;
use crossflip_coach::{HintReason, Point, Theme};
use crossflip_core::{Game as _, Move, Position, Side};
use crossflip_text::say;

impl Words {
    /// What is wrong with the move that `mover` made.
    pub fn fault(self, point: Point, mover: Side) -> String {
        self.fault_by(point, self.mover_and_other(mover))
    }

    fn mover_and_other(self, mover: Side) -> [&'static str; 2] {
        [self.side(mover), self.side(mover.other())]
    }

    /// The same, with these `names` for the mover and the other side.
    pub fn fault_by(self, point: Point, names: [&str; 2]) -> String {
        let text = self.text;
        let phrase = match point {
            Point::BesideCorner(_) => text.beside_corner,
            Point::EarlyXSquare(_) => text.early_x_square,
            Point::LeavesCentre => text.leaves_centre,
            Point::GivesCorner(_) => text.gives_corner,
            Point::OpensCorner(_) => text.opens_corner,
            Point::MissesCorner(_) => text.misses_corner,
            Point::DelaysCorner(_) => text.delays_corner,
            Point::ForgoesCorner(_) => text.forgoes_corner,
            Point::AllowsWedge(_) => text.allows_wedge,
            Point::MissesWedge(_) => text.misses_wedge,
            Point::LosesEdge(_) => text.loses_edge,
            Point::MissesSwindle(_) => text.misses_swindle,
            Point::MissesDiagonal => text.misses_diagonal,
            Point::EvenRegion(..) => text.even_region,
            Point::LosesLastMove => text.loses_last_move,
            Point::MissesTempo(_) => text.misses_tempo,
            Point::LosesTempo(_) => text.loses_tempo,
            Point::GivesMoves(..) => text.gives_moves,
            Point::LosesMoves(..) => text.loses_moves,
            Point::BuildsWall(..) => text.builds_wall,
            Point::SparesWall(..) => text.spares_wall,
            Point::MissesStable => text.misses_stable,
            Point::GivesStable => text.gives_stable,
            Point::MissesWin(_) => text.misses_win,
            Point::MissesBlock(_) => text.misses_block,
            Point::AllowsFork(_) => text.allows_fork,
            Point::MissesFork(_) => text.misses_fork,
        };
        self.filled(phrase, point, names)
    }

    /// What is good about the better move, if the point says.
    pub fn praise(self, point: Point, mover: Side) -> Option<String> {
        let text = self.text;
        let phrase = match point {
            Point::BesideCorner(_) | Point::GivesCorner(_) => text.keeps_corner,
            Point::LeavesCentre => text.keeps_centre,
            Point::MissesCorner(_) => text.takes_corner,
            Point::MissesWedge(_) => text.wedges_in,
            Point::MissesSwindle(_) => text.swindles,
            Point::MissesDiagonal => text.takes_diagonal,
            Point::EvenRegion(..) => text.odd_region,
            Point::MissesTempo(_) => text.gains_tempo,
            Point::GivesMoves(..) => text.leaves_few_moves,
            Point::BuildsWall(..) => text.is_quiet,
            Point::MissesStable => text.makes_stable,
            Point::MissesWin(_) => text.makes_row,
            Point::MissesBlock(_) => text.blocks,
            Point::MissesFork(_) => text.makes_fork,
            _ => return None,
        };
        Some(self.filled(phrase, point, self.mover_and_other(mover)))
    }

    /// What is good about a move against whose rivals `theme` mostly holds, as in a drill.
    pub fn praise_by(self, theme: Theme, mover: Side) -> Option<String> {
        let text = self.text;
        let phrase = match theme {
            Theme::Corner | Theme::XSquare => text.others_risk_corner,
            Theme::Stability => text.others_less_stable,
            Theme::Mobility => text.others_less_free,
            Theme::Wall => text.others_worse_walls,
            Theme::Centre => text.keeps_centre,
            Theme::Edge => text.others_lose_edge,
            Theme::Wedge => text.others_lose_wedge,
            Theme::Tempo => text.others_lose_tempo,
            Theme::Parity => text.others_lose_parity,
            Theme::Diagonal => text.takes_diagonal,
            _ => return None,
        };
        Some(say!(phrase, other = self.side(mover.other())))
    }

    /// The move to try, and why.
    pub fn hint(self, position: &Position, mv: Move) -> String {
        let (text, mover) = (self.text, position.turn());
        let other = self.side(mover.other());
        let why = match HintReason::of(position, mv) {
            HintReason::Merit(point) => {
                self.praise(point, mover).or_else(|| self.praise_by(point.theme(), mover))
            }
            HintReason::OnlyMove => Some(text.hint_only_move.to_owned()),
            HintReason::TooLate => Some(say!(text.hint_too_late, other = other)),
            HintReason::WinsGame => Some(text.hint_wins.to_owned()),
            HintReason::ForcesPass => Some(say!(text.hint_forces_pass, other = other)),
            HintReason::MostOptions => Some(text.hint_most_options.to_owned()),
            HintReason::FewestReplies(count) => {
                Some(say!(text.hint_fewest_replies, other = other, count = count))
            }
            HintReason::FlipsFewest => Some(text.hint_flips_fewest.to_owned()),
            HintReason::Threat => Some(say!(text.hint_threat, other = other)),
            HintReason::MostLines(count) => Some(say!(text.hint_most_lines, count = count)),
            HintReason::LooksAhead => None,
        };
        say!(text.hint_is, square = self.move_name(mv))
            + text.sentence_separator
            + why.as_deref().unwrap_or(text.hint_looks_ahead)
    }

    fn filled(self, phrase: &str, point: Point, [side, other]: [&str; 2]) -> String {
        let square = point.square().map(|square| self.square(square)).unwrap_or_default();
        let (count, better) = point.counts().unwrap_or_default();

        say!(phrase, side = side, other = other, square = square, count = count, better = better)
    }
}
