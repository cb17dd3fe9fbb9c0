//! The ways in which a case is handed to a program: as arguments, or as standard input.

use serde::Serialize;

use super::exercises::{Case, Exercise, items};
use backtrack_viz::search::Value;

/// An exercise's cases, posed in one way. A program passes if it is right under any convention.
#[derive(PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Convention {
    /// Whether the whole program is run on standard input. If not, one function is called.
    pub reads_input: bool,
    /// The smallest first.
    pub cases: Vec<PosedCase>,
    /// The position of the case that a statement shows.
    pub sample: usize,
}

/// One case, as a program gets it.
#[derive(Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PosedCase {
    /// Its standard input.
    pub input: String,
    /// Its arguments, as a JSON list. For a whole program, these are what the input stands for.
    pub arguments: String,
    /// The names of the arguments, or none.
    pub names: Vec<String>,
}

/// Another list of arguments that people write a function for: their names, and their values.
pub type Signature = (&'static [&'static str], fn(&Case) -> Case);

/// Which lists have their length before them in the input.
#[derive(Clone, Copy, PartialEq)]
enum Lengths {
    /// Each argument that is a list. A grid also has its width.
    Arguments,
    /// Each row of a table too.
    All,
    None,
}

/// How arguments are laid out as input. Programs that read by lines depend on it.
#[derive(Clone, Copy)]
struct InputFormat {
    lengths: Lengths,
    between_numbers: &'static str,
    between_cells: &'static str,
}

const STATED: InputFormat =
    InputFormat { lengths: Lengths::Arguments, between_numbers: " ", between_cells: " " };

const INPUT_FORMATS: [InputFormat; 6] = [
    STATED,
    InputFormat { between_numbers: "\n", ..STATED },
    InputFormat { between_cells: "", ..STATED },
    InputFormat { lengths: Lengths::None, ..STATED },
    InputFormat { lengths: Lengths::None, between_cells: "", ..STATED },
    InputFormat { lengths: Lengths::All, ..STATED },
];

impl InputFormat {
    fn write(self, names: &[&str], case: &Case) -> String {
        let mut text = String::new();
        for (index, (&name, value)) in names.iter().zip(case).enumerate() {
            let is_number = |it: Option<&Value>| matches!(it, Some(Value::Whole(_)));
            text += &match value {
                Value::List(list) => self.list(list, name == "grid"),
                _ if is_number(Some(value)) && is_number(case.get(index + 1)) => {
                    format!("{value}{}", self.between_numbers)
                }
                _ => format!("{value}\n"),
            };
        }
        text
    }

    fn list(self, list: &[Value], is_grid: bool) -> String {
        let rows: Vec<_> = match list.first() {
            Some(Value::List(_)) => list.iter().filter_map(items).collect(),
            _ => return self.heading(list.len().to_string()) + &joined(list, " ") + "\n",
        };
        let heading = match self.lengths {
            Lengths::Arguments if is_grid => format!("{} {}", rows.len(), rows[0].len()),
            _ => rows.len().to_string(),
        };
        let line = |row: &Vec<Value>| match self.lengths {
            Lengths::All => format!("{} {}\n", row.len(), joined(row, " ")),
            _ => joined(row, if is_grid { self.between_cells } else { " " }) + "\n",
        };
        self.heading(heading) + &rows.iter().map(line).collect::<String>()
    }

    fn heading(self, lengths: String) -> String {
        if self.lengths == Lengths::None { String::new() } else { lengths + "\n" }
    }
}

pub fn joined(values: &[Value], separator: &str) -> String {
    values.iter().map(Value::to_string).collect::<Vec<_>>().join(separator)
}

/// The conventions of a built-in exercise. Of each kind, the one that its statement gives is first.
pub fn conventions(exercise: &Exercise, cases: &[&Case], sample: usize) -> Vec<Convention> {
    let posed = |names: &[&str], arguments: &Case| PosedCase {
        input: String::new(),
        arguments: serde_json::to_string(arguments).unwrap_or_default(),
        names: names.iter().map(|it| it.to_string()).collect(),
    };
    let stated: Signature = (exercise.parameters, Case::clone);
    let calls = [&stated].into_iter().chain(exercise.signatures).map(|(names, convert)| {
        let cases = cases.iter().map(|case| posed(names, &convert(case))).collect();
        Convention { reads_input: false, cases, sample }
    });
    let mut all: Vec<Convention> = calls.collect();
    for format in INPUT_FORMATS {
        let pose = |case: &&Case| PosedCase {
            input: format.write(exercise.parameters, case),
            ..posed(exercise.parameters, case)
        };
        let convention =
            Convention { reads_input: true, cases: cases.iter().map(pose).collect(), sample };
        if !all.contains(&convention) {
            all.push(convention);
        }
    }
    all
}

/// The sample is the first case with several results that are still quick to read. If there is
/// none, it is a case that is small, but past the trivial ones.
pub fn sample_among(result_counts: &[usize]) -> usize {
    let is_telling = |count: &usize| (2..=8).contains(count);
    result_counts.iter().position(is_telling).unwrap_or(result_counts.len() / 3)
}
