package drill.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The CPU time of this thread, which leaves out the compiler's and whatever else the machine does. */
final class Stopwatch {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long started;
    private long nanoseconds;

    void start() {
        nanoseconds = 0;
        started = threads.getCurrentThreadCpuTime();
    }

    void stop() {
        nanoseconds = threads.getCurrentThreadCpuTime() - started;
    }

    long nanoseconds() {
        return nanoseconds;
    }
}
