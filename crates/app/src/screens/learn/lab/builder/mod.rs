//! Building a player: its numbers and its name, saving it, and sending it into games.

mod draft;
mod view;

pub use view::{heat_map, panel};

use super::actions::LabAction;
use crate::components::challenge;
use crate::screen::{Context, places};
use crossflip_core::{GameKind, Square};
use crossflip_engine::{Dial, Level, Recipe, clipped_name};
use crossflip_library::is_same_name;
use crossflip_links::Address;
use crossflip_text::say;
use draft::NumberDraft;

const FIRST_DIAL: &str = ".dial";
const NAME_FIELD: &str = "name";
const DIAL_FIELDS: [&str; 4] = ["dial1", "dial2", "dial3", "dial4"];

#[derive(Clone, Copy)]
pub enum BuildAction {
    /// Whether the board plays moves, as opposed to choosing a weight.
    Trying(bool),
    Nudge(Dial, i16),
    /// A saved player by its place, or the usual one.
    Load(Option<usize>),
    LoadMedium,
    /// An unsaved player by its place.
    LoadUnsaved(usize),
    Save,
    Delete,
    /// Brings back the player that was deleted or overwritten last.
    Restore,
    Play,
    Series,
}

pub struct PlayerBuilder {
    pub is_trying: bool,
    /// The one whose weight is being changed.
    pub square: Square,
    pub draft: Option<NumberDraft>,
    /// The players that were left with changes, overwritten or deleted in this visit.
    unsaved: Vec<Recipe>,
    /// The saved player that was deleted or overwritten last.
    displaced: Option<Recipe>,
}

/// The depth that the lab begins with, since its tree is still small.
pub fn usual_recipe(game: GameKind) -> Recipe {
    let mut recipe = Recipe::default();
    recipe.set(Dial::Depth, 2, game);
    recipe
}

/// Whether a built player of `game` has a weight for each square. If not, it weighs lines.
fn weighs_squares(game: GameKind) -> bool {
    match game {
        GameKind::Othello => true,
        GameKind::TicTacToe => false,
    }
}

impl PlayerBuilder {
    pub fn new(game: GameKind) -> Self {
        let corner = Square::new(0, 0).expect("a1 is a square");
        Self {
            is_trying: !weighs_squares(game),
            square: corner,
            draft: None,
            unsaved: Vec::new(),
            displaced: None,
        }
    }

    /// The numbers that have a field.
    fn dials(&self, game: GameKind) -> Vec<Dial> {
        if weighs_squares(game) {
            vec![Dial::Square(self.square), Dial::Mobility]
        } else {
            Dial::LINES.into()
        }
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
            let draft = NumberDraft::after(self.draft.take(), dial, text, recipe.get(dial));
            recipe.set(dial, draft.value(game), game);
            self.draft = Some(draft);
        }
    }

    /// Puts `chosen` in the place of `recipe`, whose unsaved changes are set aside.
    fn load(&mut self, chosen: Recipe, recipe: &mut Recipe, game: GameKind, cx: &mut Context) {
        let left = std::mem::replace(recipe, chosen);
        if left != chosen && is_unsaved(&left, game, cx) && !self.unsaved.contains(&left) {
            let (text, back) = (cx.text(), BuildAction::LoadUnsaved(self.unsaved.len()));
            cx.inform(cx.text().unsaved_set_aside).offer(text.take_back, LabAction::Build(back));
            self.unsaved.push(left);
        }
    }

    /// Any later notice ends the offer to take it back, so the list has the player too.
    fn note_displaced(&mut self, displaced: Option<Recipe>) {
        self.unsaved.extend(displaced.filter(|recipe| !self.unsaved.contains(recipe)));
        self.displaced = displaced;
    }

    fn save(&mut self, recipe: &mut Recipe, game: GameKind, cx: &mut Context) {
        recipe.name = clipped_name(recipe.name.trim());
        let replaced = cx.save_built_player(game, *recipe, false);
        // Saving the same player twice must not forget the one that it replaced the first time.
        self.note_displaced(match replaced {
            Some(same) if same == *recipe => self.displaced.filter(|it| has_same_name(it, recipe)),
            other => other,
        });
        let text = cx.text();
        match self.displaced.filter(|displaced| displaced != recipe) {
            Some(_) => cx
                .inform(say!(cx.text().player_replaced, name = recipe.name))
                .offer(text.take_back, LabAction::Build(BuildAction::Restore)),
            None => _ = cx.inform(say!(text.player_kept, name = recipe.name)),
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
            BuildAction::Trying(is_trying) => self.is_trying = is_trying,
            BuildAction::Nudge(dial, by) => {
                recipe.set(dial, recipe.get(dial) + by, game);
                cx.announce(recipe.get(dial).to_string());
            }
            BuildAction::Load(place) => {
                let saved = place.and_then(|place| cx.built_players(game).into_iter().nth(place));
                self.load(saved.unwrap_or(usual_recipe(game)), recipe, game, cx);
            }
            BuildAction::LoadMedium => self.load(Recipe::of_medium(game), recipe, game, cx),
            BuildAction::LoadUnsaved(place) => {
                let Some(&chosen) = self.unsaved.get(place) else { return };
                cx.end_notice();
                self.load(chosen, recipe, game, cx);
            }
            BuildAction::Save => self.save(recipe, game, cx),
            BuildAction::Delete => {
                self.note_displaced(cx.save_built_player(game, *recipe, true));
                cx.inform(say!(text.player_deleted, name = recipe.name))
                    .offer(text.take_back, LabAction::Build(BuildAction::Restore));
            }
            BuildAction::Restore => {
                let Some(displaced) = self.displaced.take() else { return };
                cx.save_built_player(game, displaced, false);
                cx.inform(say!(text.player_restored, name = displaced.name));
            }
            BuildAction::Play => challenge(game, (*recipe).into(), cx),
            BuildAction::Series => cx.go(series_against_medium(game, *recipe)),
        }
    }
}

fn has_same_name(one: &Recipe, other: &Recipe) -> bool {
    is_same_name(one.name.trim(), other.name.trim())
}

/// Whether the list of players has no other way back to `recipe`.
fn is_unsaved(recipe: &Recipe, game: GameKind, cx: &Context) -> bool {
    ![usual_recipe(game), Recipe::of_medium(game)].contains(recipe)
        && !cx.built_players(game).contains(recipe)
}

fn series_against_medium(game: GameKind, recipe: Recipe) -> Address {
    places::series(game, [recipe.into(), Level::Medium.into()])
}
