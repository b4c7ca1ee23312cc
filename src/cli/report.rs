//! The CSV that `carom run` prints. Columns may be added at the end, never changed.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;

use crate::number::Exact;
use crate::physics::{Body, ForceSource, ImpactSide, World};
use crate::scene::fields::spreadsheet_safe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Report {
    /// Each body's place and velocity
    Bodies,
    /// Energy, momentum and the energy ledger
    Totals,
    /// A row for every impact
    Impacts,
    /// Each force on each body, by kind and source
    Forces,
    /// A row for every note that a trigger takes
    Notes,
}

impl Report {
    fn header(self) -> &'static str {
        match self {
            Self::Bodies => "time,id,name,x,y,vx,vy,theta,omega",
            Self::Totals => {
                "time,kinetic,potential,energy,px,py,angular_momentum,impacts,\
                 lost_impacts,lost_friction,lost_damping,added,error,lost_breaking"
            }
            Self::Impacts => "time,a,b,x,y,restitution,impulse,energy_lost",
            Self::Forces => "time,id,name,kind,source,fx,fy",
            Self::Notes => "time,label,body,value",
        }
    }
}

/// One report, as it is being written.
pub struct Table<W: Write> {
    report: Report,
    csv: csv::Writer<W>,
    /// In J.
    energy_at_load: f64,
    cell: Vec<u8>,
}

impl<W: Write> Table<W> {
    /// Writes the header, and has the world keep what the report needs.
    pub fn start(report: Report, world: &mut World, out: W) -> io::Result<Self> {
        world.record_impacts(report == Report::Impacts);
        world.record_forces(report == Report::Forces);
        let mut csv = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
        csv.write_record(report.header().split(',')).map_err(io_error)?;
        Ok(Self { report, csv, energy_at_load: world.totals().energy(), cell: Vec::new() })
    }

    /// The rows for the world as it is now, if the report is one of states.
    pub fn write_state(&mut self, world: &World) -> io::Result<()> {
        match self.report {
            Report::Bodies => self.write_bodies(world),
            Report::Totals => self.write_totals(world),
            Report::Forces => self.write_forces(world),
            Report::Impacts | Report::Notes => Ok(()),
        }
    }

    fn write_bodies(&mut self, world: &World) -> io::Result<()> {
        for (id, body) in world.body_ids().zip(world.bodies()) {
            let (position, velocity) = (body.position(), body.velocity());
            let name = body.name().unwrap_or_default();
            self.cell(Exact(world.time()))?;
            self.cell(id.number())?;
            self.cell(spreadsheet_safe(name))?;
            self.end_row(&[position.x, position.y, velocity.x, velocity.y, body.angle(), body.spin()])?;
        }
        Ok(())
    }

    fn write_totals(&mut self, world: &World) -> io::Result<()> {
        let (totals, ledger) = (world.totals(), world.ledger());
        self.numbers(&[world.time(), totals.kinetic(), totals.potential(), totals.energy()])?;
        self.numbers(&[totals.momentum.x, totals.momentum.y, totals.angular_momentum])?;
        self.cell(world.impact_count())?;
        self.numbers(&[ledger.lost_impacts, ledger.lost_friction, ledger.lost_damping, ledger.added()])?;
        self.end_row(&[ledger.error(self.energy_at_load, totals.energy()), ledger.lost_breaking])
    }

    fn write_forces(&mut self, world: &World) -> io::Result<()> {
        for acting in world.acting_forces().into_iter().filter(|acting| acting.force != glam::DVec2::ZERO) {
            self.cell(Exact(world.time()))?;
            self.cell(acting.body.number())?;
            self.cell(spreadsheet_safe(world.body(acting.body).and_then(Body::name).unwrap_or_default()))?;
            self.cell(acting.kind.name())?;
            self.cell(match acting.source {
                Some(ForceSource::Wall) => "wall".into(),
                Some(ForceSource::Body(id)) => id.number().to_string(),
                Some(ForceSource::Link(id)) => id.number().to_string(),
                Some(ForceSource::Force(id)) => id.number().to_string(),
                None => String::new(),
            })?;
            self.end_row(&[acting.force.x, acting.force.y])?;
        }
        Ok(())
    }

    /// The rows for the last step's impacts, if the report is that one.
    pub fn write_impacts(&mut self, world: &World) -> io::Result<()> {
        if self.report != Report::Impacts {
            return Ok(());
        }
        for impact in world.impacts() {
            self.cell(Exact(impact.time))?;
            for side in [Some(impact.a), impact.b] {
                match side {
                    Some(ImpactSide { body, .. }) => self.cell(body.number())?,
                    None => self.cell("wall")?,
                }
            }
            self.end_row(&[
                impact.point.x,
                impact.point.y,
                impact.restitution,
                impact.impulse,
                impact.energy_lost,
            ])?;
        }
        Ok(())
    }

    /// The same for its notes.
    pub fn write_notes(&mut self, world: &World) -> io::Result<()> {
        for note in world.notes().iter().filter(|_| self.report == Report::Notes).collect::<Vec<_>>() {
            self.cell(Exact(note.time))?;
            self.cell(spreadsheet_safe(&note.label))?;
            self.cell(note.body.map(|id| id.number().to_string()).unwrap_or_default())?;
            self.end_row(&[note.value])?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.csv.flush()
    }

    fn cell(&mut self, value: impl Display) -> io::Result<()> {
        self.cell.clear();
        write!(self.cell, "{value}")?;
        self.csv.write_field(&self.cell).map_err(io_error)
    }

    fn numbers(&mut self, numbers: &[f64]) -> io::Result<()> {
        numbers.iter().try_for_each(|&number| self.cell(Exact(number)))
    }

    fn end_row(&mut self, last_numbers: &[f64]) -> io::Result<()> {
        self.numbers(last_numbers)?;
        self.csv.write_record(None::<&[u8]>).map_err(io_error)
    }
}

/// Keeps the kind of an I/O error, which `csv`'s own conversion hides.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
