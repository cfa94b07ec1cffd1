//! What a solution must define. Starters and harness glue are generated from this.

use super::bound::Span;
use super::node_kind::NodeKind;
use super::param::{Param, RowClass, Rule};
use super::supplied::Supplied;
use super::types::Type;
use heck::ToSnakeCase;
use serde::Deserialize;
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub enum Signature {
    Function(Function),
    /// A class, judged on a sequence of calls. Its one argument is the list of those calls.
    Design(Class),
    /// A class whose second method, on another instance, must undo its first.
    RoundTrip(Class),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub params: Vec<Param>,
    pub returns: Option<Type>,
    /// The parameter that holds the result after the call.
    pub in_place: Option<String>,
    pub supplied: Option<Supplied>,
    pub items: Option<ItemUse>,
}

/// What a method does with the items that its class holds. Only `Adds` can do without any.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemUse {
    Adds,
    Removes,
    Reads,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// The constructor's parameters.
    #[serde(default)]
    pub params: Vec<Param>,
    pub methods: Vec<Function>,
    /// How many method calls an input has.
    pub calls: Option<Span>,
    #[serde(default)]
    pub round_trip: bool,
}

impl Function {
    pub fn snake_name(&self) -> String {
        self.name.to_snake_case()
    }

    /// Every accepted spelling, the usual one first.
    pub fn names(&self) -> Vec<String> {
        let spellings = |name: &String| [name.clone(), name.to_snake_case()];
        let mut names: Vec<String> =
            [&self.name].into_iter().chain(&self.aliases).flat_map(spellings).collect();
        names.dedup();
        names
    }

    pub fn in_place_index(&self) -> Option<usize> {
        self.params.iter().position(|param| Some(&param.name) == self.in_place.as_ref())
    }

    /// Less the secret of a supplied function, which is the last.
    pub fn open_params(&self) -> &[Param] {
        let count = self.params.len().saturating_sub(usize::from(self.supplied.is_some()));
        &self.params[..count]
    }

    pub fn passed(&self) -> impl Iterator<Item = (usize, &Param)> {
        Param::passed(self.open_params())
    }

    /// How many items the class holds after this method; `None` if it cannot be called.
    pub fn items_after(&self, held: usize) -> Option<usize> {
        match self.items {
            None => Some(held),
            Some(ItemUse::Adds) => Some(held + 1),
            Some(ItemUse::Removes) => held.checked_sub(1),
            Some(ItemUse::Reads) => (held > 0).then_some(held),
        }
    }

    pub fn result_type(&self) -> Option<&Type> {
        self.in_place_index().map(|index| &self.params[index].ty).or(self.returns.as_ref())
    }
}

impl Class {
    pub fn names(&self) -> Vec<String> {
        [&self.name].into_iter().chain(&self.aliases).cloned().collect()
    }

    pub fn method(&self, name: &str) -> Option<&Function> {
        self.methods.iter().find(|method| method.name == name)
    }

    pub fn adders(&self) -> impl Iterator<Item = &Function> {
        self.methods.iter().filter(|method| method.items == Some(ItemUse::Adds))
    }

    /// The parameters whose values in different calls depend on each other, each with its index.
    pub fn params_across_calls(&self) -> impl Iterator<Item = (&Function, usize, &Param)> {
        let all = self.methods.iter().flat_map(|method| {
            method.params.iter().enumerate().map(move |(index, param)| (method, index, param))
        });
        all.filter(|(.., param)| param.has(Rule::Rising) || param.has(Rule::Unique))
    }

    /// The parameters of a method, or of the constructor.
    pub fn params_of(&self, call: &str) -> Option<&[Param]> {
        if call == self.name {
            return Some(&self.params);
        }
        self.method(call).map(|method| method.params.as_slice())
    }
}

