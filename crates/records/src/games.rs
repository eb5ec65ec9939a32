//! The games found so far, within the limits.

use crate::annotated_tree::AnnotatedTree;
use crate::record::Reading;
use crate::result::full_score;
use crate::warning::{Warning, Warnings};
use crate::{Annotated, Cause, Ending, MAX_GAMES, MAX_LINES, Record, Refusal};
use crossflip_core::{Game, Position, Side};

#[derive(Default)]
pub struct Games {
    pub list: Vec<Result<Annotated, Refusal>>,
    /// How many have been added, counting a score sheet and its moves as two.
    pub added: usize,
    pub warnings: Warnings,
    /// Whether a file without any other game is being read again, this time with its comments, its
    /// sentences and the JSON fields that are not named for moves.
    pub is_lenient: bool,
    /// The first Crossflip links met, which are enough to tell one from several.
    pub links: Vec<String>,
    pub keeps_lines: bool,
    lines: usize,
    last_is_sheet: bool,
    section_start: usize,
}

impl Games {
    pub fn with_lines() -> Self {
        Self { keeps_lines: true, ..Self::default() }
    }

    pub fn add(&mut self, mut game: Reading) -> Result<(), Cause> {
        if std::mem::take(&mut self.last_is_sheet)
            && self.repeats_last(&game)
            && let Some(Ok(sheet)) = self.list.pop()
        {
            game = game.map(|Record { history, .. }| Record { history, ..sheet.record });
        }
        if self.list.len() == MAX_GAMES {
            return Err(Cause::TooLarge);
        }
        if let Ok(record) = &mut game
            && let Some(stated) =
                record.ending.take_if(|_| record.history.end().outcome().is_some())
        {
            self.check_result(self.list.len() + 1, stated, &record.history.end());
        }
        self.list.push(game.map(|record| Annotated::new(record, Vec::new())));
        self.added += 1;
        Ok(())
    }

    /// Reports a result that the finished game with this number does not have. A score may count the
    /// empty squares, or leave them out.
    fn check_result(&mut self, game: usize, stated: Ending, end: &Position) {
        let Some(played) = Ending::of(end) else { return };
        let official =
            end.tournament_score().map_or(played, |discs| Ending::from_score_in(end.kind(), discs));
        let margins = [None, played.margin(), official.margin()];
        if stated.winner() != played.winner() || !margins.contains(&stated.margin()) {
            let [stated, played] = [stated, official].map(Ending::score_text);
            self.warnings.add(|| Warning::ResultDiffers { game, stated, played });
        }
    }

    /// Gives the last game the result in `text`, which stands in `place`, or reports that it could not.
    pub fn state_result(&mut self, text: &str, place: &str) {
        let number = self.list.len();
        let Some(Ok(Annotated { record, .. })) = self.list.last_mut() else { return };
        let end = record.history.end();
        let is_winner = |side: &Side| record.players[side.index()].as_deref() == Some(text.trim());
        let named = Side::BOTH.into_iter().find(is_winner);
        let named = named.map(|winner| Ending::Stated { winner: Some(winner), discs: None });
        // A score that is too large for the board still contradicts a finished game.
        let oversized = || Ending::parse(text).filter(|_| end.outcome().is_some());
        let stated = named.or_else(|| Ending::parse_in(end.kind(), text)).or_else(oversized);
        match (stated, record.ending) {
            (Some(stated), _) if end.outcome().is_some() => self.check_result(number, stated, &end),
            (None, _) if end.outcome().is_some() || crate::result::is_unknown(text) => {}
            // A count of the discs so far.
            (Some(stated), _) if stated.discs().is_some() && stated.discs() == end.discs() => {}
            (Some(stated), known)
                if known.is_none_or(|known| known.winner() == stated.winner())
                    && stated
                        .discs()
                        .is_none_or(|[black, white]| black + white == full_score(end.kind())) =>
            {
                let is_bare = |it: &Ending| matches!(it, Ending::Stated { discs: None, .. });
                record.ending = known.filter(|known| !is_bare(known)).or(Some(stated));
                if stated.discs().is_some() && record.ending != Some(stated) {
                    self.warnings.skip(text, place);
                }
            }
            _ => self.warnings.skip(text, place),
        }
    }

    /// A score sheet beside the same game's moves is not a second game.
    pub fn add_sheet(&mut self, game: Reading) -> Result<(), Cause> {
        if !self.last_is_sheet && self.repeats_last(&game) {
            self.added += 1;
            return Ok(());
        }
        self.last_is_sheet = false;
        self.add(game)?;
        self.last_is_sheet = true;
        Ok(())
    }

    /// Begins a file or a record, whose game is not the moves of a score sheet above it.
    pub fn begin_section(&mut self) {
        (self.last_is_sheet, self.section_start) = (false, self.list.len());
    }

    pub fn is_section_empty(&self) -> bool {
        self.list.len() == self.section_start
    }

    fn repeats_last(&self, game: &Reading) -> bool {
        match (self.list.last(), game) {
            (Some(Ok(last)), Ok(game)) => {
                last.record.history.transcript() == game.history.transcript()
            }
            _ => false,
        }
    }

    pub fn note_link(&mut self, fragment: &str) {
        if self.links.len() < 2 {
            self.links.push(fragment.to_owned());
        }
    }

    /// Lets `grow` add to the tree of the game at `index`, if it was read and lines are wanted.
    pub fn annotate(
        &mut self,
        index: usize,
        grow: impl FnOnce(&mut AnnotatedTree) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        if self.keeps_lines
            && let Some(Ok(game)) = self.list.get_mut(index)
        {
            let mut tree = AnnotatedTree::with_lines(&game.record.history, &[]);
            grow(&mut tree)?;
            game.lines = tree.lines();
            self.lines += game.lines.len();
        }
        if self.lines > MAX_LINES { Err(Cause::TooLarge) } else { Ok(()) }
    }
}
