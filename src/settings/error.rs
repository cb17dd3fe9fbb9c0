use serde::Serialize;

use crate::parse::{Fault, excerpt};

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
