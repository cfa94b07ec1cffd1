package drill.harness;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Standard output, written a line at a time. Java's own makes a system call for every `print`. */
final class Prints extends BufferedOutputStream implements Runnable {
    Prints() {
        super(new FileOutputStream(FileDescriptor.out));
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        super.write(bytes, start, count);
        if (count > 0 && bytes[start + count - 1] == '\n') {
            flush();
        }
    }

    /** Writes an unfinished line: before each reply, and when a solution calls `System.exit`. */
    @Override
    public void run() {
        try {
            flush();
        } catch (IOException unheard) {
            // The solution closed its output, which is no fault.
        }
    }
}
