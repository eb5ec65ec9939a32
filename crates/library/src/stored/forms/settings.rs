//! The stored form of the [`Settings`].

use super::notation::StoredGameKind;
use super::progress::StoredPuzzleSource;
use crate::stored::{StoredForm, Unreadable, from_stored, to_stored};
use crate::{AutoSpeed, BoardColour, ColourScheme, ReplyPace, Settings, Starter, THINK_MS};
use crossflip_engine::PlayerName;
use serde::{Deserialize, Serialize};

stored_enum!(StoredColourScheme for ColourScheme {
    System = "system",
    Light = "light",
    Dark = "dark",
});
stored_enum!(StoredBoardColour for BoardColour {
    Green = "green",
    Blue = "blue",
    Wood = "wood",
    Slate = "slate",
});
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredStarter {
    You,
    Opponent,
    Random,
}

stored_enum!(StoredReplyPace for ReplyPace { Slow = "slow", Normal = "normal", Fast = "fast" });
stored_enum!(StoredAutoSpeed for AutoSpeed { Slow = "slow", Normal = "normal", Fast = "fast" });

/// A field that an earlier release did not write takes its value from [`Settings::default`].
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct StoredSettings {
    game: StoredGameKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_variant: Option<StoredGameKind>,
    language: Option<String>,
    theme: StoredColourScheme,
    show_legal_moves: bool,
    auto_pass: bool,
    sound: bool,
    shortcuts: bool,
    /// Earlier releases wrote `you` here whether or not it had been chosen.
    starter: StoredStarter,
    /// Whether a `starter` of `you` stands for taking turns.
    alternates: bool,
    speed: StoredAutoSpeed,
    think_ms: u32,
    balanced_start: bool,
    puzzles: StoredPuzzleSource,
    coach_warns: bool,
    /// It replaces `shows_lead`, which earlier releases wrote as false unless it was turned on.
    hides_lead: bool,
    shows_thoughts: bool,
    names: [PlayerName; 2],
    own_name: PlayerName,
    sparring: String,
    own_names: Vec<String>,
    own_collection: Option<String>,
    board_colour: StoredBoardColour,
    reply_pace: StoredReplyPace,
    keeps_playing: bool,
}

impl StoredForm for StoredSettings {}

impl Default for StoredSettings {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<Settings> for StoredSettings {
    fn from(settings: Settings) -> Self {
        Self {
            game: settings.game.into(),
            other_variant: settings.other_variant.map(Into::into),
            language: settings.language,
            theme: settings.theme.into(),
            show_legal_moves: settings.show_legal_moves,
            auto_pass: settings.auto_pass,
            sound: settings.sound,
            shortcuts: settings.shortcuts,
            starter: match settings.starter {
                Starter::Alternate | Starter::You => StoredStarter::You,
                Starter::Opponent => StoredStarter::Opponent,
                Starter::Random => StoredStarter::Random,
            },
            alternates: settings.starter == Starter::Alternate,
            speed: settings.speed.into(),
            think_ms: settings.think_ms,
            balanced_start: settings.balanced_start,
            puzzles: settings.puzzles.into(),
            coach_warns: settings.coach_warns,
            hides_lead: !settings.shows_lead,
            shows_thoughts: settings.shows_thoughts,
            names: settings.names,
            own_name: settings.own_name,
            sparring: settings.trainer_source,
            own_names: settings.own_names,
            own_collection: settings.own_collection,
            board_colour: settings.board_colour.into(),
            reply_pace: settings.reply_pace.into(),
            keeps_playing: settings.keeps_playing,
        }
    }
}

impl From<StoredSettings> for Settings {
    fn from(stored: StoredSettings) -> Self {
        Self {
            game: stored.game.into(),
            other_variant: stored.other_variant.map(Into::into),
            language: stored.language,
            theme: stored.theme.into(),
            show_legal_moves: stored.show_legal_moves,
            auto_pass: stored.auto_pass,
            sound: stored.sound,
            shortcuts: stored.shortcuts,
            starter: match stored.starter {
                StoredStarter::You if stored.alternates => Starter::Alternate,
                StoredStarter::You => Starter::You,
                StoredStarter::Opponent => Starter::Opponent,
                StoredStarter::Random => Starter::Random,
            },
            speed: stored.speed.into(),
            think_ms: stored.think_ms,
            balanced_start: stored.balanced_start,
            puzzles: stored.puzzles.into(),
            coach_warns: stored.coach_warns,
            shows_lead: !stored.hides_lead,
            shows_thoughts: stored.shows_thoughts,
            names: stored.names,
            own_name: stored.own_name,
            trainer_source: stored.sparring,
            own_names: stored.own_names,
            own_collection: stored.own_collection,
            board_colour: stored.board_colour.into(),
            reply_pace: stored.reply_pace.into(),
            keeps_playing: stored.keeps_playing,
        }
    }
}

impl Settings {
    /// The value for [`keys::SETTINGS`](crate::keys::SETTINGS).
    pub fn to_stored(&self) -> String {
        to_stored(&StoredSettings::from(self.clone()))
    }

    /// Reads the settings of any version.
    pub fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let settings = Self::from(from_stored::<StoredSettings>(value)?);
        THINK_MS.contains(&settings.think_ms).then_some(settings).ok_or(Unreadable::Damaged)
    }
}
