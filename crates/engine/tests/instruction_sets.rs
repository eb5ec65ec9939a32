//! The portable path against the fastest that this processor has. The other tests use the fastest.

mod positions;

use crossflip_engine::{InstructionSet, Limits, bench};
use positions::{arbitrary, engine, random_game};

#[test]
fn the_portable_path_has_the_same_signature() {
    let mut portable = engine();
    portable.set_instructions(InstructionSet::PORTABLE);
    assert_eq!(bench::run(&mut portable), bench::SIGNATURE);
}

#[test]
fn both_give_the_same_lines_scores_and_nodes() {
    let (mut portable, mut fastest) = (engine(), engine());
    portable.set_instructions(InstructionSet::PORTABLE);
    let set_up = (0..260).map(|seed| arbitrary(seed as usize % 65, seed));
    for position in (0..4).flat_map(random_game).chain(set_up) {
        let limits = Limits::depth(if position.empties().size() <= 12 { 12 } else { 3 });
        assert_eq!(
            portable.score_moves(&position, limits, &mut |_| {}),
            fastest.score_moves(&position, limits, &mut |_| {}),
            "{position:?}"
        );
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_is_chosen_where_the_processor_has_it() {
    let has_it = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    assert_eq!(InstructionSet::fastest().name(), if has_it { "avx2" } else { "portable" });
}
