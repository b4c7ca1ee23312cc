//! What follows from the selected bodies' fields.

use egui::Ui;
use glam::DVec2;

use super::picked::Picked;
use super::shown;
use crate::app::inspector::widgets::form::figure;
use crate::geometry::BoundingBox;
use crate::lab::Session;
use crate::number::{self, short};
use crate::physics::{Body, centre_of_mass};
use crate::scene::view::{Probe, Quantity};
use crate::words::tr;

pub fn show(ui: &mut Ui, session: &Session, picked: &Picked<'_>) {
    let settings = session.world().settings();
    let bodies: Vec<Body> = picked.each(|body| shown::body(body, picked.world)).collect();
    // Terms that cancel leave rounding, which goes with their sizes.
    let sum = |read: &dyn Fn(&Body) -> f64| {
        number::figure(bodies.iter().map(read).sum(), bodies.iter().map(|body| read(body).abs()).sum())
    };
    let reach = picked.each(Body::reach).fold(0.0, f64::max);
    if let [id] = *picked.ids {
        let hint = tr!(acceleration_hint);
        let scale = session.reading().scale(&Probe::of_body(id, Quantity::Ax));
        if session.knows_forces() {
            figure(ui, tr!(acceleration), hint, &number::pair(session.acceleration(id), scale), "m/s²");
        } else {
            figure(ui, tr!(acceleration), hint, tr!(after_a_step), "");
        }
    } else {
        figure(ui, tr!(total_mass), tr!(total_mass_hint), &sum(&Body::mass), "kg");
        if let Some(centre) = centre_of_mass(&bodies) {
            let hint = tr!(mass_centre_hint);
            figure(ui, tr!(mass_centre), hint, &number::pair(centre, reach), "m");
        }
    }
    let momenta = || bodies.iter().map(Body::momentum);
    let momentum = number::pair(momenta().sum(), momenta().map(DVec2::length).sum());
    figure(ui, tr!(momentum), tr!(momentum_hint), &momentum, "kg·m/s");
    let turning = bodies.iter().map(|body| body.angular_momentum(DVec2::ZERO)).sum();
    let terms = bodies.iter().map(|body| body.position().length() * body.momentum().length()).sum();
    let hint = tr!(angular_mom_hint);
    figure(ui, tr!(angular_mom), hint, &number::figure(turning, terms), "kg·m²/s");
    figure(ui, tr!(kinetic), tr!(kinetic_hint), &sum(&Body::kinetic_energy), "J");
    let potential = sum(&|body| body.gravitational_energy(settings));
    figure(ui, tr!(potential), tr!(potential_hint), &potential, "J");
    figure(ui, tr!(area), tr!(area_hint), &sum(&Body::area), "m²");
    if let [body] = picked.bodies[..] {
        let hint = tr!(gyration_hint);
        figure(ui, tr!(gyration), hint, &short(body.radius_of_gyration()), "m");
    }
    if let Some(bounds) = picked.each(Body::bounding_box).reduce(BoundingBox::union) {
        let (hint, size) = (tr!(bounding_box_hint), bounds.size());
        figure(ui, tr!(bounding_box), hint, &format!("{} × {}", short(size.x), short(size.y)), "m");
        figure(ui, "", hint, &tr!(from_corner, corner = number::pair(bounds.min, reach)), "m");
    }
}
