//! Files, their order, and imports.

use std::fs;

use dagsmith_spec_lang::Folder;
use dagsmith_spec_lang::model::Model;

use crate::{MANIFEST, TOY, check, file, instruction, modes, toy};

/// All that a model says, without the places where it is said.
fn without_spans(models: &[Model]) -> String {
    let text = format!("{models:?}");
    text.split("Span {").map(|part| part.split_once('}').map_or(part, |(_, after)| after)).collect()
}

#[test]
fn the_order_of_files_and_items_means_nothing() {
    let more =
        "feature extra; unit A, B; cpu \"b\"; cpu \"a\"; cpu \"c\" default; allocate f3, f1;".replace("; ", ";\n");
    let lines: Vec<&str> = TOY.lines().chain(more.lines()).collect();
    let files = (0..).zip(lines.iter().rev()).map(|(index, line)| file(&format!("{index:03}.isa"), line)).collect();
    assert_eq!(without_spans(&modes(&Folder { files, ..toy("") })), without_spans(&modes(&toy(&more))));
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for more in ["/// A note.\nfeature x;", "feature x;\n\tconst A = ;\n"] {
        let mut windows = toy(more);
        for file in windows.files.iter_mut().chain([&mut windows.manifest]) {
            file.text = format!("\u{feff}{}", file.text.replace('\n', "\r\n"));
        }
        assert_eq!(format!("{:?}", check(&windows)), format!("{:?}", check(&toy(more))));
    }
}

#[test]
fn an_import_brings_modes_and_declarations() {
    let text = "import toy; cpu \"mine\": float; inst mac: Three(5) if wide { d = a * b + a }";
    let folder =
        Folder { manifest: file("target.toml", "format = 1\nname = \"more\""), files: vec![file("a.isa", text)] };
    let [narrow, wide] = modes(&folder);
    assert_eq!((narrow.instructions.len(), narrow.target.as_str(), narrow.mode.as_str()), (3, "more", "narrow"));
    assert_eq!(["mac", "add"].map(|name| instruction(&wide, name).import_depth), [0, 1]);
    assert_eq!(wide.cpus[0].features.0.count_ones(), 2);

    let clashing = Folder { files: vec![file("a.isa", "import toy; feature mul;")], ..folder };
    assert!(check(&clashing).unwrap_err().contains("--> a.isa:1:21"));
}

#[test]
fn loading_finds_nested_files_and_skips_others() {
    let directory = tempfile::tempdir().unwrap();
    let missing = dagsmith_spec_lang::load(directory.path()).unwrap_err();
    assert!(missing.message.starts_with("cannot read") && missing.message.contains("target.toml"), "{missing:?}");
    fs::create_dir(directory.path().join("deep")).unwrap();
    for (path, text) in [("target.toml", MANIFEST), ("deep/toy.isa", TOY), (".draft.isa", "?"), ("notes.txt", "?")] {
        fs::write(directory.path().join(path), text).unwrap();
    }
    let folder = dagsmith_spec_lang::load(directory.path()).unwrap();
    assert_eq!((folder.files.len(), modes(&folder)[0].instructions.len()), (1, 3));
}

#[test]
fn the_examples_in_the_manual_make_a_spec() {
    let manual = include_str!("../../../docs/language.md").replace("\r\n", "\n");
    let blocks = |language: &'static str| manual.split("```").filter_map(move |block| block.strip_prefix(language));
    let manifest = file("target.toml", blocks("toml\n").next().unwrap());
    let files = (0..).zip(blocks("isa\n")).map(|(index, text)| file(&format!("{index}.isa"), text)).collect();
    let model = &check(&Folder { manifest, files }).unwrap_or_else(|errors| panic!("{errors}")).modes[0];
    assert_eq!(model.show_meaning(instruction(model, "add3")), "rd = (a << 3) + b");
}
