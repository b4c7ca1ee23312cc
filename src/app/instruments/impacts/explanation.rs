//! An impact, worked out: the formula with its numbers, and momentum and energy before and after.

use egui::{Label, RichText, Ui};

use super::diagram::normal_colour;
use crate::app::theme::Palette;
use crate::lab::Proportions;
use crate::lab::instruments::explanation::{Explanation, Moment, Verdict};
use crate::lab::names;
use crate::number;
use crate::physics::{Impact, ImpactSide, World};
use crate::words::tr;

/// In points.
const LABEL_WIDTH: f32 = 88.0;
const MOMENTS: [Moment; 2] = [Moment::Before, Moment::After];

/// Who meets whom, and when.
pub fn title(world: &World, impact: &Impact) -> String {
    let unit = Proportions::EVERYDAY.at_time_scale(world.settings().time_scale()).usual_multiple("s");
    let time = number::significant(impact.time / unit.size, 5);
    tr!(impact_at, impact = names::impact_name(world, impact), time, unit = unit.symbol)
}

pub fn show(ui: &mut Ui, world: &World, explanation: &Explanation) {
    let palette = Palette::of(ui.ctx());
    ui.style_mut().override_font_id = Some(egui::FontId::proportional(12.5));
    ui.spacing_mut().interact_size.y = 14.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    for (label, line) in [formula(explanation, world), balance(explanation)].concat() {
        ui.horizontal_top(|ui| {
            ui.scope(|ui| {
                ui.set_width(LABEL_WIDTH);
                ui.label(RichText::new(label).size(12.0).color(palette.weak_text));
            });
            ui.add(Label::new(line).wrap());
        });
    }
    ui.add(Label::new(RichText::new(verdict(explanation)).color(normal_colour(palette))).wrap());
}

/// A figure as it stands in a formula: in brackets if it is negative.
fn term(value: f64, scale: f64) -> String {
    let figure = number::figure(value, scale);
    if figure.starts_with('−') { format!("({figure})") } else { figure }
}

/// Each line has what it finds, and how.
fn formula(explanation: &Explanation, world: &World) -> Vec<(&'static str, String)> {
    let [a, b] = &names::sides(world, &explanation.impact);
    let (impact, closing, short) = (&explanation.impact, explanation.closing_speed(), number::short);
    let speed = |speed: f64| term(speed, closing.abs());
    let [first, second] = [Some(&impact.a), impact.b.as_ref()];
    let approach = |side: Option<&ImpactSide>| speed(side.map_or(0.0, |side| explanation.approach(side)));
    let mass = |side: Option<&ImpactSide>| number::figure(side.map_or(f64::INFINITY, |side| side.mass), 0.0);
    let turning =
        explanation.sides().filter(|side| explanation.lever(side) != 0.0 && side.inertia.is_finite());
    let turning: String = turning
        .map(|side| format!(" + {}²/{}", short(explanation.lever(side).abs()), short(side.inertia)))
        .collect();
    let (effective, impulse) = (number::figure(explanation.effective_mass(), 0.0), short(impact.impulse));
    let mut lines = vec![
        (tr!(masses), tr!(masses_are, first = mass(first), a, second = mass(second), b)),
        (
            tr!(closing_speed),
            format!("u = u₁ − u₂ = {} − {} = {} m/s", approach(first), approach(second), short(closing)),
        ),
        (
            if turning.is_empty() { tr!(reduced_mass) } else { tr!(effective_mass) },
            format!("μ = 1 / (1/{} + 1/{}{turning}) = {effective} kg", mass(first), mass(second)),
        ),
        (
            tr!(impulse),
            format!(
                "J = (1 + e) μ u = (1 + {}) × {effective} × {} = {} N·s",
                short(impact.restitution),
                speed(closing),
                short(explanation.paper_impulse())
            ),
        ),
    ];
    if !explanation.follows_formula() {
        lines.push((tr!(but_in_fact), format!("J = {impulse} N·s")));
    }
    for (side, (name, index, sign)) in explanation.sides().zip([(a, '₁', '−'), (b, '₂', '+')]) {
        let [before, after] = MOMENTS.map(|moment| explanation.parts(side, moment).normal);
        let [before, after] = [before, after].map(|speed| number::figure(speed, closing.abs()));
        let line = match explanation.verdict() {
            Verdict::Shared => format!("{before} → {after} m/s"),
            _ => format!(
                "v{index} = {before} {sign} J/m{index} = {before} {sign} {impulse}/{} = {after} m/s",
                mass(Some(side))
            ),
        };
        lines.push((if index == '₁' { tr!(normal_parts) } else { "" }, format!("{name}: {line}")));
    }
    if explanation.verdict() == Verdict::Rough {
        lines
            .push((tr!(friction), tr!(friction_impulse, impulse = short(impact.friction_impulse), body = b)));
    }
    for (side, name) in explanation.sides().zip([a, b]) {
        let [before, after] =
            MOMENTS.map(|moment| number::figure(moment.of(side).spin, 1.0 / world.settings().time_scale()));
        lines.extend((before != after).then(|| (tr!(spin), format!("{name}: {before} → {after} rad/s"))));
    }
    lines
}

fn balance(explanation: &Explanation) -> Vec<(&'static str, String)> {
    let [before, after] = MOMENTS.map(|moment| {
        let parts = explanation.momentum(moment).to_array();
        let [x, y] = parts.map(|part| number::figure(part, explanation.impact.impulse));
        format!("({x}{} {y})", number::separator())
    });
    let [had, has] = MOMENTS.map(|moment| explanation.kinetic_energy(moment));
    let outcome = match number::figure((had - has).abs(), had).as_str() {
        "0" => tr!(none_lost).to_owned(),
        change if had > has => tr!(energy_less, change),
        change => tr!(energy_more, change),
    };
    vec![
        (tr!(momentum), format!("{before} → {after} kg·m/s")),
        (tr!(kinetic_energy), format!("{} → {} J, {outcome}", number::short(had), number::figure(has, had))),
    ]
}

fn verdict(explanation: &Explanation) -> String {
    let kind = match explanation.verdict() {
        Verdict::Swap => {
            tr!(verdict_swap)
        }
        Verdict::Smooth if explanation.is_central() => {
            tr!(verdict_central)
        }
        Verdict::Smooth => {
            tr!(verdict_off_centre)
        }
        Verdict::Rough => tr!(verdict_rough),
        Verdict::Shared => {
            tr!(verdict_shared)
        }
    };
    let is_held = explanation.impact.b.is_none() || explanation.sides().any(|side| side.mass.is_infinite());
    if is_held { format!("{kind} {}", tr!(verdict_held)) } else { kind.to_owned() }
}
