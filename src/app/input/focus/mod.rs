//! Lets the keyboard work every menu, panel and dialog, and shows where its focus is.
//!
//! It goes by the widgets that egui has listed, so a control needs to do nothing for it. While no control
//! has the focus, the keys are the canvas's.

mod stops;
mod virtual_pointer;

use egui::{Context, Event, Id, Key, LayerId, Modifiers, Order, StrokeKind, TextEdit, Vec2};

pub use self::stops::Part;
use self::stops::{Ends, Stop, Stops};
use self::virtual_pointer::VirtualPointer;
use crate::app::theme::Palette;

/// How far an arrow key and a page key scroll, in points.
const LINE: f32 = 48.0;
const PAGE: f32 = 240.0;
/// The passes after a move until the layout has followed it, and until it has followed a scroll too.
const SETTLING: [u8; 2] = [2, 5];

#[derive(Default)]
pub struct Focus {
    /// Whether the keyboard has moved the focus since the pointer was last pressed.
    is_in_use: bool,
    /// What gets the focus in the next pass. In the pass of the key, egui would move it on by itself.
    next: Option<Id>,
    /// Where Tab goes on from, after Enter or Escape has ended the typing in a field.
    last: Option<Id>,
    /// The control out of which each popup came, as far as the focus has gone into them.
    openers: Vec<Id>,
    first_popup: Option<LayerId>,
    /// The place among the popups of one that gets the focus once it is laid out.
    entering: Option<usize>,
    closes_list: bool,
    passes_since_move: u8,
    ends: Ends,
    pointer: VirtualPointer,
}

impl Focus {
    /// Call before anything is laid out.
    pub fn begin_pass(&mut self, context: &Context, is_covered: bool) {
        let ends = std::mem::take(&mut self.ends);
        if context.input(|input| input.pointer.any_pressed()) {
            *self = Self::default();
        } else if context.input(|input| input.events.iter().any(|it| matches!(it, Event::PointerMoved(_)))) {
            self.pointer.let_go();
        }
        let stroke = stroke(context);
        if let Some(id) = self.next.take().filter(|_| !context.input(|input| input.key_pressed(Key::Escape)))
        {
            context.memory_mut(|memory| memory.request_focus(id));
        }
        let focused = context.memory(|memory| memory.focused());
        self.last = focused.or(self.last);
        if stroke.is_none() && !(self.is_in_use && (focused.is_some() || !self.openers.is_empty())) {
            return self.pointer.hover(context, None);
        }
        let mut stops = Stops::of_last_pass(context, &ends);
        if is_covered {
            stops.keep_to_dialog();
        }
        let at = stops.get(focused);
        self.follow_popups(context, &stops, at);
        // A quick key goes on from where the focus is about to be.
        let at = stops.get(self.next).or(at);
        if let Some((key, goes_back)) = stroke {
            let is_typing = focused.is_some_and(|id| is_field(context, id));
            if !is_typing || matches!(key, Key::Tab | Key::F6 | Key::F10) {
                match stops.popups[..] {
                    [] => self.take_key(context, &stops, at, (key, goes_back), is_covered),
                    _ => self.take_key_in_popup(context, &stops, at, (key, goes_back)),
                }
            }
        } else if let Some(at) = at.filter(|_| self.next.is_none()) {
            self.settle(context, &stops, at);
        }
    }

    /// Call once the widgets of a part are laid out.
    pub fn end_part(&mut self, context: &Context, part: Part) {
        let count =
            context.viewport(|window| window.this_pass.widgets.get_layer(LayerId::background()).count());
        self.ends.push((part, count));
    }

