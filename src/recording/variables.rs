use rustc_hash::FxHashMap;

/// What a name stands for. Frames that share a container see each other's changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Value(u32),
    Object(u32),
}

/// One call's names, in the order that they first appeared, each with its changes and their times.
#[derive(Default)]
pub struct Scope(Vec<(u32, Vec<(u32, Binding)>)>);

impl Scope {
    pub fn bind(&mut self, time: u32, name: u32, binding: Binding) {
        match self.0.iter_mut().find(|known| known.0 == name) {
            Some(known) => known.1.push((time, binding)),
            None => self.0.push((name, vec![(time, binding)])),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|known| known.0)
    }

    /// What a name stood for at a time.
    pub fn get(&self, name: u32, time: u32) -> Option<Binding> {
        latest(&self.0.iter().find(|known| known.0 == name)?.1, time)
    }
}

/// Each change of every container, with its time.
#[derive(Default)]
pub struct Heap(FxHashMap<u32, Vec<(u32, u32)>>);

impl Heap {
    pub fn set(&mut self, time: u32, object: u32, text: u32) {
        self.0.entry(object).or_default().push((time, text));
    }

    /// The number of the text that shows a binding at a time.
    pub fn text(&self, binding: Binding, time: u32) -> Option<u32> {
        match binding {
            Binding::Value(text) => Some(text),
            Binding::Object(object) => latest(self.0.get(&object)?, time),
        }
    }
}

fn latest<T: Copy>(changes: &[(u32, T)], time: u32) -> Option<T> {
    changes[..changes.partition_point(|change| change.0 <= time)].last().map(|change| change.1)
}
