//! Profiles: several people in one browser.

use crate::browser::Browser;
use crate::person::text_of;
use crate::{BEFORE_WIPE_OUT, FRIENDS};
use crossflip_app::Event;
use crossflip_library::ProfileId;

impl Browser {
    fn save_name(&mut self, name: &str, button: &str) -> &mut Self {
        self.type_in("profile-name", name).press(button)
    }

    /// Names the first profile Ann, and adds one for Bo.
    pub fn add_ann_and_bo(&mut self) -> &mut Self {
        self.menu("Settings > Profiles > Add a profile").save_name("Ann", "Next");
        self.save_name("Bo", "Save").press("Back")
    }

    pub fn switch_to(&mut self, name: &str) -> &mut Self {
        self.press("Menu").press_class("switcher-row", 0).press(name)
    }

    fn playing(&self) -> Option<String> {
        self.with_class("switcher").first().map(|it| text_of(it))
    }

    fn delete_profile(&mut self, name: &str) -> &mut Self {
        self.follow("view=profiles").press("Edit").press(&format!("Edit {name}")).press("Delete")
    }

    fn faces(&self) -> Vec<String> {
        self.with_class("profile").into_iter().map(text_of).collect()
    }
}

/// Ann is playing, and has one game with the move f5.
fn family() -> Browser {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5").add_ann_and_bo();
    browser
}

#[test]
fn someone_who_plays_alone_sees_no_profile_and_stores_none() {
    let mut browser = Browser::open(FRIENDS);
    assert_eq!(browser.play("f5").playing(), None);
    assert!(browser.press("Menu").with_class("switcher-row").is_empty());
    browser.press("Settings").press("Profiles").press("Add a profile").press("Close");
    browser.follow("view=backup").press("Save a backup");
    assert_eq!(browser.file_name, "crossflip-backup-2027-01-15.json");
    assert!(browser.profile.storage.borrow().keys().all(|key| key.starts_with("crossflip.")));
}

#[test]
fn each_has_their_own_games_results_stars_and_settings() {
    let mut browser = Browser::open(&format!("p1=human&p2=easy&moves={BEFORE_WIPE_OUT}"));
    browser.play("e3").follow("view=daily").solve_puzzle().menu("Settings > Dark > Close");
    browser.menu("Play").add_ann_and_bo().switch_to("Bo").shows("First lesson");
    assert!(browser.said().contains("Bo is playing now"));
    assert_eq!((browser.pieces(), browser.my_games().len()), (4, 0));
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    browser.press("Light").press("Close").play("d3").menu("Learn");
    assert!(browser.starred_days().is_empty());

    // Learn is a screen that the next person can take over.
    assert_eq!(browser.switch_to("Ann").starred_days().len(), 1);
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(browser.kept_lines(), [format!("{BEFORE_WIPE_OUT}e3")]);
    assert_eq!(browser.press("Close").switch_to("Bo").kept_lines(), ["d3"]);
    assert_eq!(browser.reload().playing().unwrap(), "Bo");
}

#[test]
fn two_tabs_stay_with_their_profiles() {
    let mut ann = family();
    let mut bo = ann.tab("");
    bo.switch_to("Bo").follow(FRIENDS).play("d3");
    ann.hear().play("d6").reload().go_back().go_forward().follow("view=games");
    bo.hear().play("c5").reload();
    assert_eq!(ann.hear().attributes("data-game"), ["f5d6"]);
    assert_eq!((bo.kept_lines(), bo.playing().unwrap()), (vec!["d3c5".to_owned()], "Bo".into()));
    assert_eq!(ann.tab("").playing().unwrap(), "Bo", "a new tab has the last choice");
}

#[test]
fn a_switch_leaves_a_persons_game_and_takes_no_answer_that_was_meant_for_them() {
    let mut browser = family();
    assert_eq!(browser.press("Study").switch_to("Bo").fragment(), "");
    browser.switch_to("Ann").is_library_held = true;
    browser.follow("view=games").switch_to("Bo").release_library();
    assert_eq!((browser.fragment(), browser.attributes("data-game").len()), ("view=games", 0));
}

#[test]
fn a_move_that_is_on_its_way_survives_a_switch() {
    for (is_storage_full, is_database_full) in [(false, false), (true, false), (false, true)] {
        let mut browser = family();
        browser.profile.is_storage_full.set(is_storage_full);
        browser.profile.is_database_full.set(is_database_full);
        browser.is_library_held = true;
        browser.play("d6c3").switch_to("Bo");
        assert_eq!(browser.text().contains("Saving first"), is_storage_full);
        assert_eq!(browser.release_library().playing().unwrap(), "Bo");
        assert!(browser.kept_lines().is_empty());
        let ann = Browser::start_as(browser.profile.clone(), ProfileId::FIRST, "");
        assert_eq!(ann.kept_lines(), ["f5d6c3"]);
    }
}

