//! The stages of `cargo xtask test`.

use crate::native_tests;
use crate::setup::{self, CHROMEDRIVER, CHROMIUM, FIREFOX, Program, WEBKIT_DRIVER, XVFB};
use crate::shell::{WASM_TARGET, line, output, root, run, target_dir};
use anyhow::Result;
use clap::ValueEnum;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Stage {
    /// rustfmt, clippy, ESLint and tsc
    Lint,
    /// The Rust tests
    Native,
    /// wasm-bindgen-test in Chromium
    Wasm,
    /// Games through the built page
    Browser,
}

pub fn test(only: &[Stage]) -> Result<()> {
    let stages = if only.is_empty() { Stage::value_variants() } else { only };
    let mut times = Vec::new();
    let result = stages.iter().try_for_each(|stage| {
        let began = Instant::now();
        let result = match stage {
            Stage::Lint => lint(),
            Stage::Native => native_tests::run_all(),
            Stage::Wasm => wasm(),
            Stage::Browser => browser(),
        };
        times.push((format!("{stage:?}").to_lowercase(), began.elapsed()));
        result
    });
    times.push(("total".to_owned(), times.iter().map(|(_, time)| time).sum()));
    println!();
    for (name, time) in times {
        println!("{name:<8}{:>3} min {:>2} s", time.as_secs() / 60, time.as_secs() % 60);
    }
    result
}

fn lint() -> Result<()> {
    setup::linters()?;
    setup::wasm_target()?;
    setup::npm_packages()?;
    run(&mut line("cargo fmt --all --check"))?;
    run(&mut line("cargo clippy --workspace --all-targets -- -D warnings"))?;
    run(&mut line(&format!("cargo clippy --all-targets --target {WASM_TARGET} -- -D warnings")))?;
    run(&mut line("npm run --silent lint"))
}

fn wasm() -> Result<()> {
    setup::wasm_target()?;
    let mut arguments = vec!["--disable-background-networking", "--disable-component-update"];
    if output(&mut line("id -u")).is_ok_and(|user| user == "0") {
        // Chromium refuses to start as root with its sandbox on.
        arguments.push("--no-sandbox");
    }
    let options = serde_json::json!({
        "goog:chromeOptions": { "binary": CHROMIUM.require()?, "args": arguments },
    });
    let capabilities = target_dir()?.join("webdriver.json");
    fs::write(&capabilities, options.to_string())?;
    run(cargo_with_runner(WASM_TARGET, &setup::wasm_test_runner()?)?
        .args(["test", "--tests", "--target", WASM_TARGET])
        .env(CHROMEDRIVER.variable, CHROMEDRIVER.require()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_USE_BROWSER", "1")
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300"))
}

/// Cargo splits a runner at its spaces unless it is given as a list. JSON's lists are also TOML.
fn cargo_with_runner(target: &str, runner: &Path) -> Result<Command> {
    let mut cargo = line("cargo --config");
    cargo.arg(format!("target.{target}.runner={}", serde_json::to_string(&[runner])?));
    Ok(cargo)
}

fn browser() -> Result<()> {
    setup::npm_packages()?;
    crate::build::build(false)?;
    let mut suites = Vec::new();
    for entry in fs::read_dir(root().join("tests/browser"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        suites.extend(name.ends_with(".test.mjs").then(|| format!("tests/browser/{name}")));
    }
    suites.sort();
    // A suite spends much of its time waiting for frames and timers, so there is one more than cores.
    let at_once = std::thread::available_parallelism().map_or(1, usize::from).min(5) + 1;
    let mut node = line(&format!("node --test --test-concurrency={at_once} --test-reporter=spec"));
    node.args(suites).env(CHROMIUM.variable, CHROMIUM.require()?);
    run(node.envs(optional([FIREFOX, WEBKIT_DRIVER, XVFB])))
}

/// The variables that name those of `programs` that can be had. A test says if it misses one.
fn optional(programs: impl IntoIterator<Item = Program>) -> Vec<(&'static str, PathBuf)> {
    let variable = |program: Program| Some((program.variable, program.require().ok()?));
    programs.into_iter().filter_map(variable).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_runner_may_lie_in_a_folder_with_a_space() {
        let folder = target_dir().unwrap().join("tmp/with a space");
        fs::create_dir_all(&folder).unwrap();
        let manifest = "package = { name = 'probe', edition = '2024' }\n\
                        bin = [{ name = 'probe', path = 'main.rs' }]\n[workspace]";
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.join("main.rs"), "fn main() {}").unwrap();
        let runner = folder.join("echo");
        if !runner.exists() {
            std::os::unix::fs::symlink(which::which("echo").unwrap(), &runner).unwrap();
        }

        let host = output(&mut line("rustc --print host-tuple")).unwrap();
        let mut cargo = cargo_with_runner(&host, &runner).unwrap();
        cargo.args(["run", "--target-dir", "built", "--", "echoed"]).current_dir(folder);
        assert!(output(&mut cargo).unwrap().ends_with("probe echoed"));
    }
}
