//! The games found so far, within the limits.

use crate::annotated_tree::AnnotatedTree;
use crate::record::Reading;
use crate::{Annotated, Cause, MAX_GAMES, MAX_LINES, Refusal};

#[derive(Default)]
pub struct Games {
    pub list: Vec<Result<Annotated, Refusal>>,
    /// A few squares that count as a game only if their file holds nothing better.
    pub last_resort: Option<Reading>,
    /// The first Crossflip links met, which are enough to tell one from several.
    pub links: Vec<String>,
    pub keeps_lines: bool,
    lines: usize,
    last_is_sheet: bool,
}

impl Games {
    pub fn with_lines() -> Self {
        Self { keeps_lines: true, ..Self::default() }
    }

    pub fn add(&mut self, game: Reading) -> Result<(), Cause> {
        if std::mem::take(&mut self.last_is_sheet) && self.repeats_last(&game) {
            self.list.pop();
        }
        if self.list.len() == MAX_GAMES {
            return Err(Cause::TooLarge);
        }
        self.list.push(game.map(|record| Annotated::new(record, Vec::new())));
        Ok(())
    }

    /// A score sheet beside the same game's moves is not a second game.
    pub fn add_sheet(&mut self, game: Reading) -> Result<(), Cause> {
        if !self.last_is_sheet && self.repeats_last(&game) {
            return Ok(());
        }
        self.last_is_sheet = false;
        self.add(game)?;
        self.last_is_sheet = true;
        Ok(())
    }

    /// Keeps the next game from being taken for a score sheet's moves.
    pub fn end_section(&mut self) {
        self.last_is_sheet = false;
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
