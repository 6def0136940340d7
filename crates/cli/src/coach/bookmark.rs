//! Lets the thread that handles Ctrl-C tell the player how to resume a coached game.

use std::sync::{Arc, Mutex, PoisonError};

/// How to resume the game of a [`Coach`](super::Coach), kept up to date as it is played. A signal
/// handler can read it while the game waits for a move.
///
/// ```
/// use console_io::Console;
/// use cli::coach::Bookmark;
/// use cli::coach::Coach;
/// use console_io::connect4::{HumanPlayer, Match};
///
/// let (solver, bookmark) = (connect4_solver::Solver::new(), Bookmark::default());
/// let mut game = Match::new(Box::new(HumanPlayer::new()), Box::new(HumanPlayer::new()))
///     .with_coach(Coach::new(&solver).with_bookmark(bookmark.clone()));
/// assert!(game.play(&mut Console::new("Ada\nBo\n4\n3\n".as_bytes(), std::io::sink())).is_err());
/// assert_eq!(bookmark.words().as_deref(), Some("The moves so far: 43"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bookmark(Arc<Mutex<Option<String>>>);

impl Bookmark {
    /// What `quit` would print, while a game is under way.
    pub fn words(&self) -> Option<String> {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Replaces the words.
    pub(super) fn set(&self, words: Option<String>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = words;
    }
}
