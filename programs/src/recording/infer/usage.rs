//! Which sites take back changes to each object or variable, gathered once for all the hints.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::recording::record::Word;
use crate::recording::trace::{Place, Trace};

#[derive(Default)]
pub struct Usage {
    changed: FxHashSet<Word>,
    /// By a place, and by the whole that it is a part of.
    restorers: FxHashMap<Place, FxHashSet<usize>>,
}

impl Usage {
    pub fn of(trace: &Trace) -> Self {
        let mut usage = Self::default();
        for write in &trace.writes {
            usage.changed.extend(write.place.object());
            for place in [write.place, write.place.whole()].into_iter().filter(|_| write.restores) {
                usage.restorers.entry(place).or_default().insert(write.at.site);
            }
        }
        usage
    }

    pub fn only_grows(&self, object: Word) -> bool {
        self.changed.contains(&object) && !self.restorers.contains_key(&Place::Length(object))
    }

    pub fn is_taken_back_elsewhere(&self, place: Place, site: usize) -> bool {
        self.restorers.get(&place).is_some_and(|sites| sites.iter().any(|&it| it != site))
    }
}
