//! One page of a list of games, searched by player. Files and My games both use it.

use crossflip_explorer::{has_word, search_key};
use serde::{Deserialize, Serialize};

pub const PAGE_SIZE: usize = 25;

/// One page of a filtered list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing<Row> {
    /// How many games there are without any filter.
    pub total: usize,
    /// How many games pass the filter, on all pages together.
    pub matches: usize,
    pub rows: Vec<Row>,
}

impl<Row> Listing<Row> {
    pub fn pages(&self) -> usize {
        self.matches.div_ceil(PAGE_SIZE)
    }
}

/// The items of page `page`, or of the last page if there are fewer.
pub fn page_of<T>(found: &[T], page: usize) -> &[T] {
    found.chunks(PAGE_SIZE).take(page.saturating_add(1)).next_back().unwrap_or_default()
}

/// Keeps the games of the player whose name has every word of `search`. If there is no such
/// player, the words may be two opponents' surnames, which lists put first.
pub fn search_players<T: Copy>(
    games: Vec<T>,
    search: &str,
    names: impl Fn(T) -> [String; 2],
) -> Vec<T> {
    let search = search_key(search);
    let is_gap = |letter: char| letter.is_whitespace() || ",–".contains(letter);
    let words: Vec<&str> = search.split(is_gap).filter(|word| !["", "-"].contains(word)).collect();
    if words.is_empty() {
        return games;
    }
    let (mut of_player, mut of_pair) = (Vec::new(), Vec::new());
    for game in games {
        let names = names(game).map(|name| search_key(&name));
        let surnames = names.each_ref().map(|name| name.split(is_gap).next().unwrap_or_default());
        if names.iter().any(|name| words.iter().all(|word| has_word(name, word))) {
            of_player.push(game);
        } else if words.iter().all(|word| surnames.iter().any(|name| name.contains(word))) {
            of_pair.push(game);
        }
    }
    if of_player.is_empty() { of_pair } else { of_player }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_search_finds_one_player_or_else_two_surnames() {
        let games = [["Brook Ann", "Stone Max"], ["Hill Max", "Brook Süe"], ["Lee", "Brook Max"]];
        let names = |game: usize| games[game].map(str::to_owned);
        for (search, expected) in [
            ("Brook Max", &[2][..]),
            ("brook, MAX", &[2]),
            ("Max Brook", &[2]),
            ("Brook", &[0, 1, 2]),
            ("Stone - Brook", &[0]),
            ("Hill Sue", &[]),
            ("LÉE", &[2]),
            ("Sue", &[1]),
            (" ", &[0, 1, 2]),
        ] {
            assert_eq!(super::search_players(vec![0, 1, 2], search, names), expected, "{search}");
        }
    }
}
