//! Building a player: its numbers and its name, saving it, and sending it into games.

mod draft;
mod view;

pub use view::{heat_map, panel};

use super::actions::LabAction;
use crate::components::challenge;
use crate::screen::{Context, places};
use crate::screens::learn::lab::actions::BuildAction;
use crossflip_core::{GameKind, Square};
use crossflip_engine::{Level, MinimaxConfig, Parameter, clipped_name};
use crossflip_library::is_same_name;
use crossflip_links::Address;
use crossflip_text::say;
use draft::NumberDraft;

const FIRST_PARAMETER: &str = ".dial";
const NAME_FIELD: &str = "name";
const PARAMETER_FIELDS: [&str; 6] = ["dial1", "dial2", "dial3", "dial4", "dial5", "dial6"];

pub struct PlayerBuilder {
    pub is_trying: bool,
    /// The one whose weight is being changed.
    pub square: Square,
    pub draft: Option<NumberDraft>,
    /// The players that were left with changes, overwritten or deleted in this visit.
    unsaved: Vec<MinimaxConfig>,
    /// The saved player that was deleted or overwritten last.
    displaced: Option<MinimaxConfig>,
}

/// The depth that the lab begins with, since its tree is still small.
pub fn usual_config(game: GameKind) -> MinimaxConfig {
    let mut config = if weighs_squares(game) {
        MinimaxConfig::of_medium(game)
    } else {
        MinimaxConfig::default()
    };
    config.set(Parameter::Depth, 2, game);
    config
}

/// Whether a built player of `game` has a weight for each square. If not, it weighs lines.
fn weighs_squares(game: GameKind) -> bool {
    game.rules().flips_discs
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
    fn parameters(&self, game: GameKind) -> Vec<Parameter> {
        if weighs_squares(game) {
            vec![Parameter::of_square(game, self.square), Parameter::Mobility]
        } else {
            Parameter::of_lines(game).collect()
        }
    }

    pub fn choose(&mut self, square: Square, cx: &mut Context) {
        self.square = square;
        cx.announce(say!(cx.text().weight_of, square = square));
        cx.reveal(FIRST_PARAMETER);
    }

    pub fn typed(&mut self, name: &str, text: String, config: &mut MinimaxConfig, game: GameKind) {
        if name == NAME_FIELD {
            config.name = clipped_name(&text.replace('_', " "));
        } else if let Some((parameter, _)) =
            self.parameters(game).into_iter().zip(PARAMETER_FIELDS).find(|it| it.1 == name)
        {
            let draft =
                NumberDraft::after(self.draft.take(), parameter, text, config.get(parameter));
            config.set(parameter, draft.value(game), game);
            self.draft = Some(draft);
        }
    }

    /// Puts `chosen` in the place of `config`, whose unsaved changes are set aside.
    fn load(
        &mut self,
        chosen: MinimaxConfig,
        config: &mut MinimaxConfig,
        game: GameKind,
        cx: &mut Context,
    ) {
        let left = std::mem::replace(config, chosen);
        if left != chosen && is_unsaved(&left, game, cx) && !self.unsaved.contains(&left) {
            let (text, back) = (cx.text(), BuildAction::LoadUnsaved(self.unsaved.len()));
            cx.inform(cx.text().unsaved_set_aside).offer(text.take_back, LabAction::Build(back));
            self.unsaved.push(left);
        }
    }

    /// Any later notice ends the offer to take it back, so the list has the player too.
    fn note_displaced(&mut self, displaced: Option<MinimaxConfig>) {
        self.unsaved.extend(displaced.filter(|config| !self.unsaved.contains(config)));
        self.displaced = displaced;
    }

    fn save(&mut self, config: &mut MinimaxConfig, game: GameKind, cx: &mut Context) {
        config.name = clipped_name(config.name.trim());
        let replaced = cx.save_built_player(game, *config, false);
        // Saving the same player twice must not forget the one that it replaced the first time.
        self.note_displaced(match replaced {
            Some(same) if same == *config => self.displaced.filter(|it| has_same_name(it, config)),
            other => other,
        });
        let text = cx.text();
        match self.displaced.filter(|displaced| displaced != config) {
            Some(_) => cx
                .inform(say!(cx.text().player_replaced, name = config.name))
                .offer(text.take_back, LabAction::Build(BuildAction::Restore)),
            None => _ = cx.inform(say!(text.player_saved, name = config.name)),
        }
    }

    pub fn act(
        &mut self,
        action: BuildAction,
        config: &mut MinimaxConfig,
        game: GameKind,
        cx: &mut Context,
    ) {
        let text = cx.text();
        match action {
            BuildAction::Trying(is_trying) => self.is_trying = is_trying,
            BuildAction::Nudge(parameter, by) => {
                config.set(parameter, config.get(parameter) + by, game);
                cx.announce(config.get(parameter).to_string());
            }
            BuildAction::Load(place) => {
                let saved = place.and_then(|place| cx.built_players(game).into_iter().nth(place));
                self.load(saved.unwrap_or(usual_config(game)), config, game, cx);
            }
            BuildAction::LoadMedium => self.load(MinimaxConfig::of_medium(game), config, game, cx),
            BuildAction::LoadUnsaved(place) => {
                let Some(&chosen) = self.unsaved.get(place) else { return };
                cx.end_notice();
                self.load(chosen, config, game, cx);
            }
            BuildAction::Save => self.save(config, game, cx),
            BuildAction::Delete => {
                self.note_displaced(cx.save_built_player(game, *config, true));
                cx.inform(say!(text.player_deleted, name = config.name))
                    .offer(text.take_back, LabAction::Build(BuildAction::Restore));
            }
            BuildAction::Restore => {
                let Some(displaced) = self.displaced.take() else { return };
                cx.save_built_player(game, displaced, false);
                cx.inform(say!(text.player_restored, name = displaced.name));
            }
            BuildAction::Play => challenge(game, (*config).into(), cx),
            BuildAction::Series => cx.go(series_against_medium(game, *config)),
        }
    }
}

fn has_same_name(one: &MinimaxConfig, other: &MinimaxConfig) -> bool {
    is_same_name(one.name.trim(), other.name.trim())
}

/// Whether the list of players has no other way back to `config`.
fn is_unsaved(config: &MinimaxConfig, game: GameKind, cx: &Context) -> bool {
    ![usual_config(game), MinimaxConfig::of_medium(game)].contains(config)
        && !cx.built_players(game).contains(config)
}

fn series_against_medium(game: GameKind, config: MinimaxConfig) -> Address {
    places::series(game, [config.into(), Level::Medium.into()])
}
