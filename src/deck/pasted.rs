//! An input as a problem page shows it: `nums = [2,7], target = 9`, or one value a line.

use serde_json::{Deserializer, Map, Value as Json};

/// Gives an object where the values are named, the value where it stands alone, and else an array.
/// Sites name parameters differently, so a strange name takes the parameter of its place.
pub fn pasted_input(text: &str, params: &[&str]) -> Result<Json, String> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
    let mut rest = text.trim_start();
    rest = rest.strip_prefix("Input").map_or(rest, |rest| rest.trim_start_matches(':'));
    let (mut names, mut values) = (Vec::new(), Vec::new());
    loop {
        rest = rest.trim_start_matches(is_gap);
        if rest.is_empty() || rest.starts_with("Output") {
            break;
        }
        let is_name = |name: &str| name.chars().all(|it| it.is_alphanumeric() || it == '_');
        if let Some((name, after)) =
            rest.split_once('=').filter(|(name, _)| is_name(name.trim_end()))
        {
            let name = name.trim_end();
            let in_place = params.get(names.len()).filter(|_| !params.contains(&name));
            names.push(in_place.map_or(name, |param| param).to_owned());
            rest = after.trim_start();
        }
        // The parser wants a number to end at a space or a bracket.
        let is_bare = !rest.starts_with(['[', '{', '"']);
        let end = rest.find(is_gap).filter(|_| is_bare).unwrap_or(rest.len());
        let mut parser = Deserializer::from_str(&rest[..end]).into_iter();
        let value = parser.next().ok_or("a value is missing after `=`")?;
        values.push(value.map_err(|error| format!("value {}: {error}", values.len() + 1))?);
        rest = &rest[parser.byte_offset()..];
    }
    let named: Map<String, Json> = names.iter().cloned().zip(values.iter().cloned()).collect();
    match (names.len(), values.len()) {
        (_, 0) => Err("it is empty".to_owned()),
        (0, 1) => Ok(values.remove(0)),
        (0, _) => Ok(values.into()),
        (_, count) if named.len() == count => Ok(named.into()),
        _ => Err("each value needs a name of its own, or none may have one".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn parse(text: &str) -> Result<Json, String> {
        pasted_input(text, &["s", "k"])
    }

    #[test]
    fn values_come_named_or_in_order() {
        for text in [
            r#"{"s": "a = 1, b", "k": -9}"#,
            r#"s = "a = 1, b", k = -9"#,
            "Input:\u{a0}s=\"a = 1, b\"; k=-9;\r\nOutput: 3",
            r#"word = "a = 1, b", k = -9"#,
            r#"k = -9, s = "a = 1, b""#,
            "s =\n\"a = 1, b\"\nk =\n-9\n",
        ] {
            assert_eq!(parse(text), Ok(json!({ "s": "a = 1, b", "k": -9 })), "{text}");
        }
        assert_eq!(parse("[2,null]\n9\ntrue"), Ok(json!([[2, null], 9, true])));
        assert_eq!(parse(r#""x=1""#), Ok(json!("x=1")));
        for text in ["", "n =", "n = [1,", "n = 1, 2", "k = 1, n = 2", "n = one"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
