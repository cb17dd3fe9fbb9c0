use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// Something that a check demands of a candidate.
///
/// ```
/// use backtrack_viz::Rule;
///
/// const COLUMN: &Rule = &Rule { kind: "column", facts: &["row", "column"] };
/// assert_eq!(COLUMN.broken(0, 2).fact("column"), Some(2));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name.
    pub kind: &'static str,
    /// The names of up to two numbers that show how it was broken.
    pub facts: &'static [&'static str],
}

/// Why a candidate was rejected. Most events carry one, so it is kept small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The rule that it broke.
    pub rule: &'static Rule,
    pub(crate) numbers: [u8; 2],
}

impl Rule {
    /// A rejection under this rule. Facts are below 256; those that it does not name are ignored.
    #[inline(always)]
    pub const fn broken(&'static self, first: usize, second: usize) -> Reason {
        Reason { rule: self, numbers: [first as u8, second as u8] }
    }
}

impl Reason {
    pub(crate) const NONE: Self = Rule::broken(&Rule { kind: "", facts: &[] }, 0, 0);

    /// Looks a fact up by name.
    pub fn fact(&self, name: &str) -> Option<usize> {
        let position = self.rule.facts.iter().position(|&fact| fact == name)?;
        self.numbers.get(position).map(|&number| number.into())
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("Reason", 3)?;
        fields.serialize_field("kind", self.rule.kind)?;
        for (name, number) in self.rule.facts.iter().zip(self.numbers) {
            fields.serialize_field(name, &usize::from(number))?;
        }
        fields.end()
    }
}
