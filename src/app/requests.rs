//! The one queue through which panels, tools and keys change the open scene.
//!
//! They only read the [`Session`]. What they ask for is carried out, in order, once they are laid out.

use crate::lab::editing::carving;
use crate::lab::editing::parts::Part;
use crate::scene::sections::results::Answer;
use std::collections::VecDeque;
use std::rc::Rc;

use egui::{Button, Context, Id, Rect, Response, Ui};
use glam::DVec2;

use super::chrome::notice::Notice;
use super::chrome::toast;
use super::command::Command;
use crate::lab::editing::placing::group::Group;
use crate::lab::editing::placing::similarity::Similarity;
use crate::lab::instruments::impact_log::Logged;
use crate::lab::{Added, Edit, Session, WorldField};
use crate::limits::ValueError;
use crate::physics::{BodyId, ForceId, LinkId, Mode, World};
use crate::scene::naming::Target;
use crate::scene::view::{Student, View};

pub enum Request {
    /// A widget's edit. One drag, or one spell of typing, is one step of Undo.
    Edit(Result<Edit, ValueError>),
    /// The same, from a slider, in SI.
    SetTarget(Target, f64),
    /// A tool's edit, which is undone together with the others up to [`Self::EndStroke`].
    Stroke(Edit),
    /// The same, and selects what it adds: the bodies, or without any the links or the force.
    Add(Edit),
    /// As [`Self::Stroke`]: turns, scales or mirrors bodies as one.
    Arrange(Rc<Group>, Similarity),
    EndStroke,
    /// Undoes the stroke under way, as if it had never been.
    TakeBack,
    /// Gives the selected bodies an infinite mass, or their old one back.
    Infinite(bool),
    /// Holds the selected bodies in place by pins, with a finite mass.
    Pin,
    /// Adds and selects the bodies of that world, around that point in m.
    Paste(Box<World>, DVec2),
    /// Adds and selects a copy of the selection, that far away in m.
    Duplicate(DVec2),
    /// Cuts the bodies that a stroke between these points, in m, goes through.
    Slice([DVec2; 2]),

    /// Around that point, and suited to balls of that radius, both in m.
    AddPart(Part, DVec2, f64),
    Select(Vec<BodyId>, Vec<LinkId>),
    SelectForce(ForceId),
    ToggleBody(BodyId),
    ToggleLink(LinkId),
    /// A change of view, which is saved but is no step of Undo.
    View(Box<dyn FnOnce(&mut View)>),

    /// Pauses at that step of the timeline.
    GoTo(u64),
    /// A factor on the time scale.
    Speed(f64),
    /// In bytes.
    TimelineCap(usize),
    ChooseImpact(Box<Logged>),
    NarrowLog(bool),
    Answer(Box<Answer>),
    /// The student's.
    Name(String),
    Fit,
    CancelFit,
    RunSweep,
    CancelSweep,
    /// Makes the sweep's run at that place the start, and plays it.
    OpenRun(usize),
    ForgetTrials,
    /// The one Undo that a student has too.
    RecallTrials,
    LeaveStudentView,

    Window(WindowRequest),
}

/// A request in which the window has a part.
#[derive(Debug, PartialEq)]
pub enum WindowRequest {
    Command(Command),
    /// A file that the user wants written. The window asks where.
    Export {
        name: &'static str,
        bytes: Vec<u8>,
    },
    /// A picture of the plot that a panel has painted there.
    PlotPicture(Rect),
    /// Each opens the picker: for a picture of any use, or for the selected bodies' skin.
    AddPicture,
    ChooseSkin,
    /// Each opens the picker too.
    OpenData,
    OpenHandIns,
    /// Asks for the student's name, and then where their file goes.
    AskToHandIn,
    HandIn,
    AdjustBackdrop,
    /// At that point in m, or else in the middle of the view.
    AddPart(Part, Option<DVec2>),
    /// Adds one about the selection, and opens it in the side panel.
    AddTrigger,
}

