//! Numbered diagrams, read back from their SVG.

mod common;

use common::{BEFORE_PASS, only_game};
use crossflip_records::{Diagram, Record};

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// Each disc as it appears on the page, such as `f5X1`, or `d4O` if it has no number.
fn discs(diagram: &Diagram) -> String {
    let svg = diagram.to_svg();
    let square = |element: &str, [x, y]: [&str; 2]| {
        let line = |name| ((attribute(element, name).parse::<u32>().unwrap() - 20) / 60) as u8;
        format!("{}{}", char::from(b'a' + line(x)), line(y) + 1)
    };
    let numbers = svg.lines().filter(|line| line.contains(r#"font-size="26""#));
    let disc = |circle: &str| {
        let at = square(circle, ["cx", "cy"]);
        let number = numbers.clone().find(|text| square(text, ["x", "y"]) == at);
        let colour = if attribute(circle, "fill") == "#000" { 'X' } else { 'O' };
        assert!(number.is_none_or(|it| attribute(it, "fill") != attribute(circle, "fill")));
        format!("{at}{colour}{}", number.map_or("", |it| texts(it)[0]))
    };
    let mut discs = Vec::from_iter(svg.lines().filter(|it| it.starts_with("<circle")).map(disc));
    discs.sort();
    discs.join(" ")
}

#[test]
fn a_move_keeps_its_players_colour_and_a_pass_has_no_number() {
    let game = only_game(format!("{BEFORE_PASS}e3")).history;
    assert_eq!(
        discs(&Diagram::of_moves(&game, 1..=60)),
        "a1X7 a3O6 b2O4 b3X3 c1O8 c3O2 d3X1 d4O d5X e3O9 e4X e5O f5X5"
    );
}

#[test]
fn a_range_starts_from_the_position_before_it() {
    let game = only_game("f5d6c3d3c4").history;
    assert_eq!(discs(&Diagram::of_moves(&game, 3..=4)), "c3X3 d3O4 d4O d5O d6O e4X e5X f5X");
    assert_eq!(discs(&Diagram::of_position(&game, 1)), "d4O d5X e4X e5X f5X1");
    let mut turned = Diagram::of_position(&game, 1);
    turned.rotation = 1;
    assert_eq!(discs(&turned), "d4X d5X d6X1 e4O e5X");
}

#[test]
fn the_score_is_shown_only_with_the_last_move() {
    let players = [Some("Ann".into()), Some("Bo".into())];
    let record = Record { players, ..only_game("f5d6c5f6e7f4g5e6e3") };
    for (numbers, expected) in [(5..=9, &["64", "Ann", "0", "Bo"][..]), (1..=8, &["Ann", "Bo"])] {
        let mut diagram = Diagram::of_moves(&record.history, numbers);
        diagram.add_details(&record);
        assert_eq!(&texts(&diagram.to_svg())[..expected.len()], expected);
    }
}

#[test]
fn black_and_white_has_no_other_colour() {
    for moves in ["f5d6", "b2a1"] {
        let mut diagram = Diagram::of_moves(&only_game(moves).history, 1..=2);
        diagram.is_monochrome = true;
        assert!(!diagram.to_svg().replace("\"#000\"", "").replace("\"#fff\"", "").contains('#'));
    }
}

#[test]
fn any_text_stays_text_and_within_bounds() {
    let players = [Some("<script>&\u{0}\u{ffff}]]>".into()), Some("名".repeat(100_000))];
    let record = Record { players, ..only_game("f5") };
    let mut diagram = Diagram::of_moves(&record.history, 1..=1);
    diagram.add_details(&record);
    diagram.captions.push("A long caption. ".repeat(5));
    let svg = diagram.to_svg();
    let texts = texts(&svg);
    let (whole, cut) = ("名".repeat(20), "名".repeat(19) + "…");
    assert_eq!(texts[..3], ["&lt;script&gt;&amp;  ]]&gt;", &whole, &cut]);
    assert_eq!(texts[texts.len() - 2..].join(" "), "A long caption. ".repeat(5).trim());
}
