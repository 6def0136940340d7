//! Makes the weights of the move-ordering network; `make weights` runs it.
//!
//! ```text
//! weights sample SEED COUNT LESSONS       measure COUNT lessons into a file
//! weights fit EPOCHS WEIGHTS LESSONS...   fit the network to such files
//! ```

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use connect4_solver::workshop::{Fit, Sample, Sampler};

/// Runs the command in the arguments.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["sample", seed, count, lessons] => sample(seed.parse()?, count.parse()?, lessons),
        ["fit", epochs, weights, ref lessons @ ..] => fit(epochs.parse()?, weights, lessons),
        _ => Err("usage: weights sample SEED COUNT LESSONS | fit EPOCHS WEIGHTS LESSONS...".into()),
    }
}

/// Writes about `count` lessons to the file `path`.
fn sample(seed: u64, count: usize, path: &str) -> Result<(), Box<dyn Error>> {
    let mut sampler = Sampler::new(seed).ok_or("not enough memory")?;
    let (mut file, mut written) = (File::create(path)?, 0);
    while written < count {
        let batch = sampler.next_batch();
        file.write_all(bytemuck::cast_slice(&batch))?;
        written += batch.len();
    }
    Ok(())
}

/// Fits the network to the lessons in `paths`, and writes it to `weights`.
fn fit(epochs: u16, weights: &str, paths: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut samples: Vec<Sample> = Vec::new();
    for path in paths {
        let bytes = fs::read(path)?;
        samples.extend(
            bytes
                .chunks_exact(size_of::<Sample>())
                .map(bytemuck::pod_read_unaligned::<Sample>),
        );
    }
    // Neighbours in a file come from one position, so hold out a whole stretch.
    let held_out = samples.split_off(samples.len() - (samples.len() / 10).min(200_000));
    let mut fit = Fit::new(1);
    for epoch in 0..epochs {
        let left = f32::from(epochs - epoch) / f32::from(epochs);
        fit.epoch(&mut samples, 0.006 * left * left.sqrt());
    }
    eprintln!(
        "overhead on held-out lessons, by size: {:.3?}",
        fit.overhead(&held_out)
    );
    Ok(fs::write(weights, fit.to_bytes())?)
}
