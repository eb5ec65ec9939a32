//! The strong Othello engine, as its users see it.

use crate::board::Board;
use crate::book::{Book, BookMoves};
use crate::eval::{Network, Node};
use crate::game_data::{DataFiles, GameData};
use crate::kernel::InstructionSet;
use crate::report::{Limits, SearchReport};
use crate::root::{Root, WantedLines};
use crate::score::Score;
use crate::search::deepening::{Iteration, iterations, midgame_depth};
use crate::search::{Budget, Margins, Searcher, Team, ThreadMemory};
use crate::threads::{Helpers, Threads};
use crate::transposition::TranspositionTable;
use crossflip_core::{Game, Move, Othello, Squares, Variant};
use serde::{Deserialize, Serialize};
use std::collections::TryReserveError;
use std::sync::Arc;

pub(crate) const TABLE_BYTES: usize = 32 << 20;
const SMALL_TABLE_BYTES: usize = 512 << 10;

/// How far [`Engine::resume_search`] has come with a move. The default is the beginning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchCheckpoint {
    finished_iterations: u8,
    /// The score of the last of those.
    latest: Option<Score>,
    guess: Score,
}

impl SearchCheckpoint {
    /// Counts one more iteration of a search that keeps nothing else, and returns how many came before.
    pub fn advance(&mut self) -> u8 {
        self.finished_iterations += 1;
        self.finished_iterations - 1
    }
}

/// The search with its evaluation, its opening book and its memory of earlier searches. It plays
/// every [`Variant`] that it [has data for](Self::has_data_for).
///
/// ```
/// use crossflip_core::Othello;
/// use crossflip_engine::{Engine, Limits};
///
/// let mut engine = Engine::new(|| 0.0);
/// let report = engine.score_moves(&Othello::START, Limits::depth(6), &mut |_| {});
/// assert_eq!((report.lines.len(), report.depth), (4, 6));
/// ```
pub struct Engine {
    /// That of the variant that was searched last.
    data: GameData,
    /// By variant.
    files: [Option<DataFiles>; Variant::ALL.len()],
    table: TranspositionTable,
    memory: ThreadMemory,
    /// That of the other threads, made when they are first needed.
    helper_memories: Vec<Option<ThreadMemory>>,
    threads: Threads,
    instructions: InstructionSet,
    /// Standard Othello's.
    book: Book,
    uses_openings: bool,
    /// The position of the latest search. What was learnt about it keeps its place in the table.
    latest: Option<Othello>,
    pub(crate) max_nodes: Option<u64>,
    pub(crate) now_ms: fn() -> f64,
    pub(crate) is_interrupted: fn() -> bool,
}

impl Engine {
    /// Unpacks standard Othello's weights and book, and sets aside the table. `now_ms` is a clock in
    /// milliseconds, read only under a time limit.
    pub fn new(now_ms: fn() -> f64) -> Self {
        let files = Variant::ALL.map(DataFiles::built_in);
        let data = unpacked(&files, Variant::Standard);
        let book = Book::read(Variant::Standard, &mut &include_bytes!("../data/book.bin")[..]);
        let book = book.expect("the book fits its layout");
        Self { files, book, ..Self::with_data(data, TABLE_BYTES, now_ms) }
    }

    /// An engine with other weights and no openings, for the trainer. It plays only their variant.
    #[doc(hidden)]
    pub fn with_parts(
        network: Arc<Network>,
        margins: Margins,
        table_bytes: usize,
        now_ms: fn() -> f64,
    ) -> Self {
        Self::with_data(GameData::new(network, margins), table_bytes, now_ms)
    }

    fn with_data(data: GameData, table_bytes: usize, now_ms: fn() -> f64) -> Self {
        Self {
            memory: memory_for(&data),
            data,
            files: Default::default(),
            table: TranspositionTable::new(table_bytes),
            helper_memories: Vec::new(),
            threads: Threads::ONE,
            instructions: InstructionSet::fastest(),
            book: Book::default(),
            uses_openings: true,
            latest: None,
            max_nodes: None,
            now_ms,
            is_interrupted: || false,
        }
    }

    /// A new engine that shares this one's weights, which saves 20 MiB, and has the same book.
    pub fn with_same_data(&self) -> Self {
        let (files, uses_openings) = (self.files.clone(), self.uses_openings);
        Self {
            files,
            uses_openings,
            book: self.book.clone(),
            ..Self::with_data(self.data.clone(), TABLE_BYTES, self.now_ms)
        }
    }

    /// Whether it can search `variant`. In WebAssembly, only standard Othello's data is built in.
    pub fn has_data_for(&self, variant: Variant) -> bool {
        self.files[variant as usize].is_some()
    }

