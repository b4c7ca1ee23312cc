//! All that belongs to the open scene, and so goes when another is opened.

use egui::{Context, Painter, Response, Ui};

use super::canvas::Canvas;
use super::chrome::bars::Warnings;
use super::chrome::time_offer::TimeOffer;
use super::chrome::toolbar::Toolbar;
use super::draw::CanvasView;
use super::inbox::Inbox;
use super::inspector::Inspector;
use super::instruments::{HandingIn, Lab};
use super::pictures::{Adjusting, Arrival};
use super::requests::{Request, Requests};
use super::running::clock::Clock;
use super::theme::Palette;
use super::tools::menu::CanvasMenu;
use super::tools::{Pen, Stage, Tool, Tools};
use crate::lab::Session;
use crate::scene::Scene;

pub struct OpenScene {
    pub session: Session,
    pub clock: Clock,
    pub canvas: Canvas,
    pub tools: Tools,
    pub menu: CanvasMenu,
    pub toolbar: Toolbar,
    pub inspector: Inspector,
    pub lab: Lab,
    pub warnings: Warnings,
    pub arrival: Arrival,
    pub inbox: Inbox,
    /// Set while the student is asked.
    pub handing_in: Option<HandingIn>,
    /// Set while the backdrop's card is open.
    pub adjusting: Option<Adjusting>,
    time_offer: TimeOffer,
}

impl OpenScene {
    pub fn new(session: Session) -> Self {
        let (clock, mut canvas, tools, toolbar, inspector, lab, warnings, time_offer): (
            _,
            Canvas,
            _,
            _,
            _,
            _,
            _,
            _,
        ) = Default::default();
        canvas.open(&session);
        let (arrival, inbox, handing_in, adjusting) = Default::default();
        Self {
            session,
            clock,
            canvas,
            tools,
            menu: CanvasMenu::default(),
            toolbar,
            inspector,
            lab,
            warnings,
            arrival,
            inbox,
            handing_in,
            adjusting,
            time_offer,
        }
    }

    /// The session has been replaced, so nothing that was kept for the old one holds.
    pub fn begin_anew(&mut self) {
        let (session, snaps) =
            (std::mem::replace(&mut self.session, Session::new(Scene::default())), self.tools.snaps);
        let places_freely = self.tools.places_freely;
        *self = Self::new(session);
        (self.tools.snaps, self.tools.places_freely) = (snaps, places_freely);
    }

    pub fn take_poses(&mut self) {
        self.canvas.take_poses(&self.session, self.clock.fraction(&self.session));
    }

    /// Goes on with a picture that is on its way into the scene.
    pub fn take_pictures(&mut self, context: &Context, requests: &mut Requests) {
        let (Canvas { camera, poses, .. }, palette) = (&self.canvas, Palette::of(context));
        self.arrival.update(context, CanvasView { session: &self.session, poses, camera, palette }, requests);
    }

    /// Goes on with a table or a class's files, and with handing in.
    pub fn exchange_files(&mut self, context: &Context, requests: &mut Requests) {
        self.inbox.update(context, &self.session, requests);
        self.handing_in.take_if(|question| question.show(context, &self.session, requests));
    }

    /// Opens the backdrop's card, which any other tool than Select closes.
    pub fn adjust_backdrop(&mut self, requests: &mut Requests) {
        self.tools.choose(Tool::Select, requests);
        requests.push(Request::Select(Vec::new(), Vec::new()));
        self.adjusting = Some(Adjusting::default());
    }

    /// Returns whether the backdrop has the pointer.
    fn adjust(&mut self, ui: &Ui, canvas: &Response, requests: &mut Requests) -> bool {
        let goes_on = self.tools.current() == Tool::Select && self.session.student().is_none();
        let (Some(adjusting), Some(backdrop), true) =
            (&mut self.adjusting, &self.session.view().backdrop, goes_on)
        else {
            self.adjusting = None;
            return false;
        };
        adjusting.follow_pointer(canvas, &self.canvas.camera, backdrop, requests);
        if adjusting.show_card(ui, &mut self.canvas, backdrop, requests) {
            self.adjusting = None;
        }
        true
    }

    /// Aims the camera, and hands the pointer to the tool, or to the sliders and labels over it.
    pub fn take_input(&mut self, ui: &Ui, canvas: &Response, requests: &mut Requests) {
        self.canvas.navigate(canvas, requests);
        self.take_poses();
        self.canvas.aim(&self.session, canvas.rect, self.tools.is_pressed());
        if self.adjust(ui, canvas, requests) {
            return;
        }
        let Canvas { camera, poses, .. } = &self.canvas;
        let (palette, pointer) = (Palette::of(&canvas.ctx), self.tools.read_pointer(&canvas.ctx, camera));
        let mut stage = Stage { session: &self.session, requests, camera, poses, palette, pointer };
        match (self.menu.interact(canvas, &mut self.tools, &mut stage), self.session.student()) {
            (true, _) => {}
            (false, Some(_)) => self.tools.interact_as_student(canvas, &mut stage),
            (false, None) => self.tools.interact(canvas, &mut stage),
        }
        if self.session.student().is_none() {
            self.time_offer.show(&canvas.ctx, &self.session, camera, requests);
        }
        self.lab.controls(ui, CanvasView { session: &self.session, poses, camera, palette }, requests);
    }

    /// The world, the overlays over it, and the tool's handles over those.
    pub fn draw(&mut self, canvas: &Response, painter: &Painter, requests: &mut Requests) {
        self.canvas.draw(painter, &self.session);
        let Canvas { camera, poses, .. } = &self.canvas;
        let (palette, pointer) = (Palette::of(&canvas.ctx), self.tools.pointer());
        let stage = Stage { session: &self.session, requests, camera, poses, palette, pointer };
        self.lab.overlays(painter, stage.canvas_view(), self.clock.time(&self.session));
        if let Some((adjusting, backdrop)) =
            self.adjusting.as_ref().zip(self.session.view().backdrop.as_ref())
        {
            adjusting.draw(&Pen { painter, camera, palette }, backdrop);
        } else if self.session.student().is_none() {
            self.tools.show(canvas, &stage, &Pen { painter, camera, palette });
        }
    }
}
