//! How it thinks: the tree, guessing, and building a player.

use crate::browser::Browser;
use crate::person::{has_class, text_of};
use crossflip_app::{Event, Gesture};

fn drawn(browser: &mut Browser) -> usize {
    browser.wait().attributes("data-node").len()
}

fn values(browser: &mut Browser) -> Vec<String> {
    browser.wait().attributes("data-value").into_iter().map(|it| it.to_string()).collect()
}

fn texts(browser: &Browser, class: &str) -> Vec<String> {
    browser.with_class(class).into_iter().map(text_of).collect()
}

/// The boards in the tree, without those of cut moves.
fn boards(browser: &Browser) -> usize {
    let nodes = browser.with_class("tree-node").into_iter();
    let visited = nodes.filter(|node| node.attribute("data-node").is_some());
    visited.filter(|node| node.children.iter().any(|it| has_class(it, "miniature"))).count()
}

fn heat(browser: &Browser) -> Vec<String> {
    texts(browser, "heat")
}

fn with_ada() -> Browser {
    let mut browser = Browser::open("view=lab&tab=weights");
    browser
        .play("b2")
        .type_in("dial1", "-7")
        .type_in("dial2", "9")
        .press("4")
        .type_in("name", " Ada ");
    browser.press("Save").wait().shows("Ada is saved");
    browser
}

#[test]
fn the_finished_tree_has_every_visited_position_and_its_cut_moves() {
    let mut browser = Browser::open("view=lab&game=tictactoe&depth=3&pruning=off&step=end");
    assert_eq!((drawn(&mut browser), browser.with_class("cut").len()), (1 + 9 + 72 + 504, 0));
    let pruned = drawn(browser.shows("Positions: 586").press("Alpha-beta pruning"));
    assert!(
        browser.shows(&format!("Positions: {pruned}")).with_class("cut").len() > 10 && pruned < 200
    );
    assert!(drawn(browser.press("Bad first")) > pruned);
    assert_eq!((drawn(browser.press("First")), drawn(browser.press("Next"))), (1, 2));
}

#[test]
fn every_example_shows_each_position_with_its_board_and_value() {
    for (game, third) in [("tictactoe", "A tie"), ("othello", "An endgame")] {
        let mut browser = Browser::open(&format!("view=lab&game={game}"));
        for example in ["A small tree", "With cuts", third] {
            let positions = drawn(browser.press(example));
            assert!((10..=30).contains(&positions), "{game}, {example}: {positions}");
            assert_eq!((boards(&browser), values(&mut browser).len()), (positions, positions));
            assert_eq!(values(&mut browser), values(browser.reload()));
            assert_eq!(browser.control(example).attribute("aria-pressed"), Some("true"));
        }
        assert!(!browser.press("With cuts").wait().with_class("crossed").is_empty());
    }
}

#[test]
fn a_larger_tree_keeps_its_values_and_shows_boards_on_zooming() {
    let mut browser = Browser::open("view=lab&moves=f5d6&depth=4&step=end");
    let (positions, shown) = (drawn(&mut browser), values(&mut browser).len());
    assert!(positions > 60 && shown > boards(&browser), "{positions} {shown}");
    let positions = drawn(browser.press("Zoom in").press("Zoom in").press("Zoom in"));
    assert!(boards(&browser) + 2 >= positions, "all but those that the edges cut off");
}

#[test]
fn tic_tac_toe_opens_on_a_textbook_tree_with_a_row_for_each_move_that_is_left() {
    let mut browser = Browser::open("game=tictactoe");
    browser.menu("Learn > How it thinks");
    let expected = ["+1", "−1", "−1", "0", "0", "0", "+1", "+1", "0", "0", "+1"];
    assert_eq!(values(&mut browser), expected);
    assert_eq!(values(browser.press("9")), expected);
    assert_eq!(texts(&browser, "tree-level"), ["MAXX", "MINO", "MAXX", "MINO"]);
    assert!(browser.with_class("bound").is_empty());
}

#[test]
fn an_estimate_at_tic_tac_toe_lies_between_a_loss_and_a_win() {
    for (player, expected) in
        [("minimax_depth.1", "+0.4"), ("minimax_depth.1_lines.-9.1.1.200", "−0.0018")]
    {
        let link = format!("view=lab&game=tictactoe&player={player}&step=end");
        assert_eq!(values(&mut Browser::open(&link))[0], expected);
    }
}

#[test]
fn an_othello_search_that_reaches_the_end_counts_discs() {
    let mut browser = Browser::open("view=lab&game=othello");
    browser.press("An endgame").wait().shows("Black plays g8, which is worth +4.");
    assert_eq!(values(&mut browser)[..2], ["+4", "−4"]);
}

