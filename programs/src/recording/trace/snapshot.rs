//! A program's values at one time, by the names that the program has for them.

use super::memory::{Memory, Object, Slot, Time};
use crate::recording::record::{Constant, Record, Shape, Word};
use backtrack_viz::search::Value;

/// At most this many values go into one description. The limit also stops at a cyclic structure.
const MOST_VALUES: usize = 2000;
const MOST_LEVELS: usize = 8;
const MOST_CHARACTERS: usize = 300;

/// A variable, or a field of the instance that it holds: `self.path`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    pub variable: usize,
    pub field: Option<Word>,
}

impl From<usize> for Name {
    fn from(variable: usize) -> Self {
        Self { variable, field: None }
    }
}

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub record: &'a Record,
    pub memory: &'a Memory,
    pub time: Time,
}

impl<'a> Snapshot<'a> {
    /// What a call of this function can name: its own variables, then those outside.
    pub fn names(self, function: usize) -> Vec<Name> {
        let variables = &self.record.variables;
        let parameters = &self.record.functions[function].parameters;
        let of = |owner| (0..variables.len()).filter(move |&it| variables[it].function == owner);
        let locals = of(Some(function)).filter(|it| !parameters.contains(it));
        let mut names = Vec::new();
        for variable in parameters.iter().copied().chain(locals).chain(of(None)) {
            let Some(word) = self.get(variable.into()) else { continue };
            if matches!(&*variables[variable].name, "self" | "this") {
                let fields = self.slots(word).into_iter().skip(1);
                names.extend(fields.map(|(key, _)| Name { variable, field: Some(key) }));
            } else {
                names.push(variable.into());
            }
        }
        names
    }

