/// A bug that a search executes on purpose, so that a class can see what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A choice is never taken back.
    NoUndo,
    /// A result stores a reference to the path, not a copy of it.
    NoCopy,
    /// The loop still runs after a solution.
    NoReturn,
    /// The template is right, and the problem's own rules are wrong.
    InProblem,
}