#[derive(Default)]
pub struct Requests {
    queue: VecDeque<Request>,
    /// The widget whose drag or typing is the gesture under way.
    gesture_owner: Option<Id>,
}

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.queue.push_back(request);
    }

    /// Makes a stroke that is one step of Undo by itself.
    pub fn step(&mut self, stroke: Request) {
        self.queue.extend([Request::EndStroke, stroke, Request::EndStroke]);
    }

    pub fn edit(&mut self, edit: Option<Edit>) {
        self.queue.extend(edit.map(|edit| Request::Edit(Ok(edit))));
    }

    pub fn view(&mut self, change: impl FnOnce(&mut View) + 'static) {
        self.push(Request::View(Box::new(change)));
    }

    pub fn command(&mut self, command: Command) {
        self.push(Request::Window(WindowRequest::Command(command)));
    }

    pub fn export(&mut self, name: &'static str, bytes: Vec<u8>) {
        self.push(Request::Window(WindowRequest::Export { name, bytes }));
    }

    /// Asks for a picture of what this pass paints within `area` of a panel.
    pub fn plot_picture(&mut self, area: Rect) {
        self.push(Request::Window(WindowRequest::PlotPicture(area)));
    }

    /// Asks for `command` if the widget was clicked, and gives the widget its tooltip.
    pub fn on_click(&mut self, response: Response, command: Command) {
        if response.on_hover_text(command.tooltip()).clicked() {
            self.command(command);
        }
    }

    pub fn menu_item(&mut self, ui: &mut Ui, command: Command, enabled: bool) {
        if ui.add_enabled(enabled, Button::new(command.label()).shortcut_text(command.keys())).clicked() {
            self.command(command);
            ui.close_menu();
        }
    }

    /// Carries out requests until none is left, or one is for the window, which it returns.
    pub fn carry_out(&mut self, context: &Context, session: &mut Session) -> Option<WindowRequest> {
        let dragged = context.dragged_id().or(context.drag_stopped_id());
        let active = dragged.or(context.memory(|memory| memory.focused()));
        if self.gesture_owner.take_if(|owner| Some(*owner) != active).is_some() {
            session.end_gesture();
        }
        while let Some(request) = self.queue.pop_front() {
            // What was laid out before has yet to see the change.
            context.request_repaint();
            let is_of_widget = matches!(request, Request::Edit(_) | Request::SetTarget(..));
            if is_of_widget && std::mem::replace(&mut self.gesture_owner, active).is_none() {
                session.end_gesture();
            }
            match grant(request, context, session) {
                Ok(None) => {}
                Ok(for_window) => return for_window,
                // A drag stops at a limit without a word.
                Err(_) if is_of_widget && dragged.is_some() => {}
                Err(cause) => toast::post(context, cause.into()),
            }
            if session.take_news_of_start() {
                toast::post(context, Notice::LinkedBodiesStartHere);
            }
            if is_of_widget && active.is_none() {
                session.end_gesture();
            }
        }
        None
    }
}

