//! Calling `crates/reader`, which is a wasm of its own.

use crossflip_records::{ReadOptions, Report};
use js_sys::Uint8Array;
use std::borrow::Cow;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The bindings of that wasm, once it is instantiated.
    pub type Reader;

    #[wasm_bindgen(method)]
    fn read(this: &Reader, files: Vec<Uint8Array>, is_utf8: bool, main_lines_only: bool)
    -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn decode(this: &Reader, bytes: &[u8]) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn find_link(this: &Reader, text: &str) -> Option<String>;
}

thread_local! {
    static READER: RefCell<Option<Reader>> = const { RefCell::new(None) };
}

/// It must come before any of the functions below.
pub fn install(reader: Reader) {
    READER.set(Some(reader));
}

pub fn read(files: &[&[u8]], options: ReadOptions) -> Report {
    let files = files.iter().map(|&file| file.into()).collect();
    let ReadOptions { is_utf8, main_lines_only } = options;
    let found =
        READER.with_borrow(|it| it.as_ref().unwrap_throw().read(files, is_utf8, main_lines_only));
    postcard::from_bytes(&found).unwrap_throw()
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = READER.with_borrow(|it| it.as_ref().unwrap_throw().decode(bytes));
    String::from_utf8(text).unwrap_throw().into()
}

pub fn find_link(text: &str) -> Option<String> {
    READER.with_borrow(|it| it.as_ref().unwrap_throw().find_link(text))
}
