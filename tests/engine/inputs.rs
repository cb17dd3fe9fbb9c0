//! Every letter and digit of an input is used, or is shown as ignored, or the input is refused.

use backtrack_viz::setup::Summary;
use backtrack_viz::{Error, Settings};
use fastrand::Rng;
use itertools::Itertools;

/// Opens `problem&field` with a text in that field.
fn open(place: &str, text: &str) -> Result<Summary, Error> {
    let (problem, field) = place.split_once('&').unwrap();
    let mut settings = Settings::default();
    settings.set("problem", problem);
    settings.set(field, text);
    Ok(settings.open()?.1)
}

fn inputs(summary: &Summary) -> String {
    summary.inputs.iter().map(|input| format!("{}={}", input.name, input.value)).join(" ")
}

fn read(place: &str, text: &str) -> String {
    open(place, text).map_or_else(|error| error.to_string(), |summary| inputs(&summary))
}

/// What the plainest settings are read as.
fn expected(place: &str, query: &str) -> String {
    let problem = place.split('&').next().unwrap();
    inputs(&Settings::from_query(&format!("problem={problem}&{query}")).open().unwrap().1)
}

const SACK: &str = "weights=10,20,30&values=60,100,120&capacity=50";
const ROADS: &str = "edges=A-B:10, A-C:15, B-C:35";
const TOUR: &str = "edges=0-1:1, 0-2:2, 0-3:3, 1-2:4, 1-3:5, 2-3:6";
const SUDOKU: &str = "grid=.2.4 3.1. ..43 4..1";
const MAZE: &str = "grid=S.. .#. ..E";

