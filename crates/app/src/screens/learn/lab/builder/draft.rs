//! A number while it is being typed.

use crossflip_core::GameKind;
use crossflip_engine::Parameter;

pub struct NumberDraft {
    pub parameter: Parameter,
    /// It may be no number yet.
    pub text: String,
    /// The value before the typing began. On the way to 1000, the field passes through 1, 10 and
    /// 100, and none of those is what the person wants.
    before: i16,
}

impl NumberDraft {
    /// Once the field of `parameter`, whose value is `current`, holds `text`.
    pub fn after(earlier: Option<Self>, parameter: Parameter, text: String, current: i16) -> Self {
        // Anything but adding or deleting at the end begins a new number.
        let goes_on = |earlier: &Self| {
            earlier.parameter == parameter
                && (text.starts_with(&earlier.text) || earlier.text.starts_with(&text))
        };
        let before = earlier.filter(goes_on).map_or(current, |earlier| earlier.before);
        Self { parameter, text, before }
    }

    fn number(&self, game: GameKind) -> Option<i16> {
        let number = self.text.trim().replace('−', "-").parse().ok()?;
        self.parameter.range(game).contains(&number).then_some(number)
    }

    pub fn is_wrong(&self, game: GameKind) -> bool {
        !self.text.is_empty() && self.number(game).is_none()
    }

    /// What the parameter is worth while the field holds this.
    pub fn value(&self, game: GameKind) -> i16 {
        self.number(game).unwrap_or(self.before)
    }
}
