//! The solver's memory as bytes, for a saved file.
//!
//! The bytes open with a layout number and a fingerprint of the world that they belong to, and close
//! with one of themselves. If any of the three is off they are dropped, which costs a resting pile a
//! moment of settling and nothing else.

use std::sync::Arc;

use super::memory::{Contact, Grip, LinkCache, Sleepers, SolverCache};
use super::movers::{Slot, WALLS, slot_of};
use super::pile::{Bed, Berth, COLOURS, Footing, Seat};
use crate::physics::{LinkKind, Mode, World};

/// Raise it whenever the bytes below change their meaning.
const LAYOUT: u8 = 1;

/// FNV-1a over words: stable across builds, unlike the standard library's hashers.
struct Fingerprint(u64);

impl Fingerprint {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn word(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        // Adding zero makes one number of the two zeros, as a saved file does.
        numbers.into_iter().for_each(|number| self.word((number + 0.0).to_bits()));
    }

    fn of_bytes(bytes: &[u8]) -> u64 {
        let mut print = Self::new();
        bytes.iter().for_each(|&byte| print.word(u64::from(byte)));
        print.0
    }

    /// Of everything that bears on the physics, the clock aside.
    fn of_world(world: &World) -> u64 {
        let (mut print, settings) = (Self::new(), world.settings());
        print.numbers([
            settings.rate(),
            f64::from(settings.mode() == Mode::Elastic),
            f64::from(settings.sleep()),
        ]);
        print.numbers(
            settings
                .walls()
                .into_iter()
                .flat_map(|walls| [walls.min.x, walls.min.y, walls.max.x, walls.max.y]),
        );
        for body in world.bodies() {
            print.numbers(
                [body.position, body.velocity, body.gravity_in(settings)]
                    .into_iter()
                    .flat_map(|vector| vector.to_array()),
            );
            print.numbers([
                body.angle,
                body.spin,
                body.mass(),
                body.inertia(),
                body.shape().rounding(),
                f64::from(body.accel_static()),
            ]);
            print.numbers([settings.friction(), body.friction().unwrap_or(-1.0)]);
            print.numbers(
                body.shape()
                    .pieces()
                    .iter()
                    .flat_map(|piece| piece.points())
                    .flat_map(|point| point.to_array()),
            );
            print.numbers(body.groups().iter().map(|&group| f64::from(group)));
            print.numbers(body.layers().iter().map(|&layer| -1.0 - f64::from(layer)));
        }
        for link in world.links() {
            for end in [link.a, link.b] {
                print.numbers([
                    end.at.x,
                    end.at.y,
                    end.body.and_then(|id| world.body_place(id)).map_or(-1.0, |place| place as f64),
                ]);
            }
            print.numbers(match link.kind {
                LinkKind::Spring { length, .. } => [0.0, length],
                LinkKind::Rod { length } => [1.0, length],
                LinkKind::Rope { length } => [2.0, length],
                LinkKind::Pin { motor } => [3.0, f64::from(motor.is_some())],
                LinkKind::Weld { angle } => [4.0, angle],
            });
        }
        print.0
    }
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    /// Seven bits to a byte, so that small numbers are short.
    fn whole(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// With the low bytes first, where zeros are common.
    fn real(&mut self, number: f64) {
        self.whole(number.to_bits().swap_bytes());
    }

    fn single(&mut self, number: f32) {
        self.whole(u64::from(number.to_bits().swap_bytes()));
    }

    fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.whole(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    fn contact(&mut self, contact: &Contact) {
        let [first, second] = contact.pieces.map(u32::from);
        for number in [
            contact.pair[0],
            contact.pair[1],
            first,
            second,
            u32::from(contact.rattles),
            u32::from(contact.is_in_bulk),
        ] {
            self.whole(u64::from(number));
        }
        for grip in contact.grips {
            [grip.push, grip.rub, f64::from(grip.squeeze)].into_iter().for_each(|number| self.real(number));
        }
    }

    fn bed(&mut self, bed: &Bed) {
        self.list(&bed.berths, |writer, &Berth { room, drift: [x, y, turn] }| {
            [room, x, y, turn].into_iter().for_each(|number| writer.single(number));
        });
        if !bed.exists() {
            return;
        }
        for number in [bed.mesh.cut, bed.age, bed.left, bed.absence, bed.mesh.len() as u32] {
            self.whole(u64::from(number));
        }
        for (seat, mut footing) in bed.mesh.footings() {
            seat.pair.into_iter().for_each(|slot| self.whole(u64::from(slot)));
            seat.pieces.into_iter().for_each(|piece| self.whole(u64::from(piece)));
            seat.points.into_iter().for_each(|is_held| self.whole(u64::from(is_held)));
            self.whole(u64::from(seat.colour));
            self.real(seat.unit);
            footing.numbers(seat.is_double()).for_each(|number| self.single(*number));
        }
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    slots: Slot,
}

impl Reader<'_> {
    fn whole<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.bytes.split_off_first()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return T::try_from(number).ok();
            }
        }
        None
    }

    fn flag(&mut self) -> Option<bool> {
        self.whole::<u8>().map(|flag| flag != 0)
    }

    fn real(&mut self) -> Option<f64> {
        Some(f64::from_bits(self.whole::<u64>()?.swap_bytes())).filter(|number| number.is_finite())
    }

    fn single(&mut self) -> Option<f32> {
        Some(f32::from_bits(self.whole::<u32>()?.swap_bytes()))
    }

    fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.whole::<usize>()?).map(|_| read(self)).collect()
    }

    fn body(&mut self) -> Option<Slot> {
        self.whole().filter(|slot| (WALLS..self.slots).contains(slot))
    }

    fn grip(&mut self) -> Option<Grip> {
        Some(Grip { push: self.real()?, rub: self.real()?, squeeze: self.real()? as f32 })
    }

    fn contact(&mut self) -> Option<Contact> {
        let (pair, pieces) = ([self.whole()?, self.body()?], [self.whole()?, self.whole()?]);
        let contact = Contact {
            pair,
            pieces,
            rattles: self.flag()?,
            is_in_bulk: self.flag()?,
            grips: [self.grip()?, self.grip()?],
        };
        (pair[0] < pair[1]).then_some(contact)
    }

    fn bed(&mut self) -> Option<Bed> {
        let berths = self.list(|reader| {
            Some(Berth {
                room: reader.single()?,
                drift: [reader.single()?, reader.single()?, reader.single()?],
            })
        })?;
        if berths.is_empty() {
            return Some(Bed::default());
        }
        let cut: Slot = self.whole()?;
        let mut bed =
            Bed { berths, age: self.whole()?, left: self.whole()?, absence: self.whole()?, ..Bed::default() };
        let contacts = self.list(Self::footing)?;
        let is_sound = bed.berths.len() == self.slots as usize
            && (WALLS..=self.slots).contains(&cut)
            && !bed.berths[..WALLS as usize].iter().any(Berth::is_taken);
        is_sound.then(|| {
            bed.mesh.restore(cut, self.slots, &contacts);
            bed
        })
    }

    fn footing(&mut self) -> Option<(Seat, Footing)> {
        let seat = Seat {
            pair: [self.body()?, self.body()?],
            pieces: [self.whole()?, self.whole()?],
            points: [self.flag()?, self.flag()?],
            colour: self.whole()?,
            unit: self.real()?,
        };
        let mut footing = Footing::default();
        for number in footing.numbers(seat.is_double()) {
            *number = self.single()?;
        }
        (seat.pair[0] < seat.pair[1] && seat.colour <= COLOURS).then_some((seat, footing))
    }

    fn strain(&mut self) -> Option<LinkCache> {
        let forces = [self.real()?, self.real()?, self.real()?];
        Some(LinkCache { forces, taut: self.flag()?, substeps: self.whole()?, calm: self.whole()? })
    }
}