#[test]
fn with_no_room_anywhere_the_moves_last_as_long_as_the_tab() {
    let mut browser = family();
    browser.profile.is_storage_full.set(true);
    browser.profile.is_database_full.set(true);
    browser.play("d6").switch_to("Bo").switch_to("Ann");
    assert_eq!(browser.pieces(), 6);
    assert_eq!(browser.follow("view=games").attributes("data-game"), ["f5d6"]);
}

#[test]
fn a_clock_and_the_computer_wait_while_someone_else_plays() {
    let mut browser = family();
    browser.follow("p1=human&p2=easy&clock=1").play("d3").switch_to("Bo").wait();
    browser.profile.ticks.set(browser.profile.ticks.get() + 600_000);
    assert_eq!((browser.pieces(), browser.running_clock()), (4, None));
    assert_eq!(browser.switch_to("Ann").pieces(), 5);
    while browser.state() == "thinking" {
        browser.tick();
    }
    assert_eq!((browser.shows("1:00").pieces(), browser.running_clock()), (6, Some("first")));
}

#[test]
fn a_name_must_be_there_and_be_new_and_can_be_changed() {
    let mut browser = family();
    browser
        .follow("view=profiles")
        .press("Add a profile")
        .save_name("  ", "Save")
        .shows("a name first");
    browser.save_name(" ann ", "Save").shows("already has that name").save_name("<b>Al", "Save");
    browser.press("Edit").press("Edit Bo").press("Owl").save_name("Abe", "Save");
    assert_eq!(browser.reload().faces(), ["<b>Al", "Abe", "Ann"]);
    browser.press("Edit").press("Edit Abe");
    assert_eq!(browser.control("Owl").attribute("aria-pressed"), Some("true"));
}

#[test]
fn a_second_press_adds_no_second_profile() {
    let mut browser = Browser::open("view=profiles");
    browser.press("Add a profile");
    for (name, button) in [("Ann", "Next"), ("Bo", "Save")] {
        let press = Event::Pressed(browser.control(button).action.clone().unwrap());
        browser.save_name(name, button).send(press);
        assert!(browser.with_class("problem").is_empty());
    }
    assert_eq!(browser.faces(), ["Ann", "Bo"]);
}

#[test]
fn a_class_of_thirty_is_added_from_two_tabs_at_once() {
    let first = family();
    let mut tabs = [(); 2].map(|()| first.tab("view=profiles"));
    let names = Vec::from_iter((10..38).map(|number| format!("pupil{number}")));
    for (index, name) in names.iter().enumerate() {
        tabs[index % 2].press("Add a profile").save_name(name, "Save");
    }
    let [browser, _] = &mut tabs;
    assert_eq!(browser.hear().faces().len(), 30);
    for name in &names {
        browser.switch_to(name).follow(FRIENDS).play("f5");
    }
    assert!(names.iter().all(|name| browser.switch_to(name).kept_lines() == ["f5"]));
}

#[test]
fn a_deletion_can_be_taken_back_now_or_later() {
    let mut browser = family();
    browser.delete_profile("Ann").shows("Ann’s profile is deleted");
    assert_eq!((browser.faces(), browser.playing()), (vec!["Bo".to_owned()], None));
    assert_eq!(browser.press("Take it back").press("Ann").kept_lines(), ["f5"]);

    browser.delete_profile("Ann").reload().press("Edit").press("Edit Bo");
    assert!(!browser.offers("Delete"), "the last profile stays");
    assert_eq!(browser.press("Close").press("Restore").switch_to("Ann").pieces(), 5);
}

#[test]
fn deleting_for_good_asks_first_and_removes_only_that_profile() {
    for (gone, left, line) in [("Ann", "Bo", "d3"), ("Bo", "Ann", "f5")] {
        let mut browser = family();
        browser.switch_to("Bo").follow(FRIENDS).play("d3");
        let id = browser.switch_to(gone).person;
        browser.delete_profile(gone).press("Delete for good").press("Keep it");
        assert!(!browser.profile.database_of(id).is_empty());
        browser.press("Delete for good").press("Delete for good").reload();
        assert_eq!((browser.faces(), browser.kept_lines()), (vec![left.into()], vec![line.into()]));
        assert!(browser.profile.database_of(id).is_empty());
        let is_trace = |(key, value): (&String, &String)| {
            key.starts_with(&id.key_prefix()) || value.contains(gone)
        };
        assert!(!browser.profile.storage.borrow().iter().any(is_trace));
    }
}

