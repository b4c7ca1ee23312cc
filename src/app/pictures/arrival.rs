//! The stages that a picture goes through, from the picker, a drop or a paste until it is in the scene.

use std::task::Poll;
use std::time::Duration;

use egui::Context;

use super::import::{Import, Incoming};
use super::placing::{self, Destination, Use, Way};
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;
use crate::app::draw::CanvasView;
use crate::app::platform::Picker;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::picture::PictureError;
use crate::system::Task;
use crate::words::{Locale, tr};

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Picking(Box<Picker>),
    Come(Incoming, Way),
    Reading(Task<Result<Import, PictureError>>, Destination),
    Read(Import, Destination),
}

#[derive(Default)]
pub struct Arrival {
    stage: Stage,
    /// What the picker was last opened for. In a page, its file comes long after it has closed.
    picked_for: Way,
}

impl Arrival {
    pub fn pick(&mut self, context: &Context, way: Way) {
        *self = Self { stage: Stage::Picking(Box::new(Picker::of_picture(context))), picked_for: way };
    }

    /// `way` is `None` for the picker's file.
    pub fn take(&mut self, incoming: Incoming, way: Option<Way>) {
        self.stage = Stage::Come(incoming, way.unwrap_or(self.picked_for));
    }

    pub fn is_modal(&self) -> bool {
        matches!(self.stage, Stage::Picking(_) | Stage::Read(..))
    }

    #[cfg(test)]
    pub fn is_reading(&self) -> bool {
        matches!(self.stage, Stage::Reading(..))
    }

    pub fn cancel(&mut self) {
        self.stage = Stage::Idle;
    }

    /// Goes on by a stage if it can, and shows whatever is being asked.
    pub fn update(&mut self, context: &Context, view: CanvasView, requests: &mut Requests) {
        let before = std::mem::discriminant(&self.stage);
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Idle => return,
            _ if view.session.student().is_some() => refused(context, Notice::PictureInStudentView),
            Stage::Picking(mut picker) => match picker.show(context) {
                Poll::Pending => Stage::Picking(picker),
                Poll::Ready(path) => {
                    path.map_or(Stage::Idle, |it| Stage::Come(Incoming::Path(it), self.picked_for))
                }
            },
            Stage::Come(incoming, way) => {
                let locale = Locale::current();
                let task = Task::spawn(move || locale.during(|| Import::of(incoming)));
                Stage::Reading(task, Destination::of(way, context, view))
            }
            Stage::Reading(task, destination) => match task.wait(Duration::ZERO) {
                None => {
                    context.set_cursor_icon(egui::CursorIcon::Progress);
                    context.request_repaint();
                    Stage::Reading(task, destination)
                }
                Some(read) => {
                    match read.unwrap_or_else(|_| Err(PictureError::Damaged(tr!(work_stopped).into()))) {
                        Ok(import) => place(import, destination, context, view, requests),
                        Err(error) => refused(context, Notice::PictureRefused(error)),
                    }
                }
            },
            Stage::Read(import, destination) => place(import, destination, context, view, requests),
        };
        if std::mem::discriminant(&self.stage) != before {
            context.request_repaint();
        }
    }
}

fn refused(context: &Context, notice: Notice) -> Stage {
    toast::post(context, notice);
    Stage::Idle
}

fn place(
    import: Import,
    destination: Destination,
    context: &Context,
    view: CanvasView,
    requests: &mut Requests,
) -> Stage {
    let chosen = match destination.uses(&import)[..] {
        [only] => only,
        ref uses => match placing::ask(context, &import, uses) {
            None => return Stage::Read(import, destination),
            Some(None) => return Stage::Idle,
            Some(Some(chosen)) => chosen,
        },
    };
    let edit = match destination.edit(import, chosen, view) {
        Ok(edit) => edit,
        Err(error) => return refused(context, error.into()),
    };
    requests.push(Request::EndStroke);
    // A new body is not selected: the handles of its corners would hide it.
    requests.push(Request::Stroke(edit));
    requests.push(Request::EndStroke);
    if chosen == Use::Backdrop {
        requests.push(Request::Window(WindowRequest::AdjustBackdrop));
    }
    Stage::Idle
}
