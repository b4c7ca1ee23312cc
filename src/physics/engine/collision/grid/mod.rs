//! A hierarchical hash grid: which boxes overlap.
//!
//! Boxes of about one size make a level, and each level is a grid that wraps around, so neither a
//! spread of sizes nor far-flung bodies slow it down. A box is filed under its lower left corner,
//! and a row of cells is one run in memory, tested eight boxes at a time. A box that changes within a
//! step is updated where it lies, unless it has strayed too far from its cell.

use std::ops::Range;

use glam::{DVec2, Vec2};

use crate::geometry::BoundingBox;
use crate::physics::engine::support::lanes::{Kernel, Lanes, Quad, WIDTH, prefetch, vectorised};
use crate::physics::engine::support::parallel;

/// A box in single precision, in m from the grid's origin. Rounding keeps order, so it loses no overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    min: Vec2,
    max: Vec2,
}

impl Rect {
    const NOWHERE: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    #[inline]
    pub fn new(bounds: BoundingBox, origin: DVec2) -> Self {
        Self { min: (bounds.min - origin).as_vec2(), max: (bounds.max - origin).as_vec2() }
    }

    pub fn encloses(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    fn sides(&self) -> Quad {
        Quad([self.min.x, self.min.y, self.max.x, self.max.y])
    }

    /// The longer side, or what single precision can resolve here if that is more.
    #[inline]
    fn extent(&self) -> f32 {
        let (size, coarseness) = (self.max - self.min, 1e-6 * (self.min.x.abs() + self.min.y.abs()));
        let longer = if size.x > size.y { size.x } else { size.y };
        if longer > coarseness { longer } else { coarseness }
    }

    #[inline]
    fn octave(&self) -> usize {
        (self.extent().to_bits() >> 23) as usize & 0xFF
    }
}

/// The octaves of size that share a level.
const OCTAVES_PER_LEVEL: usize = 2;
/// A level has at most this many cells for each of its boxes.
const CELLS_PER_BOX: usize = 4;
/// How many boxes may be passed over for each pair that may be reported.
const LOOKS_PER_PAIR: usize = 128;

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    /// The side of a cell, in m: no box of this level was larger when it was filed.
    cell: f32,
    per_cell: f64,
    /// Both are powers of two.
    columns: usize,
    rows: usize,
    first_cell: usize,
    /// How far, in m, any box now reaches below and above the corner that it was filed under.
    reach_below: f32,
    reach_above: f32,
}

impl Level {
    /// The column or row before wrapping. Adding 1.5·2⁵² leaves a whole number in the low bits.
    #[inline(always)]
    fn line(&self, coordinate: f32) -> u64 {
        const WHOLE: f64 = 1.5 * (1_u64 << 52) as f64;
        let line = f64::from(coordinate) * self.per_cell;
        ((if line > -1e15 { line } else { -1e15 }) + WHOLE).to_bits()
    }

    #[inline(always)]
    fn row_start(&self, row: u64) -> usize {
        self.first_cell + (row as usize & (self.rows - 1)) * self.columns
    }

    #[inline(always)]
    fn column(&self, line: u64) -> usize {
        line as usize & (self.columns - 1)
    }
}

#[derive(Debug, Default)]
pub struct Grid {
    pub origin: DVec2,
    /// Each body's box, by its place. Fill it, then [`Self::build`].
    pub rects: Vec<Rect>,
    filings: Vec<Filing>,
    levels: Vec<Level>,
    /// For each cell, its first entry.
    starts: Vec<u32>,
    /// The entries in cell order, then the strays: the sides of their boxes, and their bodies.
    sides: Vec<Quad>,
    places: Vec<u32>,
}

/// Where one body's box was filed.
#[derive(Clone, Copy, Debug, Default)]
struct Filing {
    corner: Vec2,
    entry: u32,
    level: u32,
}

