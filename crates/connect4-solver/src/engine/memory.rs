//! Zeroed memory for a table, straight from the operating system.

use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Atomic words that start at zero, and cost nothing until they are touched.
#[derive(Debug)]
pub(crate) struct Memory(MmapRaw);

impl Memory {
    /// Reserves `bytes`, unless the system refuses.
    pub(crate) fn zeroed(bytes: usize) -> Option<Self> {
        let map = MmapMut::map_anon(bytes).ok()?;
        // Random access is much faster in huge pages, but works without them.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map.into()))
    }

    /// The memory as words.
    #[allow(unsafe_code)]
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is private, writable, page-aligned and initialised,
        // it lives as long as `self`, and it is reached through these atomics alone.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}
