//! Built players, and what opponents think of their moves.

use crossflip_core::minimax::Minimax;
use crossflip_core::weights::{OpenLines, SquareWeights};
use crossflip_core::{Game, GameKind, Position, Squares};
use crossflip_engine::{
    Engine, Level, MinimaxConfig, MinimaxConfigError, MoveOrder, Opponent, Parameter, Step,
    basic_levels, clipped_name,
};
use fastrand::Rng;

/// The positions of some random games in which there is a square to choose.
fn positions(game: GameKind, games: u64) -> Vec<Position> {
    let mut found = Vec::new();
    for seed in 0..games {
        let (mut rng, mut position) = (Rng::with_seed(seed), game.start());
        while let Some(mv) = rng.choice(position.moves().collect::<Vec<_>>()) {
            found.extend(Some(position).filter(|it| !it.must_pass()));
            position = position.play_unchecked(mv);
        }
    }
    found
}

fn any_config(rng: &mut Rng) -> MinimaxConfig {
    let mut config = MinimaxConfig::default();
    for parameter in
        Squares(!0).map(Parameter::Square).chain(Parameter::LINES).chain([Parameter::Mobility])
    {
        config.set(parameter, rng.i16(-1_200..1_200), GameKind::Othello);
    }
    config.set(Parameter::Depth, rng.i16(1..4), GameKind::Othello);
    (config.order, config.pruning) = (MoveOrder::NAMED[rng.usize(..3)].0, rng.bool());
    config.name = clipped_name(
        ["", "Ada", "a name.b & c", "一二三四五六七八九十一二三四五六七八九十一"][rng.usize(..4)],
    );
    config
}

fn best_of(
    engine: &mut Engine,
    position: &Position,
    opponent: Opponent,
) -> Vec<crossflip_core::Move> {
    let values = engine.move_values(position, opponent).unwrap().values;
    let best = values.iter().map(|it| it.1).max();
    let mut moves = Vec::from_iter(values.iter().filter(|it| Some(it.1) == best).map(|it| it.0));
    moves.sort();
    moves
}

#[test]
fn the_usual_config_searches_as_the_cores_tables_do() {
    for position in GameKind::ALL.into_iter().flat_map(|game| positions(game, 2)) {
        let expected = match position {
            Position::Othello(game) | Position::Othello6(game) => {
                Minimax::new(SquareWeights).search(&game, 3)
            }
            Position::Anti(game) => {
                // It tries the moves in another order, so among equals it may find another first.
                let medium =
                    MinimaxConfig::of_medium(GameKind::Anti).search(&position, 3, &mut |_| {}).0;
                let value = Minimax::new(crossflip_core::weights::WeightsAndMobility)
                    .search(&game, 3)
                    .value;
                crossflip_core::minimax::Choice { value, ..medium }
            }
            Position::TicTacToe(game) => Minimax::new(OpenLines).search(&game, 3),
            Position::Cube(game) => {
                Minimax::new(crossflip_core::cube::weights::LineWeights).search(&game, 3)
            }
        };
        let config = match position.kind() {
            GameKind::TicTacToe => MinimaxConfig::default(),
            game => MinimaxConfig::of_medium(game),
        };
        assert_eq!(config.search(&position, 3, &mut |_| {}).0, expected, "{position}");
    }
}

#[test]
fn a_config_survives_its_text_and_neither_order_nor_pruning_changes_its_moves() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::new(|| 0.0));
    for position in GameKind::ALL.into_iter().flat_map(|game| positions(game, 3)) {
        let config = any_config(&mut rng);
        assert_eq!(config.to_string().parse(), Ok(Opponent::Built(config)));
        let mut other = config;
        (other.order, other.pruning) = (MoveOrder::Board, false);
        assert_eq!(
            config.favourites(&position),
            other.favourites(&position),
            "{config} {position}"
        );
        assert_eq!(
            best_of(&mut engine, &position, config.into()),
            config.favourites(&position),
            "{config} {position}"
        );
    }
}

#[test]
fn a_squares_weight_is_that_of_its_mirror_images_alone() {
    let config: MinimaxConfig = "minimax_weights.0.1.2.3.4.5.6.7.8.9".parse().unwrap();
    let weights = ["a1", "b8", "h3", "e1", "g2", "c7", "b5", "f6", "d3", "e5"]
        .map(|it| config.get(Parameter::Square(it.parse().unwrap())));
    assert_eq!(weights, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_wrong_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("minimax_depth.7", "\"depth\" needs 1 whole number from 1 to 6"),
        ("minimax_depth.0", "\"depth\" needs 1 whole number from 1 to 6"),
        ("minimax_mobility.1000", "from -999 to 999"),
        ("minimax_weights.1.2", "needs 10 whole numbers"),
        ("minimax_lines.1.2.3.x", "needs 4 whole numbers"),
        ("minimax_order.up", "\"order.up\" is no part"),
        ("minimax_", "is no part"),
    ] {
        let error = MinimaxConfig::parse_for(text, GameKind::Othello).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!("minimax".parse::<MinimaxConfig>(), Err(MinimaxConfigError::Other));
    assert_eq!(" MINIMAX_Depth.9 ".parse::<MinimaxConfig>().unwrap().depth(), 9);
}

#[test]
fn the_best_moves_of_a_levels_values_are_its_favourites() {
    let mut engine = Engine::new(|| 0.0);
    for position in GameKind::ALL.into_iter().flat_map(|game| positions(game, 1)) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut favourites = basic_levels::favourites(&position, level);
            favourites.sort();
            assert_eq!(
                best_of(&mut engine, &position, level.into()),
                favourites,
                "{level} {position}"
            );
        }
    }
    assert_eq!(engine.move_values(&GameKind::TicTacToe.start(), Step::FIRST.into()), None);
}

#[test]
fn mediums_config_plays_as_medium_once_the_opening_is_over() {
    for game in GameKind::ALL {
        let is_past_opening = |it: &&Position| {
            it.any_othello().is_none() || game.squares().size() - it.empties().size() > 8
        };
        for position in positions(game, 10).iter().filter(is_past_opening) {
            let mut favourites = basic_levels::favourites(position, Level::Medium);
            favourites.sort();
            let own = MinimaxConfig::of_medium(game).favourites(position);
            // Medium has a preference among winning cells, and blocks one of two threats.
            let is_decided = position.play_unchecked(own[0]).outcome().is_some()
                || position.threats(position.turn().other()).size() > 1;
            assert!(own == favourites || is_decided && own.contains(&favourites[0]), "{position}");
        }
    }
}

#[test]
fn a_name_can_stand_anywhere_and_is_never_cut_short() {
    let config: MinimaxConfig = "Minimax_Name.Ada_depth.6".parse().unwrap();
    assert_eq!(config.to_string(), "minimax_depth.6_name.Ada");
    let long = format!("name.{}", "a".repeat(21));
    assert_eq!(
        format!("minimax_{long}").parse::<MinimaxConfig>(),
        Err(MinimaxConfigError::Unknown(long))
    );
}