    /// Takes the files of the variant's folder in `data`, in the order of their names, each after
    /// its length as a little-endian `u32`. Bytes that are not such files are ignored.
    pub fn supply_data(&mut self, variant: Variant, joined_files: &[u8]) {
        let Some(files) = DataFiles::from_joined(joined_files) else { return };
        let Some(data) = files.unpack(variant) else { return };
        self.files[variant as usize] = Some(files);
        self.use_data(data);
    }

    /// Unpacks a variant's data in place of the last one's, so that memory holds one network.
    fn switch_to(&mut self, variant: Variant) {
        if self.data.variant() != variant {
            self.use_data(unpacked(&self.files, variant));
        }
    }

    fn use_data(&mut self, data: GameData) {
        (self.memory, self.data) = (memory_for(&data), data);
        self.clear();
    }

    /// What the opening book knows of `position`, if it is there in any symmetry.
    pub fn book_moves(&self, position: &Othello) -> Option<BookMoves> {
        let is_covered = self.uses_openings && position.variant() == Variant::Standard;
        is_covered.then(|| self.book.moves(position)).flatten()
    }

    /// The clock that it was given.
    pub fn clock(&self) -> fn() -> f64 {
        self.now_ms
    }

    /// Ends every later search after this many nodes, whatever its own limits allow.
    pub fn limit_nodes(&mut self, nodes: Option<u64>) {
        self.max_nodes = nodes;
    }

    /// Sets the threads for later searches.
    pub fn set_threads(&mut self, threads: Threads) {
        self.threads = threads;
    }

