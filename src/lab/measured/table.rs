//! A table of measurements, as Tracker, phyphox, Vernier or a spreadsheet writes it.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::column::{self, Heading};
use crate::limits::MAX_DATA_ROWS;
use crate::scene::excerpt;
use crate::scene::view::Points;
use crate::words::tr;

pub const MOST_BYTES: usize = 64 << 20;
/// The headings are sought in so many rows.
const MOST_TITLE_ROWS: usize = 1_000;
/// The first that gives a table is taken, so a decimal comma parts no cells.
const SEPARATORS: [u8; 4] = *b"\t;, ";
/// A message lists no more columns.
const MOST_LISTED: usize = 40;

/// What someone typed has been through [`excerpt`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TableError {
    #[error("{}", tr!(table_too_large))]
    TooLarge,
    #[error("{}", tr!(table_not_text))]
    NotText,
    #[error("{}", tr!(table_without_headings))]
    NoHeadings,
    #[error("{}", tr!(table_row_too_long, line = _0))]
    RowTooLong(u64),
    #[error("{}", tr!(table_lacks_column, name, columns))]
    NoColumn { name: String, columns: String },
    #[error("{}", tr!(table_has_several, name, columns))]
    SeveralColumns { name: String, columns: String },
    #[error("{}", tr!(table_lacks_time, columns = _0))]
    NoTime(String),
    #[error("{}", tr!(table_cell_is_text, column, line, text))]
    NotANumber { column: String, line: u64, text: String },
    #[error("{}", tr!(table_marks_unclear, column = _0))]
    UnclearMark(String),
    #[error("{}", tr!(table_unit_unknown, column, unit))]
    UnknownUnit { column: String, unit: String },
    #[error("{}", tr!(table_time_goes_back, line = _0))]
    TimeGoesBack(u64),
}

