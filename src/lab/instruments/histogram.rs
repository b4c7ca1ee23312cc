//! The speeds of a gas, beside what Maxwell and Boltzmann predict in two dimensions.

use crate::physics::{Body, World};

/// The histogram reaches to this many times the root-mean-square speed.
const REACH: f64 = 3.0;
/// The curve is the mean of those of at most this many masses, taken evenly from the bodies.
const MOST_MASSES: usize = 256;

/// Of the bodies whose mass is finite.
#[derive(Clone, Debug)]
pub struct Histogram {
    /// In m/s. The first bin begins at zero.
    pub bin_width: f64,
    pub counts: Vec<u32>,
    pub bodies: usize,
    /// In m/s.
    pub mean_speed: f64,
    /// In m/s.
    pub rms_speed: f64,
    /// kT, in J. In two dimensions it is the mean of ½·m·v².
    pub thermal_energy: f64,
    masses: Vec<f64>,
}

impl Histogram {
    /// `None` if nothing moves.
    pub fn of(world: &World) -> Option<Self> {
        let gas = || world.bodies().iter().filter(|body| body.mass().is_finite());
        let bodies = gas().count();
        let mean = |read: fn(&Body) -> f64| gas().map(read).sum::<f64>() / bodies as f64;
        let tremor = 1e-11 * mean(Body::reach) / world.settings().time_scale();
        let rms_speed =
            Some(mean(|body| body.velocity().length_squared()).sqrt()).filter(|&rms| rms > tremor)?;
        let mut counts = vec![0; (bodies.isqrt()).clamp(12, 60)];
        let bin_width = REACH * rms_speed / counts.len() as f64;
        for body in gas() {
            if let Some(count) = counts.get_mut((body.velocity().length() / bin_width) as usize) {
                *count += 1;
            }
        }
        Some(Self {
            bin_width,
            counts,
            bodies,
            mean_speed: mean(|body| body.velocity().length()),
            rms_speed,
            thermal_energy: crate::physics::temperature(gas()),
            masses: gas().step_by(bodies.div_ceil(MOST_MASSES)).map(Body::mass).collect(),
        })
    }

    /// The count expected in a bin around `speed` m/s, from f(v) = (m·v/kT)·exp(−m·v²/2kT).
    pub fn maxwell_boltzmann(&self, speed: f64) -> f64 {
        let density = |mass: &f64| {
            let sharpness = mass / self.thermal_energy;
            sharpness * speed * (-0.5 * sharpness * speed * speed).exp()
        };
        self.masses.iter().map(density).sum::<f64>() / self.masses.len() as f64
            * self.bodies as f64
            * self.bin_width
    }
}
