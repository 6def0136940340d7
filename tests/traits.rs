//! The traits that users of the libraries may count on. A loss of one fails to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use connect4_core::{Board, Cell, Column, Game};
use connect4_solver::Level;
use guess_core::{Clue, Hint, Password, Player};

fn shareable<T: Debug + Send + Sync + 'static>() {}
fn value<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn error<T: Error + Send + Sync + 'static>() {}

const _: &[fn()] = &[
    shareable::<connect4_arena::Grade>,
    shareable::<connect4_arena::Schedule>,
    shareable::<connect4_solver::Solver>,
    shareable::<connect4_solver::Opponent>,
    shareable::<connect4_files::Record>,
    shareable::<guess_solver::Solver>,
    value::<connect4_arena::Summary>,
    value::<connect4_core::Cells>,
    value::<connect4_core::Columns>,
    value::<connect4_core::Convention>,
    value::<connect4_solver::Advice>,
    value::<connect4_solver::Analysis>,
    value::<connect4_solver::Plan>,
    value::<connect4_solver::Puzzle>,
    value::<connect4_solver::Review>,
    value::<connect4_solver::Score>,
    value::<connect4_solver::Settings>,
    value::<guess_core::PasswordGuessingGame>,
    value::<guess_solver::Candidates>,
    value::<guess_solver::ReviewedGuess>,
    error::<connect4_arena::Error>,
    error::<connect4_core::Diagnosis>,
    error::<connect4_core::GridError>,
    error::<connect4_core::ReadError>,
    error::<connect4_core::PlayError>,
    error::<connect4_solver::SettingsError>,
    error::<connect4_solver::SolveError>,
    error::<cli::Error>,
    error::<connect4_files::Error>,
    error::<console_io::Error>,
    error::<console_io::connect4::Error>,
    error::<cli::guess::AdviceError>,
    error::<guess_core::GameOverError>,
    error::<guess_solver::Contradiction>,
];

fn round_trip<T>(text: &str)
where
    T: Clone + Display + FromStr<Err: Error + Send + Sync> + Hash + Ord + Send + Sync,
{
    let value = text.parse::<T>().unwrap();
    assert_eq!(value.to_string(), text);
    assert_eq!(format!("{value:>50}"), format!("{text:>50}"));
}

#[test]
fn every_type_with_a_notation_reads_and_writes_it() {
    round_trip::<Board>("_______/_______/_______/_______/___O___/__OXX__");
    round_trip::<Cell>("e3");
    round_trip::<Column>("4");
    round_trip::<Game>("4453");
    round_trip::<Level>("hard");
    round_trip::<Clue>("0123=X.XO");
    round_trip::<Hint>("X.XO");
    round_trip::<Password>("0123");
    round_trip::<Player>("Ada Lovelace");
}
