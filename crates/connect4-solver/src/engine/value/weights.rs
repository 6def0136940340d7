//! The value network's trained weights, as `make weights` writes them to `data/value.bin`: the
//! rows in 8 bits, then the heads in 16.
//!
//! They are compiled in, except for the npm package. There they would be half of the download, and
//! they speed up only the openings, which the book answers anyway.

pub(crate) use self::source::*;
use super::features::ROWS;
use super::network::{HEAD_UNIT, Heads, WIDTH};

/// The bytes of the rows.
const ROW_BYTES: usize = ROWS * WIDTH;

/// The numbers of the heads.
type HeadWeights = [f32; size_of::<Heads>() / size_of::<f32>()];

/// The heads in the bytes of the `file`.
const fn heads(file: &[u8]) -> HeadWeights {
    let stored = file.split_at(ROW_BYTES).1.as_chunks().0;
    let (mut heads, mut i): (HeadWeights, _) = ([0.0; _], 0);
    while i < heads.len() {
        heads[i] = i16::from_le_bytes(stored[i]) as f32 / HEAD_UNIT;
        i += 1;
    }
    heads
}

#[cfg(not(all(feature = "unstable-web", target_arch = "wasm32")))]
mod source {
    use super::{HeadWeights, Heads, ROW_BYTES, heads};

    /// The file's bytes, aligned so that a row takes the fewest cache lines.
    #[repr(C, align(64))]
    struct Aligned([u8; ROW_BYTES + size_of::<Heads>() / 2]);

    static FILE: Aligned = Aligned(*include_bytes!("../../../data/value.bin"));
    static HEADS: HeadWeights = heads(&FILE.0);

    /// The rows and the heads.
    #[inline]
    pub(crate) fn get() -> Option<(&'static [u8], &'static HeadWeights)> {
        Some((&FILE.0[..ROW_BYTES], &HEADS))
    }
}

#[cfg(all(feature = "unstable-web", target_arch = "wasm32"))]
mod source {
    use once_cell::race::OnceBox;

    use super::{HeadWeights, ROW_BYTES, heads};

    static LOADED: OnceBox<(HeadWeights, Vec<u8>)> = OnceBox::new();

    /// Takes the weights from the bytes of the `file`.
    pub(crate) fn load(file: Vec<u8>) {
        LOADED.get_or_init(|| Box::new((heads(&file), file)));
    }

    /// The rows and the heads, once they are loaded.
    pub(crate) fn get() -> Option<(&'static [u8], &'static HeadWeights)> {
        (LOADED.get()).map(|(heads, file)| (&file[..ROW_BYTES], heads))
    }
}
