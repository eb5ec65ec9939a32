//! Words for reading and listing games.

use super::basic::{Words, excerpt};
use crossflip_core::{Game as _, GameKind, Position, Side};
use crossflip_engine::{Level, Opponent, Parameter, Step};
use crossflip_library::{DefaultName, Game, GameFacts, NameTranslations, lone_human};
use crossflip_records::{Cause, Ending, MAX_BYTES, MAX_GAMES, Warning};
use crossflip_text::say;

impl Words {
    pub fn cause(self, cause: &Cause) -> String {
        let text = self.text;
        match cause {
            Cause::TooLarge => say!(text.too_large, size = MAX_BYTES >> 20, count = MAX_GAMES),
            Cause::NoGameFound => text.no_game_found.to_owned(),
            Cause::UnknownFormat => text.unknown_format.to_owned(),
            Cause::NamesOnly => text.names_only.to_owned(),
            Cause::Backup => text.is_backup.to_owned(),
            Cause::Damaged => text.record_damaged.to_owned(),
            Cause::OtherGame => text.other_game.to_owned(),
            Cause::SmallAntiOthello => text.small_anti_othello.to_owned(),
            Cause::BoardSize(size) => say!(text.board_size, size = size),
            Cause::BadBoard => text.bad_board.to_owned(),
            Cause::IllegalMove { number, square, side, game } => {
                self.for_game(*game).illegal_move(*number, *square, *side)
            }
            Cause::IllegalPass { number, side } => {
                say!(text.illegal_pass, number = number, side = self.side(*side))
            }
            Cause::MoveAfterEnd { number, square } => {
                say!(text.move_after_end, number = number, square = self.square(*square))
            }
            Cause::NotASquare { number, text: found } => {
                say!(text.not_a_square, number = number, text = excerpt(found))
            }
            Cause::UnclearMove { number, square } => {
                say!(text.unclear_move, number = number, square = self.square(*square))
            }
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        let phrases = self.text;
        match warning {
            Warning::Skipped { text } => say!(phrases.text_skipped, text = text),
            Warning::SkippedIn { text, place } => {
                say!(phrases.text_skipped_in, text = text, place = place)
            }
            Warning::FromSentence { text } => say!(phrases.moves_from_sentence, text = text),
            Warning::SkippedDiagram => phrases.diagram_skipped.to_owned(),
            Warning::ResultDiffers { game, stated, played } => {
                say!(phrases.result_differs, number = game, stated = stated, played = played)
            }
            Warning::GuessedEncoding { encoding } => {
                say!(phrases.encoding_guessed, encoding = encoding)
            }
            Warning::EncodingDiffers { encoding } => {
                say!(phrases.encoding_differs, encoding = encoding)
            }
            Warning::More(count) => say!(phrases.more_warnings, count = count),
        }
    }

    pub fn games_found(self, matches: usize, total: usize) -> String {
        if matches == total {
            say!(self.text.games_count, count = self.count(total as u64))
        } else {
            say!(
                self.text.games_matching,
                count = self.count(matches as u64),
                total = self.count(total as u64)
            )
        }
    }

    /// The names of Black or X, and of White or O.
    pub fn names(self, facts: &GameFacts) -> [String; 2] {
        facts.names(self.game, |name| self.default_name(name))
    }

    fn default_name(self, name: DefaultName) -> String {
        match name {
            DefaultName::You => self.text.you.to_owned(),
            DefaultName::Friend => self.text.unnamed_friend.to_owned(),
            DefaultName::Side(game, side) => self.for_game(game).side(side).to_owned(),
            DefaultName::Computer(level) => {
                format!("{} ({})", self.text.computer, self.level(level))
            }
        }
    }

    /// For a search of the library.
    pub fn name_translations(self) -> NameTranslations {
        let sides = GameKind::ALL.map(|game| Side::BOTH.map(|side| DefaultName::Side(game, side)));
        let computers =
            Level::ALL.map(Opponent::from).into_iter().chain(Step::all().map(Opponent::from));
        let names = [DefaultName::You, DefaultName::Friend]
            .into_iter()
            .chain(sides.into_iter().flatten())
            .chain(computers.map(DefaultName::Computer));
        let deepest = GameKind::ALL.into_iter().flat_map(|game| Parameter::Depth.range(game)).max();
        let unnamed = |depth| say!(self.text.unnamed_player, depth = depth);
        NameTranslations {
            known: names.map(|name| (name, self.default_name(name))).collect(),
            computer: self.text.computer.to_owned(),
            levels: Level::ALL.map(|level| self.level(level)).into(),
            unnamed: (0..=deepest.unwrap_or(0)).map(unnamed).collect(),
        }
    }

    /// Both names, cut to fit in a row.
    pub fn pairing(self, facts: &GameFacts) -> String {
        self.names(facts).map(|name| excerpt(&name)).join(" – ")
    }

    /// Who has won in `position` and by how many discs, if the game is over there.
    pub fn outcome(self, position: &Position) -> Vec<String> {
        let Some(ending) = Ending::of(position) else { return Vec::new() };
        let (winner, discs) = (ending.winner(), ending.discs());
        let wins = |side| say!(self.text.side_wins, side = self.side(side));
        let result = winner.map_or(self.text.draw.to_owned(), wins);
        [result].into_iter().chain(discs.map(|discs| discs_for(discs, winner))).collect()
    }

    /// How a game ended, for the person who played it if one did, and its discs.
    pub fn ending(self, game: &Game) -> (String, Option<String>) {
        self.ending_of(game, Side::BOTH.map(|side| self.for_game(game.kind()).side(side)))
    }

    /// The same, with a winner called by one of `names`.
    pub fn ending_of(self, game: &Game, names: [&str; 2]) -> (String, Option<String>) {
        let (text, words, facts) = (self.text, self.for_game(game.kind()), game.facts());
        let human = facts.seating().and_then(|seating| lone_human(seating.seats));
        let is_record = facts.seating().is_none();
        let ending = match game.ending() {
            Some(Ending::Resigned(side)) if is_record => {
                return (say!(text.side_resigned, side = words.side(side)), None);
            }
            Some(Ending::OutOfTime(side)) if is_record => {
                return (say!(text.side_out_of_time, side = words.side(side)), None);
            }
            Some(ending) => ending,
            None if game.is_by_link() => {
                let is_yours = human == Some(game.main().end().turn());
                return (if is_yours { text.your_turn } else { text.their_turn }.to_owned(), None);
            }
            None if game.main().moves().is_empty() => return (text.position.to_owned(), None),
            None => return (text.unfinished.to_owned(), None),
        };
        let (winner, discs) = (ending.winner(), ending.discs());
        let result = match winner {
            None => text.draw.to_owned(),
            Some(_) if winner == human => text.you_won.to_owned(),
            Some(_) if human.is_some() => text.you_lost.to_owned(),
            Some(side) => say!(text.side_wins, side = names[side.index()]),
        };
        let cause = match ending {
            Ending::PlayedOut { .. } | Ending::Stated { .. } => None,
            Ending::Resigned(_) => Some(text.by_resignation.to_owned()),
            Ending::OutOfTime(_) => Some(text.on_time.to_owned()),
        };
        (result, discs.map(|discs| discs_for(discs, human.or(winner))).or(cause))
    }
}

/// `33–31`, beginning with the side that the words before it are about.
pub fn discs_for([black, white]: [u8; 2], subject: Option<Side>) -> String {
    if subject == Some(Side::Second) {
        format!("{white}–{black}")
    } else {
        format!("{black}–{white}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_engine::{MinimaxConfig, clipped_name};
    use crossflip_text::{Language, source_phrases};

    #[test]
    fn a_search_calls_every_player_what_the_page_does() {
        for &language in Language::ALL {
            let words = Words { text: source_phrases(language), game: GameKind::Othello };
            let built = ["", "Rex", words.text.hard].map(|name| {
                let mut config = MinimaxConfig::default();
                config.name = clipped_name(name);
                Opponent::from(config)
            });
            let translations = words.name_translations();
            for opponent in built.into_iter().chain(Step::all().map(Opponent::from)) {
                let name = DefaultName::Computer(opponent);
                assert_eq!(translations.translate(name), words.default_name(name));
            }
        }
    }
}
