use super::{MAX_COUNT, Presentation, Summary};
use crate::parse::{Error, Fault, MAX_TEXT, Texts, text};
use crate::problems::{CATALOG, Entry, Inputs, Instance, Mistake, Remark};
use crate::scene::AnySearch;
use crate::search::Search;
use crate::teaching::{Review, longest_buggy_run};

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
pub struct Settings {
    pub(super) texts: Texts,
    /// The names of the settings that an add-on reads.
    added_names: Vec<String>,
}

impl Settings {
    /// Reads `name=value&name`. Nothing is percent-decoded.
    pub fn from_query(query: &str) -> Self {
        Self::default().with(query)
    }

    /// Reads a [query](Self::from_query) that is itself a setting, in which `;` may stand for `&`.
    pub fn from_compact(query: &str) -> Self {
        let mark = |typed| if text::plain(typed) == ';' { '&' } else { text::plain(typed) };
        Self::from_query(&query.chars().take(MAX_TEXT).map(mark).collect::<String>())
    }

    /// Also accepts these settings, which the caller reads. Any other unknown name is refused.
    pub fn allowing(self, added_names: Vec<String>) -> Self {
        Self { added_names, ..self }
    }

    /// The name of every built-in setting.
    pub fn names() -> Vec<&'static str> {
        [Self::input_names(), Self::general_names()].concat()
    }

    /// `problem`, and the inputs of the built-in problems.
    pub(crate) fn input_names() -> Vec<&'static str> {
        let mut names = vec!["problem"];
        for field in CATALOG.iter().flat_map(|entry| entry.fields) {
            if !names.contains(&field.name) {
                names.push(field.name);
            }
        }
        names
    }

    /// The settings that apply to any problem.
    pub(crate) fn general_names() -> Vec<&'static str> {
        [&["limit", "mistake", "compare"], Presentation::NAMES].concat()
    }

    /// Gives a setting a value, in place of any that it had.
    pub fn set(&mut self, name: &str, value: &str) {
        self.texts.set(name, value);
    }

    /// The text of a setting, if it was given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.texts.get(name)
    }

    /// Each name with its text.
    pub fn pairs(&self) -> &[(String, String)] {
        self.texts.pairs()
    }

    /// The built-in problem that is asked for.
    pub fn entry(&self) -> Result<&'static Entry, Error> {
        let names: Vec<_> = CATALOG.iter().map(|entry| entry.name).collect();
        let position = self.texts.optional("problem", |text| text::keyword(text, &names))?;
        Ok(CATALOG[position.unwrap_or(0)])
    }

    /// The search that these settings describe, at step 0.
    pub fn search(&self) -> Result<AnySearch, Error> {
        Ok(self.open()?.0)
    }

    /// Like [`search`](Self::search), and also returns a summary of what was read from the
    /// settings.
    pub fn open(&self) -> Result<(AnySearch, Summary), Error> {
        self.check_names()?;
        let entry = self.entry()?;
        let mistake = self.mistake(entry.mistakes)?;
        let (texts, notes) = self.texts.spread(entry.fields)?;
        let remarks = notes.into_iter().map(|(field, note)| Remark::new(field, note)).collect();
        let mut inputs = Inputs { texts: &texts, mistake, remarks };
        let instance = (entry.build)(&mut inputs)?;
        let summary = Summary::of_entry(entry, &instance, inputs, self.limit()?)?;
        let search = start(instance, &summary);
        if let Some(mistake) = mistake
            && let Some(max) = longest_buggy_run(search.clone())
        {
            return Err(Error::new("mistake", mistake.name, Fault::LongMistake { max }));
        }
        Ok((search, summary))
    }

    /// The search of a problem from outside the catalog, under these settings.
    pub fn open_own(&self, instance: Instance) -> Result<(AnySearch, Summary), Error> {
        self.check_names()?;
        self.mistake(&[])?;
        let problem = text::word(self.get("problem").unwrap_or(""));
        let summary = Summary::new(problem, &instance, self.limit()?);
        Ok((start(instance, &summary), summary))
    }

    /// The overrides that `compare` gives for the second run of a comparison.
    pub fn rival(&self) -> Option<Self> {
        let query =
            self.get("compare").filter(|text| !text.trim().is_empty() && text::switch(text))?;
        Some(Self::from_compact(query))
    }

    /// Judges the run that these settings describe, if they have a mistake on.
    pub fn review(&self) -> Result<Option<Review>, Error> {
        let buggy = self.search()?;
        let has_bug = buggy.bug().is_some();
        has_bug
            .then(|| Ok(Review::new(buggy, self.without_mistake_or_limit().search()?)))
            .transpose()
    }

    /// The whole, correct run of the same problem at another size, if it has sizes.
    ///
    /// ```
    /// use backtrack_viz::{Run, Settings};
    ///
    /// let twelve = Settings::from_query("problem=queens").resized(12).unwrap();
    /// assert_eq!(Run::new(twelve.search()?).totals().candidates(), 10_103_868);
    /// # Ok::<(), backtrack_viz::Error>(())
    /// ```
    pub fn resized(&self, size: usize) -> Option<Self> {
        Some(self.without_mistake_or_limit().with(&self.entry().ok()?.growth?(size)))
    }

    fn without_mistake_or_limit(&self) -> Self {
        self.clone().with("mistake=&limit=")
    }

    fn with(mut self, query: &str) -> Self {
        for pair in query.split('&').filter(|pair| !pair.trim().is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            self.set(name, value);
        }
        self
    }

    fn check_names(&self) -> Result<(), Error> {
        let added = self.added_names.iter().map(String::as_str).collect();
        let names = [Self::input_names(), added, Self::general_names()].concat();
        match self.pairs().iter().find(|pair| !names.contains(&pair.0.as_str())) {
            Some((name, value)) => {
                Err(Error::new(name, value, Fault::Unknown { allowed: names.join(", ") }))
            }
            None => Ok(()),
        }
    }

    fn limit(&self) -> Result<Option<u64>, Error> {
        self.texts.optional("limit", |text| text::whole(text, 1, MAX_COUNT))
    }

    fn mistake(&self, mistakes: &[Mistake]) -> Result<Option<Mistake>, Error> {
        let mut names = vec!["none"];
        names.extend(mistakes.iter().map(|mistake| mistake.name));
        let position = self.texts.optional("mistake", |text| text::keyword(text, &names))?;
        let mistake =
            position.and_then(|position| position.checked_sub(1)).map(|index| mistakes[index]);
        // A student practises the correct algorithm.
        Ok(mistake.filter(|_| !self.texts.is_on("practice")))
    }
}

fn start(instance: Instance, summary: &Summary) -> AnySearch {
    let search = Search::of(instance.model).limit(summary.limit.unwrap_or(u64::MAX));
    let search = search.ending_at(instance.last_step);
    match summary.mistake {
        Some(mistake) => search.with_bug(mistake.bug),
        None => search,
    }
}
