//! A file that keeps several approaches to one problem. The last counts. Every edit here keeps the
//! line numbers.

use super::outline::{Outline, Token};
use super::{Crash, CrashKind, Job, Language, Source, redefinitions};
use crate::deck::Signature;
use anyhow::Result;

impl dyn Language {
    /// As [`Language::build`], for the file's last approach. Gives the warnings that say so.
    pub fn build_last_approach(&self, job: &Job) -> Result<Result<Vec<String>, Crash>> {
        let build = |text: &str| {
            let source = Source { name: job.source.name.clone(), text: text.to_owned() };
            self.build(&Job { source: &source, ..*job })
        };
        let (text, mut warnings) = self.with_usual_names(&job.source.text, job.signature);
        let crash = match build(&text)? {
            Ok(()) => return Ok(Ok(warnings)),
            Err(crash) if crash.kind != CrashKind::Compile => return Ok(Err(crash)),
            Err(crash) => crash,
        };
        // Only now, because the compiler alone knows for sure that two definitions clash.
        let names = [job.signature.class_names(), job.signature.entry_names()].concat();
        let Some((text, more)) = redefinitions::keep_last(&text, &self.definitions(&text), &names)
        else {
            return Ok(Err(crash));
        };
        warnings.extend(more);
        Ok(build(&text)?.map(|()| warnings))
    }

    /// Where the file has `Solution1` and `Solution2` but no `Solution`, the last takes that name.
    /// The same goes for a function.
    fn with_usual_names(&self, text: &str, signature: &Signature) -> (String, Vec<String>) {
        let (mut text, mut warnings) = (text.to_owned(), Vec::new());
        let function = signature.class().is_none().then(|| signature.entry_names());
        for names in function.into_iter().chain([signature.class_names()]) {
            let outline = self.outline(&text);
            let variants = outline.variants(&names);
            let Some(last) = variants.last() else { continue };
            if variants.len() == 1 && !last.is_numbered() {
                continue;
            }
            let (own, usual) = (last.token.text, last.usual_name);
            warnings.push(format!(
                "There is no {usual}; the last name like it, {own} on line {}, counts.",
                line_at(&text, last.token.offset)
            ));
            let mut renamed = text.clone();
            for token in outline.tokens.iter().rev().filter(|token| token.text == own) {
                renamed.replace_range(token.offset..token.offset + own.len(), usual);
            }
            text = renamed;
        }
        (text, warnings)
    }
}

/// A definition whose name is a card's with something after it, as in `twoSum2` or `twoSum_sort`.
struct Variant<'a, 'names> {
    token: Token<'a>,
    usual_name: &'names str,
}

impl Variant<'_, '_> {
    fn suffix(&self) -> &str {
        &self.token.text[self.usual_name.len()..]
    }

    fn is_numbered(&self) -> bool {
        self.suffix().trim_start_matches(['_', 'v', 'V']).parse::<u32>().is_ok()
    }
}

impl<'a> Outline<'a> {
    /// Whether it has the likes of `twoSum1` and `twoSum2`. One alone could be another problem's
    /// name, as `combinationSum4` is.
    pub fn has_numbered_approaches(&self, names: &[String]) -> bool {
        self.variants(names).iter().filter(|variant| variant.is_numbered()).count() > 1
    }

    /// In the order written, less tests and helpers. There are none where a usual name is in use.
    fn variants<'names>(&self, names: &'names [String]) -> Vec<Variant<'a, 'names>> {
        let variant = |token: Token<'a>| {
            let usual_name = names.iter().find(|name| {
                let suffix = token.text.strip_prefix(name.as_str()).unwrap_or_default();
                suffix.starts_with(|first: char| !first.is_lowercase())
                    && !suffix.contains("Test")
                    && !suffix.contains("_test")
            })?;
            Some(Variant { token, usual_name })
        };
        let mut variants: Vec<Variant> = self.definitions().filter_map(variant).collect();
        let Some(depth) = variants.iter().map(|variant| variant.token.depth).min() else {
            return variants;
        };
        // Deeper in, the usual name may be a mere variable's, as `maxProfit` often is.
        let is_in_use = |pair: &[Token]| {
            names.iter().any(|name| name == pair[0].text)
                && (pair[0].depth <= depth || matches!(pair[1].text, "(" | "{" | ":"))
        };
        if self.tokens.windows(2).any(is_in_use) {
            return Vec::new();
        }
        variants.retain(|variant| variant.token.depth == depth);
        let reach = |variant: &Variant<'a, '_>| {
            (variant.token.text, self.reach(&[variant.token.text.to_owned()]))
        };
        let reaches: Vec<_> = variants.iter().map(reach).collect();
        variants.retain(|variant @ Variant { token: Token { text: own, .. }, .. }| {
            variant.is_numbered()
                || !reaches.iter().any(|(other, reached)| other != own && reached.contains(own))
        });
        variants
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

#[cfg(test)]
mod tests {
    use crate::lang::named;

    fn variants(text: &str) -> Vec<&str> {
        let names = ["rob".to_owned()];
        let outline = named("python").unwrap().outline(text);
        outline.variants(&names).iter().map(|variant| variant.token.text).collect()
    }

    #[test]
    fn helpers_tests_and_longer_words_are_no_approaches() {
        let text = "def rob1():\n rob = 0\ndef rob_dp():\n rob_step()\ndef rob_step(): 0\n\
                    def rob_test():\n rob_dp\ndef robot(): 0";
        assert_eq!(variants(text), ["rob1", "rob_dp"]);
    }

    #[test]
    fn the_usual_name_outranks_the_others() {
        assert!(variants("def rob1(): 0\ndef rob2(): 0\nrob = rob1").is_empty());
        assert!(variants("class Solution:\n def rob(self): 0\ndef rob2(): 0").is_empty());
    }
}
