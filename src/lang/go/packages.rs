//! The harness and the standard packages, compiled once. Go checks its own build cache only by size,
//! so each archive is copied from there into a folder that drill's cache verifies.

use super::tools::{PACKAGE_LIST, Tools};
use crate::cache::{Cache, Scratch};
use crate::sandbox;
use anyhow::{Result, anyhow};
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const HARNESS_PATH: &str = "drill/harness";
static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/go/harness");

/// Stands for `/` in an archive's name.
const SEPARATOR: &str = "+";

/// The archive of each import path.
#[derive(Clone, Default)]
pub struct Packages(BTreeMap<String, PathBuf>);

impl Packages {
    /// The harness and these standard packages, with all that they import.
    pub fn prepare<'a>(
        tools: &Tools,
        cache: &Cache,
        paths: impl Iterator<Item = &'a str>,
    ) -> Result<Packages> {
        let mut base = Packages::default();
        let harness = cache.unpacked("go-harness", tools.toolchain, &HARNESS, |folder| {
            base.build_missing(HARNESS_PATH, folder, tools, cache)
        })?;
        base.add_from(&harness)?;
        let mut all = base.clone();
        for path in paths.filter(|&path| path != "unsafe" && !base.0.contains_key(path)) {
            let build = |folder: &Path| base.build_missing(path, folder, tools, cache);
            all.add_from(&cache.folder("go-package", (&harness, path), build)?)?;
        }
        Ok(all)
    }

    pub fn write_list(&self, folder: &Path) -> Result<()> {
        let line = |(path, archive): (&String, &PathBuf)| {
            [b"packagefile ", path.as_bytes(), b"=", archive.as_os_str().as_encoded_bytes(), b"\n"]
                .concat()
        };
        Ok(fs::write(folder.join(PACKAGE_LIST), Vec::from_iter(self.0.iter().flat_map(line)))?)
    }

    fn add_from(&mut self, folder: &Path) -> Result<()> {
        for file in fs::read_dir(folder)? {
            let file = file?;
            if let Some(name) = file.file_name().to_string_lossy().strip_suffix(".a") {
                self.0.insert(name.replace(SEPARATOR, "/"), file.path());
            }
        }
        Ok(())
    }

    /// Puts in `folder` the archives that `path` needs besides these.
    fn build_missing(&self, path: &str, folder: &Path, tools: &Tools, cache: &Cache) -> Result<()> {
        let (build_cache, scratch) = (cache.for_compiler("go", tools.toolchain)?, Scratch::new()?);
        let attempt = |flags: &[&str]| -> Result<Result<(), String>> {
            let list = (tools.go().arg("-C").arg(folder))
                .args(["list", "-export", "-deps", "-trimpath", "-buildvcs=false"])
                .args(["-gcflags=all=-dwarf=false", "-f", "{{.ImportPath}}={{.Export}}"])
                .args(flags.iter().chain([&path]))
                .env("GOCACHE", &build_cache)
                .env("GOPATH", scratch.path().join("path"))
                .also_writing_to(&build_cache);
            let listed = match sandbox::compiler_output(&list, scratch.path())? {
                Ok(listed) => listed,
                Err(printed) => return Ok(Err(printed)),
            };
            for (package, archive) in listed.lines().filter_map(|line| line.split_once('=')) {
                if !archive.is_empty() && !self.0.contains_key(package) {
                    fs::copy(archive, folder.join(package.replace('/', SEPARATOR) + ".a"))?;
                }
            }
            let mut with_new = self.clone();
            with_new.add_from(folder)?;
            with_new.try_linking(path, tools, scratch.path())
        };
        // With -a, Go compiles everything again and replaces what is damaged in its cache.
        let built = if attempt(&[])?.is_ok() { Ok(()) } else { attempt(&["-a"])? };
        built.map_err(|printed| {
            anyhow!("Go cannot build the package {path}: {}", printed.trim_end())
        })
    }

    fn try_linking(&self, path: &str, tools: &Tools, folder: &Path) -> Result<Result<(), String>> {
        self.write_list(folder)?;
        fs::write(
            folder.join("main.go"),
            format!("package main; import _ {path:?}; func main() {{}}"),
        )?;
        match tools.compile(&["main.go"], folder)? {
            Ok(()) => tools.link(folder),
            failed => Ok(failed),
        }
    }
}
