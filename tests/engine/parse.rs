//! Lists, grids and graphs as people type and paste them.

use backtrack_viz::parse::{Fault, Graph, Note, digit_grid, graph, list, square};
use itertools::Itertools;
use serde_json::json;

fn items(text: &str) -> Result<serde_json::Value, Fault> {
    list(text).map(|parsed| json!(parsed.value))
}

fn read(text: &str) -> Graph {
    graph(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}")).value
}

/// The vertices in order, and then each edge with its weight.
fn outline(text: &str) -> String {
    let Graph { vertices, edges, weights, .. } = read(text);
    let edges = edges.iter().zip(weights).map(|(&[a, b], weight)| {
        let weight = weight.map_or(String::new(), |weight| format!(":{weight}"));
        format!("{}-{}{weight}", vertices[a], vertices[b])
    });
    format!("{} | {}", vertices.iter().join(","), edges.format(","))
}

#[test]
fn a_list_reads_the_same_however_it_is_typed() {
    for text in [
        "2,3,5",
        "2 3 5",
        "[2, 3, 5]",
        "{2, 3, 5};",
        "(2, 3, 5)",
        "2，3，5",
        "2、3、5",
        "２，３，５",
        "2; 3; 5;",
        "nums = [2,3,5]",
        "nums=[2,3,5]",
        r#"["2", "3", "5"]"#,
        "2\n3\n5\n",
        "2\r\n3\r\n5",
        "2\t3\t5",
        "[\n  2,\n  3,\n  5,\n]",
        "int[] nums = new int[]{2, 3, 5};",
        "vector<int> v = {2,3,5};",
        "\u{FEFF}2,\u{A0}3,\u{200B}5 ",
        "【2，3，5】",
        "[“2”, ‘3’, '5']",
        "+2, 03, 5.0",
        "[2 3 5]",
        "```python\nnums = [2, 3, 5]\n```",
        "\"2,3,5\"",
        "nums=2,3,5",
        "2, 3 and 5",
        "2, 3, and 5.",
        "2、3和5。",
        "{2, 3, 5}.",
        "输入：nums = [2,3,5]",
        "Items: 2 3 5",
        "Arrays.asList(2,3,5)",
        "List<Integer> a = new ArrayList<>(List.of(2, 3, 5));",
        "std::vector<int> v{2, 3, 5};",
        "int a[3] = {2, 3, 5};",
        "let v = vec![2, 3, 5];",
        "np.array([2, 3, 5])",
        "[2. 3. 5.]",
        "`2, 3, 5`",
        "- 2\n- 3\n- 5",
        "• 2\n• 3\n• 5",
        "1. 2\n2. 3\n3. 5",
        "(1) 2\n(2) 3\n(3) 5",
        "3\n2 3 5",
        "value\n2\n3\n5",
    ] {
        assert_eq!(items(text), Ok(json!([2, 3, 5])), "{text:?}");
    }
}

