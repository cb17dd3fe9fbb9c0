//! Typed text in; a checked search, or an error that names the setting, out.

mod error;
mod field;
mod presentation;
mod summary;

pub use error::Error;
pub use field::{Field, Form};
pub use presentation::{PANELS, Presentation};
pub use summary::Summary;

use crate::parse::{self, Fault, MAX_ITEMS, text};
use crate::problems::{CATALOG, Entry};
use crate::scene::Illustrated;
use crate::search::{Mistake, Search, Value};
use crate::teaching::check_length;

/// The greatest whole number that JavaScript holds exactly.
const MAX_COUNT: u64 = (1 << 53) - 1;
/// Longer text is refused unread.
const MAX_TEXT: usize = 4096;

/// Named settings as text, from attributes, a URL or an API call.
///
/// ```
/// use backtrack_viz::Settings;
///
/// let search = Settings::from_query("problem=permutations&items=2，3，5").search()?;
/// assert_eq!(search.filter_map(|event| event.path).count(), 6);
///
/// let error = Settings::from_query("n=4.5").search().err().unwrap();
/// assert_eq!(error.to_string(), r#"Cannot use n = "4.5": it must be a whole number from 0 to 32."#);
/// # Ok::<(), backtrack_viz::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    /// Reads `name=value&name`. Nothing is percent-decoded.
    pub fn from_query(query: &str) -> Self {
        let mut settings = Self::default();
        for pair in query.split('&').filter(|pair| !pair.trim().is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            settings.set(name, value);
        }
        settings
    }

    /// The settings in which the run to compare with differs. `compare` holds them as a
    /// [query](Self::from_query), in which `;` may stand for `&`.
    pub fn rival(&self) -> Option<Self> {
        let query =
            self.get("compare").filter(|text| !text.trim().is_empty() && text::switch(text))?;
        let mark = |typed| if text::plain(typed) == ';' { '&' } else { text::plain(typed) };
        Some(Self::from_query(&query.chars().take(MAX_TEXT).map(mark).collect::<String>()))
    }

    /// The name of every setting.
    pub fn names() -> Vec<&'static str> {
        let mut names = vec!["problem"];
        for field in CATALOG.iter().flat_map(|entry| entry.fields) {
            if !names.contains(&field.name) {
                names.push(field.name);
            }
        }
        [&names[..], &["source", "limit", "mistake"], presentation::NAMES].concat()
    }

    /// Gives a setting a value, in place of any that it had.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = text::word(name);
        self.0.retain(|pair| pair.0 != name);
        self.0.push((name, value.into()));
    }

    /// The text of a setting, if it was given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// Each name with its text.
    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// The built-in problem that is asked for.
    pub fn entry(&self) -> Result<&'static Entry, Error> {
        let names: Vec<_> = CATALOG.iter().map(|entry| entry.name).collect();
        Ok(CATALOG[self.optional("problem", &|text| text::keyword(text, &names))?.unwrap_or(0)])
    }

    /// The search that these settings describe, at step 0.
    pub fn search(&self) -> Result<Search<dyn Illustrated>, Error> {
        let entry = self.entry()?;
        let mut search = self.search_of(&|| (entry.build)(self))?;
        search.mistake = self.mistake()?;
        check_length(self, &search)?;
        Ok(search)
    }

    /// A search of any problem, under these settings' `limit`.
    pub(crate) fn search_of(
        &self,
        build: &dyn Fn() -> Result<Box<dyn Illustrated>, Error>,
    ) -> Result<Search<dyn Illustrated>, Error> {
        let names = Self::names();
        if let Some((name, value)) = self.0.iter().find(|pair| !names.contains(&pair.0.as_str())) {
            return Err(Error::new(name, value, Fault::Unknown { allowed: names.join(", ") }));
        }
        let limit = self.optional("limit", &|text| text::whole(text, 1, MAX_COUNT))?;
        Ok(Search::boxed(build()?).limit(limit.unwrap_or(u64::MAX)))
    }

    pub(crate) fn mistake(&self) -> Result<Option<Mistake>, Error> {
        let mistake = self.mistake_among(self.entry()?.mistakes)?;
        // A student practises the correct algorithm.
        Ok(mistake.filter(|_| !self.get("practice").is_some_and(text::switch)))
    }

    pub(crate) fn mistake_among(&self, mistakes: &[Mistake]) -> Result<Option<Mistake>, Error> {
        let mut names = vec!["none"];
        names.extend(mistakes.iter().map(|mistake| mistake.name()));
        let position = self.optional("mistake", &|text| text::keyword(text, &names))?;
        Ok(position.and_then(|position| position.checked_sub(1)).map(|index| mistakes[index]))
    }

    /// Reads a field, or its default, with any parser.
    pub(crate) fn read<T>(
        &self,
        field: &Field,
        parse: &dyn Fn(&str) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        let text = self.get(field.name).unwrap_or(field.default);
        let parsed =
            if text.len() > MAX_TEXT { Err(too_long(field)) } else { parse(text::unfenced(text)) };
        parsed.map_err(|fault| self.blame(field, fault))
    }

    pub(crate) fn blame(&self, field: &Field, fault: Fault) -> Error {
        Error::new(field.name, self.get(field.name).unwrap_or(field.default), fault)
    }

    /// Reads a field as a number: itself, a keyword's position, or 1 for a switch that is on.
    pub(crate) fn number(&self, field: &Field) -> Result<usize, Error> {
        self.read(field, &|text| match field.form {
            Form::Whole { min, max } => text::whole(text, min, max).map(|number| number as usize),
            Form::Keyword { allowed } => text::keyword(text, allowed),
            Form::Switch | Form::Text => Ok(text::switch(text).into()),
        })
    }

    pub(crate) fn list(&self, field: &Field) -> Result<Vec<Value>, Error> {
        self.read(field, &|text| Ok(parse::list(text)?.value))
    }

    /// Reads a setting that may be absent or blank.
    fn optional<T>(
        &self,
        name: &'static str,
        parse: &dyn Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Error> {
        let is_given = self.get(name).is_some_and(|text| !text.trim().is_empty());
        is_given.then(|| self.read(&Field::text(name, ""), parse)).transpose()
    }
}

fn too_long(field: &Field) -> Fault {
    match field.form {
        Form::Whole { min, max } => Fault::Whole { min, max },
        _ if field.name == "items" => Fault::TooManyItems { max: MAX_ITEMS },
        _ => Fault::TooLong { max: MAX_TEXT },
    }
}
