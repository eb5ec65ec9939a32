//! Sorting with one copy of the algorithm. The standard sorts add a copy for each type and closure,
//! which came to a twentieth of the page's download.

use std::cmp::Ordering;
use std::vec::IntoIter;

/// Stable sorts of an iterator's items.
pub trait Ordered: Iterator + Sized {
    /// The items, from the least to the greatest.
    fn ordered(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let items = Vec::from_iter(self);
        let order = order_of(items.len(), &|one, other| items[one].cmp(&items[other]));
        arranged(items, order)
    }

    /// The items in the order of their keys. Each key is worked out once.
    ///
    /// ```
    /// use crossflip_core::Ordered;
    ///
    /// let words = ["edge", "corner", "wall", "gap"].into_iter().ordered_by(|word| word.len());
    /// assert_eq!(words.as_slice(), ["gap", "edge", "wall", "corner"]);
    /// ```
    fn ordered_by<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        let items = Vec::from_iter(self);
        let keys = Vec::from_iter(items.iter().map(key));
        arranged(items, order_of(keys.len(), &|one, other| keys[one].cmp(&keys[other])))
    }
}

impl<I: Iterator> Ordered for I {}

fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&one, &other| compare(one, other));
    order
}

/// Moves the item at `order[n]` to place `n`.
fn arranged<T>(mut items: Vec<T>, mut order: Vec<usize>) -> IntoIter<T> {
    for start in 0..items.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
    items.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..100 {
            let items = Vec::from_iter((0..count).map(|place| (rng.u8(..10), count - place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            assert_eq!(items.iter().copied().ordered_by(|item| item.0).as_slice(), expected);
            expected.sort();
            assert_eq!(items.into_iter().ordered().as_slice(), expected);
        }
    }
}
