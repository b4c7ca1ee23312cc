use super::*;

fn random_rect(random: &mut fastrand::Rng) -> Rect {
    let spread = if random.u8(..20) == 0 { 1e6 } else { 30.0 };
    let min = Vec2::new(random.f32() - 0.5, random.f32() - 0.5) * spread;
    Rect { min, max: min + Vec2::new(random.f32(), random.f32()) * 10f32.powf(3.0 * random.f32() - 2.0) }
}

fn overlap(a: Rect, b: Rect) -> bool {
    (a.min.cmple(b.max) & b.min.cmple(a.max)).all()
}

#[test]
fn it_finds_what_testing_every_pair_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [1, 2, 30, 1500] {
        let mut grid =
            Grid { rects: (0..count).map(|_| random_rect(&mut random)).collect(), ..Grid::default() };
        grid.build();
        let mut pairs = Vec::new();
        assert!(grid.pairs(0..count as usize, usize::MAX / 1024, &|_| true, &mut pairs));
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        let every_pair = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let expected: Vec<[u32; 2]> =
            every_pair.filter(|&[a, b]| overlap(grid.rects[a as usize], grid.rects[b as usize])).collect();
        assert_eq!(pairs, expected);

        let mut found = Vec::new();
        for _ in 0..1000 {
            let place = random.usize(..count as usize);
            let (old, nudge) = (grid.rects[place], Vec2::new(random.f32() - 0.5, random.f32() - 0.5));
            let nudged = Rect { min: old.min + nudge, max: old.max + nudge };
            let rect = if random.bool() { nudged } else { random_rect(&mut random) };
            grid.update(place, rect);
            grid.query(rect, &mut found);
            found.sort_unstable();
            let expected: Vec<u32> =
                (0..count).filter(|&other| overlap(rect, grid.rects[other as usize])).collect();
            assert_eq!(found, expected);
        }
    }
}
