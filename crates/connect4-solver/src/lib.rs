//! A fast exact Connect 4 solver with an opening book, opponents and game review.
