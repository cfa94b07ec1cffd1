pub fn walkthrough(walk: &mut Walk, n: i32) -> i64 {
    walk.step(format!("memo maps a token to its best result, and starts empty. Token 0 is worth 0: the base case. Call best({n}). Each step shows a call as it ends, on top of the calls that wait for it."));
    let mut memo = std::collections::BTreeMap::new();
    walk.map("memo", &memo);
    let result = best(walk, n.into(), &mut Vec::new(), &mut memo);
    walk.step(format!(
        "The first call returns {result}. No token was worked out twice."
    ));
    result
}

fn best(
    walk: &mut Walk,
    n: i64,
    calls: &mut Vec<i64>,
    memo: &mut std::collections::BTreeMap<i64, i64>,
) -> i64 {
    if n == 0 {
        return 0;
    }
    calls.push(n);
    let (parts, mut reused) = ([n / 2, n / 3, n / 4], Vec::new());
    let [a, b, c] = parts.map(|part| match memo.get(&part) {
        Some(&known) => {
            reused.push(part);
            known
        }
        None => best(walk, part, calls, memo),
    });
    reused.dedup();
    let swapped = a + b + c;
    memo.insert(n, n.max(swapped));
    let lookups = if reused.is_empty() {
        String::new()
    } else {
        format!(
            " The memo already had {}, which saves that work.",
            listed(&reused)
        )
    };
    let choice = if swapped > n {
        format!("That beats {n}, so store {swapped}")
    } else {
        format!("Selling is at least as good, so store {n}")
    };
    walk.step(format!(
        "Token {n} swaps for {}, worth {a} + {b} + {c} = {swapped}.{lookups} {choice}.",
        listed(parts)
    ));
    walk.stack("calls", calls.iter());
    walk.map("memo", memo.iter());
    calls.pop();
    n.max(swapped)
}
