//! Decides when a process has had enough.

use super::Stop;
use std::time::Duration;

pub const MEMORY_LIMIT: u64 = 512 << 20;
/// For one case.
pub const OUTPUT_LIMIT: u64 = 16 << 20;

/// Running out of time after printing this much is the printing's fault.
const HEAVY_OUTPUT: u64 = 256 << 10;

// Printing and touching fresh memory cost kernel time that says nothing about the algorithm.
// Without an allowance, debug prints or a memory hog would read as too slow.
const NANOS_PER_PRINTED_BYTE: u64 = 2000;
const NANOS_PER_TOUCHED_BYTE: u64 = 6;
const MOST_ALLOWANCE: Duration = Duration::from_secs(3);

// Wall time counts only against a process that leaves the processor alone, so a busy machine
// fails nobody: one twentieth of a core is enough.
const IDLE_GRACE: Duration = Duration::from_secs(3);
/// Until its first reply. A virus scanner may hold a new program for seconds.
pub const START_GRACE: Duration = Duration::from_secs(10);
const WALL_PER_CPU: u32 = 20;

/// What a process has used during one case.
#[derive(Clone, Copy, Debug, Default)]
pub struct ResourceUse {
    pub cpu: Duration,
    pub wall: Duration,
    pub printed: u64,
    pub memory_growth: u64,
    pub is_starting: bool,
}

impl ResourceUse {
    /// CPU time, less the allowances.
    pub fn charged(&self) -> Duration {
        let allowance =
            self.printed * NANOS_PER_PRINTED_BYTE + self.memory_growth * NANOS_PER_TOUCHED_BYTE;
        self.cpu.saturating_sub(Duration::from_nanos(allowance).min(MOST_ALLOWANCE))
    }

    pub fn is_idle(&self) -> bool {
        let grace = if self.is_starting { START_GRACE } else { IDLE_GRACE };
        self.wall > grace + self.cpu * WALL_PER_CPU
    }

    pub fn excess(&self, cpu_limit: Duration) -> Option<Stop> {
        let is_slow = self.charged() > cpu_limit;
        if self.printed > OUTPUT_LIMIT || (is_slow && self.printed > HEAVY_OUTPUT) {
            Some(Stop::Output)
        } else if is_slow {
            Some(Stop::Cpu)
        } else {
            self.is_idle().then_some(Stop::Idle)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spent(cpu_ms: u64, wall_ms: u64, printed: u64) -> Option<Stop> {
        let (cpu, wall) = (Duration::from_millis(cpu_ms), Duration::from_millis(wall_ms));
        ResourceUse { cpu, wall, printed, ..ResourceUse::default() }
            .excess(Duration::from_millis(500))
    }

    #[test]
    fn a_busy_machine_fails_nobody_but_a_sleeper_is_stopped() {
        assert_eq!(spent(400, 8000, 0), None);
        assert_eq!(spent(1, 3100, 0), Some(Stop::Idle));
    }

    #[test]
    fn time_spent_printing_is_forgiven_up_to_a_point() {
        assert_eq!(spent(900, 900, 0), Some(Stop::Cpu));
        assert_eq!(spent(900, 900, 500_000), None);
        assert_eq!(spent(3600, 3600, 5_000_000), Some(Stop::Output));
    }
}
