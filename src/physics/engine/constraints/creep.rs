//! A link that is loaded beyond what ordinary substeps can follow takes a small permanent set: its
//! elongation s creeps toward α·F, as T·ds/dt = α·F − s, and stays while the links lie in line.
//!
//! A rigid chain that is exactly straight would need an infinite tension to bear anything. This gives it
//! a finite one, and a small sag. Links under ordinary loads do not creep at all.

/// α times the mass that it goes by, in s² of the window: a link gives 10 nm for each weight of that mass on Earth.
const COMPLIANCE: f64 = 1e-9;
/// T, in s of the window. It is long, so that a brief jerk finds the link rigid.
const RETARDATION: f64 = 0.25;

/// How an island's links creep. α goes by its heaviest body, so that a load sags no further than a bare chain.
#[derive(Clone, Copy, Debug)]
pub struct CreepLaw {
    /// One over the heaviest body's mass, in 1/kg.
    pub inverse_mass: f64,
    /// That mass counts for at most this multiple of a row's own. Stiffer links would outrun the substeps.
    pub most_ratio: f64,
    /// The world's seconds in one of the window.
    pub time_scale: f64,
}

impl CreepLaw {
    /// T, in s.
    pub fn retardation(self) -> f64 {
        RETARDATION * self.time_scale
    }

    /// For a row of that inverse mass and `elongation` that last bore `force`, and whose impulse is the
    /// force of `duration` s.
    pub fn of_row(self, inverse_mass: f64, elongation: f64, force: f64, duration: f64) -> Creep {
        let inverse_mass = self.inverse_mass.max(inverse_mass / self.most_ratio).min(inverse_mass);
        let retardation = self.retardation();
        let compliance = COMPLIANCE * self.time_scale * self.time_scale * inverse_mass;
        if compliance * force.abs() < elongation.abs() {
            return Creep::default();
        }
        Creep { compliance: compliance / (duration * retardation), hardening: elongation / retardation }
    }
}

/// How fast a row gives way, in m/s: `compliance` times its impulse, less `hardening`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Creep {
    pub compliance: f64,
    hardening: f64,
}

impl Creep {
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
        let law = CreepLaw { inverse_mass: 1.0, most_ratio: 1.0, time_scale: 1.0 };
        assert!(law.of_row(1.0, 0.0, 1e5, 0.001).rate(100.0) > 0.0);
        assert_eq!(law.of_row(1.0, 1e-4, 10.0, 0.001).rate(0.01), 0.0);
    }
}