/// Where a text is put, the text, and the plainest settings that mean the same.
const EXAMPLES: &[(&str, &str, &str)] = &[
    ("knapsack&weights", "W = 50, weights = [10,20,30], values = [60,100,120]", SACK),
    ("knapsack&capacity", "W = 50, w = [10,20,30], v = [60,100,120]", SACK),
    ("knapsack&values", "int val[] = {60, 100, 120};\nint wt[] = {10, 20, 30};\nint W = 50;", SACK),
    (
        "knapsack&weights",
        "Input: N = 3, W = 50, val[] = [60,100,120], wt[] = [10,20,30]\nOutput: 220",
        SACK,
    ),
    ("knapsack&weights", "(w1,w2,w3) = (10,20,30), (p1,p2,p3) = (60,100,120), M = 50", SACK),
    ("knapsack&weights", "Weights: 10 20 30\nValues: 60 100 120\nCapacity: 50 kg", SACK),
    ("knapsack&weights", "重量：10，20，30；价值：60，100，120；容量：50", SACK),
    ("knapsack&weights", "Item,1,2,3\nWeight (kg),10,20,30\nValue,60,100,120\nCapacity,50", SACK),
    (
        "knapsack&weights",
        "Item\tValue\tWeight\nmap\t$60\t10kg\ntent\t$100\t20kg\nstove\t$120\t30kg\nW = 50",
        SACK,
    ),
    ("knapsack&weights", "(w1,w2,w3) = (16,15,15)", ""),
    ("knapsack&weights", "16kg, 15 kg, 15kg", ""),
    ("knapsack&capacity", "30kg", ""),
    ("subset-sum&items", "Name,Value\na,7\nb,4\nTotal,11", "items=7,4"),
    ("permutations&items", "# Saved in May\nClass list\n\"\"\nName\nAnn\nBob", "items=Ann,Bob"),
    ("sudoku&grid", "0.0,2.0,0.0,4.0\n3.0,0.0,1.0,0.0\n0.0,0.0,4.0,3.0\n4.0,0.0,0.0,1.0", SUDOKU),
    (
        "knapsack&weights",
        "| Item | 1 | 2 | 3 |\n|-|-|-|-|\n| Weight | 16 | 15 | 15 |\n| Value | 45 | 25 | 25 |",
        "",
    ),
    ("knapsack&weights", "Item,Weight,Value\nA,16,45\nB,15,25\nC,15,25\nTotal,46,95", ""),
    ("subset-sum&target", "A = [3, 4, 5], K = 9", "items=3,4,5&target=9"),
    ("coloring&edges", "0,1; 1,2\n2,3", "edges=0-1-2-3"),
    ("coloring&edges", "0 1,\n1 2,\n2 3", "edges=0-1-2-3"),
    ("coloring&edges", "0,1\n1 2\n2\t3", "edges=0-1-2-3"),
    ("maze&grid", "\"S  \",\n\" # \",\n\"  E\"", MAZE),
    ("knapsack&weights", "1,200\n2,500", "weights=1,2&values=200,500"),
    (
        "subset-sum&items",
        "Input: candidates = [2,3,6,7], target = 7\nOutput: [[7]]",
        "items=2,3,6,7&target=7",
    ),
    ("subset-sum&target", "set[] = {3, 4, 5}, sum = 9", "items=3,4,5&target=9"),
    ("combinations&k", "n=5 k=3", "n=5&k=3"),
    ("permutations&items", "nums = [4,5], k = 2", "items=4,5"),
    ("permutations&items", "कनिक", "items=क,नि,क"),
    ("permutations&items", "e\u{301}a", "items=é,a"),
    ("permutations&items", "👩‍🏫🍎", "items=👩‍🏫,🍎"),
    ("hamiltonian&edges", "n = 5, edges = [[0,1],[1,2],[2,3],[3,0]]", "edges=0-1-2-3-0, 4"),
    (
        "coloring&edges",
        "nodes = [WA, NT, SA, T]\nedges = [(WA, NT), (NT, SA)]",
        "edges=WA-NT-SA, T",
    ),
    ("coloring&edges", "V = {A, B, C}, E = {(A, B)}, m = 2", "edges=A-B, C&colors=2"),
    ("coloring&edges", "Vertices: A, B, C\nEdges: A-B, B-C", "edges=A-B-C"),
    (
        "coloring&edges",
        "Country,Neighbour\nFrance,Spain\nSpain,Portugal",
        "edges=France-Spain-Portugal",
    ),
    ("coloring&edges", "Baden-Württemberg – Bavaria", "edges=\"Baden-Württemberg\"-Bavaria"),
    (
        "coloring&edges",
        "Baden-Württemberg,Bavaria\nBavaria,Hesse",
        "edges=\"Baden-Württemberg\"-Bavaria-Hesse",
    ),
    ("coloring&edges", "Zürich-Bern, Zu\u{308}rich-Chur", "edges=Zürich-Bern, Zürich-Chur"),
    ("coloring&edges", "A-B, Ａ-C", "edges=A-B, A-C"),
    ("tsp&edges", "From;To;km\nA;B;10\nA;C;15\nB;C;35", ROADS),
    ("tsp&edges", "km;From;To;Road\n10;A;B;coast\n15;A;C;hill\n35;B;C;toll", ROADS),
    ("tsp&edges", "City;A;B;C\nA;0;10;15\nB;10;0;35\nC;15;35;0", ROADS),
    ("tsp&edges", ",A,B,C\nA,,10,15\nB,,,35\nC,,,", ROADS),
    ("tsp&edges", "A 0\nB 10 0\nC 15 35 0", ROADS),
    ("tsp&edges", "cities = [A, B, C]\ndist = [[0,10,15],[10,0,35],[15,35,0]]", ROADS),
    ("tsp&edges", "A–B 10 km\nA–C 15 km\nB–C 35 km", ROADS),
    ("tsp&edges", "0\n1 0\n2 4 0\n3 5 6 0", TOUR),
    ("tsp&edges", "0 1 2 3\n0 4 5\n0 6\n0", TOUR),
    ("tsp&edges", "1\n2 4\n3 5 6", TOUR),
    ("tsp&edges", "1 2 3\n4 5\n6", TOUR),
    ("maze&grid", "S;.;.\n.;#;.\n.;.;E", MAZE),
    ("maze&grid", "S..\n.#.\n..G", MAZE),
    ("maze&grid", "S..\n.X.\n..T", MAZE),
    ("maze&grid", "S..\n.#.\n..X", MAZE),
    ("word-search&grid", "1 HEN\n2 ERA", ""),
    (
        "word-search&word",
        "board = [[\"A\",\"B\"],[\"C\",\"D\"]], word = \"AB\"",
        "grid=AB CD&word=AB",
    ),
    ("sudoku&grid", "Grid 01\n0204\n3010\n0043\n4001", SUDOKU),
    ("sudoku&grid", "x2x4\n3x1x\nxx43\n4xx1", SUDOKU),
    ("sudoku&grid", "[[None,2,None,4],[3,None,1,None],[None,None,4,3],[4,None,None,1]]", SUDOKU),
    ("palindromes&text", "Input: s = \"aab\"\nOutput: [[\"aa\",\"b\"]]", "text=aab"),
    ("knight&start", "n = 5, start = (1, 2)", "n=5&start=1,2"),
];

