use std::fmt::{self, Display};
use std::rc::Rc;

use serde::{Serialize, Serializer};

/// A choice or a variable as the learner knows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A whole number.
    Whole(i64),
    /// Any other number. Keeping its digits spares the wasm module a float formatter.
    Decimal {
        /// How it is written.
        digits: Rc<str>,
        /// Its [`f64::to_bits`].
        bits: u64,
    },
    /// True or false.
    Flag(bool),
    /// A word or a symbol.
    Text(Rc<str>),
    /// A pair or a list.
    List(Rc<[Value]>),
}

impl Value {
    pub(crate) fn numbers(numbers: &[usize]) -> Self {
        numbers.iter().copied().collect()
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Whole(number as i64)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Whole(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Vec<Value>> for Value {
    fn from(values: Vec<Value>) -> Self {
        Self::List(values.into())
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().map(Into::into).collect::<Vec<_>>().into()
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Decimal { digits: text, .. } | Self::Text(text) => out.write_str(text),
            Self::List(values) => write!(out, "[{}]", join(values, ",")),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole(number) => out.serialize_i64(*number),
            Self::Decimal { bits, .. } => out.serialize_f64(f64::from_bits(*bits)),
            Self::Flag(flag) => out.serialize_bool(*flag),
            Self::Text(text) => out.serialize_str(text),
            Self::List(values) => values.serialize(out),
        }
    }
}

pub(crate) fn join(values: &[Value], separator: &str) -> String {
    values.iter().map(Value::to_string).collect::<Vec<_>>().join(separator)
}