impl Grid {
    pub fn build(&mut self) {
        let level_of_octave = self.choose_levels();
        let cell_count = self.levels.last().map_or(0, |level| level.first_cell + level.rows * level.columns);
        self.starts.clear();
        self.starts.resize(cell_count + 2, 0);
        let spread = parallel::pays(self.rects.len());
        self.filings.resize(self.rects.len(), Filing::default());
        parallel::each(&mut self.filings, spread, |place, filing| {
            let rect = self.rects[place];
            let index = level_of_octave[rect.octave()];
            let level = &self.levels[usize::from(index)];
            let cell = level.row_start(level.line(rect.min.y)) + level.column(level.line(rect.min.x));
            // The entry holds the cell until the cells' starts are known.
            *filing = Filing { corner: rect.min, entry: cell as u32, level: u32::from(index) };
        });
        self.filings.iter().for_each(|filing| self.starts[filing.entry as usize + 2] += 1);
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.places.resize(self.rects.len(), 0);
        for (place, filing) in self.filings.iter_mut().enumerate() {
            let next = &mut self.starts[filing.entry as usize + 1];
            (filing.entry, self.places[*next as usize]) = (*next, place as u32);
            *next += 1;
        }
        let padded = self.rects.len() + self.most_strays() + WIDTH;
        self.sides.resize(padded, Quad::default());
        parallel::each(&mut self.sides[..self.rects.len()], spread, |entry, sides| {
            *sides = self.rects[self.places[entry] as usize].sides()
        });
    }

    fn choose_levels(&mut self) -> [u8; 256] {
        let mut octaves = [Census::EMPTY; 256];
        for rect in &self.rects {
            octaves[rect.octave()].add(&Census {
                count: 1,
                extent: rect.extent(),
                low: rect.min,
                high: rect.min,
            });
        }
        self.levels.clear();
        let (mut level_of_octave, mut first_cell, mut octave) = ([0; 256], 0, 0);
        while let Some(first) = (octave..256).find(|&octave| octaves[octave].count > 0) {
            octave = (first + OCTAVES_PER_LEVEL).min(256);
            let mut census = Census::EMPTY;
            octaves[first..octave].iter().for_each(|other| census.add(other));
            level_of_octave[first..octave].fill(self.levels.len() as u8);
            let level = census.level(first_cell);
            first_cell += level.rows * level.columns;
            self.levels.push(level);
        }
        level_of_octave
    }

    /// Beyond this many, testing every stray in every query costs more than filing afresh.
    fn most_strays(&self) -> usize {
        64 + 4 * self.rects.len().isqrt()
    }

    /// Fetches ahead what an update and a query of this body will read. Each stage needs the one
    /// before it to have arrived, so call them in order, some time apart.
    #[inline]
    pub fn fetch_ahead(&self, place: usize, stage: u8) {
        if stage == 0 {
            prefetch(&self.filings, place);
            return prefetch(&self.rects, place);
        }
        let filing = &self.filings[place];
        let level = &self.levels[filing.level as usize];
        let (column, row) = (level.column(level.line(filing.corner.x) - 1), level.line(filing.corner.y));
        for cell in [row - 1, row, row + 1].map(|row| level.row_start(row) + column) {
            if stage == 1 {
                prefetch(&self.starts, cell);
            } else {
                let entry = self.starts[cell] as usize;
                [0, WIDTH / 2, WIDTH - 1]
                    .into_iter()
                    .for_each(|offset| prefetch(&self.sides, entry + offset));
                prefetch(&self.places, entry);
            }
        }
    }

