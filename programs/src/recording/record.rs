//! The record as a recorder wrote it. A program can forge its record, so every index is checked.

use serde::Deserialize;

use super::opcodes::Opcode;
pub(super) use super::opcodes::Shape;

/// What a program did, in the format of `docs/record.md`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    #[serde(skip)]
    log: Vec<i32>,
    pub(super) constants: Vec<Constant>,
    pub(super) spelling: Spelling,
    pub(super) functions: Vec<Function>,
    pub(super) variables: Vec<Variable>,
    pub(super) sites: Vec<Site>,
    pub(super) reads: Vec<String>,
    pub(super) made_distinct: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Constant {
    Null,
    Flag(bool),
    Text(String),
    Number { number: String },
    Shown { shown: String },
}

#[derive(Default, Deserialize)]
pub(super) struct Spelling {
    pub r#true: String,
    pub r#false: String,
    pub null: String,
}

#[derive(Deserialize)]
pub(super) struct Function {
    pub name: String,
    pub line: u32,
    pub parameters: Vec<usize>,
}

#[derive(Deserialize)]
pub(super) struct Variable {
    pub name: String,
    pub function: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Site {
    pub line: u32,
    pub text: String,
    pub reads: Vec<String>,
    pub binds: Vec<usize>,
    pub within: Option<usize>,
    pub part: Option<Chain>,
    /// The signs of the terms on the left, the operator, and the signs of those on the right.
    pub comparison: Option<(String, String, String)>,
    pub branching: Option<Branching>,
}

/// What joins a part of a test to the other parts.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Chain {
    And,
    Or,
    Only,
}

/// What the outcomes of a test lead to.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Branching {
    /// The arm for a test that holds, and the arm for one that fails.
    arms: [Arm; 2],
    /// How many of the function's search calls are in neither arm.
    pub other_calls: i32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Arm {
    /// How many search calls are written in it.
    pub calls: i32,
    /// Whether it is an alternative to the other arm, and does more than give up.
    pub acts: bool,
}

impl Branching {
    /// The arm that runs for this outcome, and the arm that does not.
    pub fn taken_and_skipped(self, held: bool) -> (Arm, Arm) {
        (self.arms[usize::from(!held)], self.arms[usize::from(held)])
    }
}

/// A value: a small whole number, a constant or an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Word(pub i32);

impl Word {
    pub fn of_whole(number: i32) -> Self {
        Self(number << 2)
    }

    pub fn of_object(object: usize) -> Self {
        Self((object as i32) << 2 | 2)
    }

    pub fn whole(self) -> Option<i32> {
        (self.0 & 3 == 0).then_some(self.0 >> 2)
    }

    pub fn constant(self) -> Option<usize> {
        (self.0 & 3 == 1).then_some((self.0 >> 2) as usize)
    }

    pub fn object(self) -> Option<usize> {
        (self.0 & 3 == 2).then_some((self.0 >> 2) as usize)
    }
}

