//! The inverse-square law among many bodies, for masses and for charges.
//!
//! Two sources of strengths s and s′ pull each other with s·s′/r². Nearer than the sum of their cores,
//! the pull falls linearly to zero, as inside a uniform sphere. Few sources are summed pair by pair, and
//! many by the fast multipole method. Both give each pair opposite pulls, so momentum is kept.

mod direct;
mod expansion;
mod source;
#[cfg(test)]
mod tests;
mod tree;

use glam::DVec2;

use self::direct::Points;
pub use self::source::Source;
use self::tree::Tree;

/// Up to this many sources are summed exactly.
pub const MOST_DIRECT: usize = 1500;

#[derive(Debug, Default)]
pub struct Attraction {
    /// Those that the results belong to, in the order of their places.
    sources: Vec<Source>,
    /// The same, in the order of `points`.
    sorted: Vec<Source>,
    points: Points,
    tree: Tree,
    /// By place.
    pulls: Vec<DVec2>,
    /// Σ s·s′/r over the pairs.
    depth: f64,
}

impl Attraction {
    /// Takes the sums, unless it has them for these very sources.
    pub fn update(&mut self, sources: impl Iterator<Item = Source> + Clone) {
        if !self.is_of(sources.clone()) {
            self.sources.clear();
            self.sources.extend(sources);
            self.sum(self.sources.len() > MOST_DIRECT);
        }
    }

    fn is_of(&self, sources: impl Iterator<Item = Source>) -> bool {
        sources.eq(self.sources.iter().copied())
    }

    fn sum(&mut self, by_tree: bool) {
        self.sorted.clone_from(&self.sources);
        self.depth = if by_tree {
            self.tree.sum(&mut self.sorted, &mut self.points)
        } else {
            self.points.load(&self.sorted);
            self.points.interact(0..self.sorted.len(), 0..self.sorted.len())
        };
        self.pulls.clear();
        self.pulls.resize(self.sources.last().map_or(0, |last| last.place + 1), DVec2::ZERO);
        for (index, source) in self.sorted.iter().enumerate() {
            self.pulls[source.place] = self.points.pull(index);
        }
    }

    /// Σ s·s′/r² toward the others, on the body at `place`; zero if that is no source.
    pub fn pull(&self, place: usize) -> DVec2 {
        self.pulls.get(place).copied().unwrap_or_default()
    }

    /// Σ s·s′/r over the pairs of these sources. It is at hand if they are those of the last update.
    pub fn depth_of(&self, sources: impl Iterator<Item = Source> + Clone) -> f64 {
        if self.is_of(sources.clone()) {
            return self.depth;
        }
        let mut fresh = Self::default();
        fresh.update(sources);
        fresh.depth
    }
}
