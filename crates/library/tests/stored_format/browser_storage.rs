//! What is in `localStorage`: the settings, the tables and the lease on *Review all*.

use crate::enveloped;
use crate::support::{NOW, othello, played};
use crossflip_coach::PuzzleSource;
use crossflip_core::{GameKind, Side};
use crossflip_engine::{Level, clipped_name};
use crossflip_library::{
    AutoMode, AutoSpeed, BoardColour, ColourScheme, Entry, GameTerms, Lineup, ReplyPace,
    ReviewAllLease, Seat, Settings, Starter, Table, keys, read_table, table_to_stored,
};
use crossflip_records::Ending;

#[test]
fn the_single_keys() {
    assert_eq!(
        GameKind::ALL.map(keys::table),
        [
            "v2.table.othello",
            "v2.table.tictactoe",
            "v2.table.othello6",
            "v2.table.anti",
            "v2.table.cube"
        ]
    );
    assert_eq!(GameKind::BASES.map(keys::old_table), ["table.othello", "table.tictactoe"]);
    assert_eq!(keys::aside("pending.tab.game.1", "x"), "unreadable.d47c1617d80fa71f.game.1");
    for (key, text) in [
        (keys::SETTINGS, "v2.settings"),
        (keys::OLD_SETTINGS, "settings"),
        (keys::UNSAVED_GAMES, "v2.unsaved"),
        (keys::WELCOMED, "v2.welcomed"),
        (keys::CHANGED, "v2.changed"),
        (keys::ADVISED, "v2.advised"),
        (keys::KNOWN_DATABASE, "v2.database"),
        (keys::REVIEWING, "v2.reviewing"),
        (keys::STUDIED, "v2.studied"),
        (keys::UNFINISHED, "v2.unfinished."),
        (keys::MERGE, "merge."),
        (keys::REVISION, "revision"),
        (keys::COLLECTIONS_REVISION, "revision.collections"),
        (keys::CREATED, "revision.created"),
    ] {
        assert_eq!(key, text);
    }
}

#[test]
fn settings_with_every_field_changed() {
    let settings = Settings {
        other_variant: None,
        game: GameKind::TicTacToe,
        language: Some("ja".to_owned()),
        theme: ColourScheme::Dark,
        show_legal_moves: false,
        auto_pass: true,
        sound: false,
        shortcuts: false,
        starter: Starter::Random,
        speed: AutoSpeed::Fast,
        think_ms: 3_000,
        balanced_start: true,
        puzzles: PuzzleSource::Own,
        coach_warns: true,
        shows_lead: true,
        shows_thoughts: true,
        names: ["Ann", "Bo"].map(clipped_name),
        own_name: clipped_name("Cy"),
        trainer_source: "source=book".to_owned(),
        own_names: vec!["Stone Cy".to_owned()],
        own_collection: Some("Club".to_owned()),
        board_colour: BoardColour::Wood,
        reply_pace: ReplyPace::Slow,
        keeps_playing: true,
    };
    let stored = enveloped(concat!(
        r#"{"game":"tictactoe","language":"ja","theme":"dark","show_legal_moves":false,"#,
        r#""auto_pass":true,"sound":false,"shortcuts":false,"starter":"random","alternates":false,"#,
        r#""speed":"fast","#,
        r#""think_ms":3000,"balanced_start":true,"puzzles":"own","coach_warns":true,"#,
        r#""hides_lead":false,"shows_thoughts":true,"names":["Ann","Bo"],"own_name":"Cy","#,
        r#""sparring":"source=book","own_names":["Stone Cy"],"own_collection":"Club","#,
        r#""board_colour":"wood","reply_pace":"slow","keeps_playing":true}"#,
    ));
    assert_eq!(settings.to_stored(), stored);
    assert_eq!(Settings::from_stored(&stored), Ok(settings));
}

