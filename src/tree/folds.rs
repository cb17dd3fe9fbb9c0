use super::node::{ROOT_ID, child_id};

/// Which finished subtrees are unfolded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Folds {
    /// All of a tree that fits, and otherwise none.
    #[default]
    Auto,
    /// All, if the tree has at most [`MAX_NODES`](super::MAX_NODES).
    AllOpen,
    /// Those with these [ids](super::Mark::id).
    Only(Vec<u64>),
}

impl Folds {
    /// Reads `all`, `none`, or [addresses](super::Fold::address) with commas between. Blank is `Auto`.
    pub fn parse(text: &str) -> Option<Self> {
        let id = |address: &str| {
            let mut positions = address.trim().split('.');
            positions.try_fold(ROOT_ID, |id, position| Some(child_id(id, position.parse().ok()?)))
        };
        match text {
            "" => Some(Self::Auto),
            "all" => Some(Self::AllOpen),
            "none" => Some(Self::Only(Vec::new())),
            _ => text.split(',').map(id).collect::<Option<_>>().map(Self::Only),
        }
    }

    pub(super) fn opened(&self) -> &[u64] {
        if let Self::Only(ids) = self { ids } else { &[] }
    }
}
