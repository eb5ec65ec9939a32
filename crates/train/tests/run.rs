//! A tiny training run and a tiny book, from end to end.

use crossflip_core::{Othello, Variant};
use crossflip_engine::internals::Book;
use std::path::{Path, PathBuf};
use std::process::Command;

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    // It is absent on the first run.
    let _ = std::fs::remove_dir_all(&folder);
    folder
}

/// The weights, and the printed errors by the name of their line.
fn train(
    folder: &Path,
    rounds: &str,
    threads: &str,
) -> (Vec<u8>, impl Fn(&str) -> Vec<f32> + use<>) {
    let output = Command::new(env!("CARGO_BIN_EXE_crossflip-train"))
        .args(["--games", "300", "--batches", "20", "--probes", "2", "--rounds", rounds])
        .args([Path::new("--folder"), folder, Path::new("--out"), folder])
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let errors = move |name: &str| {
        let line = printed.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        line.split_whitespace().map(|error| error.parse().unwrap()).collect()
    };
    (std::fs::read(folder.join("weights.bin")).unwrap(), errors)
}

#[test]
fn a_run_learns_and_gives_the_same_weights_when_resumed_on_other_cores() {
    let (weights, errors) = train(&empty_folder("whole"), "3", "2");
    assert!(errors("final fit:")[0] < errors("round   0:")[0]);
    for (rounded, finest) in errors("rounded:").into_iter().zip(errors("final fit:")) {
        assert!(rounded < finest + 0.1, "{rounded} and {finest}");
    }

    let folder = empty_folder("resumed");
    assert!(train(&folder, "1", "1").0 != weights);
    assert!(train(&folder, "3", "3").0 == weights);
}

fn grow_book(folder: &Path, positions: &str, threads: &str) -> Vec<u8> {
    std::fs::create_dir_all(folder).unwrap();
    let file = folder.join("book.bin");
    let status = Command::new(env!("CARGO_BIN_EXE_crossflip-train"))
        .args(["book", "--nodes", "1000", "--positions", positions, "--file"])
        .arg(&file)
        .env("RAYON_NUM_THREADS", threads)
        .status();
    assert!(status.unwrap().success());
    std::fs::read(file).unwrap()
}

#[test]
fn a_book_grows_the_same_when_resumed_on_other_cores() {
    let whole = grow_book(&empty_folder("whole-book"), "400", "2");
    let book = Book::read(Variant::Standard, &mut whole.as_slice()).unwrap();
    assert!(book.entries().count() >= 400);
    assert_eq!(book.links(&Othello::START).count(), 4);

    let folder = empty_folder("resumed-book");
    assert!(grow_book(&folder, "40", "1") != whole);
    assert!(grow_book(&folder, "400", "3") == whole);
}
