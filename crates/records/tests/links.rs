//! Links, as forums and mail pass them on.

mod common;

use common::{
    SHORTEST, assert_readings, for_each_seed, only_cause, only_game, random_game, summary,
};
use crossflip_core::{GameKind, Othello};
use crossflip_records::{Cause, find_link};

const SITE: &str = "https://example.org/crossflip/";
const BOARD: &str = "------------------XO------OXXO-----XXX------O-------------------";

#[test]
fn our_link_is_found_wherever_it_stands() {
    let fragment = "game=othello&p2=hard&moves=f5d6c3&new=1";
    let link = format!("{SITE}#{fragment}");
    let escaped = link.replace('&', "&amp;");
    for text in [
        link.clone(),
        format!("#{fragment}"),
        format!("Look: crossflip.html#{fragment}!"),
        format!("Was c4 better ({link})? I think so."),
        format!("After f5 d6 c3 I was lost.\n{link}\nWhat now?"),
        format!("見て：{link}。どう？"),
        format!("> > <{link}>\r\n> Thanks"),
        format!("“{link}”"),
        format!("**{link}**"),
        format!("[my game]({link})"),
        format!("[{link}]({link})"),
        format!("[url={link}]my game[/url]"),
        format!("[url={link}]{link}[/url]"),
        format!("&lt;{escaped}&gt;"),
        format!("<p><a href=\"{escaped}\" rel=\"nofollow\">{escaped}</a></p>"),
        format!("<a href='{escaped}'>{SITE}#game=othello&amp;p2=ha...</a>"),
        link.replace("d6", "d\u{200b}6<wbr>"),
        link.replace('=', "=3D").replace("d6", "d=\r\n6"),
    ] {
        assert_eq!(find_link(&text).as_deref(), Some(fragment), "{text}");
        assert_eq!(summary(&text), ["f5d6c3"], "{text}");
    }
    assert_eq!(find_link("#lang=de&pace=0").as_deref(), Some("lang=de&pace=0"));
}

#[test]
fn mail_may_wrap_a_link_anywhere() {
    for_each_seed(|rng| {
        let plies = rng.u8(1..70).into();
        let stem = random_game(rng, Othello::START, 9).end();
        let start = if rng.bool() { stem } else { GameKind::Othello.start() };
        let history = random_game(rng, start, plies);
        let board = format!("&start={start}").replace(' ', "");
        let board = if start == stem { board.as_str() } else { "" };
        let fragment = format!("game=othello{board}&moves={}", history.transcript());
        let link = format!("{SITE}#{fragment}");
        let lines = link.as_bytes().chunks(rng.u8(25..80).into());
        let text: String =
            lines.map(|line| format!("> {}\n", str::from_utf8(line).unwrap())).collect();
        let text = format!("Here it is:\n{text}> Best wishes");
        assert_eq!(find_link(&text), Some(fragment), "{text}");
        assert_eq!(summary(&text), [history.transcript()], "{text}");
    });
}

#[test]
fn a_link_among_other_games_is_not_the_whole_text() {
    let link = format!("{SITE}#moves=f5d6");
    for (text, games) in [
        (format!("{link}\n{link}c3"), &["f5d6", "f5d6c3"][..]),
        (format!("{link} or {link}c3"), &["f5d6", "f5d6c3"]),
        (format!("{link}\nf5f6e6f4"), &["f5d6", "f5f6e6f4"]),
        (format!("[Site \"{link}\"]\n\n1. e6 {{see {link}}} *"), &["e6"]),
        ("f5d6 #othello".to_owned(), &["f5d6"]),
    ] {
        assert_eq!(find_link(&text), None, "{text}");
        assert_eq!(summary(&text), games, "{text}");
    }
}

#[test]
fn a_link_gives_its_start_and_moves() {
    assert_readings(&[
        ("#view=study&game=othello&moves=f5d6c3&id=00abc4e3f5d6c3d3&at=2", &["f5d6c3"]),
        ("#moves=b2a1", &["b2a1"]),
        ("#moves=f5d6a1", &["move 3, a1, is not legal for Black [f5d6]"]),
        ("#moves=f5d6с3d3", &["move 3, \"с\", is not a square [f5d6]"]),
        ("#moves=f5d6\nc3 was next", &["f5d6"]),
        (&format!("https://example.org/view?id=c4&q={SHORTEST}"), &[SHORTEST]),
    ]);
    assert_eq!(only_cause("crossflip.html#start=XX&moves=f5"), Cause::BadBoard);
    for space in ["", "+", "%20"] {
        let history = only_game(format!("{SITE}#moves=b3&start={BOARD}{space}O")).history;
        assert_eq!(history.start().to_string(), format!("{BOARD} O"));
        assert_eq!(history.transcript(), "b3");
    }
}

#[test]
fn another_sites_link_keeps_its_board() {
    let rows: Vec<_> = (0..8).map(|row| &BOARD[8 * row..][..8]).collect();
    for text in [
        format!("https://example.org/?kifu=b3d2&start_board={BOARD}&turn=white"),
        format!("<iframe src=\"https://example.org/?b={BOARD}+O&amp;moves=b3d2\"></iframe>"),
        format!("<iframe src=\"https://example.org/?kifu=b3d2&board=\n{} O\n\">", rows.join("\n")),
    ] {
        let history = only_game(&text).history;
        assert_eq!(history.start().to_string(), format!("{BOARD} O"), "{text}");
        assert_eq!(history.transcript(), "b3d2");
    }
    assert_eq!(
        only_cause("https://example.org/?moves=f5d6&start=0x810000000,0x1008000000"),
        Cause::BadBoard
    );
    assert_readings(&[
        ("https://example.org/?start=30&moves=f5d6c3d\n3c4", &["f5d6c3d3c4"]),
        ("https://example.org/?moves=f5d6\nf5f6", &["f5d6", "f5f6"]),
    ]);
}
