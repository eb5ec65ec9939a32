//! Packing `www` into `dist`: one self-contained page, and a site around that page.

use crate::shell::root;
use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;

pub fn package() -> Result<()> {
    let dist = root().join("dist");
    fs::create_dir_all(dist.join("site"))?;
    let page = inline(&read("index.html")?)?;
    fs::write(dist.join("crossflip.html"), &page)?;
    fs::write(dist.join("site/index.html"), &page)?;
    println!("dist/crossflip.html: {} bytes gzipped", plain_gzip(page.as_bytes())?.len());
    Ok(())
}

pub fn plain_gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Browsers hash a script after turning its line ends into `\n`, so the same is done here.
fn read(name: &str) -> Result<String> {
    let text = fs::read_to_string(root().join("www").join(name));
    Ok(text.with_context(|| format!("could not read www/{name}"))?.replace("\r\n", "\n"))
}

/// Replaces each script and style sheet by its content, and lets the page run those and no others.
fn inline(page: &str) -> Result<String> {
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
        let content = read(name)?;
        *hashes += &format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&content)));
        inlined += &format!("<{tag}>{content}</{tag}>\n");
    }
    let policy = format!(
        "default-src 'none'; script-src{scripts} 'wasm-unsafe-eval'; style-src{styles}; \
         img-src 'self' data:; worker-src 'self' blob:; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'"
    );
    let policy =
        format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n<title>");
    Ok(inlined.replacen("<title>", &policy, 1))
}
