//! Which laws act on which bodies. Only an edit can change that.

use super::fields::Fields;
use super::laws::damping::Damping;
use super::laws::typed::TypedForce;
use super::laws::{applied, buoyancy, driven};
use crate::physics::engine::error_control::{Pace, STABLE, SWING};
use crate::physics::model::Model;
use crate::physics::{Body, Link, LinkKind, Settings};

#[derive(Debug, Default)]
pub struct Survey {
    /// Of the bodies on which a law or an applied force acts, in order.
    pub places: Vec<usize>,
    /// What keeps the springs between them, which have their own substeps, from resonating with the slices.
    pub springs: Pace,
    /// The bodies' mean gravity over their mean size, in 1/s².
    pub falling: f64,
    pub typed: Vec<TypedForce>,
    pub has_drives: bool,
    pub has_fields: bool,
    pub has_timed_forces: bool,
    pub softens_buoyancy: bool,
    pub has_static_friction: bool,
    /// Some contact may resist rolling, or be a conveyor's.
    pub has_working_surfaces: bool,
    /// Some link counts the turns of the line between its ends.
    pub has_windings: bool,
    /// The places of the tracks that have overpasses.
    pub crossing_tracks: Vec<usize>,
}

impl Survey {
    pub fn of(model: &Model) -> Self {
        let (mut survey, settings) = (Self::default(), &model.settings);
        let (mut gravities, mut sizes) = (0.0, f64::MIN_POSITIVE);
        for (place, body) in model.bodies.items().iter().enumerate() {
            survey.has_static_friction |= body.static_friction().is_some();
            survey.has_working_surfaces |= body.rolling_resistance().is_some() || body.surface_speed() != 0.0;
            let track = if body.cache.is_concave { body.shape().as_track() } else { None };
            if track.and_then(|track| track.overpasses.as_ref()).is_some_and(|overpasses| overpasses.any()) {
                survey.crossing_tracks.push(place);
            }
            if body.mass().is_finite() {
                gravities += body.gravity_in(settings).length();
                sizes += f64::from(body.cache.thickness);
            }
            if Fields::act_on(body, settings) {
                survey.softens_buoyancy |= buoyancy::stable_share(body, model) < 1.0;
                survey.has_fields = true;
                survey.places.push(place);
            } else if is_braked(body, settings) {
                survey.places.push(place);
            }
        }
        for link in model.links.items().iter().filter(|_| survey.has_fields) {
            let LinkKind::Spring { stiffness, .. } = link.kind else { continue };
            let ends = [link.a, link.b].into_iter().filter_map(|end| model.bodies.get(end.body?.0));
            if ends.clone().any(|body| Fields::act_on(body, settings)) {
                let squared: f64 = ends.map(|body| stiffness / body.mass()).sum();
                survey.springs = survey.springs.max(Pace::of(squared.sqrt(), STABLE));
            }
        }
        survey.falling = gravities / sizes;
        survey.places.extend(applied::with_places(model).map(|(place, _)| place));
        survey.places.extend(driven::with_places(model).map(|(place, _)| place));
        survey.places.sort_unstable();
        survey.places.dedup();
        (survey.typed, survey.has_drives) =
            (TypedForce::all(model), driven::with_places(model).next().is_some());
        survey.has_timed_forces = model.forces.items().iter().any(applied::is_timed)
            || survey.has_drives
            || survey.typed.iter().any(|force| force.is_changing);
        survey.has_static_friction |= settings.static_friction().is_some();
        survey.has_working_surfaces |= settings.rolling_resistance() > 0.0;
        survey.has_windings = model.links.items().iter().any(Link::counts_turns);
        survey
    }
}

/// Whether it has drag, or damping that one slice may not follow.
fn is_braked(body: &Body, settings: &Settings) -> bool {
    let damping = Damping::of(body, settings);
    (body.drag_in(settings) > 0.0 && body.mass().is_finite())
        || Pace::of(damping.linear.max(damping.angular), SWING).cuts(settings.step_duration()) > 1
}
