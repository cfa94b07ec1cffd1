use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

static RUNNING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// Measures one call, leaving out the building of its arguments.
pub struct Measurement {
    counts_memory: bool,
    started: Instant,
    pub elapsed: Duration,
    /// The most heap held beyond what was held at the start.
    pub extra_bytes: Option<u64>,
}

impl Measurement {
    /// Memory is counted for the whole process, so other threads must be quiet.
    pub fn new(counts_memory: bool) -> Measurement {
        Measurement {
            counts_memory,
            started: Instant::now(),
            elapsed: Duration::ZERO,
            extra_bytes: None,
        }
    }

    pub fn start(&mut self) {
        if self.counts_memory {
            HELD.store(0, Relaxed);
            PEAK.store(0, Relaxed);
            RUNNING.store(true, Relaxed);
        }
        self.started = Instant::now();
    }

    pub fn stop(&mut self) {
        self.elapsed = self.started.elapsed();
        if self.counts_memory {
            RUNNING.store(false, Relaxed);
            self.extra_bytes = Some(PEAK.load(Relaxed) as u64);
        }
    }
}

/// The system allocator, with the count that a [`Measurement`] reads.
pub struct CountingAllocator;

impl CountingAllocator {
    fn count(change: isize) {
        if RUNNING.load(Relaxed) {
            PEAK.fetch_max(HELD.fetch_add(change, Relaxed) + change, Relaxed);
        }
    }
}

// SAFETY: every request goes to the system allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CountingAllocator::count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        CountingAllocator::count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        CountingAllocator::count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        CountingAllocator::count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}
