//! Packing `www` into `dist`: one self-contained page, and a site for any static host.

use crate::inline::{inline, source};
use crate::shell::root;
use crate::site;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;

/// The single file needs its favicon and its workers, and nothing from any host.
const ALLOWED: &str = "img-src data:; worker-src blob:";

/// Something that the page loads only when it needs it.
pub struct Part {
    pub name: String,
    pub gzipped: Vec<u8>,
}

pub fn package(parts: &[Part]) -> Result<()> {
    let dist = root().join("dist");
    let folder = dist.join("site");
    // Whatever an earlier build left there would be published too.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for (name, content) in site::files(parts)? {
        if name == site::PAGE {
            println!("dist/site/{name}: {} bytes gzipped", plain_gzip(&content)?.len());
        }
        fs::write(folder.join(name), content)?;
    }

    let page = inline(&source("index.html")?, ALLOWED, &[])?;
    fs::write(dist.join("crossflip.html"), &page)?;
    println!("dist/crossflip.html: {} bytes gzipped", plain_gzip(page.as_bytes())?.len());
    Ok(())
}

pub fn plain_gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
