//! Plain data structures, threads and vector lanes. None of it knows any physics, or changes a result.

pub mod lanes;
pub mod octant;
pub mod parallel;
pub mod union_find;
