//! The solver that users hold.

use connect4_core::{Board, Column};

use crate::book::{Book, BookError};
use crate::driver::SolverState;
use crate::engine::simd::InstructionSet;
use crate::{Analysis, Score, Search, Settings, SolveError, Verdict};

/// An exact Connect 4 solver.
///
/// It is free to create, allocates its table when it first has to search, and
/// remembers what it learns, so keep one for related positions.
///
/// Threads can share a solver. Each call searches on its caller's thread, and
/// takes on helper threads while fewer than [`Settings::threads`] are at work.
/// For a batch, call it from that many threads, each with a position of its own. As the threads
/// finish, the searches that are still running take over their cores.
#[derive(Debug)]
pub struct Solver {
    pub(crate) state: SolverState,
}

impl Default for Solver {
    /// As [`Solver::new`].
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with the default [`Settings`].
    pub fn new() -> Self {
        Self::with_settings(Settings::default())
    }

    /// A solver with these settings.
    pub fn with_settings(settings: Settings) -> Self {
        let state = SolverState::new(settings, InstructionSet::best());
        Self { state }
    }

    /// Takes the opening book from the `bytes` of this crate's `data/book.bin`. This is for a build
    /// without the feature `book`, such as a web page that should start before the book has been
    /// downloaded.
    ///
    /// # Errors
    ///
    /// If the bytes differ from that file's in any way. The solver then stays as it was.
    pub fn load_book(&mut self, bytes: Vec<u8>) -> Result<(), BookError> {
        self.state.book = Some(Book::from_bytes(bytes)?);
        Ok(())
    }

    /// Uses the first plies of the book, until [`load_book`](Self::load_book) brings all of it.
    #[cfg(feature = "unstable-web")]
    #[doc(hidden)]
    pub fn use_first_plies(&mut self) {
        self.state.book = Some(Book::first_plies());
    }

    /// Gives every solver the value network, from the `bytes` of this crate's `data/value.bin`.
    #[cfg(all(feature = "unstable-web", target_arch = "wasm32"))]
    #[doc(hidden)]
    pub fn load_value_network(bytes: Vec<u8>) {
        crate::engine::value::weights::load(bytes);
    }

    /// The solver's settings.
    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    /// The name of the instruction set that the search uses on this processor,
    /// such as `AVX2` or `portable`, for people to read.
    pub fn instruction_set(&self) -> &'static str {
        self.state.instructions.name()
    }

    /// The nodes that all searches have visited, running ones included.
    pub fn nodes(&self) -> u64 {
        self.state.nodes()
    }

    /// A search that can be limited, cancelled or watched.
    pub fn search(&self) -> Search<'_> {
        Search::new(&self.state)
    }

    /// The exact score of `board`, finished or not.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfMemory`] if the table cannot be allocated.
    pub fn score(&self, board: &Board) -> Result<Score, SolveError> {
        self.search().score(board)
    }

    /// Whether the side to move wins, draws or loses, which is often much
    /// quicker to find than the score.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfMemory`] if the table cannot be allocated.
    pub fn verdict(&self, board: &Board) -> Result<Verdict, SolveError> {
        self.search().verdict(board)
    }

    /// The exact score of playing each column.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfMemory`] if the table cannot be allocated.
    pub fn analyze(&self, board: &Board) -> Result<Analysis, SolveError> {
        self.search().analyze(board)
    }

    /// Whether playing each column wins, draws or loses.
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfMemory`] if the table cannot be allocated.
    pub fn analyze_weak(&self, board: &Board) -> Result<Analysis<Verdict>, SolveError> {
        self.search().analyze_weak(board)
    }

    /// The first column in `preference` that keeps the exact score, and that
    /// score; `None` if the game is over. Columns missing from `preference` come
    /// last. This is much quicker than [`analyze`](Self::analyze).
    ///
    /// # Errors
    ///
    /// [`SolveError::OutOfMemory`] if the table cannot be allocated.
    pub fn best_move(
        &self,
        board: &Board,
        preference: [Column; 7],
    ) -> Result<Option<(Column, Score)>, SolveError> {
        self.search().best_move(board, preference)
    }
}
