//! The files of `dist/site`: the page, with what makes it install and work offline.

use crate::icon::ICONS;
use crate::inline::{fill, inline, insert_before, source};
use crate::package::Part;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub const PAGE: &str = "index.html";
const ALLOWED: &str =
    "img-src 'self' data:; worker-src 'self' blob:; manifest-src 'self'; connect-src 'self'";
const HEAD: &str = r#"<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<link rel="stylesheet" href="site/splash.css">"#;
/// Stands for the build's name, in the page and in the service worker.
const BUILD_BLANK: &str = "{{build}}";

/// A name and its content.
type File = (String, Vec<u8>);

pub fn files(parts: &[Part]) -> Result<Vec<File>> {
    let mut assets = vec![("manifest.json".to_owned(), source("site/manifest.json")?.into_bytes())];
    for icon in &ICONS {
        assets.push((icon.name.to_owned(), icon.png()?));
    }
    let mut listed = Vec::new();
    for Part { name, gzipped } in parts {
        let hash = Sha256::digest(gzipped);
        // Named after its content, so that no cache can pair a page with another build's part.
        let file = format!("{name}-{}.bin", &format!("{hash:x}")[..16]);
        let integrity = format!("sha256-{}", BASE64_STANDARD.encode(hash));
        listed.push(serde_json::json!({ "name": name, "file": file, "integrity": integrity }));
        assets.push((file, gzipped.clone()));
    }
    let listed = serde_json::to_string(&listed)?;
    let blanks = [("{{parts}}", listed.as_str())];
    let (page, worker) = (page(&blanks)?, fill(source("site/service-worker.js")?, &blanks));
    Ok(assemble(&page, &worker, assets))
}

fn page(blanks: &[(&str, &str)]) -> Result<String> {
    // The name comes last, so that the service worker also notices a page that is cut short.
    let tail = format!(
        "<script src=\"site/register.js\"></script>\n<div data-build=\"{BUILD_BLANK}\" hidden></div>"
    );
    let page = insert_before(&source("index.html")?, "</head>", HEAD)?;
    // Over a network, the page shows a splash while the bundle is still on its way.
    let page = insert_before(&page, "<noscript>", &source("site/splash.html")?)?;
    let bundle = r#"<script src="pkg/bundle.js"></script>"#;
    let scripts = format!("<script src=\"site/splash.js\"></script>\n{bundle}");
    let page = insert_before(&page.replace(bundle, ""), r#"<script src="loader.js">"#, &scripts)?;
    let page = insert_before(&page.replace("pkg/parts.js", "site/parts.js"), "</body>", &tail)?;
    let bundle_length = source("pkg/bundle.js")?.encode_utf16().count().to_string();
    inline(&page, ALLOWED, &[blanks, &[("{{bundle_length}}", &bundle_length)]].concat())
}

/// Names the build after all its content: browsers update only when the service worker changes.
fn assemble(page: &str, worker: &str, mut assets: Vec<File>) -> Vec<File> {
    let mut hash = Sha256::new().chain_update(page).chain_update(worker);
    for (name, content) in &assets {
        hash = hash.chain_update(name).chain_update(content);
    }
    let build = &format!("{:x}", hash.finalize())[..16];

    assets.push((PAGE.to_owned(), page.replace(BUILD_BLANK, build).into_bytes()));
    let names = Vec::from_iter(assets.iter().map(|(name, _)| name.as_str())).join(" ");
    let worker = worker.replace(BUILD_BLANK, build).replace("{{files}}", &names);
    assets.push(("service-worker.js".to_owned(), worker.into_bytes()));
    assets
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worker_for(page: &str, icon: &[u8]) -> Vec<u8> {
        let files = assemble(page, BUILD_BLANK, vec![("icon.png".to_owned(), icon.to_vec())]);
        files.into_iter().find(|(name, _)| *name == "service-worker.js").unwrap().1
    }

    #[test]
    fn the_service_worker_changes_exactly_when_a_file_does() {
        let worker = worker_for("page", b"icon");
        assert_eq!(worker, worker_for("page", b"icon"));
        assert_ne!(worker, worker_for("new page", b"icon"));
        assert_ne!(worker, worker_for("page", b"new icon"));
    }
}
