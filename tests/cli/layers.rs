//! What docs/architecture.md says of the layers.

use crate::support::repository;
use std::fs;

/// The manual's layers from the top down, each with the Rust that drill itself is built from.
fn layers() -> Vec<(String, String)> {
    let manual = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `src/")?.split_once("/` |"));
    let source = |layer: &str| {
        let files =
            ignore::Walk::new(repository("src").join(layer)).map(|file| file.unwrap().into_path());
        let own = files.filter(|file| {
            file.extension().is_some_and(|it| it == "rs") && !file.iter().any(|it| it == "harness")
        });
        own.map(|file| fs::read_to_string(file).unwrap()).collect()
    };
    rows.map(|(layer, _)| (layer.to_owned(), source(layer))).collect()
}

#[test]
fn every_folder_is_a_layer_and_imports_only_from_below() {
    let layers = layers();
    let folders =
        fs::read_dir(repository("src")).unwrap().flatten().filter(|it| it.path().is_dir());
    assert_eq!(layers.len(), folders.count());
    for (place, (layer, source)) in layers.iter().enumerate() {
        let groups = source.split("use crate::{").skip(1).filter_map(|rest| rest.split(';').next());
        let grouped: Vec<&str> =
            groups.flat_map(|group| group.split(|it: char| !it.is_alphanumeric())).collect();
        for (above, _) in &layers[..place] {
            let imports =
                source.contains(&format!("crate::{above}")) || grouped.contains(&above.as_str());
            assert!(!imports, "{layer} imports {above}");
        }
    }
}

#[test]
fn only_the_sandbox_has_platform_code() {
    for (layer, source) in layers() {
        let has_any = ["os::unix", "libc::", "rustix::"].iter().any(|path| source.contains(path));
        assert_eq!(has_any, layer == "sandbox", "{layer}");
    }
}
