//! Finding the tools that a task needs, and installing those that are missing.

use crate::shell::{WASM_TARGET, command, line, output, root, run, target_dir};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// A program that the tests drive.
pub struct Program {
    /// The environment variable that may name it, and through which the tests are told its path.
    pub variable: &'static str,
    names: &'static [&'static str],
    debian_package: &'static str,
}

pub const CHROMIUM: Program = Program {
    variable: "CHROMIUM",
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    debian_package: "chromium",
};
pub const CHROMEDRIVER: Program = Program {
    variable: "CHROMEDRIVER",
    names: &["chromedriver"],
    debian_package: "chromium-driver",
};
pub const FIREFOX: Program = Program {
    variable: "FIREFOX",
    names: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    debian_package: "firefox-esr",
};
pub const WEBKIT_DRIVER: Program = Program {
    variable: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    debian_package: "webkit2gtk-driver",
};
/// WebKitGTK has no headless mode, so it gets a screen of its own.
pub const XVFB: Program = Program { variable: "XVFB", names: &["Xvfb"], debian_package: "xvfb" };
/// An opponent for the tests of GTP.
pub const GTP_RHINO: Program = Program {
    variable: "GTP_RHINO",
    names: &["gtp-rhino", "/usr/games/gtp-rhino"],
    debian_package: "grhino",
};
/// These two run the players in `examples`.
pub const PYTHON: Program =
    Program { variable: "PYTHON", names: &["python3", "python"], debian_package: "python3" };
pub const NODE: Program = Program { variable: "NODE", names: &["node"], debian_package: "nodejs" };
const NPM: Program = Program { variable: "NPM", names: &["npm"], debian_package: "npm" };

impl Program {
    fn find(&self) -> Option<PathBuf> {
        let given = std::env::var_os(self.variable).map(PathBuf::from);
        given.or_else(|| self.names.iter().find_map(|name| which::which(name).ok()))
    }

    /// The program's path, after installing it if need be.
    pub fn require(&self) -> Result<PathBuf> {
        if self.find().is_none()
            && let Err(error) = apt_install(self.debian_package)
        {
            eprintln!("note: {error:#}");
        }
        self.find().with_context(|| {
            format!(
                "{} is missing. Install it (on Debian: sudo apt-get install {}), or set {} to its path",
                self.names[0], self.debian_package, self.variable
            )
        })
    }
}

fn apt_install(package: &str) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("there is no apt-get to install {package} with");
    }
    let is_root = output(&mut line("id -u"))? == "0";
    let sudo = if is_root { "" } else { "sudo --non-interactive" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    run(&mut line(&format!("{apt} update")))?;
    run(&mut line(&format!("{apt} install --yes {package}")))
}

pub fn wasm_target() -> Result<()> {
    let libraries = output(line("rustc --print target-libdir --target").arg(WASM_TARGET))?;
    if Path::new(&libraries).exists() {
        return Ok(());
    }
    run(line("rustup target add").arg(WASM_TARGET))
        .with_context(|| format!("install Rust's standard library for {WASM_TARGET}"))
}

pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(command("cargo").args([subcommand, "--version"])).is_err() {
            run(line("rustup component add").arg(component))?;
        }
    }
    Ok(())
}

/// Installs the packages in package-lock.json, unless they are there already.
pub fn npm_packages() -> Result<()> {
    let modified = |path: &str| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    run(command(NPM.require()?).args(["ci", "--no-audit", "--no-fund"]))
}

/// Binaryen's optimiser, if Node can provide it. It is never a reason for a build to fail.
pub fn wasm_opt() -> Option<PathBuf> {
    which::which("node").ok()?;
    NPM.find()?;
    npm_packages().ok()?;
    Some(root().join("node_modules/binaryen/bin/wasm-opt")).filter(|script| script.exists())
}

/// wasm-bindgen's test runner, at exactly the version of the bindings.
pub fn wasm_test_runner() -> Result<PathBuf> {
    const RUNNER: &str = "wasm-bindgen-test-runner";
    let package = output(&mut line("cargo pkgid wasm-bindgen"))?;
    let version = package.rsplit('@').next().unwrap_or_default();
    let tools = target_dir()?.join("tools");
    let installed = tools.join("bin").join(RUNNER);
    let fits = |runner: &Path| {
        output(command(runner).arg("--version")).is_ok_and(|said| said.ends_with(version))
    };
    if fits(Path::new(RUNNER)) {
        return Ok(RUNNER.into());
    }
    if !fits(&installed) {
        // An unoptimised runner builds several times sooner and is quick enough.
        let install = format!(
            "cargo install wasm-bindgen-cli --debug --force --bin {RUNNER} --version {version}"
        );
        run(line(&install).arg("--root").arg(tools).env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    }
    Ok(installed)
}
