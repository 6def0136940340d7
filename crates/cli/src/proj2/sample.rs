//! `sample`.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use clap::Args;
use connect4_core::Board;
use connect4_solver::RandomPositions;
use console_io::Error;

use crate::common::{self, up_to};
use crate::failure::Outcome;

/// The most positions that `sample` prints. It remembers each, in under 20 bytes.
const MAX_SAMPLE: usize = 100_000_000;

/// The arguments of `sample`.
#[derive(Debug, Args)]
#[command(
    after_help = "It prints no position that grade tests on, nor its mirror image.\n\nExample:\n  proj2 sample 100000 | proj2 solve --all --json"
)]
pub(crate) struct Sample {
    /// How many unfinished positions to print
    #[arg(value_name = "N", value_parser = up_to(MAX_SAMPLE))]
    count: usize,

    /// Repeat a sample
    #[arg(long, value_name = "S", value_parser = common::seed)]
    seed: Option<u64>,

    /// The number of discs, or a range of them
    #[arg(long, value_name = "A-B", default_value = "8-20", value_parser = discs)]
    discs: RangeInclusive<usize>,
}

impl Sample {
    /// Prints the positions. If fewer exist than were asked for, it prints those and then fails.
    pub(crate) fn run(self) -> Outcome {
        let mut games = RandomPositions::new(common::seed_or_random(self.seed)?, self.discs);
        let (mut output, mut printed) = (BufWriter::new(io::stdout().lock()), 0);
        while printed < self.count {
            let Ok(next) = games.try_next() else {
                drop(games);
                output.flush().map_err(Error::Write)?;
                let cause = "each is remembered, so that none comes twice";
                return Err(format!("out of memory after {printed} positions: {cause}").into());
            };
            let Some(game) = next else { break };
            writeln!(output, "{game}").map_err(Error::Write)?;
            printed += 1;
        }
        output.flush().map_err(Error::Write)?;
        if printed < self.count {
            let count = self.count;
            return Err(format!(
                "only {printed} such positions exist, not {count}, without those that are held \
                 out for grading; widen --discs"
            )
            .into());
        }
        Ok(())
    }
}

/// Reads `8-20` or `12`.
fn discs(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most && most < Board::CELLS => Ok(least..=most),
        _ => Err("give a number from 0 to 41, or a rising range of them such as 8-20"),
    }
}
