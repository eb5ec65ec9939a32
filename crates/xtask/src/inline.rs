//! Turning a page into one file that may run its own scripts and styles and no others.

use crate::shell::root;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::fs;

/// A file in `www`. Browsers hash a script after turning its line ends into `\n`, and so does this.
pub fn source(name: &str) -> Result<String> {
    let text = fs::read_to_string(root().join("www").join(name));
    Ok(text.with_context(|| format!("could not read www/{name}"))?.replace("\r\n", "\n"))
}

/// Replaces each script and style sheet by its content, and adds a Content-Security-Policy that
/// allows those, the directives in `allowed`, and nothing else. `blanks` are filled in on the way.
pub fn inline(page: &str, allowed: &str, blanks: &[(&str, &str)]) -> Result<String> {
    let (mut scripts, mut styles, mut inlined) = (String::new(), String::new(), String::new());
    for line in page.lines().map(str::trim) {
        let between = |before, after| line.strip_prefix(before)?.strip_suffix(after);
        let (tag, hashes, name) = if let Some(name) = between("<script src=\"", "\"></script>") {
            ("script", &mut scripts, name)
        } else if let Some(name) = between("<link rel=\"stylesheet\" href=\"", "\">") {
            ("style", &mut styles, name)
        } else {
            inlined += &format!("{line}\n");
            continue;
        };
        let content = fill(source(name)?, blanks);
        *hashes += &format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&content)));
        inlined += &format!("<{tag}>{content}</{tag}>\n");
    }
    let policy = format!(
        "default-src 'none'; script-src{scripts} 'wasm-unsafe-eval'; style-src{styles}; \
         {allowed}; base-uri 'none'; form-action 'none'"
    );
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
    insert_before(&inlined, "<title>", &policy)
}

/// Replaces each blank by its value.
pub fn fill(text: String, blanks: &[(&str, &str)]) -> String {
    blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value))
}

/// Puts `line` before the first `tag` in `page`.
pub fn insert_before(page: &str, tag: &str, line: &str) -> Result<String> {
    ensure!(page.contains(tag), "the page has no {tag}");
    Ok(page.replacen(tag, &format!("{line}\n{tag}"), 1))
}
