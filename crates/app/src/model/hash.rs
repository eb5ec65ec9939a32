//! Naming values by their content.

use serde::Serialize;

/// FNV-1a of the value's JSON. Stored keys depend on it, so it is the same in every release.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    serde_json::to_string(value).unwrap_or_default().bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
