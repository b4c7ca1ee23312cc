//! Contacts at which the normal is easy to get wrong.

use std::f64::consts::FRAC_PI_4;

use crate::support::*;

fn needle(x: f64, y: f64, more: &str) -> String {
    format!("(shape: Segment(a: (-1, 0), b: (1, 0), radius: 0), pos: ({x}, {y}), {more}),")
}

#[test]
fn squares_that_meet_tip_to_tip_swap_their_velocities() {
    let square = |x: f64| block(x, 0.0, 1.0, 1.0, &format!("theta: {FRAC_PI_4}, vel: ({}, 0)", -x.signum()));
    let [left, right] = world("mode: Elastic", &(square(-2.0) + &square(2.0))).bodies_after(2.0);
    near_point(left.velocity(), (-1.0, 0.0), 1e-9);
    near([right.velocity().x, left.spin(), right.spin()], [1.0, 0.0, 0.0], 1e-9);
}

#[test]
fn lines_without_thickness_stack_and_do_not_cross() {
    let needles = needle(0.0, 0.0, "mass: inf") + &lines(3, |index| needle(0.0, f64::from(index + 1), ""));
    let [_, first, second, third] = world(EARTH, &needles).bodies_after(6.0);
    near([first, second, third].map(|body| body.position().y), [0.0; 3], 2e-3);
}

#[test]
fn lines_in_a_row_meet_end_on() {
    let needles = needle(-2.0, 0.0, "vel: (1, 0)") + &needle(1.0, 0.0, "");
    let [striker, struck] = world("mode: Elastic", &needles).bodies_after(2.0);
    near([striker.velocity().x, struck.velocity().x], [0.0, 1.0], 1e-9);
}

#[test]
fn a_plumb_tower_needs_no_friction() {
    let boxes = lines(10, |index| block(0.0, f64::from(index) + 0.5, 1.0, 1.0, ""));
    for mode in ["Elastic", "Inelastic"] {
        let tower = world(&format!("mode: {mode}, {EARTH}, {}", room(20.0, 20.0)), &boxes).after(60.0);
        near_point(tower.bodies()[9].position(), (0.0, 9.5), 5e-3);
    }
}

#[test]
fn a_ball_inside_the_seam_of_two_fixed_boxes_comes_out_on_top() {
    let floor = block(-1.0, 0.0, 2.0, 2.0, "mass: inf") + &block(1.0, 0.0, 2.0, 2.0, "mass: inf");
    let [_, _, ball] = world(EARTH, &(floor + &disc(0.0, 0.5, 0.2, ""))).bodies_after(3.0);
    near([ball.position().y], [1.2], 1e-3);
}