    /// Gives a body another box.
    pub fn update(&mut self, place: usize, rect: Rect) {
        self.rects[place] = rect;
        let Filing { corner, mut entry, level } = self.filings[place];
        if (entry as usize) < self.rects.len() {
            let level = &mut self.levels[level as usize];
            let (below, above) = ((corner - rect.min).max_element(), (rect.max - corner).max_element());
            if below <= level.cell && above <= 2.0 * level.cell {
                level.reach_below = level.reach_below.max(below);
                level.reach_above = level.reach_above.max(above);
            } else if self.places.len() - self.rects.len() == self.most_strays() {
                return self.build();
            } else {
                self.sides[entry as usize] = Rect::NOWHERE.sides();
                entry = self.places.len() as u32;
                self.filings[place].entry = entry;
                self.places.push(place as u32);
            }
        }
        self.sides[entry as usize] = rect.sides();
    }

    /// Fills `found` with every body whose box overlaps `rect`.
    pub fn query(&self, rect: Rect, found: &mut Vec<u32>) {
        found.clear();
        vectorised(Query { grid: self, rect, found });
    }

    /// Adds to `found` the overlapping pairs that fall to these entries of a fresh grid; over all
    /// entries each pair comes once. In a throng, only those that `may_meet` are added. An entry stops at `most`
    /// pairs, and then the answer is false.
    pub fn pairs(
        &self,
        entries: Range<usize>,
        most: usize,
        may_meet: &dyn Fn([u32; 2]) -> bool,
        found: &mut Vec<[u32; 2]>,
    ) -> bool {
        vectorised(Pairs { grid: self, entries, most, may_meet, found })
    }

    /// Calls `visit` with each of these entries' bodies whose box overlaps, while it returns true.
    #[inline(always)]
    fn scan<L: Lanes>(&self, entries: Range<usize>, rect: Rect, visit: &mut impl FnMut(u32) -> bool) {
        let mut first = entries.start;
        loop {
            let Some(quads) = self.sides[first..].first_chunk() else { return };
            let ([min_x, min_y, max_x, max_y], left) = (L::load_quads(quads), entries.end - first);
            let mut overlapping = min_x.at_most(L::splat(rect.max.x))
                & min_y.at_most(L::splat(rect.max.y))
                & L::splat(rect.min.x).at_most(max_x)
                & L::splat(rect.min.y).at_most(max_y)
                & ((1 << left.min(WIDTH)) - 1);
            while overlapping != 0 {
                if !visit(self.places[first + overlapping.trailing_zeros() as usize]) {
                    return;
                }
                overlapping &= overlapping - 1;
            }
            if left <= WIDTH {
                return;
            }
            first += WIDTH;
        }
    }

    /// Scans the cells of one row from column `first` to `last`, none before the entry `after`.
    #[inline(always)]
    fn scan_row<L: Lanes>(&self, row: RowSpan<'_>, rect: Rect, visit: &mut impl FnMut(u32) -> bool) {
        let starts = &self.starts[row.level.row_start(row.row)..];
        let first = row.level.column(row.first);
        let end = first + (row.last - row.first + 1).min(row.level.columns as u64) as usize;
        let entries = (starts[first] as usize).max(row.after)..starts[end.min(row.level.columns)] as usize;
        self.scan::<L>(entries, rect, visit);
        if end > row.level.columns {
            self.scan::<L>(starts[0] as usize..starts[end - row.level.columns] as usize, rect, visit);
        }
    }

    #[inline(always)]
    fn scan_level<L: Lanes>(&self, level: &Level, rect: Rect, visit: &mut impl FnMut(u32) -> bool) {
        // The play covers the rounding of these two sums.
        let play = 1e-6 * (rect.min.abs() + rect.max.abs() + level.cell);
        let (low, high) = (rect.min - level.reach_above - play, rect.max + level.reach_below + play);
        let (first, last, first_row) = (level.line(low.x), level.line(high.x), level.line(low.y));
        for row in
            first_row..first_row + (level.line(high.y).saturating_sub(first_row) + 1).min(level.rows as u64)
        {
            self.scan_row::<L>(RowSpan { level, row, first, last: last.max(first), after: 0 }, rect, visit);
        }
    }
}