#[test]
fn the_order_decides_between_tied_moves_unless_one_wins_sooner() {
    let mut browser = Browser::open("view=lab&game=tictactoe");
    browser.press("A tie").wait().shows("tie for the best value, +1: b2, c3. X plays b2,");
    browser.press("Previous").shows("c3 is worth +1 too. That is a tie").press("Last");
    let first =
        |browser: &mut Browser| texts(browser.wait(), "narration")[0].contains("X plays b2,");
    assert_ne!(first(browser.press("Good first")), first(browser.press("Bad first")));
    browser.press("Row by row").press("Prefer quicker wins").wait();
    browser.reload().wait().shows("X plays c3, which is worth +3.");
}

#[test]
fn a_better_value_is_kept_and_a_pass_is_not_a_move_that_is_tried() {
    let start = format!("{}O-XXXXXO--X", "X".repeat(54));
    let mut browser = Browser::open(&format!("view=lab&game=othello&start={start}&depth=6&step=2"));
    browser.wait().shows("White has no legal move and must pass, so it’s Black’s turn again.");
    browser.press("Next").press("Next").shows("That is the highest so far, so Black keeps it.");
}

#[test]
fn alpha_and_beta_are_shown_where_they_change() {
    let mut browser = Browser::open("view=lab&game=tictactoe");
    let bounds = texts(browser.press("With cuts").wait(), "bound");
    assert_eq!(bounds[..3], ["α: 0→+1", "β: +1→0", "α=+1"]);
    assert!(texts(browser.press("First").press("Next"), "bound").is_empty());
}

#[test]
fn the_pseudocode_follows_the_search() {
    let current = |browser: &mut Browser| {
        let lines = &browser.wait().with_class("pseudocode")[0].children;
        text_of(lines.iter().find(|line| line.attribute("aria-current").is_some()).unwrap())
    };
    let mut browser = Browser::open("view=lab&game=tictactoe");
    browser.press("With cuts").wait();
    for (press, line) in [
        ("First", "value(position, α, β):"),
        ("Next", "v = value("),
        ("Next", "v = value("),
        ("Next", "if the game is over"),
        ("Next", "MAX"),
        ("Skip to the next cut", "if α ≥ β"),
        ("Next", "MIN"),
        ("Last", "return the v"),
    ] {
        let current = current(browser.press(press));
        assert!(current.starts_with(line), "{current}, not {line}");
    }
    browser.press("Alpha-beta pruning").press("1").wait().press("First").press("Next");
    assert!(current(&mut browser).starts_with("if deep enough"));
    assert!(!texts(&browser, "pseudocode")[0].contains('α'));
}

#[test]
fn an_example_keeps_the_weights_that_are_being_edited() {
    let mut browser = with_ada();
    let weights = heat(browser.type_in("dial1", "33"));
    assert_eq!(heat(browser.press("Tree").press("With cuts").wait().press("Player")), weights);
}

#[test]
fn a_tree_too_large_to_draw_is_folded_and_says_so() {
    let mut browser = Browser::open("view=lab&game=tictactoe&depth=9&pruning=off&step=end");
    assert_eq!(drawn(&mut browser), 3_610);
    browser.shows("Positions: 549,946").shows("Folded below level 4 of 9");
}

#[test]
fn zooming_and_panning_keep_to_the_tree_and_any_position_can_be_looked_at() {
    let mut browser = Browser::open("view=lab&depth=3&pruning=off&step=end");
    let whole = drawn(&mut browser);
    let mut after = |zoom, shift| {
        browser.send(Event::Gesture(Gesture::new(zoom, 0.0, shift)));
        drawn(&mut browser)
    };
    let (left, right) = (after(4.0, 0.0), after(1.0, -1e9));
    assert!([left, right].iter().all(|count| (whole / 5..whole / 3).contains(count)));
    assert_eq!((after(f64::NAN, 0.0), after(0.0, 5.0)), (right, whole));
    for _ in 0..3 {
        let reply = browser.with_class("replies")[0].children[0].action.clone().unwrap();
        browser.send(crossflip_app::Event::Pressed(reply));
    }
    assert!(browser.with_class("replies")[0].children.is_empty());
    assert_eq!(drawn(browser.press("Zoom to this position")), 4);
    assert_eq!(drawn(browser.press("The whole tree")), whole);
}

