//! The properties of a world: its settings and its clock.

use glam::DVec2;

use super::table::{self, ANY, BOUNDED, FRACTION, FROM_ZERO, Field, properties};
use super::value;
use crate::geometry::BoundingBox;
use crate::limits::{MAX_RATE, TIME_SCALES, ValueError};
use crate::physics::{Mode, Water, World};

properties! {
    /// One value of a world.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum WorldField of World;

    MODE = Mode(Mode): "mode", Physics, Never,
        get |world| world.settings().mode(),
        set |world, mode| world.settings_mut().set_mode(mode);
    GRAVITY = Gravity(DVec2): "gravity", Physics, Never, "m/s²" in BOUNDED,
        get |world| world.settings().gravity(),
        set |world, gravity| world.settings_mut().set_gravity(gravity);
    DAMPING = Damping(f64): "damping", Physics, Never, "1/s" in FROM_ZERO,
        get |world| world.settings().damping(),
        set |world, damping| world.settings_mut().set_damping(damping);
    ANGULAR_DAMPING = AngularDamping(f64): "adamping", Physics, Never, "1/s" in FROM_ZERO,
        get |world| world.settings().angular_damping(),
        set |world, damping| world.settings_mut().set_angular_damping(damping);
    RESTITUTION = Restitution(f64): "restitution", Physics, Never, "" in FRACTION,
        get |world| world.settings().restitution(),
        set |world, restitution| world.settings_mut().set_restitution(restitution);
    FRICTION = Friction(f64): "friction", Physics, Never, "" in FROM_ZERO,
        get |world| world.settings().friction(),
        set |world, friction| world.settings_mut().set_friction(friction);
    STATIC_FRICTION = StaticFriction(Option<f64>): "static_friction", Physics, Default, "" in FROM_ZERO,
        get |world| world.settings().static_friction(),
        set |world, friction| world.settings_mut().set_static_friction(friction);
    ROLLING_RESISTANCE = RollingResistance(f64): "rolling_resistance", Physics, Never, "" in FROM_ZERO,
        get |world| world.settings().rolling_resistance(),
        set |world, resistance| world.settings_mut().set_rolling_resistance(resistance);
    DRAG = Drag(f64): "drag", Physics, Never, "kg/m" in FROM_ZERO,
        get |world| world.settings().drag(),
        set |world, drag| world.settings_mut().set_drag(drag);
    GRAVITATION = Gravitation(f64): "gravitation", Physics, Never, "N·m²/kg²" in FROM_ZERO,
        get |world| world.settings().gravitation(),
        set |world, constant| world.settings_mut().set_gravitation(constant);
    COULOMB = Coulomb(f64): "coulomb", Physics, Never, "N·m²/C²" in FROM_ZERO,
        get |world| world.settings().coulomb(),
        set |world, constant| world.settings_mut().set_coulomb(constant);
    ELECTRIC = Electric(DVec2): "electric", Physics, Never, "V/m" in BOUNDED,
        get |world| world.settings().electric(),
        set |world, field| world.settings_mut().set_electric(field);
    MAGNETIC = Magnetic(f64): "magnetic", Physics, Never, "T" in BOUNDED,
        get |world| world.settings().magnetic(),
        set |world, field| world.settings_mut().set_magnetic(field);
    WATER = Water(Option<Water>): "water", Physics, Default,
        get |world| world.settings().water(),
        set |world, water| world.settings_mut().set_water(water);
    RATE = Rate(f64): "rate", Physics, Never, "steps/s" in 1.0..=MAX_RATE,
        get |world| world.settings().rate(),
        set |world, rate| world.settings_mut().set_rate(rate);
    TIME_SCALE = TimeScale(f64): "time_scale", Physics, Never, "s" in TIME_SCALES,
        get |world| world.settings().time_scale(),
        set |world, time_scale| world.settings_mut().set_time_scale(time_scale);
    TIME = Time(f64): "time", Label, Never, "s" in ANY,
        get World::time,
        set World::set_time;
    SLEEP = Sleep(bool): "sleep", Physics, Never,
        get |world| world.settings().sleep(),
        set |world, sleep| world.settings_mut().set_sleep(sleep);
    WALLS = Walls(Option<BoundingBox>): "walls", Physics, Default,
        get |world| world.settings().walls(),
        set |world, walls| world.settings_mut().set_walls(walls);
}

impl WorldField {
    /// The value that this one would replace.
    pub fn read(self, world: &World) -> Self {
        (self.property().get)(world).unwrap_or(self)
    }
}
