//! What a link changes for as long as it is in the address, without touching the settings.

use crossflip_library::Settings;
use crossflip_links::{Address, LinkError};
use crossflip_text::Language;

/// The longest pause that a link may ask for.
const LONGEST_PACE_MS: u32 = 600_000;

#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub pace: Option<u32>,
}

impl Overrides {
    pub fn read(address: &Address) -> Result<Self, LinkError> {
        let pace = |pace: &str| pace.parse().ok().filter(|&millis| millis <= LONGEST_PACE_MS);
        Ok(Self {
            language: address.read("lang", Language::for_tag)?,
            pace: address.read("pace", pace)?,
        })
    }

    /// The link's language, or else that of the settings.
    pub fn chosen_language(self, settings: &Settings) -> Option<Language> {
        self.language.or_else(|| Language::for_tag(settings.language.as_ref()?))
    }

    pub fn strip(address: Address) -> Address {
        address.without("lang").without("pace")
    }

    pub fn add_to(self, address: Address) -> Address {
        let language = self.language.map(|language| language.tag);
        address.with_some("lang", language).with_some("pace", self.pace)
    }
}
