//! Building a player: its numbers and its name, keeping it, and sending it into games.

mod view;

pub use view::{heat_map, panel};

use crate::model::Address;
use crate::screens::base::{Context, challenge, places};
use crossflip_core::{GameKind, Square};
use crossflip_engine::{Dial, Level, Recipe, clipped_name};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

const FIRST_DIAL: &str = ".dial";
const NAME_FIELD: &str = "name";
const DIAL_FIELDS: [&str; 4] = ["dial1", "dial2", "dial3", "dial4"];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum BuildAction {
    /// Whether the board plays moves, as opposed to choosing a weight.
    Trying(bool),
    Nudge(Dial, i16),
    /// A kept player by its place, or the usual one.
    Load(Option<usize>),
    LoadMedium,
    Keep,
    Delete,
    /// Brings back the player that was deleted or overwritten last.
    Restore,
    Play,
    Series,
}

pub struct Builder {
    pub is_trying: bool,
    /// The one whose weight is being changed.
    pub square: Square,
    /// What is typed for a number. It may be none yet.
    pub draft: Option<(Dial, String)>,
    displaced: Option<Recipe>,
}

/// The depth that the lab begins with, since its tree is still small.
pub fn usual_recipe(game: GameKind) -> Recipe {
    let mut recipe = Recipe::default();
    recipe.set(Dial::Depth, 2, game);
    recipe
}

impl Builder {
    pub fn new(game: GameKind) -> Self {
        let corner = Square::new(0, 0).expect("a1 is a square");
        Self {
            is_trying: game == GameKind::TicTacToe,
            square: corner,
            draft: None,
            displaced: None,
        }
    }

    /// The numbers that have a field.
    fn dials(&self, game: GameKind) -> Vec<Dial> {
        match game {
            GameKind::Othello => vec![Dial::Square(self.square), Dial::Mobility],
            GameKind::TicTacToe => Dial::LINES.into(),
        }
    }

    /// The draft's number, if it is one in range.
    fn drafted(&self, game: GameKind) -> Option<(Dial, i16)> {
        let (dial, text) = self.draft.as_ref()?;
        Some((
            *dial,
            text.trim()
                .replace('−', "-")
                .parse()
                .ok()
                .filter(|it| dial.range(game).contains(it))?,
        ))
    }

    pub fn choose(&mut self, square: Square, cx: &mut Context) {
        self.square = square;
        cx.announce(say!(cx.text().weight_of, square = square));
        cx.reveal(FIRST_DIAL);
    }

    pub fn typed(&mut self, name: &str, text: String, recipe: &mut Recipe, game: GameKind) {
        if name == NAME_FIELD {
            recipe.name = clipped_name(&text.replace('_', " "));
        } else if let Some((dial, _)) =
            self.dials(game).into_iter().zip(DIAL_FIELDS).find(|it| it.1 == name)
        {
            self.draft = Some((dial, text));
            self.drafted(game).into_iter().for_each(|(dial, value)| recipe.set(dial, value, game));
        }
    }

    pub fn act(
        &mut self,
        action: BuildAction,
        recipe: &mut Recipe,
        game: GameKind,
        cx: &mut Context,
    ) {
        let text = cx.text();
        match action {
            BuildAction::Trying(is_trying) => {
                (self.is_trying, cx.board.refused) = (is_trying, None)
            }
            BuildAction::Nudge(dial, by) => {
                recipe.set(dial, recipe.get(dial) + by, game);
                cx.announce(recipe.get(dial).to_string());
            }
            BuildAction::Load(place) => {
                let kept = place.and_then(|place| cx.session.built(game).into_iter().nth(place));
                *recipe = kept.unwrap_or(usual_recipe(game));
            }
            BuildAction::LoadMedium => *recipe = Recipe::of_medium(game),
            BuildAction::Keep => {
                recipe.name = clipped_name(recipe.name.trim());
                self.displaced = cx.session.keep_built(game, *recipe, false);
                let notice = cx.notices.inform(say!(text.player_kept, name = recipe.name));
                if self.displaced.is_some_and(|displaced| displaced != *recipe) {
                    notice.offer(text.take_back, BuildAction::Restore);
                }
            }
            BuildAction::Delete => {
                self.displaced = cx.session.keep_built(game, *recipe, true);
                cx.notices
                    .inform(say!(text.player_deleted, name = recipe.name))
                    .offer(text.take_back, BuildAction::Restore);
            }
            BuildAction::Restore => {
                let Some(displaced) = self.displaced.take() else { return };
                cx.session.keep_built(game, displaced, false);
                cx.notices.inform(say!(text.player_kept, name = displaced.name));
            }
            BuildAction::Play => challenge(game, (*recipe).into(), cx),
            BuildAction::Series => cx.go(series_against_medium(game, *recipe)),
        }
    }
}

fn series_against_medium(game: GameKind, recipe: Recipe) -> Address {
    places::series(game, [recipe.into(), Level::Medium.into()])
}
