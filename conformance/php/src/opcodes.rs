//! Gets the opcodes that OPcache prints while it lints. No input is executed.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

const OPTIONS: [&str; 8] = [
    "-n",
    "-dshort_open_tag=1",
    "-dmemory_limit=-1",
    "-dopcache.enable_cli=1",
    "-dopcache.memory_consumption=1024",
    "-dopcache.file_update_protection=0",
    "-dopcache.opt_debug_level=0x10000",
    "-l",
];

/// Returns the dump of each function of each of `sources`. One that `php` rejects has none.
pub fn dump_opcodes<'s>(
    php: &Path,
    sources: impl Iterator<Item = &'s [u8]>,
) -> Result<Vec<Vec<String>>> {
    let (directory, mut command, mut files) = (TempDir::new()?, Command::new(php), Vec::new());
    command.args(OPTIONS).current_dir(directory.path());
    for (index, source) in sources.enumerate() {
        let name = format!("{index}.php");
        std::fs::write(directory.path().join(&name), source)?;
        command.arg(name);
        files.push(Vec::new());
    }
    let output = command.output().with_context(|| format!("cannot start {}", php.display()))?;
    let dump =
        String::from_utf8_lossy(&output.stderr).replace(&*directory.path().to_string_lossy(), "");
    for section in dump.split("\n     ; (lines=").skip(1) {
        let index = find_file_index(section).context("unexpected format of opcodes")?;
        files.get_mut(index).context("opcodes of an unknown file")?.push(section.to_owned());
    }
    Ok(files)
}

fn find_file_index(section: &str) -> Option<usize> {
    section.lines().nth(2)?.rsplit_once(".php:")?.0.rsplit_once(' ')?.1.parse().ok()
}
