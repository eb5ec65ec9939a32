//! State that outlasts its screen, until the page is closed or the profile is switched.

use std::any::Any;

/// It holds one value of each type, so a feature keeps its state here under a type of its own.
#[derive(Default)]
pub struct FeatureState(Vec<Box<dyn Any>>);

impl FeatureState {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|value| value.downcast_ref())
    }

    pub fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        self.0.iter_mut().find_map(|value| value.downcast_mut())
    }

    pub fn get_or_default<T: Any + Default>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.set(T::default());
        }
        self.get_mut().expect("it was just set")
    }

    pub fn set<T: Any>(&mut self, value: T) {
        self.take::<T>();
        self.0.push(Box::new(value));
    }

    pub fn take<T: Any>(&mut self) -> Option<T> {
        let place = self.0.iter().position(|value| value.is::<T>())?;
        self.0.remove(place).downcast().ok().map(|value| *value)
    }
}
