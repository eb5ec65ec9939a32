use crate::browser::Browser;

/// What messengers, mail and the sentence around a link add to its end.
pub const TAILS: [&str; 10] = [
    ".",
    ")",
    ").",
    "!",
    "%22",
    "%E3%80%82",
    "&fbclid=IwAR0-x_y",
    "?fbclid=IwAR0",
    "&utm_source=a&gclid=b.",
    "&amp;igshid=1",
];

fn with_saved_game() -> Browser {
    let mut browser = Browser::open("");
    browser.play("f5").wait();
    browser
}

#[test]
fn a_link_sets_the_game_the_seats_and_the_pace() {
    let mut browser = Browser::open("game=tictactoe&p1=hard&p2=human&moves=b2a1&pace=123");
    assert!(browser.timers.iter().any(|(_, millis)| *millis == 123));
    assert_eq!((browser.board(), browser.state()), ("O---X----".into(), "thinking"));
    assert_eq!(browser.wait().shows("Your turn").pieces(), 3);
}

#[test]
fn a_link_can_give_a_start_with_the_second_side_to_move() {
    for start in ["X--------O", "X--------%20O", "x--------+o"] {
        let mut browser = Browser::open(&format!("start={start}&p1=human&p2=human"));
        assert_eq!(browser.play("c3").board(), "X-------O");
    }
}

#[test]
fn looking_at_a_link_leaves_the_saved_game_saved() {
    let saved = with_saved_game();
    for link in ["moves=d3c3", "p1=easy&p2=easy", "game=tictactoe&p2=hard&pace=0"] {
        assert_eq!(saved.tab(link).wait().tab("").board(), saved.board(), "{link}");
    }
    let mut back = saved.tab("moves=d3c3");
    while !back.timers.is_empty() {
        back.ring(0);
    }
    assert_eq!(back.press("Back to my game").reload().board(), saved.board());
}

#[test]
fn playing_in_a_links_game_saves_it_and_keeps_the_old_one_in_my_games() {
    let saved = with_saved_game();
    let mut browser = saved.tab("p1=human&p2=human&moves=d3c3&pace=0");
    let board = browser.play("c4").board();
    assert_eq!(browser.fragment(), "pace=0");
    assert_eq!(browser.reload().board(), board);
    assert_eq!(browser.menu("Games").press_class("entry", 1).board(), saved.board());
}

#[test]
fn a_link_typed_into_an_open_page_is_followed_and_can_be_left() {
    let mut browser = with_saved_game();
    let board = browser.board();
    assert_eq!(browser.follow("moves=d3c3c4").pieces(), 7);
    assert_eq!(browser.go_back().board(), board);
}

#[test]
fn a_malformed_link_names_its_fault_and_shows_the_saved_game() {
    let saved = with_saved_game();
    for (link, cause) in [
        ("game=chess", "“game” part cannot be “chess”"),
        ("game=tictactoe&p2=max", "“p2” part cannot be “max”"),
        ("moves=f5d6a1", "Move 3, a1, is not legal for Black"),
        ("moves=f5d", "“moves” part cannot be “f5d”"),
        ("moves=f5é", "“moves” part cannot be “f5é”"),
        ("game=othello&start=X--------O", "“start” part cannot be"),
        ("pace=-1", "“pace” part cannot be “-1”"),
        ("seed=x", "“seed” part cannot be “x”"),
        ("lang=xx", "“lang” part cannot be “xx”"),
        ("view=attic", "“view” part cannot be “attic”"),
        ("view=study&moves=f5&at=x", "“at” part cannot be “x”"),
        ("moves=f5d6...", "“moves” part cannot be “f5d6...”"),
        ("mvoes=f5", "know its “mvoes”"),
    ] {
        assert_eq!(saved.tab(link).shows(cause).board(), saved.board());
    }
}

#[test]
fn a_links_game_that_the_computer_finishes_alone_is_not_counted() {
    let mut browser = Browser::open("p1=hard&p2=human&moves=a1a2b1b2");
    assert_eq!(browser.wait().shows("Hard wins").statistics(7), [0; 5]);
}

#[test]
fn what_is_added_to_the_end_of_a_link_is_left_out() {
    for link in ["moves=f5d6", "moves=f5d6&p1=human&p2=hard", "view=review&moves=f5d6&at=2"] {
        let board = Browser::open(link).board();
        for tail in TAILS {
            let mut browser = Browser::open(&format!("{link}{tail}"));
            assert!(browser.with_class("warning").is_empty(), "{link}{tail}");
            assert_eq!(browser.reload().board(), board, "{link}{tail}");
        }
    }
    assert_eq!(with_saved_game().tab("view=games&search=Lee+J.").attributes("value"), ["Lee J."]);
}
