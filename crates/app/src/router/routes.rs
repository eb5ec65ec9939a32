//! Which screen an address names.

use crate::screen::{Context, Overrides, ScreenResult};
use crate::screens::{games, learn, play, profiles, study};
use crossflip_links::{Address, LinkError, TurnLink};

type OpenFn = fn(&Address, &mut Context) -> ScreenResult;

/// Each screen's `view`, the parts that its address may have besides the common ones, and its maker.
const SCREENS: &[(&str, &[&str], OpenFn)] = &[
    (Address::PLAY, play::PARTS, play::open),
    (TurnLink::VIEW, TurnLink::PARTS, play::arrival::open),
    ("series", play::series::PARTS, play::series::open),
    ("learn", &[], learn::hub::open),
    ("lessons", &[], learn::course::open),
    ("rules", &[], learn::course::open),
    ("lesson", learn::lesson::PARTS, learn::lesson::open),
    ("ladder", &[], learn::ladder::open),
    ("puzzles", learn::puzzles::PARTS, learn::puzzles::open),
    ("daily", learn::daily::PARTS, learn::daily::open),
    ("openings", learn::openings::PARTS, learn::openings::open),
    ("repertoire", learn::repertoire::PARTS, learn::repertoire::open),
    ("trainer", learn::trainer::PARTS, learn::trainer::open),
    ("insights", learn::insights::PARTS, learn::insights::open),
    ("practice", learn::practice::PARTS, learn::practice::open),
    ("lab", learn::lab::PARTS, learn::lab::open),
    (Address::STUDY, study::moves::PARTS, study::moves::open),
    ("review", study::review::PARTS, study::review::open),
    ("coach", study::coach::PARTS, study::coach::open),
    ("retry", study::retry::PARTS, study::retry::open),
    (Address::EXPLORER, study::explorer::PARTS, study::explorer::open),
    ("editor", study::editor::PARTS, study::editor::open),
    ("enter", study::entry::PARTS, study::entry::open),
    ("print", study::print::PARTS, study::print::open),
    ("games", games::list::PARTS, games::list::open),
    ("bin", games::list::PARTS, games::list::open),
    ("collections", &[], games::collections::open),
    ("collection", games::collection::PARTS, games::collection::open),
    ("keep", &[], games::import::open),
    ("stats", &[], games::stats::open),
    ("backup", &[], games::backup::open),
    ("open", &[], games::open::open),
    ("file", games::file::PARTS, games::file::open),
    ("profiles", &[], profiles::open),
];

const COMMON_PARTS: &[&str] =
    &["view", "game", "p1", "p2", "moves", "start", "seed", "lang", "pace"];

/// The screens that someone else can take over. The addresses of the others hold a person's games.
const IMPERSONAL: &[&str] =
    &["learn", "lessons", "lesson", "ladder", "daily", "games", "stats", "backup"];

/// Where another profile goes in place of `address`: to the same screen, afresh, or else to Play.
pub fn for_another_profile(address: &Address) -> Address {
    let kept = ["view", "game", "name", "day"].into_iter();
    kept.filter(|_| IMPERSONAL.contains(&address.view()))
        .fold(Address::default(), |fresh, part| fresh.with_some(part, address.get(part)))
}

pub fn open(address: Address, cx: &mut Context) -> ScreenResult {
    let bad_view = || LinkError::BadValue { part: "view", value: address.view().to_owned() };
    let known = SCREENS.iter().find(|(view, ..)| view.eq_ignore_ascii_case(address.view()));
    let (_, parts, open) = known.ok_or_else(bad_view)?;
    let is_unknown = |part: &&str| !COMMON_PARTS.contains(part) && !parts.contains(part);
    if let Some(part) = address.part_names().find(is_unknown) {
        return Err(LinkError::UnknownPart(part.to_owned()));
    }
    open(&Overrides::strip(address), cx)
}
