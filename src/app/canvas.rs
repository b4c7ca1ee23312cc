//! The canvas: where the camera looks, and the poses and sprites that it shows.

use egui::{Event, MouseWheelUnit, PointerButton, Rect, Response, Vec2};
use glam::DVec2;

use super::camera::Camera;
use super::draw::{self, Appearances, CanvasView, DOT_RADIUS, Sprites};
use super::requests::Requests;
use super::theme::Palette;
use crate::geometry::{BoundingBox, Pose};
use crate::lab::Session;
use crate::physics::{Body, World, centre_of_mass};
use crate::scene::view::Frame;

/// How much one line of the wheel magnifies.
const ZOOM_PER_LINE: f64 = 1.18;
/// The room left around a fitted scene, in points.
const FIT_MARGIN: f32 = 38.0;

/// A part of the world to keep in view while the canvas changes size.
#[derive(Clone, Copy)]
struct Framing {
    area: BoundingBox,
    /// In points.
    margin: f32,
}

/// What the camera moves with, and where that was in the last frame, in m.
struct Followed {
    frame: Frame,
    origin: DVec2,
}

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    /// Of each body as it is drawn, in the world's order.
    pub poses: Vec<Pose>,
    pub sprites: Sprites,
    appearances: Appearances,
    /// `None` once the user has moved the camera.
    framing: Option<Framing>,
    followed: Option<Followed>,
}

impl Canvas {
    /// Looks at a scene that has just been opened: as its file says, or else at all of it.
    pub fn open(&mut self, session: &Session) {
        (self.followed, self.appearances) = Default::default();
        self.framing = Some(match session.view().camera {
            Some(region) => Framing { area: region.bounds(), margin: 0.0 },
            None => Framing { area: whole_scene(session), margin: FIT_MARGIN },
        });
    }

    /// Shows the whole scene.
    pub fn fit(&mut self, session: &Session, requests: &mut Requests) {
        requests.view(|view| view.camera = None);
        self.followed = None;
        self.framing = Some(Framing { area: whole_scene(session), margin: FIT_MARGIN });
    }

    /// Looks at a scene that has been restarted as it did at first, unless the user has moved the camera.
    pub fn restart(&mut self, session: &Session) {
        if self.framing.is_some() {
            self.open(session);
        }
    }

    /// Moves the camera for the user, and has the scene remember where it is.
    pub fn steer(&mut self, requests: &mut Requests, movement: impl FnOnce(&mut Camera)) {
        movement(&mut self.camera);
        self.framing = None;
        let region = self.camera.visible().into();
        requests.view(move |view| view.camera = Some(region));
    }

    /// Zooms with the wheel, and pans with the right or the middle button. Two fingers do both.
    pub fn navigate(&mut self, response: &Response, requests: &mut Requests) {
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.steer(requests, |camera| camera.pan(response.ctx.input(|input| input.pointer.delta())));
            response.ctx.set_cursor_icon(egui::CursorIcon::Move);
        }
        if let Some(pinch) = response.ctx.multi_touch().filter(|_| response.contains_pointer()) {
            self.steer(requests, |camera| {
                camera.pan(pinch.translation_delta);
                camera.zoom(f64::from(pinch.zoom_delta), pinch.center_pos);
            });
        }
        let points_per_line = response.ctx.options(|options| options.line_scroll_speed);
        let turn = |event: &Event| match *event {
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / points_per_line,
            Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        let lines: f32 = response.ctx.input(|input| input.events.iter().map(turn).sum());
        if let Some(pointer) = response.hover_pos().filter(|_| lines != 0.0) {
            // Zooming about a point beside a dot would lose it long before its shape shows.
            let dots =
                self.sprites.bodies.iter().filter(|sprite| sprite.half_size == Vec2::splat(DOT_RADIUS));
            let dot = dots.map(|dot| dot.centre).find(|dot| dot.distance(pointer) < 2.0 * DOT_RADIUS);
            let pivot = dot.unwrap_or(pointer);
            self.steer(requests, |camera| camera.zoom(ZOOM_PER_LINE.powf(f64::from(lines)), pivot));
        }
    }

    /// Takes the poses at `fraction` of the last step.
    pub fn take_poses(&mut self, session: &Session, fraction: f64) {
        session.world().poses_within_step(fraction, &mut self.poses);
    }

    /// Puts the camera where it belongs. It stays with the view's frame unless it must `hold_still`.
    pub fn aim(&mut self, session: &Session, viewport: Rect, hold_still: bool) {
        let frame = &session.view().frame;
        let now = session.frame_origin(&self.poses).map(|origin| Followed { frame: frame.clone(), origin });
        if let (Some(before), Some(now)) = (&self.followed, &now)
            && before.frame == now.frame
            && !hold_still
        {
            let shift = now.origin - before.origin;
            self.camera.set_centre(self.camera.centre() + shift);
            if let Some(Framing { area, .. }) = &mut self.framing {
                *area = BoundingBox::new(area.min + shift, area.max + shift);
            }
        }
        // A fitted view grows with its room.
        if let (Some(framing), Some(walls)) = (&mut self.framing, session.world().settings().walls())
            && session.view().camera.is_none()
            && now.is_none()
            && !hold_still
            && !framing.area.encloses(&walls)
        {
            framing.area = walls;
        }
        self.followed = now;
        self.camera.set_viewport(viewport);
        if let Some(Framing { area, margin }) = self.framing {
            self.camera.fit(area, margin);
        }
    }

    pub fn draw(&mut self, painter: &egui::Painter, session: &Session) {
        let canvas_view = CanvasView {
            session,
            poses: &self.poses,
            camera: &self.camera,
            palette: Palette::of(painter.ctx()),
        };
        draw::world(painter, canvas_view, &mut self.appearances, &mut self.sprites);
        draw::keycaps::draw(painter, canvas_view);
    }
}

/// The world, and its backdrop.
fn whole_scene(session: &Session) -> BoundingBox {
    let backdrop = session.view().backdrop.iter().map(|backdrop| backdrop.placement.bounding_box());
    backdrop.fold(extent(session.world()), BoundingBox::union)
}

/// The walls; without any, all that is in the world with room to move.
fn extent(world: &World) -> BoundingBox {
    if let Some(walls) = world.settings().walls() {
        return walls;
    }
    let mut area = world.bodies().iter().map(Body::bounding_box).fold(BoundingBox::EMPTY, BoundingBox::union);
    for link in world.links() {
        let Some((a, b)) = world.end_position(link.a).zip(world.end_position(link.b)) else { continue };
        // What hangs from a point of the world will swing below it, and out to the other side.
        for (_, pivot) in [(link.a, a), (link.b, b)].into_iter().filter(|(end, _)| end.body.is_none()) {
            let swing = (b - a).abs().x;
            area = area
                .union(BoundingBox::new(pivot - DVec2::new(swing, a.distance(b)), pivot + DVec2::X * swing));
        }
    }
    // What attracts will go round.
    if let Some(centre) = centre_of_mass(world.bodies()).filter(|_| world.settings().gravitation() > 0.0) {
        let radius = world.bodies().iter().map(|body| body.position().distance(centre)).fold(0.0, f64::max);
        area = area.union(BoundingBox::new(centre, centre).grown(radius));
    }
    match world.bodies() {
        [] => BoundingBox::new(DVec2::new(-8.0, -4.5), DVec2::new(8.0, 4.5)),
        [body] if world.links().is_empty() => area.grown(6.0 * body.reach()),
        _ => area.grown(0.15 * area.size().max_element()),
    }
}
