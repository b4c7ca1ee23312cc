//! Join, Separate, Cut out and the knife: which bodies they make of which.

use glam::DVec2;

use super::recast::{Recast, inertia_about};
use crate::geometry::{BoundingBox, Part, Pose, Shape, ShapeKind, booleans};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, World, centre_of_mass};
use crate::scene::palette::default_colour;

/// A part's mass goes by its area, so a bare line that is joined gets this share of its length as its radius.
const WIRE: f64 = 1e-3;
/// A density or an inertia that is off by a smaller share is the one that the user knows.
const ALIKE: f64 = 1e-9;

/// Tracks are neither joined nor cut.
fn workable<'a>(
    world: &'a World,
    ids: impl Iterator<Item = BodyId> + 'a,
) -> impl Iterator<Item = (BodyId, &'a Body)> {
    ids.filter_map(|id| Some((id, world.body(id).filter(|body| body.shape().as_track().is_none())?)))
}

pub fn can_join(world: &World, bodies: &[BodyId]) -> bool {
    workable(world, bodies.iter().copied()).nth(1).is_some()
}

pub fn can_separate(world: &World, bodies: &[BodyId]) -> bool {
    workable(world, bodies.iter().copied())
        .any(|(_, body)| matches!(body.shape().kind(), ShapeKind::Compound { .. }))
}

/// The colour that it is seen in; `None` for the grey of fixed bodies.
fn colour_of(id: BodyId, body: &Body) -> Option<[u8; 3]> {
    body.colour().or(body.mass().is_finite().then(|| default_colour(id.number() as usize)))
}

/// One body of them all, which has the name and the material of the heaviest.
pub fn join(world: &World, bodies: &[BodyId]) -> Result<Vec<Recast>, ValueError> {
    let mut sources: Vec<(BodyId, &Body)> = workable(world, bodies.iter().copied()).collect();
    sources.sort_by(|a, b| b.1.mass().total_cmp(&a.1.mass()));
    let [(first_id, first), _, ..] = sources[..] else { return Ok(Vec::new()) };
    let (frame, mut parts, mut unit) = (first.pose(), Vec::new(), None);
    for &(id, body) in &sources {
        let shape = match body.shape().kind() {
            ShapeKind::Segment { a, b, radius: 0.0 } => Shape::segment(a, b, WIRE * a.distance(b))?,
            _ => body.shape().clone(),
        };
        let density = if first.mass().is_finite() { body.mass() / shape.weighted_area() } else { 1.0 };
        let weight = Some(density / *unit.get_or_insert(density))
            .filter(|weight| (weight - 1.0).abs() > ALIKE)
            .unwrap_or(1.0);
        for part in shape.parts_at(frame.relative(body.pose())) {
            let colour = part
                .colour
                .or(colour_of(id, body))
                .filter(|&colour| Some(colour) != colour_of(first_id, first));
            parts.push(Part { weight: part.weight * weight, colour, ..part });
        }
    }
    let whole: Vec<Body> = sources.iter().map(|(_, body)| Body::clone(body)).collect();
    let pieces = pieces_of((first_id, first), vec![parts], Some(&whole))?;
    let sources = sources.into_iter().map(|(id, body)| (id, frame.relative(body.pose()))).collect();
    Ok(vec![Recast { sources, pieces, is_whole: true }])
}

/// A body of each part of each compound.
pub fn separate(world: &World, bodies: &[BodyId]) -> Result<Vec<Recast>, ValueError> {
    let compounds = workable(world, bodies.iter().copied()).filter(|&(id, _)| can_separate(world, &[id]));
    let apart =
        |body: &Body| body.shape().parts_at(Pose::default()).into_iter().map(|part| vec![part]).collect();
    compounds.map(|source| recast(source, apart(source.1), true)).collect()
}

