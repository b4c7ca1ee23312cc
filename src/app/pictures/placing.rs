//! What a new picture becomes: a skin, a body or the backdrop. The user is asked where that is not plain.

use std::f64::consts::FRAC_PI_2;

use egui::{Button, Context, Key, Modifiers, Order, Pos2, Sense, vec2};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::import::Import;
use crate::app::camera::Camera;
use crate::app::chrome::dialog;
use crate::app::draw::{self, CanvasView};
use crate::app::tools::{body_at, usual_density};
use crate::geometry::BoundingBox;
use crate::lab::editing::edit::{BodyField, Edit};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId};
use crate::picture::{Backdrop, Picture, Placement, Skin};
use crate::words::tr;

/// The longer side of a new body, in points.
const BODY_EXTENT: f32 = 150.0;
/// The share of the view that a new backdrop fills.
const BACKDROP_SHARE: f64 = 0.92;
/// Bodies stand out against it, and the grid shows through.
const BACKDROP_OPACITY: f64 = 0.8;
/// In points.
const DIALOG_WIDTH: f32 = 340.0;
const PREVIEW_HEIGHT: f32 = 140.0;

/// How the user has brought a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    /// Dropped or pasted, at the pointer.
    Pointer,
    #[default]
    Menu,
    /// Chosen as the skin of the selected bodies.
    Panel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Skin,
    Body,
    Backdrop,
}

/// Where a picture was meant to go when it came in.
pub struct Destination {
    way: Way,
    /// In m.
    at: DVec2,
    bodies: Vec<BodyId>,
}

impl Destination {
    pub fn of(way: Way, context: &Context, view: CanvasView) -> Self {
        let is_on_canvas = |&at: &Pos2| {
            view.camera.viewport().contains(at)
                && context.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background)
        };
        let selected = view.session.selection().bodies().to_vec();
        match context.pointer_latest_pos().filter(is_on_canvas).map(|at| view.camera.to_world(at)) {
            Some(at) if way == Way::Pointer => {
                let hit = body_at(view, at).map(|seen| seen.id);
                let bodies =
                    if hit.is_some_and(|id| selected.contains(&id)) { selected } else { Vec::from_iter(hit) };
                Self { way, at, bodies }
            }
            _ => Self {
                way: if way == Way::Pointer { Way::Menu } else { way },
                at: view.camera.centre(),
                bodies: selected,
            },
        }
    }

    pub fn uses(&self, import: &Import) -> Vec<Use> {
        if self.way != Way::Menu && !self.bodies.is_empty() {
            return vec![Use::Skin];
        }
        let skin = (!self.bodies.is_empty()).then_some(Use::Skin);
        skin.into_iter().chain(import.silhouette.as_ref().map(|_| Use::Body)).chain([Use::Backdrop]).collect()
    }

    pub fn edit(&self, import: Import, chosen: Use, view: CanvasView) -> Result<Edit, ValueError> {
        let (world, camera) = (view.session.world(), view.camera);
        Ok(match chosen {
            Use::Skin => {
                let dress = |&id: &BodyId| {
                    Some((id, BodyField::Skin(Some(upright_skin(&import.skin, world.body(id)?)))))
                };
                Edit::Bodies(self.bodies.iter().filter_map(dress).collect())
            }
            Use::Body => {
                let body =
                    import.silhouette.map(|it| it.body(import.skin, self.at, camera.metres(BODY_EXTENT)));
                let mut body = body.transpose()?;
                body.iter_mut().try_for_each(|body| body.set_density(usual_density(view.session)))?;
                Edit::AddBodies(Vec::from_iter(body))
            }
            Use::Backdrop => {
                let visible = camera.visible();
                let room =
                    world.settings().walls().filter(|walls| visible.encloses(walls)).unwrap_or(visible);
                let placement = fitted(&import.backdrop, room, BACKDROP_SHARE);
                Edit::Backdrop(Some(Backdrop {
                    picture: import.backdrop,
                    placement,
                    opacity: BACKDROP_OPACITY,
                }))
            }
        })
    }
}

/// As nearly upright on the screen as it can be while it lies along the body's own axes.
fn upright_skin(picture: &Picture, body: &Body) -> Skin {
    let is_disc = body.disc_radius().is_some();
    let turn = if is_disc { body.angle() } else { (body.angle() / FRAC_PI_2).round() * FRAC_PI_2 };
    Skin::covering(picture.clone(), body.shape(), -turn)
}

fn fitted(picture: &Picture, room: BoundingBox, share: f64) -> Placement {
    Placement::upright(room.centre(), share * picture.size() * (room.size() / picture.size()).min_element())
}

/// Returns the answer once there is one, which is `None` for Cancel.
pub fn ask(context: &Context, import: &Import, uses: &[Use]) -> Option<Option<Use>> {
    let shown = dialog::modal(context, "picture").show(context, |ui| {
        dialog::set_width(ui, DIALOG_WIDTH);
        ui.heading(tr!(use_the_picture_as));
        ui.add_space(6.0);
        let height = PREVIEW_HEIGHT.min(0.2 * context.screen_rect().height());
        let mut camera = Camera::default();
        camera.set_viewport(ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0);
        let placement = fitted(&import.skin, camera.visible(), 1.0);
        let preview = Backdrop { picture: import.skin.clone(), placement, opacity: 1.0 };
        ui.painter().extend(draw::pictures::backdrop(context, &preview, &camera));
        ui.add_space(8.0);
        let mut answer = None;
        for &offered in uses {
            let (sign, label) = match offered {
                Use::Skin => (icon::PAINT_ROLLER, tr!(use_as_skin)),
                Use::Body => (icon::POLYGON, tr!(use_as_body)),
                Use::Backdrop => (icon::IMAGE, tr!(use_as_backdrop)),
            };
            if ui.add_sized([ui.available_width(), 32.0], Button::new(format!("{sign}  {label}"))).clicked() {
                answer = Some(Some(offered));
            }
        }
        ui.add_space(8.0);
        dialog::right_aligned(ui, |ui| answer = answer.or(ui.button(tr!(cancel)).clicked().then_some(None)));
        answer
    });
    shown.inner.or(context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)).then_some(None))
}
