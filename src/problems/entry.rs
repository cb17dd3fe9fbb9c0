//! A problem's entry in the catalog, and the reader for its inputs.

use serde::Serialize;

use crate::parse::{self, Error, Fault, Field, Form, Note, Parsed, Texts, text};
use crate::scene::{Drawable, Illustrated, Variable};
use crate::search::{Bug, Typed, Value};

/// A built-in problem, before its inputs are known.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Entry {
    /// Its keyword in settings.
    pub name: &'static str,
    /// Its inputs.
    pub fields: &'static [Field],
    /// The mistakes that are made in it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub mistakes: &'static [Mistake],
    /// Inputs worth showing: a name to translate, and a query.
    pub presets: &'static [(&'static str, &'static str)],
    /// The settings with which the picker opens the problem, if the defaults are a poor
    /// introduction.
    pub opening: &'static str,
    /// Another problem that finds the same results in another way.
    pub twin: Option<&'static str>,
    /// For the growth chart: the inputs of a given size, as a query.
    #[serde(skip)]
    pub(crate) growth: Option<fn(usize) -> String>,
    #[serde(skip)]
    pub(crate) build: Build,
}

type Build = fn(&mut Inputs) -> Result<Instance, Error>;

impl Entry {
    /// A problem with no mistakes, examples, twin or growth. Entries fill those in.
    pub(super) const fn new(name: &'static str, fields: &'static [Field], build: Build) -> Self {
        Self {
            name,
            fields,
            mistakes: &[],
            presets: &[],
            opening: "",
            twin: None,
            growth: None,
            build,
        }
    }
}

/// The growth chart's inputs for a problem whose size is its `n`.
pub(super) fn grow_n(size: usize) -> String {
    format!("n={size}")
}

/// A bug that students write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Mistake {
    /// Its keyword in settings.
    pub name: &'static str,
    /// The bug that the search executes for this mistake.
    #[serde(skip)]
    pub bug: Bug,
    /// The keywords and switches with which this mistake cannot be made.
    #[serde(skip)]
    pub ruled_out_by: &'static [&'static str],
}

pub(super) const NO_UNDO: Mistake = Mistake { bug: Bug::NoUndo, ..Mistake::own("no-undo") };
pub(super) const NO_COPY: Mistake = Mistake { bug: Bug::NoCopy, ..Mistake::own("no-copy") };
pub(super) const NO_RETURN: Mistake = Mistake { bug: Bug::NoReturn, ..Mistake::own("no-return") };

pub(super) const TIGHT_BOUND: Mistake =
    Mistake { ruled_out_by: &["remaining", "cost", "none"], ..Mistake::own("tight-bound") };

impl Mistake {
    /// A mistake that a problem executes itself.
    pub(super) const fn own(name: &'static str) -> Self {
        Self { name, bug: Bug::InProblem, ruled_out_by: &[] }
    }
}

/// Reads a problem's input fields, and collects notes for the user about how they were read.
pub struct Inputs<'a> {
    pub(crate) texts: &'a Texts,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) remarks: Vec<Remark>,
}

/// Something that the reader should know about how a field was read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Remark {
    /// The field's name.
    pub field: &'static str,
    /// What was done, in a form that can be translated.
    pub note: Note,
    /// The same in English.
    pub text: String,
}

impl Remark {
    pub(crate) fn new(field: &'static str, note: Note) -> Self {
        Self { field, text: note.to_string(), note }
    }
}

impl Inputs<'_> {
    /// Whether this mistake is on.
    pub(super) fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub(super) fn number(&mut self, field: &Field) -> Result<usize, Error> {
        let Form::Whole { min, max } = field.form else {
            unreachable!("{} is no number", field.name)
        };
        Ok(self.read(field, |typed| text::quantity(typed, min, max))? as usize)
    }

    pub(crate) fn keyword(&self, field: &Field) -> Result<&'static str, Error> {
        let Form::Keyword { allowed, .. } = field.form else {
            unreachable!("{} is no keyword", field.name)
        };
        Ok(allowed[self.texts.read(field, |typed| text::keyword(typed, allowed))?])
    }

    pub(crate) fn switch(&self, field: &Field) -> bool {
        self.texts.is_on(field.name)
    }

    pub(super) fn list(&mut self, field: &Field) -> Result<Vec<Value>, Error> {
        self.read(field, parse::list)
    }

    /// Reads a list of up to `count` whole numbers from 1 to `max`, which may have a unit.
    pub(super) fn amounts(
        &mut self,
        field: &Field,
        count: usize,
        max: i64,
    ) -> Result<Vec<u32>, Error> {
        let items = self.read(field, |typed| parse::amounts(typed, count))?;
        let mut numbers = Vec::new();
        for item in items {
            // One word or leading zero makes all the items text, so each is read again by itself.
            match text::number(&item.to_string()) {
                Some(Value::Whole(number)) if (1..=max).contains(&number) => {
                    numbers.push(number as u32)
                }
                _ => {
                    let position = numbers.len() + 1;
                    let message = format!(
                        "item {position} is \"{item}\", but each must be a whole number from 1 to {max}"
                    );
                    let facts = [position.into(), item, max.into()];
                    return Err(
                        self.refuse(field, Fault::unsuitable("not-positive", &message, facts))
                    );
                }
            }
        }
        Ok(numbers)
    }

    /// Reads a field, and keeps its notes.
    pub(super) fn read<T>(
        &mut self,
        field: &Field,
        parse: impl Fn(&str) -> Result<Parsed<T>, Fault>,
    ) -> Result<T, Error> {
        let Parsed { value, notes } = self.texts.read(field, parse)?;
        notes.into_iter().for_each(|note| self.remark(field, note));
        Ok(value)
    }

    pub(super) fn remark(&mut self, field: &Field, note: Note) {
        self.remarks.push(Remark::new(field.name, note));
    }

    /// Refuses a field that was read, but does not suit the problem.
    pub(super) fn refuse(&self, field: &Field, fault: Fault) -> Error {
        self.texts.blame(field, fault)
    }
}

/// A problem with its inputs.
pub struct Instance {
    pub(crate) model: Box<dyn Drawable>,
    pub(crate) inputs: Vec<Variable>,
    pub(crate) flags: Vec<(&'static str, bool)>,
    /// The step on which the run is cut short, with its calls still open.
    pub(crate) last_step: u64,
}

impl Instance {
    /// `inputs` are named as in the listings.
    pub fn new(problem: impl Illustrated + 'static, inputs: Vec<Variable>) -> Self {
        Self {
            model: Box::new(Typed::new(problem)),
            inputs,
            flags: Vec::new(),
            last_step: u64::MAX,
        }
    }

    /// Adds a fact about the inputs that listings and sentences can depend on.
    pub(super) fn flag(mut self, name: &'static str, is_on: bool) -> Self {
        self.flags.push((name, is_on));
        self
    }

    /// Cuts the run short on this step.
    pub fn ending_at(self, last_step: u64) -> Self {
        Self { last_step, ..self }
    }
}
