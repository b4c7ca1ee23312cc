//! The menu that a right click or a long press opens on the canvas.

mod place;
mod selection;

use std::time::Duration;

use egui::menu::{MenuResponse, MenuRoot, MenuRootManager};
use egui::{Event, PointerButton, Response, ScrollArea};
use glam::DVec2;

use super::stage::{Pointer, Stage};
use super::{Tool, Tools, force, pick};
use crate::app::requests::Request;
use crate::physics::{BodyId, ForceId, LinkId};

/// How long a finger has to rest, in s, and how far it may stray meanwhile, in points.
const LONG_PRESS: f64 = 0.55;
const SLOP: f32 = 6.0;
/// In points.
const WIDTH: f32 = 210.0;

#[derive(Clone, Copy)]
enum Subject {
    Body(BodyId),
    Link(LinkId),
    Force(ForceId),
    Place,
}

impl Subject {
    fn at_pointer(stage: &Stage) -> Self {
        let (view, point) = (stage.canvas_view(), stage.pointer.world);
        let force = force::arrow_at(view, point).map(|drawn| Self::Force(drawn.id));
        let body = || pick::body_at(view, point).or_else(|| pick::body_just_past(view, point));
        (force.or_else(|| pick::link_at(view, point).map(Self::Link)))
            .or_else(|| body().map(|seen| Self::Body(seen.id)))
            .filter(|_| stage.session.student().is_none())
            .unwrap_or(Self::Place)
    }

    /// One of several that are selected stands for them all.
    fn select(self, stage: &mut Stage) {
        let selection = stage.session.selection();
        stage.requests.push(match self {
            Self::Body(id) if !selection.has_body(id) => Request::Select(vec![id], Vec::new()),
            Self::Link(id) if !selection.has_link(id) => Request::Select(Vec::new(), vec![id]),
            Self::Force(id) => Request::SelectForce(id),
            Self::Body(_) | Self::Link(_) | Self::Place => return,
        });
    }
}

/// What was under a press. A ball in flight has gone by the time that the menu opens.
#[derive(Clone, Copy)]
struct Press {
    subject: Subject,
    pointer: Pointer,
}

#[derive(Default)]
pub struct CanvasMenu {
    root: MenuRootManager,
    /// The one that opened the menu, or that may do so.
    press: Option<Press>,
    /// That press is a finger's, which has not moved or lifted.
    finger_rests: bool,
    /// A touch has been reported since the pointer last moved, so a press is a finger's.
    is_touched: bool,
    /// Where a paste that this menu has asked for goes, in m.
    pub pastes_at: Option<DVec2>,
}

impl CanvasMenu {
    /// Opens, shows and closes it. Returns whether it has the pointer, so that the press that closes it does
    /// nothing else.
    pub fn interact(&mut self, canvas: &Response, tools: &mut Tools, stage: &mut Stage) -> bool {
        let was_open = self.root.is_some();
        self.show(canvas, tools, stage);
        let (is_right, is_finger, is_down) = canvas.ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::Touch { .. } => self.is_touched = true,
                    Event::PointerMoved(_) => self.is_touched = false,
                    _ => {}
                }
            }
            let pointer = &input.pointer;
            (
                pointer.button_pressed(PointerButton::Secondary),
                self.is_touched && pointer.primary_pressed(),
                pointer.primary_down(),
            )
        });
        // The Brush and the Eraser work for as long as they are held.
        let is_finger = is_finger && !matches!(tools.current(), Tool::Brush | Tool::Eraser);
        if (is_right || is_finger) && self.root.is_none() {
            let counts = canvas.contains_pointer() && !tools.is_busy();
            self.press =
                counts.then(|| Press { subject: Subject::at_pointer(stage), pointer: stage.pointer });
            self.finger_rests = is_finger;
        }
        let Some(Press { subject, pointer }) = self.press else { return was_open };
        self.finger_rests &= is_down
            && canvas.is_pointer_button_down_on()
            && pointer.screen.distance(stage.pointer.screen) <= SLOP;
        let is_long = self.finger_rests && stage.pointer.time - pointer.time >= LONG_PRESS;
        if is_long || canvas.clicked_by(PointerButton::Secondary) && !tools.is_busy() {
            if tools.is_pressed() {
                tools.cancel(stage.requests);
            }
            subject.select(stage);
            MenuRoot::handle_menu_response(&mut self.root, MenuResponse::Create(pointer.screen, canvas.id));
            self.finger_rests = false;
            canvas.ctx.request_repaint();
        } else if self.finger_rests {
            canvas.ctx.request_repaint_after(Duration::from_millis(30));
        }
        was_open || self.root.is_some()
    }

    fn show(&mut self, canvas: &Response, tools: &mut Tools, stage: &mut Stage) {
        let Some((root, Press { subject, pointer })) = self.root.as_ref().zip(self.press) else { return };
        let is_outside = !root.menu_state.read().area_contains(stage.pointer.screen);
        let is_gone = !matches!(subject, Subject::Place) && stage.session.selection().is_empty();
        if is_gone || is_outside && canvas.ctx.input(|input| input.pointer.any_pressed()) {
            return MenuRoot::handle_menu_response(&mut self.root, MenuResponse::Close);
        }
        let height = canvas.ctx.screen_rect().height() - 24.0;
        self.root.show(canvas, |ui| {
            ui.set_width(WIDTH);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(
                ui,
                |ui| match subject {
                    _ if stage.session.student().is_some() => place::for_student(ui, stage.requests),
                    Subject::Place => {
                        let stage = &mut Stage { pointer, requests: stage.requests, ..*stage };
                        place::show(ui, tools, stage, &mut self.pastes_at)
                    }
                    _ => selection::show(ui, stage.session, stage.requests),
                },
            );
        });
    }
}
