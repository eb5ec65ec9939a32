//! The record formats and the text encodings, as a wasm of their own. They would be a third of the
//! page's, and only opening a game needs them.

use crossflip_records::ReadOptions;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::wasm_bindgen;

/// The text of a file in Unicode, as UTF-8.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Vec<u8> {
    crossflip_records::decode(bytes, true).into_owned().into_bytes()
}

/// What [`crossflip_records::read_with_warnings`] finds, in `postcard`'s format. The flags are its options.
#[wasm_bindgen]
pub fn read(files: Vec<Uint8Array>, is_utf8: bool, main_lines_only: bool) -> Vec<u8> {
    let files = Vec::from_iter(files.iter().map(Uint8Array::to_vec));
    let options = ReadOptions { is_utf8, main_lines_only };
    let found = crossflip_records::read_with_warnings(
        &Vec::from_iter(files.iter().map(Vec::as_slice)),
        options,
    );
    postcard::to_allocvec(&found).expect("every part has a known length")
}

/// See [`crossflip_records::find_link`].
#[wasm_bindgen]
pub fn find_link(text: &str) -> Option<String> {
    crossflip_records::find_link(text)
}
