//! Naming values by their content.

use fnv::FnvHasher;
use serde::Serialize;
use std::hash::Hasher;

/// FNV-1a of the value's JSON. Stored keys depend on it, so it is the same in every release.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(serde_json::to_string(value).unwrap_or_default().as_bytes());
    hasher.finish()
}
