//! Files that come into the open scene, and do not replace it: a table of measurements, and a class's hand-ins.
//!
//! `import` asks what a table's columns are, and `class` shows the marks.

mod class;
mod import;
mod kind;

use std::task::Poll;
use std::time::Duration;

use egui::Context;

use self::class::Class;
use self::import::Preview;
pub use self::kind::Kind;
use super::chrome::notice::Notice;
use super::chrome::toast;
use super::platform::Picker;
use super::requests::Requests;
use crate::lab::Session;
use crate::lab::classroom::marking::File;
use crate::lab::measured::table::{Table, TableError};
use crate::scene::view::Panel;
use crate::system::Task;
use crate::words::tr;

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Picking(Box<Picker>, Kind),
    Come(Kind, Vec<File>),
    Reading(String, Task<Result<Table, TableError>>),
    Asking(Box<Preview>),
}

impl Stage {
    fn is_dialog(&self) -> bool {
        matches!(self, Self::Picking(..) | Self::Asking(_))
    }
}

#[derive(Default)]
pub struct Inbox {
    stage: Stage,
    class: Option<Class>,
}

impl Inbox {
    pub fn pick(&mut self, context: &Context, kind: Kind) {
        self.stage = Stage::Picking(Box::new(Picker::for_inbox(context, kind)), kind);
    }

    pub fn take(&mut self, kind: Kind, files: Vec<File>) {
        match &mut self.stage {
            Stage::Come(Kind::HandIns, earlier) if kind == Kind::HandIns => earlier.extend(files),
            stage => *stage = Stage::Come(kind, files),
        }
    }

    pub fn is_modal(&self) -> bool {
        self.stage.is_dialog() || self.class.is_some()
    }

    /// Ends whatever is being asked. A class stays, to take more files.
    pub fn cancel(&mut self) {
        if self.stage.is_dialog() {
            self.stage = Stage::Idle;
        }
    }

    /// Goes on by a stage if it can, and shows whatever is being asked.
    pub fn update(&mut self, context: &Context, session: &Session, requests: &mut Requests) {
        if !self.stage.is_dialog() {
            self.class.take_if(|class| class.show(context, requests));
        }
        let before = std::mem::discriminant(&self.stage);
        let next = match std::mem::take(&mut self.stage) {
            Stage::Idle => return,
            Stage::Picking(mut picker, kind) => Ok(match picker.show_for_several(context) {
                Poll::Pending => Stage::Picking(picker, kind),
                Poll::Ready(paths) if paths.is_empty() => Stage::Idle,
                Poll::Ready(paths) => Stage::Come(kind, kind.read(&paths)),
            }),
            Stage::Come(Kind::HandIns, files) => self.mark(files, session).map(|()| Stage::Idle),
            Stage::Come(Kind::Table, files) => read(files, session),
            Stage::Reading(name, task) => match task.wait(Duration::ZERO) {
                None => {
                    context.set_cursor_icon(egui::CursorIcon::Progress);
                    context.request_repaint();
                    Ok(Stage::Reading(name, task))
                }
                Some(Ok(Ok(table))) => Ok(Stage::Asking(Box::new(Preview::new(name, table, session)))),
                Some(Ok(Err(error))) => Err(Notice::TableRefused { name, cause: error.to_string() }),
                Some(Err(_)) => Err(Notice::TableRefused { name, cause: tr!(work_stopped).to_owned() }),
            },
            Stage::Asking(mut preview) => Ok(if preview.show(context, session, requests) {
                Stage::Idle
            } else {
                Stage::Asking(preview)
            }),
        };
        toast::report(context, next.map(|next| self.stage = next));
        if std::mem::discriminant(&self.stage) != before {
            context.request_repaint();
        }
    }

    fn mark(&mut self, files: Vec<File>, session: &Session) -> Result<(), Notice> {
        let hand_out = session.to_mark_against();
        if hand_out.questions.is_empty() {
            return Err(Notice::HandInsNeedHandOut);
        } else if session.student().is_some() {
            return Err(Notice::HandInsInStudentView);
        }
        let earlier = self.class.take().map(Class::into_files).unwrap_or_default();
        self.class = Some(Class::new(hand_out, [earlier, files].concat()));
        Ok(())
    }
}

fn read(files: Vec<File>, session: &Session) -> Result<Stage, Notice> {
    if session.student().is_some() && !session.view().student.panels.contains(&Panel::Data) {
        return Err(Notice::DataInStudentView);
    } else if session.start().bodies().is_empty() {
        return Err(Notice::DataNeedBody);
    }
    match files.into_iter().next() {
        Some((name, Ok(bytes))) => Ok(Stage::Reading(name, Task::spawn(move || Table::read(&bytes)))),
        Some((name, Err(cause))) => Err(Notice::TableRefused { name, cause: tr!(hand_in_unreadable, cause) }),
        None => Ok(Stage::Idle),
    }
}
