//! Makes data for `connect4-solver`. The make targets of the same names run it.
//!
//! ```text
//! make_data held-out FOLDER
//! make_data repertoire FOLDER DRAFT
//! make_data course FOLDER DRAFT
//! ```
//!
//! The files go into FOLDER. Slow work is added to DRAFT at once, and a new run goes on from there.

mod course;
mod draft;
mod held_out;
mod repertoire;

use std::fs;
use std::path::Path;

use connect4_solver::Solver;

use crate::draft::Draft;

/// A value, or what ends the run.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// The name and the text of each file to write.
type Files = Vec<(&'static str, String)>;

/// Makes the files that the arguments ask for.
fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let (folder, files) = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["held-out", folder] => (folder, held_out::make(&Solver::new())?),
        ["repertoire", folder, draft] => (folder, repertoire::make(Draft::open(draft)?)?),
        ["course", folder, draft] => (folder, course::make(Draft::open(draft)?)?),
        _ => return Err("usage: held-out FOLDER, or repertoire|course FOLDER DRAFT".into()),
    };
    for (name, text) in files {
        fs::write(Path::new(folder).join(name), text)?;
    }
    Ok(())
}
