//! Files and the clipboard: picking, copying and saving.

use crate::dom::{document, later, window, workers_share_origin};
use crate::inbox::dispatch;
use crossflip_app::{Event, MAX_BYTES, svg_address};
use js_sys::{Array, Promise, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, ShareData, Url,
};

/// How long a download has to begin before its data is let go.
const DOWNLOAD_MS: i32 = 60_000;

/// A diagram then has 1,040 pixels across, which prints sharply at 9 cm.
const PICTURE_SCALE: u32 = 2;

thread_local! {
    /// The files chosen last, for a worker: blobs, or their bytes where it cannot read a blob.
    static CHOSEN: RefCell<Array> = RefCell::new(Array::new());
    static COPY_REPORTS: [Closure<dyn FnMut(JsValue)>; 2] = [true, false].map(copy_report);
}

pub fn chosen() -> Array {
    CHOSEN.with_borrow(Clone::clone)
}

/// Takes `blobs` as the files to open.
pub fn choose(blobs: Array) {
    if blobs.length() == 0 {
        return;
    }
    let each = || blobs.iter().map(JsCast::unchecked_into::<Blob>);
    let bytes = each().map(|blob| blob.size() as u64).sum();
    let take = move |files| {
        CHOSEN.set(files);
        dispatch(Event::FilesChosen { bytes });
    };
    if workers_share_origin() || bytes > MAX_BYTES as u64 {
        return take(blobs);
    }
    let reading = Promise::all(&each().map(|blob| blob.array_buffer()).collect::<Array>());
    // After a failure the worker gets the blobs, and reports that it cannot read them.
    let settled = Closure::<dyn FnMut(JsValue)>::new(move |read: JsValue| {
        take(read.dyn_into().unwrap_or_else(|_| blobs.clone()));
    });
    let _ = reading.then2(&settled, &settled);
    // Left to the garbage collector.
    settled.forget();
}

pub fn text_blob(text: &JsValue) -> Result<Blob, JsValue> {
    // Phones add `.txt` to the name of a download that they take for text.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(text), &options)
}

pub fn pick() -> Result<(), JsValue> {
    let input =
        document().query_selector("input[type=file]")?.ok_or("the page has no file input")?;
    input.unchecked_ref::<HtmlElement>().click();
    Ok(())
}

pub fn copy(text: &str) {
    let navigator = window().navigator();
    // Pages that are not served securely have no clipboard.
    if !Reflect::has(&navigator, &"clipboard".into()).unwrap_or(false) {
        dispatch(Event::Copied { has_worked: false });
        return;
    }
    COPY_REPORTS
        .with(|[worked, failed]| _ = navigator.clipboard().write_text(text).then2(worked, failed));
}

/// Another app could not open a link to a file, so that one is copied.
pub fn share(link: String) {
    let (navigator, data) = (window().navigator(), ShareData::new());
    if !link.starts_with("http") || !Reflect::has(&navigator, &"share".into()).unwrap_or(false) {
        return copy(&link);
    }
    data.set_url(&link);
    let sharing = JsFuture::from(navigator.share_with_data(&data));
    wasm_bindgen_futures::spawn_local(async move {
        // That is what closing the sheet gives.
        let is_refusal = |error: JsValue| {
            Reflect::get(&error, &"name".into()).is_ok_and(|name| name != "AbortError")
        };
        if sharing.await.is_err_and(is_refusal) {
            copy(&link);
        }
    });
}

fn copy_report(has_worked: bool) -> Closure<dyn FnMut(JsValue)> {
    Closure::new(move |_| _ = dispatch(Event::Copied { has_worked }))
}

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&text_blob(&text.into())?)?;
    download(name, &address)?;
    later(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address));
    Ok(())
}

pub async fn save_picture(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&svg_address(svg));
    JsFuture::from(image.decode()).await?;
    let [width, height] = [image.width(), image.height()].map(|side| side * PICTURE_SCALE);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.,
        0.,
        width.into(),
        height.into(),
    )?;
    download(name, &canvas.to_data_url()?)
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link: Element = document().create_element("a")?;
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Ok(())
}
