//! Next steps that several screens end with: a command, and what it does.

/// Where no other step suggests itself.
pub const SEE_QUEUE: (&str, &str) = ("drill today", "see the queue");
pub const MAKE_PLAN: (&str, &str) =
    ("drill plan --date 5w --minutes 90 --list blind-75", "plan for your interview");
pub const FINISH_MOCK: (&str, &str) = ("drill mock --finish", "end the mock, and read the debrief");
