//! Compiling the wasm and its bindings into `www/pkg`.

use crate::shell::{WASM_TARGET, command, line, root, run, target_dir};
use crate::{package, setup};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use crossflip_text::Language;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// What rustc emits by default, and simd128. Naming them keeps the optimiser from using more.
const WASM_FEATURES: [&str; 7] = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
    "simd",
];

pub fn build(quick: bool) -> Result<()> {
    setup::wasm_target()?;
    let profile = if quick { "web-quick" } else { "web" };
    run(&mut line(&format!(
        "cargo build --package crossflip --target {WASM_TARGET} --profile {profile}"
    )))?;

    let compiled = target_dir()?.join(WASM_TARGET).join(profile).join("crossflip.wasm");
    let mut bound = Bindgen::new()
        .input_path(compiled)
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(!quick)
        .remove_producers_section(true)
        .generate_output()?;

    let pkg = root().join("www/pkg");
    let wasm = pkg.join("crossflip.wasm");
    fs::create_dir_all(&pkg)?;
    fs::write(&wasm, bound.wasm_mut().emit_wasm())?;
    fs::write(pkg.join("crossflip.js"), bound.js())?;
    if !quick {
        optimise(&wasm)?;
    }
    fs::write(pkg.join("bundle.js"), bundle(bound.js(), &fs::read(&wasm)?, quick)?)?;
    pack_engine_data(&pkg, quick)?;
    package::package()
}

/// Writes what `Engine::from_data` takes, gzipped: as it is for a site, and as a script for `file://`.
fn pack_engine_data(pkg: &Path, quick: bool) -> Result<()> {
    let read = |name| fs::read(root().join("crates/engine/data").join(name));
    let packed = gzip(&[read("book.bin")?, read("weights.bin")?].concat(), quick)?;
    let script = format!("window.crossflipEngine = \"{}\";\n", BASE64_STANDARD.encode(&packed));
    fs::write(pkg.join("engine.js"), script)?;
    Ok(fs::write(pkg.join("engine.bin"), packed)?)
}

fn optimise(wasm: &Path) -> Result<()> {
    let Some(wasm_opt) = setup::wasm_opt() else {
        println!(
            "Skipping wasm-opt, which needs Node and npm. The game is a little larger without it."
        );
        return Ok(());
    };
    let features = WASM_FEATURES.map(|feature| format!("--enable-{feature}"));
    run(command("node").arg(wasm_opt).arg("-O2").args(features).arg(wasm).arg("-o").arg(wasm))
}

/// A classic script that carries the bindings and the wasm, because a page on `file://` can neither
/// fetch nor import. The bindings sit in a function so that the loader can hand their source to a worker.
fn bundle(bindings: &str, wasm: &[u8], quick: bool) -> Result<String> {
    let wasm = BASE64_STANDARD.encode(gzip(wasm, quick)?);
    let unsupported = unsupported_messages();
    Ok(format!(
        "window.crossflipBundle = {{\nbindings: function () {{\n{bindings}\nreturn wasm_bindgen;\n}},\n\
         unsupported: {unsupported},\nwasm: \"{wasm}\",\n}};\n"
    ))
}

/// The one phrase that is needed when the wasm, and so the language table, cannot run.
fn unsupported_messages() -> serde_json::Value {
    let regions = ["zh", "zh-cn", "zh-tw", "zh-hk", "zh-mo"];
    let tags = Language::ALL.iter().map(|language| language.tag).chain(regions);
    tags.filter_map(|tag| Some((tag.to_lowercase(), Language::for_tag(tag)?.phrases.no_wasm)))
        .collect()
}

/// Zopfli packs tighter than any level of plain gzip, and takes many times as long.
fn gzip(bytes: &[u8], quick: bool) -> Result<Vec<u8>> {
    if quick {
        return package::plain_gzip(bytes);
    }
    let iteration_count = NonZeroU64::new(5).expect("five is not zero");
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}
