//! The weights file, in a form that deflates well.
//!
//! It leaves out rows that equal an earlier [twin](twins). First comes a byte for each row, its
//! step: the row holds whole multiples of it, and 0 marks a row of zeros. Then come the multiples
//! of the other rows, a signed byte each. Rows that play seldom uses have large steps, hence small
//! multiples and few bits.

use super::layout::{LANES, twins};

/// A row as it is stored.
#[derive(Clone, Copy)]
pub struct StoredRow {
    /// What a multiple of 1 stands for.
    pub step: u8,
    /// The row's numbers, in steps.
    pub multiples: [i8; LANES],
}

/// The file for the rows that are their own twin, in order.
pub fn encode(rows: &[StoredRow]) -> Vec<u8> {
    let is_used = |row: &&StoredRow| row.multiples != [0; LANES];
    let steps = rows.iter().map(|row| if is_used(&row) { row.step } else { 0 });
    let multiples = rows.iter().filter(is_used).flat_map(|row| row.multiples);
    steps.chain(multiples.map(i8::cast_unsigned)).collect()
}

/// Fills all `rows`, which start as zeros; `None` if the file has the wrong length.
pub fn decode(bytes: &[u8], rows: &mut [[i16; LANES]]) -> Option<()> {
    let twins = twins();
    let stored = twins.iter().enumerate().filter(|&(row, &twin)| row == twin).count();
    let (steps, multiples) = bytes.split_at_checked(stored)?;
    let (mut steps, mut multiples) = (steps.iter(), multiples.chunks(LANES));
    for (row, twin) in twins.into_iter().enumerate() {
        if twin < row {
            rows[row] = rows[twin];
        } else if let step @ 1.. = *steps.next()? {
            let multiples: [u8; LANES] = multiples.next()?.try_into().ok()?;
            rows[row] = multiples.map(|byte| i16::from(byte.cast_signed()) * i16::from(step));
        }
    }
    multiples.next().is_none().then_some(())
}
