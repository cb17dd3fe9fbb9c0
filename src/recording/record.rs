use serde::Deserialize;

use crate::search::Value;

/// What the recorder wrote. The program that was recorded could have written it too, so no
/// number in it is trusted.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    #[serde(skip)]
    pub(super) log: Vec<u32>,
    pub(super) sites: Vec<Site>,
    texts: Vec<String>,
    /// The variables that the search reads.
    reads: Vec<String>,
    /// The variables that the program puts through `set()`.
    made_distinct: Vec<String>,
}

/// A place in a recursive function, with what the source says about it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Site {
    pub kind: Place,
    pub line: u32,
    /// Of the function that is entered, or of the variable that is changed.
    pub name: String,
    pub parameters: Vec<String>,
    pub locals: Vec<String>,
    /// The parameters that tell a call from its siblings.
    pub moving: Vec<String>,
    /// Whether the function goes on to something like `node.left`.
    pub follows_links: bool,
    /// Whether it is in the loop over candidates.
    pub in_loop: bool,
    /// The line and test of the `if` whose branch it is in, if that branch makes no call.
    pub guard: Option<(u32, String)>,
    /// Whether it returns something like `memo[key]`.
    pub is_lookup: bool,
    pub change: Change,
    /// Whether the calls below see the same variable.
    pub is_shared: bool,
    /// Whether the changed place, or the added value, depends on the loop variable; on a parameter.
    pub by_candidate: bool,
    pub by_parameter: bool,
    /// Whether it depends on anything that the loop assigns.
    pub varies_by_pass: bool,
    /// Whether the value put in a slot depends on the loop variable.
    pub stores_candidate: bool,
    /// Whether the program has a test like `board[r][c] == 0` of this variable.
    pub is_tested_for_blanks: bool,
    pub is_parameter: bool,
    /// Whether the added value is a tuple or is computed by a call, as the key of a memo is.
    pub is_compound: bool,
    /// Whether the loop is over something like `graph[u]`.
    pub over_neighbors: bool,
    pub is_changed_elsewhere: bool,
    pub is_changed_earlier_in_loop: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Place {
    Enter,
    /// The start of a pass of the loop over candidates, and the end of that loop.
    Pass,
    Done,
    /// A `continue` or `break`.
    Skip,
    /// After a simple statement.
    After,
    Yield,
    Exit,
    #[default]
    Tick,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Change {
    #[default]
    None,
    Append,
    Add,
    /// Setting a slot to a constant, or adding to it.
    Mark,
    /// Setting a slot to anything else.
    Fill,
    /// Building a variable from itself, as `total += x` does.
    Accumulate,
    Swap,
    Shrink,
    Count,
    Assign,
}

/// One entry of the log. Names and values are numbers of texts. What changed comes before the
/// `At` of the site where it was noticed.
#[derive(Clone, Copy)]
pub(super) enum Entry<'a> {
    Enter {
        site: &'a Site,
        caller_line: u32,
    },
    Leave,
    /// `value` is the candidate of a pass, or what an exit returns.
    At {
        site: &'a Site,
        value: Option<u32>,
    },
    /// A name is bound to a plain value, or to a container with an identity.
    Value {
        name: u32,
        text: u32,
    },
    Object {
        name: u32,
        object: u32,
    },
    Content {
        object: u32,
        text: u32,
    },
    Grew {
        name: u32,
        item: u32,
    },
    Shrank {
        name: u32,
    },
    /// A caller that passes a yielded value up may have added to it.
    Yield {
        item: u32,
        is_innermost: bool,
    },
    /// The container last added to `name` has changed since.
    Changed {
        name: u32,
        text: u32,
    },
    Print {
        text: u32,
    },
}

impl Record {
    /// Reads the recorder's two outputs.
    pub fn new(log: Vec<u32>, about: &str) -> Result<Self, serde_json::Error> {
        Ok(Self { log, ..serde_json::from_str(about)? })
    }

    pub(super) fn len(&self) -> usize {
        self.log.len() / 3
    }

    pub(super) fn entry(&self, time: usize) -> Option<Entry<'_>> {
        let &[operation, a, b] = self.log.get(3 * time..3 * time + 3)? else { return None };
        let site = || self.sites.get(a as usize);
        Some(match operation {
            0 => Entry::Enter { site: site()?, caller_line: b },
            1 => Entry::Leave,
            2 => Entry::At { site: site()?, value: (b != u32::MAX).then_some(b) },
            3 => Entry::Value { name: a, text: b },
            4 => Entry::Object { name: a, object: b },
            5 => Entry::Content { object: a, text: b },
            6 => Entry::Grew { name: a, item: b },
            7 => Entry::Shrank { name: a },
            8 => Entry::Yield { item: a, is_innermost: b == 1 },
            9 => Entry::Changed { name: a, text: b },
            _ => Entry::Print { text: a },
        })
    }

    pub(super) fn text(&self, number: u32) -> &str {
        self.texts.get(number as usize).map_or("", String::as_str)
    }

    pub(super) fn is_made_distinct(&self, name: u32) -> bool {
        self.made_distinct.iter().any(|it| it == self.text(name))
    }

    pub(super) fn is_read(&self, name: &str) -> bool {
        self.reads.iter().any(|read| read == name)
    }
}

/// Reads JSON, or Python's printing of a list or tuple. Anything else is text.
pub(super) fn parse(text: &str) -> Value {
    let as_json = || text.replace('\'', "\"").replace('(', "[").replace(')', "]");
    serde_json::from_str(text)
        .or_else(|_| serde_json::from_str(&as_json()))
        .map_or_else(|_| text.into(), |json| convert(&json))
}

fn convert(json: &serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Bool(flag) => Value::Flag(*flag),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => items.iter().map(convert).collect(),
        Json::Number(number) => match (number.as_i64(), number.as_f64()) {
            (Some(whole), _) if whole.unsigned_abs() < 1 << 53 => whole.into(),
            (None, Some(float)) if float.abs() < 1e15 => {
                Value::Decimal { digits: number.to_string().into(), bits: float.to_bits() }
            }
            _ => number.to_string().as_str().into(),
        },
        Json::Null => "None".into(),
        Json::Object(_) => json.to_string().as_str().into(),
    }
}
