use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{c_int, c_long};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::Duration;

static RUNNING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// Measures one call, leaving out the building of its arguments.
pub struct Measurement {
    is_timed: bool,
    counts_memory: bool,
    started: Duration,
    /// CPU time.
    pub elapsed: Duration,
    /// The most heap held beyond what was held at the start.
    pub extra_bytes: Option<u64>,
}

impl Measurement {
    /// Memory is counted for the whole process, so other threads must be quiet.
    pub fn new(is_timed: bool, counts_memory: bool) -> Measurement {
        Measurement {
            is_timed,
            counts_memory,
            started: Duration::ZERO,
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
        if self.is_timed {
            self.started = thread_cpu_time();
        }
    }

    pub fn stop(&mut self) {
        if self.is_timed {
            self.elapsed = thread_cpu_time().saturating_sub(self.started);
        }
        if self.counts_memory {
            RUNNING.store(false, Relaxed);
            self.extra_bytes = Some(PEAK.load(Relaxed) as u64);
        }
    }
}

extern "C" {
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
}

/// The standard library has no CPU clock, so this asks the C library that it links to.
fn thread_cpu_time() -> Duration {
    const CLOCK_THREAD_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 16 } else { 3 };
    let mut time: [c_long; 2] = [0; 2];
    // SAFETY: a `timespec` is two longs, and the call writes nothing else.
    unsafe { clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time[0] as u64, time[1] as u32)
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
