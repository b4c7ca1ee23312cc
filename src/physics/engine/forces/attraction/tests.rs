//! The direct sum against the law, and the tree against the direct sum.

use super::*;

fn summed(sources: &[Source], by_tree: bool) -> Attraction {
    let mut attraction = Attraction { sources: sources.to_vec(), ..Attraction::default() };
    attraction.sum(by_tree);
    attraction
}

/// Each gets a point of the unit disc and its place, and gives its position and strength.
fn sources(count: usize, make: impl Fn(DVec2, usize) -> (DVec2, f64)) -> Vec<Source> {
    let mut random = fastrand::Rng::with_seed(3);
    let source = |place: usize| {
        let (position, strength) = make(random.f64().sqrt() * DVec2::from_angle(1e3 * random.f64()), place);
        Source { place, position, strength, core: 2e-3 }
    };
    (0..count).map(source).collect()
}

#[test]
fn the_direct_sum_is_the_inverse_square_law() {
    let all = sources(11, |point, place| (point, place as f64 - 2.5));
    let found = summed(&all, false);
    let mut depth = 0.0;
    for a in &all {
        let mut pull = DVec2::ZERO;
        for b in all.iter().filter(|b| b.place != a.place) {
            let offset = b.position - a.position;
            pull += a.strength * b.strength * offset / offset.length().powi(3);
            depth += 0.5 * a.strength * b.strength / offset.length();
        }
        assert!(found.pull(a.place).distance(pull) < 1e-12 * pull.length());
    }
    assert!((found.depth / depth - 1.0).abs() < 1e-12);
}

/// The figures in the manual. With this count the leaves are as small as they get, and the error is greatest.
#[test]
fn the_tree_keeps_its_stated_error_and_the_momentum() {
    let count = 2100;
    for (name, all) in [
        ("a disc", sources(count, |point, _| (point, 1.0))),
        ("a cusp", sources(count, |point, _| (10.0 * point * point.length().powi(4), 1.0))),
        ("a sun", sources(count, |point, place| if place == 0 { (DVec2::ZERO, 1e6) } else { (point, 1.0) })),
        ("a plasma", sources(count, |point, place| (point, [1.0, -1.0][place % 2]))),
        ("a line", sources(count, |point, _| (20.0 * point * DVec2::X, 1.0))),
    ] {
        let (exact, tree) = (summed(&all, false), summed(&all, true));
        let mut errors: Vec<f64> = (0..count)
            .map(|place| tree.pull(place).distance(exact.pull(place)) / exact.pull(place).length())
            .collect();
        errors.sort_by(f64::total_cmp);
        // Opposite charges cancel, so the energy's error is measured against that of like ones.
        let alike: Vec<Source> =
            all.iter().map(|&source| Source { strength: source.strength.abs(), ..source }).collect();
        let energy = (tree.depth - exact.depth) / summed(&alike, true).depth;
        let (median, high) = (errors[count / 2], errors[count * 99 / 100]);
        println!(
            "{name}: median {median:.1e}, 99% {high:.1e}, worst {:.1e}, energy {energy:.1e}",
            errors[count - 1]
        );
        assert!(median < 1e-5 && high < 1e-3 && errors[count - 1] < 1e-2 && energy.abs() < 1e-5, "{name}");
        let sizes: f64 = tree.pulls.iter().map(|pull| pull.length()).sum();
        assert!(tree.pulls.iter().sum::<DVec2>().length() < 1e-13 * sizes, "{name}");
    }
}
