//! The energy ledger. Every entry is written through one of the methods here.

/// The energy that steps have taken and given since the world was made or loaded, in J.
///
/// Each entry is measured where it happens, as an impulse times the mean velocity that it acts
/// through, so what the entries leave unexplained is the numerical error. What a program does between
/// steps, with setters and impulses, is in no entry: it shows in [`Self::error`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ledger {
    /// Along the normals of impacts and of knocks inside piles, and in sticking.
    pub lost_impacts: f64,
    /// Along the tangents of impacts and lasting contacts.
    pub lost_friction: f64,
    /// To damping, angular damping, drag, water and the dashpots of springs.
    pub lost_damping: f64,
    /// By dragging, forces that last for one step, and edits in the window.
    pub added_by_user: f64,
    /// By the world's applied forces.
    pub added_by_forces: f64,
    /// By motors.
    pub added_by_motors: f64,
    /// By moving bodies of infinite mass or inertia.
    pub added_by_kinematic: f64,
    /// By moving overlapping bodies apart, and the ends of links together.
    pub added_by_lifting: f64,
}

impl Ledger {
    /// Books the J that an impact, a resting contact or a weld took along its normal.
    #[inline]
    pub(crate) fn lose_in_impact(&mut self, joules: f64) {
        self.lost_impacts += joules;
    }

    /// Books the J that friction took.
    #[inline]
    pub(crate) fn lose_to_friction(&mut self, joules: f64) {
        self.lost_friction += joules;
    }

    /// Books the J that damping or a dashpot took.
    #[inline]
    pub(crate) fn lose_to_damping(&mut self, joules: f64) {
        self.lost_damping += joules;
    }

    /// Books the J that a grab, a force for one step or an edit put in.
    #[inline]
    pub(crate) fn add_by_user(&mut self, joules: f64) {
        self.added_by_user += joules;
    }

    /// Books the J that one of the world's applied forces put in.
    #[inline]
    pub(crate) fn add_by_force(&mut self, joules: f64) {
        self.added_by_forces += joules;
    }

    /// Books the J that a motor put in.
    #[inline]
    pub(crate) fn add_by_motor(&mut self, joules: f64) {
        self.added_by_motors += joules;
    }

    /// Books the J that a body of infinite mass or inertia put in.
    #[inline]
    pub(crate) fn add_by_kinematic(&mut self, joules: f64) {
        self.added_by_kinematic += joules;
    }

    /// Books the J that depenetration or the projection of links put in.
    #[inline]
    pub(crate) fn add_by_lifting(&mut self, joules: f64) {
        self.added_by_lifting += joules;
    }

    fn entries(&mut self) -> [&mut f64; 8] {
        let Self {
            lost_impacts,
            lost_friction,
            lost_damping,
            added_by_user,
            added_by_motors,
            added_by_kinematic,
            added_by_lifting,
            added_by_forces,
        } = self;
        [
            lost_impacts,
            lost_friction,
            lost_damping,
            added_by_user,
            added_by_motors,
            added_by_kinematic,
            added_by_lifting,
            added_by_forces,
        ]
    }

    /// Adds what one share of the work has booked.
    pub(crate) fn absorb(&mut self, mut share: Self) {
        self.entries().into_iter().zip(share.entries()).for_each(|(entry, booked)| *entry += *booked);
    }

    /// Holds every entry to a size that can still be summed, whatever a cruel scene books.
    pub(crate) fn keep_finite(&mut self) {
        for entry in self.entries() {
            *entry = if entry.is_nan() { 0.0 } else { entry.clamp(-1e300, 1e300) };
        }
    }

    /// All that was lost, in J.
    pub fn lost(&self) -> f64 {
        self.lost_impacts + self.lost_friction + self.lost_damping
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
