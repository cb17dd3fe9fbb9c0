use backtrack_viz::settings::Fault;
use backtrack_viz::{Error, Settings};
use serde_json::json;

fn items(text: &str) -> Result<serde_json::Value, Error> {
    let mut settings = Settings::from_query("problem=permutations");
    settings.set("items", text);
    Ok(json!(settings.search()?.find_map(|event| event.path)))
}

fn error(query: &str) -> Error {
    let settings = Settings::from_query(query);
    settings
        .search()
        .err()
        .or(settings.presentation().1)
        .unwrap_or_else(|| panic!("{query} was accepted"))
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
    ] {
        assert_eq!(items(text), Ok(expected), "{text:?}");
    }
}

#[test]
fn an_ambiguous_or_oversized_list_names_the_cause() {
    let fault = |text: &str| items(text).unwrap_err().fault;
    assert_eq!(fault("2,,3"), Fault::EmptyItem { position: 2 });
    assert_eq!(fault("[2, 3"), Fault::Unbalanced);
    assert_eq!(fault("[[1, 2], [3]]"), Fault::Unbalanced);
    assert_eq!(fault("abcdefghijklmnopq"), Fault::TooManyItems { max: 16 });
    assert!(items(&"1,".repeat(500_000)).unwrap_err().to_string().len() < 150);
}

#[test]
fn errors_name_the_setting_the_value_and_what_is_allowed() {
    for value in ["-1", "abc", "4.5", "4,5", "33", "", "1e9", "99999999999999999999999"] {
        let message =
            format!("Cannot use n = \"{value}\": it must be a whole number from 0 to 32.");
        assert_eq!(error(&format!("n={value}")).to_string(), message);
    }
    assert!(error("problem=chess").to_string().contains("queens, permutations"));
    assert_eq!(error("problem=combinations&n=41").fault, Fault::Whole { min: 0, max: 40 });
    for name in [
        "size", "check", "limit", "mistake", "step", "lang", "code", "theme", "panels", "speed",
        "loop",
    ] {
        assert_eq!(error(&format!("{name}=-7")).setting, name);
    }
}

#[test]
fn names_and_keywords_ignore_case_and_width() {
    assert_eq!(crate::results("Problem= QUEENS &N=６&CHECK=Sets"), crate::results("n=6"));
    let rejects =
        |value| crate::run(&format!("problem=combinations&prune={value}")).totals().rejects;
    assert_eq!(["", "yes", "FALSE", "0"].map(rejects), [1, 1, 0, 0]);
}

#[test]
fn presentation_keeps_its_stored_syntax() {
    let query = "step=1,201&lang=zh-CN&code=C++&theme=Dark&panels=board, tree&speed=0.5&autoplay&loop=10-40";
    let expected = json!({
        "step": 1201, "lang": "zh", "code": "cpp", "theme": "dark", "panels": ["board", "tree"],
        "speed": 0.5, "autoplay": true, "loop": [10, 40], "practice": false,
    });
    assert_eq!(json!(Settings::from_query(query).presentation().0), expected);
}

#[test]
fn no_text_makes_a_setting_panic() {
    let pieces: Vec<_> = "0|1|7|42|-|.|,|;|=| |\n|\t|[|]|(|)|{|}|\"|'|\\|\\u|d83d|a|n|中|🍎|，|\u{200B}|\0|max|__|1-2".split('|').collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let entry = random.choice(backtrack_viz::problems::CATALOG).unwrap();
        let mut settings = Settings::from_query(&format!("problem={}", entry.name));
        let text: String =
            (0..random.usize(0..12)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let own = random.choice(entry.fields).unwrap().name;
        settings.set(
            if random.bool() { own } else { random.choice(Settings::names()).unwrap() },
            &text,
        );
        settings.presentation();
        if let Ok(mut search) = settings.search() {
            search.nth(random.usize(0..30));
            accepted += usize::from(search.state().step > 0);
        }
    }
    assert!(accepted > 3000);
}
