//! Builds every file under `stages/` into the binary, in the order of their numbers.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=stages");
    let stages = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("stages");
    let mut table = String::from("&[\n");
    for shelf in ["", "campaign/", "puzzles/", "classic/"] {
        let entries = fs::read_dir(stages.join(shelf)).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
        // Stage 100 comes after stage 99.
        let digits =
            |file: &PathBuf| file.file_name()?.to_str()?.find(|c: char| !c.is_ascii_digit());
        files.sort_by_key(|file| (digits(file), file.clone()));
        for file in files {
            let name = format!("{shelf}{}", file.file_stem().unwrap_or_default().display());
            // The table can outlive this folder's path, so it does not name it.
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/stages/{name}.txt\")");
            writeln!(table, "BuiltIn {{ name: {name:?}, file: include_bytes!({path}) }},")?;
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("stages.rs"), table + "]")?;
    Ok(())
}
