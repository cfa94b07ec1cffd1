//! Draws arguments that keep their declared constraints, or nearly always do.

use super::generator::ParamGenerator;
use super::spec::CaseSpec;
use super::{calls, similar};
use crate::deck::{Param, Scope, Signature};
use crate::kit::{Dice, Value};

pub fn input(signature: &Signature, spec: &CaseSpec, dice: &mut Dice) -> Vec<Value> {
    match signature {
        Signature::Design(class) => vec![calls::draw(class, spec, dice)],
        Signature::Function(_) | Signature::RoundTrip(_) => {
            arguments(signature.params(), spec, dice)
        }
    }
}

fn arguments(params: &[Param], spec: &CaseSpec, dice: &mut Dice) -> Vec<Value> {
    let mut args = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let scope = Scope { params, args: &args };
        let lengths = [spec.length_of((index, 0)), spec.length_of((index, 1))];
        let mut generator = ParamGenerator { param, scope, spec, lengths, dice };
        let model = param.like.as_ref().and_then(|name| scope.named(name));
        // A spec that makes one length differ must get its way.
        let value = match model {
            Some((model_param, model))
                if (spec.exception.is_none() || param.ty.depth() == 0)
                    && !generator.dice.one_in(4) =>
            {
                similar::derive(&mut generator, &model_param.ty, model)
            }
            _ => generator.value(),
        };
        args.push(value);
    }
    args
}
