//! Keeping the DOM equal to the app's view: nodes are made once and then patched.

use crossflip_app::{Action, Node};
use js_sys::Reflect;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlDialogElement, HtmlElement, HtmlOptionElement};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const SVG_TAGS: [&str; 4] = ["svg", "g", "path", "rect"];

/// A node of the view with the DOM node that shows it.
pub struct Mounted {
    /// Without its children, which are mounted in turn.
    node: Node,
    dom: web_sys::Node,
    children: Vec<Mounted>,
}

impl Mounted {
    /// Makes the DOM for `node` at the end of `parent`.
    pub fn append(parent: &web_sys::Node, node: Node) -> Result<Self, JsValue> {
        Self::insert(parent, None, node)
    }

    /// The node is in the document before it is filled, since only then can a dialog open.
    fn insert(
        parent: &web_sys::Node,
        before: Option<&web_sys::Node>,
        node: Node,
    ) -> Result<Self, JsValue> {
        let document: Document = parent.owner_document().ok_or("the parent is in no document")?;
        let dom: web_sys::Node = match node.tag {
            "" => document.create_text_node("").into(),
            tag if SVG_TAGS.contains(&tag) => {
                document.create_element_ns(Some(SVG_NAMESPACE), tag)?.into()
            }
            tag => document.create_element(tag)?.into(),
        };
        parent.insert_before(&dom, before)?;
        let mut blank = Node::default();
        (blank.tag, blank.key) = (node.tag, node.key);
        let mut mounted = Self { node: blank, dom, children: Vec::new() };
        mounted.patch(node)?;
        Ok(mounted)
    }

    /// Changes only what differs from `node`.
    pub fn patch(&mut self, mut node: Node) -> Result<(), JsValue> {
        if (node.tag, node.key) != (self.node.tag, self.node.key) {
            let parent = self.dom.parent_node().ok_or("the node has left the document")?;
            let replacement = Self::insert(&parent, Some(&self.dom), node)?;
            parent.remove_child(&std::mem::replace(self, replacement).dom)?;
            return Ok(());
        }
        if node.text != self.node.text {
            self.dom.set_node_value(Some(&node.text));
        }
        self.patch_children(std::mem::take(&mut node.children))?;
        if node.attributes != self.node.attributes {
            self.patch_attributes(&node)?;
        }
        self.node = node;
        Ok(())
    }

    fn patch_children(&mut self, children: Vec<Node>) -> Result<(), JsValue> {
        let mut old: Vec<_> = self.children.drain(..).map(Some).collect();
        let places = old.iter().flatten().enumerate().filter(|(_, old)| old.node.key != 0);
        let places: BTreeMap<_, _> = places.map(|(place, old)| (old.node.key, place)).collect();
        let mut claim = |(index, child): (usize, &Node)| {
            let place = if child.key == 0 { index } else { *places.get(&child.key)? };
            Some((place, old.get_mut(place)?.take_if(|old| old.node.key == child.key)?))
        };
        let claimed: Vec<_> = children.iter().enumerate().map(&mut claim).collect();
        for unclaimed in old.into_iter().flatten() {
            self.dom.remove_child(&unclaimed.dom)?;
        }

        // Those that are still in order stay where they are, and so keep the focus.
        let mut furthest = 0;
        for (child, claimed) in children.into_iter().zip(claimed) {
            let Some((place, mut mounted)) = claimed else {
                self.children.push(Self::insert(&self.dom, self.next_in_line().as_ref(), child)?);
                continue;
            };
            if place < furthest {
                self.dom.insert_before(&mounted.dom, self.next_in_line().as_ref())?;
            }
            furthest = furthest.max(place);
            mounted.patch(child)?;
            self.children.push(mounted);
        }
        Ok(())
    }

    /// The DOM node after the children that are in their places.
    fn next_in_line(&self) -> Option<web_sys::Node> {
        self.children.last().map_or_else(|| self.dom.first_child(), |last| last.dom.next_sibling())
    }

    fn patch_attributes(&self, node: &Node) -> Result<(), JsValue> {
        let element: &Element = self.dom.unchecked_ref();
        for (name, _) in
            self.node.attributes.iter().filter(|(name, _)| node.attribute(name).is_none())
        {
            set_attribute(element, name, None)?;
        }
        for (name, value) in &node.attributes {
            if self.node.attribute(name) != Some(value) {
                set_attribute(element, name, Some(value))?;
            }
        }
        Ok(())
    }

    /// The action of the innermost node around `target` that has one.
    pub fn action_at(&self, target: &web_sys::Node) -> Option<Action> {
        let child = self.children.iter().find(|child| child.dom.contains(Some(target)));
        child.and_then(|child| child.action_at(target)).or_else(|| self.node.action.clone())
    }
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) -> Result<(), JsValue> {
    match (name, value) {
        // The Content-Security-Policy forbids the attribute, but not the style object.
        ("style", _) => {
            element.unchecked_ref::<HtmlElement>().style().set_css_text(value.unwrap_or_default())
        }
        // Once someone has used a menu, only the property moves its selection.
        ("selected", _) => {
            element.unchecked_ref::<HtmlOptionElement>().set_selected(value.is_some())
        }
        // Setting a field to what it holds would move the caret, or break off composed input.
        ("value", Some(value)) if element.tag_name() != "PROGRESS" => {
            if Reflect::get(element, &name.into())? != value {
                Reflect::set(element, &name.into(), &value.into())?;
            }
        }
        ("open", Some(_)) => element.unchecked_ref::<HtmlDialogElement>().show_modal()?,
        ("open", None) => element.unchecked_ref::<HtmlDialogElement>().close(),
        (_, Some(value)) => element.set_attribute(name, value)?,
        (_, None) => element.remove_attribute(name)?,
    }
    Ok(())
}
