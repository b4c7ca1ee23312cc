//! The formulas of an applied force, and of a driven body.

use smallvec::SmallVec;

use super::names::{Typed, Variable};

/// What is typed for an applied force.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Law {
    /// They add to its force along x and y, in N, and to its torque, in N·m.
    pub wrench: [Option<Typed>; 3],
    /// In J, of its body's pose.
    pub potential: Option<Typed>,
}

/// How each switch of a law's formulas is decided, in the order of [`Law::formulas`]. `None` is one that was not reached.
pub type Branches = [SmallVec<[Option<bool>; 8]>; 4];

impl Law {
    /// As a file calls [`Self::formulas`].
    pub const KEYS: [&str; 4] = ["fx", "fy", "moment", "potential"];

    pub fn of([fx, fy, moment, potential]: [Option<Typed>; 4]) -> Self {
        Self { wrench: [fx, fy, moment], potential }
    }

    pub fn formulas(&self) -> [Option<&Typed>; 4] {
        let [fx, fy, moment] = &self.wrench;
        [fx, fy, moment, &self.potential].map(Option::as_ref)
    }

    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.formulas().into_iter().flatten().flat_map(Typed::variables)
    }

    pub fn has_switches(&self) -> bool {
        self.formulas().into_iter().flatten().any(|formula| formula.switches() > 0)
    }
}

/// Where a body of infinite mass is at each time: x and y in m, and its angle in radians.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drive(pub [Option<Typed>; 3]);

impl Drive {
    /// As a file calls them.
    pub const KEYS: [&str; 3] = ["x", "y", "theta"];
}
