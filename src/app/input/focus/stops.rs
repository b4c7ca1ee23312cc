//! The controls that the focus can stop at, as the last pass laid them out.

use egui::{Context, Id, LayerId, Order, Rect, Vec2, WidgetRect};

/// Scroll bars and the edges of panels are thinner, in points.
const LEAST_SIDE: f32 = 11.0;
/// What can only be dragged is a slider up to this height, in points, and else a page that scrolls.
const TALLEST_SLIDER: f32 = 40.0;
/// How much further off a control counts for lying aside from an arrow key's direction.
const ASIDE_COUNTS: f32 = 4.0;

/// A part of the window, to which one key leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Menus,
    Toolbar,
    Tools,
    SidePanel,
    Lab,
    /// What lies on the canvas, or floats over it.
    Layer(LayerId),
}

/// Each part, with how many widgets the background had when it ended.
pub type Ends = Vec<(Part, usize)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub id: Id,
    pub layer: LayerId,
    pub part: Part,
    pub rect: Rect,
    /// What of it is in view. Where nothing is, its sides have crossed, and one is the edge that hides it.
    pub shown: Rect,
    is_dragged_only: bool,
}

impl Stop {
    pub fn is_slider(&self) -> bool {
        self.is_dragged_only && self.rect.height() <= TALLEST_SLIDER
    }

    pub fn is_page(&self) -> bool {
        self.is_dragged_only && !self.is_slider()
    }
}

pub struct Stops {
    /// In the order of the Tab key.
    all: Vec<Stop>,
    /// The open menus and lists, each after the one that it came out of.
    pub popups: Vec<LayerId>,
}

impl Stops {
    pub fn of_last_pass(context: &Context, ends: &Ends) -> Self {
        let (layers, dialog) = context.memory(|memory| {
            let layers: Vec<_> =
                memory.layer_ids().filter(|&layer| memory.allows_interaction(layer)).collect();
            (layers, memory.top_modal_layer())
        });
        let mut stops = Self { all: Vec::new(), popups: Vec::new() };
        for layer in layers {
            let widgets: Vec<WidgetRect> =
                context.viewport(|window| window.prev_pass.widgets.get_layer(layer).copied().collect());
            let has_controls = widgets.iter().any(|widget| widget.sense.is_focusable());
            if layer.order == Order::Foreground && Some(layer) != dialog && has_controls {
                stops.popups.push(layer);
            }
            let ends = if layer == LayerId::background() { &ends[..] } else { &[] };
            for (place, widget) in widgets.iter().enumerate().filter(|(_, it)| is_control(it, &widgets)) {
                let part = ends.iter().find(|&&(_, end)| place < end).map_or(Part::Layer(layer), |end| end.0);
                let WidgetRect { id, rect, interact_rect: shown, sense, .. } = *widget;
                stops.all.push(Stop { id, layer, part, rect, shown, is_dragged_only: !sense.senses_click() });
            }
        }
        // A row that was laid out from the right is still gone through from the left.
        let leads_left = |a: &Stop, b: &Stop| {
            a.part == b.part
                && b.rect.right() <= a.rect.left()
                && a.rect.y_range().contains(b.rect.center().y)
        };
        stops.all.chunk_by_mut(leads_left).for_each(<[Stop]>::reverse);
        stops
    }

    /// Leaves only the topmost layer that is no popup, and the popups.
    pub fn keep_to_dialog(&mut self) {
        let dialog = self.all.iter().map(|stop| stop.layer).rfind(|layer| !self.popups.contains(layer));
        self.all.retain(|stop| Some(stop.layer) == dialog || self.popups.contains(&stop.layer));
    }

    pub fn get(&self, id: Option<Id>) -> Option<Stop> {
        self.first(|stop| Some(stop.id) == id)
    }

    pub fn first(&self, counts: impl Fn(&Stop) -> bool) -> Option<Stop> {
        self.all.iter().copied().find(counts)
    }

    /// The next that `counts`, or the one before. They go round.
    pub fn after(&self, from: Option<Stop>, goes_back: bool, counts: impl Fn(&Stop) -> bool) -> Option<Stop> {
        let mut order = self.all.clone();
        if goes_back {
            order.reverse();
        }
        let passed = order.iter().position(|&stop| Some(stop) == from).map_or(0, |place| place + 1);
        order.rotate_left(passed);
        order.into_iter().find(counts)
    }

    /// The first control of the next part, or of the one before. After the last there is none.
    pub fn next_part(&self, from: Option<Stop>, goes_back: bool) -> Option<Stop> {
        let mut firsts = self.all.clone();
        firsts.dedup_by_key(|stop| stop.part);
        if goes_back {
            firsts.reverse();
        }
        let place = firsts.iter().position(|stop| from.is_some_and(|from| from.part == stop.part));
        firsts.get(place.map_or(0, |place| place + 1)).copied()
    }

    /// The nearest in that direction, within the same part. Left and right keep to the row.
    pub fn toward(&self, from: Stop, direction: Vec2) -> Option<Stop> {
        let along = |stop: &Stop| (stop.rect.center() - from.rect.center()).dot(direction);
        let distance = |stop: &Stop| {
            let overlap = stop.rect.intersect(from.rect).size().dot(direction.rot90().abs());
            let offset = (stop.rect.center() - from.rect.center()).dot(direction.rot90()).abs();
            along(stop) + ASIDE_COUNTS * (-overlap).max(0.0) + 0.01 * offset
        };
        let least = 0.5 * from.rect.size().dot(direction.abs());
        let is_in_reach =
            |stop: &Stop| direction.x == 0.0 || stop.rect.y_range().intersects(from.rect.y_range());
        let ahead =
            self.all.iter().filter(|stop| stop.part == from.part && along(stop) > least && is_in_reach(stop));
        ahead.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    }
}

/// egui also lets the focus stop at scroll bars, and at the areas that hold controls.
fn is_control(widget: &WidgetRect, layer: &[WidgetRect]) -> bool {
    let takes_focus = |it: &WidgetRect| it.sense.is_focusable() && it.rect.size().min_elem() >= LEAST_SIDE;
    let is_held = |other: &WidgetRect| {
        let (outer, inner) = (widget.interact_rect, other.interact_rect);
        inner.is_positive() && outer.contains_rect(inner) && outer != inner && takes_focus(other)
    };
    widget.enabled && takes_focus(widget) && !layer.iter().any(is_held)
}
