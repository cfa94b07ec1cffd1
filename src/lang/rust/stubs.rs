//! Makes a file's own stubs of the supplied function ask the judge's.

use crate::lang::edits::{Edit, edited};
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Block, FnArg, ImplItem};

pub fn forwarded(text: &str, name: &str) -> String {
    let mut stubs = Stubs { name, edits: Vec::new() };
    syn::parse_file(text).iter().for_each(|file| stubs.visit_file(file));
    edited(text, stubs.edits)
}

struct Stubs<'a> {
    name: &'a str,
    edits: Vec<Edit>,
}

impl Stubs<'_> {
    fn forward(&mut self, signature: &syn::Signature, body: Option<&Block>, is_in_trait: bool) {
        let typed = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(typed),
            FnArg::Receiver(_) => None,
        });
        let [param] = Vec::from_iter(typed)[..] else { return };
        if signature.ident != self.name {
            return;
        }
        // The judge's is a trait's method too, and a call of either would be ambiguous.
        if is_in_trait && signature.receiver().is_some() {
            self.edits.push((signature.ident.span().byte_range(), "drill_stub".to_owned()));
        }
        if let Some(body) = body {
            let call = "{ crate::solution::drill_ask(argument as i32) }";
            self.edits.push((param.pat.span().byte_range(), "argument".to_owned()));
            self.edits.push((body.span().byte_range(), call.to_owned()));
        }
    }
}

impl Visit<'_> for Stubs<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.forward(&function.sig, Some(&function.block), false);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        for item in &block.items {
            if let ImplItem::Fn(method) = item {
                self.forward(&method.sig, Some(&method.block), block.trait_.is_some());
            }
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        self.forward(&method.sig, method.default.as_ref(), true);
    }

    fn visit_foreign_item_fn(&mut self, function: &syn::ForeignItemFn) {
        if function.sig.ident == self.name {
            self.edits.push((function.span().byte_range(), String::new()));
        }
    }
}
