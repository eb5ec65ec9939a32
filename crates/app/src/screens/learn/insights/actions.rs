//! What can be pressed in the insights.

use crossflip_coach::{InsightTopic, Theme};

#[derive(Clone)]
pub enum InsightsAction {
    /// Says whether a name is the person's.
    Claim(String, bool),
    CloseSheet,
    /// A collection by its place in the list, or My games.
    Choose(Option<usize>),
    AskForNames,
    ReviewAll(bool),
    Practise(InsightTopic),
    Lesson(Theme),
    OpenGames,
    Play,
}