    /// A name in the form that the record's `reads` uses. For a field, that leaves out its owner.
    pub fn last_word(self, name: Name) -> &'a str {
        let field = name.field.and_then(|key| self.record.text(key));
        field.unwrap_or(&self.record.variables[name.variable].name)
    }

    pub fn spell(self, name: Name) -> String {
        let owner = &self.record.variables[name.variable].name;
        name.field.map_or(owner.clone(), |_| format!("{owner}.{}", self.last_word(name)))
    }

    pub fn get(self, name: Name) -> Option<Word> {
        let word = self.memory.binding(name.variable, self.time)?.1;
        name.field.map_or(Some(word), |key| self.lookup(word, key))
    }

    pub fn shape(self, word: Word) -> Option<Shape> {
        self.memory.object(word).map(|object| object.shape)
    }

    /// An object's keys and values; a list's keys are its indexes.
    pub fn slots(self, word: Word) -> Vec<Slot> {
        let Some(object) = self.memory.object(word) else { return Vec::new() };
        let mut slots = object.slots_at(self.time);
        if !object.is_keyed() {
            slots.iter_mut().zip(0..).for_each(|(slot, index)| slot.0 = Word::of_whole(index));
        }
        slots
    }

    pub fn lookup(self, word: Word, key: Word) -> Option<Word> {
        self.slots(word).into_iter().find(|slot| slot.0 == key).map(|slot| slot.1)
    }

    /// The items of a list, a tuple or a set, or the letters of a text.
    pub fn items(self, word: Word) -> Option<Vec<Value>> {
        match self.value(word) {
            Value::List(items) if self.shape(word) != Some(Shape::Map) => Some(items.to_vec()),
            _ => Some(self.record.text(word)?.chars().map(Value::from).collect()),
        }
    }

    /// How much a value holds, or the value itself if it is a whole number.
    pub fn size(self, word: Word) -> Option<i32> {
        let length = match self.memory.object(word) {
            Some(object) if object.shape != Shape::Instance => object.len_at(self.time),
            _ => {
                return word.whole().or(self.record.text(word).map(|it| it.chars().count() as i32));
            }
        };
        Some(length as i32)
    }

    pub fn size_of(self, name: Name) -> Option<i32> {
        self.size(self.get(name)?)
    }

    /// A node of a tree or a graph as its own value: an instance, or a map or a tuple that holds nodes.
    pub fn node(self, word: Word) -> Option<Value> {
        let (shape, slots) = (self.shape(word)?, self.slots(word));
        let is_link = |it: Word| {
            self.record.is_null(it)
                || self.shape(it) == Some(shape)
                || self.shape(it) == Some(Shape::List)
        };
        let is_node = matches!(shape, Shape::Map | Shape::Tuple)
            && slots.len() <= 4
            && slots.iter().skip(1).all(|it| is_link(it.1));
        match slots.first() {
            _ if shape == Shape::Instance => Some(self.value(word)),
            Some(&(_, own)) if is_node && slots.len() > 1 && own.object().is_none() => {
                Some(self.plain(own))
            }
            _ => None,
        }
    }

    /// An expression that leads from one of some names to an object, such as `board[1]`, and the
    /// name that it starts with.
    pub fn locate(self, names: &[Name], object: Word) -> Option<(Name, String)> {
        let start = |name| Some((name, self.spell(name), self.get(name)?));
        let mut level: Vec<_> = names.iter().copied().filter_map(start).collect();
        for _ in 0..3 {
            if let Some((name, way, _)) = level.iter().find(|it| it.2 == object) {
                return Some((*name, way.clone()));
            }
            let inside = |(name, way, owner): (Name, String, Word)| {
                let objects = self.slots(owner).into_iter().filter(|it| it.1.object().is_some());
                objects.map(move |(key, item)| (name, self.index(&way, owner, key), item))
            };
            level = level.into_iter().flat_map(inside).take(MOST_VALUES).collect();
        }
        None
    }

    /// The expression for one slot of an object. `way` is the expression for the object.
    pub fn index(self, way: &str, object: Word, key: Word) -> String {
        match (self.shape(object), self.record.text(key)) {
            (Some(Shape::Instance), Some(field)) => format!("{way}.{field}"),
            _ => format!("{way}[{}]", self.show(key)),
        }
    }

    /// A value as a choice or a result. An instance, such as a tree's node, is its first plain field.
    pub fn value(self, word: Word) -> Value {
        self.convert(word, MOST_LEVELS, &mut { MOST_VALUES })
    }

    fn convert(self, word: Word, levels: usize, room: &mut usize) -> Value {
        let Some(object) = self.memory.object(word) else { return self.plain(word) };
        let slots = object.slots_at(self.time);
        if levels == 0 || slots.len() > *room {
            return "…".into();
        }
        *room -= slots.len();
        let mut convert = |word| self.convert(word, levels - 1, room);
        let mut items: Vec<Value> = match object.shape {
            Shape::Instance => return self.plain(self.face(&slots).unwrap_or(word)),
            Shape::Map => slots.iter().map(|it| (convert(it.0), convert(it.1)).into()).collect(),
            _ => slots.iter().map(|slot| convert(slot.1)).collect(),
        };
        if object.shape == Shape::Set {
            items.sort();
        }
        items.into()
    }

    /// An instance's first plain field, or else the name of its class.
    fn face(self, slots: &[Slot]) -> Option<Word> {
        let is_plain = |it: &Word| it.object().is_none() && !self.record.is_null(*it);
        slots.iter().skip(1).chain(slots.first()).map(|slot| slot.1).find(is_plain)
    }

    fn plain(self, word: Word) -> Value {
        match self.record.constant(word) {
            None => word.whole().map_or("…".into(), Value::from),
            Some(Constant::Null) => self.record.spelling.null.as_str().into(),
            Some(Constant::Flag(flag)) => Value::Flag(*flag),
            Some(Constant::Text(text) | Constant::Shown { shown: text }) => text.as_str().into(),
            Some(Constant::Number { number }) => number_from(number),
        }
    }

    /// A value much as the program would print it, cut short if it is long.
    pub fn show(self, word: Word) -> String {
        let mut text = String::new();
        self.write(word, MOST_LEVELS, &mut text);
        match text.char_indices().nth(MOST_CHARACTERS) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    fn write(self, word: Word, levels: usize, out: &mut String) {
        match (self.memory.object(word), self.record.text(word)) {
            (Some(_), _) if levels == 0 => out.push('…'),
            (Some(object), _) => self.write_object(object, levels, out),
            (_, Some(text)) => *out += &format!("'{}'", text.escape_debug()),
            _ => *out += &self.label(&self.plain(word)),
        }
    }

    fn write_object(self, object: &Object, levels: usize, out: &mut String) {
        let mut slots = object.slots_at(self.time);
        let [open, close] = match object.shape {
            Shape::List => ['[', ']'],
            Shape::Tuple | Shape::Instance => ['(', ')'],
            Shape::Set | Shape::Map => ['{', '}'],
        };
        if object.shape == Shape::Instance {
            *out += slots.first().and_then(|class| self.record.text(class.1)).unwrap_or_default();
            slots = self
                .face(&slots)
                .filter(|&it| it != slots[0].1)
                .map(|it| (it, it))
                .into_iter()
                .collect();
        } else if object.shape == Shape::Set && slots.len() <= MOST_CHARACTERS {
            slots.sort_by_cached_key(|slot| self.value(slot.0));
        }
        out.push(open);
        for (index, (key, value)) in slots.into_iter().enumerate() {
            // A character takes four bytes at most.
            if out.len() > 4 * MOST_CHARACTERS {
                return;
            }
            *out += if index > 0 { ", " } else { "" };
            if object.shape == Shape::Map {
                self.write(key, levels - 1, out);
                *out += ": ";
            }
            self.write(value, levels - 1, out);
        }
        out.push(close);
    }

    /// A choice as the screen shows it, with the language's own words for true and false.
    pub fn label(self, value: &Value) -> String {
        match value {
            Value::Flag(true) => self.record.spelling.r#true.clone(),
            Value::Flag(false) => self.record.spelling.r#false.clone(),
            Value::List(items) => {
                format!(
                    "({})",
                    items.iter().map(|item| self.label(item)).collect::<Vec<_>>().join(", ")
                )
            }
            Value::Text(text) if text.is_empty() => "\"\"".into(),
            _ => value.to_string(),
        }
    }
}

/// A number as it was printed. One that JavaScript could not hold stays text.
pub fn number_from(digits: &str) -> Value {
    match (digits.parse::<i64>(), digits.parse::<f64>()) {
        (Ok(whole), _) if whole.unsigned_abs() < 1 << 53 => whole.into(),
        (_, Ok(float)) if float.abs() < 1e15 => {
            Value::Decimal { digits: digits.into(), bits: float.to_bits() }
        }
        _ => digits.into(),
    }
}
