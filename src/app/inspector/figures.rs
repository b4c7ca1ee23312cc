//! What follows from the selected bodies' fields.

use egui::Ui;
use glam::DVec2;

use super::form::figure;
use super::picked::Picked;
use super::shown;
use crate::geometry::BoundingBox;
use crate::lab::Session;
use crate::number::{self, short};
use crate::physics::{Body, centre_of_mass};

pub fn show(ui: &mut Ui, session: &Session, picked: &Picked<'_>) {
    let settings = session.world().settings();
    let bodies: Vec<Body> = picked.each(shown::body).collect();
    // Terms that cancel leave rounding, which goes with their sizes.
    let sum = |read: &dyn Fn(&Body) -> f64| {
        number::figure(bodies.iter().map(read).sum(), bodies.iter().map(|body| read(body).abs()).sum())
    };
    let reach = picked.each(Body::reach).fold(0.0, f64::max);
    if let [body] = picked.bodies[..] {
        let hint = "The change of velocity in the last step, over the step's length. Before a step, what acts on release.";
        let scale = body.gravity_in(settings).length() + body.velocity().length() + reach * settings.rate();
        figure(ui, "Acceleration", hint, &number::pair(session.acceleration(picked.ids[0]), scale), "m/s²");
    } else {
        figure(ui, "Total mass", "The sum of their masses.", &sum(&Body::mass), "kg");
        if let Some(centre) = centre_of_mass(&bodies) {
            let hint = "The centre of mass of those whose mass is finite.";
            figure(ui, "Mass centre", hint, &number::pair(centre, reach), "m");
        }
    }
    let momenta = || bodies.iter().map(Body::momentum);
    let momentum = number::pair(momenta().sum(), momenta().map(DVec2::length).sum());
    figure(ui, "Momentum", "m·v. An infinite mass counts as nothing.", &momentum, "kg·m/s");
    let turning = bodies.iter().map(|body| body.angular_momentum(DVec2::ZERO)).sum();
    let terms = bodies.iter().map(|body| body.position().length() * body.momentum().length()).sum();
    let hint = "Angular momentum about the origin: I·ω + r × m·v.";
    figure(ui, "Angular mom.", hint, &number::figure(turning, terms), "kg·m²/s");
    figure(ui, "Kinetic", "Kinetic energy: ½·m·v² + ½·I·ω².", &sum(&Body::kinetic_energy), "J");
    let potential = sum(&|body| body.gravitational_energy(settings));
    figure(ui, "Potential", "Gravitational energy, from zero at the origin.", &potential, "J");
    figure(ui, "Area", "Of the shape.", &sum(&Body::area), "m²");
    if let [body] = picked.bodies[..] {
        let hint = "The radius of gyration, √(I/m): a ring of that radius and mass would be as hard to turn.";
        figure(ui, "Gyration", hint, &short(body.radius_of_gyration()), "m");
    }
    if let Some(bounds) = picked.each(Body::bounding_box).reduce(BoundingBox::union) {
        let (hint, size) = ("The least box along the axes that holds it all.", bounds.size());
        figure(ui, "Bounding box", hint, &format!("{} × {}", short(size.x), short(size.y)), "m");
        figure(ui, "", hint, &format!("from {}", number::pair(bounds.min, reach)), "m");
    }
}