/// Some cells of one row, before wrapping.
struct RowSpan<'a> {
    level: &'a Level,
    row: u64,
    first: u64,
    last: u64,
    after: usize,
}

/// How many boxes there are of some size, the largest extent, and where their corners lie.
#[derive(Clone, Copy)]
struct Census {
    count: usize,
    extent: f32,
    low: Vec2,
    high: Vec2,
}

impl Census {
    const EMPTY: Self = Self { count: 0, extent: 0.0, low: Vec2::INFINITY, high: Vec2::NEG_INFINITY };

    #[inline]
    fn add(&mut self, other: &Self) {
        self.count += other.count;
        if other.extent > self.extent || other.low.cmplt(self.low).any() || other.high.cmpgt(self.high).any()
        {
            self.extent = self.extent.max(other.extent);
            (self.low, self.high) = (self.low.min(other.low), self.high.max(other.high));
        }
    }

    fn level(&self, first_cell: usize) -> Level {
        let cell = (1.01 * self.extent).max(1e-30);
        // With four lines or more, a box's neighbours on its two sides never wrap onto each other.
        let lines = |span: f32| ((span / cell).min(1e6) as usize + 4).next_power_of_two();
        let (mut columns, mut rows) = (lines(self.high.x - self.low.x), lines(self.high.y - self.low.y));
        while columns * rows > (CELLS_PER_BOX * self.count).max(16) {
            *(if columns > rows { &mut columns } else { &mut rows }) /= 2;
        }
        Level {
            cell,
            per_cell: 1.0 / f64::from(cell),
            columns,
            rows,
            first_cell,
            reach_below: 0.0,
            reach_above: cell,
        }
    }
}

struct Query<'a> {
    grid: &'a Grid,
    rect: Rect,
    found: &'a mut Vec<u32>,
}

impl Kernel for Query<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { grid, rect, found } = self;
        let mut visit = |place: u32| {
            found.push(place);
            true
        };
        for level in &grid.levels {
            grid.scan_level::<L>(level, rect, &mut visit);
        }
        grid.scan::<L>(grid.rects.len()..grid.places.len(), rect, &mut visit);
    }
}

struct Pairs<'a> {
    grid: &'a Grid,
    entries: Range<usize>,
    most: usize,
    may_meet: &'a dyn Fn([u32; 2]) -> bool,
    found: &'a mut Vec<[u32; 2]>,
}

impl Kernel for Pairs<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self) -> bool {
        let Self { grid, entries, most, may_meet, found } = self;
        let (mut complete, mut index) = (true, 0);
        for entry in entries {
            while grid
                .levels
                .get(index + 1)
                .is_some_and(|next| grid.starts[next.first_cell] as usize <= entry)
            {
                index += 1;
            }
            let (level, place, full) = (&grid.levels[index], grid.places[entry], found.len() + most);
            let [left, bottom, right, top] = grid.sides[entry].0;
            let rect = Rect { min: Vec2::new(left, bottom), max: Vec2::new(right, top) };
            let mut seen = 0;
            let mut visit = |other: u32| {
                seen += 1;
                if seen <= WIDTH || may_meet([place, other]) {
                    found.push([place, other]);
                }
                found.len() < full && seen < LOOKS_PER_PAIR * most
            };
            for larger in &grid.levels[index + 1..] {
                grid.scan_level::<L>(larger, rect, &mut visit);
            }
            let (column, row) = (level.line(rect.min.x), level.line(rect.min.y));
            let ahead = RowSpan { level, row, first: column, last: column + 1, after: entry + 1 };
            grid.scan_row::<L>(ahead, rect, &mut visit);
            let above = RowSpan { level, row: row + 1, first: column - 1, last: column + 1, after: 0 };
            grid.scan_row::<L>(above, rect, &mut visit);
            complete &= found.len() < full && seen < LOOKS_PER_PAIR * most;
        }
        complete
    }
}

#[cfg(test)]
mod tests;
