//! Ready-made parts: plain bodies, parameters, triggers and labels that need no formula typed.

use glam::DVec2;

use super::scripting::ScriptEdit;
use crate::geometry::Shape;
use crate::lab::scales::proportions::Proportions;
use crate::limits::ValueError;
use crate::number;
use crate::physics::script::{Action, Subject, Trigger, When};
use crate::physics::{Body, BodyId, World};
use crate::scene::naming::Template;
use crate::scene::naming::variables::{self, Scope};
use crate::scene::view::{BodyRef, Label, Named};
use crate::words::tr;

/// Space would no longer pause the run.
const LAUNCH_KEY: &str = "L";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Photogate,
    TwoPhotogates,
    Launcher,
    KeyLauncher,
    Bin,
    Goal,
}

impl Part {
    /// Its bodies around `at`, suited to balls of that `radius`, both in m.
    pub fn bodies(
        self,
        start: &World,
        proportions: Proportions,
        at: DVec2,
        radius: f64,
    ) -> Result<Vec<Body>, ValueError> {
        let sensor = |shape: Shape, shift: f64, colour: [u8; 3]| {
            let mut body = Body::placed(shape, at + DVec2::X * shift * radius, 0.0)?;
            body.set_mass(f64::INFINITY)?;
            body.set_layers(&[]);
            body.set_colour(Some(colour));
            Ok::<_, ValueError>(body)
        };
        // A bare line, so that it is met at the same place from either side.
        let gate = |shift| {
            sensor(
                Shape::segment(DVec2::NEG_Y * 4.0 * radius, DVec2::Y * 4.0 * radius, 0.0)?,
                shift,
                [235, 87, 87],
            )
        };
        let (word, mut bodies) = match self {
            Self::Photogate => (tr!(gate_word), vec![gate(0.0)?]),
            Self::TwoPhotogates => (tr!(gate_word), vec![gate(-8.0)?, gate(8.0)?]),
            Self::Launcher | Self::KeyLauncher => {
                (tr!(shot_word), vec![shot(start, proportions, at, radius)?])
            }
            Self::Bin => (
                tr!(bin_word),
                vec![sensor(Shape::rectangle(8.0 * radius, 4.0 * radius)?, 0.0, [86, 156, 230])?],
            ),
            Self::Goal => (tr!(goal_word), vec![sensor(Shape::circle(3.0 * radius)?, 0.0, [76, 190, 120])?]),
        };
        let is_free = |name: &String| start.bodies().iter().all(|body| body.name() != Some(name));
        let names = (1..).map(|number| format!("{word}{number}")).filter(is_free);
        bodies.iter_mut().zip(names).for_each(|(body, name)| body.set_name(Some(&name)));
        Ok(bodies)
    }

