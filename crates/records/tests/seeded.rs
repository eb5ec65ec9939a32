//! Properties that hold for random games. A failure names its seed.

mod common;

use common::{
    any_game, awkward_text, for_each_seed, main_lines, only_game, pick, random_game, summary,
};
use crossflip_core::{Game, GameKind, History, Move, Othello, Side};
use crossflip_records::{Annotated, Ending, Record, to_ggf, to_pgn, to_sgf};
use fastrand::Rng;

/// Half of them are played to the end.
fn othello_game(rng: &mut Rng, fewest_plies: u32) -> History {
    let plies = rng.u32(fewest_plies..120) as usize;
    random_game(rng, Othello::START, plies)
}

#[test]
fn every_format_round_trips() {
    for_each_seed(|rng| {
        let records = [(); 2].map(|()| {
            let (history, loser) = (any_game(rng), pick(rng, &Side::BOTH));
            let game = history.start().kind();
            let all = game.othello_variant().map_or(64, |variant| variant.squares().size());
            let (black, won) =
                (rng.u8(2..=all), Ending::Stated { winner: Some(loser), discs: None });
            let scores = [all - black, rng.u8(..=all - black)]
                .map(|it| Ending::from_score_in(game, [black, it]));
            let endings = [Ending::Resigned(loser), Ending::OutOfTime(loser), Ending::DRAW, won];
            let ending =
                Some(pick(rng, &[&endings[..], &scores].concat())).filter(|_| rng.u8(..5) > 0);
            Record {
                ending: ending.filter(|_| history.end().outcome().is_none()),
                history,
                players: [awkward_text(rng), awkward_text(rng)],
                date: pick(
                    rng,
                    &[None, Some("2025"), Some("2025-01-30"), Some("in [May]"), Some("0158-10-07")],
                )
                .map(Into::into),
                event: awkward_text(rng),
            }
        });
        let to_sgf = |record: &Record| to_sgf(&Annotated::new(record.clone(), Vec::new()));
        for write in [to_ggf, to_pgn, to_sgf] {
            let text: String = records.iter().map(write).collect();
            assert_eq!(
                main_lines(&[text.as_bytes()]),
                Ok(records.clone().map(Ok).into()),
                "{text}"
            );
        }
    });
}

#[test]
fn a_board_string_and_its_transcript_round_trip() {
    for_each_seed(|rng| {
        let history = any_game(rng);
        let read = only_game(format!("{} {}", history.start(), history.transcript())).history;
        assert_eq!((read.start(), read.transcript()), (history.start(), history.transcript()));
    });
}

/// The moves alone, in a random style.
fn spell(rng: &mut Rng, history: &History) -> String {
    let separator = pick(rng, &["", "", " ", ", ", "-", "\n", "\t", ";", "、"]);
    let pass = pick(rng, &["", "--", "pass", "PA", "ps"]);
    let numbered_every =
        pick(rng, &[None, None, Some(1), Some(2)]).filter(|_| !separator.is_empty());
    let width = pick(rng, &[usize::MAX, 76, 75, 41]);
    let (mut text, mut column) = (String::new(), 0);
    let written = history.moves().iter().filter(|&&mv| mv != Move::Pass || !pass.is_empty());
    for (ply, mv) in written.enumerate() {
        let number = numbered_every.filter(|every| ply % every == 0).map(|every| ply / every + 1);
        let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
        let word = mv
            .square()
            .map_or(pass.to_owned(), |square| history.start().rules().notation.square_name(square));
        for c in format!("{number}{word}{separator}").chars() {
            text.push(if rng.bool() { c.to_ascii_uppercase() } else { c });
            column = if c == '\n' { 0 } else { column + 1 };
            // Mail wraps at a space, or anywhere if there is none.
            if column >= width && (c == ' ' || separator.is_empty()) {
                text.push('\n');
                column = 0;
            }
        }
    }
    text
}

/// Saves `text` as some program might.
fn save(rng: &mut Rng, text: &str) -> Vec<u8> {
    let (quote, line_end) = (pick(rng, &["", "", "> ", ">> "]), pick(rng, &["\n", "\r\n", "\r"]));
    let mut text: String = text.lines().map(|line| format!("{quote}{line}{line_end}")).collect();
    if rng.u8(..4) == 0 {
        let widen =
            |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_graphic());
        text = text.chars().map(|c| widen(c).unwrap_or(c)).collect();
    }
    match rng.u8(..3) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.into(),
    }
}

const TITLES: [&str; 5] =
    ["", "Club night, 2025-01-30\n", "black_c4 vs white_e6\n\n", "Table B2, round 3\n", "Moves: "];
const ENDS: [&str; 5] = ["\n", " 33-31\n", "\n\n", "\nBlack wins 40:24\n", "\n-- \nSent by mail\n"];

