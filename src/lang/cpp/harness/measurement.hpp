// The time and the peak extra heap memory of a call.
#pragma once

namespace drill_kit {

struct Measurement {
    void start();
    void stop();

    bool is_timed = true;
    long long nanoseconds = 0;
    // The most that `new` had handed out, beyond what it had at the start.
    long long extra_bytes = 0;
};

// What this thread holds from `new`, since its last measurement started.
long long bytes_held();

}  // namespace drill_kit
