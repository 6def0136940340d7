//! The answer of a pruning rule.

/// What a pruning rule finds at a node.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// A lower bound of at least beta.
    Proof(i32),
    /// No proof, but a hint for the move order: the lanes of the moves that come close to one.
    NearMisses(u8),
}
