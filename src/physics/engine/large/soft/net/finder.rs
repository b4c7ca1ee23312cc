//! Finds the linkages that are nets, by what their factors would cost.

use super::joint::Form;
use crate::physics::Link;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::{LinkCache, Method};
use crate::physics::engine::constraints::is_worth_factoring;
use crate::physics::engine::constraints::links::law_of;
use crate::physics::engine::slots::Slot;

/// Gives each link its [`Method`], unless all have one and nothing `was_edited`.
pub fn find_nets(links: &[Link], caches: &mut Vec<LinkCache>, was_edited: bool, bodies: &Bodies<'_>) {
    caches.resize(links.len(), LinkCache::default());
    if caches.last().is_none_or(|cache| cache.method != Method::Undecided && !was_edited) {
        return;
    }
    let is_in_net = Graph::new(links, bodies).net_members();
    for (link, cache) in links.iter().zip(caches) {
        let is_swept =
            is_in_net[bodies.movable_of(bodies.link_slots(link)) as usize] && Form::of(link).is_some();
        cache.method = if is_swept { Method::Swept } else { Method::Direct };
    }
}

/// A rigid link, as one of its movable bodies sees it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: Slot,
    /// The same as `from` if the other end cannot move.
    to: Slot,
    rows: usize,
}

struct Graph {
    /// Sorted.
    edges: Vec<Edge>,
    /// By slot, its first edge.
    starts: Vec<usize>,
}

impl Graph {
    fn new(links: &[Link], bodies: &Bodies<'_>) -> Self {
        let mut edges: Vec<Edge> = Vec::new();
        for link in links {
            let ([a, b], rows) = (bodies.link_slots(link), law_of(link).equations.len());
            for (from, to) in
                [(a, b), (b, a)].into_iter().filter(|&(from, _)| rows > 0 && bodies[from].is_movable())
            {
                edges.push(Edge { from, to: if bodies[to].is_movable() { to } else { from }, rows });
            }
        }
        edges.sort_unstable();
        let mut starts: Vec<usize> = Vec::with_capacity(bodies.slot_count() + 1);
        for (index, edge) in edges.iter().enumerate() {
            starts.resize(edge.from as usize + 1, index);
        }
        starts.resize(bodies.slot_count() + 1, edges.len());
        Self { edges, starts }
    }

    fn edges_of(&self, slot: Slot) -> &[Edge] {
        &self.edges[self.starts[slot as usize]..self.starts[slot as usize + 1]]
    }

    /// By slot, whether it is in a net.
    fn net_members(&self) -> Vec<bool> {
        let slots = self.starts.len() - 1;
        let (mut is_in_net, mut seen, mut first_rows) =
            (vec![false; slots], [(); 2].map(|_| vec![false; slots]), vec![None; slots]);
        for edge in &self.edges {
            // The last that a search reaches lies at one end, from where the direct solver orders them too.
            if let Some(&end) = self.breadth_first(edge.from, &mut seen[0]).last() {
                let order = self.breadth_first(end, &mut seen[1]);
                let is_net = !self.can_factorise(&order, &mut first_rows);
                order.iter().for_each(|&slot| is_in_net[slot as usize] = is_net);
            }
        }
        is_in_net
    }

    /// Those that `first` is linked with, if it has not been `seen`.
    fn breadth_first(&self, first: Slot, seen: &mut [bool]) -> Vec<Slot> {
        let mut is_new = |slot: &Slot| !std::mem::replace(&mut seen[*slot as usize], true);
        let (mut order, mut next) = (Vec::from_iter(Some(first).filter(&mut is_new)), 0);
        while let Some(&slot) = order.get(next) {
            order.extend(self.edges_of(slot).iter().map(|edge| edge.to).filter(&mut is_new));
            next += 1;
        }
        order
    }

    /// Each row of the factors reaches back to the first row of either of its bodies.
    fn can_factorise(&self, order: &[Slot], first_rows: &mut [Option<usize>]) -> bool {
        let (mut rows, mut cost) = (0_usize, 0_usize);
        for &slot in order {
            first_rows[slot as usize] = Some(rows);
            for edge in self.edges_of(slot) {
                if let Some(first) = first_rows[edge.to as usize] {
                    let width = rows - first;
                    (rows, cost) = (
                        rows + edge.rows,
                        cost.saturating_add(width.saturating_mul(width).saturating_mul(edge.rows) / 2),
                    );
                }
            }
        }
        is_worth_factoring(cost, rows)
    }
}
