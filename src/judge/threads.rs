//! Threads with a stack that is large enough to judge on.

use anyhow::Result;
use std::sync::Mutex;
use std::thread::{self, Builder, Scope, ScopedJoinHandle};

/// Parsing a Rust solution recurses as deeply as its longest expression.
pub const STACK_BYTES: usize = 256 << 20;

pub fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> std::io::Result<ScopedJoinHandle<'scope, T>> {
    Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)
}

pub fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Does `work` on every item, with a thread for each core. The results are in the items' order.
pub fn on_all_cores<Item: Sync, T: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let waiting = Mutex::new(items.iter().enumerate());
    let worker = || -> Result<Vec<(usize, T)>> {
        let next = || waiting.lock().ok()?.next();
        std::iter::from_fn(next).map(|(index, item)| Ok((index, work(item)?))).collect()
    };
    let mut results = Vec::new();
    thread::scope(|scope| -> Result<()> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for worker in (0..cores).map(|_| spawn(scope, worker)).collect::<Result<Vec<_>, _>>()? {
            results.extend(join(worker)?);
        }
        Ok(())
    })?;
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