pub(super) enum Entry<'a> {
    Fill { object: usize, shape: Shape, words: &'a [i32] },
    Push { object: usize, value: Word },
    Pop { object: usize },
    Put { object: usize, key: Word, value: Word },
    Drop { object: usize, key: Word },
    Bind { variable: usize, value: Word },
    Call { function: usize, arguments: &'a [i32] },
    Return { value: Option<Word>, is_recalled: bool },
    Pass { values: &'a [i32] },
    Done,
    Test { held: bool, terms: &'a [i32] },
    Yield { value: Word, is_innermost: bool },
    Print { text: Word, line: u32 },
}

impl Record {
    /// Reads a recorder's two outputs.
    pub fn new(log: Vec<i32>, about: &str) -> Result<Self, serde_json::Error> {
        let mut record = Self { log, ..serde_json::from_str(about)? };
        let variables = record.variables.len();
        let named = record.functions.iter().flat_map(|it| &it.parameters);
        if named.chain(record.sites.iter().flat_map(|site| &site.binds)).any(|&it| it >= variables)
        {
            return Err(serde::de::Error::custom("the record names a variable that it lacks"));
        }
        if record.sites.is_empty() {
            record.sites.push(Site::default());
        }
        Ok(record)
    }

    /// The entry at `position` and its site, and moves past it. The log ends where it is malformed.
    pub(super) fn read(&self, position: &mut usize) -> Option<(usize, Entry<'_>)> {
        let (&head, rest) = self.log.get(*position..)?.split_first()?;
        let site = Some((head >> 4) as usize).filter(|&site| site < self.sites.len())?;
        let number = |at: usize| usize::try_from(*rest.get(at)?).ok();
        // Introducing an object takes several words, so a valid object number is less than the
        // log's length.
        let object = || number(0).filter(|&object| object < self.log.len());
        let word = |at: usize| rest.get(at).copied().map(Word);
        let opcode = Opcode::from_repr((head & 15) as usize)?;
        let (length, entry) = match opcode {
            Opcode::Fill => {
                let (shape, words) =
                    (Shape::from_repr(number(1)?)?, rest.get(3..)?.get(..number(2)?)?);
                (3 + words.len(), Entry::Fill { object: object()?, shape, words })
            }
            Opcode::Push => (2, Entry::Push { object: object()?, value: word(1)? }),
            Opcode::Pop => (1, Entry::Pop { object: object()? }),
            Opcode::Put => (3, Entry::Put { object: object()?, key: word(1)?, value: word(2)? }),
            Opcode::Drop => (2, Entry::Drop { object: object()?, key: word(1)? }),
            Opcode::Bind => {
                let variable = number(0).filter(|&it| it < self.variables.len())?;
                (2, Entry::Bind { variable, value: word(1)? })
            }
            Opcode::Call => {
                let arguments = rest.get(1..=self.functions.get(number(0)?)?.parameters.len())?;
                (1 + arguments.len(), Entry::Call { function: number(0)?, arguments })
            }
            Opcode::Return => (1, Entry::Return { value: Some(word(0)?), is_recalled: false }),
            Opcode::Recall => (1, Entry::Return { value: Some(word(0)?), is_recalled: true }),
            Opcode::Raise => (0, Entry::Return { value: None, is_recalled: false }),
            Opcode::Pass => {
                let values = rest.get(..self.sites[site].binds.len())?;
                (values.len(), Entry::Pass { values })
            }
            Opcode::Done => (0, Entry::Done),
            Opcode::Held | Opcode::Failed => {
                let comparison = self.sites[site].comparison.as_ref();
                let terms = rest.get(..comparison.map_or(0, |it| it.0.len() + it.2.len()))?;
                (terms.len(), Entry::Test { held: matches!(opcode, Opcode::Held), terms })
            }
            Opcode::Yield => (2, Entry::Yield { value: word(0)?, is_innermost: number(1)? == 0 }),
            Opcode::Print => (2, Entry::Print { text: word(0)?, line: number(1)? as u32 }),
        };
        *position += 1 + length;
        Some((site, entry))
    }

    pub(super) fn constant(&self, word: Word) -> Option<&Constant> {
        self.constants.get(word.constant()?)
    }

    pub(super) fn text(&self, word: Word) -> Option<&str> {
        if let Constant::Text(text) = self.constant(word)? { Some(text) } else { None }
    }

    pub(super) fn flag(&self, word: Word) -> Option<bool> {
        if let Constant::Flag(flag) = self.constant(word)? { Some(*flag) } else { None }
    }

    pub(super) fn is_null(&self, word: Word) -> bool {
        matches!(self.constant(word), Some(Constant::Null))
    }

    pub(super) fn number(&self, word: Word) -> Option<f64> {
        match self.constant(word) {
            Some(Constant::Number { number }) => number.parse().ok(),
            _ => word.whole().map(f64::from),
        }
    }

    /// Whether a value is one of the ways to say "nothing": absent, null, false, 0 or "".
    pub(super) fn is_blank(&self, word: Option<Word>) -> bool {
        word.is_none_or(|word| {
            word.whole() == Some(0)
                || self.is_null(word)
                || self.flag(word) == Some(false)
                || self.text(word) == Some("")
        })
    }
}
