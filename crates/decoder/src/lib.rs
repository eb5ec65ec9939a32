//! The tables of the text encodings would be a fifth of the page's wasm, and only files need them.

use wasm_bindgen::prelude::wasm_bindgen;

/// See [`crossflip_records::decode`].
#[wasm_bindgen]
pub fn decode(bytes: &[u8], is_unicode: bool) -> Vec<u8> {
    crossflip_records::decode(bytes, is_unicode).into_owned().into_bytes()
}
