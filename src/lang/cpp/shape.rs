//! Which classes and functions a file defines, and in which namespaces.

use super::keywords::identifier;
use super::outline;
use crate::deck::{Function, Signature};

pub struct Shape<'a> {
    words: Vec<&'a str>,
    /// Those outside any class or function, aliases included.
    classes: Vec<Class<'a>>,
    /// Each after its namespaces, as in `::outer::`.
    functions: Vec<(String, &'a str)>,
    /// The index of each `(` that follows a word outside any function.
    parameter_lists: Vec<usize>,
}

struct Class<'a> {
    namespaces: String,
    name: &'a str,
    methods: Vec<&'a str>,
}

enum Scope {
    /// With its trailing `::`, or empty where it has no name.
    Namespace(String),
    Class(usize),
    Other,
}

/// What the glue calls.
pub struct SolutionFunctions {
    /// `None` where the functions are free ones.
    pub class: Option<String>,
    /// One for each of the signature's. A free function's comes with its namespaces.
    pub functions: Vec<String>,
}

impl<'a> Shape<'a> {
    pub fn read(text: &'a str) -> Shape<'a> {
        let words: Vec<&str> = outline(text).tokens.iter().map(|token| token.text).collect();
        let (mut classes, mut functions) = (Vec::<Class>::new(), Vec::new());
        let (mut scopes, mut start, mut parameter_lists) = (Vec::new(), 0, Vec::new());
        for (index, &word) in words.iter().enumerate() {
            let statement = &words[start..index];
            if word == "(" && index > start && !matches!(scopes.last(), Some(Scope::Other)) {
                parameter_lists.push(index);
            }
            match (word, statement.last()) {
                ("{", _) => scopes.push(match (namespaces(&scopes), class_opened_by(statement)) {
                    (Some(namespaces), Some(name)) => {
                        classes.push(Class { namespaces, name, methods: Vec::new() });
                        Scope::Class(classes.len() - 1)
                    }
                    _ => namespace_opened_by(statement).map_or(Scope::Other, Scope::Namespace),
                }),
                ("}", _) => drop(scopes.pop()),
                (";", _) => classes.extend(
                    namespaces(&scopes)
                        .zip(alias_made_by(statement))
                        .map(|(namespaces, name)| Class { namespaces, name, methods: Vec::new() }),
                ),
                ("(", Some(&name)) => match scopes.last() {
                    Some(&Scope::Class(class)) => classes[class].methods.push(name),
                    _ => functions.extend(namespaces(&scopes).map(|path| (path, name))),
                },
                _ => {}
            }
            if matches!(word, "{" | "}" | ";") {
                start = index + 1;
            }
        }
        Shape { words, classes, functions, parameter_lists }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// Whether `word` is in the type of the parameter at `position`, in the last declaration of a
    /// function of one of these names.
    pub fn takes(&self, functions: &[String], position: usize, word: &str) -> bool {
        let is_declaration = |at: &usize| {
            functions.iter().any(|name| name == self.words[*at - 1]) && self.words[*at] == "("
        };
        let starts = self.parameter_lists.iter().copied();
        let Some(start) = starts.rev().find(is_declaration) else { return false };
        let (mut nesting, mut commas) = (0, 0);
        self.words[start + 1..].iter().take_while(|own| **own != ")").any(|&own| {
            nesting += i32::from(own == "<") - i32::from(own == ">");
            commas += usize::from(own == "," && nesting == 0);
            commas == position && own == word
        })
    }

    pub fn may_switch_on_an_enum(&self) -> bool {
        self.mentions("switch") && self.mentions("enum")
    }

    /// The full name of the file's own type of this name.
    pub fn own_type(&self, name: &str) -> Option<String> {
        self.classes.iter().rfind(|class| class.name == name).map(Class::path)
    }

    /// Of several that fit, the last counts. The error says what is missing.
    pub fn entry(&self, signature: &Signature) -> Result<SolutionFunctions, String> {
        let (class_names, wanted) = (signature.class_names(), signature.functions());
        let named = || {
            self.classes.iter().rev().filter(|class| class_names.iter().any(|it| it == class.name))
        };
        let entry = |class: Option<&Class>, find: &dyn Fn(&str) -> Option<String>| {
            let found = |function: &Function| function.names().iter().find_map(|name| find(name));
            let functions = wanted.iter().map(found).collect::<Option<_>>()?;
            Some(SolutionFunctions { class: class.map(Class::path), functions })
        };
        let among = |methods: &[&str], name: &str| {
            let spelled = identifier(name);
            methods.contains(&spelled.as_str()).then_some(spelled)
        };
        let free = |name: &str| {
            let (namespaces, _) = self.functions.iter().rfind(|(_, own)| *own == name)?;
            Some(format!("{namespaces}{name}"))
        };
        // A method may be inherited, so at the last any class's will do.
        let all: Vec<&str> = self.classes.iter().flat_map(|it| it.methods.clone()).collect();
        let is_design = matches!(signature, Signature::Design(_));
        named()
            .find_map(|class| entry(Some(class), &|name| among(&class.methods, name)))
            .or_else(|| entry(None, &free).filter(|_| !is_design))
            .or_else(|| entry(Some(named().next()?), &|name| among(&all, name)))
            .ok_or_else(|| {
                let lacks = |it: &&Function| it.names().iter().all(|it| among(&all, it).is_none());
                let missing = wanted.iter().find(lacks).unwrap_or(&wanted[0]);
                format!("there is no `{}` in a class `{}`", missing.name, class_names[0])
            })
    }
}

impl Class<'_> {
    fn path(&self) -> String {
        format!("{}{}", self.namespaces, self.name)
    }
}

/// `None` inside anything but namespaces.
fn namespaces(scopes: &[Scope]) -> Option<String> {
    scopes.iter().try_fold("::".to_owned(), |path, scope| match scope {
        Scope::Namespace(name) => Some(path + name),
        _ => None,
    })
}

fn class_opened_by<'a>(header: &[&'a str]) -> Option<&'a str> {
    (0..header.len()).find_map(|start| match header[start..] {
        ["class" | "struct", _, ":", ":", ..] => None,
        ["class" | "struct", name] | ["class" | "struct", name, ":" | "final", ..] => Some(name),
        _ => None,
    })
}

fn namespace_opened_by(header: &[&str]) -> Option<String> {
    // The "C" of `extern "C"` is no token.
    let keyword = header.iter().rposition(|word| *word == "namespace");
    let keyword = keyword.or((header.last() == Some(&"extern")).then(|| header.len() - 1))?;
    let name = header[keyword + 1..].concat();
    Some(if name.is_empty() { name } else { name + "::" })
}

fn alias_made_by<'a>(statement: &[&'a str]) -> Option<&'a str> {
    // A lone word follows the closing brace of a `typedef struct`.
    (0..statement.len()).find_map(|start| match statement[start..] {
        ["using", name, "=", ..] | ["typedef", .., name] => Some(name),
        [name] if start == 0 => Some(name),
        _ => None,
    })
}
