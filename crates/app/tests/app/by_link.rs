//! A game by link.

use crate::browser::Browser;
use crate::{BEFORE_WIPE_OUT, until_pass};
use crossflip_core::Side;

fn by_link(side: &str) -> Browser {
    let mut browser = Browser::open(if side == "X" { "game=tictactoe" } else { "" });
    browser.press("More").press("By link").press(side).type_in("own-name", "Ann").press("Done");
    browser
}

pub fn send(browser: &mut Browser) -> String {
    browser.wait().press("Send the link").output.split_once('#').unwrap().1.to_owned()
}

/// Ann and Bo after `squares`, each of which has been sent.
pub fn exchange(side: &str, squares: &str) -> (Browser, Browser) {
    let (mut ann, mut bo) = (by_link(side), Browser::open(""));
    for ply in 0..squares.len() / 2 {
        let (mover, other) = if ply % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        other.follow(&send(mover.play(&squares[2 * ply..][..2]))).wait();
    }
    (ann, bo)
}

#[test]
fn on_a_shared_device_a_link_for_an_unknown_game_asks_whose_it_is() {
    let (mut friend, mut device) = (by_link("Black"), Browser::open(""));
    device.add_ann_and_bo().follow(&send(friend.play("f5"))).reload().shows("whose game it is");
    assert!(device.kept_lines().is_empty());
    friend.follow(&send(device.press("Bo").wait().play("d6"))).wait();
    assert_eq!(device.follow(&send(friend.play("c3"))).wait().kept_lines(), ["f5d6c3"]);
    assert!(device.switch_to("Ann").kept_lines().is_empty());
}

#[test]
fn a_game_by_link_is_one_game_on_both_sides_and_each_moves_only_their_own_colour() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    for (ply, square) in
        ["f5", "d6", "c5", "f6", "e7", "f4", "g5", "e6", "e3"].into_iter().enumerate()
    {
        let (mover, other) = if ply % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        let board = mover.shows("Your turn").play(square).board();
        assert!(mover.with_class("playable").is_empty() && !mover.offers("Auto"));
        assert_eq!(other.follow(&send(mover)).wait().reload().board(), board);
    }
    ann.shows("You win!");
    bo.shows("Ann wins");
    assert_eq!(
        (ann.kept_lines(), bo.kept_lines()),
        (vec![format!("{BEFORE_WIPE_OUT}e3")], ann.kept_lines())
    );
    assert!(bo.press("Play again").shows("Ann to move").offers("Send the link"));
    bo.press("By link").press("Black").press("Done").play("f5").shows("Ann to move");

    // The last link is still to be had when the next game has begun.
    let last = send(&mut ann);
    ann.press("Play again").play("d3").menu("Games").wait().press_class("entry", 1).press("Share");
    assert_eq!(send(&mut ann), last);
}

#[test]
fn the_friend_can_move_first_and_a_pasted_link_opens_too() {
    let (mut ann, mut bo) = (by_link("White"), Browser::open(""));
    bo.paste(&format!("Your move: https://example.org/#{}", send(&mut ann))).play("f5");
    assert_eq!(ann.follow(&send(&mut bo)).wait().shows("Your turn").kept_lines(), ["f5"]);
}

#[test]
fn a_friend_who_must_pass_is_passed_for() {
    let line = until_pass(Side::Second);
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let squares = Vec::from_iter(line.moves().iter().map(ToString::to_string));
    for (ply, square) in squares.iter().enumerate() {
        let (mover, other) = if ply % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        if mover.play(square).offers("Send the link") {
            other.follow(&send(mover)).wait();
        }
    }
    ann.wait().shows("Your turn").press_class("playable", 0);
    assert_eq!(bo.follow(&send(&mut ann)).wait().board(), ann.board());
    assert!(bo.said().contains("You had no move, so your friend played again."));
    bo.reload().shows("You had no move, so your friend played again.");
}

#[test]
fn an_old_link_ones_own_and_a_changed_one_are_noticed_and_lose_nothing() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let first = send(ann.play("f5"));
    let second = send(bo.follow(&first).wait().play("d6"));
    let third = send(ann.follow(&second).wait().play("c3"));
    let board = bo.follow(&third).wait().board();
    for (link, remark) in [
        (&first, "an old link"),
        (&second, "the link you sent"),
        (&third.replace("f5d6c3", "f5f6e6"), "Move 2 in that link"),
        (&third.replace("f5d6c3", "f5d6c3d3c4"), "lost or changed"),
    ] {
        assert_eq!(bo.follow(link).wait().shows(remark).board(), board);
        assert!(!bo.offers("Use the link’s moves") && bo.kept_lines() == ["f5d6c3"]);
    }
    assert!(bo.menu("Study").attributes("data-move").contains(&"f5f6e6"));
    for cut in [&third[..third.len() - 3], &third.replace("c3", "c4")] {
        assert!(Browser::open(cut).wait().shows("lost or changed").kept_lines().is_empty());
    }
}

