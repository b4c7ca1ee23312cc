//! All that the window tells the user in passing, and the words for it.

use std::fmt;

use crate::lab::experiments::sweep::SweepError;
use crate::lab::names;
use crate::limits::ValueError;
use crate::number;
use crate::picture::PictureError;
use crate::scene::SceneError;
use crate::words::{Locale, Phrase, phrase, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    /// It holds for as long as the run is affected.
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    StartMoved,
    StartMovedToZero,
    LinkedBodiesStartHere,
    FixedBodyDoesNotAttract,
    /// Each with the file's name.
    Saved(String),
    Exported(String),
    HandOutSaved(String),
    Downloaded(String),
    Reloaded(String),
    LinkCopied,
    WorkIsKept,

    /// The speed that is reached.
    TooSlow(f64),
    LongStep,
    /// One of [`crate::Notices::messages`].
    Inexact(&'static str),

    /// The text of a formula.
    NoValue(String),
    Refused(ValueError),
    NotANumber {
        field: String,
        text: String,
        cause: String,
    },
    NotAWholeNumber {
        field: String,
        text: String,
    },
    BadOutline(ValueError),
    /// With how the tool is used.
    LinkNeedsBody(&'static str),
    GearNeedsDiscs,
    ChainTooShort,
    ForceNeedsBody,
    NothingToOrbit,
    NothingToJoin,
    NothingToSeparate,
    NothingToCutOut,
    NothingToSlice,
    SweepRefused(SweepError),
    NothingToPaste,
    PictureRefused(PictureError),
    PictureInStudentView,
    TableRefused {
        name: String,
        cause: String,
    },
    DataNeedBody,
    DataInStudentView,
    HandInsNeedHandOut,
    HandInsInStudentView,
    #[allow(dead_code, reason = "only a browser refuses")]
    PasteRefused,
    #[allow(dead_code, reason = "only a browser refuses")]
    OpenRefused,
    /// Each with the system's cause.
    CopyFailed(String),
    PictureFailed(String),
    ExportFailed(SceneError),
    AutosaveFailed(SceneError),
}

impl From<ValueError> for Notice {
    fn from(error: ValueError) -> Self {
        Self::Refused(error)
    }
}

impl Notice {
    /// With no more of the formula than a line has room for.
    pub fn no_value(formula: &str) -> Self {
        let cut = formula.char_indices().nth(60).map(|(end, _)| format!("{}…", &formula[..end]));
        Self::NoValue(cut.unwrap_or_else(|| formula.to_owned()))
    }

    pub fn severity(&self) -> Severity {
        use Notice::*;
        match self {
            StartMoved
            | LinkedBodiesStartHere
            | StartMovedToZero
            | FixedBodyDoesNotAttract
            | LinkCopied
            | WorkIsKept
            | Saved(_)
            | HandOutSaved(_)
            | Downloaded(_)
            | Exported(_)
            | Reloaded(_) => Severity::Info,
            TooSlow(_) | LongStep | Inexact(_) | NoValue(_) => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

/// One of [`crate::Notices::messages`], which the library gives in English, in the window's language.
pub fn inexactness(message: &str) -> &str {
    let all = [
        phrase!(jammed),
        phrase!(held_to_limit),
        phrase!(too_fast),
        phrase!(softened_spring),
        phrase!(softened_buoyancy),
        phrase!(energy_is_off),
        phrase!(undefined_formula),
        phrase!(dropped_actions),
        phrase!(world_is_full),
    ];
    let same = Locale::ENGLISH.during(|| all.into_iter().find(|phrase| phrase.text() == message));
    same.map(Phrase::text).unwrap_or(message)
}

/// The error with the field and the numbers as the window writes them, and not as a file does.
pub fn refusal(error: &ValueError) -> String {
    let problem = number::with_decimal_mark(error.problem().to_owned());
    format!("{} {problem}", names::of_field(error.field()))
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Notice::*;
        match self {
            LinkedBodiesStartHere => out.write_str(tr!(linked_bodies_start_here)),
            StartMoved => out.write_str(tr!(start_moved)),
            StartMovedToZero => out.write_str(tr!(start_moved_to_zero)),
            Saved(file) => out.write_str(&tr!(saved, file)),
            Exported(file) => out.write_str(&tr!(exported, file)),
            Downloaded(file) => out.write_str(&tr!(web_downloaded, file)),
            HandOutSaved(file) => out.write_str(&tr!(hand_out_saved, file)),
            WorkIsKept => out.write_str(tr!(work_is_kept)),
            Reloaded(file) => out.write_str(&tr!(reloaded, file)),
            TooSlow(pace) => {
                let pace = number::significant(*pace, 2);
                out.write_str(&tr!(too_slow, pace))
            }
            LongStep => out.write_str(tr!(long_step)),
            Inexact(message) => out.write_str(inexactness(message)),
            NoValue(formula) => out.write_str(&tr!(formula_has_no_value, formula)),
            Refused(cause) => out.write_str(&tr!(refused, cause = refusal(cause))),
            NotANumber { field, text, cause } => out.write_str(&tr!(not_a_number, field, text, cause)),
            NotAWholeNumber { field, text } => {
                out.write_str(&tr!(not_a_whole_number, field, most = u32::MAX, text))
            }
            BadOutline(cause) => out.write_str(&tr!(bad_outline, cause = refusal(cause))),
            LinkNeedsBody(usage) => out.write_str(&tr!(link_needs_body, usage)),
            FixedBodyDoesNotAttract => out.write_str(tr!(fixed_body_does_not_attract)),
            GearNeedsDiscs => out.write_str(tr!(gear_needs_discs)),
            ForceNeedsBody => out.write_str(tr!(force_needs_body)),
            NothingToOrbit => out.write_str(tr!(nothing_to_orbit)),
            NothingToJoin => out.write_str(tr!(nothing_to_join)),
            NothingToSeparate => out.write_str(tr!(nothing_to_separate)),
            NothingToCutOut => out.write_str(tr!(nothing_to_cut_out)),
            NothingToSlice => out.write_str(tr!(nothing_to_slice)),
            ChainTooShort => out.write_str(tr!(chain_too_short)),
            SweepRefused(cause) => out.write_str(&tr!(sweep_refused, cause = cause.to_string())),
            NothingToPaste => out.write_str(tr!(nothing_to_paste)),
            PictureRefused(cause) => out.write_str(&tr!(picture_refused, cause = cause.to_string())),
            PictureInStudentView => out.write_str(tr!(picture_in_student_view)),
            TableRefused { name, cause } => write!(out, "{name}: {cause}"),
            DataNeedBody => out.write_str(tr!(data_need_a_body)),
            DataInStudentView => out.write_str(tr!(data_in_student_view)),
            HandInsNeedHandOut => out.write_str(tr!(hand_ins_need_hand_out)),
            HandInsInStudentView => out.write_str(tr!(hand_ins_in_student_view)),
            CopyFailed(cause) => out.write_str(&tr!(copy_failed, cause)),
            PictureFailed(cause) => out.write_str(&tr!(picture_failed, cause)),
            LinkCopied => out.write_str(tr!(web_link_copied)),
            PasteRefused => out.write_str(tr!(web_paste_refused)),
            OpenRefused => out.write_str(tr!(web_open_refused)),
            ExportFailed(error) => write!(out, "{error}"),
            AutosaveFailed(error) => out.write_str(&tr!(autosave_failed, error = error.to_string())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{Body, Notices};

    #[test]
    fn every_warning_of_the_engine_is_translated() {
        let all = Notices {
            undefined_formula: true,
            dropped_actions: true,
            too_many_bodies: true,
            jammed: true,
            held_to_limit: true,
            too_fast: true,
            softened_springs: true,
            softened_buoyancy: true,
            inexact: true,
        };
        Locale::choose(Some("es"), &[]).speak();
        all.messages().for_each(|message| assert_ne!(inexactness(message), message));
    }

    #[test]
    fn a_refusal_has_the_windows_name_for_the_field_and_its_decimal_mark() {
        Locale::choose(Some("pt"), &[]).speak();
        let error = Body::default().set_mass(-1.5).unwrap_err();
        assert_eq!(
            Notice::from(error).to_string(),
            "Valor recusado: massa deve ser maior que 0, e não -1,5."
        );
    }
}
