//! Takes the keys, and does what commands ask of the window.

use egui::{Context, Event, Key, KeyboardShortcut, Order, Vec2, ViewportCommand, vec2};
use glam::DVec2;

use super::chrome::notice::Notice;
use super::chrome::toast;
use super::command::Command;
use super::inbox::Kind;
use super::input::focus::{self, Part};
use super::instruments::HandingIn;
use super::open_scene::OpenScene;
use super::pictures::{Incoming, Way};
use super::requests::{Request, WindowRequest};
use super::tools::Tool;
use super::window::{AfterCopy, App};
use crate::geometry::BoundingBox;
use crate::number;
use crate::physics::Body;
use crate::scene::clipboard;
use crate::words::tr;

/// How far an arrow key pans, and how far from its original a copy lies, in points.
const PAN: f32 = 48.0;
const COPY_OFFSET: Vec2 = vec2(18.0, -18.0);
const ZOOM: f64 = 1.4;
/// Of the balls that a ready-made part is sized for, in points.
const PART_BALL_RADIUS: f32 = 12.0;

impl App {
    /// Whether keys are meant for the canvas. Ask before the panels are shown: the key that ends the
    /// typing in a field is the field's, and the Escape that closes a menu is the menu's.
    pub(super) fn keys_are_free(&self, context: &Context) -> bool {
        let focus = egui::Id::new("had the keyboard");
        // egui takes the focus away on Escape before the pass begins.
        let has_focus = context.wants_keyboard_input();
        let had_focus =
            context.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(focus), has_focus));
        let had_menu = context.memory(|memory| {
            memory.areas().visible_layer_ids().iter().any(|layer| layer.order == Order::Foreground)
        });
        let escaped = (had_focus || had_menu) && context.input(|input| input.key_pressed(Key::Escape));
        !has_focus && !escaped && !self.is_covered()
    }

    pub(super) fn take_shortcuts(&mut self, context: &Context, counts: impl Fn(Command) -> bool) {
        let is_busy = self.scene.tools.is_busy();
        let waits = |command| is_busy && Command::OF_EDITING.contains(&command) && command != Command::Snap;
        let commands = Command::pressed(context).into_iter().filter(|&it| counts(it) && !waits(it));
        commands.for_each(|command| self.requests.command(command));
    }

    pub(super) fn take_keys(&mut self, context: &Context) {
        self.take_shortcuts(context, |_| true);
        let is_idle = !self.scene.tools.is_busy();
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Paste(text) if is_idle => self.paste(&text, context),
                Event::Key { key, pressed: true, modifiers, .. } => {
                    if is_idle {
                        self.scene.take_body_key(key, modifiers, &mut self.requests);
                    }
                    if let Some(tool) =
                        Tool::all().find(|tool| tool.card().shortcut == KeyboardShortcut::new(modifiers, key))
                    {
                        self.scene.tools.choose(tool, &mut self.requests);
                    } else if modifiers.is_none() {
                        self.take_key(key, context);
                    }
                }
                // A move by an arrow that is held down is one step of Undo.
                Event::Key { key, pressed: false, .. } if is_idle && focus::direction(key).is_some() => {
                    self.requests.push(Request::EndStroke)
                }
                _ => {}
            }
        }
    }

    fn take_key(&mut self, key: Key, context: &Context) {
        if key == Key::Escape {
            if self.scene.adjusting.take().is_none()
                && (self.scene.tools.is_busy() || !self.files.dismiss_refusal())
            {
                self.scene.tools.escape(&mut self.requests);
            }
        } else if key == Key::Enter && self.enter_is_free(context) {
            self.focus.enter(context, Part::SidePanel);
        } else if let Some(way) = focus::direction(key) {
            self.scene.canvas.steer(&mut self.requests, |camera| camera.pan(-PAN * way));
        }
    }

    /// Whether Enter may take the focus to the selection's values.
    fn enter_is_free(&self, context: &Context) -> bool {
        !self.scene.tools.is_busy()
            && !self.scene.session.selection().is_empty()
            && self.shows_side_panel(context)
    }

    /// Carries out all that has been asked for.
    pub(super) fn carry_out(&mut self, context: &Context) {
        while let Some(for_window) = self.requests.carry_out(context, &mut self.scene.session) {
            match for_window {
                WindowRequest::Command(command) => self.run(command, context),
                WindowRequest::Export { name, bytes } => self.files.export(name, bytes),
                WindowRequest::PlotPicture(area) => self.snapshot.clip_plot(context, area),
                WindowRequest::AddPicture => self.scene.arrival.pick(context, Way::Menu),
                WindowRequest::ChooseSkin => self.scene.arrival.pick(context, Way::Panel),
                WindowRequest::OpenData => self.scene.inbox.pick(context, Kind::Table),
                WindowRequest::OpenHandIns => self.scene.inbox.pick(context, Kind::HandIns),
                WindowRequest::AskToHandIn => {
                    self.scene.handing_in = Some(HandingIn::new(&self.scene.session))
                }
                WindowRequest::HandIn => self.files.hand_in(&self.scene.session),
                WindowRequest::AdjustBackdrop => self.scene.adjust_backdrop(&mut self.requests),
                WindowRequest::AddPart(part, at) => {
                    let camera = &self.scene.canvas.camera;
                    let radius = number::rounded(camera.metres(PART_BALL_RADIUS), 1);
                    self.requests.push(Request::AddPart(part, at.unwrap_or(camera.centre()), radius));
                }
                WindowRequest::AddTrigger => {
                    self.wants_side_panel = Some(true);
                    self.scene.inspector.add_trigger(context, &self.scene.session, &mut self.requests);
                }
            }
        }
    }

    /// What a command does to the window, after the queue has done its part to the session.
    fn run(&mut self, command: Command, context: &Context) {
        let (OpenScene { session, canvas, tools, .. }, requests) = (&mut self.scene, &mut self.requests);
        let middle = canvas.camera.viewport().center();
        match command {
            Command::Restart => canvas.restart(session),
            Command::Cut => {
                let selection = session.selection().clone();
                self.copy(context, Some(AfterCopy::Delete(selection)))
            }
            Command::Copy => self.copy(context, None),
            Command::Paste => {
                self.pastes_from_menu = true;
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Command::Duplicate => self.duplicate(),
            Command::Snap => tools.snaps = !tools.snaps,
            Command::Fit => canvas.fit(session, requests),
            Command::ZoomIn => canvas.steer(requests, |camera| camera.zoom(ZOOM, middle)),
            Command::ZoomOut => canvas.steer(requests, |camera| camera.zoom(1.0 / ZOOM, middle)),
            Command::SidePanel => self.wants_side_panel = Some(!self.shows_side_panel(context)),
            Command::SavePicture => self.snapshot.ask_about_picture(),
            Command::SaveAnimation => self.snapshot.ask_about_animation(session),
            Command::Help => self.shows_help = true,
            _ => {}
        }
    }

    /// Asks where to keep a picture or an animation, once it has been made.
    pub(super) fn export_snapshot(&mut self, context: &Context) {
        match self.snapshot.take_file() {
            Some((name, Ok(file))) => self.files.export(name, file),
            Some((_, Err(cause))) => toast::post(context, Notice::PictureFailed(cause)),
            None => {}
        }
    }

    fn copy(&mut self, context: &Context, then: Option<AfterCopy>) {
        let bodies = self.scene.session.selection().bodies();
        if !bodies.is_empty() {
            context.copy_text(clipboard::copy(self.scene.session.world(), bodies));
            self.after_copy = then;
        }
    }

    /// Takes the clipboard's answer to the last copy: that it has the text, or why not.
    pub fn note_copy(&mut self, context: &Context, outcome: Result<(), String>) {
        match (outcome, self.after_copy.take()) {
            (Err(cause), _) => toast::post(context, Notice::CopyFailed(cause)),
            (Ok(()), Some(AfterCopy::SayLinkCopied)) => toast::post(context, Notice::LinkCopied),
            (Ok(()), Some(AfterCopy::Delete(copied))) if copied == *self.scene.session.selection() => {
                self.requests.command(Command::Delete);
                self.carry_out(context);
            }
            (Ok(()), _) => {}
        }
    }

    /// Takes a picture that has come from outside. `way` is `None` for the picker's.
    pub fn take_picture(&mut self, incoming: Incoming, way: Option<Way>) {
        let is_from_menu = way.is_some() && std::mem::take(&mut self.pastes_from_menu);
        self.uncover();
        self.scene.arrival.take(incoming, if is_from_menu { Some(Way::Menu) } else { way });
    }

    /// Pastes at the pointer if that is on the canvas, or else in the canvas's middle.
    fn paste(&mut self, text: &str, context: &Context) {
        let (camera, is_from_menu) = (&self.scene.canvas.camera, std::mem::take(&mut self.pastes_from_menu));
        let pointer =
            context.pointer_latest_pos().filter(|&at| !is_from_menu && camera.viewport().contains(at));
        let is_on_canvas =
            |&at: &egui::Pos2| context.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background);
        let at = pointer.filter(is_on_canvas).map_or(camera.centre(), |at| camera.to_world(at));
        let at = self.scene.menu.pastes_at.take().filter(|_| is_from_menu).unwrap_or(at);
        match clipboard::paste(text) {
            Ok(part) if !part.bodies().is_empty() => self.requests.push(Request::Paste(Box::new(part), at)),
            // Rows of figures are meant as a table, whose reader says what is wrong with them.
            Err(_)
                if text
                    .lines()
                    .skip(1)
                    .any(|line| line.trim_start().starts_with(|sign: char| sign.is_ascii_digit())) =>
            {
                self.scene.inbox.take(Kind::Table, vec![(tr!(pasted_table).to_owned(), Ok(text.into()))]);
                context.request_repaint();
            }
            _ => toast::post(context, Notice::NothingToPaste),
        }
    }

    /// Puts the copy beside the original, where there is room for that.
    fn duplicate(&mut self) {
        let (world, camera) = (self.scene.session.world(), &self.scene.canvas.camera);
        let bodies = self.scene.session.selection().bodies().iter().filter_map(|&id| world.body(id));
        let area = bodies.map(Body::bounding_box).fold(BoundingBox::EMPTY, BoundingBox::union);
        let room = world.settings().walls().unwrap_or(camera.visible());
        let step = area.size() + camera.metres(4.0);
        let beside = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|way| way * step);
        let fits = |&offset: &DVec2| {
            room.grown(camera.metres(2.0)).encloses(&BoundingBox::new(area.min + offset, area.max + offset))
        };
        let offset = beside.into_iter().find(fits).unwrap_or(camera.vector_to_world(COPY_OFFSET));
        self.requests.push(Request::Duplicate(offset));
    }
}