impl Signature {
    pub fn new(
        function: Option<Function>,
        class: Option<Class>,
    ) -> Result<Signature, &'static str> {
        match (function, class) {
            (Some(function), None) => Ok(Signature::Function(function)),
            (None, Some(class)) if !class.round_trip => Ok(Signature::Design(class)),
            (None, Some(class))
                if class.methods.len() == 2
                    && class.methods.iter().all(|method| method.params.len() == 1) =>
            {
                Ok(Signature::RoundTrip(class))
            }
            (None, Some(_)) => Err(
                "a round trip has two methods of one parameter each: the encoder, then the decoder",
            ),
            _ => Err("a card has either a [function] table or a [class] table"),
        }
    }

    /// The named parts of an input. A design card has none: see [`Signature::Design`].
    pub fn params(&self) -> &[Param] {
        match self {
            Signature::Function(function) => &function.params,
            Signature::RoundTrip(class) => &class.methods[0].params,
            Signature::Design(_) => &[],
        }
    }

    /// `None` for a design card, whose result is a list with one entry a call.
    pub fn result_type(&self) -> Option<&Type> {
        match self {
            Signature::Function(function) => function.result_type(),
            Signature::RoundTrip(_) => Some(&self.params()[0].ty),
            Signature::Design(_) => None,
        }
    }

    pub fn class(&self) -> Option<&Class> {
        match self {
            Signature::Function(_) => None,
            Signature::Design(class) | Signature::RoundTrip(class) => Some(class),
        }
    }

    pub fn supplied(&self) -> Option<&Supplied> {
        self.functions().first()?.supplied.as_ref()
    }

    /// The names that the class may have. A lone function's class is `Solution`.
    pub fn class_names(&self) -> Vec<String> {
        self.class().map_or_else(|| vec!["Solution".to_owned()], Class::names)
    }

    /// The one function, or the class's methods.
    pub fn functions(&self) -> &[Function] {
        match self {
            Signature::Function(function) => std::slice::from_ref(function),
            Signature::Design(class) | Signature::RoundTrip(class) => &class.methods,
        }
    }

    /// The names by which a file shows that it is meant for this card.
    pub fn entry_names(&self) -> Vec<String> {
        match self {
            Signature::Function(function) => function.names(),
            Signature::RoundTrip(class) => class.methods[0].names(),
            Signature::Design(class) => class.names(),
        }
    }

    /// Those of every function, and of the constructor.
    pub fn all_params(&self) -> impl Iterator<Item = &Param> + Clone {
        let constructor = self.class().into_iter().flat_map(|class| &class.params);
        self.functions().iter().flat_map(|function| &function.params).chain(constructor)
    }

    /// Each name once.
    pub fn row_classes(&self) -> Vec<&RowClass> {
        let mut names = HashSet::new();
        let classes = self.all_params().filter_map(|param| param.row_class.as_ref());
        classes.filter(|class| names.insert(class.name.clone())).collect()
    }

    /// The kinds of node in its parameters and results.
    pub fn node_kinds(&self) -> Vec<&'static NodeKind> {
        let is_used = |kind: &&NodeKind| self.kind_of_each_node_type().any(|used| used == *kind);
        NodeKind::ALL.iter().filter(is_used).collect()
    }

    pub fn has_nodes(&self) -> bool {
        self.kind_of_each_node_type().next().is_some()
    }

    fn kind_of_each_node_type(&self) -> impl Iterator<Item = &'static NodeKind> {
        let results = self.functions().iter().flat_map(|function| &function.returns);
        self.all_params().map(|param| &param.ty).chain(results).filter_map(Type::node_kind)
    }

    /// A kind for each node class that it uses, which is what a starter defines.
    pub fn node_classes(&self) -> Vec<&'static NodeKind> {
        first_of_each_class(self.node_kinds())
    }

    /// A kind for each class name that a solution may use without defining it. The card's own
    /// come first, so `Node` means whichever kind the card uses.
    pub fn supplied_node_classes(&self) -> Vec<&'static NodeKind> {
        first_of_each_class(self.node_kinds().into_iter().chain(NodeKind::ALL).collect())
    }
}

fn first_of_each_class(mut kinds: Vec<&'static NodeKind>) -> Vec<&'static NodeKind> {
    let mut classes = HashSet::new();
    kinds.retain(|kind| classes.insert(kind.class));
    kinds
}
