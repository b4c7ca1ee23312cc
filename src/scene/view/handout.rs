//! What a teacher adds for a class: labels, and the student's view.

use std::collections::BTreeSet;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::defaults::is_default;
use super::experiment::at_most;
use super::named::Named;
use super::panel::Panel;
use super::probe::BodyRef;
use super::question::{MAX_OWN_VALUES, OwnValue};
use crate::limits::{self, ValueError};
use crate::physics::{BodyId, World};
use crate::scene::naming::{Target, Template};

pub const MAX_LABELS: usize = 64;

/// Words on the canvas, with live values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Label")]
pub struct Label {
    pub text: Named<Template>,
    /// What it travels with, without turning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Option<BodyRef>,
    /// Its middle, in m from the body's centre, or else from the world's origin.
    #[serde(default, deserialize_with = "crate::scene::fields::pair")]
    pub at: (f64, f64),
}

impl Label {
    pub(super) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        self.body.iter_mut().try_for_each(|body| body.bind(world))?;
        limits::vector("at", DVec2::from(self.at))?;
        self.text.bind("text", world)
    }

    pub(super) fn for_file(&self, world: &World) -> Option<Self> {
        let body = match &self.body {
            Some(body) => Some(body.for_file(world)?),
            None => None,
        };
        Some(Self { text: self.text.for_file(world)?, body, at: self.at })
    }
}

/// What a student may see and do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Student")]
pub struct Student {
    /// Whether the window shows this view, and not the teacher's.
    #[serde(skip_serializing_if = "is_default")]
    pub active: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub panels: BTreeSet<Panel>,
    #[serde(skip_serializing_if = "is_default")]
    pub movable: Vec<BodyRef>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: Vec<Named<Target>>,
    #[serde(skip_serializing_if = "is_default")]
    pub own_values: Vec<OwnValue>,
    /// Whether the lesson's answer can be asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: bool,
}

impl Student {
    pub fn may_move(&self, body: BodyId) -> bool {
        self.movable.contains(&BodyRef::Id(body))
    }

    pub(super) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        self.movable.iter_mut().try_for_each(|body| body.bind(world))?;
        at_most("own_values", &self.own_values, MAX_OWN_VALUES)?;
        self.own_values
            .iter_mut()
            .try_for_each(|own| own.target.bind("target", world).and_then(|()| own.check(world)))?;
        self.hidden.iter_mut().try_for_each(|target| target.bind("hidden", world))
    }

    pub(super) fn for_file(&self, world: &World) -> Self {
        Self {
            movable: self.movable.iter().filter_map(|body| body.for_file(world)).collect(),
            own_values: self.own_values.iter().filter_map(|own| own.for_file(world)).collect(),
            hidden: self.hidden.iter().filter_map(|target| target.for_file(world)).collect(),
            ..self.clone()
        }
    }
}