#[test]
fn a_tab_whose_profile_is_deleted_elsewhere_asks_who_is_playing() {
    let mut browser = family();
    browser.follow("view=profiles").press("Add a profile").save_name("Cy", "Save");
    let [mut hearing, mut frozen, mut discarded] = [(); 3].map(|()| browser.tab(""));
    browser.delete_profile("Ann");
    // A move made before the news arrives is still Ann's.
    hearing.play("d6").hear().shows("Ann’s profile is deleted");
    let stored = browser.profile.storage.borrow().clone();
    frozen.send(Event::Returned(Some(stored.into_iter().collect())));
    for tab in [&mut hearing, &mut frozen, discarded.reload()] {
        assert_eq!(tab.shows("Who’s playing?").faces(), ["Bo", "Cy"]);
        assert!(tab.kept_lines().is_empty());
    }
    assert_eq!(hearing.press("Take it back").press("Ann").kept_lines(), ["f5d6"]);
}

#[test]
fn a_profile_that_cannot_be_saved_is_not_offered() {
    let mut browser = family();
    browser.profile.is_storage_full.set(true);
    browser.follow("view=profiles").press("Add a profile").save_name("Cy", "Save");
    assert_eq!(browser.shows("can’t be saved").faces(), ["Ann", "Bo"]);
    assert!(!browser.text().contains("Cy"));

    for is_blocked in [false, true] {
        let mut browser = Browser::open("view=profiles");
        browser.profile.is_blocked.set(is_blocked);
        browser.profile.is_storage_full.set(true);
        browser.reload().press("Add a profile").save_name("Ann", "Next").shows("can’t be saved");
        assert!(browser.faces().is_empty() && !browser.offers("Save"));
    }
}

#[test]
fn a_backup_is_one_persons_and_is_not_merged_into_anothers_unasked() {
    let mut browser = family();
    browser.switch_to("Bo").follow(FRIENDS).play("d3").follow("view=backup").press("Save a backup");
    assert_eq!(browser.file_name, "crossflip-backup-Bo-2027-01-15.json");
    let backup = browser.output.clone();
    assert_eq!(Browser::open("").drop_file(backup.clone()).kept_lines(), ["d3"]);
    browser.drop_file(backup.clone()).shows("0 new items");

    let anns = browser.switch_to("Ann").press("Save a backup").output.clone();
    assert_eq!(Browser::open("").drop_file(anns).shows("is merged").kept_lines(), ["f5"]);
    browser.drop_file(backup.clone()).shows("This is Bo’s backup, but Ann is playing");
    assert_eq!(browser.press("Don’t merge").wait().kept_lines(), ["f5"]);
    assert_eq!(browser.drop_file(backup).press("Merge anyway").wait().kept_lines().len(), 2);
}

#[test]
fn a_switch_waits_for_a_merge() {
    let backup =
        Browser::open("").paste("c4c3").follow("view=backup").press("Save a backup").output.clone();
    let mut browser = family();
    browser.is_library_held = true;
    browser.drop_file(backup).switch_to("Bo").shows("Saving first").release_library().wait();
    assert_eq!((browser.playing().unwrap(), browser.kept_lines().len()), ("Bo".into(), 0));
    assert_eq!(browser.switch_to("Ann").kept_lines().len(), 2);
}

#[test]
fn review_all_belongs_to_one_profile() {
    let mut ann = family();
    ann.follow(&format!("p1=human&p2=easy&moves={BEFORE_WIPE_OUT}")).play("e3");
    ann.follow("view=insights").press("Review all");
    let mut bo = ann.tab("");
    assert!(bo.switch_to("Bo").jobs.is_empty());
    // The second tab took the work over while it was Ann's, and hands it back.
    assert!(!ann.hear().jobs.is_empty());
    ann.wait();
    let has_review = |it: &Browser| {
        it.profile.database_of(it.person).keys().any(|key| key.starts_with("review."))
    };
    assert_eq!((has_review(&ann), has_review(bo.hear().wait())), (true, false));
}

#[test]
fn a_profile_is_not_restored_under_a_name_that_is_in_use() {
    let mut browser = family();
    browser
        .delete_profile("Bo")
        .follow("view=profiles")
        .press("Add a profile")
        .save_name("bo", "Save");
    browser.reload().press("Edit").press("Restore").shows("Rename that one first");
    assert_eq!(browser.reload().faces(), ["Ann", "bo"]);
}

#[test]
fn a_pasted_move_from_a_friend_asks_whose_game_it_is_and_the_answer_has_their_name() {
    let (mut friend, _) = crate::by_link::exchange("Black", "");
    let link = crate::by_link::send(friend.play("d3"));
    let mut browser = family();
    assert_eq!(browser.paste(&format!("https://example.org/#{link}")).faces(), ["Ann", "Bo"]);
    assert_eq!(browser.kept_lines(), ["f5"]);
    assert!(crate::by_link::send(browser.press("Bo").wait().play("c3")).contains("from=Bo"));
}
