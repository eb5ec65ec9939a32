//! The sheet that makes a numbered diagram.

use crate::host::Effect;
use crate::screen::{Context, Sheet};
use crate::screens::study::exported;
use crossflip_library::Game;
use crossflip_records::{Diagram, Record};
use crossflip_text::say;
use crossflip_ui::picture::svg_image;
use crossflip_ui::widgets::{choice, field, icon_button, option, switch, text_field};
use crossflip_ui::{el, icons};

const CAPTION_FIELD: &str = "caption";
const LONGEST_CAPTION: usize = 200;

#[derive(Clone, Copy)]
pub enum DiagramAction {
    First(usize),
    Last(usize),
    Monochrome(bool),
    Details(bool),
    SaveSvg,
    SavePng,
    Close,
}

/// How diagrams are drawn. It outlasts the sheet, since an article has several.
#[derive(Clone, Copy, Default)]
struct DiagramStyle {
    is_monochrome: bool,
    hides_details: bool,
}

pub struct DiagramSheet {
    record: Record,
    rotation: u8,
    /// The numbers of the first and the last move that are drawn.
    first: usize,
    last: usize,
    caption: String,
}

fn style(cx: &Context) -> DiagramStyle {
    cx.feature_state().get().copied().unwrap_or_default()
}

impl DiagramSheet {
    pub fn new(record: Record, rotation: u8) -> Self {
        let last = Diagram::count_moves(&record.history);
        Self { record, rotation, first: 1, last, caption: String::new() }
    }

    fn svg(&self, cx: &Context) -> String {
        let mut diagram = Diagram::of_moves(&self.record.history, self.first..=self.last);
        (diagram.is_monochrome, diagram.rotation) = (style(cx).is_monochrome, self.rotation);
        if !style(cx).hides_details {
            exported::add_details(&mut diagram, &self.record, cx);
        }
        diagram.captions.push(self.caption.clone());
        diagram.to_svg()
    }

    pub fn typed(&mut self, name: &str, text: String) {
        if name == CAPTION_FIELD {
            self.caption = text;
        }
    }

    fn file_name(&self, game: &Game, extension: &str, cx: &Context) -> String {
        let name = exported::file_name(game, extension, cx);
        name.replace('.', &format!("-moves-{}-{}.", self.first.min(self.last), self.last))
    }

    /// Returns the file to save, if the action asks for one.
    pub fn file(&self, action: DiagramAction, game: &Game, cx: &Context) -> Option<Effect> {
        let name = |extension| self.file_name(game, extension, cx);
        match action {
            DiagramAction::SaveSvg => {
                Some(Effect::SaveFile { name: name("svg"), text: self.svg(cx) })
            }
            DiagramAction::SavePng => {
                Some(Effect::SavePicture { name: name("png"), svg: self.svg(cx) })
            }
            _ => None,
        }
    }

    pub fn update(&mut self, action: DiagramAction, cx: &mut Context) {
        let style: &mut DiagramStyle = cx.feature_state_mut().get_or_default();
        match action {
            DiagramAction::First(first) => (self.first, self.last) = (first, self.last.max(first)),
            DiagramAction::Last(last) => (self.first, self.last) = (self.first.min(last), last),
            DiagramAction::Monochrome(is_on) => style.is_monochrome = is_on,
            DiagramAction::Details(is_on) => style.hides_details = !is_on,
            DiagramAction::SaveSvg | DiagramAction::SavePng | DiagramAction::Close => {}
        }
    }

    pub fn sheet(&self, cx: &Context) -> Sheet<DiagramAction> {
        let (text, history) = (cx.text(), &self.record.history);
        let words = cx.words(history.start().kind());
        let move_menu = |label, chosen, action: fn(usize) -> DiagramAction| {
            let squares = history.moves().iter().filter_map(|mv| mv.square());
            let each = |(number, square): (usize, _)| {
                let name = format!("{number}. {}", words.square(square));
                option(name, number == chosen, action(number))
            };
            field(el("select").label(label).children((1..).zip(squares).map(each)))
        };
        let range = el("div.field-grid")
            .child(move_menu(text.first_move_drawn, self.first, DiagramAction::First))
            .child(move_menu(text.last_move_drawn, self.last, DiagramAction::Last));
        let inks = [(false, text.in_colour), (true, text.black_and_white)];
        let about = say!(text.moves_from_to, first = self.first.min(self.last), last = self.last);
        let choices = el("div.choices-list")
            .child(svg_image(&self.svg(cx), about))
            .child((self.last > 0).then_some(range))
            .child(choice(text.diagram, &inks, style(cx).is_monochrome, DiagramAction::Monochrome))
            .child(text_field(text.diagram_caption, CAPTION_FIELD, &self.caption, LONGEST_CAPTION))
            .child(switch(text.show_names, !style(cx).hides_details, DiagramAction::Details));
        let buttons = el("div.footer")
            .child(icon_button(icons::DOWNLOAD, "PNG", DiagramAction::SavePng).class("primary"))
            .child(icon_button(icons::DOWNLOAD, "SVG", DiagramAction::SaveSvg));
        Sheet { title: text.diagram, content: vec![choices, buttons], close: DiagramAction::Close }
    }
}
