//! Alpha-beta search on one thread, over bare bitboards and integer scores.
//!
//! Start at [`negamax`]. Its terms are used throughout:
//!
//! - **We** are the side to move at a node, and **they** are the other side. **X** is the side that
//!   began the game, and **O** the other. To **hold** is not to lose.
//! - A **ply** is one disc. A **threat** is an empty cell, playable yet or not, that would
//!   complete a four.
//! - A **score** is the integer of [`Score::value`](crate::Score::value): the sooner we win, the
//!   higher. See [`node::win_at`].
//! - Every search has a **null window**: it only asks whether the score is at least **beta**. It
//!   is **fail-soft**: it returns a lower bound of at least beta (it fails high), or an upper
//!   bound below beta (it fails low), and the bound may lie well beyond the window.
//! - A score names the disc that ends the game, so beta sets a **horizon** past which no disc
//!   matters. A node's **depth** is its distance from there. See [`node::Node::depth`].
//!
//! No one part dominates the profile, and the value network takes under a tenth of the time. The
//! main waste is in move ordering. A node's first move is not always the one that would end its
//! search soonest, which costs a factor of 1.2 to 1.3 at each such node. By contrast, a perfect
//! first guess at the score would save only about an eighth of the nodes in an opening.
//!
//! These variations measure no faster, so the engine does without them:
//!
//! - The policy network: 128 neurons, more input planes, use at other depths, weights fitted to the
//!   plies just past the book, and learning during the search.
//! - The value network: use nearer the horizon, a guess at the score after the opening, a ply of
//!   look-ahead, and best-first search by its proof numbers.
//! - The history: killer moves, more contexts, a larger table, and keeping it between searches.
//! - The tables: a larger one for each thread, and one entry for positions that differ only in discs
//!   that can join no four.
//! - Threads: sharing a node before its first move if all moves are expected to fail, or only after
//!   two have failed.
//! - WebAssembly: eight lanes, `wasm-opt -O3`, and early exits from the pruning rules.
//! - Others: other steps from one beta to the next, a second pair of leftover cells in the pairing
//!   rule, and profile-guided optimisation.

pub(crate) mod abdada;
pub(crate) mod bitboard;
pub(crate) mod bounds;
pub(crate) mod children;
mod cutoff;
pub(crate) mod memory;
pub(crate) mod negamax;
pub(crate) mod node;
pub(crate) mod ordering;
pub(crate) mod simd;
#[cfg(test)]
mod tests;
pub(crate) mod transposition;
pub(crate) mod value;
