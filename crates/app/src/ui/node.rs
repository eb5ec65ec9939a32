//! The page as plain data.

use crate::action::{Action, Intent};
use std::borrow::Cow;
use std::fmt::Display;

/// Selects the heading of a screen other than Play.
pub const SCREEN_TITLE: &str = ".deep h1";

/// An element, or a run of text if it has no tag.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub tag: &'static str,
    pub text: Cow<'static, str>,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    /// What a click on it does; for an `option`, what choosing it does.
    pub action: Option<Action>,
    /// Unless it is 0, the node keeps its element wherever it moves among its siblings, and no
    /// other node is patched into that element.
    pub key: u32,
}

/// The whole page.
pub struct View {
    /// The attributes of the `html` element.
    pub document: [(&'static str, &'static str); 2],
    pub root: Node,
}

/// An element from its tag and classes: `el("button.primary.wide")`.
pub fn el(selector: &'static str) -> Node {
    let mut parts = selector.split('.');
    let node = Node { tag: parts.next().unwrap_or_default(), ..Node::default() };
    parts.fold(node, Node::class)
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn attr(self, name: &'static str, value: impl Display) -> Self {
        self.with_attribute(name, &value)
    }

    /// Not generic, so that the wasm holds it once.
    fn with_attribute(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub(crate) fn attr_if(self, condition: bool, name: &'static str, value: impl Display) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    pub(crate) fn class(mut self, class: &'static str) -> Self {
        match self.attributes.iter_mut().find(|(name, _)| *name == "class") {
            Some((_, classes)) => classes.extend([" ", class]),
            None => self.attributes.push(("class", class.to_owned())),
        }
        self
    }

    pub(crate) fn class_if(self, condition: bool, class: &'static str) -> Self {
        if condition { self.class(class) } else { self }
    }

    pub(crate) fn label(self, label: impl Display) -> Self {
        self.attr("aria-label", label)
    }

    /// Hides it from screen readers.
    pub(crate) fn decorative(self) -> Self {
        self.attr("aria-hidden", true)
    }

    pub(crate) fn child(mut self, child: impl Into<Node>) -> Self {
        self.children.push(child.into());
        self
    }

    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn on(mut self, intent: impl Intent) -> Self {
        self.action = Some(Action::of(intent));
        self
    }

    /// Uses `aria-disabled`, because disabling a focused button would drop the focus.
    pub(crate) fn enabled(mut self, is_enabled: bool) -> Self {
        self.action = self.action.filter(|_| is_enabled);
        self.attr("aria-disabled", !is_enabled)
    }

    /// Lets each of several quick taps count. Any other control takes a double tap as one press.
    pub(crate) fn repeatable(self) -> Self {
        self.attr("data-repeatable", "")
    }

    pub(crate) fn key(mut self, key: u32) -> Self {
        self.key = key;
        self
    }

    /// A [`key`](Self::key) for something that has an id.
    pub(crate) fn key_of(self, id: u64) -> Self {
        self.key(((id ^ (id >> 32)) as u32).max(1))
    }
}

impl From<&'static str> for Node {
    fn from(text: &'static str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// An absent child is empty text: it holds its place, so that its siblings are patched, not remade.
impl<T: Into<Node>> From<Option<T>> for Node {
    fn from(node: Option<T>) -> Self {
        node.map(Into::into).unwrap_or_default()
    }
}