    /// Call once all is laid out. It draws a ring around what has the focus.
    pub fn end_pass(&mut self, context: &Context) {
        self.pointer.end_pass(context);
        if std::mem::take(&mut self.closes_list) {
            context.memory_mut(|memory| memory.close_popup());
        }
        let focused = self.next.or(context.memory(|memory| memory.focused())).filter(|_| self.is_in_use);
        if let Some(widget) =
            focused.and_then(|id| context.viewport(|it| it.this_pass.widgets.get(id).copied()))
        {
            let painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::new("focus")));
            let stroke = (2.0, Palette::of(context).selection);
            painter.with_clip_rect(widget.interact_rect.expand(2.0)).rect_stroke(
                widget.rect,
                5.0,
                stroke,
                StrokeKind::Outside,
            );
        }
    }

    /// Whether the focus is on a control that takes no text, so that shortcuts can work.
    pub fn is_on_button(&self, context: &Context) -> bool {
        let focused = context.memory(|memory| memory.focused());
        self.first_popup.is_none() && focused.is_some_and(|id| !is_field(context, id))
    }

    /// Moves the focus into a part that this pass has laid out.
    pub fn enter(&mut self, context: &Context, part: Part) {
        let first = Stops::of_last_pass(context, &self.ends).first(|stop| stop.part == part);
        self.go(context, first);
    }

    /// With no stop, the focus goes back to the canvas.
    fn go(&mut self, context: &Context, stop: Option<Stop>) {
        (self.is_in_use, self.next, self.passes_since_move) = (true, stop.map(|stop| stop.id), 0);
        context.memory_mut(|memory| memory.request_focus(Id::new("the focus on its way")));
        context.request_repaint();
    }

    fn take_key(
        &mut self,
        context: &Context,
        stops: &Stops,
        at: Option<Stop>,
        (key, goes_back): Stroke,
        is_covered: bool,
    ) {
        let page = at.map(|at| at.shown.center()).or(is_covered.then(|| context.screen_rect().center()));
        match (key, at) {
            (Key::Tab, _) => self.go(context, stops.after(at.or(stops.get(self.last)), goes_back, |_| true)),
            (Key::F6, _) if !is_covered => self.go(context, stops.next_part(at, goes_back)),
            (Key::F10, _) if !is_covered => {
                self.go(context, stops.first(|_| at.is_none_or(|at| at.part != Part::Menus)))
            }
            (Key::PageUp | Key::PageDown, _) if let Some(place) = page => self.pointer.scroll(
                context,
                place,
                PAGE * if key == Key::PageUp { Vec2::DOWN } else { Vec2::UP },
            ),
            (Key::ArrowDown, Some(at)) if at.part == Part::Menus => {
                // egui opens a menu on Enter.
                let modifiers = Modifiers::NONE;
                let enter = Event::Key {
                    key: Key::Enter,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers,
                };
                context.input_mut(|input| input.events.push(enter));
                self.next = Some(at.id);
            }
            (_, Some(at)) if let Some(way) = direction(key) => {
                if at.is_page() {
                    self.pointer.scroll(context, at.shown.center(), -LINE * way);
                    self.go(context, Some(at));
                } else if !at.is_slider() || way.x == 0.0 {
                    self.go(context, stops.toward(at, way).or(Some(at)));
                }
            }
            // The file dialog is no modal layer, and has its own use for arrows.
            (_, None) if direction(key).is_some() && context.memory(|it| it.top_modal_layer().is_some()) => {
                self.go(context, stops.first(|_| true))
            }
            _ => {}
        }
    }

    fn take_key_in_popup(
        &mut self,
        context: &Context,
        stops: &Stops,
        at: Option<Stop>,
        (key, goes_back): Stroke,
    ) {
        let depth = at.and_then(|at| stops.popups.iter().position(|&layer| layer == at.layer));
        let (Some(at), Some(depth)) = (at, depth) else {
            if matches!(key, Key::Tab | Key::ArrowDown | Key::ArrowUp) {
                self.go(context, stops.first(|stop| stop.layer == stops.popups[0]));
            }
            return;
        };
        let (has_submenu, opener) = (depth + 1 < stops.popups.len(), stops.get(self.openers.last().copied()));
        match key {
            Key::Tab | Key::ArrowDown | Key::ArrowUp => {
                let goes_back = goes_back || key == Key::ArrowUp;
                self.go(context, stops.after(Some(at), goes_back, |stop| stop.layer == at.layer));
            }
            Key::ArrowRight | Key::Enter | Key::Space if has_submenu => {
                self.openers.push(at.id);
                self.entering = Some(depth + 1);
                // The submenu may be that of the item before, and not closed yet: so Enter still reaches this one.
                if key == Key::ArrowRight {
                    self.go(context, Some(at));
                }
                context.request_repaint();
            }
            // egui closes a list only on a click.
            Key::Enter | Key::Space => self.closes_list = true,
            Key::ArrowLeft | Key::ArrowRight if at.is_slider() => {}
            Key::ArrowLeft if depth > 0 => {
                self.openers.pop();
                self.go(context, opener.or(Some(at)));
            }
            Key::ArrowLeft | Key::ArrowRight => {
                let menu = stops.get(self.openers.first().copied()).filter(|it| it.part == Part::Menus);
                let beside =
                    menu.and_then(|_| stops.after(menu, key == Key::ArrowLeft, |it| it.part == Part::Menus));
                self.go(context, beside.or(Some(at)));
            }
            _ => {}
        }
    }

    /// Takes the focus into a popup that has opened, and back to its button when it has closed.
    fn follow_popups(&mut self, context: &Context, stops: &Stops, at: Option<Stop>) {
        let first = stops.popups.first().copied();
        if std::mem::replace(&mut self.first_popup, first) != first {
            let opener = stops.get(std::mem::take(&mut self.openers).first().copied());
            let outside = at.filter(|at| !stops.popups.contains(&at.layer));
            self.openers.extend(first.and(outside).map(|at| at.id));
            self.entering = first.and(outside).map(|_| 0);
            // After a menu of the bar, the work goes on in the scene.
            if first.is_none() && at.is_none() && opener.is_some_and(|it| it.part != Part::Menus) {
                self.go(context, opener);
            }
        }
        let popup = self.entering.and_then(|depth| stops.popups.get(depth));
        if let Some(item) = stops.first(|stop| Some(&stop.layer) == popup) {
            self.entering = None;
            self.go(context, Some(item));
        }
    }

    /// Brings what has the focus into view, and in a menu rests the pointer on it.
    fn settle(&mut self, context: &Context, stops: &Stops, at: Stop) {
        if self.passes_since_move < SETTLING[1] {
            self.passes_since_move += 1;
            let is_in_menu = at.part == Part::Menus || stops.popups.contains(&at.layer);
            self.pointer.hover(context, is_in_menu.then(|| at.rect.center()));
            if self.passes_since_move == SETTLING[0] {
                self.pointer.scroll_into_view(context, at);
            }
            context.request_repaint();
        }
    }
}

/// A key, and whether Shift was held.
type Stroke = (Key, bool);

/// The key of this pass, if it is one that moves the focus or acts on it.
fn stroke(context: &Context) -> Option<Stroke> {
    let counts = |key| {
        use Key::*;
        matches!(key, Tab | F6 | F10 | Enter | Space | PageUp | PageDown) || direction(key).is_some()
    };
    context.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, pressed: true, modifiers: held, .. }
                if counts(key) && (held.is_none() || held.shift_only()) =>
            {
                Some((key, held.shift))
            }
            _ => None,
        })
    })
}

/// Where an arrow key points on the screen.
pub fn direction(key: Key) -> Option<Vec2> {
    match key {
        Key::ArrowLeft => Some(Vec2::LEFT),
        Key::ArrowRight => Some(Vec2::RIGHT),
        Key::ArrowUp => Some(Vec2::UP),
        Key::ArrowDown => Some(Vec2::DOWN),
        _ => None,
    }
}

fn is_field(context: &Context, id: Id) -> bool {
    TextEdit::load_state(context, id).is_some()
}
