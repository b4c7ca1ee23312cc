//! The name that someone probably meant.

/// Words that people use for a field or a variant, and its name in the format. Where a word can
/// mean two things, the first that fits the place is taken.
const MEANINGS: &[(&str, &[&str])] = &[
    ("vel", &["velocity", "speed", "v", "vx", "vy", "linear_velocity", "linvel"]),
    ("pos", &["position", "location", "centre", "center", "origin", "x", "y", "at"]),
    ("theta", &["angle", "rotation", "orientation", "rot"]),
    ("omega", &["spin", "angular_velocity", "angular_speed", "angvel"]),
    ("color", &["colour", "fill"]),
    ("restitution", &["elasticity", "bounce", "bounciness", "e", "cor"]),
    ("friction", &["mu", "roughness", "grip"]),
    ("static_friction", &["mu_s", "stiction"]),
    ("drag", &["air_resistance", "air", "quadratic_drag"]),
    ("damping", &["drag", "linear_damping", "viscosity"]),
    ("charge", &["q"]),
    ("gravitation", &["attraction", "gravitational_constant", "big_g"]),
    ("electric", &["e_field"]),
    ("magnetic", &["b_field"]),
    ("water", &["fluid", "liquid", "buoyancy"]),
    ("level", &["height", "surface", "y"]),
    ("on", &["body", "a", "target"]),
    ("force", &["f", "push", "thrust"]),
    ("frequency", &["hz", "hertz"]),
    ("start", &["from", "begin"]),
    ("end", &["to", "until", "stop"]),
    ("adamping", &["angular_damping", "angular_drag", "spin_damping"]),
    ("gravity", &["g", "acceleration", "accel"]),
    ("mass", &["m", "weight"]),
    ("inertia", &["moment", "moment_of_inertia"]),
    ("col_group", &["group", "groups", "collision_group"]),
    ("col_layer", &["layer", "layers", "collision_layer", "mask"]),
    ("radius", &["r", "size", "diameter", "thickness"]),
    ("shape", &["radius", "width", "height", "size", "points", "type", "kind"]),
    ("width", &["w"]),
    ("height", &["h"]),
    ("points", &["vertices", "corners"]),
    ("name", &["label", "id", "title"]),
    ("title", &["name"]),
    ("description", &["about", "notes", "text"]),
    ("bodies", &["objects", "balls", "particles", "body"]),
    ("links", &["joints", "constraints", "springs"]),
    ("walls", &["bounds", "room", "box", "borders"]),
    ("rate", &["fps", "hz", "dt", "timestep", "steps"]),
    ("time_scale", &["speed", "speedup", "playback", "time_factor", "time_warp", "slow_motion"]),
    ("stiffness", &["k", "constant"]),
    ("length", &["rest_length", "distance"]),
    ("angle", &["theta"]),
    ("speed", &["omega", "velocity"]),
    ("torque", &["max_torque"]),
    ("at", &["pos", "position", "anchor", "point", "offset"]),
    ("a", &["from", "start"]),
    ("b", &["to", "end"]),
    ("world", &["settings", "physics"]),
    ("Circle", &["ball", "disc", "disk", "sphere"]),
    ("Box", &["rectangle", "rect", "square", "block"]),
    ("Polygon", &["triangle", "poly"]),
    ("Segment", &["line", "capsule", "wall", "ramp"]),
    ("Track", &["arc", "curve", "path", "bowl", "polyline"]),
    ("bends", &["angles", "arcs", "curves"]),
    ("Pin", &["hinge", "axle", "pivot", "revolute", "motor"]),
    ("Rod", &["bar", "distance"]),
    ("Rope", &["string", "cable", "chain"]),
    ("Weld", &["fixed", "glue"]),
    ("Slider", &["prismatic", "rail", "piston"]),
    ("Gear", &["gears", "belt", "cog"]),
    ("strength", &["breaks_at", "break_force", "breaking_force", "max_force"]),
    ("drums", &["drum", "spool", "winch", "radii"]),
    ("surface_speed", &["conveyor", "belt_speed"]),
    ("rolling_resistance", &["rolling_friction"]),
    ("over", &["pulley", "pulleys", "via", "through"]),
    ("axis", &["direction", "along"]),
    ("min", &["lower", "from"]),
    ("max", &["upper", "to"]),
    ("Inelastic", &["plastic"]),
];

/// What other programs call a body that `mass: inf` makes here.
pub const WORDS_FOR_FIXED: [&str; 9] =
    ["fixed", "static", "kinematic", "immovable", "pinned", "anchored", "locked", "is_fixed", "is_static"];

/// The least Jaro-Winkler similarity at which two words are taken for one.
const NEAR_IN_SPELLING: f64 = 0.82;

/// The one of `known` that is near `found` in meaning or in spelling.
pub fn nearest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    let found: String = found.chars().take(64).flat_map(char::to_lowercase).collect();
    let other_words =
        |name: &str| MEANINGS.iter().find(|(ours, _)| *ours == name).map_or(&[][..], |row| row.1);
    let likeness = |name: &str| {
        let spelling = similarity(&found, &name.to_lowercase());
        // A short word is near too many others to be worth a guess.
        let is_telling = |word: &&&str| word.len() > 4 || **word == found;
        let meanings = other_words(name).iter().filter(is_telling);
        meanings.map(|word| similarity(&found, word) - 0.01).fold(spelling, f64::max)
    };
    let rated = known.iter().rev().map(|&name| (name, likeness(name)));
    rated
        .filter(|(_, score)| *score >= NEAR_IN_SPELLING)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(name, _)| name)
}

fn similarity(a: &str, b: &str) -> f64 {
    // Jaro-Winkler is hard on one slip in a short word.
    let one_slip = a.len().min(b.len()) >= 3 && strsim::osa_distance(a, b) == 1;
    strsim::jaro_winkler(a, b).max(if one_slip { 0.9 } else { 0.0 })
}
