//! Runs GCC or Clang: once a toolchain for the harness and the prelude, and once for each solution.

use crate::lang::toolchain::output_of;
use crate::lang::{Job, Toolchain};
use crate::sandbox::{self, Launch};
use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use std::fs;
use std::path::{Path, PathBuf};

pub const PROGRAM: &str = "program";
const UNIT: &str = "drill_unit.cpp";
const OBJECT: &str = "drill_unit.o";
const PRELUDE: &str = "prelude.hpp";
const PRECOMPILED: &str = "prelude.hpp.gch";

static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/cpp/harness");

/// Undefined behaviour must stop the program rather than give a right answer by luck.
const CHECKS: [&str; 8] = [
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,null,return",
    "-fno-sanitize-recover=null",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fno-finite-loops",
    // Endless recursion must overflow the stack, and one large frame must not step over its guard.
    "-fno-optimize-sibling-calls",
    "-fstack-clash-protection",
    "-g1",
];
const GCC_FLAGS: &[&str] = &[
    "-fsanitize=bounds-strict",
    "-fno-sanitize-recover=bounds-strict",
    // Checks on different lines must not share their failing branch.
    "-fno-crossjumping",
    "-fno-tree-tail-merge",
    // Collecting garbage would walk the whole precompiled header.
    "--param=ggc-min-heapsize=1000000",
    "-fmax-errors=8",
];
const CLANG_FLAGS: &[&str] = &[
    // GNU's `addr2line` cannot follow inlined calls in Clang's DWARF 5.
    "-gdwarf-4",
    "-gline-tables-only",
    // As for GCC: failing branches stay apart.
    "-mllvm",
    "-enable-tail-merge=0",
    "-fsanitize=array-bounds",
    "-fno-sanitize-recover=array-bounds",
    "-fpch-instantiate-templates",
    "-Xclang",
    "-fno-pch-timestamp",
    "-ferror-limit=8",
];
/// GCC has this from version 12.
const FILL_LOCALS: &str = "-ftrivial-auto-var-init=pattern";

/// Goes by the predefined macros, because Apple's `g++` is Clang.
pub fn ask(found: &Path) -> Result<Toolchain> {
    let macros = output_of(found, &["-xc++", "-dM", "-E", "/dev/null"])?;
    let version = |names: [&str; 3]| -> Option<Vec<u32>> {
        let value = |name| {
            let prefix = format!("#define {name} ");
            macros.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
        };
        names.into_iter().map(value).collect()
    };
    let clang = version(["__clang_major__", "__clang_minor__", "__clang_patchlevel__"]);
    let gcc = version(["__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"]);
    let (family, oldest, numbers) = match clang {
        Some(numbers) => ("Clang", 14, numbers),
        None => ("GCC", 11, gcc.context("it is neither GCC nor Clang")?),
    };
    let version = format!("{family} {}.{}.{}", numbers[0], numbers[1], numbers[2]);
    ensure!(numbers[0] >= oldest, "{version} is too old");
    Ok(Toolchain { program: found.to_owned(), version, libraries: None })
}

pub struct Compiler<'a> {
    job: &'a Job<'a>,
    sources: PathBuf,
    built: PathBuf,
}

