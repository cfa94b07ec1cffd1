//! Python. Nothing is built: the harness loads the solution and reads the signature as data.

mod marshal;
mod nodes;
mod starter;

use super::outline::{BlockComments, Syntax};
use super::toolchain::{output_of, version_numbers};
use super::{Crash, CrashKind, Job, Language, LanguageInfo, Probe, Toolchain, spec};
use crate::sandbox::{self, Exit, Launch};
use anyhow::{Result, anyhow, bail, ensure};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::fs;
use std::path::Path;

const SOLUTION_FILE: &str = "solution.py";
static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/python/harness");

pub struct Python;

static INFO: LanguageInfo = LanguageInfo {
    name: "python",
    title: "Python",
    extensions: &["py"],
    time_scale: 10,
    counts_memory: true,
    leaks_through: "a global, a class attribute, a default argument or a cache that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.py"),
    syntax: Syntax {
        line_comment: "#",
        block_comments: BlockComments::None,
        quotes: &[("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
        is_indented: true,
        definers: &["def", "class"],
        defines_by_body: false,
        defines_by_assignment: true,
        has_types_after_colons: false,
    },
    probe: Probe {
        programs: &["python3"],
        install: "Python 3.9 or newer",
        variables: &["PYENV_VERSION", "ASDF_PYTHON_VERSION", "PYTHONUSERBASE", "HOME"],
        settings: &[".pyenv/version"],
        is_remembered: true,
        ask,
    },
};

fn ask(found: &Path) -> Result<Toolchain> {
    const QUESTION: &str = "import site, sys
print(sys.version.split()[0], sys.executable, site.getuserbase(), sep='\\n')";
    let answer = output_of(found, &["-c", QUESTION])?;
    let [version, program, user_base] = answer.lines().collect::<Vec<_>>()[..] else {
        bail!("it does not say where it is");
    };
    ensure!(version_numbers(version) >= vec![3, 9], "Python {version} is too old");
    Ok(Toolchain {
        program: program.into(),
        version: format!("Python {version}"),
        libraries: Some(user_base.into()),
    })
}

impl Language for Python {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        fs::write(job.folder.join(SOLUTION_FILE), &job.source.text)?;
        let spec = spec::describe(job.signature, nodes::supplied(job.signature));
        fs::write(job.folder.join(spec::FILE), marshal::encode(&spec))?;
        Ok(Ok(()))
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        let python = || Launch::new(&job.toolchain.program);
        // Byte-compiled once, because a confined interpreter cannot save its own caches.
        let harness = job.cache.unpacked("python-harness", job.toolchain, &HARNESS, |folder| {
            let compile = python().args([
                "-I",
                "-m",
                "compileall",
                "-q",
                "--invalidation-mode=unchecked-hash",
                ".",
            ]);
            sandbox::compile(&compile, folder)?.map_err(|printed| {
                anyhow!("{} cannot build drill's harness:\n{printed}", job.toolchain.version)
            })
        })?;
        // A fixed hash seed makes a set's order, and so a failure, repeat.
        Ok(python()
            .args([
                "-B",
                "-S",
                "-Xutf8",
                "-Wignore",
                "-c",
                // PYTHONPATH cannot hold a path with a `:`.
                "import sys; sys.path.insert(1, sys.argv.pop()); import drill_serve; drill_serve.main()",
            ])
            .args([
                job.folder.join(SOLUTION_FILE),
                job.folder.join(spec::FILE),
                job.source.name.clone().into(),
                harness,
            ])
            // Where `pip install --user` puts packages. A solution has a `HOME` of its own.
            .env("PYTHONUSERBASE", job.toolchain.libraries.clone().unwrap_or_default())
            .env("PYTHONHASHSEED", "0"))
    }

    fn request_body<'a>(&self, arguments: Cow<'a, [u8]>) -> Cow<'a, [u8]> {
        marshal::from_wire(&arguments).into()
    }

    fn explain_death(&self, exit: Exit, _printed: &str) -> Option<Crash> {
        // Recursion through C code can use up the stack before Python's own limit is reached.
        (exit == Exit::BadMemoryAccess).then(|| Crash::new(CrashKind::Stack, ""))
    }
}
