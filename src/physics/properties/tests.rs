//! That the tables miss nothing, and say what the setters do.

use glam::DVec2;

use super::table::Role;
use super::*;
use crate::physics::{Body, End, Force, Key, Link, LinkKind, Motor, Settings, World};

fn unusual_world() -> World {
    let mut world = World::new();
    *world.settings_mut() = Settings::unusual();
    world.set_time(12.5).unwrap();
    world
}

/// A world of one body, and a link of each kind that could hold it, with numbers that go by `seed`.
fn links(seed: f64) -> (World, [Link; 8]) {
    let mut world = World::new();
    let body = world.add_body(Body::default()).unwrap();
    let key = |offset: usize| Key::all().nth(seed as usize + offset);
    let kinds = [
        LinkKind::Spring {
            stiffness: seed,
            length: seed + 1.0,
            damping: seed + 2.0,
            pushes_only: seed < 5.0,
        },
        LinkKind::Rod { length: seed, drums: [seed, -seed] },
        LinkKind::Rope { length: seed, drums: [0.0, seed] },
        LinkKind::Pin {
            motor: Some(Motor { speed: seed, torque: seed + 1.0, key: key(0), back_key: key(1) }),
            min: Some(-seed),
            max: Some(seed),
            stiffness: seed,
            damping: seed + 1.0,
            angle: seed,
        },
        LinkKind::Weld { angle: seed },
        LinkKind::Pulley { over: [DVec2::new(0.0, seed), DVec2::new(1.0, seed)], length: seed },
        LinkKind::Slider {
            axis: DVec2::new(1.0, seed),
            min: Some(-seed),
            max: Some(seed),
            turns: seed < 5.0,
            angle: seed,
            motor: Some(Motor { speed: seed, torque: seed + 1.0, key: key(0), back_key: key(1) }),
        },
        LinkKind::Gear { ratio: seed },
    ];
    let link = |kind| Link {
        strength: (!matches!(kind, LinkKind::Gear { .. })).then_some(seed),
        ..Link::new(End::on(body, DVec2::ZERO), End::fixed(DVec2::Y), kind)
    };
    (world, kinds.map(link))
}

/// A force on the body of [`links`] with every default, and one with none.
fn forces() -> [Force; 2] {
    let on = links(2.0).1[0].a;
    let (start, end, key) = (Some(1.0), Some(2.0), "w".parse().ok());
    let unusual = Force { on, force: DVec2::X, torque: 3.0, turns: true, frequency: 4.0, start, end, key };
    [Force::new(on, DVec2::ZERO), unusual]
}

fn fields<F: Field>(owner: &F::Owner) -> impl Iterator<Item = F> {
    F::TABLE.iter().filter_map(|property| (property.get)(owner))
}

/// Copies by way of the untyped values, as a file does.
fn copied<F: Field>(from: &F::Owner, mut to: F::Owner) -> F::Owner {
    for field in fields::<F>(from) {
        (field.property().with)(field.into_value()).unwrap().write(&mut to).unwrap();
    }
    to
}

#[test]
fn the_tables_carry_every_field() {
    assert_eq!(copied::<BodyField>(&Body::unusual(), Body::default()), Body::unusual());
    let world = copied::<WorldField>(&unusual_world(), World::new());
    assert_eq!((world.settings(), world.time()), (&Settings::unusual(), 12.5));
    assert_eq!(copied::<ForceField>(&forces()[1], forces()[0]), forces()[1]);
    for (from, to) in links(2.0).1.into_iter().zip(links(7.0).1) {
        assert_eq!(copied::<LinkField>(&from, to), from);
    }
}

fn check_ranges<F: Field<Owner: Clone>>(owner: &F::Owner) {
    for property in F::TABLE.iter().filter(|property| matches!(property.kind, Kind::Number | Kind::Vector)) {
        let accepts = |number: f64| {
            let field = (property.with)(Value::Number(number))
                .or((property.with)(Value::Vector(DVec2::splat(number))));
            field.unwrap().write(&mut owner.clone()).is_ok()
        };
        let (least, most) = property.range.clone().into_inner();
        if !accepts(f64::NAN) {
            assert!(accepts(least) && accepts(most) && !accepts(least.next_down()), "{}", property.key);
            assert!(most.is_infinite() || !accepts(most.next_up()), "{}", property.key);
        } else {
            assert!((property.get)(owner).is_none(), "{} takes what is no number", property.key);
        }
    }
}

#[test]
fn a_range_is_what_the_setter_accepts() {
    check_ranges::<BodyField>(&Body::default());
    check_ranges::<WorldField>(&World::new());
    check_ranges::<ForceField>(&forces()[0]);
    let [spring, _, _, pin, weld, _, slider, _] = links(2.0).1;
    let pin = Link::pin(pin.a, pin.b, pin.kind.motor());
    let slider = Link::slider(slider.a, slider.b, DVec2::X, None, None, None);
    [spring, pin, weld, slider].iter().for_each(check_ranges::<LinkField>);
}

#[test]
fn an_inherited_property_has_its_like_in_the_world() {
    for own in BodyField::TABLE.iter().filter(|property| property.unset == Unset::Inherited) {
        let of_world = Property::<WorldField>::named(own.key).unwrap();
        assert_eq!((own.kind, own.unit, &own.range), (of_world.kind, of_world.unit, &of_world.range));
    }
}

fn words(world: &World) -> Vec<u64> {
    let mut words = Vec::new();
    hash_physics(world, &mut |word| words.push(word));
    words
}

#[test]
fn the_fingerprint_changes_with_every_property_but_a_label() {
    let (plain, usual_links) = links(2.0);
    let check = |changed: &World, role: Role, key: &str| {
        assert_eq!(words(changed) == words(&plain), role == Role::Label, "{key}");
    };
    for field in fields::<BodyField>(&Body::unusual())
        .filter(|field| *field != BodyField::InertiaFactor(1.0))
        .chain([BodyField::Mass(2.0), BodyField::InertiaFactor(2.0)])
    {
        let mut world = plain.clone();
        field.write(world.body_mut(plain.body_id(0).unwrap()).unwrap()).unwrap();
        check(&world, field.property().role, field.property().key);
    }
    for field in fields::<WorldField>(&unusual_world()) {
        let mut world = plain.clone();
        field.write(&mut world).unwrap();
        check(&world, field.property().role, field.property().key);
    }
    let mut seen = Vec::new();
    for field in fields::<ForceField>(&forces()[1]) {
        let (mut world, mut force) = (plain.clone(), forces()[0]);
        field.write(&mut force).unwrap();
        world.add_force(force).unwrap();
        assert!(!seen.contains(&words(&world)), "{force:?}");
        seen.push(words(&world));
    }
    for (mut link, other) in usual_links.into_iter().zip(links(7.0).1) {
        let mut note = |link: Link| {
            let mut world = plain.clone();
            world.add_link(link).unwrap();
            assert!(!seen.contains(&words(&world)), "{link:?}");
            seen.push(words(&world));
        };
        note(link);
        for field in fields::<LinkField>(&other) {
            field.write(&mut link).unwrap();
            note(link);
        }
    }
}
