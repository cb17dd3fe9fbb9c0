//! Mazes, word search, palindromes and the binary form: their results, their order and their input.

use backtrack_viz::parse::{self, Board, Fault, Form, Parsed};
use backtrack_viz::{Goal, Kind, Settings};
use fastrand::Rng;
use itertools::Itertools;

use crate::random::text;
use crate::{results, run, search};

type Cell = (usize, usize);

/// Every walk through a grid that repeats no cell and has no wall, grown a cell at a time.
fn walks(rows: &[&[u8]], longest: usize) -> Vec<Vec<Cell>> {
    let cells = (0..rows.len()).cartesian_product(0..rows[0].len());
    let open = cells.filter(|&(row, column)| rows[row][column] != b'#').collect_vec();
    let mut all = open.iter().map(|&cell| vec![cell]).collect_vec();
    let mut next = 0;
    while let Some(walk) = all.get(next).cloned().filter(|walk| walk.len() < longest) {
        let last = walk[walk.len() - 1];
        let near = open.iter().filter(|to| to.0.abs_diff(last.0) + to.1.abs_diff(last.1) == 1);
        all.extend(near.filter(|to| !walk.contains(to)).map(|&to| [&walk[..], &[to]].concat()));
        next += 1;
    }
    all
}

/// The walks whose letters are wanted, as the engine writes them.
fn spelling(grid: &str, longest: usize, is_wanted: impl Fn(&[u8]) -> bool) -> Vec<Vec<String>> {
    let rows = grid.split(' ').map(str::as_bytes).collect_vec();
    let letters = |walk: &[Cell]| walk.iter().map(|&(r, c)| rows[r][c]).collect_vec();
    let wanted = walks(&rows, longest).into_iter().filter(|walk| is_wanted(&letters(walk)));
    wanted.map(|walk| walk.iter().map(|(r, c)| format!("[{r},{c}]")).collect()).sorted().collect()
}

fn sorted_results(query: &str) -> Vec<Vec<String>> {
    results(query).into_iter().sorted().collect()
}

#[test]
fn mazes_and_word_searches_agree_with_a_list_of_all_walks() {
    let mut found = [0; 2];
    for mut random in (0..60).map(Rng::with_seed) {
        let maze = text(Form::Maze, &mut random);
        let paths = spelling(&maze, 99, |it| it.starts_with(b"S") && it.ends_with(b"E"));
        assert_eq!(sorted_results(&format!("problem=maze&grid={maze}")), paths, "{maze}");

        let (grid, word) = (text(Form::Letters, &mut random), text(Form::Word, &mut random));
        let traces = spelling(&grid, word.len(), |it| it == word.as_bytes());
        let query = format!("problem=word-search&grid={grid}&word={word}");
        assert_eq!(sorted_results(&query), traces, "{query}");
        found = [found[0] + paths.len(), found[1] + traces.len()];
    }
    assert!(found.iter().all(|&found| found > 60), "{found:?}");
    // The numbers of rook paths across a square are sequence A007764.
    let across = |size| Settings::from_query("problem=maze").resized(size).unwrap().search();
    let count = |size| across(size).unwrap().filter(|event| event.path.is_some()).count();
    assert_eq!([2, 3, 4, 5].map(count), [2, 12, 184, 8512]);
}

#[test]
fn palindromes_agree_with_every_set_of_cuts() {
    for word in ["a", "ab", "aab", "racecar", "abbaabba", "aaaaaa", "上海自来水来自海上"] {
        let letters = word.chars().collect_vec();
        let pieces = |cuts: Vec<usize>| -> Vec<String> {
            let ends = [0].into_iter().chain(cuts).chain([letters.len()]);
            ends.tuple_windows().map(|(from, to)| letters[from..to].iter().collect()).collect()
        };
        let reads_back = |piece: &String| piece.chars().eq(piece.chars().rev());
        let all = (1..letters.len()).powerset().map(pieces);
        let expected = all.filter(|pieces| pieces.iter().all(reads_back)).sorted().collect_vec();
        assert_eq!(sorted_results(&format!("problem=palindromes&text={word}")), expected);
    }
    assert_eq!(
        run(&format!("problem=palindromes&text={}", "a".repeat(20))).totals().solutions,
        1 << 19
    );
}

#[test]
fn the_binary_form_has_the_answers_of_the_loop() {
    for mut random in (0..150).map(Rng::with_seed) {
        let (items, target) = (text(Form::List, &mut random), random.u8(1..14));
        for problem in ["subsets", "subset-sum", "subset-sum&reuse"] {
            let query = format!("problem={problem}&items={items}&target={target}");
            assert_eq!(
                sorted_results(&format!("{query}&form=binary")),
                sorted_results(&query),
                "{query}"
            );
        }
    }
}

#[test]
fn candidates_come_in_a_fixed_order() {
    let first_list = |query: &str| {
        let choices = search(&format!("problem={query}")).state().choices;
        choices.iter().map(|choice| choice.value.to_string()).join(" ")
    };
    assert_eq!(first_list("maze&grid=... .S. ..E"), "[1,2] [2,1] [1,0] [0,1]");
    assert_eq!(first_list("word-search&grid=AB CD"), "[0,0] [0,1] [1,0] [1,1]");
    assert_eq!(first_list("palindromes"), "a aa aab aaba");
    assert_eq!(first_list("subsets&form=binary"), "take 1 skip 1");
    let in_order = results("problem=subsets&form=binary&items=aab");
    assert_eq!(in_order.iter().map(|it| it.concat()).join(" "), "aab aa ab a b ");
    assert_eq!(run("problem=subset-sum&form=binary").totals().calls, 22);
}

