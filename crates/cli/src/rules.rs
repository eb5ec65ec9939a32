//! The `--rules` flag.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use crossflip_core::GameKind;

#[derive(clap::Args)]
pub struct RulesFlag {
    /// The game
    #[arg(long = "rules", value_name = "NAME", default_value = "othello", value_parser = game_by_name())]
    pub game: GameKind,
}

fn game_by_name() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(|game| game.rules().name)).map(|name| {
        let named = GameKind::ALL.into_iter().find(|game| game.rules().name == name);
        named.expect("only these names are let through")
    })
}
