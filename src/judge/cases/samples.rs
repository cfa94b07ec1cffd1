//! Signatures that use every type and rule, and the tests of what the generator draws for them.

use super::{draw, spec};
use crate::deck::{self, NodeKind, Param, Rule, Signature, Type};
use crate::kit::{CopyCheck, Dice, NodeTable, Value};

/// Each entry is the parameters of one function.
const FUNCTIONS: &[&str] = &[
    "{ type = 'int', values = [-9, 9] }, { type = 'int', values = [-9, 9], rules = ['distinct'] },
     { type = 'long', values = [-9000000000, 9000000000], like = 'p0' },
     { type = 'bits', values = [0, 2147483647] }, { type = 'float', values = [-5, 5] },
     { type = 'bool' }, { type = 'char', alphabet = 'x-z' }",
    "{ type = 'string', len = [0, 9], alphabet = 'a-c' },
     { type = 'char[]', len = [0, 9], alphabet = 'a-c', like = 'p0' },
     { type = 'string[]', len = [0, 5], inner_len = [1, 4], total_len = 12, alphabet = 'ab', rules = ['distinct'] }",
    "{ type = 'int[]', len = [0, 9], values = [-9, 9], rules = ['sorted'] },
     { type = 'float[]', len = [0, 9], values = [-9, 9], like = 'p0' },
     { type = 'bool[]', len = [0, 9], like = 'p0' },
     { type = 'list<int>', len = [1, 9], values = [-9, 9], rules = ['rotated', 'distinct'], like = 'p1' }",
    "{ type = 'int[][]', len = [1, 5], inner_len = [1, 5], values = [0, 9], rules = ['grid', 'rows-sorted'] },
     { type = 'char[][]', len = [1, 5], alphabet = 'ab', rules = ['square'] }",
    "{ type = 'int', values = [2, 9], rules = ['size'] },
     { type = 'int[][]', len = [0, 9], inner_len = [2, 2], values = [0, 'p0 - 1'], rules = ['undirected'] },
     { type = 'int[][]', len = [0, 4], inner_len = [0, 3], values = [0, 9], rules = ['rows-distinct'] }",
    "{ type = 'ListNode', len = [0, 9], values = [-9, 9], rules = ['sorted'] },
     { type = 'ListNode[]', len = [0, 4], inner_len = [0, 4], values = [-9, 9] },
     { type = 'CyclicList', len = [0, 9], values = [-9, 9], like = 'p0' }, { type = 'CyclePos' }",
    "{ type = 'TreeNode', len = [1, 12], values = [-20, 20], rules = ['search-tree'] },
     { type = 'TreeRef' }, { type = 'int', values = [1, 'len(p0)'] }",
    "{ type = 'int[][]', len = [0, 9], inner_len = [3, 3], columns = [[1, 9], [1, 9], [0, 99]], rules = ['directed'] },
     { type = 'int', values = ['max(p0, 2)', 9] },
     { type = 'int[][]', len = [0, 4], inner_len = [3, 3], columns = [[1, 'p1'], [1, 'p1'], [-5, 0]], rules = ['undirected'] }",
    "{ type = 'int[]', len = [0, 9], values = [-9, 9] }, { type = 'int', values = [0, 'len(p0)'] },
     { type = 'int[]', len = ['len(p0) - p1', 'len(p0) - p1'], values = [-9, 9] },
     { type = 'int', values = ['len(p2)', 'len(p2)'] }",
    "{ type = 'list<list<string>>', len = [1, 4], inner_len = [1, 3], text_len = [1, 3], alphabet = 'ab', rules = ['distinct'] }",
];

const DESIGN: &str = "
    name = 'Store'
    calls = [1, 6]
    params = [{ name = 'size', type = 'int', values = [1, 9] }]
    [[methods]]
    name = 'put'
    params = [{ name = 'key', type = 'string', len = [1, 4], alphabet = 'ab' }, { name = 'item', PARAM }]
    [[methods]]
    name = 'count'
    returns = 'int'";

const DEPENDENT_CALLS: &str = "
    name = 'Log'
    calls = [1, 30]
    [[methods]]
    name = 'take'
    items = 'removes'
    [[methods]]
    name = 'add'
    items = 'adds'
    params = [
        { name = 'time', type = 'int', values = [1, 40], rules = ['rising'] },
        { name = 'id', type = 'int', values = [-20, 20], rules = ['unique'] },
    ]
    [[methods]]
    name = 'last'
    items = 'reads'
    returns = 'int'";

fn function(params: &str) -> Signature {
    let named = params.split("{ type").skip(1).enumerate();
    let params: String = named.map(|(at, rest)| format!("{{ name = 'p{at}', type{rest}")).collect();
    Signature::Function(toml::from_str(&format!("name = 'f'\nparams = [{params}]")).unwrap())
}

