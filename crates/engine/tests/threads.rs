//! The parallel search, mostly with more threads than a test machine has cores.

mod positions;

use crossflip_core::{Game, Othello};
use crossflip_engine::nboard::{Session, Strength};
use crossflip_engine::{Engine, Level, Limits, Opponent, Step, Threads, bench};
use positions::{engine, margin_after, self_played, with_empties};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread::{self, ThreadId};

fn crowd() -> NonZeroUsize {
    thread::available_parallelism().unwrap().saturating_add(5)
}

fn with(threads: Threads, mut engine: Engine) -> Engine {
    engine.set_threads(threads);
    engine
}

#[test]
fn exact_scores_do_not_depend_on_the_threads() {
    let two = NonZeroUsize::new(2).unwrap();
    let mut teams = [two, crowd(), crowd()].map(|count| with(Threads::Always(count), engine()));
    // In a tiny table, threads often write to one slot.
    teams[2].set_table_bytes(4096).unwrap();
    let mut alone = engine();
    for position in self_played(18).take(5).chain(with_empties(17).take(5)) {
        let truth = alone.search(&position, Limits::default(), &mut |_| {}).lines[0].score;
        for team in &mut teams {
            let line = team.search(&position, Limits::default(), &mut |_| {}).lines.remove(0);
            assert_eq!((line.score, line.exact), (truth, true), "{position:?}");
            assert_eq!(100 * margin_after(&position, &line.moves), truth, "{position:?}");
        }
    }
}

#[test]
fn every_move_gets_its_exact_score() {
    for position in self_played(17).take(2) {
        let [alone, together] = [Threads::ONE, Threads::Always(crowd())].map(|threads| {
            let report =
                with(threads, engine()).score_moves(&position, Limits::default(), &mut |_| {});
            report.lines.iter().map(|line| (line.moves[0], line.score)).collect::<HashSet<_>>()
        });
        assert_eq!(alone, together);
    }
}

#[test]
fn estimates_stay_close_to_those_of_one_thread() {
    let (mut alone, mut team) = (engine(), with(Threads::Always(crowd()), engine()));
    let differences = self_played(40).take(10).map(|position| {
        let [one, many] = [&mut alone, &mut team]
            .map(|engine| engine.search(&position, Limits::depth(14), &mut |_| {}));
        assert_eq!(many.depth, 14);
        many.lines[0].moves.iter().try_fold(position, |now, &mv| now.play(mv)).unwrap();
        (one.lines[0].score - many.lines[0].score).abs()
    });
    let mean = differences.sum::<i32>() / 10;
    assert!(mean < 150, "{mean}");
}

/// The start position cannot be solved, so these searches return only if every thread is stopped.
#[test]
fn the_clock_stops_threads_that_are_all_at_work() {
    static READERS: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());
    /// Time is up once three threads have looked at it.
    fn clock() -> f64 {
        let (mut readers, id) = (READERS.lock().unwrap(), thread::current().id());
        if !readers.contains(&id) {
            readers.push(id);
        }
        readers.len() as f64
    }
    let mut team = with(Threads::WhenTimed(crowd()), Engine::new(clock));
    let limits = Limits { millis: Some(2), ..Limits::default() };
    let report = team.search(&Othello::START, limits, &mut |_| {});
    assert!(Othello::START.play(report.lines[0].moves[0]).is_ok());
    assert!(READERS.lock().unwrap().len() >= 3);
}

#[test]
#[should_panic = "a scoped thread panicked"]
fn a_panic_in_a_helper_ends_the_search() {
    static CALLER: OnceLock<ThreadId> = OnceLock::new();
    fn clock() -> f64 {
        let id = thread::current().id();
        assert_eq!(*CALLER.get_or_init(|| id), id);
        0.0
    }
    let mut team = with(Threads::WhenTimed(crowd()), Engine::new(clock));
    team.search(&Othello::START, Limits { millis: Some(1), ..Limits::default() }, &mut |_| {});
}

#[test]
fn a_node_limit_counts_all_the_threads() {
    let limits = Limits { nodes: Some(300_000), ..Limits::default() };
    let report =
        with(Threads::Always(crowd()), engine()).search(&Othello::START, limits, &mut |_| {});
    // Each thread reports its nodes in batches.
    let slack = 6000 * crowd().get() as u64;
    assert!((300_000..300_000 + slack).contains(&report.nodes), "{}", report.nodes);
}

#[test]
fn an_interruption_that_one_thread_sees_stops_them_all() {
    static LOOKS: AtomicU32 = AtomicU32::new(0);
    let mut session =
        Session::new(with(Threads::Always(crowd()), engine()), Strength::Depth(60), 0);
    session.interrupt_when(|| LOOKS.fetch_add(1, Relaxed) == 1000);
    let mut replies = Vec::new();
    session.answer("go", &mut |reply| replies.push(reply.to_owned()));
    assert!(replies.last().unwrap().starts_with("=== "), "{replies:?}");
}

#[test]
fn threads_for_timed_searches_leave_the_others_repeatable() {
    let position = self_played(36).next().unwrap();
    let nodes = Limits { nodes: Some(100_000), millis: Some(1), depth: None };
    for limits in [Limits::depth(14), Limits { millis: Some(1), ..Limits::depth(14) }, nodes] {
        let [alone, offered] = [Threads::ONE, Threads::WhenTimed(crowd())]
            .map(|threads| with(threads, engine()).search(&position, limits, &mut |_| {}));
        assert_eq!(alone, offered);
    }
}

#[test]
fn expert_and_the_ladder_value_their_moves_the_same_on_any_threads() {
    let (mut alone, mut team) = (engine(), with(Threads::Always(crowd()), engine()));
    for position in [40, 24, 16, 14].into_iter().flat_map(|empties| self_played(empties).take(2)) {
        for opponent in [Opponent::Level(Level::Expert), Step::LAST.into()] {
            let values = |engine: &mut Engine| engine.move_values(&position.into(), opponent);
            assert_eq!(values(&mut alone), values(&mut team));
        }
    }
}

#[test]
fn the_bench_keeps_its_signature_whatever_the_threads_and_the_table() {
    let mut team = with(Threads::Always(crowd()), engine());
    team.set_table_bytes(1 << 20).unwrap();
    assert_eq!(bench::run(&mut team), bench::SIGNATURE);
}
