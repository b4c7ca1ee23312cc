//! What follows from the selected bodies' fields.

use egui::Ui;
use glam::DVec2;

use super::body::Picked;
use super::field::spell;
use super::form::{figure, spell_vector};
use crate::geometry::BoundingBox;
use crate::physics::{Body, centre_of_mass};

pub fn show(ui: &mut Ui, picked: &Picked<'_>) {
    let sum = |read: fn(&Body) -> f64| spell(picked.each(read).sum());
    if let [body] = picked.bodies[..] {
        figure(ui, "Speed", "The size of its velocity.", &spell(body.velocity().length()), "m/s");
        let hint = "The change of velocity in the last step, over the step's length.";
        figure(ui, "Acceleration", hint, &spell_vector(body.acceleration()), "m/s²");
    } else {
        figure(ui, "Total mass", "The sum of their masses.", &sum(Body::mass), "kg");
        if let Some(centre) = centre_of_mass(picked.bodies.iter().copied()) {
            figure(
                ui,
                "Mass centre",
                "The centre of mass of those whose mass is finite.",
                &spell_vector(centre),
                "m",
            );
        }
    }
    let momentum = spell_vector(picked.each(Body::momentum).sum());
    figure(ui, "Momentum", "m·v. An infinite mass counts as nothing.", &momentum, "kg·m/s");
    let turning = sum(|body| body.angular_momentum(DVec2::ZERO));
    figure(ui, "Angular mom.", "Angular momentum about the origin: I·ω + r × m·v.", &turning, "kg·m²/s");
    figure(ui, "Kinetic", "Kinetic energy: ½·m·v² + ½·I·ω².", &sum(Body::kinetic_energy), "J");
    let potential = spell(picked.each(|body| body.gravitational_energy(picked.world.settings())).sum());
    figure(ui, "Potential", "Gravitational energy, from zero at the origin.", &potential, "J");
    figure(ui, "Area", "Of the shape.", &sum(Body::area), "m²");
    if let [body] = picked.bodies[..] {
        let hint = "The radius of gyration, √(I/m): a ring of that radius and mass would be as hard to turn.";
        figure(ui, "Gyration", hint, &spell(body.radius_of_gyration()), "m");
    }
    if let Some(bounds) = picked.each(Body::bounding_box).reduce(BoundingBox::union) {
        let (hint, size) = ("The least box along the axes that holds it all.", bounds.size());
        figure(ui, "Bounding box", hint, &format!("{} × {}", spell(size.x), spell(size.y)), "m");
        figure(ui, "", hint, &format!("from {}", spell_vector(bounds.min)), "m");
    }
}
