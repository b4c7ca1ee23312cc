//! Tables as people save them, fits against what made their data, and goals against paper.

use std::f64::consts::{FRAC_PI_2, PI};

use fastrand::Rng;

use crate::lab::experiments::sweep::solving::solve;
use crate::lab::measured::comparison::Comparison;
use crate::lab::measured::fitting::{Fitted, fit};
use crate::lab::measured::table::Table;
use crate::lab::tests::*;
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Goal, Named, Series};
use crate::system::compute;

const FORMS: [&str; 14] = [
    "T (S),Y (CM)\n0,250\n0.5,-125\n",
    "t (s),y (m)\ns,m\n0,2.5\n0.5,-1.25\n",
    "t,y\n0,2.5\n0.5,-1.25\n",
    "mass_A\r\nt\tx\ty\tv\r\n0.0E0\t0\t2.5E0\t\r\n5.0E-1\t0\t-1.25E0\t\r\n",
    ",mass A,,\nt,x,y,\n0,0,2.5,\n0.5,0,-1.25,\n",
    "\"Time (s)\";\"Y (m)\"\n0;2,5\n0,5;−1,25\n",
    "t,y\n0,\"2,5\"\n\"0,5\",\"-1,25\"\n",
    "Data Set 1:Time(s),Data Set 1:y(m)\n0,2.5\n0.5,-1.25\n",
    "time [ms],y [cm]\n0,250\n500,-125\n",
    "\u{feff}\nT , Y\n\n12.5 , 2.5\n,\n13 , -1.25\n\nend of data\n",
    "FREQUENCY\t500\nSTAMP\t2024-10-21, 18:06\t95.5\nFrame\tTime\ty\n1\t0\t2.5\n2\t0.5\t-1.25\n",
    "t;y\nms;mm\n0;2.500,0\n500;-1.250,0\n",
    "# t  y\n0   2.5\n0.5   -1.25\n",
    "t,y,note\r0,2.5,let go\r0.5,-1.25,\r",
];

fn read(bytes: &[u8]) -> Result<(Vec<f64>, Vec<f64>), String> {
    Table::read(bytes)
        .and_then(|table| Ok((table.times(None)?, table.values("y", "m")?)))
        .map_err(|error| error.to_string())
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    for form in FORMS {
        let utf_16: Vec<u8> = format!("\u{feff}{}", form.trim_start_matches('\u{feff}'))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [form.as_bytes(), &utf_16] {
            assert_eq!(read(bytes), Ok((vec![0.0, 0.5], vec![2.5, -1.25])), "{form}");
        }
    }
}

#[test]
fn what_is_unclear_in_a_table_is_named() {
    for (text, words) in [
        ("t,y\n0,2,5\n", "line 2 has more numbers"),
        ("t,x\n0,1\n", "columns are t, x"),
        ("t,A:y,B:y\n0,1,2\n", "several"),
        ("frame,y\n0,1\n", "named t or time"),
        ("t,y\n0,1\n1,high\n", "line 3 has “high”"),
        ("t;y\n0.5;1,250\n", "two ways"),
        ("t,y (kg)\n0,1\n", "cannot be converted"),
        ("t,y\n1,1\n0,1\n", "back at line 3"),
        ("0,1\n1,2\n", "headings"),
        ("PK\0\0", "CSV"),
    ] {
        assert!(
            read(text.as_bytes()).is_err_and(|error| error.contains(words)),
            "{text}: {:?}",
            read(text.as_bytes())
        );
    }
}

#[test]
fn a_damaged_table_gives_numbers_for_every_row_or_a_message() {
    let mut random = Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut bytes = random.choice(FORMS).unwrap().as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let (place, any) = (random.usize(..bytes.len()), random.u8(..));
            bytes.splice(
                place..place + random.usize(..2),
                random.choice([b',', b';', b'"', b'\n', b'(', b')', b':', b'e', any]),
            );
        }
        match read(&bytes) {
            Ok((times, values)) => assert_eq!(times.len(), values.len()),
            Err(message) => assert!(message.len() > 20),
        }
    }
}

fn fitted(scene: &str, what: &str, free: &[&str], points: &[[f64; 2]]) -> Fitted {
    let world = open(scene).world().clone();
    let free = free.iter().map(|name| Target::parse(name, &world).unwrap()).collect();
    let series = Series {
        of: Named::Bound(Gauge::parse(what, &world).unwrap()),
        own_zero: false,
        points: points.iter().copied().collect(),
    };
    let comparison = Comparison::new(world, free, &[series]).unwrap();
    compute(async |runner| fit(&comparison, runner, &Default::default()).await).unwrap()
}

