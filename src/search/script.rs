use super::Totals;

/// One candidate of a search whose choice lists are all known beforehand, as a recording's are.
///
/// All lists are stored in one table, which every clone of the search shares. So a call costs the
/// same however many candidates it has, and a seek can jump to any of them.
#[derive(Clone, Copy, Debug)]
pub struct Scripted<C> {
    /// The candidate.
    pub choice: C,
    /// Whether it passes the check.
    pub passes: bool,
    /// The event counts of the earlier candidates in the same list, including their subtrees.
    pub before: Totals,
}
