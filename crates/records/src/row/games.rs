//! Finds the games in a row, whose fields may hold whole records or links.

use super::{Row, squares_in};
use crate::games::Games;
use crate::keys::{self, Detail};
use crate::{Annotated, Cause, date, embedded, pgn, result, text};
use crossflip_core::Side;

impl Row {
    /// The unnamed fields that each begin a game of their own, which is not another's opening.
    fn rival_games(&self) -> Vec<&str> {
        let begins_game = |moves: &&str| {
            squares_in(moves) > 2
                && text::opens_othello(moves)
                && self.get("opening") != Some(moves)
        };
        let lists: Vec<_> = self.unnamed_moves().filter(begins_game).collect();
        let squeezed: Vec<_> = lists.iter().map(|moves| text::squeeze(moves)).collect();
        let opens_another = |at: usize| {
            let others = squeezed.iter().enumerate().filter(|&(other, _)| other != at);
            others.map(|(_, other)| other).any(|other| other.starts_with(&squeezed[at]))
        };
        if lists.len() < 2 || self.board().is_some() {
            return Vec::new();
        }
        (0..lists.len()).filter(|&at| !opens_another(at)).map(|at| lists[at]).collect()
    }

    /// The fields that hold a whole record or a link.
    pub fn records(&self) -> impl Iterator<Item = &str> {
        let records = self
            .0
            .iter()
            .filter(|(key, value)| embedded::is_record(value) && !keys::names_aside(key));
        records.map(|(_, value)| value.as_str())
    }

    /// Adds the row's game, if it has one. Where no field is named for it, there may be several.
    pub fn read(&self, games: &mut Games) -> Result<(), Cause> {
        let named = self.named_moves().filter(|value| !value.is_empty());
        let rivals = if named.is_none() { self.rival_games() } else { Vec::new() };
        if rivals.len() > 1 && self.named_moves().is_none() {
            return rivals.into_iter().try_for_each(|moves| games.add(self.game(moves)));
        }
        // An empty field for the moves does not make a game of the other fields.
        let unnamed = || {
            let longest = self.unnamed_moves().max_by_key(|value| squares_in(value));
            longest.filter(|_| self.named_moves().is_none()).or_else(|| self.records().next())
        };
        let before = games.list.len();
        match named.or_else(unnamed) {
            Some(record) if embedded::is_record(record) => {
                embedded::read_field(record, games)?;
                if games.list.len() == before + 1 {
                    self.state_rules(games);
                }
            }
            Some(moves) => self.add_game(moves, games)?,
            None if self.board().is_some() => self.add_game("", games)?,
            None if self.named_moves().is_some() => games.add(Err(Cause::NoGameFound.into()))?,
            None => {}
        }
        self.report_others(named.or_else(unnamed), before, games);
        Ok(())
    }

    fn add_game(&self, moves: &str, games: &mut Games) -> Result<(), Cause> {
        let main_line = pgn::without_annotations(moves);
        games.add(self.game(main_line.as_deref().unwrap_or(moves)))?;
        if main_line.is_some() {
            pgn::annotate(games.list.len() - 1, moves, games)?;
        }
        self.state_score(games);
        self.state_result(games);
        let last_move = moves.as_bytes().windows(2).rposition(|pair| text::square(pair).is_some());
        let tail = last_move.filter(|_| main_line.is_none()).map_or("", |at| &moves[at + 2..]);
        if tail.contains('-') && (result::looks_like(tail) || result::has_small_score(tail)) {
            games.state_result(tail, "");
        }
        Ok(())
    }

    /// Gives the last game, whose moves were not in this row, the rules, players and result that it
    /// lacks.
    pub fn describe_last(&self, games: &mut Games) {
        self.state_rules(games);
        let Some(Ok(game)) = games.list.last_mut() else { return };
        for (side, known) in Side::BOTH.into_iter().zip(&mut game.record.players) {
            *known = known.take().or_else(|| self.name(Detail::Player(side)));
        }
        self.state_score(games);
        self.state_result(games);
    }

    /// Moves alone cannot show anti-Othello, so they have been read as Othello.
    fn state_rules(&self, games: &mut Games) {
        let Some(last) = games.list.last_mut() else { return };
        let Ok(Annotated { record, .. }) = last else { return };
        match self.stated_game().apply(record.history.start()) {
            Ok(start) if start == record.history.start() => {}
            Ok(start)
                if start.rules().base != record.history.start().rules().base
                    && !record.history.moves().is_empty() =>
            {
                *last = Err(Cause::OtherGame.into());
            }
            Ok(start) => record.with_rules_of(start.kind()).into_iter().for_each(|it| *record = it),
            Err(cause) => *last = Err(cause.into()),
        }
    }

    /// Gives the last game the date and the event that it lacks.
    pub fn date_last(&self, games: &mut Games) {
        let Some(Ok(Annotated { record, .. })) = games.list.last_mut() else { return };
        record.event = record.event.take().or_else(|| self.name(Detail::Event));
        record.date = record.date.take().or_else(|| self.values(Detail::Date).find_map(date::read));
    }

    /// From `black_score` and `white_score`. As in WTHOR, Black's alone is enough.
    fn state_score(&self, games: &mut Games) {
        let [black, white] = Side::BOTH.map(|side| {
            let (key, value) = self.0.iter().find(|(key, _)| keys::names_score(key, side))?;
            // Spreadsheets write `30.0`, and programs write -1 or NaN for no score.
            let number = text::squeeze(value).parse::<f32>().ok();
            let discs = number.filter(|it| (0.0..=64.0).contains(it) && it.fract() == 0.0);
            if discs.is_none()
                && !value.starts_with('-')
                && text::fold(value).contains(|c: char| c.is_ascii_digit())
            {
                games.state_result(&format!("{key} {value}"), "");
            }
            discs.map(|discs| discs as u8)
        });
        let last = games.list.last().and_then(|game| game.as_ref().ok());
        let Some(end) = last.map(|game| game.record.history.end()) else { return };
        let all = result::full_score(end.kind());
        match (black, white) {
            (Some(black), Some(white)) => games.state_result(&format!("{black}-{white}"), ""),
            (Some(black), None)
                if (1..=all).contains(&black)
                    && end.discs().is_some_and(|discs| discs[0] != black) =>
            {
                games.state_result(&format!("{black}-{}", all - black), "");
            }
            _ => {}
        }
    }

    /// From fields such as `result` and `winner`, for the game that was added last.
    pub fn state_result(&self, games: &mut Games) {
        for (key, result) in
            self.0.iter().filter(|(key, _)| keys::detail(key) == Some(Detail::Result))
        {
            games.state_result(result, key);
        }
    }
}
