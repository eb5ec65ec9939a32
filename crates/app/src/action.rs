//! What a control or a timer does.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::TypeId;

/// What a control does. Only a view can make one; the browser layer hands it back.
// It holds a small value of any type, so that each screen has actions of its own, and nothing
// needs a list of them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    kind: TypeId,
    value: [u8; 24],
}

/// A value that can travel in an [`Action`].
pub trait Intent: Copy + Serialize + DeserializeOwned + 'static {}

impl<T: Copy + Serialize + DeserializeOwned + 'static> Intent for T {}

impl Action {
    pub(crate) fn of<T: Intent>(intent: T) -> Self {
        let mut action = Self { kind: TypeId::of::<T>(), value: [0; 24] };
        postcard::to_slice(&intent, &mut action.value).expect("an intent is a few small numbers");
        action
    }

    /// The value inside, if it is a `T`.
    pub(crate) fn read<T: Intent>(self) -> Option<T> {
        (self.kind == TypeId::of::<T>()).then(|| postcard::from_bytes(&self.value).ok())?
    }
}
