//! The page as plain data.

use crate::action::Action;
use crossflip_core::GameKind;
use std::borrow::Cow;
use std::fmt::Display;
use std::marker::PhantomData;

/// Selects the heading of a screen other than Play.
pub const SCREEN_TITLE: &str = ".deep h1";

/// An element, or a run of text if it has no tag. The controls in it carry actions of type `A`.
///
/// A plain `Node` may hold actions of any type. The whole page is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<A = Action> {
    pub tag: &'static str,
    pub text: Cow<'static, str>,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    /// What a click on it does; for an `option`, what choosing it does.
    pub action: Option<Action>,
    /// Unless it is 0, the node keeps its element wherever it moves among its siblings, and no
    /// other node is patched into that element.
    pub key: u32,
    action_type: PhantomData<A>,
}

impl<A> Default for Node<A> {
    fn default() -> Self {
        Self {
            tag: "",
            text: Cow::Borrowed(""),
            attributes: Vec::new(),
            children: Vec::new(),
            action: None,
            key: 0,
            action_type: PhantomData,
        }
    }
}

/// The whole page.
pub struct View {
    /// The attributes of the `html` element.
    pub document: [(&'static str, &'static str); 3],
    pub root: Node,
}

/// An element from its tag and classes: `el("button.primary.wide")`.
pub fn el<A>(selector: &'static str) -> Node<A> {
    let mut parts = selector.split('.');
    let node = Node { tag: parts.next().unwrap_or_default(), ..Node::default() };
    parts.fold(node, Node::class)
}

impl<A> Node<A> {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub fn attr(self, name: &'static str, value: impl Display) -> Self {
        self.with_attribute(name, &value)
    }

    /// Not generic, so that the wasm holds it once.
    fn with_attribute(mut self, name: &'static str, value: &dyn Display) -> Self {
        // With two values, the page would show one at first and the other after a change.
        self.attributes.retain(|(known, _)| *known != name);
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn attr_if(self, condition: bool, name: &'static str, value: impl Display) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        match self.attributes.iter_mut().find(|(name, _)| *name == "class") {
            Some((_, classes)) => classes.extend([" ", class]),
            None => self.attributes.push(("class", class.to_owned())),
        }
        self
    }

    /// Has the styles of `game`, and of the game that it is a variant of.
    pub fn of_game(self, game: GameKind) -> Self {
        let base = game.rules().base;
        self.class(base.rules().name).class_if(game != base, game.rules().name)
    }

    pub fn class_if(self, condition: bool, class: &'static str) -> Self {
        if condition { self.class(class) } else { self }
    }

    pub fn label(self, label: impl Display) -> Self {
        self.attr("aria-label", label)
    }

    /// Hides it from screen readers.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", true)
    }

    pub fn child(mut self, child: impl Into<Self>) -> Self {
        self.children.push(child.into().erase());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children.into_iter().map(Self::erase));
        self
    }

    pub fn on(mut self, action: A) -> Self
    where
        A: 'static,
    {
        self.action = Some(Action::new(action));
        self
    }

    /// Wraps each action, to put a component's view into that of a screen.
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B) -> Node<B>
    where
        A: Clone + 'static,
    {
        let mut node = self.erase();
        node.replace_actions(&|action| action.downcast().map(|action| Action::new(wrap(action))));
        node.assume()
    }

    /// Forgets the type of its actions.
    pub fn erase(self) -> Node {
        self.assume()
    }

    /// Puts it among controls of another type. This is right only if something other than their
    /// screen handles its actions, as the shell handles the board's.
    pub fn assume<B>(self) -> Node<B> {
        let Self { tag, text, attributes, children, action, key, .. } = self;
        Node { tag, text, attributes, children, action, key, action_type: PhantomData }
    }

    /// Uses `aria-disabled`, because disabling a focused button would drop the focus.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.action = self.action.filter(|_| is_enabled);
        self.attr("aria-disabled", !is_enabled)
    }

    /// Lets each of several quick taps count. Any other control takes a double tap as one press.
    pub fn repeatable(self) -> Self {
        self.attr("data-repeatable", "")
    }

    pub fn key(mut self, key: u32) -> Self {
        self.key = key;
        self
    }

    /// A [`key`](Self::key) for something that has an id.
    pub fn key_of(self, id: u64) -> Self {
        self.key(((id ^ (id >> 32)) as u32).max(1))
    }
}

impl Node {
    fn replace_actions(&mut self, replacement: &dyn Fn(&Action) -> Option<Action>) {
        if let Some(action) = self.action.as_ref().and_then(replacement) {
            self.action = Some(action);
        }
        self.children.iter_mut().for_each(|child| child.replace_actions(replacement));
    }
}

impl<A> From<&'static str> for Node<A> {
    fn from(text: &'static str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl<A> From<String> for Node<A> {
    fn from(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// An absent child is empty text: it holds its place, so that its siblings are patched, not remade.
impl<A, T: Into<Node<A>>> From<Option<T>> for Node<A> {
    fn from(node: Option<T>) -> Self {
        node.map(Into::into).unwrap_or_default()
    }
}
