//! `cargo xtask`: builds, opens and tests Crossflip, and sets up what each step lacks.

mod build;
mod cache;
mod icon;
mod inline;
mod native_tests;
mod package;
mod setup;
mod shell;
mod site;
mod test;

use anyhow::Result;
use clap::Parser;
use std::process::{ExitCode, Stdio};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, opens and tests Crossflip")]
enum Task {
    /// Build the game and open it in the browser
    Play,
    /// Build www/pkg, dist/crossflip.html and dist/site
    Build {
        /// Skip the slow optimisations, for trying out a change
        #[arg(long)]
        quick: bool,
    },
    /// Run the format check, the linters, and the native, wasm and browser tests
    Test {
        /// Run only these stages
        #[arg(long, value_delimiter = ',')]
        only: Vec<test::Stage>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play => play(),
        Task::Build { quick } => build::build(quick),
        Task::Test { only } => test::test(&only),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result<()> {
    build::build(false)?;
    let page = shell::root().join("www").join("index.html");
    println!("The game is ready. If it does not open, open this in a browser:\n{}", page.display());
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ if has_display => "xdg-open",
        _ => return Ok(()),
    };
    // The path is printed above, so a missing opener is no failure.
    let _ = shell::command(opener).arg(page).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    Ok(())
}
