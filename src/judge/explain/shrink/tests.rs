use super::{complexity, moves};
use crate::deck::{self, Deck, Signature};
use crate::judge::cases;
use crate::judge::cases::samples::{assert_well_formed, inputs, signatures};
use crate::kit::{Dice, Value};

/// A seeded few, from the smallest specs to the largest.
fn legal_inputs(signature: &Signature) -> Vec<Vec<Value>> {
    let mut inputs = inputs(signature, 1);
    inputs.retain(|input| deck::check_input(signature, input).is_ok());
    inputs.into_iter().step_by(40).collect()
}

fn neighbours(signature: &Signature, input: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    moves::all(signature, input).into_iter().map(move |next| next.apply(signature, input))
}

#[test]
fn every_move_leaves_an_input_well_formed() {
    for signature in signatures() {
        let inputs = legal_inputs(&signature);
        let moved = inputs.iter().flat_map(|input| neighbours(&signature, input));
        let count = moved.inspect(|moved| assert_well_formed(&signature, moved)).count();
        assert!(count > 100, "only {count} moves for {signature:?}");
    }
}

#[test]
fn on_every_card_a_move_that_passes_for_legal_is_well_formed() {
    for card in &Deck::load("no own cards".as_ref()).cards {
        let (signature, mut dice) = (&card.signature, Dice::new(1));
        let is_legal = |input: &Vec<Value>| deck::check_input(signature, input).is_ok();
        let inputs = (0..40).map(|_| cases::samples::tiny_input(signature, &mut dice));
        let inputs: Vec<_> = inputs.filter(is_legal).take(12).collect();
        let moved = inputs.iter().flat_map(|input| neighbours(signature, input)).filter(is_legal);
        let count = moved.inspect(|moved| assert_well_formed(signature, moved)).count();
        assert!(count > 0, "no legal move on {}", card.id);
    }
}

/// The shrinker's own descent, for a solution that fails on every input.
#[test]
fn moves_lead_from_any_input_to_a_tiny_one() {
    for signature in signatures() {
        for mut input in legal_inputs(&signature) {
            loop {
                let simpler = neighbours(&signature, &input).find(|moved| {
                    complexity(&signature, moved) < complexity(&signature, &input)
                        && deck::check_input(&signature, moved).is_ok()
                });
                let Some(simpler) = simpler else { break };
                assert_well_formed(&signature, &simpler);
                input = simpler;
            }
            let longest = input.iter().map(Value::length).max().unwrap();
            assert!(longest <= 2, "stuck at {}", deck::input_to_json(&signature, &input));
        }
    }
}
