use super::stretch::{Keep, Stretch};
use super::{Constants, dense, every_tiny};
use crate::deck::{self, Signature};
use crate::judge::cases::distribution::with_fraction;
use crate::judge::cases::samples::{assert_well_formed, signatures};
use crate::kit::Dice;
use crate::lang;
use std::collections::HashSet;

fn constants(language: &str, code: &str) -> Constants {
    Constants::of(&lang::named(language).unwrap().outline(code))
}

#[test]
fn constants_are_read_as_people_write_them() {
    let least = i64::from(i32::MIN);
    for (language, code, number) in [
        ("python", "m = 10**9+7", 1_000_000_007),
        ("python", "m = -10 ** 4 - 1", -10_001),
        ("python", "m = int(1e9) + 7", 1_000_000_007),
        ("python", "N = 500\nx = N * 2 + 1", 1001),
        ("python", "x = [10_000]", 10_000),
        ("python", "x = pow(2, 20)", 1 << 20),
        ("python", "x = y & 0xffff", 1 << 16),
        ("python", "x = '-777'", -777),
        ("cpp", "int x = 0x3f3f3f3f;", 0x3f3f_3f3f),
        ("cpp", "long x = 1'000'000LL;", 1_000_000),
        ("cpp", "int x = (int)2.5e3 + 1;", 2501),
        ("cpp", "int x = INT_MIN + 7;", least + 7),
        ("cpp", "int x = numeric_limits<int>::max() / 2;", (1 << 30) - 1),
        ("cpp", "vector<short> counts;", 1 << 16),
        ("java", "int x = Integer.MIN_VALUE;", least),
        ("java", "int x = (1 << 16) - 2;", 65_534),
        ("rust", "let x = -i32::MAX;", least + 1),
        ("rust", "let x = 10i32.pow(5) + 3;", 100_003),
        ("rust", "let x = 1e9 as i32 + 9;", 1_000_000_009),
        ("javascript", "let x = Math.pow(10, 6);", 1_000_000),
    ] {
        let found = constants(language, code).numbers;
        assert!(found.contains(&number), "{code}: {found:?}");
    }
}

#[test]
fn short_strings_count_and_comments_do_not() {
    let code =
        "# 1234 'x'\nsep = '<|>' + \"\\u00e9\\n\" + '''what this function does'''\nh = h * 131";
    let found = constants("python", code);
    assert_eq!((found.numbers, found.factors), (vec![131], vec![131]));
    assert_eq!(found.texts, ["<|>", "é\n"]);
}

#[test]
fn no_source_upsets_the_reading_of_constants() {
    let pieces = "9 0 99999999999999999999 1e999 0x é mé ** << >> / - ( ) pow . , as ' \" \\ \\u = x :: MAX int";
    let (pieces, mut dice) = (Vec::from_iter(pieces.split(' ')), Dice::new(1));
    for language in lang::ALL {
        for _ in 0..2000 {
            let code: String = (0..12).map(|_| dice.pick(&pieces)).collect();
            assert!(constants(language.name(), &code).texts.iter().all(|text| !text.is_empty()));
        }
    }
    assert!(constants("python", &("(".repeat(50_000) + "77")).numbers.contains(&77));
}

fn function(params: &str) -> Signature {
    Signature::Function(toml::from_str(&format!("name = 'f'\nparams = [{params}]")).unwrap())
}

#[test]
fn a_small_input_space_is_listed_whole() {
    for (params, count) in [
        ("{ name = 'n', type = 'int', values = [-300, 300] }", 601),
        ("{ name = 's', type = 'string', len = [0, 4], alphabet = 'ab' }", 31),
        (
            "{ name = 'g', type = 'int[][]', len = [1, 2], inner_len = [1, 2], values = [0, 1], rules = ['grid'] }",
            26,
        ),
        // The Catalan numbers, and the connected graphs on up to four nodes.
        (
            "{ name = 't', type = 'TreeNode', len = [0, 5], values = [7, 7] }",
            1 + 1 + 2 + 5 + 14 + 42,
        ),
        ("{ name = 'g', type = 'GraphNode', len = [1, 4] }", 1 + 1 + 4 + 38),
    ] {
        let inputs = every_tiny::inputs(&function(params), 3000);
        assert_eq!(
            HashSet::<_>::from_iter(inputs.iter().map(|it| format!("{it:?}"))).len(),
            count,
            "{params}"
        );
    }
}

#[test]
fn whatever_keeps_the_constraints_is_well_formed() {
    for signature in signatures() {
        let (reach, mut dice) = (dense::Reach::narrowest(&signature), Dice::new(1));
        let is_legal = |input: &Vec<_>| deck::check_input(&signature, input).is_ok();
        let mut inputs = every_tiny::inputs(&signature, 100);
        inputs.extend(
            (0..200).filter_map(|_| dense::draw(&signature, reach, &mut dice)).filter(is_legal),
        );
        assert!(inputs.len() > 20, "{signature:?}");
        for input in inputs {
            assert_well_formed(&signature, &input);
            let stretch = Stretch { input, seed: dice.roll() };
            let stretched =
                [Keep::All, Keep::Before, Keep::After].map(|keep| stretch.by(&signature, 2, keep));
            stretched
                .iter()
                .filter(|it| is_legal(it))
                .for_each(|it| assert_well_formed(&signature, it));
        }
    }
}

#[test]
fn floats_have_many_digits_and_come_close_to_zero_from_both_sides() {
    let mut dice = Dice::new(1);
    let floats = Vec::from_iter((0..2000).map(|at| with_fraction(at % 2 - 1, &mut dice)));
    assert!(floats.iter().all(|float| (-1.0..1.0).contains(float)));
    assert!(floats.iter().filter(|float| (*float * 8.0).fract() != 0.0).count() > 1000);
    for range in [-1e-9..-1e-15, 1e-15..1e-9] {
        assert!(floats.iter().any(|float| range.contains(float)));
    }
}
