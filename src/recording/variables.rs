use rustc_hash::FxHashMap;

/// What a name stands for. Frames that share a container see each other's changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Value(u32),
    Object(u32),
}

/// Each change of one call's names, with its time.
#[derive(Default)]
pub struct Scope(Vec<(u32, u32, Binding)>);

impl Scope {
    pub fn bind(&mut self, time: u32, name: u32, binding: Binding) {
        self.0.push((time, name, binding));
    }

    /// Its names at a time, in the order that they first appeared.
    pub fn at(&self, time: u32) -> Vec<(u32, Binding)> {
        let mut names: Vec<(u32, Binding)> = Vec::new();
        for &(_, name, binding) in self.0.iter().take_while(|change| change.0 <= time) {
            match names.iter_mut().find(|known| known.0 == name) {
                Some(known) => known.1 = binding,
                None => names.push((name, binding)),
            }
        }
        names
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
            Binding::Object(object) => {
                let changes = self.0.get(&object)?;
                changes[..changes.partition_point(|change| change.0 <= time)]
                    .last()
                    .map(|change| change.1)
            }
        }
    }
}
