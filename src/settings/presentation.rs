use serde::Serialize;

use super::{Error, Fault, MAX_COUNT, Settings, text};
use crate::search::Value;

pub(super) const NAMES: &[&str] = &[
    "step", "lang", "code", "theme", "panels", "speed", "autoplay", "loop", "compare", "practice",
];

/// The parts of the player that `panels` can pick.
pub const PANELS: &[&str] =
    &["settings", "board", "tree", "sentence", "state", "stack", "results", "code", "controls"];

/// The settings that change how a run is shown, and never the run.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Presentation {
    /// The step to open on.
    pub step: u64,
    /// `en` or `zh`; by default, the reader's.
    pub lang: Option<&'static str>,
    /// The language of the listing.
    pub code: &'static str,
    /// `auto`, `light` or `dark`.
    pub theme: &'static str,
    /// The parts that show.
    pub panels: Vec<&'static str>,
    /// Steps a second; infinite for `max`.
    pub speed: f64,
    /// Whether to play on coming into view.
    pub autoplay: bool,
    /// The first and last step to repeat.
    pub r#loop: Option<[u64; 2]>,
    /// Whether the student makes the moves.
    pub practice: bool,
}

impl Settings {
    /// Reads the presentation settings. A bad one keeps its default, and the first is reported,
    /// so that the error can still be shown in the reader's language and theme.
    pub fn presentation(&self) -> (Presentation, Option<Error>) {
        let mut reader = Reader { settings: self, error: None };
        let presentation = Presentation {
            step: reader.read("step", &|text| text::whole(text, 0, MAX_COUNT)).unwrap_or(0),
            lang: reader.read("lang", &language),
            code: reader.read("code", &code).unwrap_or("python"),
            theme: reader
                .read("theme", &|text| pick(text, &["auto", "light", "dark"]))
                .unwrap_or("auto"),
            panels: reader.read("panels", &panels).unwrap_or_else(|| PANELS.to_vec()),
            speed: reader.read("speed", &speed).unwrap_or(2.0),
            autoplay: self.get("autoplay").is_some_and(text::switch),
            r#loop: match self.get("loop").map(text::word).as_deref() {
                None | Some("false" | "0") => None,
                Some("" | "true" | "loop") => Some([0, MAX_COUNT]),
                Some(_) => reader.read("loop", &range),
            },
            practice: self.get("practice").is_some_and(text::switch),
        };
        (presentation, reader.error)
    }
}

struct Reader<'a> {
    settings: &'a Settings,
    error: Option<Error>,
}

impl Reader<'_> {
    fn read<T>(
        &mut self,
        name: &'static str,
        parse: &dyn Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        self.settings.optional(name, parse).unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            None
        })
    }
}

fn pick(text: &str, allowed: &[&'static str]) -> Result<&'static str, Fault> {
    Ok(allowed[text::keyword(text, allowed)?])
}

/// `zh-CN` is `zh`.
fn language(text: &str) -> Result<&'static str, Fault> {
    pick(text::word(text).split('-').next().unwrap_or(""), &["en", "zh"])
}

fn code(text: &str) -> Result<&'static str, Fault> {
    match text::word(text).as_str() {
        "py" => Ok("python"),
        "c++" | "c" => Ok("cpp"),
        "js" => Ok("javascript"),
        _ => pick(text, &["python", "cpp", "java", "javascript", "template"]),
    }
}

fn panels(text: &str) -> Result<Vec<&'static str>, Fault> {
    let text = text::clean(text);
    let names = text.split(|typed: char| !typed.is_alphanumeric()).filter(|name| !name.is_empty());
    names.map(|name| pick(name, PANELS)).collect()
}

fn speed(text: &str) -> Result<f64, Fault> {
    let speed = match text::number(text) {
        Some(Value::Whole(number)) => number as f64,
        Some(Value::Decimal { bits, .. }) => f64::from_bits(bits),
        _ if text::word(text) == "max" => f64::INFINITY,
        _ => 0.0,
    };
    if speed >= 0.5 { Ok(speed) } else { Err(Fault::Speed) }
}

fn range(text: &str) -> Result<[u64; 2], Fault> {
    let text = text::clean(text);
    let numbers =
        text.split(['-', '.', ',', ':', '~', ' ', '[', ']']).filter(|part| !part.is_empty());
    let steps: Vec<_> = numbers.map(|part| text::whole(part, 0, MAX_COUNT)).collect();
    match steps[..] {
        [Ok(first), Ok(last)] if first < last && !text.starts_with('-') => Ok([first, last]),
        _ => Err(Fault::Range),
    }
}