impl SolverCache {
    /// `None` if there is nothing to remember.
    pub fn encode(&self, world: &World) -> Option<Vec<u8>> {
        if !self.has_contacts()
            && self.strains.is_empty()
            && self.stillness.is_empty()
            && self.sleepers.is_empty()
            && !self.ran_out
        {
            return None;
        }
        let mut writer = Writer(vec![LAYOUT]);
        writer.whole(Fingerprint::of_world(world));
        writer.whole(u64::from(self.ran_out));
        writer.list(&self.contacts, Writer::contact);
        writer.bed(&self.bed);
        writer.list(&self.strains, |writer, strain| {
            strain.forces.into_iter().for_each(|force| writer.real(force));
            [u8::from(strain.taut), strain.substeps, strain.calm]
                .into_iter()
                .for_each(|byte| writer.whole(u64::from(byte)));
        });
        writer.list(&self.stillness, |writer, &slices| writer.whole(u64::from(slices)));
        writer.list(&self.sleepers, |writer, sleepers| {
            writer.list(&sleepers.slots, |writer, &slot| writer.whole(u64::from(slot)));
            writer.list(&sleepers.contacts, Writer::contact);
        });
        let seal = Fingerprint::of_bytes(&writer.0);
        writer.0.extend(seal.to_le_bytes());
        Some(writer.0)
    }

    /// `None` if the bytes are damaged, or belong to another engine or another world.
    pub fn decode(bytes: &[u8], world: &World) -> Option<Self> {
        let (bytes, seal) = bytes.split_last_chunk()?;
        let mut reader = Reader { bytes, slots: slot_of(world.bodies().len()) };
        if u64::from_le_bytes(*seal) != Fingerprint::of_bytes(bytes)
            || reader.whole::<u8>()? != LAYOUT
            || reader.whole::<u64>()? != Fingerprint::of_world(world)
        {
            return None;
        }
        let sleepers = |reader: &mut Reader<'_>| {
            Some(Arc::new(Sleepers {
                slots: reader.list(Reader::body)?,
                contacts: reader.list(Reader::contact)?,
            }))
        };
        Some(Self {
            ran_out: reader.flag()?,
            contacts: reader.list(Reader::contact)?,
            bed: reader.bed()?,
            strains: reader.list(Reader::strain)?,
            stillness: reader.list(Reader::whole)?,
            sleepers: reader.list(sleepers)?,
            ..Self::default()
        })
    }
}
