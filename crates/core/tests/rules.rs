//! What each game's `Rules` claim is true of its moves.

mod support;

use crossflip_core::{Game, GameKind, History, Move, Position};
use fastrand::Rng;
use support::random_game;

fn random_games(kind: GameKind) -> Vec<History> {
    (0..100).map(|seed| random_game(kind, &mut Rng::with_seed(seed))).collect()
}

#[test]
fn each_game_is_found_by_its_name_its_index_and_its_board_string() {
    for kind in GameKind::ALL {
        assert_eq!(GameKind::named(kind.rules().name), Some(kind));
        assert_eq!(GameKind::ALL[kind.index()], kind);
        assert_eq!(kind.start().kind(), kind);
        // Positions are stored as this text, so it must tell games with the same board apart.
        assert_eq!(kind.start().to_string().parse::<Position>(), Ok(kind.start()));
    }
    assert_eq!(GameKind::named("chess"), None);
}

#[test]
fn passes_and_flips_happen_only_where_the_rules_have_them() {
    for kind in GameKind::ALL {
        let (rules, games) = (kind.rules(), random_games(kind));
        assert_eq!(games.iter().any(|game| game.moves().contains(&Move::Pass)), rules.has_passes);
        for position in games.iter().flat_map(History::positions) {
            let opponent = position.turn().other();
            for square in position.legal_squares() {
                let after = position.play_unchecked(Move::Place(square));
                let lost = position.pieces(opponent) & !after.pieces(opponent);
                assert_eq!(position.flips(square), lost);
                assert_eq!(!lost.is_empty(), rules.flips_discs);
            }
        }
    }
}

#[test]
fn a_game_is_won_on_discs_or_by_a_line() {
    for kind in GameKind::ALL {
        let counts_discs = kind.rules().counts_discs;
        for end in random_games(kind).iter().map(History::end) {
            let outcome = end.outcome().unwrap();
            let lead = end.tournament_score().map(|[first, second]| first.abs_diff(second));
            assert_eq!(lead, counts_discs.then_some(outcome.margin));
            assert_eq!(end.discs().is_some(), counts_discs);
            assert_eq!(!end.winning_lines().is_empty(), !counts_discs && outcome.winner.is_some());
        }
    }
}

#[test]
fn a_transcript_reads_back_in_its_games_notation() {
    for kind in GameKind::ALL {
        let notation = &kind.rules().notation;
        for game in random_games(kind) {
            let squares = game.moves().iter().filter_map(|mv| mv.square()).collect();
            assert_eq!(notation.read_transcript(&game.transcript()), Some(squares));
        }
        for text in ["a", "a1b", "z9", "é"] {
            assert_eq!(notation.read_transcript(text), None, "{text}");
        }
    }
}

#[test]
fn every_square_has_its_own_coordinates_and_its_own_place_on_a_flat_page() {
    for kind in GameKind::ALL {
        let mut places = std::collections::BTreeSet::new();
        for square in kind.squares() {
            let ((layer, column, row), (x, y)) =
                (kind.coordinates(square), kind.flat_place(square));
            assert_eq!(kind.square_at(layer, column, row), Some(square));
            assert!(x.max(y) < kind.flat_size() && places.insert((x, y)), "{kind:?} {square}");
            let name = kind.rules().notation.square_name(square);
            assert!(name.ends_with(&format!("{}{}", char::from(b'a' + column), row + 1)), "{name}");
            assert_eq!(crossflip_core::Notation::read_any_square(&name), Some(square));
        }
        assert_eq!(kind.square_at(kind.layers(), 0, 0), None);
    }
}

#[test]
fn in_anti_othello_the_side_without_discs_wins_by_the_whole_board() {
    let wipe_out = |kind| support::replay(kind, "f5d6c5f6e7f4g5e6e3").end().outcome().unwrap();
    let [usual, anti] = [GameKind::Othello, GameKind::Anti].map(wipe_out);
    assert_eq!([usual, anti].map(|it| it.margin_for(crossflip_core::Side::First)), [64, -64]);
}
