//! Where the Cholesky factor of a graph's matrix has entries: the symbolic half of a sparse factorisation.

/// Graphs of up to this many vertices are not worth reordering.
const TINY: usize = 12;

/// Rows and columns are those of blocks, one for each vertex, in the order of elimination.
#[derive(Debug, Default)]
pub struct Pattern {
    edges: Vec<[u32; 2]>,
    /// The column of each vertex.
    pub columns: Vec<u32>,
    /// Where each column's blocks begin, with one more for the end. The diagonal block comes first.
    pub starts: Vec<u32>,
    /// The row of each block.
    pub rows: Vec<u32>,
    /// The blocks left of the diagonal, row by row, each with the end of its column.
    left_blocks: Vec<[u32; 2]>,
    row_starts: Vec<u32>,
    /// The multiplications of blocks that a factorisation takes.
    pub cost: u64,
}

impl Pattern {
    pub fn is_of(&self, vertices: usize, edges: &[[u32; 2]]) -> bool {
        self.columns.len() == vertices && self.edges == edges
    }

    pub fn len(&self) -> usize {
        self.columns.len()
    }

    /// Makes it that of another graph, ordered by approximate minimum degree.
    pub fn analyse(&mut self, vertices: usize, edges: &[[u32; 2]]) {
        edges.clone_into(&mut self.edges);
        let (firsts, neighbours) = adjacency(vertices, edges);
        let ordered = (vertices > TINY)
            .then(|| amd::order(vertices as u32, &firsts, &neighbours, &amd::Control::default()).ok())
            .flatten();
        let unordered = || Vec::from_iter(0..vertices as u32);
        let (order, columns) = ordered.map_or_else(|| (unordered(), unordered()), |found| (found.0, found.1));
        self.columns = columns;

        // A row's entries are the paths from its neighbours up the elimination tree.
        let (mut parents, mut last_rows) = (vec![u32::MAX; vertices], Vec::from_iter(0..vertices as u32));
        let mut heights = vec![1_u32; vertices];
        self.left_blocks.clear();
        self.row_starts.clear();
        self.row_starts.push(0);
        for (row, vertex) in (0..).zip(order.into_iter().map(|vertex| vertex as usize)) {
            for &neighbour in &neighbours[firsts[vertex] as usize..firsts[vertex + 1] as usize] {
                let mut column = self.columns[neighbour as usize] as usize;
                while column < row as usize && std::mem::replace(&mut last_rows[column], row) != row {
                    self.left_blocks.push([column as u32, heights[column]]);
                    heights[column] += 1;
                    parents[column] = parents[column].min(row);
                    column = parents[column] as usize;
                }
            }
            self.row_starts.push(self.left_blocks.len() as u32);
        }
        self.cost = heights.iter().map(|&height| u64::from(height) * u64::from(height + 1) / 2).sum();
        self.lay_out(&heights);
    }

    /// Turns each left block from its column and its place in that into what [`Self::left_of`] gives.
    fn lay_out(&mut self, heights: &[u32]) {
        self.starts.clear();
        self.starts.push(0);
        heights
            .iter()
            .enumerate()
            .for_each(|(column, height)| self.starts.push(self.starts[column] + height));
        self.rows.resize(self.left_blocks.len() + heights.len(), 0);
        for row in 0..heights.len() {
            self.rows[self.starts[row] as usize] = row as u32;
            for entry in
                &mut self.left_blocks[self.row_starts[row] as usize..self.row_starts[row + 1] as usize]
            {
                let [column, place] = *entry;
                *entry = [self.starts[column as usize] + place, self.starts[column as usize + 1]];
                self.rows[entry[0] as usize] = row as u32;
            }
        }
    }

    /// The blocks of a column.
    #[inline(always)]
    pub fn blocks_of(&self, column: usize) -> std::ops::Range<usize> {
        self.starts[column] as usize..self.starts[column + 1] as usize
    }

    /// A row's blocks left of the diagonal, each with the end of its column.
    #[inline(always)]
    pub fn left_of(&self, row: usize) -> &[[u32; 2]] {
        &self.left_blocks[self.row_starts[row] as usize..self.row_starts[row + 1] as usize]
    }

    /// The block of an edge, between a column and a later row.
    pub fn block_at(&self, column: u32, row: u32) -> u32 {
        let blocks = self.blocks_of(column as usize);
        (blocks.start + self.rows[blocks].partition_point(|&other| other < row)) as u32
    }
}

/// Where each vertex's neighbours begin, and all of them in order. Each vertex is among its own.
fn adjacency(vertices: usize, edges: &[[u32; 2]]) -> (Vec<u32>, Vec<u32>) {
    let loops = (0..vertices as u32).map(|vertex| [vertex; 2]);
    let both_ways = edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).chain(loops);
    let mut arcs: Vec<u64> = both_ways.map(|[from, to]| u64::from(from) << 32 | u64::from(to)).collect();
    arcs.sort_unstable();
    arcs.dedup();
    let mut firsts = vec![0; vertices + 1];
    (1..).zip(&arcs).for_each(|(end, arc)| firsts[(arc >> 32) as usize + 1] = end);
    (firsts, arcs.into_iter().map(|arc| arc as u32).collect())
}
