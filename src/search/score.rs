/// How good a solution is, in a problem that asks for the best. One problem uses one variant.
///
/// ```
/// use backtrack_viz::Score;
///
/// assert!(Score::Gain(50).beats(Some(Score::Gain(45))));
/// assert!(!Score::Cost(25).beats(Some(Score::Cost(25))));
/// assert!(Score::Cost(59).beats(None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// More is better.
    Gain(i64),
    /// Less is better.
    Cost(i64),
}

impl Score {
    /// Its number.
    pub fn amount(self) -> i64 {
        let (Self::Gain(amount) | Self::Cost(amount)) = self;
        amount
    }

    /// Whether it is better than the best so far. Equal is not better.
    pub fn beats(self, best: Option<Self>) -> bool {
        best.is_none_or(|best| match self {
            Self::Gain(gain) => gain > best.amount(),
            Self::Cost(cost) => cost < best.amount(),
        })
    }
}