#[test]
fn a_cell_that_is_never_unmarked_stays_marked_wherever_a_seek_lands() {
    let query = "problem=maze&grid=S..... .#..#. ...... ..#... .....E&mistake=no-unmark";
    let chosen = search(query).filter(|event| event.kind == Kind::Choose);
    assert!(chosen.map(|event| event.choice).all_unique());
    assert_eq!(results(query).len(), 1);
    let (mut stepped, mut run) = (search(query), run(query));
    run.totals();
    while let Some(event) = stepped.next() {
        run.seek(Goal::Step(0));
        run.seek(Goal::Step(event.step));
        assert_eq!(run.here().state(), stepped.state());
    }
}

/// The rows, or else the cause of the refusal.
fn read(parsed: Result<Parsed<Board>, Fault>) -> String {
    match parsed {
        Ok(Parsed { value: board, .. }) => {
            board.cells.chunks(board.columns).map(String::from_iter).join(" ")
        }
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn grids_of_letters_are_read_as_they_are_pasted() {
    for typed in [
        "ABC DEF",
        "ABC\r\nDEF\r\n",
        "  A B C\n  D E F",
        "ABC,DEF",
        "A B C / D E F",
        "A,B,C;D,E,F",
        "A\tB\tC\nD\tE\tF\n",
        "A, B, C,\nD, E, F",
        "Ａ，Ｂ，Ｃ\nＤ，Ｅ，Ｆ",
        r#"Input: board = [["A","B","C"],["D","E","F"]]"#,
        "char[][] board = {\n\t{'A', 'B', 'C'},\n\t{'D', 'E',\n 'F'}\n};",
        "[\n  \"ABC\",\n  \"DEF\",\n]",
        r#"["ABC", "DEF"]"#,
        "| A | B | C |\n|---|---|---|\n| D | E | F |",
        "┌─┬─┬─┐\n│A│B│C│\n├─┼─┼─┤\n│D│E│F│\n└─┴─┴─┘",
        "```text\nABC\nDEF\n```",
    ] {
        assert_eq!(read(parse::letter_grid(typed)), "ABC DEF", "{typed}");
    }
    assert_eq!(read(parse::letter_grid("A B C")), "ABC");
    assert_eq!(read(parse::letter_grid("A\nB\nC")), "A B C");
    assert_eq!(read(parse::letter_grid("2 2\nAB\nCD")), "AB CD");
    assert_eq!(read(parse::letter_grid("2 2\n1 2\n3 4")), "22 12 34");
}

#[test]
fn mazes_are_read_as_they_are_pasted() {
    for typed in [
        "S.# #.. #.E",
        "s . #\n# . .\n# . e",
        "S\t\t#\n#\t\t\n#\t\tE",
        "S·█\n█··\n█·E",
        r##"maze = ["S #", "#  ", "# E"]"##,
        "[['S',' ','#'],['#',' ',' '],['#',' ','E']]",
        "[[1,1,0],[0,1,1],[0,1,1]]",
        "0 0 1\n1 0 0\n1 0 0",
        "3 3\r\nS.#\r\n#..\r\n#.E",
        "3\n0 0 1\n1 0 0\n1 0 0",
    ] {
        assert_eq!(read(parse::maze(typed)), "S.# #.. #.E", "{typed}");
    }
    assert_eq!(read(parse::maze("S ##\n#  E")), "S.## #..E");
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    let (wide, tall) = ("A".repeat(16), "AB ".repeat(16));
    for (setting, typed, cause) in [
        ("maze&grid", "S0 1E", "either 0 or 1"),
        ("maze&grid", "01 01", "either 0 or 1"),
        ("maze&grid", "111 101 111", "either 0 or 1"),
        ("maze&grid", "S. ..", "exactly one E, and has 0"),
        ("maze&grid", "SS .E", "exactly one S, and has 2"),
        ("maze&grid", "S.. .E", "row 1 (counting from 0) has 2 cells, but needs 3"),
        ("maze&grid", "S* .E", "row 0, column 1 (counting from 0) is \"*\""),
        ("maze&grid", "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+", "is \"+\""),
        ("word-search&grid", "A,,C\nD,E,F", "row 0, column 1 (counting from 0) is \"\""),
        ("word-search&grid", "A,Qu\nD,E", "is \"Qu\""),
        ("word-search&grid", r#"board = [["A","B"],["C","D"]], grid = "AB""#, "second input"),
        ("word-search&grid", "", "from 1 to 15"),
        ("word-search&grid", &wide, "from 1 to 15"),
        ("word-search&grid", &tall, "from 1 to 15"),
        ("word-search&word", "two words", "one word"),
        ("palindromes&text", "\"\"", "one word"),
        ("palindromes&text", &"a".repeat(21), "at most 20"),
        ("subsets&form=binary&mistake", "start-plus-one", "form=binary has no place"),
    ] {
        let refusal = Settings::from_query(&format!("problem={setting}={typed}")).search().err();
        let message = refusal.unwrap_or_else(|| panic!("{typed} was read")).to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(parse::word("Input: s = \"aab\";").unwrap().value, ["a", "a", "b"]);
}
