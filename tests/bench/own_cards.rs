//! `today` with many cards of the user's own.

use crate::bench::{Bench, medians, report, timed};
use std::fs;

pub fn many(_: &Bench) {
    for (shape, is_chain) in [("own cards", false), ("own cards in a `requires` chain", true)] {
        let [few, many] = [300, 3000].map(|count| {
            let bench = Bench::new();
            add_cards(&bench, count, is_chain);
            bench
        });
        let today = |bench: &Bench| timed(bench.drill(&["today"]), 0);
        let [baseline, time] = medians(15, [&|| today(&few), &|| today(&many)]);
        report(&format!("`today` with 3,000 {shape}, against 300"), time, baseline, 12.0);
    }
}

/// In a chain each card requires the next, so that the order of their ids is the worst one.
pub fn add_cards(bench: &Bench, count: usize, is_chain: bool) {
    for number in 0..count {
        let folder = format!("home/problems/own-{number:04}");
        let requires = match is_chain && number + 1 < count {
            true => format!("requires = ['own-{:04}']", number + 1),
            false => String::new(),
        };
        let manifest = format!(
            "format = 1
            title = 'Own {number}'
            topic = 'Own topic {}'
            difficulty = 'medium'
            target_minutes = 20
            statement = 'Return `n`.'
            examples = [{{ input = {{ n = 1 }}, output = 1 }}]
            {requires}
            [function]
            name = 'echo'
            returns = 'int'
            params = [{{ name = 'n', type = 'int', values = [0, 9] }}]",
            number % 10
        );
        fs::create_dir_all(bench.path(&folder)).unwrap();
        bench.write(&format!("{folder}/card.toml"), manifest);
        bench.write(&format!("{folder}/reference.rs"), "fn echo(n: i32) -> i32 { n }");
    }
}
