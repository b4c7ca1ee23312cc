//! The canvas as a picture: the scene with its overlays, and without handles.

use egui::Theme;
use glam::DVec2;

use super::raster::Picture;
use super::studio::Studio;
use crate::app::camera::Camera;
use crate::app::draw::{self, Appearances, CanvasView};
use crate::app::open_scene::OpenScene;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::app::tools::{Pen, Pointer, Stage};

/// The paths ahead of a paused scene are worked out over many passes, though never this many.
const MOST_PASSES: usize = 500;

/// A camera that is set up for pictures of one size.
pub struct Shot {
    studio: Studio,
    camera: Camera,
    /// Where the view's frame of reference was when `camera` was aimed, in m.
    origin: Option<DVec2>,
    appearances: Appearances,
}

impl Shot {
    /// All that the canvas shows is in it, and more at two sides if the proportions differ.
    pub fn new(scene: &OpenScene, size: [u32; 2], theme: Theme, time: f64) -> Self {
        let mut camera = scene.canvas.camera;
        let (studio, visible) = (Studio::new(size, camera.viewport().size(), theme, time), camera.visible());
        camera.set_viewport(studio.area());
        camera.fit(visible, 0.0);
        let origin = scene.session.frame_origin(&scene.canvas.poses);
        Self { studio, camera, origin, appearances: Appearances::default() }
    }

    /// Of the bodies at the canvas's poses.
    pub fn take(&mut self, scene: &mut OpenScene) -> Picture {
        let OpenScene { session, canvas, lab, tools, clock, .. } = scene;
        let (poses, mut camera) = (&canvas.poses, self.camera);
        if let Some((then, now)) = self.origin.zip(session.frame_origin(poses)) {
            camera.set_centre(camera.centre() + now - then);
        }
        let camera = &camera;
        self.studio.picture(if session.is_paused() { MOST_PASSES } else { 1 }, |painter, sprites| {
            // The selection's outlines are left out, but not the arrows and paths that belong to it.
            let (palette, selection) = (Palette::of(painter.ctx()), session.selection().clone());
            session.clear_selection();
            draw::world(
                painter,
                CanvasView { session, poses, camera, palette },
                &mut self.appearances,
                sprites,
            );
            session.select(selection.bodies().to_vec(), selection.links().to_vec());
            let requests = &mut Requests::default();
            let stage = Stage { session, requests, camera, poses, palette, pointer: Pointer::default() };
            lab.overlays(painter, stage.canvas_view(), clock.time(session));
            tools.show_measurement(&stage, &Pen { painter, camera, palette });
        })
    }
}
