//! The rows of a solve, scaled so that every mass is 1 and every row has length 1.
//!
//! The unknown is y = M^½·(v − v_free). A row's rate is `gradient`·y + `offset`, and its impulse λ adds
//! λ·`gradient` to y. A contact with friction becomes the two edges of its cone, Jₙ ± μ·Jₜ, which only push.

use std::array::from_fn;

use super::cholesky::Cholesky;
use super::pattern::Pattern;
use super::scaled_row::{ScaledRow, Vector};
use crate::physics::engine::constraints::row::{Bound, Node, Row, limits};

/// The widest cone. Beyond it, rounding would hide the normal between its two edges.
const MOST_FRICTION: f64 = 1e3;
/// The patterns that are kept, since a graph often comes back a few solves later.
const KEPT_PATTERNS: usize = 6;

/// Rows that are off by no more than this multiple of their tolerance still count as solved.
pub const LENIENCE: f64 = 100.0;

/// How nearly the rows are to hold, in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// Where that comes cheaply.
    pub aim: f64,
    /// In any case.
    pub enough: f64,
}

/// Two rows in a row that are the edges of one cone of friction.
#[derive(Clone, Copy, Debug)]
struct Cone {
    first: usize,
    friction: f64,
    /// De Saxcé's term μ·|slip|, in m/s, which both offsets hold. Without it a sliding body would lift off.
    shift: f64,
}

#[derive(Debug, Default)]
pub struct Problem {
    pub rows: Vec<ScaledRow>,
    cones: Vec<Cone>,
    /// A compliance for every row.
    pub regularisation: f64,
    /// One more for the edges of cones.
    pub give: f64,
    /// y, by column.
    pub motions: Vec<Vector>,
    /// In units of about ten nanoseconds.
    pub work: u64,
    /// By node: its vertex in the graph, and M^−½.
    vertices: Vec<u32>,
    scales: Vec<Vector>,
    edges: Vec<[u32; 2]>,
    /// The one in use comes first.
    patterns: Vec<Pattern>,
    factor: Cholesky,
    /// The factor is that of the rows' weights.
    pub is_factorised: bool,
    pub factorisations: u64,
    /// Some equalities could not all be met, since they all but depend on each other.
    pub is_singular: bool,
}

impl Problem {
    /// Takes the rows' directions and bounds.
    pub fn load(&mut self, rows: &[Row], nodes: &[Node]) {
        self.find_pattern(rows, nodes);
        self.scales.clear();
        self.scales.extend(nodes.iter().map(|node| {
            let linear = node.inverse_mass.sqrt();
            [linear, linear, node.inverse_inertia.sqrt(), 0.0]
        }));
        self.motions.clear();
        self.motions.resize(self.patterns[0].len() + 1, Vector::default());
        self.rows.clear();
        self.cones.clear();
        self.is_factorised = false;
        for index in 0..rows.len() {
            if let Some(friction) = cone_at(rows, index) {
                self.add_cone(index, friction, rows);
            } else if is_alone(rows, index) {
                self.add_row(index, &[(&rows[index], 1.0)], limits(rows, index));
            }
        }
        self.work += 4 * rows.len() as u64;
    }

    /// Takes the rows' impulses as a first guess, and takes them back from the nodes.
    pub fn take_guess(&mut self, rows: &mut [Row], nodes: &mut [Node]) {
        self.rows.iter_mut().for_each(|row| row.impulse = rows[row.source as usize].impulse * row.length);
        for cone in &mut self.cones {
            let index = self.rows[cone.first].source as usize;
            let (normal, tangent) = (&rows[index], &rows[index + 1]);
            cone.shift = cone.friction * tangent.slip(nodes).abs();
            for (edge, slope) in self.rows[cone.first..].iter_mut().zip([cone.friction, -cone.friction]) {
                edge.impulse = (0.5 * (normal.impulse + tangent.impulse / slope)).max(0.0) * edge.length;
            }
        }
        rows.iter_mut().filter(|row| row.has_effect()).for_each(|row| row.set_impulse(0.0, nodes));
        self.aim(rows, nodes);
        self.work += 2 * rows.len() as u64;
    }

    fn find_pattern(&mut self, rows: &[Row], nodes: &[Node]) {
        let mut count = 0;
        self.vertices.clear();
        self.vertices.extend(nodes.iter().map(|node| {
            count += u32::from(node.is_movable());
            if node.is_movable() { count - 1 } else { u32::MAX }
        }));
        self.edges.clear();
        let edges = rows.iter().map(|row| row.nodes.map(|node| self.vertices[node]));
        self.edges.extend(edges.filter(|edge| !edge.contains(&u32::MAX)));
        self.edges.dedup();
        self.patterns.resize_with(KEPT_PATTERNS, Pattern::default);
        let kept = self.patterns.iter().position(|pattern| pattern.is_of(count as usize, &self.edges));
        self.patterns[..=kept.unwrap_or(KEPT_PATTERNS - 1)].rotate_right(1);
        if kept.is_none() || count == 0 {
            self.patterns[0].analyse(count as usize, &self.edges);
        }
    }

    fn add_cone(&mut self, index: usize, friction: f64, rows: &[Row]) {
        let (normal, tangent) = (&rows[index], &rows[index + 1]);
        self.cones.push(Cone { first: self.rows.len(), friction, shift: 0.0 });
        for slope in [friction, -friction] {
            self.add_row(index, &[(normal, 1.0), (tangent, slope)], (0.0, f64::INFINITY));
        }
        self.rows.iter_mut().rev().take(2).for_each(|edge| edge.compliance += self.give);
    }

