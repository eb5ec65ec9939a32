//! Sorting for the page's crates, whose download is limited. The standard sorts add about 6 KB of wasm
//! for each place that calls one, and a heap adds a tenth of that.

use crate::Move;
use std::collections::BinaryHeap;

/// The items in the order of their keys. Those with equal keys stay in the order that they had.
pub fn sorted_by<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<T> {
    let (mut order, mut unsorted) = (BinaryHeap::new(), Vec::new());
    for item in items {
        order.push((key(&item), unsorted.len()));
        unsorted.push(Some(item));
    }
    order.into_sorted_vec().into_iter().filter_map(|(_, place)| unsorted[place].take()).collect()
}

/// The items, least first.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}

/// Puts the move with the lowest key first, and keeps the order of equals. It sorts by insertion,
/// which suits the few moves of one position.
///
/// # Panics
/// If there are more moves than squares.
pub fn sort_moves(moves: &mut [Move], key: &dyn Fn(Move) -> i32) {
    let mut keys = [0; 64];
    for next in 0..moves.len() {
        keys[next] = key(moves[next]);
        let mut place = next;
        while place > 0 && keys[place - 1] > keys[place] {
            keys.swap(place - 1, place);
            moves.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let words = super::sorted_by(["ccc", "b", "aaa", "d", "cc"], |word| word.len());
        assert_eq!(words, ["b", "d", "cc", "ccc", "aaa"]);
    }
}
