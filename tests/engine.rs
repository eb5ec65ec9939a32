//! The engine as wasm runs it, with simd128, against its plain and native self.
#![cfg(target_arch = "wasm32")]

use crossflip_core::Squares;
use crossflip_engine::internals::{Board, scalar, simd128};
use crossflip_engine::{Engine, bench};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn simd128_equals_scalar() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..30_000 {
        // From short runs of the opponent's discs to long ones.
        let opponent = (0..=round % 3).fold(0, |discs, _| discs | rng.u64(..));
        let board = Board { mover: rng.u64(..) & !opponent, opponent };
        assert_eq!(simd128::moves(board), scalar::moves(board), "{board:x?}");
        for square in Squares(!(board.mover | opponent)).map(|square| square.index() as u8) {
            assert_eq!(simd128::flips(board, square), scalar::flips(board, square), "{board:x?}");
        }
    }
}

/// Millions of evaluations decide this count, so it also shows that they equal the native ones.
#[wasm_bindgen_test]
fn the_bench_has_its_native_signature() {
    assert_eq!(bench::run(&mut Engine::new(|| 0.0)), bench::SIGNATURE);
}
