//! A policy's answer: how likely it is to play each column.

use connect4_core::{Board, Column, Columns};

/// The probability of each column in one position. They add up to 1.
///
/// Full columns are masked out, as in training. If only full columns have any probability, they
/// keep it, and the move is then a fault.
///
/// ```
/// use connect4_arena::Probabilities;
/// use connect4_core::Column;
///
/// let policy = Probabilities::from_logits(&"444444".parse()?, [0., 0., 1., 9., 0., 0., 0.])?;
/// assert_eq!(policy.likeliest(), Column::C3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probabilities([f64; 7]);

/// Why seven numbers are not [`Probabilities`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ProbabilitiesError {
    /// This one is negative, infinite or NaN.
    #[error("{0} is not a probability")]
    NotAProbability(f64),
    /// This one is NaN, or infinitely great.
    #[error("{0} is not a logit")]
    NotALogit(f64),
    /// All are 0, or as logits minus infinity.
    #[error("no column has any probability")]
    AllZero,
}

impl Probabilities {
    /// The probabilities on `board` that are in proportion to `weights`, which may be visit counts.
    ///
    /// # Errors
    /// If one is negative or not finite, or all are 0.
    pub fn new(board: &Board, weights: [f64; 7]) -> Result<Self, ProbabilitiesError> {
        if let Some(&bad) = (weights.iter()).find(|weight| !(0.0..f64::INFINITY).contains(*weight))
        {
            return Err(ProbabilitiesError::NotAProbability(bad));
        }
        Self::from_logits(board, weights.map(f64::ln))
    }

    /// The softmax of `logits` on `board`.
    ///
    /// # Errors
    /// If one is NaN or plus infinity, or all are minus infinity.
    pub fn from_logits(board: &Board, logits: [f64; 7]) -> Result<Self, ProbabilitiesError> {
        const NEVER: f64 = f64::NEG_INFINITY;

        if let Some(&bad) = (logits.iter()).find(|logit| !(NEVER..f64::INFINITY).contains(*logit)) {
            return Err(ProbabilitiesError::NotALogit(bad));
        }
        let mut masked = [NEVER; 7];
        for column in board.legal_moves() {
            masked[column.index()] = logits[column.index()];
        }
        let logits = [masked, logits].into_iter().find(|all| *all != [NEVER; 7]);
        let logits = logits.ok_or(ProbabilitiesError::AllZero)?;
        // Subtract the greatest logit, so that `exp` cannot overflow.
        let greatest = logits.into_iter().fold(NEVER, f64::max);
        let weights = logits.map(|logit| (logit - greatest).exp());
        let sum: f64 = weights.iter().sum();
        Ok(Self(weights.map(|weight| weight / sum)))
    }

    /// The column with the greatest probability. A tie goes to the leftmost column.
    pub fn likeliest(&self) -> Column {
        let of = |column: Column| self.0[column.index()];
        let likelier = |best, next| if of(next) > of(best) { next } else { best };
        Column::ALL.into_iter().fold(Column::C1, likelier)
    }

    /// The probability that one of `columns` is played.
    pub fn of(&self, columns: Columns) -> f64 {
        columns.map(|column| self.0[column.index()]).sum()
    }
}