/// Cuts every body that a stroke between two points, in m, goes right through.
pub fn slice(world: &World, stroke: [DVec2; 2]) -> Result<Vec<Recast>, ValueError> {
    let near = workable(world, world.body_ids())
        .filter(|(_, body)| body.bounding_box().overlaps(&BoundingBox::around(stroke)));
    let cut = |source: (BodyId, &Body)| {
        let [from, to] = stroke.map(|end| source.1.pose().to_local(end));
        let side = |part: &Part| (to - from).perp_dot(part.centroid() - from) > 0.0;
        let groups = grouped(source.1, |part| booleans::sliced(part, [from, to]), side)
            .filter(|groups| groups.len() > 1)?;
        Some(recast(source, groups, true))
    };
    near.filter_map(cut).collect()
}

/// Takes the shapes of the `cutters` away from all other bodies, and uses them up. It is empty if they overlap none.
pub fn cut_out(world: &World, cutters: &[BodyId]) -> Result<Vec<Recast>, ValueError> {
    let tools: Vec<(BodyId, &Body)> =
        workable(world, cutters.iter().copied()).filter(|(_, body)| body.area() > 0.0).collect();
    let cut = |source: (BodyId, &Body)| {
        let near = tools.iter().filter(|(_, tool)| tool.bounding_box().overlaps(&source.1.bounding_box()));
        let parts: Vec<Part> =
            near.flat_map(|(_, tool)| tool.shape().parts_at(source.1.pose().relative(tool.pose()))).collect();
        let groups = grouped(
            source.1,
            |part| (!parts.is_empty()).then(|| booleans::without(part, &parts))?,
            |_| true,
        )?;
        Some(recast(source, groups, false))
    };
    let others = workable(world, world.body_ids().filter(|id| !cutters.contains(id)));
    let mut recasts: Vec<Recast> = others.filter_map(cut).collect::<Result<_, _>>()?;
    if !recasts.is_empty() {
        recasts.extend(
            tools.into_iter().map(|tool| recast(tool, Vec::new(), false)).collect::<Result<Vec<_>, _>>()?,
        );
    }
    Ok(recasts)
}

/// What `cut` leaves of a body's parts, in groups that hang together; `None` if it leaves all whole. Fragments on
/// different sides of the cut touch, and are apart all the same.
fn grouped(
    body: &Body,
    cut: impl Fn(&Part) -> Option<Vec<Part>>,
    side: impl Fn(&Part) -> bool,
) -> Option<Vec<Vec<Part>>> {
    // Each with its side, if it is a fragment.
    let (mut left, mut is_cut) = (Vec::<(Part, Option<bool>)>::new(), false);
    for part in body.shape().parts_at(Pose::default()) {
        match cut(&part) {
            Some(fragments) => {
                left.extend(fragments.into_iter().map(|fragment| (fragment.clone(), Some(side(&fragment)))));
                is_cut = true;
            }
            None => left.push((part, None)),
        }
    }
    let mut groups: Vec<Vec<(Part, Option<bool>)>> = Vec::new();
    for (part, side) in is_cut.then_some(left)? {
        let holds = |(other, other_side): &(Part, Option<bool>)| {
            side.zip(*other_side).is_none_or(|(a, b)| a == b) && booleans::touch(&part, other)
        };
        let joined: Vec<_> = groups.extract_if(.., |group| group.iter().any(holds)).flatten().collect();
        groups.push(joined.into_iter().chain([(part, side)]).collect());
    }
    // Parts that touched nothing before stay with the nearest fragment.
    let has_fragment = |group: &Vec<(Part, Option<bool>)>| group.iter().any(|(_, side)| side.is_some());
    let (mut groups, loose): (Vec<_>, Vec<_>) = groups.into_iter().partition(has_fragment);
    for group in loose {
        let distance = |other: &Vec<(Part, _)>| other[0].0.centroid().distance(group[0].0.centroid());
        match groups.iter_mut().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(nearest) => nearest.extend(group),
            None => groups.push(group),
        }
    }
    Some(groups.into_iter().map(|group| group.into_iter().map(|(part, _)| part).collect()).collect())
}

