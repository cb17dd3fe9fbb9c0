use serde::Serialize;

use super::{MAX_COUNT, Settings};
use crate::parse::{Error, Fault, Texts, text};
use crate::tree::Folds;

/// Defines an enum whose variants are typed as their names in lower case.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident: $($variant:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "lowercase")]
        #[allow(missing_docs, reason = "each is the keyword that it spells")]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn parse(text: &str) -> Result<Self, Fault> {
                Ok(Self::ALL[position_among(stringify!($($variant)+), text)?])
            }
        }
    };
}

keywords! {
    /// The reader's language.
    Language: En, Zh
}
keywords! {
    /// The language of the listing.
    Code: Python, Cpp, Java, Javascript, Template
}
keywords! {
    /// Light or dark; `auto` follows the page.
    Theme: Auto, Light, Dark
}
keywords! {
    /// What a node of the tree shows; `auto` is its state wherever that can be read.
    Nodes: Auto, State, Choice
}
keywords! {
    /// Which rejected candidates stay in the tree; `auto` is those with a reason to read.
    Cuts: Auto, All, None
}
keywords! {
    /// The way that the tree grows; `auto` is whichever reads better.
    Growing: Auto, Down, Right
}
keywords! {
    /// A part of the player.
    Panel: Settings, Board, Tree, Sentence, State, Stack, Results, Code, Controls
}

/// The settings that change how a run is shown, and never the run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Presentation {
    /// The step to open on.
    pub step: u64,
    /// The language of the words. `None` means the page's or the browser's.
    pub lang: Option<Language>,
    /// The language of the listing.
    pub code: Code,
    /// Light or dark.
    pub theme: Theme,
    /// The parts that show.
    pub panels: Vec<Panel>,
    /// Steps a second; infinite for `max`.
    pub speed: f64,
    /// Whether to start playing when the player scrolls into view.
    pub autoplay: bool,
    /// The first and last step to repeat.
    #[serde(rename = "loop")]
    pub repeat: Option<(u64, u64)>,
    /// Whether the student makes the moves.
    pub practice: bool,
    /// What the tree's nodes show.
    pub nodes: Nodes,
    /// Which rejected candidates stay in the tree.
    pub cuts: Cuts,
    /// The way that the tree grows.
    pub direction: Growing,
    /// Whether calls that face the same subproblem are marked and counted.
    pub subproblems: bool,
    /// Whether the part of the tree that the search has not reached is outlined.
    pub future: bool,
    /// The subtrees that are unfolded, as [`Folds::parse`] reads them.
    pub open: String,
}

impl Presentation {
    /// The names of these settings.
    pub const NAMES: &[&str] = &[
        "step",
        "lang",
        "code",
        "theme",
        "panels",
        "speed",
        "autoplay",
        "loop",
        "practice",
        "nodes",
        "cuts",
        "direction",
        "subproblems",
        "future",
        "open",
        "tour",
    ];
}

impl Settings {
    /// Reads the presentation settings. A bad one keeps its default, and the first is reported.
    pub fn presentation(&self) -> (Presentation, Option<Error>) {
        let mut reader = Reader { texts: &self.texts, error: None };
        let presentation = Presentation {
            step: reader.read("step", |text| text::whole(text, 0, MAX_COUNT)).unwrap_or(0),
            lang: reader.read("lang", language),
            code: reader.read("code", code).unwrap_or(Code::Python),
            theme: reader.read("theme", Theme::parse).unwrap_or(Theme::Auto),
            panels: reader.read("panels", panels).unwrap_or_else(|| Panel::ALL.to_vec()),
            speed: reader.read("speed", speed).unwrap_or(2.0),
            autoplay: self.texts.is_on("autoplay"),
            repeat: match self.get("loop").map(text::word).as_deref() {
                None | Some("false" | "0") => None,
                Some("" | "true" | "loop") => Some((0, MAX_COUNT)),
                Some(_) => reader.read("loop", range),
            },
            practice: self.texts.is_on("practice"),
            nodes: reader.read("nodes", Nodes::parse).unwrap_or(Nodes::Auto),
            cuts: reader.read("cuts", Cuts::parse).unwrap_or(Cuts::Auto),
            direction: reader.read("direction", Growing::parse).unwrap_or(Growing::Auto),
            subproblems: self.texts.is_on("subproblems"),
            future: self.texts.is_on("future"),
            open: reader.read("open", open).unwrap_or_default(),
        };
        (presentation, reader.error)
    }
}

/// The position of a keyword among names with spaces between them.
fn position_among(names: &str, text: &str) -> Result<usize, Fault> {
    text::keyword(text, &names.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>())
}

struct Reader<'a> {
    texts: &'a Texts,
    error: Option<Error>,
}

impl Reader<'_> {
    fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let mut value = None;
        self.read_given(name, &mut |typed| parse(typed).map(|parsed| value = Some(parsed)));
        value
    }

    fn read_given(&mut self, name: &'static str, read: &mut dyn FnMut(&str) -> Result<(), Fault>) {
        if let Err(error) = self.texts.read_given(name, read) {
            self.error.get_or_insert(error);
        }
    }
}

/// `zh-CN` is `zh`.
fn language(text: &str) -> Result<Language, Fault> {
    Language::parse(text::word(text).split('-').next().unwrap_or(""))
}

fn code(text: &str) -> Result<Code, Fault> {
    match text::word(text).as_str() {
        "py" => Ok(Code::Python),
        "c++" | "c" => Ok(Code::Cpp),
        "js" => Ok(Code::Javascript),
        _ => Code::parse(text),
    }
}

fn panels(text: &str) -> Result<Vec<Panel>, Fault> {
    let text = text::clean(text);
    let names = text.split(|typed: char| !typed.is_alphanumeric()).filter(|name| !name.is_empty());
    names.map(Panel::parse).collect()
}

fn open(text: &str) -> Result<String, Fault> {
    let text = text::clean(text).replace(' ', "").to_ascii_lowercase();
    Folds::parse(&text).map(|_| text).ok_or(Fault::Keyword { allowed: "all, none, 0.2".into() })
}

fn speed(text: &str) -> Result<f64, Fault> {
    let unnamed = if text::word(text) == "max" { f64::INFINITY } else { 0.0 };
    let speed = text::number(text).and_then(|number| number.to_f64()).unwrap_or(unnamed);
    if speed >= 0.5 { Ok(speed) } else { Err(Fault::Speed) }
}

fn range(text: &str) -> Result<(u64, u64), Fault> {
    let text = text::clean(text);
    let numbers =
        text.split(['-', '.', ',', ':', '~', ' ', '[', ']']).filter(|part| !part.is_empty());
    let steps: Vec<_> = numbers.map(|part| text::whole(part, 0, MAX_COUNT)).collect();
    match steps[..] {
        [Ok(first), Ok(last)] if first < last && !text.starts_with('-') => Ok((first, last)),
        _ => Err(Fault::Range),
    }
}
