//! What many bodies conserve, and that a saved crowd goes on in the same bits.

use carom::{DVec2, Shape, World};
use fastrand::Rng;

use crate::support::*;

fn gas(settings: &str) -> World {
    world(&format!("mode: Elastic, {}, {settings}", room(10.0, 10.0)), &loose_discs(200, 0.1, 10.0, 15, 5.0))
}

#[test]
fn an_elastic_gas_keeps_its_energy_and_never_overlaps() {
    for gas in [gas(""), gas(EARTH)] {
        at_most(gas.energy_drift(60.0), 1e-10);
        at_most(overlap(&gas.after(10.0), 0.1), 1e-6);
        assert!(gas.after(60.0).impact_count() > 10_000);
    }
}

#[test]
fn a_gas_of_unlike_sizes_masses_and_gravities_keeps_its_energy() {
    let random = &mut Rng::with_seed(2);
    let bodies = loose_discs(150, 0.3, 10.0, 15, 3.0) + &disc(0.0, 9.0, 1.5, "mass: 50");
    let mut gas = world(&format!("mode: Elastic, {}", room(10.0, 12.0)), &bodies);
    edit_each(&mut gas, |body| {
        if body.mass() == 1.0 {
            body.set_shape(Shape::circle(0.3 * 10_f64.powf(between(random, -1.3, 0.0))).unwrap()).unwrap();
            body.set_mass(10_f64.powf(between(random, -2.0, 2.0))).unwrap();
            body.set_gravity(Some(DVec2::new(between(random, -1.0, 1.0), between(random, -5.0, -1.0))))
                .unwrap();
        }
    });
    at_most(gas.energy_drift(20.0), 1e-9);
}

#[test]
fn an_inelastic_cloud_keeps_its_momenta_and_only_loses_energy() {
    let random = &mut Rng::with_seed(3);
    let mut cloud = world("restitution: 0.7", &loose_discs(100, 0.2, 6.0, 10, 0.0));
    edit_each(&mut cloud, |body| body.set_mass(between(random, 0.5, 5.0)).unwrap());
    implode(&mut cloud, DVec2::new(1.0, 4.0));
    at_most(cloud.drift(5.0, |totals| totals.momentum.x), 1e-10);
    at_most(cloud.drift(5.0, |totals| totals.momentum.y), 1e-10);
    at_most(cloud.drift(5.0, |totals| totals.angular_momentum), 1e-3);
    at_most(cloud.largest_gain(5.0), 1e-9);
    at_most(cloud.after(5.0).totals().energy(), 0.9 * cloud.totals().energy());
}

#[test]
fn an_elastic_gas_of_shapes_keeps_its_energy() {
    for gravity in ["", EARTH] {
        let gas = world(&format!("mode: Elastic, {}, {gravity}", room(8.0, 8.0)), &assortment(40, 4.0));
        at_most(gas.energy_drift(30.0), 1e-8);
        assert!(gas.after(30.0).impact_count() > 1000);
    }
}

#[test]
fn a_rough_cloud_of_shapes_keeps_its_momenta_and_gains_no_energy() {
    let mut cloud = world("restitution: 0.9, friction: 0.6", &assortment(40, 0.0));
    implode(&mut cloud, DVec2::new(1.0, 3.0));
    at_most(largest(cloud.impacts_within(3.0).iter().map(|hit| -hit.energy_lost)), 1e-9);
    at_most(cloud.drift(3.0, |totals| totals.momentum.x), 1e-10);
    at_most(cloud.drift(3.0, |totals| totals.angular_momentum), 1e-3);
    at_most(cloud.largest_gain(3.0), 1e-9);
}

#[test]
fn a_saved_gas_resumes() {
    assert_resumes(&gas(&format!("damping: 0.01, {EARTH}")), 333, 1000);
}

#[test]
fn a_saved_pile_resumes_while_it_falls_and_once_it_rests() {
    let pile = world(
        &format!("restitution: 0.3, {EARTH}, {}", room(4.0, 10.0)),
        &loose_discs(300, 0.1, 4.0, 16, 1.0),
    );
    assert_resumes(&pile, 170, 300);
    assert_resumes(&pile, 1200, 100);
}

#[test]
fn a_saved_heap_of_shapes_resumes() {
    assert_resumes(
        &world(&format!("friction: 0.5, {EARTH}, {}", room(8.0, 20.0)), &assortment(60, 1.0)),
        200,
        300,
    );
}
