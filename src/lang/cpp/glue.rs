//! The code that follows a solution: it reads a case, calls the solution and writes the result.

use super::shape::{Shape, SolutionFunctions};
use super::{GLUE_FILE, nodes, outline, rows};
use crate::deck::{Class, Function, Param, Signature, Type};

const ALLOCATORS: [&str; 5] = ["malloc", "calloc", "realloc", "aligned_alloc", "mmap"];

/// The error says what the file lacks.
pub fn write(signature: &Signature, shape: &Shape, text: &str) -> Result<String, String> {
    let glue = Glue { shape, entry: shape.entry(signature)? };
    let body = match signature {
        Signature::Function(function) => glue.function(function),
        Signature::Design(class) => glue.design(class),
        Signature::RoundTrip(class) => glue.round_trip(&class.methods[0].params[0].ty),
    };
    let words: Vec<&str> = outline(text).tokens.iter().map(|token| token.text).collect();
    // The file's macros, such as `#define int long long`, must not rewrite the glue.
    let macros = words.windows(3).filter(|three| three[..2] == ["#", "define"]);
    let undefined: String = macros.map(|three| format!("#undef {}\n", three[2])).collect();
    let has_own_allocator = words.windows(2).any(|two| two == ["operator", "new"])
        || ALLOCATORS.iter().any(|name| shape.mentions(name));
    Ok(format!(
        "\n#line 1 {GLUE_FILE:?}\n{undefined}\
         const bool drill_kit::has_own_allocator = {has_own_allocator};\n\
         void drill_kit::answer(drill_kit::Case& current) {{\n{body}}}\n"
    ))
}

struct Glue<'a> {
    shape: &'a Shape<'a>,
    entry: SolutionFunctions,
}

/// A function of the solution's, in two spellings.
struct Callee {
    /// What goes before its arguments' parentheses.
    plain: String,
    /// The first arguments of `drill_kit::call`.
    wrapped: String,
}

impl Callee {
    fn function(name: &str) -> Callee {
        Callee { plain: name.to_owned(), wrapped: format!("DRILL_FUNCTION({name})") }
    }

    fn method(instance: &str, name: &str) -> Callee {
        let wrapped = format!("DRILL_METHOD({name}), {instance}");
        Callee { plain: format!("{instance}.{name}"), wrapped }
    }
}

impl Glue<'_> {
    fn function(&self, function: &Function) -> String {
        let (mut instance, callee) = self.instance("solution", 0);
        let (call, write) = self.call(function, &callee);
        let mut reads = self.reads(function.open_params(), &function.names());
        if function.supplied.is_some() {
            reads += "drill_kit::secret = current.in.integer();\ndrill_kit::calls = 0;\n";
            let made = |class| format!("auto solution = drill_kit::make<{class}>();\n");
            instance = self.entry.class.iter().map(made).collect();
        }
        format!(
            "{reads}current.measurement.start();\n{instance}{call}current.measurement.stop();\n{write}"
        )
    }

    fn round_trip(&self, ty: &Type) -> String {
        let codec = self.codec(ty);
        let (encoder, Callee { wrapped: encode, .. }) = self.instance("encoder", 0);
        let (decoder, Callee { wrapped: decode, .. }) = self.instance("decoder", 1);
        format!(
            "auto original = {codec}::read(current);
            current.measurement.start();
            {encoder}std::string text = drill_kit::call({encode}, original);
            {decoder}auto&& result = drill_kit::call({decode}, text);
            current.measurement.stop();
            {codec}::write(current, result);\n"
        )
    }

    fn design(&self, class: &Class) -> String {
        let branch = |(method, name): (&Function, &String)| {
            let (call, write) = self.call(method, &Callee::method("(*instance)", name));
            let reads = self.reads(&method.params, &method.names());
            format!("if (name == {:?}) {{\n{reads}{call}{write}}}\n", method.name)
        };
        let branches: String =
            class.methods.iter().zip(&self.entry.functions).map(branch).collect();
        let owner = self.entry.class.as_deref().unwrap_or_default();
        let (reads, arguments) =
            (self.reads(&class.params, &class.names()), arguments(&class.params));
        format!(
            "std::size_t calls = current.in.list();
            current.out.list(calls);
            current.in.list();
            current.in.text();
            {reads}current.measurement.start();
            auto* instance = drill_kit::call(DRILL_FUNCTION(new {owner}){arguments});
            current.out.null();
            while (--calls > 0) {{
                current.in.list();
                std::string_view name = current.in.text();
                {branches}
            }}
            current.measurement.stop();
            delete instance;\n"
        )
    }

    /// The statement that makes an instance, if one is needed, and its function at `index`.
    fn instance(&self, variable: &str, index: usize) -> (String, Callee) {
        let name = &self.entry.functions[index];
        match &self.entry.class {
            Some(class) => {
                (format!("auto {variable} = {class}();\n"), Callee::method(variable, name))
            }
            None => (String::new(), Callee::function(name)),
        }
    }

    /// The statements that read the arguments of one call, to the function of these names.
    fn reads(&self, params: &[Param], names: &[String]) -> String {
        let read = |(position, (index, param)): (usize, (usize, &Param))| {
            let codec = match &param.row_class {
                Some(class) if self.shape.takes(names, position, &class.name) => {
                    rows::codec(class, self.shape)
                }
                _ => self.codec(&param.ty),
            };
            format!("auto argument{index} = {codec}::read(current);\n")
        };
        let has_nodes = params.iter().any(|param| param.ty.node_kind().is_some());
        let start = if has_nodes { "current.nodes.start_call();\n" } else { "" };
        start.to_owned() + &String::from_iter(Param::passed(params).enumerate().map(read))
    }

    /// The statement that calls, and the one that writes the result.
    fn call(&self, function: &Function, callee: &Callee) -> (String, String) {
        let Callee { plain, wrapped } = callee;
        let arguments = arguments(function.open_params());
        let moving = format!("drill_kit::call({wrapped}{arguments});\n");
        let Some(codec) = function.result_type().map(|ty| self.codec(ty)) else {
            return (moving, "current.out.null();\n".to_owned());
        };
        let (call, result) = match function.in_place_index() {
            Some(index) => (
                format!("{plain}({});\n", arguments.trim_start_matches(", ")),
                format!("argument{index}"),
            ),
            None => (format!("auto&& result = {moving}"), "result".to_owned()),
        };
        (call, format!("{codec}::write(current, {result});\n"))
    }

    /// Its name in harness/codec.hpp.
    fn codec(&self, ty: &Type) -> String {
        match ty {
            Type::Array(item) | Type::List(item) => format!("Array<{}>", self.codec(item)),
            Type::Int | Type::CyclePos => "Int".to_owned(),
            Type::Long => "Long".to_owned(),
            Type::Bits => "Bits".to_owned(),
            Type::Float => "Float".to_owned(),
            Type::Bool => "Bool".to_owned(),
            Type::Char => "Char".to_owned(),
            Type::Str => "Text".to_owned(),
            Type::Node(kind) => nodes::codec(kind, self.shape),
            Type::TreeRef => format!("Reference<{}>", self.codec(&Type::TREE)),
        }
    }
}

/// Each after a comma.
fn arguments(params: &[Param]) -> String {
    Param::passed(params).map(|(index, _)| format!(", argument{index}")).collect()
}