    /// What makes those bodies work, once the start has them.
    pub fn wiring(
        self,
        start: &World,
        bodies: &[BodyId],
        radius: f64,
    ) -> Result<(Vec<ScriptEdit>, Vec<Label>), ValueError> {
        let mut kit = Kit { draft: start.clone(), edits: Vec::new(), labels: Vec::new(), radius };
        let (mut triggers, mut earlier_gate) = (start.script().triggers.to_vec(), None);
        for &id in bodies {
            let name = start.body(id).and_then(Body::name).unwrap_or_default();
            let (enters, copy) = (When::Enters(id), vec![Action::Copy(Subject::Body(id))]);
            triggers.extend(match self {
                Self::Photogate | Self::TwoPhotogates => {
                    let (time, speed) = (kit.parameter("t")?, kit.parameter("v")?);
                    let mut then = vec![
                        kit.set(&time, "t")?,
                        kit.set(&speed, "it.speed")?,
                        kit.note(&tr!(speed_at_gate, name), "it.speed")?,
                    ];
                    let mut text =
                        format!("{name}\nt = {{parameters.{time}}} s\nv = {{parameters.{speed}}} m/s");
                    if let Some(earlier) = earlier_gate.replace(time) {
                        let (between, since) = (kit.parameter("dt")?, format!("t - {earlier}"));
                        then.extend([
                            kit.set(&between, &since)?,
                            kit.note(&tr!(time_to_gate, name), &since)?,
                        ]);
                        text += &format!("\nΔt = {{parameters.{between}}} s");
                    }
                    kit.label(id, &text, 7.5);
                    vec![Trigger::new(enters, then)]
                }
                Self::Launcher => {
                    vec![Trigger::new(When::Every(number::rounded(start.settings().time_scale(), 1)), copy)]
                }
                // The original is only the pattern, and must not fly unasked.
                Self::KeyLauncher => vec![
                    Trigger::new(When::Key(LAUNCH_KEY.parse()?), copy),
                    Trigger::new(When::At(start.time()), vec![Action::Remove(Subject::Body(id))]),
                ],
                Self::Bin => {
                    let count = kit.parameter("n")?;
                    kit.label(id, &format!("{name}: {{parameters.{count}}}"), 3.5);
                    let then = vec![
                        kit.set(&count, &format!("{count} + 1"))?,
                        kit.note(name, &count)?,
                        Action::Remove(Subject::It),
                    ];
                    vec![Trigger::new(enters, then)]
                }
                Self::Goal => {
                    kit.label(id, name, 4.5);
                    vec![Trigger {
                        times: Some(1),
                        ..Trigger::new(enters, vec![kit.note(name, "t")?, Action::Stop])
                    }]
                }
            });
        }
        kit.edits.push(ScriptEdit::Triggers(triggers));
        Ok((kit.edits, kit.labels))
    }
}

/// A ball that flies some 25 of its radii, at 45° to the right.
fn shot(start: &World, proportions: Proportions, at: DVec2, radius: f64) -> Result<Body, ValueError> {
    let (mut ball, settings) = (Body::placed(Shape::circle(radius)?, at, 0.0)?, start.settings());
    let each_way =
        (12.5 * radius * settings.gravity().length()).sqrt().max(8.0 * radius / settings.time_scale());
    ball.set_mass(number::rounded(proportions.of_unit("kg"), 1))?;
    ball.set_velocity(DVec2::splat(number::rounded(each_way, 1)))?;
    Ok(ball)
}

/// A part while it is being wired.
struct Kit {
    /// The start, with the new parameters.
    draft: World,
    edits: Vec<ScriptEdit>,
    labels: Vec<Label>,
    radius: f64,
}

impl Kit {
    /// Adds one, and returns its name: `stem` with the first number that is free.
    fn parameter(&mut self, stem: &str) -> Result<String, ValueError> {
        let name = (1..)
            .map(|number| format!("{stem}{number}"))
            .find(|name| self.draft.parameter(name).is_none())
            .unwrap_or_default();
        let checked = variables::parameter_name(&name)?;
        let edit = ScriptEdit::Parameter(checked, Some(0.0));
        edit.check(self.draft.script())?;
        self.draft.set_parameter(checked, Some(0.0))?;
        self.edits.push(edit);
        Ok(name)
    }

    fn set(&self, name: &str, value: &str) -> Result<Action, ValueError> {
        let (target, is_of_it) = variables::target(name, &self.draft).map_err(refusal)?;
        Ok(Action::Set(
            target,
            is_of_it,
            variables::read(value, Scope::Action, &self.draft).map_err(refusal)?,
        ))
    }

    fn note(&self, label: &str, value: &str) -> Result<Action, ValueError> {
        Ok(Action::Note(label.into(), variables::read(value, Scope::Action, &self.draft).map_err(refusal)?))
    }

    /// That many radii above the body.
    fn label(&mut self, body: BodyId, text: &str, height: f64) {
        let text = Named::Bound(Template::parse(text, &self.draft));
        self.labels.push(Label { text, body: Some(BodyRef::Id(body)), at: (0.0, height * self.radius) });
    }
}

fn refusal(cause: impl ToString) -> ValueError {
    ValueError::new("triggers", cause.to_string())
}