#[test]
fn the_chart_counts_what_the_tree_draws() {
    let mut browser = Browser::open("view=lab&moves=f5d6c3&depth=4&step=end");
    let row = |browser: &mut Browser| {
        Vec::from_iter(
            browser.wait().with_class("visits")[0].children[1].children[3]
                .children
                .iter()
                .map(text_of),
        )
    };
    let counts = [
        drawn(&mut browser),
        drawn(browser.press("Bad first")),
        drawn(browser.press("Alpha-beta pruning")),
    ];
    let shown = Vec::from_iter(
        row(&mut browser).iter().map(|it| it.replace(',', "").parse::<usize>().unwrap()),
    );
    assert_eq!(shown, [4, counts[2], counts[1], counts[0]]);
}

#[test]
fn one_who_knows_minimax_guesses_every_step_and_one_who_does_not_is_told() {
    let mut browser = Browser::open("view=lab&moves=f5d6&depth=3");
    browser.wait().press("Guess the next step");
    let (mut values, mut cuts) = (0, 0);
    while browser.with_class("narration")[0].children[1].key == 1 {
        let question = text_of(&browser.with_class("narration")[0].children[0]);
        let options = Vec::from_iter(
            browser.with_class("narration")[0].children[1].children.iter().map(text_of),
        );
        let bound = |name: &str| {
            let digits = question
                .split(&format!("{name}\u{a0}=\u{a0}"))
                .nth(1)
                .unwrap()
                .split([' ', '.'])
                .next()
                .unwrap();
            digits.replace('−', "-").replace('∞', "99999").parse::<i32>().unwrap()
        };
        let is_about_value = question.contains("Which value");
        let answer = match is_about_value {
            true if question.starts_with("It’s Black") => options.len() - 1,
            true => 0,
            false => usize::from(bound("α") < bound("β")),
        };
        (values, cuts) =
            (values + usize::from(is_about_value), cuts + usize::from(!is_about_value));
        browser.press(&options[answer]).shows("Right!");
        browser.shows(match (is_about_value, answer) {
            (true, _) => "value, so",
            (false, 0) => "will not come this way",
            (false, _) => "is still below β",
        });
        if browser.offers("Next question") {
            browser.press("Next question");
        }
    }
    assert!(values > 2 && cuts > 2);
    browser
        .shows(&format!("{0} of {0} right", values + cuts))
        .press("First")
        .press("Next question");
    browser.press("They are cut").shows("Not quite");
}

#[test]
fn a_weight_changes_with_its_mirror_images_and_one_out_of_range_is_refused() {
    let mut browser = with_ada();
    assert_eq!(heat(&browser).iter().filter(|weight| *weight == "−7").count(), 4);
    browser.type_in("dial1", "1000").shows("a whole number from −999 to 999");
    assert_eq!(heat(browser.press("b2 and its mirror images: more"))[9], "−6");

    let mut browser = Browser::open("view=lab&game=tictactoe&tab=weights");
    assert_eq!(heat(browser.type_in("dial1", "10"))[..5], ["+30", "+20", "+30", "+20", "+40"]);
}

#[test]
fn a_kept_player_is_an_opponent_everywhere_and_its_games_are_not_counted() {
    let mut browser = with_ada();
    browser.reload().wait().press("Play against it").play_to_the_end().shows("Ada");
    assert_eq!((browser.statistics(5)[0], browser.my_games().len()), (0, 1));
    browser
        .press("Easy")
        .press("More")
        .press("Ada")
        .press("Done")
        .press("Auto")
        .press("Ada")
        .shows("Ada");

    let backup = browser.menu("Games > Backup > Save a backup").wait().output.clone();
    browser
        .follow("view=lab&tab=weights")
        .wait()
        .press("Ada")
        .press("Delete")
        .wait()
        .reload()
        .wait();
    assert!(!browser.offers("Ada"));
    assert_eq!(
        heat(browser.drop_file(backup).follow("view=lab&tab=weights").wait().press("Ada"))[9],
        "−7"
    );
}

#[test]
fn a_link_carries_the_player_and_the_step_to_another_browser() {
    let mut browser = with_ada();
    browser
        .press("Tree")
        .wait()
        .press("Skip to the next cut")
        .press("Share")
        .press("Copy the text");
    assert_eq!(
        browser.output,
        "minimax_depth.4_mobility.9_weights.90.-15.10.6.-7.-4.-3.2.1.0_name.Ada"
    );
    let link = browser.press("Copy the link").output.clone();
    let narration = |browser: &mut Browser| text_of(browser.wait().with_class("narration")[0]);
    assert_eq!(narration(Browser::open("").paste(&link)), narration(browser.reload()));
}

