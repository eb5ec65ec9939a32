//! Confetti over the board. It takes no taps, and says nothing that the result does not.

use crate::{Node, el};
use fastrand::Rng;

/// `pieces` of confetti, which burst out from behind `trophy` if there is one.
pub fn celebration<A>(pieces: usize, trophy: Option<Node<A>>) -> Node<A> {
    // The same pattern at every drawing, so that no piece starts again.
    let mut rng = Rng::with_seed(1);
    let piece = |_| {
        let (across, up) = (rng.i32(-48..=48), rng.i32(25..=62));
        let (spin, delay) = (rng.i32(-720..=720), rng.u32(..450));
        el("i").attr(
            "style",
            format!("--across:{across};--up:{up};--spin:{spin}deg;--delay:{delay}ms"),
        )
    };
    el("div.celebration").decorative().children((0..pieces).map(piece)).child(trophy)
}
