//! The stages of `cargo xtask test`.

use crate::setup::{self, CHROMEDRIVER, CHROMIUM, FIREFOX, WEBKIT_DRIVER, XVFB};
use crate::shell::{WASM_TARGET, line, output, root, run, target_dir};
use anyhow::Result;
use clap::ValueEnum;
use std::fs;

#[derive(Clone, Copy, ValueEnum)]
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
    stages.iter().try_for_each(|stage| match stage {
        Stage::Lint => lint(),
        Stage::Native => run(&mut line("cargo test --workspace")),
        Stage::Wasm => wasm(),
        Stage::Browser => browser(),
    })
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
    run(line("cargo test --tests --target")
        .arg(WASM_TARGET)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", setup::wasm_test_runner()?)
        .env(CHROMEDRIVER.variable, CHROMEDRIVER.require()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities)
        .env("WASM_BINDGEN_USE_BROWSER", "1")
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300"))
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
    let mut node = line("node --test --test-concurrency=1 --test-reporter=spec");
    node.args(suites).env(CHROMIUM.variable, CHROMIUM.require()?);
    // The suite that needs one of these says so itself if it is missing.
    for program in [FIREFOX, WEBKIT_DRIVER, XVFB] {
        if let Ok(path) = program.require() {
            node.env(program.variable, path);
        }
    }
    run(&mut node)
}
