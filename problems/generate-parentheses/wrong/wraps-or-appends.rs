impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = vec!["()".to_owned()];
        for _ in 1..n {
            let grown = |s: &String| {
                [format!("({s})"), format!("(){s}"), format!("{s}()")]
            };
            found = found.iter().flat_map(grown).collect();
            found.sort();
            found.dedup();
        }
        found
    }
}
