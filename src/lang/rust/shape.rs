//! Where a file keeps its entry points, and how they take their arguments.

use crate::deck::{Function, Signature};
use syn::visit::Visit;
use syn::{FnArg, ImplItem, Item, Type};

pub struct Shape {
    /// One for each of the signature's functions, in order.
    pub entries: Vec<SolutionFunction>,
    /// For a class, its `new`.
    pub constructor: Option<SolutionFunction>,
    /// Those of the entry's struct, where a stub of a supplied function keeps its own secret.
    pub stub_fields: Vec<String>,
}

#[derive(Clone)]
pub struct SolutionFunction {
    /// The type that it is implemented on; `None` for a free function.
    pub owner: Option<String>,
    pub name: String,
    pub takes_self: bool,
    pub params: Vec<Passing>,
    /// The offset of the closing brace of the inline module that holds it, if one does.
    pub module_end: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Passing {
    /// What to put before the argument: nothing, `&` or `&mut `.
    pub borrow: &'static str,
    /// Those that occur in the type.
    names: Vec<String>,
}

impl SolutionFunction {
    /// Whether `name` occurs in the type of the parameter at `position`.
    pub fn takes(&self, position: usize, name: &str) -> bool {
        self.params.get(position).is_some_and(|param| param.names.iter().any(|own| own == name))
    }
}

impl Shape {
    /// The error says what is missing.
    pub fn read(file: &syn::File, signature: &Signature) -> Result<Shape, String> {
        let mut defined = Vec::new();
        collect(&file.items, None, &mut defined);
        let owners = signature.class_names();
        let find = |function: &Function| {
            let names = function.names();
            let fitting = defined.iter().filter(|entry| names.contains(&entry.name));
            let rank = |entry: &&SolutionFunction| {
                let is_owned = entry.owner.as_ref().is_some_and(|owner| owners.contains(owner));
                let has_other_arity = entry.params.len() != function.passed().count();
                (has_other_arity, !is_owned, entry.owner.is_some(), entry.module_end.is_some())
            };
            fitting
                .min_by_key(rank)
                .cloned()
                .ok_or(format!("there is no function `{}`", function.snake_name()))
        };
        let entries: Vec<SolutionFunction> =
            signature.functions().iter().map(find).collect::<Result<_, _>>()?;
        let is_constructor =
            |entry: &&SolutionFunction| entry.name == "new" && entry.owner == entries[0].owner;
        let constructor = signature.class().and(defined.iter().find(is_constructor).cloned());
        let mut fields = Fields { owner: entries[0].owner.as_deref(), names: Vec::new() };
        if signature.supplied().is_some() {
            fields.visit_file(file);
        }
        Ok(Shape { stub_fields: fields.names, entries, constructor })
    }
}

struct Fields<'a> {
    owner: Option<&'a str>,
    names: Vec<String>,
}

impl Visit<'_> for Fields<'_> {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        let name = |(index, field): (usize, &syn::Field)| {
            field.ident.as_ref().map_or(index.to_string(), ToString::to_string)
        };
        if self.owner.is_some_and(|owner| item.ident == owner) {
            self.names = item.fields.iter().enumerate().map(name).collect();
        }
    }
}

/// Whether an item exists only in the author's tests.
pub fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        other => other.path().is_ident("test"),
    })
}

fn collect(items: &[Item], module_end: Option<usize>, defined: &mut Vec<SolutionFunction>) {
    for item in items {
        match item {
            Item::Fn(function) if !is_for_tests(&function.attrs) => {
                defined.push(entry(&function.sig, None, module_end))
            }
            Item::Impl(block) if !is_for_tests(&block.attrs) => {
                let Type::Path(owner) = &*block.self_ty else { continue };
                let owner = owner.path.segments.last().map(|segment| segment.ident.to_string());
                for member in &block.items {
                    if let ImplItem::Fn(method) = member {
                        defined.push(entry(&method.sig, owner.clone(), module_end));
                    }
                }
            }
            Item::Mod(module) if !is_for_tests(&module.attrs) => {
                if let Some((braces, inner)) = &module.content {
                    collect(inner, Some(braces.span.close().byte_range().start), defined);
                }
            }
            _ => {}
        }
    }
}

fn entry(
    signature: &syn::Signature,
    owner: Option<String>,
    module_end: Option<usize>,
) -> SolutionFunction {
    let passing = |argument: &FnArg| {
        let FnArg::Typed(typed) = argument else { return None };
        let borrow = match &*typed.ty {
            Type::Reference(reference) if reference.mutability.is_some() => "&mut ",
            Type::Reference(_) => "&",
            _ => "",
        };
        let mut passing = Passing { borrow, names: Vec::new() };
        passing.visit_type(&typed.ty);
        Some(passing)
    };
    SolutionFunction {
        owner,
        name: signature.ident.to_string(),
        takes_self: signature.receiver().is_some(),
        params: signature.inputs.iter().filter_map(passing).collect(),
        module_end,
    }
}

impl Visit<'_> for Passing {
    fn visit_ident(&mut self, name: &syn::Ident) {
        self.names.push(name.to_string());
    }
}
