//! Seeded random runs. They are drawn from the catalog, so a new problem is tested unasked.

use std::collections::BTreeSet;

use backtrack_viz::Settings;
use backtrack_viz::parse::{Fault, Form};
use backtrack_viz::problems::{CATALOG, Entry};
use fastrand::Rng;
use itertools::Itertools;

use crate::ends_within;

/// A longer run is drawn again.
const MAX_STEPS: u64 = 120_000;
const MAX_DRAWS: u64 = 3_000;

/// Settings for a correct run of at most [`MAX_STEPS`].
pub fn random_query(random: &mut Rng) -> String {
    let entry = random.choice(CATALOG).unwrap();
    let mut queries = (0..MAX_DRAWS).map(|_| draw(entry, random));
    queries.find(|query| is_small(query)).unwrap_or_else(|| panic!("no small {}", entry.name))
}

/// Tests at least `count` runs, and as many more as it takes to reach every problem with each of
/// its keywords, and with each of its switches on and off.
pub fn for_random_runs(count: u64, test: impl Fn(&str, &mut Rng)) {
    let wanted = CATALOG.iter().flat_map(|entry| {
        let options = entry.fields.iter().flat_map(|field| match field.form {
            Form::Keyword { allowed, .. } => allowed.iter().map(|word| word.to_string()).collect(),
            Form::Switch => vec![field.name.into(), format!("not {}", field.name)],
            _ => Vec::new(),
        });
        options.chain([entry.name.into()]).map(|option| (entry.name.to_string(), option))
    });
    cover(wanted.collect(), count, |random| Some(random_query(random)), test);
}

/// The same with a mistake on, until every mistake of every problem has been reached.
pub fn for_random_buggy_runs(count: u64, test: impl Fn(&str, &mut Rng)) {
    let wanted = CATALOG.iter().flat_map(|entry| {
        entry.mistakes.iter().map(|mistake| (entry.name.to_string(), mistake.name.to_string()))
    });
    cover(wanted.collect(), count, |random| buggy_query(random).ok(), test);
}

/// Settings with a mistake on, or else why they are refused.
pub fn buggy_query(random: &mut Rng) -> Result<String, Fault> {
    let query = random_query(random);
    let Some(mistake) = random.choice(Settings::from_query(&query).entry().unwrap().mistakes)
    else {
        return buggy_query(random);
    };
    let query = format!("{query}&mistake={}", mistake.name);
    let search = Settings::from_query(&query).search().map_err(|error| error.fault)?;
    // A switch may make the mistake the correct code.
    if search.bug().is_some() { Ok(query) } else { buggy_query(random) }
}

fn cover(
    mut unreached: BTreeSet<(String, String)>,
    count: u64,
    query: impl Fn(&mut Rng) -> Option<String>,
    test: impl Fn(&str, &mut Rng),
) {
    for seed in 0..MAX_DRAWS {
        let mut random = Rng::with_seed(seed);
        let Some(query) = query(&mut random) else { continue };
        let before = unreached.len();
        for option in reached(&query) {
            unreached.remove(&option);
        }
        if seed < count || unreached.len() < before {
            test(&query, &mut random);
        }
        if seed + 1 >= count && unreached.is_empty() {
            return;
        }
    }
    panic!("never reached: {unreached:?}");
}

/// The options that the engine says are on. A run that never leaves its root reaches none.
fn reached(query: &str) -> Vec<(String, String)> {
    let (mut search, summary) = Settings::from_query(query).open().unwrap();
    if !search.any(|event| event.depth > 0) {
        return Vec::new();
    }
    let on = summary.flags.iter().copied().chain(summary.mistake.map(|mistake| mistake.name));
    let off = summary.off_flags.iter().map(|flag| format!("not {flag}"));
    let options = on.map(String::from).chain(off).chain([summary.problem.clone()]);
    options.map(|option| (summary.problem.clone(), option)).collect()
}

fn is_small(query: &str) -> bool {
    Settings::from_query(query).search().is_ok_and(|search| ends_within(search, MAX_STEPS))
}

fn draw(entry: &Entry, random: &mut Rng) -> String {
    let limit = if random.u8(0..4) == 0 { random.u8(1..40).to_string() } else { String::new() };
    let inputs =
        entry.fields.iter().map(|field| format!("&{}={}", field.name, text(field.form, random)));
    format!("problem={}{}&limit={limit}", entry.name, inputs.format(""))
}

fn letters(count: usize, random: &mut Rng) -> String {
    (0..count).map(|_| random.char('a'..='b')).collect()
}

pub fn text(form: Form, random: &mut Rng) -> String {
    match form {
        Form::Whole { min, max } => random.u64(min..=max.min(min + 12)).to_string(),
        Form::Amount => random.u8(0..=12).to_string(),
        Form::Keyword { allowed, .. } => random.choice(allowed).unwrap().to_string(),
        Form::Switch => random.bool().to_string(),
        Form::List => (0..random.usize(0..=6)).map(|_| random.u8(1..=6)).join(","),
        Form::Grid if random.u8(0..3) == 0 => {
            let solved = "123456456123231564564231312645645312";
            solved.chars().map(|digit| if random.u8(0..3) == 0 { digit } else { '.' }).collect()
        }
        Form::Grid => (0..16)
            .map(|_| if random.u8(0..8) == 0 { random.char('1'..='4') } else { '.' })
            .collect(),
        Form::Maze => {
            let (rows, columns) = (random.usize(1..=4), random.usize(2..=5));
            let open = (2..rows * columns).map(|_| if random.u8(0..4) == 0 { '#' } else { '.' });
            let mut cells = open.chain(['S', 'E']).collect_vec();
            random.shuffle(&mut cells);
            cells.chunks(columns).map(String::from_iter).join(" ")
        }
        Form::Letters => {
            let (rows, columns) = (random.usize(1..=4), random.usize(2..=4));
            (0..rows).map(|_| letters(columns, random)).join(" ")
        }
        Form::Word => letters(random.usize(1..=6), random),
        Form::Edges => {
            let pairs = (0..random.u8(3..8)).tuple_combinations().filter(|_| random.bool());
            pairs.map(|(a, b)| format!("{a}-{b}")).join(",")
        }
        Form::Distances if random.bool() => {
            let ways = (0..random.u8(3..6)).permutations(2);
            ways.map(|way| format!("{}->{}:{}", way[0], way[1], random.u8(1..20))).join(",")
        }
        Form::Distances => {
            let pairs = (0..random.u8(3..7)).tuple_combinations();
            pairs.map(|(a, b)| format!("{a}-{b}:{}", random.u8(1..20))).join(",")
        }
        Form::Square => format!("{},{}", random.u8(0..4), random.u8(0..4)),
    }
}