    /// Replaces the transposition table, of 32 MiB at first, by an empty one of this size.
    ///
    /// # Errors
    /// If the system refuses that much memory. The old table then stays.
    pub fn set_table_bytes(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        // Reserving touches no page, so this trial costs nothing.
        std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes)?;
        // The old one is freed first, so that memory never holds both.
        self.table = TranspositionTable::new(0);
        self.table = TranspositionTable::new(bytes);
        Ok(())
    }

    /// Searches with other instructions than the fastest, to test or time them.
    pub fn set_instructions(&mut self, instructions: InstructionSet) {
        self.instructions = instructions;
    }

    /// Makes the engine do without its opening book and its solved openings.
    pub fn close_book(&mut self) {
        self.uses_openings = false;
    }

    /// Forgets earlier searches. After this, a search on one thread without a time limit always gives the same
    /// report, on every platform.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memory.clear();
        self.helper_memories.clear();
        self.latest = None;
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Runs short searches with a small table of their own. Deeper results in the usual one would
    /// make them stronger, and unrepeatable.
    pub(crate) fn with_small_table<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        self.on_one_thread(|engine| engine.with_table(SMALL_TABLE_BYTES, search))
    }

    /// Runs searches that must be repeatable, whatever threads the engine has.
    pub(crate) fn on_one_thread<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.threads, Threads::ONE);
        let found = search(self);
        self.threads = usual;
        found
    }

    /// Runs searches with an empty table of this size.
    pub(crate) fn with_table<T>(&mut self, bytes: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.table, TranspositionTable::new(bytes));
        self.clear();
        let found = search(self);
        self.table = usual;
        found
    }

    /// The best line. `progress` hears of each finished depth.
    pub fn search(
        &mut self,
        position: &Othello,
        limits: Limits,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        self.deepen(position, limits, WantedLines::BEST, progress)
    }

    /// A line for every legal move, all to one depth. `progress` hears of each finished depth.
    pub fn score_moves(
        &mut self,
        position: &Othello,
        limits: Limits,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        self.deepen(position, limits, WantedLines::Every, progress)
    }

    /// The best line and, unless `played` is as good or is illegal, the line of `played`, both to
    /// one depth.
    pub fn compare(&mut self, position: &Othello, played: Move, limits: Limits) -> SearchReport {
        let wanted =
            position.play(played).map_or(WantedLines::BEST, |_| WantedLines::BestAnd(played));
        self.deepen(position, limits, wanted, &mut |_| {})
    }

    /// The best line that starts on none of the `excluded` squares. One move must be left.
    #[doc(hidden)]
    pub fn search_without(
        &mut self,
        position: &Othello,
        excluded: Squares,
        limits: Limits,
    ) -> SearchReport {
        self.deepen(position, limits, WantedLines::BestBut(excluded), &mut |_| {})
    }

    /// The score of each iteration up to `depth`, as the search itself sees it, for fitting the
    /// margins.
    #[doc(hidden)]
    pub fn raw_scores(&mut self, position: &Othello, depth: u8) -> Vec<(u8, Score)> {
        let limits = Limits::depth(depth);
        let (mut scores, mut lines) = (Vec::new(), Vec::new());
        self.with_root(position, limits, &mut |root| {
            let score = |iteration: Iteration| {
                root.begin(iteration, false);
                lines = root.lines(WantedLines::BEST, &lines).ok()?;
                Some((iteration.depth, lines[0].score))
            };
            scores = iterations(limits, position).map_while(score).collect();
        });
        scores
    }

    /// Searches one move from where `checkpoint` left off, and moves that on. The answer is a
    /// report with one line for each depth that was finished; all moves of a position go through
    /// the same depths. So several engines can share a position, and each can work in short spells.
    ///
    /// An illegal move gets no report. Any other gets one at least from a new checkpoint.
    pub fn resume_search(
        &mut self,
        position: &Othello,
        mv: Move,
        checkpoint: &mut SearchCheckpoint,
        limits: Limits,
    ) -> Vec<SearchReport> {
        let mut reports = Vec::new();
        if position.play(mv).is_err() {
            return reports;
        }
        self.with_root(position, limits, &mut |root| {
            for iteration in
                iterations(limits, position).skip(checkpoint.finished_iterations.into())
            {
                root.begin(iteration, checkpoint.finished_iterations > 0);
                let Ok(line) = root.line_of(mv, &mut checkpoint.guess) else { break };
                checkpoint.finished_iterations += 1;
                let (is_proved, earlier) = (line.exact, checkpoint.latest.replace(line.score));
                reports.push(root.report(vec![root.steadied(line, earlier)]));
                if is_proved {
                    break;
                }
            }
        });
        reports
    }

    fn deepen(
        &mut self,
        position: &Othello,
        limits: Limits,
        wanted: WantedLines,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        let mut report = SearchReport::default();
        if position.outcome().is_some() {
            return report;
        }
        self.with_root(position, limits, &mut |root| {
            let mut earlier = Vec::new();
            for iteration in iterations(limits, position) {
                root.begin(iteration, !earlier.is_empty());
                let Ok(lines) = root.lines(wanted, &earlier) else {
                    // The unfinished iteration has looked deeper at its best move so far.
                    if let (WantedLines::BestBut(_), Some(leader)) = (wanted, root.leader()) {
                        let lines = root.all_steadied(wanted, &[leader], &earlier);
                        (report.lines, report.nodes) = (lines, root.nodes());
                        progress(&report);
                    }
                    break;
                };
                report = root.report(root.all_steadied(wanted, &lines, &earlier));
                earlier = lines;
                progress(&report);
                if report.lines.iter().all(|line| line.exact) {
                    break;
                }
            }
            report.nodes = root.nodes();
        });
        report
    }

    /// Runs `search` on this thread, with any others standing by to help.
    fn with_root(&mut self, position: &Othello, limits: Limits, search: &mut dyn FnMut(&mut Root)) {
        self.switch_to(position.variant());
        if self.latest.replace(*position) != Some(*position) {
            self.table.age();
        }
        let limits =
            Limits { nodes: limits.nodes.into_iter().chain(self.max_nodes).min(), ..limits };
        let helper_count = self.threads.helpers(position, limits);
        let team = (helper_count > 0).then(Team::default);
        let budget = Budget::new(self.now_ms, self.is_interrupted, limits, team.as_ref());
        let (instructions, margins, table) = (self.instructions, &self.data.margins, &self.table);
        let searcher =
            Searcher::new(instructions, &mut self.memory, margins, table, budget.clone());
        let mut root =
            Root::new(searcher, *position, self.uses_openings.then_some(&self.data.solved));
        let Some(team) = budget.team() else { return search(&mut root) };
        let help = &|memory: &mut ThreadMemory| {
            let node = Node::new(Board::from(position));
            let mut helper = Searcher::new(instructions, memory, margins, table, budget.clone());
            helper.help(team, &node, midgame_depth(limits, position));
        };
        self.helper_memories.resize_with(helper_count, || None);
        Helpers { team, network: &self.data.network, help }
            .run(&mut self.helper_memories, || search(&mut root));
    }
}

fn unpacked(files: &[Option<DataFiles>], variant: Variant) -> GameData {
    let files = files[variant as usize].as_ref().expect("the variant's data has been supplied");
    files.unpack(variant).expect("the data fits the layout")
}

fn memory_for(data: &GameData) -> ThreadMemory {
    ThreadMemory::new(Arc::clone(&data.network)).expect("there is memory for one thread")
}
