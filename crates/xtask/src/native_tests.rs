//! Running the Rust tests. Cargo runs one test program at a time, which leaves cores idle while the
//! longest test of each finishes, so this runs several.

use crate::setup::{GTP_RHINO, NODE, PYTHON};
use crate::shell::{command, line, output, root, run};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Mutex;
use std::thread;

/// Each program also starts a thread for every core.
const PROGRAMS_AT_ONCE: usize = 3;
/// The folders of `../shared` that tests marked `#[ignore = "needs ../shared"]` read.
const SHARED_FOLDERS: [&str; 3] = ["awkward", "records", "reference"];
/// The one test that is ignored for another reason.
const GRHINO_TEST: &str = "a_match_plays_grhino";

struct TestProgram {
    executable: PathBuf,
    /// The file that its source begins in.
    source: String,
    package_folder: PathBuf,
}

pub fn run_all() -> Result<()> {
    let has_shared = SHARED_FOLDERS.iter().all(|name| root().join("../shared").join(name).is_dir());
    let grhino = GTP_RHINO.require().inspect_err(|error| eprintln!("note: {error:#}")).ok();
    let (python, node) = (PYTHON.require()?, NODE.require()?);
    let mut variables = vec![(PYTHON.variable, &python), (NODE.variable, &node)];
    variables.extend(grhino.iter().map(|path| (GTP_RHINO.variable, path)));
    let flags: &[&str] = match (has_shared, grhino.is_some()) {
        (true, true) => &["--include-ignored"],
        (true, false) => &["--include-ignored", "--skip", GRHINO_TEST],
        (false, _) => &[],
    };

    let waiting = Mutex::new(compile()?.into_iter());
    let next = || waiting.lock().expect("no thread panics with the lock").next();
    let run_some = || {
        let programs = std::iter::from_fn(next);
        Vec::from_iter(programs.filter_map(|program| program.run(flags, &variables).err()))
    };
    let failures = thread::scope(|scope| {
        let threads = [(); PROGRAMS_AT_ONCE].map(|()| scope.spawn(run_some));
        let errors = threads.into_iter().flat_map(|it| it.join().expect("running does not panic"));
        Vec::from_iter(errors.map(|error| format!("{error:#}")))
    });
    ensure!(failures.is_empty(), "{}", failures.join("\n"));

    if grhino.is_some() && !has_shared {
        let only_grhino =
            format!("cargo test --workspace --test engine -- --ignored {GRHINO_TEST}");
        run(line(&only_grhino).envs(variables))?;
    }
    run(&mut line("cargo test --workspace --doc"))
}

fn compile() -> Result<Vec<TestProgram>> {
    let mut cargo =
        line("cargo test --workspace --no-run --message-format json-render-diagnostics");
    let messages = output(cargo.stderr(Stdio::inherit()))?;
    let messages = messages.lines().filter_map(|message| serde_json::from_str(message).ok());
    let mut programs = Vec::from_iter(messages.filter_map(|message| TestProgram::of(&message)));
    ensure!(!programs.is_empty(), "cargo names no test programs");
    programs.sort_by(|first, second| first.source.cmp(&second.source));
    Ok(programs)
}

impl TestProgram {
    /// The test program that one of cargo's messages announces, if it does.
    fn of(message: &Value) -> Option<Self> {
        message["profile"]["test"].as_bool().filter(|&is_test| is_test)?;
        Some(Self {
            executable: message["executable"].as_str()?.into(),
            source: message["target"]["src_path"].as_str()?.to_owned(),
            package_folder: PathBuf::from(message["manifest_path"].as_str()?).parent()?.to_owned(),
        })
    }

    /// Prints its report in one piece, so that those of several programs do not mix.
    fn run(&self, flags: &[&str], variables: &[(&str, &PathBuf)]) -> Result<()> {
        let Self { executable, source, package_folder } = self;
        let report = command(executable)
            .args(flags)
            .envs(variables.iter().copied())
            .env("CARGO_MANIFEST_DIR", package_folder)
            .current_dir(package_folder)
            .output()
            .with_context(|| format!("could not start the tests of {source}"))?;
        let heading = format!("Tests of {source}\n");
        std::io::stdout().write_all(&[heading.into(), report.stdout, report.stderr].concat())?;
        ensure!(report.status.success(), "the tests of {source} failed ({})", report.status);
        Ok(())
    }
}
