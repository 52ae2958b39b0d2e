//! Builds each folder of Fluent files in `src/text` into the program, so that a new language needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/text");
    let mut folders = entries(&env::current_dir()?.join("src/text"))?;
    folders.retain(|folder| folder.join("words.ftl").exists());
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut list = String::new();
    for folder in folders {
        let files = entries(&folder)?.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        let texts: String = files.map(|file| format!("include_str!({file:?}),")).collect();
        list += &format!("({:?}, &[{texts}]),", folder.file_name().unwrap_or_default());
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs"), format!("&[{list}]"))
}
