//! The ways out: a transcript, a link, GGF, PGN and a picture.

use crate::app::App;
use crate::event::Effect;
use crate::table::Forfeit;
use crate::{link, picture, shelf};
use crossflip_records::{Ending, Record, to_ggf, to_pgn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Transcript,
    Link,
    Ggf,
    Pgn,
    Picture,
    Backup,
}

impl App {
    pub(crate) fn export(&mut self, export: Export) {
        let name = |extension| {
            format!("{}-{}.{extension}", link::game_name(self.game()), shelf::date(self.now))
        };
        self.effects.push(match export {
            Export::Transcript => Effect::Copy(self.transcript()),
            Export::Link => Effect::Copy(self.link()),
            Export::Ggf => Effect::SaveFile { name: name("ggf"), text: to_ggf(&self.record()) },
            Export::Pgn => Effect::SaveFile { name: name("pgn"), text: to_pgn(&self.record()) },
            Export::Picture => Effect::SavePicture {
                name: name("png"),
                shapes: picture::draw(self.shown_game(), &self.board),
            },
            Export::Backup => return self.save_backup(),
        });
    }

    pub(crate) fn report_copy(&mut self, has_worked: bool) {
        if has_worked {
            self.inform(self.text().copied)
        } else {
            self.warn(self.text().copy_failed)
        }
    }

    /// The moves, after the start position if that is not the usual one or is all there is.
    pub(crate) fn transcript(&self) -> String {
        let (history, _) = self.shown_game();
        if history.start() == self.game().start() && !history.moves().is_empty() {
            history.transcript()
        } else {
            format!("{} {}", history.start(), history.transcript()).trim_end().to_owned()
        }
    }

    pub(crate) fn link(&self) -> String {
        format!("{}#{}", self.address, link::fragment_for(self.shown_game().0))
    }

    fn record(&self) -> Record {
        let history = self.shown_game().0.clone();
        if history != self.table().history {
            return Record::new(history);
        }
        let labels = self.labels_of(self.table(), self.now);
        let ending = labels.forfeit.map(|forfeit| match forfeit {
            Forfeit::Resigned(side) => Ending::Resigned(side),
            Forfeit::OutOfTime(side) => Ending::OutOfTime(side),
        });

        Record { history, players: labels.players, date: labels.date, event: labels.event, ending }
    }
}
