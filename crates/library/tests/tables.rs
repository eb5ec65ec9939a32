//! Whose turn it is at a table, and where Undo and Redo lead.

mod support;

use crossflip_core::{GameKind, Side};
use crossflip_library::{AutoMode, Lineup, Seat, Table};
use crossflip_records::Ending;
use support::{WIPE_OUT, othello, played};

/// A person plays Black against Easy.
fn table(squares: &str) -> Table {
    Table::new(GameKind::Othello, 1, 0).for_line(1, othello(squares), 0)
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns_and_spare_the_opening() {
    let table = Table { cursor: 2, ..table("f5d6c3d3c4") };
    assert_eq!((table.undo_target(), table.redo_target()), (Some(0), Some(4)));
    assert_eq!(Table { opening_plies: 2, ..table.clone() }.undo_target(), None);
    let watched = Table { auto: AutoMode::Paused, ..table };
    assert_eq!((watched.undo_target(), watched.redo_target()), (Some(1), Some(3)));
}

#[test]
fn a_loss_on_time_holds_only_at_the_end_of_the_line() {
    let mut table = Table { early_ending: Some(Ending::OutOfTime(Side::First)), ..table("f5d6") };
    assert_eq!((table.result(), table.is_humans_turn()), (Some(Some(Side::Second)), false));
    table.cursor = 0;
    assert_eq!((table.result(), table.is_humans_turn()), (None, true));
    table.cut_at(0);
    assert!(!table.is_finished());
}

#[test]
fn a_move_by_link_is_final_once_the_friend_has_answered_it() {
    let lineup = Lineup { side: Side::First, opponent: Seat::Remote };
    assert!(Table { lineup, cursor: 0, ..table("f5") }.is_humans_turn());
    assert!(!Table { lineup, cursor: 0, ..table("f5d6") }.is_humans_turn());
}

#[test]
fn a_table_follows_another_tab_but_never_to_a_computers_turn() {
    for (main, cursor) in [("f5d6c3d3", 4), ("f5d6c3", 2), ("f5f6e6", 1), (WIPE_OUT, 9)] {
        let mut table = table("f5d6");
        table.catch_up(&played(1, main));
        assert_eq!((table.line, table.cursor), (othello(main), cursor), "{main}");
    }
}

#[test]
fn auto_mode_pauses_when_another_tab_takes_the_game_elsewhere() {
    let mut table = Table { auto: crossflip_library::AutoMode::Running, ..table("f5d6") };
    table.catch_up(&played(1, "f5f6e6"));
    assert!(table.is_auto() && !table.is_running());
}