#[test]
fn ordinary_inputs_read_as_their_plainest_form_does() {
    let wrong =
        EXAMPLES.iter().filter(|(place, text, plain)| read(place, text) != expected(place, plain));
    let wrong = wrong.map(|(place, text, _)| format!("{text:?}: {}", read(place, text))).join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn inputs_in_one_text_give_the_right_answers() {
    let solutions = |problem: &str, field: &str, text: &str| {
        let mut settings = Settings::from_query(&format!("problem={problem}"));
        settings.set(field, text);
        settings.search().unwrap().filter(|event| event.path.is_some()).collect_vec()
    };
    let packed = solutions("knapsack", "weights", EXAMPLES[0].1);
    assert_eq!(serde_json::json!(packed.last())["value"], 220);
    let isolated = "n = 5, edges = [[0,1],[1,2],[2,3],[3,0]]";
    assert_eq!(solutions("hamiltonian", "edges", isolated).len(), 0);
    assert_eq!(
        crate::results("problem=palindromes&text=कनिक"),
        [vec!["क", "नि", "क"], vec!["कनिक"]]
    );
}

#[test]
fn a_setting_of_its_own_outranks_a_part_of_another() {
    let mut settings = Settings::from_query("problem=subset-sum&target=5");
    settings.set("items", "nums = [2, 3], target = 7");
    let summary = settings.open().unwrap().1;
    assert_eq!(inputs(&summary), expected("subset-sum", "items=2,3&target=5"));
    let last = &summary.remarks.last().unwrap().text;
    assert_eq!(last, "\"7\" was ignored, since target is set by itself.");
}

#[test]
fn what_could_mean_two_things_is_refused_with_its_cause() {
    for (place, text, cause) in [
        ("knapsack&weights", "1kg, 500g, 2kg", "mixes the units kg, g"),
        ("knapsack&weights", "3 50\n10 60\n20 100\n30 120", "head them weights, values"),
        ("knapsack&weights", "a,b,c\n5,6,7\n8,9,3", "head them weights, values"),
        ("knapsack&weights", "w = [1, 2], wt = [3, 4]", "second input"),
        ("permutations&items", "a = [1, 2], b = [3]", "second input"),
        ("coloring&edges", "V = {A, B}, E = {(A, C)}", "names C, which is not among"),
        ("coloring&edges", "n = 2, edges = [[0,1],[1,2]]", "names 2, which is not among"),
        ("coloring&edges", "n = 4, edges = A-B, B-C", "vertices as 4, but names 3"),
        ("tsp&edges", "City,A,B,C\nA,0,1,2\nB,1,0,3\nD,2,3,0", "names its rows as its columns"),
        ("word-search&word", "कनिक", "\"नि\" is made of several characters"),
        ("word-search&grid", "कनि\nकक", "\"नि\" is made of several characters"),
    ] {
        assert!(
            open(place, text).is_err() && read(place, text).contains(cause),
            "{}",
            read(place, text)
        );
    }
}

/// Where a table is put, its rows with its heading first, and the plainest settings for it.
const TABLES: &[(&str, &str, &str)] = &[
    ("knapsack&weights", "Weight,Value 10,60 20,100 30,120", "weights=10,20,30&values=60,100,120"),
    ("subset-sum&items", "Value 7 4 9", "items=7,4,9"),
    ("permutations&items", "Name Ann Bob Cleo", "items=Ann,Bob,Cleo"),
    ("coloring&edges", "From,To Oslo,Rome Rome,Bern Bern,Nice", "edges=Oslo-Rome-Bern-Nice"),
    ("tsp&edges", "From,To,Distance A,B,10 A,C,15 B,C,35", ROADS),
    ("sudoku&grid", "A,B,C,D ,2,,4 3,,1, ,,4,3 4,,,1", SUDOKU),
    ("maze&grid", "c1,c2,c3 S,.,. .,#,. .,.,E", MAZE),
    ("word-search&grid", "c1,c2,c3 H,E,N E,R,A", ""),
];

/// The table in each delimiter, with and without a title, a heading and row numbers.
fn styles(table: &str) -> Vec<String> {
    let options =
        itertools::iproduct!(["\t", ",", ";", "|"], [false, true], [false, true], [false, true]);
    let style = |(delimiter, has_title, has_heading, has_numbers): (&str, bool, bool, bool)| {
        let rows =
            table.split(' ').enumerate().skip(usize::from(!has_heading)).map(|(index, row)| {
                let number = if index == 0 { "No,".into() } else { format!("{index},") };
                let row =
                    [if has_numbers { &number } else { "" }, row].concat().replace(',', delimiter);
                if delimiter == "|" { format!("|{row}|") } else { row }
            });
        // With no heading, one column could have its title or its row numbers among its items.
        let is_doubtful = !table.contains(',') && !has_heading && (has_title || has_numbers);
        let title = has_title.then(|| "Homework for week 3".to_string());
        (!is_doubtful).then(|| title.into_iter().chain(rows).join("\r\n"))
    };
    options.filter_map(style).collect()
}

#[test]
fn a_table_reads_the_same_in_every_style() {
    let mut wrong = Vec::new();
    for (place, table, plain) in TABLES {
        let texts =
            styles(table).into_iter().filter(|text| read(place, text) != expected(place, plain));
        wrong.extend(texts.map(|text| format!("{text:?}: {}", read(place, &text))));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Changes one letter or digit of a text, or adds one. It uses no 0, since `07` is 7, and no letter
/// in another case, since a maze may have `s` for `S`.
fn mutated(text: &str, random: &mut Rng) -> String {
    let mut letters = text.chars().collect_vec();
    let (index, new) =
        (random.usize(..=letters.len()), random.choice(['q', 'Z', '7', '2', '字']).unwrap());
    match letters.get_mut(index) {
        Some(old) if old.is_alphanumeric() && *old != new && random.bool() => *old = new,
        _ => letters.insert(index, new),
    }
    String::from_iter(letters)
}

#[test]
fn no_letter_or_digit_is_dropped_in_silence() {
    let examples = EXAMPLES.iter().map(|&(place, text, _)| (place, text.to_string()));
    let tables = TABLES
        .iter()
        .flat_map(|&(place, table, _)| styles(table).into_iter().map(move |text| (place, text)));
    let mut random = Rng::with_seed(5);
    let (mut accepted, mut dropped) = (0, Vec::new());
    for (place, text) in examples.chain(tables) {
        let Ok(before) = open(place, &text) else { continue };
        for _ in 0..60 {
            let changed = mutated(&text, &mut random);
            let Ok(after) = open(place, &changed) else { continue };
            accepted += 1;
            if after == before {
                dropped.push(format!("{place}: {changed:?}"));
            }
        }
    }
    assert!(dropped.is_empty(), "{}", dropped.join("\n"));
    assert!(accepted > 2000, "only {accepted} were accepted");
}
