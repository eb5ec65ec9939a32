//! The browser layer against a real DOM.
#![cfg(target_arch = "wasm32")]

use js_sys::Function;
use std::sync::Once;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Document, HtmlDialogElement, HtmlElement};

wasm_bindgen_test_configure!(run_in_browser);

fn document() -> Document {
    web_sys::window().unwrap().document().unwrap()
}

fn find(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().expect(selector).unchecked_into()
}

fn square(name: &str) -> HtmlElement {
    find(&format!("[data-square={name}]"))
}

fn piece(name: &str) -> String {
    square(name).get_attribute("data-piece").unwrap()
}

/// A fresh game for two people. The page starts once, as it does in use.
fn new_game() {
    static START: Once = Once::new();
    START.call_once(|| {
        let window = web_sys::window().unwrap();
        window
            .history()
            .unwrap()
            .replace_state_with_url(&0.into(), "", Some("#p1=human&p2=human&lang=en"))
            .unwrap();
        let container = document().create_element("div").unwrap();
        find("body").append_child(&container).unwrap();
        let missing = Function::new_no_args("throw new Error('no workers or languages')");
        crossflip::start(&container, missing.clone(), missing, None).unwrap();
    });
    find("[data-action=reset]").click();
}

#[wasm_bindgen_test]
fn a_click_plays_a_move_and_saves_it() {
    new_game();
    square("f5").click();
    assert_eq!([piece("f5"), piece("e5"), piece("d4")], ["black", "black", "white"]);
    let storage = web_sys::window().unwrap().local_storage().unwrap().unwrap();
    assert!(
        storage.get_item("crossflip.v2.table.othello").unwrap().unwrap().contains(r#""main":"f5""#)
    );
}

#[wasm_bindgen_test]
fn cells_and_discs_are_patched_not_remade() {
    new_game();
    let (cell, disc) = (square("e5"), find("[data-square=e5] .disc"));
    square("f5").click();
    assert_eq!((cell, &disc), (square("e5"), &find("[data-square=e5] .disc")));
    assert_eq!(disc.get_attribute("class").unwrap(), "disc black turned");
    assert_eq!(disc.style().get_property_value("--ripple").unwrap(), "1");
}

#[wasm_bindgen_test]
fn a_button_keeps_the_focus_when_it_is_disabled() {
    new_game();
    square("f5").click();
    find("[data-action=undo]").click();
    let redo = find("[data-action=redo]");
    redo.focus().unwrap();
    redo.click();
    assert_eq!(redo.get_attribute("aria-disabled").unwrap(), "true");
    assert_eq!(document().active_element().unwrap(), *redo);
}

#[wasm_bindgen_test]
fn the_focus_goes_to_the_board_when_its_button_vanishes() {
    new_game();
    "f5 d6 c5 f6 e7 f4 g5 e6 e3".split(' ').for_each(|name| square(name).click());
    let play_again = find(".result .primary");
    play_again.focus().unwrap();
    play_again.click();
    assert!(document().active_element().unwrap().has_attribute("data-square"));
}

#[wasm_bindgen_test]
fn a_sheet_is_a_modal_dialog_that_gives_the_focus_back() {
    new_game();
    let (menu, dialog) =
        (find(".header > .tool"), find("dialog").unchecked_into::<HtmlDialogElement>());
    menu.focus().unwrap();
    menu.click();
    assert!(dialog.matches(":modal").unwrap());
    find("dialog .top .tool").click();
    assert!(!dialog.open());
    assert_eq!(document().active_element().unwrap(), *menu);
}

#[wasm_bindgen_test]
fn a_worker_that_cannot_start_is_reported_and_a_hint_still_comes() {
    new_game();
    find("[data-action=hint]").click();
    assert!(find(".notice").text_content().unwrap().contains("think in the background"));
    find("[data-action=hint]").click();
    assert!(find(".detail").text_content().unwrap().starts_with("Hint"));
}

#[wasm_bindgen_test]
fn keyed_children_keep_their_elements_when_one_is_put_between_them() {
    new_game();
    "f5 d6 c3".split(' ').for_each(|name| square(name).click());
    find(".aside .row button").click();
    let last = find("[data-move=f5d6c3]");
    find("[data-move=f5]").click();
    square("f6").click();
    assert_eq!(find(".variation").next_element_sibling().unwrap(), *last);
    find(".header > .tool").click();
}
