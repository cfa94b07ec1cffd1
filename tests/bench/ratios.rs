//! `cargo bench [-- SECTION...]`: drill against doing the same by hand, as ratios within one run.
//! docs/performance.md has the method and the figures.

mod bench;
mod checks;
mod deck;
mod history;
mod own_cards;
mod planning;
mod released;

type Section = (&'static str, fn(&bench::Bench));

const SECTIONS: [Section; 9] = [
    ("rust", checks::rust),
    ("python", checks::python),
    ("others", checks::others),
    ("deck", deck::all_cards),
    ("released", released::median_card),
    ("own-cards", own_cards::many),
    ("history", history::long),
    ("plan", planning::plan),
    ("adopt", planning::adopt),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("| Measure | drill | Baseline | Ratio | Target |\n|---|--:|--:|--:|--:|");
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            section(&bench::Bench::new());
        }
    }
}
