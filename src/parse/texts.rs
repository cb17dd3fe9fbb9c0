use serde::Serialize;

use super::{Fault, Field, Form, Note, Parsed, excerpt, spread, text};

/// Longer text is refused unread.
pub(crate) const MAX_TEXT: usize = 4096;

/// A setting that cannot be used. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("Cannot use {setting} = \"{value}\": {fault}.")]
pub struct Error {
    /// Its name.
    pub setting: String,
    /// The start of what was given.
    pub value: String,
    /// What is wrong, and what is allowed.
    pub fault: Fault,
}

impl Error {
    /// Blames a setting.
    pub fn new(setting: &str, value: &str, fault: Fault) -> Self {
        Self { setting: excerpt(setting), value: excerpt(value), fault }
    }
}

/// Notes, each with the name of the field that it is about.
type FieldNotes = Vec<(&'static str, Note)>;

/// Typed texts by name. A fault in reading one becomes an [`Error`] that names it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts(Vec<(String, String)>);

impl Texts {
    pub fn set(&mut self, name: &str, value: &str) {
        let name = text::word(name);
        self.0.retain(|pair| pair.0 != name);
        self.0.push((name, value.into()));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// Whether a switch is given, and not turned off.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(text::switch)
    }

    /// Reads a field, or its default.
    pub fn read<T>(
        &self,
        field: &Field,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        parse(self.text_of(field)?).map_err(|fault| self.blame(field, fault))
    }

    /// The text of a field, or its default, unless that is too long to read.
    fn text_of(&self, field: &Field) -> Result<&str, Error> {
        let typed = self.get(field.name).unwrap_or(field.default);
        let fault = match field.form {
            _ if typed.len() <= MAX_TEXT => return Ok(typed),
            Form::Whole { min, max } => Fault::Whole { min, max },
            _ => Fault::TooLong { max: MAX_TEXT },
        };
        Err(self.blame(field, fault))
    }

    /// Reads a setting that may be absent or blank.
    pub fn optional<T>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Error> {
        let mut value = None;
        self.read_given(name, &mut |typed| parse(typed).map(|parsed| value = Some(parsed)))?;
        Ok(value)
    }

    /// Calls `read` with the text of a setting, unless that is absent or blank.
    pub fn read_given(
        &self,
        name: &'static str,
        read: &mut dyn FnMut(&str) -> Result<(), Fault>,
    ) -> Result<(), Error> {
        if self.get(name).is_none_or(|typed| typed.trim().is_empty()) {
            return Ok(());
        }
        let field = Field::keyword(name, &[""]);
        read(text::unfenced(self.text_of(&field)?, &mut Vec::new()))
            .map_err(|fault| self.blame(&field, fault))
    }

    /// These texts, with each that holds several inputs [spread] over the `fields`, and the notes
    /// on each field. A field that is set by itself keeps its text.
    pub fn spread(&self, fields: &[Field]) -> Result<(Self, FieldNotes), Error> {
        let (mut texts, mut remarks) = (self.clone(), Vec::new());
        for field in fields {
            let Some(typed) = self.get(field.name) else { continue };
            let Parsed { value: shares, mut notes } =
                spread(typed, field, fields).map_err(|fault| self.blame(field, fault))?;
            for (setting, item) in shares {
                if setting == field.name || texts.get(setting).is_none() {
                    texts.set(setting, &item);
                } else {
                    notes.retain(|note| note.setting() != Some(setting));
                    notes.push(Note::Overridden { item, setting });
                }
            }
            remarks.extend(notes.into_iter().map(|note| (field.name, note)));
        }
        Ok((texts, remarks))
    }

    pub fn blame(&self, field: &Field, fault: Fault) -> Error {
        Error::new(field.name, self.get(field.name).unwrap_or(field.default), fault)
    }
}
