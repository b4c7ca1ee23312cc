//! The selected bodies, and the rows that edit one property of them all.

use egui::Ui;

use crate::app::inspector::widgets::form::{self, Source, common};
use crate::app::inspector::widgets::spec::Spec;
use crate::lab::{BodyField, Edit, WorldField};
use crate::number;
use crate::physics::properties::{Property, Value};
use crate::physics::{Body, BodyId, Mode, World};

pub struct Picked<'a> {
    pub world: &'a World,
    pub ids: &'a [BodyId],
    pub bodies: Vec<&'a Body>,
}

impl<'a> Picked<'a> {
    pub fn each<T>(&self, read: impl Fn(&'a Body) -> T + Clone) -> impl Iterator<Item = T> + Clone {
        self.bodies.iter().copied().map(read)
    }

    pub fn common<T: PartialEq>(&self, read: impl Fn(&'a Body) -> T + Clone) -> Option<T> {
        common(self.each(read))
    }

    pub fn set(&self, field: Option<BodyField>) -> Option<Edit> {
        field.map(|field| Edit::set(self.ids, field))
    }

    /// Gives each body a value that depends on what it has, or leaves it alone.
    pub fn set_each(&self, field: impl Fn(&Body) -> Option<BodyField>) -> Edit {
        Edit::Bodies(
            self.ids.iter().zip(&self.bodies).filter_map(|(&id, body)| Some((id, field(body)?))).collect(),
        )
    }

    /// A tick box for a property that is true or false.
    pub fn tick(&self, ui: &mut Ui, property: &Property<BodyField>, label: &str, hint: &str) -> Option<Edit> {
        let is_on = form::tick(ui, label, hint, self.common(|body| property.value(body).flag()).flatten())?;
        self.set((property.with)(Value::Flag(is_on)))
    }

    /// A row for a number that is a body's own, or else the world's. Elastic mode may hold it at a value.
    pub fn inherited(
        &self,
        ui: &mut Ui,
        property: &Property<BodyField>,
        spec: Spec,
        in_elastic_mode: Option<f64>,
    ) -> Option<Edit> {
        let of_world = Property::<WorldField>::named(property.key)?.value(self.world).number()?;
        let own = |body: &Body| property.value(body).number();
        let is_replaced = self.each(own).any(|own| own.is_some());
        let value = self.common(|body| own(body).unwrap_or(of_world));
        let given = match in_elastic_mode.filter(|_| self.world.settings().mode() == Mode::Elastic) {
            Some(held) => {
                spec.overridden(ui, value, &Source { owner: "world", value: None, is_replaced }, held)
            }
            None => {
                let source = Source { owner: "world", value: Some(number::short(of_world)), is_replaced };
                spec.inheritable(ui, value, &source)
            }
        }?;
        self.set((property.with)(given.map_or(Value::Unset, Value::Number)))
    }
}