    /// Adds a weighted sum of rows between the same two nodes.
    #[inline(always)]
    fn add_row(&mut self, source: usize, terms: &[(&Row, f64)], (low, high): (f64, f64)) {
        let (pattern, nodes) = (&self.patterns[0], terms[0].0.nodes);
        let mut gradient = [Vector::default(); 2];
        for &(Row { jacobian, .. }, factor) in terms {
            for (side, factor) in [(0, -factor), (1, factor)] {
                let direction = jacobian.direction_on(side);
                let (parts, scale) =
                    ([direction.x, direction.y, jacobian.levers[side], 0.0], &self.scales[nodes[side]]);
                gradient[side] = from_fn(|part| gradient[side][part] + factor * parts[part] * scale[part]);
            }
        }
        let length = gradient.as_flattened().iter().map(|part| part * part).sum::<f64>().sqrt();
        let (inverse, last) = (1.0 / length, pattern.len() as u32);
        gradient.as_flattened_mut().iter_mut().for_each(|part| *part *= inverse);
        let mut ends =
            nodes.map(|node| pattern.columns.get(self.vertices[node] as usize).copied().unwrap_or(last));
        if ends[0] > ends[1] {
            ends.reverse();
            gradient.reverse();
        }
        self.rows.push(ScaledRow {
            gradient,
            ends,
            block: if ends[1] == last {
                pattern.rows.len() as u32
            } else {
                pattern.block_at(ends[0], ends[1])
            },
            source: source as u32,
            low: low * length,
            high: high * length,
            length,
            compliance: self.regularisation + terms[0].0.creep.compliance * inverse * inverse,
            ..ScaledRow::default()
        });
    }

    /// Sets the offsets from the rows' targets and the nodes' free motion.
    fn aim(&mut self, rows: &[Row], nodes: &[Node]) {
        for row in &mut self.rows {
            row.offset = -rows[row.source as usize].residual(nodes) / row.length;
        }
        for cone in &mut self.cones {
            let index = self.rows[cone.first].source as usize;
            let slip = cone.friction * rows[index + 1].slip(nodes);
            // A guess that fits leaves the true slip, and one that does not leaves far too much.
            cone.shift = cone.shift.min(slip.abs());
            for (row, slip) in self.rows[cone.first..].iter_mut().zip([slip, -slip]) {
                row.offset += (slip + cone.shift) / row.length;
            }
        }
    }

    /// Goes back to the free motion.
    pub fn restart(&mut self) {
        self.motions.fill(Vector::default());
        self.rows.iter_mut().for_each(|row| row.rate = row.offset + row.compliance * row.impulse);
    }

    /// Brings each cone's shift to its present slip. Returns the worst normal speed, in m/s, that the old ones caused.
    pub fn shift_cones(&mut self) -> f64 {
        let mut worst = 0.0_f64;
        for cone in &mut self.cones {
            let edges = &mut self.rows[cone.first..cone.first + 2];
            let [first, second] = [0, 1].map(|edge| edges[edge].rate * edges[edge].length);
            let change = 0.5 * (first - second).abs() - cone.shift;
            cone.shift += change;
            let is_loaded = edges[0].impulse + edges[1].impulse > 0.0;
            let closing = -(first.min(second) + change);
            worst = worst.max(if is_loaded { closing.abs().min(change.abs()) } else { closing });
            for row in edges {
                let change = change / row.length;
                (row.offset, row.rate) = (row.offset + change, row.rate + change);
            }
        }
        worst
    }

    /// Solves (I + Jᵀ·W·J)·x = `values` in place, for the rows' weights W.
    pub fn solve(&mut self, values: &mut [Vector]) {
        let pattern = &self.patterns[0];
        if !std::mem::replace(&mut self.is_factorised, true) {
            self.factor.factorise(pattern, &self.rows);
            self.work += pattern.cost / 2 + self.rows.len() as u64;
            self.factorisations += 1;
        }
        self.factor.solve(pattern, values);
        self.work += (pattern.rows.len() + 2 * self.rows.len()) as u64;
    }

    /// Gives the rows their impulses, and the nodes the motion that follows. Momentum is so kept to rounding.
    pub fn store(&self, rows: &mut [Row], nodes: &mut [Node]) {
        let impulse_of = |row: &ScaledRow| row.impulse / row.length + 0.0;
        for run in self.rows.chunk_by(|a, b| a.source == b.source) {
            let index = run[0].source as usize;
            if let [first, second] = run {
                let (first, second) = (impulse_of(first), impulse_of(second));
                let friction = cone_at(rows, index).unwrap_or_default();
                rows[index].set_impulse(first + second, nodes);
                rows[index + 1].set_impulse(friction * (first - second), nodes);
            } else {
                rows[index].set_impulse(impulse_of(&run[0]), nodes);
            }
        }
    }
}

/// The coefficient of friction, if this row and the next make a cone.
fn cone_at(rows: &[Row], index: usize) -> Option<f64> {
    let (normal, tangent) = (&rows[index], rows.get(index + 1)?);
    let Bound::Friction(friction) = tangent.bound else { return None };
    (friction > 0.0 && normal.bound == Bound::Unilateral && normal.has_effect() && tangent.has_effect())
        .then_some(friction.min(MOST_FRICTION))
}

/// Whether a row can bear something, and is not the tangent of a cone.
fn is_alone(rows: &[Row], index: usize) -> bool {
    let (low, high) = limits(rows, index);
    let has_cone = matches!(rows[index].bound, Bound::Friction(_)) && rows[index - 1].has_effect();
    rows[index].has_effect() && low < high && !has_cone
}
