//! The little linear algebra that ratings need.

/// A square matrix, row by row.
#[derive(Debug)]
pub(super) struct Matrix(Vec<Vec<f64>>);

impl Matrix {
    /// The matrix of `size` rows with `value` everywhere.
    pub(super) fn filled(size: usize, value: f64) -> Self {
        Self(vec![vec![value; size]; size])
    }

    /// Adds an edge of this `weight` between `a` and `b`, as in a graph's Laplacian.
    pub(super) fn link(&mut self, [a, b]: [usize; 2], weight: f64) {
        for (row, other) in [(a, b), (b, a)] {
            self.0[row][row] += weight;
            self.0[row][other] -= weight;
        }
    }

    /// The product with `vector`. Zeros in `vector` are skipped for speed, as the vector for a
    /// single pairing has only two non-zero entries.
    pub(super) fn times(&self, vector: &[f64]) -> Vec<f64> {
        let terms = Vec::from_iter(vector.iter().enumerate().filter(|(_, x)| **x != 0.0));
        let dot = |row: &Vec<f64>| terms.iter().map(|&(index, x)| row[index] * x).sum();
        self.0.iter().map(dot).collect()
    }

    /// The inverse, by Gauss-Jordan elimination in place. The matrix must be positive definite, and
    /// so needs no exchange of rows.
    pub(super) fn inverse(mut self) -> Self {
        for index in 0..self.0.len() {
            let mut pivot_row = std::mem::take(&mut self.0[index]);
            let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
            pivot_row.iter_mut().for_each(|value| *value /= pivot);
            for row in self.0.iter_mut().filter(|row| !row.is_empty()) {
                let factor = std::mem::take(&mut row[index]);
                for (value, above) in row.iter_mut().zip(&pivot_row) {
                    *value -= factor * above;
                }
            }
            self.0[index] = pivot_row;
        }
        self
    }
}