#[test]
fn only_an_unanswered_move_can_be_taken_back_and_the_friend_may_accept_that() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let answer = send(bo.follow(&send(ann.play("f5"))).wait().play("d6"));
    ann.follow(&answer).wait();
    assert_eq!(ann.press("Undo").play("d3").pieces(), 4);
    bo.follow(&send(ann.press("Resume").play("c3"))).wait();
    bo.follow(&send(ann.press("Undo").shows("If you have sent").play("c5")))
        .wait()
        .shows("Move 3 in that link");
    assert_eq!(bo.press("Use the link’s moves").wait().shows("Your turn").kept_lines(), ["f5d6c5"]);
}

#[test]
fn a_game_by_link_leaves_other_games_to_the_computer_and_is_not_steered_from_study() {
    let link = send(by_link("Black").play("f5"));
    let guest = || {
        let mut browser = Browser::open(&link);
        browser.wait();
        browser
    };
    assert!(guest().follow("p1=medium&p2=easy&pace=600000").press("Reset").offers("Auto"));
    let mut browser = guest();
    browser.paste("[Black \"a\"]\n[White \"b\"]\n\nf5 f6").press("Play from here");
    assert_eq!(browser.play("e6").wait().pieces(), 8);
    assert!(!guest().menu("Study").play("d6c3").offers("Make this the main line"));
}

#[test]
fn an_invited_friend_can_give_their_name_and_my_games_says_whose_turn_it_is() {
    let mut ann = by_link("Black");
    let mut bo = Browser::open(&send(ann.play("f5")));
    assert!(!bo.wait().said().contains("no name"));
    assert!(bo.offers("First lesson") && ann.my_games()[0].contains("Their turn"));
    ann.follow(&send(bo.play("d6"))).wait().play("c3");
    bo.follow(&send(&mut ann)).wait().press("Your name").type_in("own-name", "Bo");
    assert!(bo.press("Done").wait().my_games()[0].contains("Your turn"));
    ann.follow(&send(bo.play("d3"))).wait().play("c4").wait();
    assert!(ann.my_games()[0].contains("Ann – Bo") && !ann.offers("Your name"));
}

#[test]
fn a_link_is_not_taken_for_a_new_game_while_the_library_cannot_be_asked() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let first = send(ann.play("f5"));
    bo.follow(&first).wait().play("d6").follow(crate::FRIENDS).play("c4").wait().reload().wait();
    let board = bo.board();
    bo.profile.is_database_lost.set(true);
    assert_eq!(bo.follow(&first).wait().shows("database is missing").board(), board);
    bo.profile.is_database_lost.set(false);
    assert_eq!(bo.follow(&first).wait().shows("an old link").pieces(), 6);
}

#[test]
fn a_last_move_that_is_taken_back_before_it_is_sent_takes_its_result_along() {
    let (mut ann, mut bo) = exchange("X", "a1a2b1b2");
    ann.play("c1").shows("You win!").press("Undo").reload().play("c3");
    assert!(ann.my_games()[0].contains("Their turn"));
    bo.follow(&send(&mut ann)).wait().play("c2");
    ann.follow(&send(&mut bo)).wait().shows("O wins");
    assert!(ann.my_games()[0].contains("You lost") && bo.my_games()[0].contains("You won"));
    assert_eq!(ann.kept_lines(), bo.kept_lines());
}

#[test]
fn a_last_move_that_has_been_sent_is_final() {
    let (mut ann, bo) = exchange("X", "a1a2b1b2c1");
    let mut second_tab = ann.tab("");
    ann.press("Undo").shows("the result can’t change").reload();
    for tab in [&mut ann, second_tab.press("Undo")] {
        assert_eq!(tab.play("c3").pieces(), 4);
    }
    assert!(ann.my_games()[0].contains("You won") && bo.my_games()[0].contains("You lost"));
}

#[test]
fn an_answered_move_stands_though_its_player_has_taken_it_back_meanwhile() {
    let (mut ann, mut bo) = exchange("X", "a1a2b1b2c3");
    let (from_ann, from_bo) = (send(ann.press("Undo").play("c1")), send(bo.play("c2")));
    bo.follow(&from_ann).wait().shows("Move 5 in that link").shows("You win!");
    assert!(bo.offers("Send your moves"));
    ann.follow(&from_bo).wait().shows("now follows the link").reload().shows("O wins");
    assert_eq!([ann.kept_lines(), bo.kept_lines()], [["a1a2b1b2c3c2"]; 2]);
}

