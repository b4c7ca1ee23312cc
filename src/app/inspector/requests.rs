//! What the user asks of the session through the panel, which is carried out once it is laid out.

use egui::{Context, Id};

use crate::app::toast;
use crate::lab::{Edit, Session, WorldField};
use crate::limits::ValueError;
use crate::physics::{BodyId, Mode};

pub enum Request {
    Edit(Result<Edit, ValueError>),
    /// An edit that Elastic mode would hide, and so also switches to Inelastic mode.
    InelasticEdit(Edit),
    /// Gives the selected bodies an infinite mass, or their old one back.
    Infinite(bool),
    /// The same, and stops them too.
    Fixed(bool),
    DeleteSelection,
    Select(Vec<BodyId>),
    ToggleSelected(BodyId),
}

#[derive(Default)]
pub struct Requests {
    queue: Vec<Request>,
    /// The widget whose drag or typing is the gesture under way.
    gesture_owner: Option<Id>,
}

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.queue.push(request);
    }

    pub fn edit(&mut self, edit: Option<Edit>) {
        self.queue.extend(edit.map(|edit| Request::Edit(Ok(edit))));
    }

    /// One drag, or one spell of typing, is one step of Undo.
    pub fn carry_out(&mut self, context: &Context, session: &mut Session) {
        let active = context.dragged_id().or(context.memory(|memory| memory.focused()));
        if self.gesture_owner != active && (self.gesture_owner.is_some() || !self.queue.is_empty()) {
            session.end_gesture();
            self.gesture_owner = None;
        }
        for request in self.queue.drain(..) {
            if active.is_none() {
                session.end_gesture();
            }
            let outcome = grant(request, context, session);
            if active.is_none() {
                session.end_gesture();
            }
            // A drag stops at a limit without a word.
            if context.dragged_id().is_none() {
                toast::report(context, outcome);
            }
            self.gesture_owner = active;
            context.request_repaint();
        }
    }
}

fn grant(request: Request, context: &Context, session: &mut Session) -> Result<(), ValueError> {
    let bodies = session.selection().bodies().to_vec();
    match request {
        Request::Edit(edit) => drop(session.apply_in_gesture(edit?)?),
        Request::InelasticEdit(edit) => {
            session.apply_in_gesture(edit)?;
            session.apply_in_gesture(Edit::World(WorldField::Mode(Mode::Inelastic)))?;
            toast::info(context, "Switched to Inelastic mode, where restitution and friction act.");
        }
        Request::Infinite(true) => session.make_infinite(&bodies, &[])?,
        Request::Infinite(false) => session.set_fixed(&bodies, false)?,
        Request::Fixed(fixed) => session.set_fixed(&bodies, fixed)?,
        Request::DeleteSelection => session.delete_selection(),
        Request::Select(bodies) => session.select(bodies, []),
        Request::ToggleSelected(body) => session.toggle_body(body),
    }
    Ok(())
}
