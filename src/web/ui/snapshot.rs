use std::{ops::Deref, rc::Rc};

use yew::html::ImplicitClone;

/// A screen's part of the state, as a property. Nearly every action changes it, so each new one is
/// drawn without being compared with the last.
pub struct Snapshot<T>(Rc<T>);

impl<T> Snapshot<T> {
    pub fn of(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Deref for Snapshot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Clone for Snapshot<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> ImplicitClone for Snapshot<T> {}

impl<T> PartialEq for Snapshot<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
