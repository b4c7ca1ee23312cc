//! Works the pointer for the keyboard: egui opens a submenu only on hover, and scrolls only under the wheel.

use egui::{Context, Event, PointerState, Pos2, RawInput, Vec2, vec2};

use super::stops::Stop;

/// The room that is left beside a control that is scrolled into view, in points.
const MARGIN: f32 = 30.0;
/// How far within a scrolled area's edge the wheel is turned, in points.
const INSET: f32 = 10.0;

#[derive(Default)]
pub struct VirtualPointer {
    is_hovering: bool,
    /// The pointer as it was, during a pass in which the wheel is turned.
    put_aside: Option<PointerState>,
}

impl VirtualPointer {
    pub fn hover(&mut self, context: &Context, place: Option<Pos2>) {
        if std::mem::replace(&mut self.is_hovering, place.is_some()) || place.is_some() {
            tell_pointer(context, place.map_or(Event::PointerGone, Event::PointerMoved));
        }
    }

    /// The user has taken the pointer back.
    pub fn let_go(&mut self) {
        self.is_hovering = false;
    }

    /// Moves the content of the area at `place` by `shift` points.
    pub fn scroll(&mut self, context: &Context, place: Pos2, shift: Vec2) {
        self.put_aside.get_or_insert(context.input(|input| input.pointer.clone()));
        tell_pointer(context, Event::PointerMoved(place));
        context.input_mut(|input| input.smooth_scroll_delta = shift);
        context.request_repaint();
    }

    pub fn scroll_into_view(&mut self, context: &Context, Stop { rect, shown, .. }: Stop) {
        let (mut place, mut shift) = (shown.center(), vec2(0.0, 0.0));
        for axis in 0..2 {
            if shown.min[axis] > rect.min[axis] {
                (place[axis], shift[axis]) =
                    (shown.min[axis] + INSET, shown.min[axis] - rect.min[axis] + MARGIN);
            } else if shown.max[axis] < rect.max[axis] {
                (place[axis], shift[axis]) =
                    (shown.max[axis] - INSET, shown.max[axis] - rect.max[axis] - MARGIN);
            }
        }
        if shift != Vec2::ZERO {
            self.scroll(context, place, shift);
        }
    }

    pub fn end_pass(&mut self, context: &Context) {
        if let Some(pointer) = self.put_aside.take() {
            context.input_mut(|input| input.pointer = pointer);
        }
    }
}

/// As if the pass had begun with that event.
fn tell_pointer(context: &Context, event: Event) {
    let options = context.options(Clone::clone);
    context.input_mut(|input| {
        let raw = RawInput { events: vec![event], time: Some(input.time), ..RawInput::default() };
        input.pointer = input.clone().begin_pass(raw, false, input.pixels_per_point, &options).pointer;
    });
}
