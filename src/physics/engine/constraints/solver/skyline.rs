//! The LDLᵀ factors of a symmetric matrix whose rows reach only a little left of the diagonal.

/// Each row holds its entries from its first non-zero column to the diagonal. Factoring fills in
/// nothing outside that envelope, so a chain costs in proportion to its length.
#[derive(Debug, Default)]
pub struct Skyline {
    first_columns: Vec<usize>,
    /// Where each row's entries begin.
    offsets: Vec<usize>,
    /// Those of L, left of the diagonal.
    entries: Vec<f64>,
    /// One over each entry of D; zero for a row that depends on earlier ones.
    inverse_pivots: Vec<f64>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    // Four sums side by side, since one would wait for each addition.
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let sums = a_fours
        .iter()
        .zip(b_fours)
        .fold([0.0; 4], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]));
    a_rest.iter().zip(b_rest).fold((sums[0] + sums[1]) + (sums[2] + sums[3]), |sum, (a, b)| sum + a * b)
}

impl Skyline {
    pub fn clear(&mut self) {
        self.first_columns.clear();
        self.offsets.clear();
        self.entries.clear();
        self.inverse_pivots.clear();
    }

    /// Adds the next row, given by its entries just left of the diagonal, and factors it. Returns whether its
    /// pivot is positive.
    pub fn push_row(&mut self, left: impl ExactSizeIterator<Item = f64>, diagonal: f64) -> bool {
        let (first, offset) = (self.offsets.len() - left.len(), self.entries.len());
        self.entries.extend(left);
        let (earlier, row) = self.entries.split_at_mut(offset);
        for index in 1..row.len() {
            let column = first + index;
            let shared = index.min(column - self.first_columns[column]);
            let end = self.offsets[column] + column - self.first_columns[column];
            row[index] -= dot(&row[index - shared..index], &earlier[end - shared..end]);
        }
        let mut pivot = diagonal;
        for (entry, inverse_pivot) in row.iter_mut().zip(&self.inverse_pivots[first..]) {
            let factor = *entry * inverse_pivot;
            pivot -= factor * *entry;
            *entry = factor;
        }
        self.first_columns.push(first);
        self.offsets.push(offset);
        self.inverse_pivots.push(if pivot > 16.0 * f64::EPSILON * diagonal { 1.0 / pivot } else { 0.0 });
        pivot > 0.0
    }

    pub fn inverse_pivots(&self) -> &[f64] {
        &self.inverse_pivots
    }

    fn row(&self, row: usize) -> (usize, &[f64]) {
        let first = self.first_columns[row];
        (first, &self.entries[self.offsets[row]..][..row - first])
    }

    /// Replaces a right-hand side with the solution.
    pub fn solve(&self, values: &mut [f64]) {
        for row in 0..values.len() {
            let (first, entries) = self.row(row);
            values[row] -= dot(entries, &values[first..row]);
        }
        values
            .iter_mut()
            .zip(&self.inverse_pivots)
            .for_each(|(value, inverse_pivot)| *value *= inverse_pivot);
        for row in (0..values.len()).rev() {
            let ((first, entries), known) = (self.row(row), values[row]);
            values[first..row].iter_mut().zip(entries).for_each(|(value, entry)| *value -= entry * known);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_solves_a_system_with_a_ragged_envelope() {
        let mut matrix = Skyline::default();
        matrix.push_row([].into_iter(), 4.0);
        matrix.push_row([1.0].into_iter(), 5.0);
        matrix.push_row([2.0].into_iter(), 6.0);
        matrix.push_row([1.0, 0.0, 3.0].into_iter(), 7.0);
        let mut values = [10.0, 17.0, 34.0, 38.0];
        matrix.solve(&mut values);
        for (value, expected) in values.into_iter().zip([1.0, 2.0, 3.0, 4.0]) {
            assert!((value - expected).abs() < 1e-14, "{values:?}");
        }
    }
}
