use std::fmt::{self, Display};
use std::rc::Rc;

use serde::{Serialize, Serializer};

/// The value of a choice or a variable, for display.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// A whole number.
    Whole(i64),
    /// Any other number. It keeps its digits, so that it shows as it was written.
    Decimal {
        /// How it is written.
        digits: Rc<str>,
        /// The number as [`f64::to_bits`], so that values can be hashed and ordered.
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
    /// The number `units / 10^places`.
    pub fn scaled(mut units: i64, mut places: u32) -> Self {
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        if places == 0 {
            return Self::Whole(units);
        }
        let mut digits = format!("{:01$}", units.unsigned_abs(), places as usize + 1);
        digits.insert(digits.len() - places as usize, '.');
        let sign = if units < 0 { "-" } else { "" };
        let bits = (units as f64 / 10_u64.pow(places) as f64).to_bits();
        Self::Decimal { digits: [sign, &digits].concat().into(), bits }
    }

    /// The reverse of [`scaled`](Self::scaled), if this is a number.
    pub fn units_and_places(&self) -> Option<(i64, u32)> {
        match self {
            Self::Whole(number) => Some((*number, 0)),
            Self::Decimal { digits, .. } => {
                let (whole, fraction) = digits.split_once('.')?;
                Some(([whole, fraction].concat().parse().ok()?, fraction.len() as u32))
            }
            _ => None,
        }
    }

    /// The nearest double, if this is a number.
    pub fn to_f64(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Decimal { bits, .. } => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// The text for the screen. It is like [`Display`], but a list has round brackets.
    pub fn label(&self) -> String {
        match self {
            Self::List(values) => {
                format!("({})", values.iter().map(Self::label).collect::<Vec<_>>().join(", "))
            }
            _ => self.to_string(),
        }
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Whole(number as i64)
    }
}

macro_rules! from_whole {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Value {
            fn from(number: $whole) -> Self {
                Self::Whole(number.into())
            }
        }
    )*};
}

from_whole!(i64, i32, u32, u8);

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self::Text(letter.to_string().into())
    }
}

impl<A: Into<Value>, B: Into<Value>> From<(A, B)> for Value {
    fn from((first, second): (A, B)) -> Self {
        Self::List([first.into(), second.into()].into())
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
        Self::List(values.into_iter().map(Into::into).collect())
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
