//! Words for why a move is bad, or good.

use super::basic::Words;
use crossflip_coach::{HintReason, Point, Theme};
use crossflip_core::{Game as _, Move, Position, Side};
use crossflip_text::say;

impl Words {
    /// What is wrong with a move, said to `mover`, who made it.
    pub fn fault(self, point: Point, mover: Side) -> String {
        self.filled(self.fault_phrases(point).0, point, self.mover_and_other(mover))
    }

    /// The same, said to an onlooker, with these `names` for the mover and the other side.
    pub fn fault_by(self, point: Point, names: [&str; 2]) -> String {
        self.filled(self.fault_phrases(point).1, point, names)
    }

    pub(super) fn mover_and_other(self, mover: Side) -> [&'static str; 2] {
        [self.side(mover), self.side(mover.other())]
    }

    /// For the mover, and for an onlooker.
    fn fault_phrases(self, point: Point) -> (&'static str, &'static str) {
        let text = self.text;
        match point {
            Point::BesideCorner(_) => (text.you_beside_corner, text.beside_corner),
            Point::EarlyXSquare(_) => (text.you_early_x_square, text.early_x_square),
            Point::EarlyCSquare(_) => (text.you_early_c_square, text.early_c_square),
            Point::LeavesCentre => (text.you_leave_centre, text.leaves_centre),
            Point::GivesCorner(_) => (text.you_give_corner, text.gives_corner),
            Point::OpensCorner(_) => (text.you_open_corner, text.opens_corner),
            Point::MissesCorner(_) => (text.you_miss_corner, text.misses_corner),
            Point::DelaysCorner(_) => (text.you_delay_corner, text.delays_corner),
            Point::ForgoesCorner(_) => (text.you_forgo_corner, text.forgoes_corner),
            Point::AllowsWedge(_) => (text.you_allow_wedge, text.allows_wedge),
            Point::MissesWedge(_) => (text.you_miss_wedge, text.misses_wedge),
            Point::LosesEdge(_) => (text.you_lose_edge, text.loses_edge),
            Point::AllowsEdgeAttack(_) => (text.you_allow_edge_attack, text.allows_edge_attack),
            Point::MissesEdgeAttack(_) => (text.you_miss_edge_attack, text.misses_edge_attack),
            Point::MissesSwindle(_) => (text.you_miss_swindle, text.misses_swindle),
            Point::AllowsSwindle(_) => (text.you_allow_swindle, text.allows_swindle),
            Point::MissesDiagonal => (text.you_miss_diagonal, text.misses_diagonal),
            Point::AllowsDiagonal(_) => (text.you_allow_diagonal, text.allows_diagonal),
            Point::EvenRegion(_) => (text.you_even_region, text.even_region),
            Point::LosesLastMove => (text.you_lose_last_move, text.loses_last_move),
            Point::SpendsOwnRegion => (text.you_spend_own_region, text.spends_own_region),
            Point::MissesTempo(_) => (text.you_miss_tempo, text.misses_tempo),
            Point::LosesTempo(_) => (text.you_lose_tempo, text.loses_tempo),
            Point::SpendsSpareMove(_) => (text.you_spend_spare_move, text.spends_spare_move),
            Point::OpensReply(_) => (text.you_open_reply, text.opens_reply),
            Point::LeavesReply(_) => (text.you_leave_reply, text.leaves_reply),
            Point::GivesMoves(_) => (text.you_give_moves, text.gives_moves),
            Point::OpensMoves(_) => (text.you_open_moves, text.opens_moves),
            Point::LosesMoves(..) => (text.you_lose_moves, text.loses_moves),
            Point::LosesAccess(_) => (text.you_lose_access, text.loses_access),
            Point::RunsOutOfMoves => (text.you_run_out_of_moves, text.runs_out_of_moves),
            Point::RunsOutFirst => (text.you_run_out_first, text.runs_out_first),
            Point::MissesAccess(_) => (text.you_miss_access, text.misses_access),
            Point::HasToPass => (text.you_have_to_pass, text.has_to_pass),
            Point::MissesPass => (text.you_miss_pass, text.misses_pass),
            Point::BuildsWall(_) => (text.you_build_wall, text.builds_wall),
            Point::MissesQuietMove => (text.you_miss_quiet_move, text.misses_quiet_move),
            Point::AllowsQuietMove(_) => (text.you_allow_quiet_move, text.allows_quiet_move),
            Point::LeftOutside(_) => (text.you_left_outside, text.left_outside),
            Point::SparesWall(_) => (text.you_spare_wall, text.spares_wall),
            Point::MissesStable => (text.you_miss_stable, text.misses_stable),
            Point::GivesStable => (text.you_give_stable, text.gives_stable),
            Point::LosesStable => (text.you_lose_stable, text.loses_stable),
            Point::MissesWin(_) => (self.row_phrases().you_miss_win, self.row_phrases().misses_win),
            Point::MissesBlock(_) => (text.you_miss_block, text.misses_block),
            Point::AllowsFork(_) => (text.you_allow_fork, text.allows_fork),
            Point::MissesFork(_) => (text.you_miss_fork, text.misses_fork),
            Point::MissesForcedWin(..) => (text.you_miss_forced_win, text.misses_forced_win),
            Point::AllowsForcedWin(_) => (text.allows_forced_win, text.allows_forced_win),
            Point::TakesOwnCorner(_) => (text.you_take_own_corner, text.takes_own_corner),
            Point::EndsInCorner(_) => (text.you_end_in_corner, text.ends_in_corner),
            Point::SparesCorner(_) => (text.you_spare_corner, text.spares_corner),
            Point::KeepsDiscs(_) => (text.you_keep_discs, text.keeps_discs),
            Point::GivesChoice(_) => (text.gives_choice, text.gives_choice),
            Point::NarrowsChoice(..) => (text.you_narrow_choice, text.narrows_choice),
        }
    }

