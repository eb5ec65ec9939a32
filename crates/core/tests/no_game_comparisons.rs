//! No code in the workspace tests for one game and lumps the others together, because the compiler
//! would not find that place when a game is added. Ask the `Rules`, or match on every game.

use crossflip_core::GameKind;
use std::fs;
use std::path::{Path, PathBuf};

/// The tests for one game that `source` contains, apart from its unit tests.
fn game_comparisons(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap_or_default();
    let code: String = code.split_whitespace().collect();
    let mut patterns = vec![".othello().is_some()".to_owned(), ".othello().is_none()".to_owned()];
    for game in GameKind::ALL {
        let (kind, position) = (format!("GameKind::{game:?}"), format!("Position::{game:?}"));
        for operator in ["==", "!="] {
            patterns.extend([format!("{operator}{kind}"), format!("{kind}{operator}")]);
        }
        patterns.extend([format!("let{kind}"), format!("let{position}")]);
        patterns.extend([kind, position].into_iter().filter(|name| is_in_matches(&code, name)));
    }
    // `== GameKind::Othello.start()` compares positions, not games.
    let is_used = |pattern: &String| {
        let mut ends = code.match_indices(pattern).map(|(at, _)| at + pattern.len());
        ends.any(|end| !code[end..].starts_with(".start()"))
    };
    patterns.into_iter().filter(is_used).collect()
}

fn is_in_matches(code: &str, name: &str) -> bool {
    let mut patterns = code.split("matches!(").skip(1).filter_map(|rest| rest.split_once(','));
    patterns.any(|(_, pattern)| pattern.starts_with(name))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn the_workspace_has_none() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let folders = crates.chain([root]).map(|package| package.join("src"));
    let files = Vec::from_iter(folders.filter(|src| src.is_dir()).flat_map(|src| rust_files(&src)));
    assert!(files.iter().any(|file| file.ends_with("core/src/rules.rs")));
    for file in files {
        let found = game_comparisons(&fs::read_to_string(&file).unwrap());
        assert!(found.is_empty(), "{} tests for one game: {found:?}", file.display());
    }
}

#[test]
fn each_way_of_testing_for_one_game_is_found() {
    for code in [
        "if game ==\n GameKind::Othello {",
        "GameKind::TicTacToe != game",
        "matches!(position.kind(), GameKind::Othello)",
        "if let Position::TicTacToe(game) = position {",
        "position.othello().is_some()",
    ] {
        assert_eq!(game_comparisons(code).len(), 1, "{code}");
    }
    for code in ["start == GameKind::Othello.start()", "match game { GameKind::Othello => 8,"] {
        assert!(game_comparisons(code).is_empty(), "{code}");
    }
}
