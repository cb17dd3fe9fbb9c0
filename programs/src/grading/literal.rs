//! Reads values as people write them: in JSON, or in the notation of Python, JavaScript or C++.

use serde_json::{Deserializer, Value as Json};

/// One value, such as `[('a', True)]`.
pub fn literal(text: &str) -> Option<Json> {
    serde_json::from_str(&as_json(text)).ok()
}

/// The arguments of a judge's example, such as `nums = [1, 2], k = 2`, or of a call, such as
/// `solve([1, 2], 2)`. Each comes with its name, if it has one.
pub fn arguments(text: &str) -> Option<Vec<(Option<String>, Json)>> {
    let json = as_json(inside_call(text.trim()).unwrap_or(text));
    let (mut rest, mut found) = (json.trim(), Vec::new());
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(|it| !is_in_name(it)).unwrap_or(rest.len()));
        let named = after.trim_start().strip_prefix('=');
        rest = named.unwrap_or(rest);
        let mut values = Deserializer::from_str(rest).into_iter();
        found.push((named.map(|_| word.to_string()), values.next()?.ok()?));
        rest = rest[values.byte_offset()..].trim_start_matches([',', ' ', '\t', '\r', '\n']);
    }
    Some(found)
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What is between the brackets of `solve(…)` or `Solution().solve(…)`.
fn inside_call(text: &str) -> Option<&str> {
    let (callee, rest) = text.split_once('(')?;
    (!callee.is_empty() && callee.chars().all(is_in_name)).then_some(())?;
    match rest.strip_prefix(").") {
        Some(method) => inside_call(method),
        None => rest.trim_end_matches(';').strip_suffix(')'),
    }
}

/// Rewrites single quotes, tuples, sets, trailing commas and Python's constants as JSON has them.
fn as_json(text: &str) -> String {
    let (mut json, mut letters) = (String::new(), text.chars().peekable());
    let has_objects = text.contains("\":") || text.contains("':");
    while let Some(letter) = letters.next() {
        match letter {
            '"' | '\'' => {
                json.push('"');
                while let Some(inner) = letters.next().filter(|&it| it != letter) {
                    match inner {
                        '\\' if letters.peek() == Some(&'\'') => json.extend(letters.next()),
                        '\\' => json.extend([inner].into_iter().chain(letters.next())),
                        '"' => json.push_str("\\\""),
                        _ => json.push(inner),
                    }
                }
                json.push('"');
            }
            '{' | '}' if has_objects => json.push(letter),
            '(' | '{' => json.push('['),
            ')' | '}' | ']' => {
                json.truncate(json.trim_end().trim_end_matches(',').len());
                json.push(']');
            }
            ';' => json.push(','),
            _ if is_in_name(letter) => {
                let rest = std::iter::from_fn(|| letters.next_if(|&it| is_in_name(it)));
                let word: String = [letter].into_iter().chain(rest).collect();
                json.push_str(match &*word {
                    "True" => "true",
                    "False" => "false",
                    "None" => "null",
                    other => other,
                });
            }
            _ => json.push(letter),
        }
    }
    json
}