fn recast(source: (BodyId, &Body), groups: Vec<Vec<Part>>, is_whole: bool) -> Result<Recast, ValueError> {
    let pieces = pieces_of(source, groups, is_whole.then_some(std::slice::from_ref(source.1)))?;
    Ok(Recast { sources: vec![(source.0, Pose::default())], pieces, is_whole })
}

/// A body like `model` of each group of parts, the heaviest first. They share the mass and the inertia of `whole`,
/// or else have the model's density.
fn pieces_of(
    (id, model): (BodyId, &Body),
    mut groups: Vec<Vec<Part>>,
    whole: Option<&[Body]>,
) -> Result<Vec<Body>, ValueError> {
    let has_area = model.area() > 0.0 || groups.len() == 1;
    let extent = |shape: &Shape| {
        if has_area { shape.area().max(WIRE * WIRE * shape.thickness().powi(2)) } else { shape.thickness() }
    };
    let amount = |parts: &[Part]| parts.iter().map(|part| part.weight * extent(&part.shape)).sum::<f64>();
    groups.sort_by(|a, b| amount(b).total_cmp(&amount(a)));
    let total: f64 = groups.iter().map(|group| amount(group)).sum();
    let density = whole.map_or(model.density(), |whole| whole.iter().map(Body::mass).sum::<f64>() / total);
    let mut pieces = Vec::new();
    for group in groups {
        let (mut piece, mass) = (model.clone(), density * amount(&group));
        let part = match &group[..] {
            [only] => only.clone(),
            _ => Part::new(Shape::compound(group)?, Pose::default()),
        };
        piece.set_mass(mass)?;
        piece.set_position(part.pose.position)?;
        piece.set_angle(part.pose.angle)?;
        piece.set_shape(part.shape)?;
        piece.set_skin(model.skin().map(|skin| skin.in_frame(Pose::default(), piece.pose())))?;
        if let Some(given) =
            model.given_density().filter(|given| (given / piece.density() - 1.0).abs() < ALIKE)
        {
            piece.set_density(given)?;
        }
        piece.set_inertia(model.given_inertia().filter(|inertia| inertia.is_infinite()))?;
        piece.set_colour(part.colour.or(if pieces.is_empty() {
            model.colour()
        } else {
            colour_of(id, model)
        }));
        piece.set_name(model.name().filter(|_| pieces.is_empty()));
        piece.set_charge(
            model.charge() * (piece.shape().weighted_area() / model.shape().weighted_area()).min(1.0),
        )?;
        pieces.push(piece);
    }
    whole.map(|whole| share_inertia_and_charge(&mut pieces, whole)).transpose()?;
    Ok(pieces)
}

fn share_inertia_and_charge(pieces: &mut [Body], whole: &[Body]) -> Result<(), ValueError> {
    let size = |body: &Body| if body.mass().is_finite() { body.mass() } else { body.reach() };
    let (charge, sizes) = (whole.iter().map(Body::charge).sum::<f64>(), pieces.iter().map(size).sum::<f64>());
    for piece in &mut *pieces {
        piece.set_charge(charge * (size(piece) / sizes))?;
        piece.set_inertia_factor(1.0)?;
    }
    let about_centre = |bodies: &[Body]| Some(inertia_about(bodies, centre_of_mass(bodies)?));
    let missing = about_centre(whole).zip(about_centre(pieces)).map_or(0.0, |(before, after)| before - after);
    let factor = 1.0 + missing / pieces.iter().map(Body::inertia).sum::<f64>();
    // Pieces cannot have less inertia than their masses have about the common centre.
    if factor > 0.0 && factor.is_finite() && (factor - 1.0).abs() > ALIKE {
        pieces.iter_mut().try_for_each(|piece| piece.set_inertia_factor(factor))?;
    }
    Ok(())
}