#[test]
fn a_link_that_is_only_further_on_is_taken_wherever_the_moves_between_were_made() {
    let (mut ann, mut bo) = exchange("Black", "f5d6");
    // An installed app and the browser have separate storage.
    let mut other =
        Browser::open(&send(bo.follow(&send(ann.copy("").play("c3"))).wait().play("d3")));
    let own = send(other.wait().play("c4"));
    assert_eq!(ann.copy(&own).wait().shows("the link you sent").kept_lines(), ["f5d6c3d3c4"]);
    ann.follow(&send(bo.follow(&own).wait().play("f4"))).wait().shows("Your turn");
    assert!(ann.with_class("warning").is_empty());
    assert_eq!(ann.kept_lines(), ["f5d6c3d3c4f4"]);
}

#[test]
fn what_a_messenger_adds_to_the_end_of_a_link_changes_nothing() {
    let (mut ann, bo) = exchange("Black", "f5d6");
    let link = send(ann.play("c3"));
    for tail in crate::links::TAILS.into_iter().chain(["&anything=1", "...", "%20thanks"]) {
        let link = format!("{link}{tail}");
        let pasted = format!("Your move (https://example.org/#{link}");
        for tab in [bo.copy(&link).wait(), Browser::open(&link).wait(), bo.copy("").paste(&pasted)]
        {
            assert!(tab.with_class("warning").is_empty(), "{tail}: {}", tab.text());
            assert_eq!(tab.shows("Your turn").kept_lines(), ["f5d6c3"], "{tail}");
        }
    }
}

#[test]
fn a_links_notice_ends_with_its_game() {
    let (mut ann, bo) = exchange("Black", "f5d6");
    let link = send(ann.play("c3"));
    for link in [link.replace("c3", "c4"), link, "mvoes=f5".to_owned()] {
        for next in ["Reset", "Tic-tac-toe"] {
            let text = bo.copy(&link).wait().press(next).text();
            assert!(
                !text.contains("That link")
                    && !text.contains("could not")
                    && !text.contains("no name"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_browser_that_first_saw_ones_own_link_takes_the_side_from_the_friends_answer() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let own = send(ann.play("f5"));
    let mut other = Browser::open(&own);
    let mut second_tab = other.wait().tab("");
    other.follow(&send(bo.follow(&own).wait().play("d6"))).wait().shows("Your turn");
    assert_eq!(second_tab.hear().with_class("playable").len(), 5);
    assert!(other.my_games()[0].contains("Ann – Friend"));
    assert_eq!(bo.follow(&send(other.reload().play("c3"))).wait().kept_lines(), ["f5d6c3"]);
}

#[test]
fn a_finished_game_from_before_links_were_tracked_is_final() {
    let (ann, _) = exchange("X", "a1a2b1b2c1");
    for store in [&ann.profile.storage, &ann.profile.database] {
        store
            .borrow_mut()
            .values_mut()
            .for_each(|it| *it = it.replace(r#""is_result_unsent":false,"#, ""));
    }
    assert!(!format!("{:?}", ann.profile.database).contains("is_result_unsent"));
    assert_eq!(ann.tab("").press("Undo").play("c3").pieces(), 4);
}

#[test]
fn ones_own_last_link_leaves_ones_side_as_it_is_or_lets_it_be_put_right() {
    let (mut ann, mut bo) = exchange("X", "a1a2b1");
    let from_bo = send(bo.play("b2"));
    let own = send(ann.follow(&from_bo).wait().play("c1"));
    assert!(Browser::open(&from_bo).wait().follow(&own).wait().my_games()[0].contains("You won"));

    let mut other = Browser::open(&own);
    let mut second_tab = other.wait().tab("");
    other.follow(&from_bo).wait().press("Switch sides").reload().shows("You win!");
    assert!(
        other.my_games()[0].contains("You won") && second_tab.hear().text().contains("You win!")
    );
    assert!(!ann.follow(&own).wait().offers("Switch sides"));
}

#[test]
fn a_move_made_on_ones_own_link_does_not_fix_the_side() {
    for answer in ["d6", "f6"] {
        let own = send(by_link("Black").play("f5"));
        let (mut bo, mut other) = (Browser::open(&own), Browser::open(&own));
        other.wait().play("d6").follow(&send(bo.wait().play(answer))).wait();
        other.press("Switch sides").shows("Your turn").reload().press_class("playable", 0);
        assert_eq!(
            bo.follow(&send(&mut other)).wait().shows("Your turn").kept_lines(),
            other.kept_lines()
        );
    }
}