/// Those above, and for each kind of node a design and a function in which it is like other things.
pub fn signatures() -> Vec<Signature> {
    let mut signatures: Vec<Signature> = FUNCTIONS.iter().copied().map(function).collect();
    for kind in NodeKind::ALL.iter().filter(|kind| **kind != NodeKind::CYCLIC_LIST) {
        let values = if kind.form.has_values() { ", values = [3, 30]" } else { "" };
        let param = format!("type = '{}', len = [0, 9]{values}", kind.type_name);
        signatures.push(function(&format!(
            "{{ {param} }}, {{ {param}, like = 'p0' }},
             {{ type = 'int[]', len = [0, 9], values = [0, 30], like = 'p0' }},
             {{ {param}, like = 'p2' }}"
        )));
        if kind.form.has_values() {
            signatures.push(function(&format!("{{ {param}, rules = ['distinct'] }}")));
        }
        signatures
            .push(Signature::Design(toml::from_str(&DESIGN.replace("PARAM", &param)).unwrap()));
    }
    signatures.push(Signature::Design(toml::from_str(DEPENDENT_CALLS).unwrap()));
    signatures
}

/// One input for each fixed and each fresh spec, as the generator draws it.
pub fn inputs(signature: &Signature, seed: u64) -> Vec<Vec<Value>> {
    let mut dice = Dice::new(seed);
    let mut specs = spec::fresh(signature, &mut dice);
    specs.extend(spec::fixed(signature, &mut dice).into_iter().flat_map(|group| group.specs));
    specs.iter().map(|spec| draw::input(signature, spec, &mut dice)).collect()
}

pub fn tiny_input(signature: &Signature, dice: &mut Dice) -> Vec<Value> {
    draw::input(signature, &spec::tiny(dice), dice)
}

/// Every value must be of its type, and every linked structure must be one that can be built.
#[track_caller]
pub fn assert_well_formed(signature: &Signature, input: &[Value]) {
    let json = deck::input_to_json(signature, input);
    assert_eq!(deck::input_from_json(signature, &json).as_deref(), Ok(input), "{json}");
    let check_nodes = |params: &[Param], args: &[Value]| {
        for (param, value) in params.iter().zip(args) {
            if let Type::Node(NodeKind { form, .. }) = param.ty {
                assert_eq!(form.validate(value), Ok(()), "{json}");
                let (built, mut read) = (form.to_table(value), NodeTable::default());
                for (node, &held) in built.values.iter().enumerate() {
                    read.push(Value::Int(held.into()), &Vec::from_iter(built.links_of(node)));
                }
                assert_eq!(form.write(&read, CopyCheck::default()), *value, "{json}");
            }
        }
    };
    check_nodes(signature.params(), input);
    if let Signature::Design(class) = signature {
        for call in input[0].items().iter().map(Value::items) {
            check_nodes(class.params_of(call[0].as_str().unwrap()).unwrap(), &call[1..]);
        }
    }
}

#[test]
fn the_samples_use_every_type_and_rule() {
    let signatures = signatures();
    let params = || signatures.iter().flat_map(Signature::all_params);
    for ty in Type::all_named() {
        assert!(params().any(|param| param.ty == ty), "no sample has a {ty}");
    }
    use Rule::*;
    let rules = [
        Grid,
        Square,
        Distinct,
        Sorted,
        Rotated,
        RowsSorted,
        RowsDistinct,
        Undirected,
        SearchTree,
        Size,
        Directed,
        Rising,
        Unique,
    ];
    for rule in rules {
        assert!(params().any(|param| param.has(rule)), "no sample has {rule:?}");
    }
}

#[test]
fn every_drawn_input_is_well_formed_and_most_keep_their_constraints() {
    for signature in signatures() {
        let inputs = [inputs(&signature, 1), inputs(&signature, 2)].concat();
        inputs.iter().for_each(|input| assert_well_formed(&signature, input));
        let legal = inputs.iter().filter(|input| deck::check_input(&signature, input).is_ok());
        let (legal, drawn) = (legal.count(), inputs.len());
        assert!(2 * legal > drawn, "{legal} of {drawn} are legal for {signature:?}");
    }
}

#[test]
fn dependent_calls_are_drawn_legal_and_checked() {
    let signature = Signature::Design(toml::from_str(DEPENDENT_CALLS).unwrap());
    for mut input in inputs(&signature, 1) {
        assert_eq!(deck::check_input(&signature, &input), Ok(()));
        let drawn = input.clone();
        super::repair(&signature, &mut input);
        assert_eq!(input, drawn);
    }
    for (operations, arguments, cause) in [
        (["add", "take", "last"], "[1, 1], [], []", "`last` is called while there are no items"),
        (["add", "last", "add"], "[5, 1], [], [5, 2]", "greater in each call"),
        (["add", "take", "add"], "[5, 1], [], [6, 1]", "different in each call"),
    ] {
        let operations = [&["Log"], &operations[..]].concat();
        let json = format!(r#"{{"operations": {operations:?}, "arguments": [[], {arguments}]}}"#);
        let mut input = deck::input_from_json(&signature, &json.parse().unwrap()).unwrap();
        assert!(deck::check_input(&signature, &input).unwrap_err().contains(cause), "{json}");
        super::repair(&signature, &mut input);
        assert_eq!(deck::check_input(&signature, &input), Ok(()), "{json}");
    }
}

#[test]
fn the_seed_decides_what_is_drawn() {
    for signature in signatures() {
        assert_eq!(inputs(&signature, 7), inputs(&signature, 7));
        assert_ne!(inputs(&signature, 7), inputs(&signature, 8));
    }
}
