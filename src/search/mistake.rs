/// A bug that students write. The search executes the first three; problems execute the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A choice is never taken back.
    NoUndo,
    /// Results are the shared path itself, not copies of it.
    NoCopy,
    /// The loop still runs after a solution.
    NoReturn,
    /// The check assumes that all items differ.
    IgnoreRepeats,
    /// The next call gets `start + 1` in place of `i + 1`.
    StartPlusOne,
    /// The next call gets `i` in place of `i + 1`.
    SameStart,
    /// The upper-left diagonal is not checked.
    NoLeftDiagonal,
    /// The upper-right diagonal is not checked.
    NoRightDiagonal,
}

impl Mistake {
    /// Its keyword in settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoUndo => "no-undo",
            Self::NoCopy => "no-copy",
            Self::NoReturn => "no-return",
            Self::IgnoreRepeats => "ignore-repeats",
            Self::StartPlusOne => "start-plus-one",
            Self::SameStart => "same-start",
            Self::NoLeftDiagonal => "no-left-diagonal",
            Self::NoRightDiagonal => "no-right-diagonal",
        }
    }
}

impl serde::Serialize for Mistake {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}
