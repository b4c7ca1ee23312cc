//! Everything that a user can change in a scene.

use super::scripting::ScriptEdit;
use glam::DVec2;

pub use crate::physics::properties::{BodyField, WorldField};
use crate::physics::{Body, BodyId, Force, ForceId, Link, LinkId, World};
use crate::picture::Backdrop;
use crate::scene::Lesson;
use crate::scene::naming::Assignment;
use crate::scene::view::{Data, Experiment, Label, Plot, Question, Student, ValueSlider};

/// One change to a scene. It is made whole, or refused and not made at all.
#[derive(Clone, Debug)]
pub enum Edit {
    AddBodies(Vec<Body>),
    AddLinks(Vec<Link>),
    /// Adds bodies, and links that may hold them by the ids that they get.
    AddLinked {
        bodies: Vec<Body>,
        links: Vec<Link>,
    },
    /// Adds the bodies, links and forces of another world, moved by `offset` m.
    Insert {
        part: Box<World>,
        offset: DVec2,
    },
    /// Removes bodies with their links, and links.
    Remove {
        bodies: Vec<BodyId>,
        links: Vec<LinkId>,
    },
    /// Sets fields, in order. A body's fields stand next to each other.
    Bodies(Vec<(BodyId, BodyField)>),
    /// Puts other links in the places of these.
    Links(Vec<(LinkId, Link)>),
    World(WorldField),
    Script(Vec<ScriptEdit>),
    AddForce(Force),
    RemoveForces(Vec<ForceId>),
    /// Puts other forces in the places of these.
    Forces(Vec<(ForceId, Force)>),

    // The rest never touch the physics.
    Title(String),
    Description(String),
    Lesson(Option<Lesson>),
    Plots(Vec<Plot>),
    Sliders(Vec<ValueSlider>),
    Labels(Vec<Label>),
    Experiment(Experiment),
    Questions(Vec<Question>),
    Data(Data),
    Student(Student),
    Backdrop(Option<Backdrop>),
}

impl From<Assignment> for Edit {
    fn from(assignment: Assignment) -> Self {
        match assignment {
            Assignment::World(field) => Self::World(field),
            Assignment::Parameter(name, value) => {
                Self::Script(vec![ScriptEdit::Parameter(name, Some(value))])
            }
            Assignment::Body(id, field) => Self::Bodies(vec![(id, field)]),
            Assignment::Link(id, link) => Self::Links(vec![(id, link)]),
            Assignment::Force(id, force) => Self::Forces(vec![(id, force)]),
        }
    }
}

impl Edit {
    /// Gives each of the bodies the same value.
    pub fn set(bodies: &[BodyId], field: BodyField) -> Self {
        Self::set_all(bodies, &[field])
    }

    /// Gives each of the bodies the same values.
    pub fn set_all(bodies: &[BodyId], fields: &[BodyField]) -> Self {
        Self::Bodies(
            bodies.iter().flat_map(|&id| fields.iter().map(move |field| (id, field.clone()))).collect(),
        )
    }
}

/// The ids of what an edit added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub bodies: Vec<BodyId>,
    pub links: Vec<LinkId>,
    pub forces: Vec<ForceId>,
}
