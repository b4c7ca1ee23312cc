//! The energy ledger. Every entry is written through one of the methods here.

/// The energy that steps have taken and given since the world was made or loaded, in J.
///
/// Each entry is summed from its own law, as an impulse times the mean velocity that it acts through.
/// All that a solver takes or gives beyond that is in no entry, and shows in [`Self::error`]. So does what a
/// program does between steps, with setters and impulses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ledger {
    /// Along the normals of impacts and of knocks inside piles, and in sticking.
    pub lost_impacts: f64,
    /// Along the tangents of impacts and lasting contacts.
    pub lost_friction: f64,
    /// To damping, angular damping, drag, water and the dashpots of springs.
    pub lost_damping: f64,
    /// What springs held when they broke.
    pub lost_breaking: f64,
    /// By dragging, forces that last for one step, and edits in the window.
    pub added_by_user: f64,
    /// By the world's applied forces.
    pub added_by_forces: f64,
    /// By motors.
    pub added_by_motors: f64,
    /// By conveyors, and moving bodies of infinite mass or inertia.
    pub added_by_kinematic: f64,
    /// By mending the overlaps, and the links that do not fit, which a file or an edit has made.
    pub added_by_lifting: f64,
}

/// Keeps an entry to a size that can still be summed. What a cruel scene books beyond it is error.
#[inline]
fn book(entry: &mut f64, joules: f64) {
    if (*entry + joules).abs() <= 1e300 {
        *entry += joules;
    }
}

/// Splits a blow's loss between its normal and its friction. Where the two are coupled, one impulse times its mean
/// rate can come out as a gain, which only says that the other took less.
pub(crate) fn split_loss([normal, friction]: [f64; 2]) -> [f64; 2] {
    let total = normal + friction;
    let friction = friction.min(total).max(0.0);
    [total - friction, friction]
}

impl Ledger {
    /// Books the J that an impact, a resting contact or a weld took along its normal.
    #[inline]
    pub(crate) fn lose_in_impact(&mut self, joules: f64) {
        book(&mut self.lost_impacts, joules);
    }

    /// Books Carnot's loss, in J, of contacts that a solve has stopped. One below zero is the solver's error.
    pub(crate) fn lose_in_stopping(&mut self, joules: f64) {
        if joules > 0.0 {
            self.lose_in_impact(joules);
        }
    }

    /// Books what the normal and the tangential impulses of one blow took, in J. A gain is the solver's error.
    pub(crate) fn lose_in_blow(&mut self, losses: [f64; 2]) {
        let [normal, friction] = split_loss(losses);
        self.lose_in_stopping(normal);
        self.lose_to_friction(friction);
    }

    /// Books the J that friction took.
    #[inline]
    pub(crate) fn lose_to_friction(&mut self, joules: f64) {
        book(&mut self.lost_friction, joules);
    }

    /// Books the J that damping or a dashpot took.
    #[inline]
    pub(crate) fn lose_to_damping(&mut self, joules: f64) {
        book(&mut self.lost_damping, joules);
    }

    /// Books the J that a spring held when it broke.
    pub(crate) fn lose_in_breaking(&mut self, joules: f64) {
        book(&mut self.lost_breaking, joules);
    }

    /// Books the J that a grab, a force for one step or an edit put in.
    #[inline]
    pub(crate) fn add_by_user(&mut self, joules: f64) {
        book(&mut self.added_by_user, joules);
    }

    /// Books the J that one of the world's applied forces put in.
    #[inline]
    pub(crate) fn add_by_force(&mut self, joules: f64) {
        book(&mut self.added_by_forces, joules);
    }

    /// Books the J that a motor put in.
    #[inline]
    pub(crate) fn add_by_motor(&mut self, joules: f64) {
        book(&mut self.added_by_motors, joules);
    }

    /// Books the J that a body of infinite mass or inertia put in.
    #[inline]
    pub(crate) fn add_by_kinematic(&mut self, joules: f64) {
        book(&mut self.added_by_kinematic, joules);
    }

    /// Books the J that mending the user's overlaps and links put in.
    #[inline]
    pub(crate) fn add_by_lifting(&mut self, joules: f64) {
        book(&mut self.added_by_lifting, joules);
    }

    fn entries(&mut self) -> [&mut f64; 9] {
        [
            &mut self.lost_impacts,
            &mut self.lost_friction,
            &mut self.lost_damping,
            &mut self.lost_breaking,
            &mut self.added_by_user,
            &mut self.added_by_motors,
            &mut self.added_by_kinematic,
            &mut self.added_by_lifting,
            &mut self.added_by_forces,
        ]
    }

    /// Adds what one share of the work has booked.
    pub(crate) fn absorb(&mut self, mut share: Self) {
        self.entries().into_iter().zip(share.entries()).for_each(|(entry, booked)| book(entry, *booked));
    }

    /// What was booked after it stood at `earlier`.
    pub(crate) fn since(mut self, mut earlier: Self) -> Self {
        self.entries().into_iter().zip(earlier.entries()).for_each(|(entry, booked)| *entry -= *booked);
        self
    }

    /// All that was lost, in J.
    pub fn lost(&self) -> f64 {
        self.lost_impacts + self.lost_friction + self.lost_damping + self.lost_breaking
    }

    /// All that was put in, in J.
    pub fn added(&self) -> f64 {
        self.added_by_user
            + self.added_by_motors
            + self.added_by_kinematic
            + self.added_by_lifting
            + self.added_by_forces
    }

    /// The part of the change from `energy_at_start` to `energy_now` that no entry explains, in J.
    pub fn error(&self, energy_at_start: f64, energy_now: f64) -> f64 {
        energy_now - energy_at_start + self.lost() - self.added()
    }
}
