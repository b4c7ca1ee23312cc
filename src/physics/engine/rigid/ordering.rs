//! Puts an island's members in Cuthill–McKee order, so that neighbours stand next to each other whatever
//! their order in the file, and the direct solve stays narrow.

use super::island::{Member, RigidIsland};
use crate::physics::engine::collision::ContactSet;
use crate::physics::engine::constraints::ConstraintSolver;

#[derive(Debug, Default)]
pub struct Ordering {
    /// Both ways round, sorted.
    edges: Vec<[u32; 2]>,
    /// For each member, its first edge.
    starts: Vec<u32>,
    queue: Vec<u32>,
    seen: Vec<bool>,
    members: Vec<Member>,
}

impl Ordering {
    /// `solver` holds the island's members as its only nodes.
    pub fn reorder(&mut self, island: &mut RigidIsland, contacts: &ContactSet, solver: &ConstraintSolver) {
        let touching = island.contacts.iter().map(|&index| contacts.all[index as usize].cached.pair);
        self.edges.clear();
        for [a, b] in island.constraints.iter().map(|constraint| constraint.slots).chain(touching) {
            if let Some((a, b)) = solver.find_node(a).zip(solver.find_node(b)) {
                self.edges.extend([[a as u32, b as u32], [b as u32, a as u32]]);
            }
        }
        if self.edges.iter().all(|[a, b]| a.abs_diff(*b) <= 2) {
            return;
        }
        self.edges.sort_unstable();
        self.starts.clear();
        let first_edge = |node: u32| self.edges.partition_point(|edge| edge[0] < node) as u32;
        self.starts.extend((0..=island.len() as u32).map(first_edge));
        // The last that a search reaches lies at one end, which is the best place to start from.
        self.search(self.edges[0][0], island.len());
        let end =
            self.queue.iter().rfind(|&&node| self.starts[node as usize] < self.starts[node as usize + 1]);
        self.search(end.copied().unwrap_or(0), island.len());
        self.members.clear();
        self.members.extend(self.queue.iter().map(|&node| island.members[node as usize]));
        island.members.copy_from_slice(&self.members);
    }

    /// Lists the members breadth first from `first`, and then those that it does not reach.
    fn search(&mut self, first: u32, count: usize) {
        self.seen.clear();
        self.seen.resize(count, false);
        self.queue.clear();
        let mut next = 0;
        for root in std::iter::once(first).chain(0..count as u32) {
            self.queue.extend((!std::mem::replace(&mut self.seen[root as usize], true)).then_some(root));
            while let Some(&node) = self.queue.get(next) {
                next += 1;
                let edges = self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize;
                for &[_, other] in &self.edges[edges] {
                    self.queue
                        .extend((!std::mem::replace(&mut self.seen[other as usize], true)).then_some(other));
                }
            }
        }
    }
}
