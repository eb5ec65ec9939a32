//! Compiling the wasm and its bindings into `www/pkg`.

use crate::cache::Cache;
use crate::package::{self, Part};
use crate::setup;
use crate::shell::{WASM_TARGET, command, line, root, run, target_dir};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use crossflip_text::{Language, pack, source_phrases};
use std::collections::BTreeSet;
use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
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
    let pkg = root().join("www/pkg");
    fs::create_dir_all(&pkg)?;
    let page = compile("crossflip", &pkg, quick)?;
    let reader = compile("crossflip-reader", &pkg, quick)?;
    let engine = compile("crossflip-searcher", &pkg, quick)?;
    fs::write(pkg.join("bundle.js"), bundle(&page, &reader, &engine, quick)?)?;

    // Only the scripts in `tools/` load this one.
    let nboard = compile("crossflip-nboard-wasm", &pkg, quick)?;
    fs::write(pkg.join("crossflip_nboard_wasm.js"), nboard.bindings)?;

    let mut contents = vec![("engine".to_owned(), engine.wasm), ("reader".to_owned(), reader.wasm)];
    contents.extend(game_data()?);
    for &language in Language::ALL.iter().filter(|&&it| it != Language::ENGLISH) {
        contents.push((format!("language-{}", language.tag), pack(language).into_bytes()));
    }
    package::package(&pack_parts(contents, &pkg, quick)?)
}

/// A part for each folder of the engine's data, as `Engine::supply_data` takes it.
fn game_data() -> Result<Vec<(String, Vec<u8>)>> {
    let listed = |folder: &Path| -> Result<BTreeSet<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    };
    let mut parts = Vec::new();
    for folder in listed(&root().join("crates/engine/data"))?.iter().filter(|it| it.is_dir()) {
        let mut joined = Vec::new();
        for file in listed(folder)?.iter().filter(|it| it.extension() == Some("bin".as_ref())) {
            let bytes = fs::read(file)?;
            joined.extend(u32::try_from(bytes.len())?.to_le_bytes().into_iter().chain(bytes));
        }
        parts.push((format!("game-{}", folder.file_name().unwrap_or_default().display()), joined));
    }
    Ok(parts)
}

struct Compiled {
    bindings: String,
    wasm: Vec<u8>,
}

/// Also leaves the wasm in `pkg`.
fn compile(package: &str, pkg: &Path, quick: bool) -> Result<Compiled> {
    let profile = if quick { "web-quick" } else { "web" };
    run(&mut line(&format!(
        "cargo build --package {package} --target {WASM_TARGET} --profile {profile}"
    )))?;

    let name = format!("{}.wasm", package.replace('-', "_"));
    let wasm_opt = if quick { None } else { setup::wasm_opt() };
    let mut bound = Bindgen::new()
        .input_path(target_dir()?.join(WASM_TARGET).join(profile).join(&name))
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        // wasm-opt sorts by the names, and then removes them.
        .remove_name_section(!quick && wasm_opt.is_none())
        .remove_producers_section(true)
        .generate_output()?;

    let wasm = pkg.join(&name);
    fs::write(&wasm, bound.wasm_mut().emit_wasm())?;
    if let Some(wasm_opt) = wasm_opt {
        optimise(&wasm_opt, &name, &wasm)?;
    } else if !quick {
        println!(
            "Skipping wasm-opt, which needs Node and npm. The game is a little larger without it."
        );
    }
    Ok(Compiled { bindings: bound.js().to_owned(), wasm: fs::read(wasm)? })
}

/// Gzips each named content, and writes it to a file of its own and into one script for `file://`.
fn pack_parts(contents: Vec<(String, Vec<u8>)>, pkg: &Path, quick: bool) -> Result<Vec<Part>> {
    let (mut script, mut parts) = ("window.crossflipParts = {\n".to_owned(), Vec::new());
    for (name, content) in contents {
        let gzipped = gzip(&name, &content, quick)?;
        script += &format!("\"{name}\": \"{}\",\n", BASE64_STANDARD.encode(&gzipped));
        fs::write(pkg.join(format!("{name}.bin")), &gzipped)?;
        parts.push(Part { name, gzipped });
    }
    fs::write(pkg.join("parts.js"), script + "};\n")?;
    Ok(parts)
}

fn optimise(wasm_opt: &Path, name: &str, wasm: &Path) -> Result<()> {
    let mut flags = vec!["-O2".to_owned()];
    // The page has to be small, and the other programs fast.
    if name == "crossflip.wasm" {
        // Copies of a generic function compress well only while they look alike. Inlined into
        // their callers they do not, so the file would be shorter and the download longer.
        flags.extend(["-Oz", "--one-caller-inline-max-function-size=14"].map(String::from));
    }
    // Gzip looks only 32 KB back for repeats, so similar functions must be neighbours.
    flags.push("--reorder-functions-by-name".to_owned());
    flags.extend(WASM_FEATURES.map(|feature| format!("--enable-{feature}")));
    let inputs = [fs::read(wasm)?, fs::read(wasm_opt)?, flags.join(" ").into_bytes()];
    let optimised =
        Cache::open()?.get_or_make(name, &inputs.each_ref().map(Vec::as_slice), || {
            run(command("node").arg(wasm_opt).args(&flags).arg(wasm).arg("-o").arg(wasm))?;
            Ok(fs::read(wasm)?)
        })?;
    Ok(fs::write(wasm, optimised)?)
}

/// A classic script that carries the bindings and the wasm, because a page on `file://` can neither
/// fetch nor import. The bindings sit in a function so that the loader can hand their source to a worker.
fn bundle(page: &Compiled, reader: &Compiled, engine: &Compiled, quick: bool) -> Result<String> {
    let wrapped =
        |it: &Compiled| format!("function () {{\n{}\nreturn wasm_bindgen;\n}}", it.bindings);
    let [bindings, reader, engine] = [page, reader, engine].map(wrapped);
    let wasm = BASE64_STANDARD.encode(gzip("page", &page.wasm, quick)?);
    let unsupported = unsupported_messages();
    Ok(format!(
        "window.crossflipBundle = {{\nbindings: {bindings},\nreaderBindings: {reader},\n\
         engineBindings: {engine},\nunsupported: {unsupported},\nwasm: \"{wasm}\",\n}};\n"
    ))
}

/// The one phrase that is needed when the wasm, and so the language table, cannot run.
fn unsupported_messages() -> serde_json::Value {
    let regions = ["zh", "zh-cn", "zh-tw", "zh-hk", "zh-mo"];
    let tags = Language::ALL.iter().map(|language| language.tag).chain(regions);
    let message = |tag| Some(source_phrases(Language::for_tag(tag)?).no_wasm);
    tags.filter_map(|tag| Some((tag.to_lowercase(), message(tag)?))).collect()
}

/// Zopfli packs tighter than any level of plain gzip, and takes many times as long.
fn gzip(name: &str, bytes: &[u8], quick: bool) -> Result<Vec<u8>> {
    if quick {
        return package::plain_gzip(bytes);
    }
    let iteration_count = NonZeroU64::new(5).expect("five is not zero");
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let settings = format!("{options:?}");
    Cache::open()?.get_or_make(&format!("{name}.gz"), &[bytes, settings.as_bytes()], || {
        let mut packed = Vec::new();
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
        Ok(packed)
    })
}
