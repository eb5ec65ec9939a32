//! What a control does.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

/// An action of any type, as the browser layer holds it until its control is used.
///
/// A view is a [`Node<A>`](crate::Node), so the compiler has checked that a screen's controls
/// carry the type that it handles. The type is only erased to put all views into one page.
#[derive(Clone)]
pub struct Action(Rc<dyn Any>);

impl Action {
    pub fn new(action: impl Any) -> Self {
        Self(Rc::new(action))
    }

    /// The action, if it is an `A`.
    pub fn downcast<A: Clone + 'static>(&self) -> Option<A> {
        self.0.downcast_ref().cloned()
    }
}

/// Actions are equal if they come from the same control in the same view.
impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Action")
    }
}
