package drill.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** The CPU time of this thread, which leaves out the compiler's and whatever else the machine does. */
final class Stopwatch {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    boolean isOn = true;
    private long started;
    private long nanoseconds;

    void start() {
        nanoseconds = 0;
        started = now();
    }

    void stop() {
        nanoseconds = now() - started;
    }

    private long now() {
        return isOn ? threads.getCurrentThreadCpuTime() : 0;
    }

    long nanoseconds() {
        return nanoseconds;
    }
}