    /// What is good about the better move, if the point says.
    pub fn praise(self, point: Point, mover: Side) -> Option<String> {
        let text = self.text;
        let phrase = match point {
            Point::BesideCorner(_) | Point::OpensCorner(_) => text.keeps_corner,
            Point::LeavesCentre => text.keeps_centre,
            Point::MissesCorner(_) => text.takes_corner,
            Point::MissesWedge(_) => text.wedges_in,
            Point::MissesEdgeAttack(_) => text.attacks_edge,
            Point::MissesSwindle(_) => text.gets_both_squares,
            Point::MissesDiagonal => text.takes_diagonal,
            Point::EvenRegion(_) => text.odd_region,
            Point::MissesTempo(_) => text.gains_tempo,
            Point::GivesMoves(_) => text.leaves_few_moves,
            Point::BuildsWall(_) | Point::MissesQuietMove => text.is_quiet,
            Point::MissesStable => text.makes_stable,
            Point::MissesWin(_) => self.row_phrases().makes_row,
            Point::MissesBlock(_) => self.row_phrases().blocks,
            Point::MissesFork(_) => text.makes_fork,
            Point::MissesForcedWin(..) => text.starts_forced_win,
            Point::TakesOwnCorner(_) => text.avoids_corner,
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
            HintReason::FlipsFewest => Some(self.game_phrases().hint_flips_fewest.to_owned()),
            HintReason::Threat => Some(say!(self.row_phrases().hint_threat, other = other)),
            HintReason::MostLines(count) => Some(say!(text.hint_most_lines, count = count)),
            HintReason::CornerAnyway => Some(text.hint_corner_anyway.to_owned()),
            HintReason::LooksAhead => None,
        };
        say!(text.hint_is, square = self.move_name(mv))
            + text.sentence_separator
            + why.as_deref().unwrap_or(text.hint_looks_ahead)
    }

    fn filled(self, phrase: &str, point: Point, [side, other]: [&str; 2]) -> String {
        let square = point.square().map(|square| self.square(square)).unwrap_or_default();
        let count = point.count().unwrap_or_default();
        say!(phrase, side = side, other = other, square = square, count = count)
    }
}
