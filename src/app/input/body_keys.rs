//! Chooses and moves bodies with the keyboard.

use egui::{Key, Modifiers};
use glam::DVec2;

use super::focus;
use crate::app::draw::Grid;
use crate::app::open_scene::OpenScene;
use crate::app::requests::{Request, Requests};
use crate::lab::editing::linkage;
use crate::number;
use crate::physics::BodyId;

/// The fine moves in a square of the grid.
const FINE_MOVES: f64 = 10.0;

impl OpenScene {
    pub fn take_body_key(&mut self, key: Key, held: Modifiers, requests: &mut Requests) {
        let is_only_command = held.matches_exact(Modifiers::COMMAND);
        match key {
            Key::PageDown | Key::PageUp if held.is_none() => self.choose_body(key == Key::PageUp, requests),
            Key::PageDown | Key::PageUp if held.shift_only() => {
                self.choose_link(key == Key::PageUp, requests)
            }
            // Small keyboards have no page keys.
            Key::ArrowRight | Key::ArrowLeft if is_only_command => {
                self.choose_body(key == Key::ArrowLeft, requests)
            }
            Key::ArrowDown | Key::ArrowUp if is_only_command => {
                self.choose_link(key == Key::ArrowUp, requests)
            }
            _ if held.shift
                && !held.alt
                && let Some(way) = focus::direction(key) =>
            {
                let square = Grid::of(&self.canvas.camera).minor;
                let length = if held.command { square / FINE_MOVES } else { square };
                self.move_selection(length * DVec2::new(way.x.into(), (-way.y).into()), requests);
            }
            _ => {}
        }
    }

    fn may_move(&self, body: BodyId) -> bool {
        self.session.student().is_none_or(|student| student.may_move(body))
    }

    fn choose_body(&mut self, goes_back: bool, requests: &mut Requests) {
        let (world, selection) = (self.session.world(), self.session.selection());
        let bodies = world.body_ids().filter(|&id| self.may_move(id)).collect();
        if let Some(id) = neighbour(bodies, goes_back, |&id| selection.has_body(id)) {
            requests.push(Request::Select(vec![id], Vec::new()));
            world
                .body(id)
                .map(|body| body.position())
                .into_iter()
                .for_each(|at| self.bring_into_view(at, requests));
        }
    }

    fn choose_link(&self, goes_back: bool, requests: &mut Requests) {
        let links = self.session.world().link_ids().filter(|_| self.session.student().is_none()).collect();
        if let Some(id) = neighbour(links, goes_back, |id| self.session.selection().links().contains(id)) {
            requests.push(Request::Select(Vec::new(), vec![id]));
        }
    }

    /// As a drag does while paused, by `shift` m.
    fn move_selection(&mut self, shift: DVec2, requests: &mut Requests) {
        let world = self.session.world();
        // Without the rounding, three moves of 0.1 would end at 0.30000000000000004.
        let moved = |from: f64, by: f64| if by == 0.0 { from } else { number::rounded(from + by, 14) };
        let place = |&id: &BodyId| {
            let from = world.body(id).filter(|_| self.may_move(id))?.position();
            Some((id, DVec2::new(moved(from.x, shift.x), moved(from.y, shift.y))))
        };
        let places: Vec<_> = self.session.selection().bodies().iter().filter_map(place).collect();
        if let Some(&(_, first)) = places.first() {
            requests.push(Request::Stroke(linkage::place(world, &places)));
            self.bring_into_view(first, requests);
        }
    }

    fn bring_into_view(&mut self, point: DVec2, requests: &mut Requests) {
        let camera = &self.canvas.camera;
        if !camera.viewport().contains(camera.to_screen(point)) {
            self.canvas.steer(requests, |camera| camera.set_centre(point));
        }
    }
}

/// What comes after the last that is selected, or before the first. They go round.
fn neighbour<T: Copy>(mut all: Vec<T>, goes_back: bool, is_selected: impl Fn(&T) -> bool) -> Option<T> {
    if goes_back {
        all.reverse();
    }
    all.get(all.iter().rposition(is_selected).map_or(0, |place| place + 1)).or(all.first()).copied()
}