fn grant(
    request: Request,
    context: &Context,
    session: &mut Session,
) -> Result<Option<WindowRequest>, ValueError> {
    let is_teachers = match &request {
        Request::Window(WindowRequest::Command(Command::Undo)) => !session.can_recall_trials(),
        Request::Window(WindowRequest::Command(command)) => !command.suits_a_student(),
        request => matches!(request, Request::Paste(..) | Request::Arrange(..) | Request::AddPart(..)),
    };
    match request {
        _ if is_teachers && session.student().is_some() => {}
        Request::Edit(edit) => drop(session.apply_in_gesture(edit?)?),
        Request::SetTarget(target, value) => session.set_target(target, value)?,
        Request::Stroke(edit) => drop(session.apply_in_gesture(edit)?),
        Request::Add(edit) => {
            let Added { bodies, links, forces } = session.apply_in_gesture(edit)?;
            match (&bodies[..], &forces[..]) {
                ([], &[force]) => session.select_force(force),
                ([], _) => session.select([], links),
                _ => session.select(bodies, []),
            }
        }
        Request::Arrange(group, map) => session.arrange(&group, map)?,
        Request::EndStroke => session.end_gesture(),
        Request::TakeBack => session.take_back(),
        Request::Infinite(is_infinite) => {
            let bodies = session.selection().bodies().to_vec();
            if is_infinite {
                session.make_infinite(&bodies, &[])?
            } else {
                session.set_fixed(&bodies, false)?
            }
        }
        Request::Pin => {
            let bodies = session.selection().bodies().to_vec();
            session.pin_in_place(&bodies)?
        }
        Request::SelectForce(force) => session.select_force(force),
        Request::Paste(part, at) => session.paste(*part, Some(at))?,
        Request::AddPart(part, at, radius) => session.add_part(part, at, radius)?,
        Request::Duplicate(offset) => session.duplicate_selection(offset)?,
        Request::Slice(stroke) => {
            if session.recast(|world| carving::slice(world, stroke))?.is_empty() {
                toast::post(context, Notice::NothingToSlice);
            }
        }
        Request::Select(bodies, links) => session.select(bodies, links),
        Request::ToggleBody(body) => session.toggle_body(body),
        Request::ToggleLink(link) => session.toggle_link(link),
        Request::View(change) => change(session.view_mut()),
        Request::GoTo(step) => session.go_to(step),
        Request::Speed(speed) => session.set_speed(speed),
        Request::TimelineCap(bytes) => session.set_timeline_cap(bytes),
        Request::ChooseImpact(logged) => session.choose_impact(*logged),
        Request::NarrowLog(is_narrowed) => session.narrow_log(is_narrowed),
        Request::Answer(answer) => session.set_answer(*answer),
        Request::Name(name) => session.set_name(&name)?,
        Request::Fit => session.begin_fit(),
        Request::CancelFit => session.cancel_fit(),
        Request::RunSweep => toast::report(context, session.begin_study().map_err(Notice::SweepRefused)),
        Request::CancelSweep => session.cancel_study(),
        Request::OpenRun(run) => session.open_run(run),
        Request::LeaveStudentView => {
            let left = session.student().map(|student| Student { active: false, ..student.clone() });
            left.map(|student| session.apply(Edit::Student(student))).transpose()?;
        }
        Request::ForgetTrials => session.forget_trials(),
        Request::RecallTrials if session.can_recall_trials() => session.undo(),
        Request::RecallTrials => {}
        Request::Window(for_window) => {
            if let WindowRequest::Command(command) = for_window {
                obey(command, context, session)?;
            }
            return Ok(Some(for_window));
        }
    }
    Ok(None)
}

/// What a command does to the session.
fn obey(command: Command, context: &Context, session: &mut Session) -> Result<(), ValueError> {
    match command {
        Command::PlayOrPause => session.set_paused(!session.is_paused()),
        Command::Step => session.go_forward(),
        Command::StepBack => session.go_back(),
        Command::Slower => session.set_speed(session.speed() / 2.0),
        Command::Faster => session.set_speed(session.speed() * 2.0),
        Command::Restart => session.restart(),
        Command::StartFromHere => {
            session.start_from_here();
            toast::post(context, Notice::StartMoved);
        }
        Command::StartFromHereAtZero => {
            session.start_from_here_at_zero();
            toast::post(context, Notice::StartMovedToZero);
        }
        Command::SwitchMode => {
            let is_elastic = session.world().settings().mode() == Mode::Elastic;
            let mode = if is_elastic { Mode::Inelastic } else { Mode::Elastic };
            session.apply(Edit::World(WorldField::Mode(mode)))?;
        }
        Command::Undo => session.undo(),
        Command::Redo => session.redo(),
        Command::Delete => session.delete_selection(),
        Command::SelectAll => session.select_all(),
        Command::Join | Command::Separate | Command::CutOut => {
            let (bodies, changes) = (session.selection().bodies().to_vec(), session.changes());
            let (plan, otherwise): (fn(&World, &[BodyId]) -> _, _) = match command {
                Command::Join => (carving::join, Notice::NothingToJoin),
                Command::Separate => (carving::separate, Notice::NothingToSeparate),
                _ => (carving::cut_out, Notice::NothingToCutOut),
            };
            let pieces = session.recast(|world| plan(world, &bodies))?;
            if session.changes() == changes {
                toast::post(context, otherwise)
            } else {
                session.select(pieces, [])
            }
        }
        Command::FixOrFree => {
            let bodies = session.selection().bodies().to_vec();
            session.set_fixed(&bodies, !session.selection_is_fixed())?;
            if session.selection_fails_to_attract() {
                toast::post(context, Notice::FixedBodyDoesNotAttract);
            }
        }
        _ => {}
    }
    Ok(())
}
