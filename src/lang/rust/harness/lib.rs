//! The Rust harness: reads cases, calls the solution, writes replies. The user's rustc builds it
//! once, as the crate `drill_kit`, and drill's build script does so for the built-in cards.

#[path = "../../../kit/mod.rs"]
mod kit;
mod measurement;
pub mod rand;

pub use kit::*;
use measurement::CountingAllocator;
pub use measurement::Measurement;
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

/// A solution or a card's hooks, behind the generated glue.
pub type EntryPoint = fn(&[Value], &mut Measurement) -> Value;

const STACK_BYTES: usize = 256 << 20;
const READ_AHEAD: usize = 64 << 10;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// The first panic of the current case: its file, and the reply if that is the solution's own.
static PANIC: Mutex<Option<(String, Vec<Value>)>> = Mutex::new(None);

pub fn serve_solution(own_file: &str, entry: EntryPoint) {
    serve(vec![(own_file.to_owned(), entry)]);
}

/// Each entry point comes with the name of its file, and each request chooses one.
pub fn serve(entries: Vec<(String, EntryPoint)>) {
    panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
        let message =
            literal.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default();
        let is_overflow = message.starts_with("attempt to") && message.ends_with("with overflow");
        let place = panic.location();
        let line = place.map_or(Value::Null, |place| Value::Int(place.line().into()));
        let (kind, message) = if is_overflow {
            ("overflow", message)
        } else {
            ("runtime", format!("panic: {message}"))
        };
        if let Ok(mut first) = PANIC.lock() {
            let file = place.map_or("", |place| place.file()).to_owned();
            first.get_or_insert((file, vec![Value::Str(kind.into()), Value::Str(message), line]));
        }
    }));
    let thread =
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || answer_all(&entries));
    let _ = thread.map(|thread| thread.join());
}

fn answer_all(entries: &[(String, EntryPoint)]) -> Option<()> {
    // SAFETY: drill opens these two for the harness, and nothing else here owns them.
    let (requests, replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let (mut requests, mut replies) =
        (BufReader::with_capacity(READ_AHEAD, requests), BufWriter::new(replies));
    let (mut reply, mut is_batched) = (vec![Value::Str("ready".into())], false);
    loop {
        if !is_batched {
            let _ = std::io::stdout().flush();
        }
        let body = wire::encode_list(&reply);
        replies.write_all(&(body.len() as u32).to_le_bytes()).ok()?;
        replies.write_all(&body).ok()?;
        if !is_batched {
            replies.flush().ok()?;
        }

        let mut length = [0; 4];
        requests.read_exact(&mut length).ok()?;
        let mut request = vec![0; u32::from_le_bytes(length) as usize];
        requests.read_exact(&mut request).ok()?;
        is_batched = request[0] & wire::BATCHED != 0;
        let entry = entries.get(usize::from((request[0] & !wire::BATCHED) >> 1))?;
        let measurement = Measurement::new(!is_batched, request[0] & 1 == 1);
        reply = answer(entry, wire::decode_trusted(&request[1..]).items(), measurement);
    }
}

fn answer(
    (own_file, entry): &(String, EntryPoint),
    args: &[Value],
    mut measurement: Measurement,
) -> Vec<Value> {
    let result = panic::catch_unwind(AssertUnwindSafe(|| entry(args, &mut measurement)));
    let panic = PANIC.lock().ok().and_then(|mut first| first.take());
    let panic = panic.map(|(file, mut reply)| {
        if file != *own_file {
            reply[2] = Value::Null;
        }
        reply
    });
    match (result, panic) {
        // An overflow counts even if the solution caught it: with wrapping there would be no panic.
        (result, Some(reply)) if result.is_err() || reply[0].as_str() == Some("overflow") => reply,
        (result, _) => vec![
            Value::Str("answer".into()),
            result.unwrap_or(Value::Null),
            Value::Int(measurement.elapsed.as_nanos() as i64),
            measurement.extra_bytes.map_or(Value::Null, |bytes| Value::Int(bytes as i64)),
        ],
    }
}

/// Never called. It makes the common conversions part of this crate, so that no solution pays to
/// compile them.
pub fn precompile(value: &Value) -> [Value; 12] {
    macro_rules! there_and_back {
        ($($type:ty),*) => { [$(into_value(from_value::<$type>(value))),*] };
    }
    there_and_back!(
        i32,
        i64,
        f64,
        bool,
        String,
        Vec<i32>,
        Vec<bool>,
        Vec<char>,
        Vec<String>,
        Vec<Vec<i32>>,
        Vec<Vec<char>>,
        Vec<Vec<String>>
    )
}