fn sampled(count: u32, frequency: f64, mut value: impl FnMut(f64) -> f64) -> Vec<[f64; 2]> {
    (0..count).map(|row| f64::from(row) / frequency).map(|time| [time, value(time)]).collect()
}

#[test]
fn the_uncertainty_is_that_of_least_squares_and_what_the_data_cannot_tell_is_said() {
    let mut random = Rng::with_seed(1);
    let points = sampled(60, 30.0, |time| 1.0 + 3.0 * time + 0.03 * (random.f64() - 0.5));
    let mean = [0, 1].map(|part| points.iter().map(|point| point[part]).sum::<f64>() / 60.0);
    let spread: f64 = points.iter().map(|[time, _]| (time - mean[0]).powi(2)).sum();
    let slope = points.iter().map(|[time, x]| (time - mean[0]) * x).sum::<f64>() / spread;
    let squares: f64 = points.iter().map(|[time, x]| (x - mean[1] - slope * (time - mean[0])).powi(2)).sum();
    let found =
        fitted(r#"(bodies: [(name: "cart")])"#, "cart.x", &["cart.vx", "cart.x", "cart.mass"], &points);
    assert_near(found.values[0], slope, 1e-8);
    assert_near(found.uncertainties[0], (squares / 57.0 / spread).sqrt(), 1e-8);
    assert_near(found.misses.residuals.iter().map(|miss| miss * miss).sum(), squares, 1e-8);
    assert_eq!((found.values[2], found.uncertainties[2]), (1.0, f64::INFINITY));
}

#[test]
fn restitution_is_found_through_four_bounces_from_any_guess() {
    let height = |time: f64| {
        let (mut speed, mut time) = (48_f64.sqrt(), time + 0.48_f64.sqrt());
        while time > speed / 5.0 {
            (time, speed) = (time - speed / 5.0, 0.83 * speed);
        }
        0.5 + speed * time - 5.0 * time * time
    };
    for guess in [0.0, 0.5, 1.0] {
        let scene = format!(
            "(world: (gravity: (0, -10), restitution: {guess}, walls: (min: (-5, 0), max: (5, 9))), bodies: [(pos: (0, 2.9))])"
        );
        assert_near(
            fitted(&scene, "bodies[0].y", &["world.restitution"], &sampled(120, 29.97, height)).values[0],
            0.83,
            1e-8,
        );
    }
}

#[test]
fn a_spring_is_found_through_many_swings_but_not_apart_from_its_mass() {
    let points = sampled(600, 30.0, |time| 5.0 + (7.0 * time).cos());
    for guess in [2, 30, 400] {
        let scene = format!(
            "(bodies: [(pos: (6, 0))], links: [Spring(a: (body: 0), b: (at: (0, 0)), length: 5, stiffness: {guess})])"
        );
        assert_near(fitted(&scene, "bodies[0].x", &["links[0].stiffness"], &points).values[0], 49.0, 0.02);
        let both = fitted(&scene, "bodies[0].x", &["links[0].stiffness", "bodies[0].mass"], &points[..60]);
        assert_eq!(both.uncertainties, [f64::INFINITY; 2]);
    }
}

#[test]
fn every_answer_in_a_range_is_found_and_no_jump_is_one() {
    let range = |angle: f64| (2.0 * angle).sin();
    let close = 0.999_999_f64.asin() / 2.0;
    for (goal, measure, wanted) in [
        (Goal::Value(0.5), &range as &dyn Fn(f64) -> f64, &[PI / 12.0, 5.0 * PI / 12.0][..]),
        (Goal::Value(0.999_999), &range, &[close, FRAC_PI_2 - close]),
        (Goal::Value(1.0), &range, &[PI / 4.0]),
        (Goal::Value(1.1), &range, &[]),
        (Goal::Greatest, &range, &[PI / 4.0]),
        (Goal::Least, &range, &[1.5]),
        (Goal::Value(1.5), &|x| (2.0 * x).floor(), &[]),
        (Goal::Value(0.0), &|x| (1.0 - x).max(0.0), &[1.0]),
        (Goal::Greatest, &|x| if x < 0.7 { x } else { f64::NAN }, &[0.7]),
    ] {
        let measure = async |values: &[f64]| values.iter().copied().map(measure).collect();
        let found = compute(async |_| solve([0.1, 1.5], goal, measure).await);
        assert!(
            found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-7),
            "{goal:?}: {found:?}"
        );
    }
}
