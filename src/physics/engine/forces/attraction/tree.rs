//! The fast multipole method on a k-d tree, with a walk over pairs of cells.
//!
//! Two cells that are far apart act on each other through their series, and two leaves that are not
//! through the exact sum. The cost grows in proportion to the number of sources.

use std::ops::Range;

use glam::DVec2;

use super::direct::Points;
use super::expansion::{Interaction, Series};
use super::source::Source;
use crate::geometry::BoundingBox;
use crate::physics::engine::support::lanes::vectorised;

/// A cell with more sources than this is split.
const LEAF_SOURCES: usize = 32;
/// Two cells are far apart when the sum of their radii is below this share of their distance.
const OPENING: f64 = 0.42;

#[derive(Clone, Debug)]
struct Cell {
    sources: Range<usize>,
    /// The centre of its sources' strengths, whatever their signs, in m.
    centre: DVec2,
    /// The distance of its furthest source from that, and its greatest core, in m.
    radius: f64,
    core: f64,
    /// Both come after it.
    children: Option<[usize; 2]>,
}

#[derive(Debug, Default)]
pub struct Tree {
    cells: Vec<Cell>,
    /// By cell.
    moments: Vec<Series>,
    locals: Vec<Series>,
}

impl Tree {
    /// Sorts the sources, and gives `points` them and their pulls. Returns Σ s·s′/r over the pairs.
    pub fn sum(&mut self, sources: &mut [Source], points: &mut Points) -> f64 {
        self.cells.clear();
        self.build(sources, 0);
        points.load(sources);
        self.gather_moments(sources);
        let near = self.interact(0, 0, points);
        // Each far pair is in the series of both its cells.
        near + 0.5 * self.spread_locals(sources, points)
    }

    /// Adds the cell of these sources, which begin at `first` among all, and those below it.
    fn build(&mut self, sources: &mut [Source], first: usize) -> usize {
        let bounds = BoundingBox::around(sources.iter().map(|source| source.position));
        let (mut weight, mut moment, mut core) = (0.0, DVec2::ZERO, 0.0_f64);
        for source in &*sources {
            weight += source.strength.abs();
            moment += source.strength.abs() * (source.position - bounds.min);
            core = core.max(source.core);
        }
        let centre = bounds.min + moment / weight;
        let radius =
            sources.iter().map(|source| source.position.distance_squared(centre)).fold(0.0, f64::max).sqrt();
        let index = self.cells.len();
        self.cells.push(Cell { sources: first..first + sources.len(), centre, radius, core, children: None });
        if sources.len() > LEAF_SOURCES {
            let (size, half) = (bounds.max - bounds.min, sources.len() / 2);
            let axis = usize::from(size.y > size.x);
            sources.select_nth_unstable_by(half, |a, b| a.position[axis].total_cmp(&b.position[axis]));
            let (low, high) = sources.split_at_mut(half);
            self.cells[index].children = Some([self.build(low, first), self.build(high, first + half)]);
        }
        index
    }

    fn gather_moments(&mut self, sources: &[Source]) {
        for series in [&mut self.moments, &mut self.locals] {
            series.clear();
            series.resize(self.cells.len(), Series::default());
        }
        for (index, cell) in self.cells.iter().enumerate().rev() {
            let mut moments = Series::default();
            match cell.children {
                Some(children) => children.into_iter().for_each(|child| {
                    moments.add_moments(&self.moments[child], self.cells[child].centre - cell.centre);
                }),
                None => sources[cell.sources.clone()]
                    .iter()
                    .for_each(|source| moments.add_source(source.position - cell.centre, source.strength)),
            }
            self.moments[index] = moments;
        }
    }

    /// Lets a cell act on itself or on a later one. Returns Σ s·s′/r over the pairs that were summed exactly.
    fn interact(&mut self, first: usize, second: usize, points: &mut Points) -> f64 {
        let (a, b) = (&self.cells[first], &self.cells[second]);
        let (offset, radii) = (a.centre - b.centre, a.radius + b.radius);
        let distance = offset.length();
        if radii < OPENING * distance
            && radii + a.core + b.core <= distance
            && let Ok(locals) = self.locals.get_disjoint_mut([first, second])
        {
            vectorised(Interaction {
                moments: [&self.moments[first], &self.moments[second]],
                locals,
                offset,
            });
            return 0.0;
        }
        let pairs: &[[usize; 2]] = match (a.children, b.children) {
            (None, None) => return points.interact(a.sources.clone(), b.sources.clone()),
            (Some([low, high]), _) if first == second => &[[low, low], [low, high], [high, high]],
            (Some([low, high]), _) if a.radius > b.radius => &[[low, second], [high, second]],
            (Some([low, high]), None) => &[[low, second], [high, second]],
            (_, Some([low, high])) => &[[first, low], [first, high]],
        };
        pairs.iter().map(|&[first, second]| self.interact(first, second, points)).sum()
    }

    /// Hands the local series down to the sources. Returns Σ s·potential by them.
    fn spread_locals(&mut self, sources: &[Source], points: &mut Points) -> f64 {
        let mut depth = 0.0;
        for (index, cell) in self.cells.iter().enumerate() {
            let local = self.locals[index];
            if let Some(children) = cell.children {
                for child in children {
                    self.locals[child].add_local(&local, self.cells[child].centre - cell.centre);
                }
                continue;
            }
            depth += local.depth(&self.moments[index]);
            for (index, source) in cell.sources.clone().zip(&sources[cell.sources.clone()]) {
                points.add_pull(index, source.strength * local.gradient(source.position - cell.centre));
            }
        }
        depth
    }
}
