use backtrack_viz::parse::Fault;
use backtrack_viz::{Error, Settings};
use serde_json::json;

fn error(query: &str) -> Error {
    let settings = Settings::from_query(query);
    settings
        .search()
        .err()
        .or(settings.presentation().1)
        .unwrap_or_else(|| panic!("{query} was accepted"))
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
fn a_huge_text_gets_a_short_message() {
    let query = format!("problem=permutations&items={}", "1,".repeat(500_000));
    assert!(error(&query).to_string().len() < 150);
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
        "speed": 0.5, "autoplay": true, "loop": [10, 40], "practice": false, "subproblems": false,
        "nodes": "auto", "cuts": "auto", "direction": "auto", "future": false, "open": "",
    });
    assert_eq!(json!(Settings::from_query(query).presentation().0), expected);

    let (tree, error) = Settings::from_query("nodes=State&future&open=2, 2.0").presentation();
    assert!(error.is_none());
    assert_eq!(json!((tree.nodes, tree.future, tree.open)), json!(["state", true, "2,2.0"]));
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

#[test]
fn an_addons_setting_is_refused_until_it_is_allowed() {
    let settings = Settings::from_query("n=4&source=x");
    assert_eq!(settings.search().err().unwrap().setting, "source");
    assert!(settings.allowing(vec!["source".into()]).search().is_ok());
}
