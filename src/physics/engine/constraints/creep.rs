//! A link that is loaded beyond what ordinary substeps can follow takes a small permanent set: its
//! elongation s creeps toward α·F, as T·ds/dt = α·F − s, and stays while the links lie in line.
//!
//! A rigid chain that is exactly straight would need an infinite tension to bear anything. This gives it
//! a finite one, and a small sag. Links under ordinary loads do not creep at all.

/// α over the row's inverse mass, in s² of the window: a link gives 10 nm for each weight of its own bodies on Earth.
const COMPLIANCE: f64 = 1e-9;
/// T, in s of the window. It is long, so that a brief jerk finds the link rigid.
const RETARDATION: f64 = 0.25;

/// How fast a row gives way, in m/s: `compliance` times its impulse, less `hardening`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Creep {
    pub compliance: f64,
    hardening: f64,
}

impl Creep {
    /// For a row of that inverse mass and `elongation` that last bore `force`, and whose impulse is the
    /// force of `duration` s.
    pub fn new(inverse_mass: f64, elongation: f64, force: f64, duration: f64, time_scale: f64) -> Self {
        let retardation = RETARDATION * time_scale;
        let compliance = COMPLIANCE * time_scale * time_scale * inverse_mass;
        if compliance * force.abs() < elongation.abs() {
            return Self::default();
        }
        Self { compliance: compliance / (duration * retardation), hardening: elongation / retardation }
    }

    #[inline]
    pub fn rate(&self, impulse: f64) -> f64 {
        self.compliance * impulse - self.hardening
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_way_under_a_new_load_and_keeps_its_set_without_it() {
        assert!(Creep::new(1.0, 0.0, 1e5, 0.001, 1.0).rate(100.0) > 0.0);
        assert_eq!(Creep::new(1.0, 1e-4, 10.0, 0.001, 1.0).rate(0.01), 0.0);
    }
}
