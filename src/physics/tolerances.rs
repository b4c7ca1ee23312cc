//! Every tolerance and bound of the engine, with its unit and its reason.

/// The least mass (kg) or inertia (kg·m²) that is worked with, so that its inverse is finite.
pub const LIGHTEST: f64 = 1e-100;
/// The greatest finite one, so that energies are finite.
pub const HEAVIEST: f64 = 1e100;