#[test]
fn items_may_be_any_numbers_or_words() {
    for (text, expected) in [
        ("-1, 2.50, −3", json!([-1, 2.5, -3])),
        ("New York, Paris", json!(["New York", "Paris"])),
        ("abc", json!(["a", "b", "c"])),
        ("s = \"abc\"", json!(["a", "b", "c"])),
        ("[\"abc\"]", json!(["abc"])),
        ("123", json!([123])),
        ("1, a", json!(["1", "a"])),
        ("甲乙丙", json!(["甲", "乙", "丙"])),
        ("苹果、香蕉", json!(["苹果", "香蕉"])),
        ("🍎 👩‍🏫", json!(["🍎", "👩‍🏫"])),
        ("it's, \"a, b\"", json!(["it's", "a, b"])),
        (r#"["\"", "\u4e2d", ""]"#, json!(["\"", "中", ""])),
        ("<img onerror=x>, \", &, =1+1", json!(["<img onerror=x>", "\"", "&", "=1+1"])),
        ("9007199254740993, 9007199254740992", json!(["9007199254740993", "9007199254740992"])),
        ("[]", json!([])),
        ("+, -, *", json!(["+", "-", "*"])),
        ("+ - * /", json!(["+", "-", "*", "/"])),
        ("+\n-\n*", json!(["+", "-", "*"])),
        ("C, C++, C#", json!(["C", "C++", "C#"])),
        ("C++", json!(["C++"])),
        ("St. Louis, Washington D.C.", json!(["St. Louis", "Washington D.C."])),
        ("a, b, c.", json!(["a", "b", "c"])),
        ("and, or, not", json!(["and", "or", "not"])),
        ("00,01,10", json!(["00", "01", "10"])),
        ("1/2, 1, 12:30", json!(["1/2", "1", "12:30"])),
        ("Room 1, Room 2", json!(["Room 1", "Room 2"])),
        ("f(x), g(x)", json!(["f(x)", "g(x)"])),
        ("1 2 -3", json!([1, 2, -3])),
        ("1 -3", json!([1, -3])),
        ("1.苹果\n2.香蕉", json!(["苹果", "香蕉"])),
        ("A♠, 2♥", json!(["A♠", "2♥"])),
        (r#"["1..5", "a and b", "n = 4"]"#, json!(["1..5", "a and b", "n = 4"])),
    ] {
        assert_eq!(items(text), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_doubtful_list_is_refused() {
    let texts = [
        "1, 2, ..., 5",
        "1, 2, …, 5",
        "1..5",
        "1...5",
        "1-5",
        "1 to 5",
        "1~5",
        "1到5",
        "a-e",
        "1-3, 5",
        "range(5)",
        "list(range(5))",
        "a, b, etc.",
        "1 2\n3 4",
        "a b, c d",
        "(1,2),(3,4)",
        "[[1, 2], [3]]",
        "n = 4, k = 2",
        "candidates = [2,3,6,7], target = 7",
        "Input: nums = [1,2]\nOutput: [[1,2],[2,1]]",
        "a: 1, b: 2",
        "The items are 1, 2, 3",
        "元素为1,2,3",
        "1, 2, 3 // three",
        "1, 2, 3!",
        "1,000, 2,000",
        "1,5; 2,5",
        "a | b | c",
        "| 1 | 2 |",
        "1/2/3",
        "<a, b, c>",
        "**a, b, c**",
        "$a, b$",
        "\"a, b",
        "- a\nb",
        "1. a 2. b",
        "a) x\nb) y",
        "new int[5]",
        "vector<int> v(3)",
        "set([1, 1])",
        "甲、乙和丙",
        "red, green or blue",
        "price\n1\n2",
        "1, 2, 3等",
        "a. apple\nb. pear",
    ];
    let accepted = texts.iter().filter_map(|text| Some((text, items(text).ok()?))).collect_vec();
    assert_eq!(accepted, []);
}

#[test]
fn edges_read_the_same_however_they_are_typed() {
    for text in [
        "0-1 1-2",
        "0 - 1 1 - 2",
        "0-1-2",
        "0–1，1—2；",
        "0 1\n1 2\n",
        "0\t1\r\n1\t2",
        "0,1\n1,2",
        "0;1\r\n1;2\r\n",
        "0 1, 1 2",
        "[[0,1],[1,2]]",
        "edges = [(0, 1), (1, 2)]",
        "{{0, 1}, {1, 2}};",
        "[[\"0\", \"1\"],\n [\"1\", \"2\"]]",
        "0--1, 1<->2, 1--0",
        "[0-1, 1-2]",
    ] {
        assert_eq!(read(text), read("0-1, 1-2"), "{text}");
    }
    assert_eq!(
        read("New York - Paris, Paris-北京").vertices,
        ["New York", "Paris", "北京"].map(Into::into)
    );
}

#[test]
fn every_spelling_of_a_triangle_is_a_triangle() {
    for text in [
        "A-B, B-C, C-A.",
        "A-B、B-C、C-A。",
        "Edges: A-B, B-C, C-A",
        "边：A-B，B-C，C-A",
        "A-B, B-C and C-A",
        "A-B B-C\nC-A",
        "1. A-B\n2. B-C\n3. C-A",
        "A-B:3, B-C:4, C-A:5",
        "A:B,C\nB:A,C\nC:A,B",
        "(A-B), (B-C), (C-A)",
        "A-B, B-C, and C-A",
        "A-B、B-C和C-A",
        "- A-B\n- B-C\n- C-A",
        "1、A-B\n2、B-C\n3、C-A",
        "E = {(A, B), (B, C), (C, A)}.",
        "(A,B), (B,C) and (C,A)",
        "(A,B)(B,C)(C,A)",
        "A: B C\nB: A C\nC: A B",
        "graph = {'A': ['B', 'C'], 'B': ['A', 'C'], 'C': ['A', 'B']}",
        "source,target\nA,B\nB,C\nC,A",
        "起点\t终点\t权重\nA\tB\t1\nB\tC\t2\nC\tA\t3",
        "| from | to |\n|---|---|\n| A | B |\n| B | C |\n| C | A |",
        "\"A-B-C-A\"",
        "A↔B, B↔C, C↔A",
    ] {
        let graph = read(text);
        assert_eq!(
            (graph.vertices, graph.edges.len()),
            (["A", "B", "C"].map(Into::into).to_vec(), 3),
            "{text}"
        );
    }
}

#[test]
fn graphs_keep_their_names_weights_and_lone_vertices() {
    let square = "0,1,2,3 | 0-1,0-3,1-2,2-3";
    for (text, expected) in [
        ("A-B, C", "A,B,C | A-B"),
        ("A", "A | "),
        ("A B\nC", "A,B,C | A-B"),
        ("A, B, C", "A,B,C | "),
        ("A-B:3, B-C:-1.5, C-D", "A,B,C,D | A-B:3,B-C:-1.5,C-D"),
        ("A-B=3 B-C(4)", "A,B,C | A-B:3,B-C:4"),
        ("A-B 3\nB-C 4", "A,B,C | A-B:3,B-C:4"),
        ("A B 3\nB C 4", "A,B,C | A-B:3,B-C:4"),
        ("[0,1,7]", "0,1 | 0-1:7"),
        ("{A: {B: 3}, B: {A: 3}}", "A,B | A-B:3"),
        ("St. Louis-C++, C++-Room 1", "St. Louis,C++,Room 1 | St. Louis-C++,C++-Room 1"),
        ("Room 1-Room 2", "Room 1,Room 2 | Room 1-Room 2"),
        (
            "Virginia-West Virginia, Ohio-Virginia",
            "Virginia,West Virginia,Ohio | Virginia-West Virginia,Ohio-Virginia",
        ),
        ("\"B B\"-A, \"x-y\"-A", "B B,A,x-y | B B-A,x-y-A"),
        ("00-01, 01-11", "00,01,11 | 00-01,01-11"),
        ("1-2-3-1.5", "1,2,3,1.5 | 1-2,2-3,3-1.5"),
        ("A-B-1-2", "A,B,1,2 | A-B,B-1,1-2"),
        ("A-1-B, B-2", "A,1,B,2 | A-1,1-B,B-2"),
        ("A B\n1 2\nA 1", "A,B,1,2 | A-B,1-2,A-1"),
        ("graph = [[1,3],[0,2],[1,3],[0,2]]", square),
        ("[[0,1,0,1],[1,0,1,0],[0,1,0,1],[1,0,1,0]]", square),
        ("[[1],[0],[]]", "0,1,2 | 0-1"),
        ("[[1,2],[0,2],[0,1]]", "1,2,0 | 1-2,0-2,0-1"),
        ("0 5 7\n5 0 3\n7 3 0", "0,1,2 | 0-1:5,0-2:7,1-2:3"),
        ("3 3\n1 2\n2 3\n3 1", "1,2,3 | 1-2,2-3,3-1"),
        ("4 2\n0 1 5\n1 2 6", "0,1,2,3 | 0-1:5,1-2:6"),
        ("1 2\n2 3\n3 1", "1,2,3 | 1-2,2-3,3-1"),
        ("id,from,to\n1,0,2\n2,2,3", "0,2,3 | 0-2,2-3"),
        ("u v\n1 2", "1,2 | 1-2"),
        ("vector<pair<int, int>> e = {{0, 1}, {1, 2}};", "0,1,2 | 0-1,1-2"),
        ("List.of(List.of(0, 1), List.of(1, 2))", "0,1,2 | 0-1,1-2"),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
    assert_eq!([read("A-B:3"), read("A-B")].map(|graph| graph.has_weights()), [true, false]);
}

#[test]
fn a_matrix_may_have_its_size_or_names_over_it() {
    assert_eq!(outline("3\n0 2 5\n2 0 8\n5 8 0"), "0,1,2 | 0-1:2,0-2:5,1-2:8");
    for text in
        ["a b c\na 0 2 5\nb 2 0 8\nc 5 8 0", "\ta\tb\tc\na\t0\t2\t5\nb\t2\t0\t8\nc\t5\t8\t0"]
    {
        assert_eq!(outline(text), "a,b,c | a-b:2,a-c:5,b-c:8");
    }
    assert_eq!(graph("-1 30 -1\n30 -1 5\n-1 5 -1"), graph("0 30 0\n30 0 5\n0 5 0"));
    for typed in [
        "\t30\t6\t4\n30\t\t5\t10\n6\t5\t\t20\n4\t10\t20\t\n",
        ",30,6,4\n30,,5,10\n6,5,,20\n4,10,20,",
        "- 30 6 4\n30 - 5 10\n6 5 - 20\n4 10 20 -",
        "0.0 30.0 6.0 4.0\n30.0 0.0 5.0 10.0\n6.0 5.0 0.0 20.0\n4.0 10.0 20.0 0.0",
    ] {
        assert_eq!(graph(typed), graph("0 30 6 4\n30 0 5 10\n6 5 0 20\n4 10 20 0"), "{typed}");
    }
    let named = graph("\tA\tB\tC\nA\t\t3\t6\nB\t3\t\t5\nC\t6\t5\t").unwrap();
    assert_eq!(named.value, graph("A-B:3, A-C:6, B-C:5").unwrap().value);
    assert_eq!(
        graph("1\t\t2\n1\t\t3\n2\t\t3").unwrap().value,
        graph("1-2, 1-3, 2-3").unwrap().value
    );
    assert_eq!(graph("0 1 2 3\n9 0 4 5\n2 4 0 6\n3 5 6 0").err(), Some(Fault::Asymmetric));
}

#[test]
fn a_number_may_have_a_label() {
    let steps = |n: &str| {
        let mut settings = backtrack_viz::Settings::default();
        settings.set("n", n);
        settings.search().map(Iterator::count).ok()
    };
    assert_eq!(["n = 4", "N＝4", "4"].map(steps), [Some(112); 3]);
    assert_eq!(["n = 4, n = 2", "2 = 4"].map(steps), [None; 2]);
}

#[test]
fn a_doubtful_graph_is_refused() {
    let texts = [
        "",
        "[]",
        "A,B",
        "AB, BC, CA",
        "A-B, B-C, CA",
        "Edges A-B, B-C",
        "图的边为A-B，B-C",
        "My graph\nA-B\nB-C",
        "A-B. B-C. C-A.",
        "A-B, B-C, ...",
        "A-B / B-C",
        "A-B, B-",
        "A-B-3, B-C-4",
        "A-B,3\nB-C,4",
        "1-2,5\n2-3,7",
        "A-B,C\nB-A,C\nC-A,B",
        "A-B # road",
        "A-B or B-C",
        "Oslo-Rome Rome-Bern\nBern-Oslo",
        "A-B:1, B-A:2",
        "Vertices: A, B, C",
        "A: B 3\nB: A 3",
        "A: B\nB: none",
        "4 5\n1 2\n2 3\n3 4\n4 1\n1 3",
        "4\n0 1\n1 2",
        "3 2 1\n1 2 5\n2 3 6",
        "left right\nA B\nB C",
        "0 1 2\n1 0 2\n2 0 1",
        "A B C",
        "graph = [[1,2],[3],[3],[]]",
        "graph = [[1,4],[0,2],[1,3],[2,4],[3,0]]",
        "[[0,1,1],[0,0,1],[0,0,0]]",
        r#"["A-B", "B-C"]"#,
        "graph G { A -- B; B -- C }",
        "A: B, C\nB: A and C",
    ];
    let accepted = texts
        .iter()
        .filter(|text| graph(text).is_ok())
        .map(|text| (text, outline(text)))
        .collect_vec();
    assert_eq!(accepted, []);
}

#[test]
fn what_is_set_aside_gets_a_note() {
    let item = String::from;
    assert_eq!(list("2, 3, 5").unwrap().notes, []);
    assert_eq!(
        list("Items: a and b.").unwrap().notes,
        [
            Note::FinalStop,
            Note::Label { item: item("Items:") },
            Note::Conjunction { item: item("and") }
        ]
    );
    for (text, note) in [
        ("from,to\nA,B", Note::Heading { item: item("from, to") }),
        ("3 3\n1 2\n2 3\n3 1", Note::Counts { item: item("3 3") }),
        ("A-B, C", Note::LoneVertex { item: item("C") }),
        ("[[1,3],[0,2],[1,3],[0,2]]", Note::Adjacency),
        ("[[1,4],[0,2],[1,3],[2,4],[3,0]]", Note::Pairs),
    ] {
        assert_eq!(graph(text).unwrap().notes, [note]);
    }
}

#[test]
fn a_grid_reads_the_same_however_it_is_pasted() {
    for text in [
        "0204301000434001",
        "_2_4\r\n3_1_\r\n__43\r\n4__1\r\n",
        "+-----+-----+\n| . 2 | . 4 |\n| 3 . | 1 . |\n+-----+-----+\n| . . | 4 3 |\n| 4 . | . 1 |\n+-----+-----+",
        "[[0,2,0,4],[3,0,1,0],[0,0,4,3],[4,0,0,1]]",
        "board = [\n\t[\".\",\"2\",\".\",\"4\"],\n\t[\"3\",\".\",\"1\",\".\"],\n\t[\".\",\".\",\"4\",\"3\"],\n\t[\"4\",\".\",\".\",\"1\"]\n]",
        "\t2\t\t4\n3\t\t1\t\n\t\t4\t3\n4\t\t\t1\n",
        ",2,,4\r\n3,,1,\r\n,,4,3\r\n4,,,1\r\n",
        "```text\n.2.4\n3.1.\n..43\n4..1\n```\n",
        "。２。４　３。１。　。。４３　４。。１",
        "-2-4\n3-1-\n--43\n4--1",
        "-2-43-1---434--1",
        "- 2 | - 4\n3 - | 1 -\n----+----\n- - | 4 3\n4 - | - 1",
        "0204-3010-0043-4001",
        ".2|.4\n3.|1.\n-----\n..|43\n4.|.1",
        "[[-1,2,-1,4],[3,-1,1,-1],[-1,-1,4,3],[4,-1,-1,1]]",
        "-1 2 -1 4\n3 -1 1 -1\n-1 -1 4 3\n4 -1 -1 1",
        ";2;;4\n3;;1;\n;;4;3\n4;;;1",
        "| |2| |4|\n|-|-|-|-|\n|3| |1| |\n| | |4|3|\n|4| | |1|",
        "|a|b|c|d|\n|:-:|:-:|:-:|:-:|\n||2||4|\n|3||1||\n|||4|3|\n|4|||1|",
        "输入：board = [[0,2,0,4],[3,0,1,0],[0,0,4,3],[4,0,0,1]]。",
        "np.array([[0,2,0,4],[3,0,1,0],[0,0,4,3],[4,0,0,1]])",
    ] {
        assert_eq!(
            digit_grid(text).map(|parsed| parsed.value),
            Ok(vec![0, 2, 0, 4, 3, 0, 1, 0, 0, 0, 4, 3, 4, 0, 0, 1]),
            "{text}"
        );
    }
}

#[test]
fn dashes_can_fill_a_row_or_most_of_a_large_grid() {
    assert_eq!(digit_grid("-1-4\n----\n1---\n---2"), digit_grid(".1.4 .... 1... ...2"));
    let sixteen_digits = "12-------\n".repeat(8) + "---------";
    assert_eq!(digit_grid(&sixteen_digits), digit_grid(&sixteen_digits.replace('-', ".")));
}

#[test]
fn a_square_is_a_row_and_a_column() {
    assert_eq!(["1,2", "(1, 2)", "01 02"].map(|text| square(text, 3).unwrap().value), [5; 3]);
    assert_eq!(square("0,3", 3), Err(Fault::Square { max: 2 }));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (fault, expected) in [
        (list("2,,3").err(), "item 2 is empty"),
        (list("[2, 3").err(), "\"[\" is not matched"),
        (list("[[1, 2], [3]]").err(), "one flat list"),
        (list("abcdefghijklmnopq").err(), "at most 16 items"),
        (list("1\n2 3 4\n5").err(), "\"2 3 4\" on line 2"),
        (list("1..5").err(), "\"1..5\" looks like a range; write out every item, or quote"),
        (list("n = 4, k = 2").err(), "\"k = 2\" looks like a second input"),
        (graph("A-B, C-C").err(), "the edge C-C"),
        (graph("A->B, B->C").err(), "no direction"),
        (graph("A-B\r\nB-C?").err(), "\"C?\" on line 2"),
        (graph(&(0..30).join("-")).err(), "at most 24 vertices"),
        (digit_grid(&".".repeat(80)).err(), "it has 80 cells"),
        (digit_grid("1234\n341\n2143\n4321").err(), "row 1 (counting from 0) has 3 cells"),
        (digit_grid("1--4\n3-1\n2--3\n4--1").err(), "row 1 (counting from 0) has 3 cells"),
        (digit_grid("1..5 .... .... ....").err(), "row 0, column 3 (counting from 0) is \"5\""),
    ] {
        let message = fault.expect(expected).to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn decorations_never_change_what_is_read() {
    let mut random = fastrand::Rng::with_seed(2);
    let decorate = |parts: &[String], random: &mut fastrand::Rng| {
        let (last, rest) = parts.split_last().unwrap();
        let body = match random.u8(0..6) {
            0 => format!("{} and {last}", rest.join(", ")),
            1 => parts.iter().map(|part| format!("- {part}")).join("\n"),
            2 => parts.iter().zip(1..).map(|(part, n)| format!("{n}. {part}")).join("\r\n"),
            3 => format!("[{}]", parts.join(", ")),
            _ => parts.join(random.choice([",", "，", "、", "; ", "\n", " ,\u{A0}"]).unwrap()),
        };
        let label = random
            .choice(["", "Input: ", "输入：", "data = ", "Example 1:\n", "\u{FEFF} "])
            .unwrap();
        let text = [label, &body, random.choice(["", ".", "。", ";", "\n"]).unwrap()].concat();
        if random.bool() { text } else { format!("```text\n{text}\n```") }
    };
    for _ in 0..3000 {
        let mut names = random
            .choice([
                ["1", "2", "3", "10", "25"],
                ["A", "B", "C", "D", "E"],
                ["Oslo", "New York", "St. Louis", "C++", "Rome"],
                ["北京", "上海", "广州", "西安", "成都"],
            ])
            .unwrap()
            .map(String::from);
        random.shuffle(&mut names);
        let names = &names[..random.usize(3..=5)];
        let text = decorate(names, &mut random);
        assert_eq!(items(&text), Ok(items(&json!(names).to_string()).unwrap()), "{text:?}");
        let edges = names.iter().tuple_windows().map(|(a, b)| format!("{a}-{b}")).collect_vec();
        let pairs = names.windows(2).collect_vec();
        let text = decorate(&edges, &mut random);
        assert_eq!(read(&text), read(&json!(pairs).to_string()), "{text:?}");
    }
}

#[test]
fn no_text_makes_a_parser_panic() {
    let pieces = "0¦1¦2¦3¦0 1¦1,0¦-¦-¦.¦,¦,¦;¦:¦=¦ ¦ ¦\n¦\n¦\t¦[¦]¦(¦)¦[]¦{¦}¦<¦>¦|¦!¦`¦\"¦\"\"¦'¦\\u¦A¦B¦A-B¦ and ¦new ¦list¦from¦和¦。¦•¦①¦🍎¦\0";
    let pieces = pieces.split('¦').collect_vec();
    let mut random = fastrand::Rng::with_seed(3);
    let (mut lists, mut graphs) = (0, 0);
    for _ in 0..100_000 {
        // A few kinds of piece make a well-formed text far more often than all of them do.
        let few = random.choose_multiple(pieces.iter().copied(), 6);
        let text: String =
            (0..random.usize(0..14)).map(|_| *random.choice(&few).unwrap()).collect();
        lists += usize::from(list(&text).is_ok());
        graphs += usize::from(graph(&text).is_ok());
        assert!(digit_grid(&text).ok().is_none_or(|cells| cells.value.len() == 16), "{text:?}");
    }
    assert!(lists > 5000 && graphs > 1000, "{lists} lists, {graphs} graphs");
}
