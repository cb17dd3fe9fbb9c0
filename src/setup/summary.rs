use serde::Serialize;

use crate::parse::{Error, Fault, Form};
use crate::problems::{Entry, Inputs, Instance, Mistake, Remark};
use crate::scene::Variable;

/// What was read from the settings: enough to write the program that they describe.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The problem's keyword.
    pub problem: String,
    /// Its inputs, named as in the listings.
    pub inputs: Vec<Variable>,
    /// Its keywords, its switches that are on, and facts about its inputs such as `repeats`.
    pub flags: Vec<&'static str>,
    /// The flags that it could have, and does not.
    pub off_flags: Vec<&'static str>,
    /// The flags that pick a method of checking. They change the code and its cost, but not the
    /// events.
    pub methods: Vec<&'static str>,
    /// The mistakes that can be made in it.
    pub mistakes: Vec<&'static str>,
    /// The mistake that is on.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub mistake: Option<Mistake>,
    /// The number of solutions after which the run stops.
    pub limit: Option<u64>,
    /// Notes about what was ignored or interpreted in the inputs.
    pub remarks: Vec<Remark>,
}

impl Summary {
    pub(super) fn new(problem: String, instance: &Instance, limit: Option<u64>) -> Self {
        let flags =
            |on| instance.flags.iter().filter(|flag| flag.1 == on).map(|flag| flag.0).collect();
        Self {
            problem,
            inputs: instance.inputs.clone(),
            flags: flags(true),
            off_flags: flags(false),
            methods: Vec::new(),
            mistakes: Vec::new(),
            mistake: None,
            limit,
            remarks: Vec::new(),
        }
    }

    pub(super) fn of_entry(
        entry: &Entry,
        instance: &Instance,
        inputs: Inputs,
        limit: Option<u64>,
    ) -> Result<Self, Error> {
        let mut summary = Self::new(entry.name.into(), instance, limit);
        for field in entry.fields {
            match field.form {
                Form::Keyword { allowed, method } => {
                    let picked = inputs.keyword(field)?;
                    if let Some(mistake) =
                        inputs.mistake.filter(|mistake| mistake.ruled_out_by.contains(&picked))
                    {
                        let item = [field.name, picked].join("=");
                        return Err(Error::new("mistake", mistake.name, Fault::RuledOut { item }));
                    }
                    allowed.iter().for_each(|&word| summary.add_flag(word, word == picked));
                    summary.methods.extend(method.then_some(picked));
                }
                Form::Switch => summary.add_flag(field.name, inputs.switch(field)),
                _ => {}
            }
        }
        for mistake in entry.mistakes {
            if !mistake.ruled_out_by.iter().any(|flag| summary.flags.contains(flag)) {
                summary.mistakes.push(mistake.name);
            }
        }
        // A switch can make a mistake correct: with `reuse`, passing `i` as `start` is right.
        let mistake = inputs.mistake.filter(|mistake| summary.mistakes.contains(&mistake.name));
        Ok(Self { mistake, remarks: inputs.remarks, ..summary })
    }

    fn add_flag(&mut self, name: &'static str, is_on: bool) {
        if is_on { &mut self.flags } else { &mut self.off_flags }.push(name);
    }
}