impl<'a> Compiler<'a> {
    /// Builds the harness and the prelude, unless the cache has them.
    pub fn prepare(job: &'a Job<'a>) -> Result<Compiler<'a>> {
        // An entry of their own, because Clang's precompiled header remembers where they were.
        let sources = job.cache.unpacked("cpp-sources", (), &HARNESS, |_| Ok(()))?;
        let key = (job.toolchain, &sources, solution_flags(job.toolchain));
        let built = job.cache.folder("cpp-harness", key, |folder| {
            let library =
                driver(job).args(dialect(job.toolchain)).arg("-c").arg(sources.join("library.cpp"));
            let prelude =
                for_solutions(job, &sources).args(["-c", "-o", PRECOMPILED, "-xc++-header"]);
            let prelude = prelude.arg(sources.join(PRELUDE));
            let build = |launch: &Launch| {
                sandbox::compile(launch, folder)?.map_err(|printed| {
                    anyhow!("{} cannot build drill's harness:\n{printed}", job.toolchain.version)
                })
            };
            std::thread::scope(|scope| {
                let beside = std::thread::Builder::new().spawn_scoped(scope, || build(&library))?;
                build(&prelude).and(beside.join().expect("waiting for a compiler does not panic"))
            })
        })?;
        Ok(Compiler { job, sources, built })
    }

    /// The text without the branches that `#if` rules out, and with its own macros expanded.
    pub fn active_code(&self, text: &str) -> Result<String> {
        const OUTPUT: &str = "drill_active.ii";
        let is = |line: &str, directive: &str| {
            line.trim_start().strip_prefix('#').is_some_and(|it| it.trim().starts_with(directive))
        };
        if !text.lines().any(|line| is(line, "if")) {
            return Ok(text.to_owned());
        }
        let own: Vec<&str> = text.lines().filter(|line| !is(line, "include")).collect();
        fs::write(self.job.folder.join(UNIT), own.join("\n"))?;
        let launch = driver(self.job)
            .args(dialect(self.job.toolchain))
            .args(["-E", "-P", UNIT, "-o", OUTPUT]);
        let active = sandbox::compile(&launch, self.job.folder)?.ok();
        let active = active.and_then(|()| fs::read_to_string(self.job.folder.join(OUTPUT)).ok());
        Ok(active.unwrap_or_else(|| text.to_owned()))
    }

    /// The inner error is what the compiler printed.
    pub fn compile(&self, unit: &str, may_switch_on_an_enum: bool) -> Result<Result<(), String>> {
        fs::write(self.job.folder.join(UNIT), unit)?;
        // GCC sees a way past a switch that covers its whole enum. The run-time check still holds.
        let is_strict = is_clang(self.job.toolchain) || !may_switch_on_an_enum;
        let launch = for_solutions(self.job, &self.sources)
            .args(is_strict.then_some("-Werror=return-type"))
            .args(["-c", UNIT, "-o", OBJECT]);
        // Given `x`, both compilers look for `x.gch` first.
        let after = |folder: &Path| {
            let launch = launch.clone().arg("-include").arg(folder.join(PRELUDE));
            sandbox::compile(&launch, self.job.folder)
        };
        match after(&self.built)? {
            // An update of the compiler, or of the system's headers, can put it out of date.
            Err(printed) if self.may_refuse_header(&printed) => {
                let without_it = after(&self.sources)?;
                if without_it.is_ok() {
                    self.job.cache.invalidate(&self.built);
                }
                Ok(without_it)
            }
            compiled => Ok(compiled),
        }
    }

    fn may_refuse_header(&self, printed: &str) -> bool {
        let signs = [&self.built.to_string_lossy(), "PCH file", "AST file", "precompiled header"];
        signs.iter().any(|sign| printed.contains(sign))
    }

    pub fn link(&self) -> Result<Result<(), String>> {
        // The harness comes first, to be watching by the time the solution's globals are made.
        // Fixed addresses are what `addr2line` takes.
        let launch = driver(self.job)
            .arg(self.built.join("library.o"))
            .args([OBJECT, "-pthread", "-o", PROGRAM])
            .args(cfg!(target_os = "linux").then_some("-no-pie"));
        // gold takes a third of the time. Errors come from the usual linker, whose words drill knows.
        if which::which("ld.gold").is_ok()
            && sandbox::compile(&launch.clone().arg("-fuse-ld=gold"), self.job.folder)?.is_ok()
        {
            return Ok(Ok(()));
        }
        sandbox::compile(&launch, self.job.folder)
    }
}

/// Its messages are read, so they must be in English. A compiler cache could not write its files.
fn driver(job: &Job) -> Launch {
    Launch::new(&job.toolchain.program).env("LC_ALL", "C").env("CCACHE_DISABLE", "1")
}

fn for_solutions(job: &Job, sources: &Path) -> Launch {
    driver(job).args(solution_flags(job.toolchain)).arg("-I").arg(sources)
}

fn dialect(toolchain: &Toolchain) -> [&'static str; 4] {
    // In C++23, Clang 14 miscompiles GNU's library and so loses its checks.
    let is_clang_14 = toolchain.version.starts_with("Clang 14.");
    [if is_clang_14 { "-std=gnu++20" } else { "-std=gnu++2b" }, "-O2", "-pthread", "-pipe"]
}

fn solution_flags(toolchain: &Toolchain) -> Vec<&'static str> {
    let own = if is_clang(toolchain) { CLANG_FLAGS } else { GCC_FLAGS };
    let fills_locals = !toolchain.version.starts_with("GCC 11.");
    dialect(toolchain)
        .into_iter()
        .chain(CHECKS)
        .chain(own.iter().copied())
        .chain(fills_locals.then_some(FILL_LOCALS))
        .collect()
}

fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.starts_with("Clang")
}