#[derive(Clone, Debug, Default)]
struct Column {
    heading: Heading,
    /// Its numbers, each with its row.
    numbers: Vec<(u32, f64)>,
    /// The first cell that is neither a number nor a gap, with its line.
    text: Option<(u64, String)>,
    /// Whether some cell has a decimal point, and whether one has a comma.
    marks: [bool; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    columns: Vec<Column>,
    /// The line of each row.
    lines: Vec<u64>,
}

/// Spaces come in runs, and part no empty cells. Nor is the `#` before such headings one.
fn cells(record: &StringRecord, separator: u8) -> impl Iterator<Item = &str> + Clone {
    record.iter().filter(move |cell| separator != b' ' || !matches!(*cell, "" | "#"))
}

/// Whether most of what it holds is numbers. A title's name and value are not.
fn is_data<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let count = |(numbers, texts): (usize, usize), cell| match column::number(cell) {
        Some((number, _)) => (numbers + usize::from(number.is_finite()), texts),
        None => (numbers, texts + 1),
    };
    let (numbers, texts) = cells.fold((0, 0), count);
    numbers > texts || (numbers > 1 && numbers == texts)
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Self, TableError> {
        if bytes.len() > MOST_BYTES {
            return Err(TableError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(TableError::NotText);
        }
        SEPARATORS
            .into_iter()
            .find_map(|separator| Self::parted_by(&text, separator))
            .unwrap_or(Err(TableError::NoHeadings))
    }

    /// `None` if that gives no headings over numbers.
    fn parted_by(text: &str, separator: u8) -> Option<Result<Self, TableError>> {
        let mut builder = ReaderBuilder::new();
        let reader = builder
            .has_headers(false)
            .flexible(true)
            .trim(Trim::All)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut records = reader
            .into_records()
            .flatten()
            .filter(|record| record.iter().any(|cell| !cell.is_empty()))
            .peekable();
        let mut titles: Vec<Vec<Heading>> = Vec::new();
        while let Some(title) =
            records.next_if(|record| titles.len() < MOST_TITLE_ROWS && !is_data(cells(record, separator)))
        {
            titles.push(
                cells(&title, separator)
                    .map(|cell| Heading(cell.trim_matches(['"', '#', ' ']).to_owned()))
                    .collect(),
            );
        }
        let headings = headings_of(titles)
            .filter(|_| records.peek().is_some_and(|record| is_data(cells(record, separator))))?;
        let mut table = Self {
            columns: headings.into_iter().map(|heading| Column { heading, ..Column::default() }).collect(),
            lines: Vec::new(),
        };
        Some(records.try_for_each(|record| table.add_row(&record, separator)).map(|()| table))
    }

    fn add_row(&mut self, record: &StringRecord, separator: u8) -> Result<(), TableError> {
        let (row, line, cells) =
            (self.lines.len(), record.position().map_or(0, csv::Position::line), cells(record, separator));
        let holds_number = |cell: &str| column::number(cell).is_some_and(|number| number.0.is_finite());
        if !cells.clone().any(holds_number) {
            return Ok(());
        } else if row == MAX_DATA_ROWS {
            return Err(TableError::TooLarge);
        } else if cells.clone().skip(self.columns.len()).any(holds_number) {
            return Err(TableError::RowTooLong(line));
        }
        for (column, cell) in self.columns.iter_mut().zip(cells) {
            match column::number(cell) {
                Some((number, mark)) => {
                    column.numbers.extend(number.is_finite().then_some((row as u32, number)));
                    mark.into_iter().for_each(|mark| column.marks[usize::from(mark == ',')] = true);
                }
                None => _ = column.text.get_or_insert_with(|| (line, excerpt(cell))),
            }
        }
        self.lines.push(line);
        Ok(())
    }

    fn listed(&self) -> String {
        let named = self.columns.iter().filter(|column| !column.heading.0.is_empty());
        named.take(MOST_LISTED).map(|column| excerpt(&column.heading.0)).collect::<Vec<_>>().join(", ")
    }

    fn place_of(&self, name: &str) -> Result<usize, TableError> {
        let likeness = |place: usize| self.heading(place).likeness(name);
        let best = (0..self.width()).map(likeness).max().filter(|&best| best > 0);
        let mut found = (0..self.width()).filter(|&place| Some(likeness(place)) == best);
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (None, _) => Err(TableError::NoColumn { name: excerpt(name), columns: self.listed() }),
            _ => Err(TableError::SeveralColumns { name: excerpt(name), columns: self.listed() }),
        }
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    pub fn heading(&self, place: usize) -> &Heading {
        &self.columns[place].heading
    }

    /// Those of that column as they are written, without its gaps.
    pub fn numbers(&self, place: usize) -> impl Iterator<Item = f64> + Clone {
        self.columns[place].numbers.iter().map(|number| number.1)
    }

    /// Of the unit that the column's heading names, in the unit `si`.
    fn size_in(&self, place: usize, si: &str) -> Result<f64, TableError> {
        let heading = self.heading(place);
        heading
            .size_in(si)
            .ok_or_else(|| TableError::UnknownUnit { column: excerpt(&heading.0), unit: si.to_owned() })
    }

    /// One for each row, times `size`, and NaN in a gap.
    pub fn values_at(&self, place: usize, size: f64) -> Result<Vec<f64>, TableError> {
        let (column, name) = (&self.columns[place], || excerpt(&self.heading(place).0));
        if let Some((line, text)) = column.text.clone() {
            return Err(TableError::NotANumber { column: name(), line, text });
        } else if column.marks[1]
            && self.columns.iter().any(|column| column.text.is_none() && column.marks[0])
        {
            return Err(TableError::UnclearMark(name()));
        }
        let mut values = vec![f64::NAN; self.rows()];
        column.numbers.iter().for_each(|&(row, number)| values[row as usize] = size * number);
        Ok(values)
    }

    /// The same, from the first row.
    pub fn times_at(&self, place: usize, size: f64) -> Result<Vec<f64>, TableError> {
        let (times, numbers) = (self.values_at(place, size)?, &self.columns[place].numbers);
        if let Some([_, (row, _)]) = numbers.array_windows().find(|[earlier, later]| later.1 < earlier.1) {
            return Err(TableError::TimeGoesBack(self.lines[*row as usize]));
        }
        let first = numbers.first().map_or(0.0, |first| times[first.0 as usize]);
        Ok(times.into_iter().map(|time| time - first).collect())
    }

    /// Those of the column of that name, in the unit `si`, and NaN in a gap.
    pub fn values(&self, name: &str, si: &str) -> Result<Vec<f64>, TableError> {
        let place = self.place_of(name)?;
        self.values_at(place, self.size_in(place, si)?)
    }

    /// In s from the first row, and NaN in a gap. Without a name it is the first column that is called so.
    pub fn times(&self, name: Option<&str>) -> Result<Vec<f64>, TableError> {
        let usual = || {
            (0..self.width())
                .find(|&place| self.heading(place).is_time())
                .ok_or_else(|| TableError::NoTime(self.listed()))
        };
        let place = name.map_or_else(usual, |name| self.place_of(name))?;
        self.times_at(place, self.size_in(place, "s")?)
    }
}

/// The rows that have both, if any has.
pub fn points(times: &[f64], values: &[f64]) -> Option<Points> {
    let rows = times.iter().zip(values).map(|(&time, &value)| [time, value]);
    Some(rows.filter(|row| row.iter().all(|number| number.is_finite())).collect())
        .filter(|points: &Points| !points.all().is_empty())
}

/// The last of the rows above the numbers, or the one before with the last as its units.
fn headings_of(mut titles: Vec<Vec<Heading>>) -> Option<Vec<Heading>> {
    let last = titles.pop().filter(|last| last.iter().filter(|heading| !heading.0.is_empty()).count() > 1)?;
    let with_unit = |(name, unit): (Heading, &Heading)| {
        if name.unit().is_some() {
            name
        } else {
            Heading(format!("{} ({})", name.0, unit.0.trim_matches(['(', ')', '[', ']'])))
        }
    };
    match titles.pop().filter(|names| {
        names.len() == last.len() && names.iter().any(Heading::is_time) && !last.iter().any(Heading::is_time)
    }) {
        Some(names) => Some(names.into_iter().zip(&last).map(with_unit).collect()),
        None => Some(last),
    }
}