#[test]
fn noisy_spellings_read_like_clean_ones() {
    for_each_seed(|rng| {
        let games: Vec<_> = (0..rng.u8(1..4)).map(|_| othello_game(rng, 8)).collect();
        let text: String = games
            .iter()
            .map(|game| [pick(rng, &TITLES), &spell(rng, game), pick(rng, &ENDS)].concat())
            .collect();
        let transcripts: Vec<_> = games.iter().map(History::transcript).collect();
        assert_eq!(summary(save(rng, &text)), transcripts, "{text}");
    });
}

#[test]
fn a_list_may_mix_bare_games_of_both_sizes() {
    for_each_seed(|rng| {
        let games = [(); 3].map(|()| {
            let start = pick(rng, &[GameKind::Othello, GameKind::Othello6]).start();
            let plies = rng.usize(10..70);
            random_game(rng, start, plies)
        });
        let end = pick(rng, &["\n", "\n\n"]);
        let text: String = games.iter().map(|game| game.transcript() + end).collect();
        assert_eq!(summary(&text), games.map(|game| game.transcript()), "{text}");
    });
}

#[test]
fn lists_of_cells_read_as_the_cube_among_other_games() {
    for_each_seed(|rng| {
        // With five moves, the layers cannot be move numbers.
        let plies = rng.usize(5..70);
        let cube = random_game(rng, GameKind::Cube.start(), plies);
        let games = [othello_game(rng, 8), cube, othello_game(rng, 8)];
        let text: String = games
            .iter()
            .map(|game| [pick(rng, &TITLES), &spell(rng, game), pick(rng, &ENDS)].concat())
            .collect();
        assert_eq!(summary(save(rng, &text)), games.map(|game| game.transcript()), "{text}");
    });
}

#[test]
fn squares_joined_to_their_move_numbers_are_never_cells() {
    for_each_seed(|rng| {
        let (start, plies) = (pick(rng, &GameKind::BASES).start(), rng.usize(2..10));
        let (game, separator) = (random_game(rng, start, plies), pick(rng, &[" ", ", ", "\n"]));
        let squares = game.moves().iter().filter_map(|mv| mv.square());
        let text: String =
            (1..).zip(squares).map(|(at, it)| format!("{at}{it}{separator}")).collect();
        assert_eq!(summary(&text), [game.transcript()], "{text}");
    });
}

#[test]
fn a_short_transcript_of_the_cube_round_trips() {
    for_each_seed(|rng| {
        let plies = rng.usize(2..6);
        let game = random_game(rng, GameKind::Cube.start(), plies);
        assert_eq!(only_game(game.transcript()).history, game);
    });
}

#[test]
fn a_wrapped_link_to_the_cube_is_whole() {
    for_each_seed(|rng| {
        let plies = rng.usize(1..70);
        let game = random_game(rng, GameKind::Cube.start(), plies);
        let link = format!("https://example.org/#game=cube&moves={}", game.transcript());
        let lines = link.as_bytes().chunks(rng.usize(60..80));
        let text: String = lines.map(|line| String::from_utf8_lossy(line) + "\n").collect();
        assert_eq!(only_game(&text).history, game, "{text}");
    });
}

#[test]
fn a_typo_is_refused_at_its_move_and_spares_the_other_games() {
    for_each_seed(|rng| {
        let games = [(); 3].map(|()| othello_game(rng, 40).transcript());
        let at = 2 * rng.u32(..games[1].len() as u32 / 2) as usize;
        let (legal, rest) = games[1].split_at(at);
        let typo = pick(rng, &["i4", "c9", "e0", "d4", "e5"]);
        let mut damaged = format!("{legal}{typo}{}", &rest[2..]);
        for line_end in (1..damaged.len()).rev().filter(|at| at % 40 == 0 && rng.bool()) {
            damaged.insert(line_end, '\n');
        }
        let text = format!("{}\n{damaged}\n{}", games[0], games[2]);
        let [first, middle, last] = &summary(&text)[..] else {
            panic!("{text}\n{:#?}", summary(&text))
        };
        assert_eq!([first, last], [&games[0], &games[2]], "{text}");
        assert!(middle.starts_with(&format!("move {}, ", at / 2 + 1)), "{middle}\n{text}");
        assert!(at == 0 || middle.ends_with(&format!("[{legal}]")), "{middle}\n{text}");
    });
}

#[test]
fn a_cut_file_never_gives_another_game() {
    for_each_seed(|rng| {
        let record = Record::new(any_game(rng));
        let (ggf, pgn) = (to_ggf(&record), to_pgn(&record));
        let cut = |text: &str, rng: &mut Rng| {
            let length = rng.u32(..text.trim_end().len() as u32) as usize;
            main_lines(&[&text.as_bytes()[..length]]).unwrap_or_default()
        };
        assert!(cut(&ggf, rng).iter().all(Result::is_err), "{ggf}");
        for part in cut(&pgn, rng).into_iter().flatten() {
            assert_eq!(part.history.start(), record.history.start(), "{pgn}");
            assert!(record.history.moves().starts_with(part.history.moves()), "{pgn}");
        }
    });
}