#[test]
fn every_other_choice_in_the_settings_with_the_rest_left_out() {
    let usual = Settings::default;
    for (settings, field) in [
        (Settings { theme: ColourScheme::System, ..usual() }, r#""theme":"system""#),
        (Settings { theme: ColourScheme::Light, ..usual() }, r#""theme":"light""#),
        (Settings { starter: Starter::You, ..usual() }, r#""starter":"you","alternates":false"#),
        (Settings { starter: Starter::Opponent, ..usual() }, r#""starter":"opponent""#),
        (
            Settings { starter: Starter::Alternate, ..usual() },
            r#""starter":"you","alternates":true"#,
        ),
        (Settings { board_colour: BoardColour::Green, ..usual() }, r#""board_colour":"green""#),
        (Settings { board_colour: BoardColour::Blue, ..usual() }, r#""board_colour":"blue""#),
        (Settings { board_colour: BoardColour::Slate, ..usual() }, r#""board_colour":"slate""#),
        (Settings { reply_pace: ReplyPace::Normal, ..usual() }, r#""reply_pace":"normal""#),
        (Settings { reply_pace: ReplyPace::Fast, ..usual() }, r#""reply_pace":"fast""#),
        (Settings { keeps_playing: true, ..usual() }, r#""keeps_playing":true"#),
        (Settings { speed: AutoSpeed::Slow, ..usual() }, r#""speed":"slow""#),
        (Settings { speed: AutoSpeed::Normal, ..usual() }, r#""speed":"normal""#),
        // The test above gives several switches the same value, so it would miss a swap.
        (Settings { show_legal_moves: false, ..usual() }, r#""show_legal_moves":false"#),
        (Settings { auto_pass: true, ..usual() }, r#""auto_pass":true"#),
        (Settings { sound: false, ..usual() }, r#""sound":false"#),
        (Settings { balanced_start: true, ..usual() }, r#""balanced_start":true"#),
        (Settings { coach_warns: true, ..usual() }, r#""coach_warns":true"#),
        (Settings { shows_lead: false, ..usual() }, r#""hides_lead":true"#),
    ] {
        assert!(settings.to_stored().contains(field), "{field}");
        assert_eq!(Settings::from_stored(&enveloped(&format!("{{{field}}}"))), Ok(settings));
    }
}

#[test]
fn what_earlier_releases_wrote_without_being_asked_is_no_choice() {
    let stored = enveloped(r#"{"starter":"you","shows_lead":false}"#);
    assert_eq!(Settings::from_stored(&stored), Ok(Settings::default()));
}

#[test]
fn a_table_in_every_state_of_auto_mode() {
    let game = played(1, "f5d6");
    let stored_game = Entry::Game(game.clone().into()).to_stored();
    let game_json = &stored_game[r#"{"version":2,"data":"#.len()..stored_game.len() - 1];
    for (auto, name) in
        [(AutoMode::Off, "off"), (AutoMode::Running, "running"), (AutoMode::Paused, "paused")]
    {
        let table = Table {
            line: othello("f5d6"),
            cursor: 2,
            next: Lineup { side: Side::Second, opponent: Seat::Human },
            auto,
            auto_levels: [Level::Medium.into(), Level::Hard.into()],
            finishers: Some([Seat::Human, Seat::of(Level::Max)]),
            opening_plies: 1,
            chosen_opening: Some(othello("f5")),
            terms: GameTerms { handicap: Some((Side::Second, 2)), minutes: 5, increment: 3 },
            early_ending: Some(Ending::OutOfTime(Side::First)),
            has_new_names: true,
            ..Table::new(GameKind::Othello, 1, 77)
        };
        let fields = concat!(
            r#""line":"f5d6","cursor":2,"leads":true,"#,
            r#""lineup":{"side":"first","opponent":{"computer":"easy"}},"#,
            r#""next":{"side":"second","opponent":"human"},"auto":"AUTO","#,
            r#""auto_levels":["medium","hard"],"finishers":["human",{"computer":"max"}],"seed":77,"#,
            r#""awaits_opening":false,"opening_plies":1,"chosen_opening":"f5","#,
            r#""terms":{"handicap":["second",2],"minutes":5,"increment":3},"#,
            r#""out_of_time":"first","has_new_names":true"#,
        )
        .replace("AUTO", name);
        let stored = enveloped(&format!(r#"{{"game":{game_json},{fields}}}"#));
        assert_eq!(table_to_stored(&table, &game), stored);
        assert_eq!(read_table(&stored, NOW), Ok((table, game.clone())));
    }
}

#[test]
fn the_lease_on_review_all() {
    let lease = ReviewAllLease { collection: Some("Club".to_owned()), tab: 4, is_offered: true };
    let stored = enveloped(r#"{"collection":"Club","tab":4,"is_offered":true}"#);
    assert_eq!(lease.to_stored(), stored);
    assert_eq!(ReviewAllLease::from_stored(&stored), Ok(lease));
}
