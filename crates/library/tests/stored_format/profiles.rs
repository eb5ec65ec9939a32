//! The list of profiles, and where each keeps its data.

use crate::enveloped;
use crossflip_engine::{Step, clipped_name};
use crossflip_library::ProfileState::{Deleted, Erased, Present};
use crossflip_library::{Profile, ProfileId, ProfileList, keys};

const OTHER: ProfileId = ProfileId(0xbeef);

fn list(entries: &[(String, String)]) -> ProfileList {
    ProfileList::read(entries.iter().map(|(key, value)| (key.as_str(), value.as_str())))
}

#[test]
fn the_first_profile_has_the_names_that_earlier_releases_used() {
    let names = |id: ProfileId| [id.database(), id.key_prefix(), id.key()];
    assert_eq!(names(ProfileId::FIRST), ["crossflip", "crossflip.", "crossflip-profiles.00000000"]);
    assert_eq!(
        names(OTHER),
        ["crossflip-0000beef", "crossflip-0000beef.", "crossflip-profiles.0000beef"]
    );
    assert_eq!(
        [keys::LAST_PROFILE, keys::TAB_PROFILE, keys::OWNER],
        ["crossflip-profiles.last", "crossflip-profiles.tab", "v2.owner"]
    );
    assert_eq!(OTHER.to_stored(), enveloped(r#""0000beef""#));
}

#[test]
fn a_profile_in_every_state() {
    for (state, word) in [(Present, "present"), (Deleted, "deleted"), (Erased, "erased")] {
        let (name, portrait) = (clipped_name("Zoë"), Step::nearest(7));
        let profile = Profile { id: OTHER, name, portrait, state };
        let stored = enveloped(&format!(r#"{{"name":"Zoë","portrait":7,"state":"{word}"}}"#));
        assert_eq!(profile.to_stored(), stored);
        assert_eq!(Profile::from_stored(OTHER, &stored), Ok(profile));
    }
}

#[test]
fn a_missing_or_unreadable_entry_hides_no_profile() {
    for value in ["{", r#"{"version":3,"data":{}}"#] {
        let list = list(&[(OTHER.key(), value.to_owned())]);
        let ids = Vec::from_iter(list.with_state(Present).map(|profile| profile.id));
        assert_eq!((ids, list.usual()), (vec![OTHER, ProfileId::FIRST], ProfileId::FIRST));
    }
}

#[test]
fn one_profile_is_left_if_two_tabs_delete_the_last_two() {
    let entry =
        |id: ProfileId, state| (id.key(), Profile { state, ..Profile::unnamed(id) }.to_stored());
    let list = list(&[entry(ProfileId::FIRST, Erased), entry(OTHER, Deleted)]);
    assert_eq!((list.usual(), list.is_shared()), (OTHER, false));
}
