//! How profiles look.

use crate::node::{Node, el};
use crate::portrait::{Mood, portrait};
use crate::words::Words;
use crossflip_engine::Step;
use crossflip_library::Profile;

/// Adds a profile's portrait and name to `holder`.
pub fn with_face<A>(holder: Node<A>, profile: &Profile, mood: Mood) -> Node<A> {
    let name = el("bdi.profile-name").child(profile.name.to_string());
    holder.child(portrait(profile.portrait.into(), mood)).child(name)
}

/// A large button for one profile. The one that is playing smiles.
pub fn tile<A>(profile: &Profile, is_playing: bool) -> Node<A> {
    let button = el("button.profile").key_of(u64::from(profile.id.0).wrapping_add(1)).attr_if(
        is_playing,
        "aria-current",
        true,
    );
    with_face(button, profile, if is_playing { Mood::Happy } else { Mood::Calm })
}

/// A few of the animals side by side, for a screen that has no profile to show yet.
pub fn group_picture<A>() -> Node<A> {
    let faces = [3, 7, 12, 16].map(|step| portrait(Step::nearest(step).into(), Mood::Happy));
    el("div.group-picture").children(faces)
}

/// The twenty animals, of which one is chosen.
pub fn portrait_picker(chosen: Step, words: Words) -> Node<Step> {
    let choice = |step: Step| {
        let (name, is_chosen) = (words.level(step), step == chosen);
        el("button")
            .attr("aria-pressed", is_chosen)
            .attr("title", &name)
            .label(name)
            .child(portrait(step.into(), if is_chosen { Mood::Happy } else { Mood::Calm }))
            .on(step)
    };
    el("div.portrait-picker")
        .attr("role", "group")
        .label(words.text.profile_portrait)
        .children(Step::all().map(choice))
}