#[test]
fn a_link_with_a_value_out_of_range_says_what_is_allowed() {
    for (link, cause) in [
        ("view=lab&depth=7", "“depth” part needs a whole number from 1 to 6"),
        ("view=lab&game=tictactoe&depth=10", "from 1 to 9"),
        (
            "view=lab&player=minimax_weights.1",
            "“weights” part needs 10 whole numbers from −999 to 999",
        ),
        ("view=lab&player=hard", "cannot be “hard”"),
        ("p2=minimax_depth.9", "from 1 to 6"),
        ("p2=minimax_deep.3", "know its “deep.3”"),
        ("view=series&games=1002", "from 2 to 1000"),
        ("view=series&games=3", "even number"),
    ] {
        Browser::open(link).shows(cause);
    }
}

#[test]
fn a_player_that_was_overwritten_or_deleted_can_be_taken_back() {
    let mut browser = with_ada();
    let weights = heat(&browser);
    browser.type_in("dial1", "33").press("Save").wait().press("Take it back").wait();
    assert_eq!(heat(browser.press("Ada")), weights);
    browser.press("Delete").wait().press("A new player").press("Take it back").wait();
    assert_eq!(heat(browser.reload().wait().press("Ada")), weights);
}

#[test]
fn a_links_warning_ends_with_the_next_link_and_a_player_is_never_taken_for_a_level() {
    let mut browser = Browser::open("view=lab&depth=7");
    assert!(browser.follow("view=lab&tab=weights&depth=3").with_class("warning").is_empty());
    assert!(browser.type_in("name", "medium").press("Save").wait().offers("medium (Minimax 3)"));
}

#[test]
fn after_a_game_the_lab_opens_on_its_start() {
    let mut browser = Browser::open(crate::FRIENDS);
    browser.play(crate::BEFORE_WIPE_OUT).play("e3").menu("Learn > How it thinks > Player");
    assert_eq!(browser.pieces(), 4);
}

const LOOK: &str = "Look at my game (counts as help)";

#[test]
fn opening_the_lab_during_a_game_is_no_help_until_the_game_is_looked_at() {
    for (looks, helped) in [(false, 0), (true, 1)] {
        let mut browser = Browser::open("p2=step1&seed=1");
        let board = browser.play("f5").wait().board();
        assert_eq!(browser.menu("Learn > How it thinks > Player").reload().wait().pieces(), 4);
        assert!(browser.press("Tree").wait().offers(LOOK) && browser.press("Player").offers(LOOK));
        if looks {
            assert!(browser.press(LOOK).board() == board && !browser.offers(LOOK));
            assert_eq!(browser.menu("Play").menu("Learn > How it thinks > Player").board(), board);
        }
        assert_eq!(browser.menu("Play").play_to_the_end().statistics(5)[4], helped);
    }
}

#[test]
fn the_lab_opens_on_a_game_between_two_people() {
    let mut browser = Browser::open(crate::FRIENDS);
    assert_eq!(browser.play("f5d6").menu("Learn > How it thinks > Player").pieces(), 6);
    assert!(!browser.offers(LOOK));
}

#[test]
fn keeping_a_player_twice_still_offers_the_one_that_it_replaced() {
    let mut browser = with_ada();
    let weights = heat(&browser);
    assert!(!browser.press("Save").offers("Take it back"));
    browser
        .type_in("dial1", "33")
        .press("Save")
        .press("Save")
        .wait()
        .shows("replaces your earlier");
    browser.press("Take it back").wait().reload().wait();
    assert_eq!(heat(browser.press("Ada")), weights);
}

#[test]
fn unsaved_weights_stay_within_reach_when_another_player_is_chosen() {
    let mut browser = with_ada();
    let kept = heat(&browser);
    let changed = heat(browser.type_in("dial1", "33"));
    assert_ne!(heat(browser.press("Medium")), changed);
    assert_eq!(heat(browser.press("Take it back")), changed);

    let unnamed = heat(browser.press("A new player").type_in("dial1", "5"));
    assert_eq!(heat(browser.press("Ada")), kept);
    assert_eq!(heat(browser.press("Minimax 2 (not saved)")), unnamed);
    assert_eq!(heat(browser.press("Ada (not saved)")), changed);
    // The player that this replaces takes its place among the unsaved.
    assert_eq!(heat(browser.press("Save").press("Ada (not saved)")), kept);
}

#[test]
fn a_number_that_is_refused_leaves_the_weight_as_it_was_before_the_typing() {
    let mut browser = Browser::open("view=lab&tab=weights");
    for (keystrokes, expected) in [
        (&["1", "10", "100", "1000"][..], "+90"),
        (&["100", "10", "1", "", "-"], "+90"),
        (&["-5", "-50"], "−50"),
        (&["2", "20", "200", "2000", "20000"], "−50"),
        (&["2000", "200"], "+200"),
    ] {
        keystrokes.iter().for_each(|text| _ = browser.type_in("dial1", text));
        assert_eq!(heat(&browser)[0], expected, "{keystrokes:?}");
    }
}
