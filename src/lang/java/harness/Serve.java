package drill.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The Java harness: reads cases, calls the solution, writes replies. Nothing that runs here uses a
 * lambda or a stream, whose start-up every check would pay for.
 */
final class Serve {
    /** In a request's first byte: another request follows, so the reply may wait, and needs no timing. */
    private static final int BATCHED = 0x80;

    private final InputStream requests = new BufferedInputStream(new FileInputStream("/dev/fd/3"), 1 << 16);
    private final OutputStream replies = new BufferedOutputStream(new FileOutputStream("/dev/fd/4", true));
    private final Prints prints = new Prints();
    private final Stopwatch watch = new Stopwatch();
    private final String shownName;
    /** Given up to report a failure, since a solution's static fields may be filling the heap. */
    private byte[] reserve = new byte[1 << 20];

    private Serve(String shownName) throws IOException {
        this.shownName = shownName;
        PrintStream stream = new PrintStream(prints, false, UTF_8);
        System.setOut(stream);
        System.setErr(stream);
        Runtime.getRuntime().addShutdownHook(new Thread(prints));
    }

    /** Takes the signature's file, the file that lists the solution's classes, and its name. */
    public static void main(String[] args) throws IOException {
        Object[] spec = Wire.items(Wire.decode(Wire.littleEndian(contents(args[0]))));
        String listed = new String(contents(args[1]), UTF_8);
        new Serve(args[2]).serve(spec, listed.isEmpty() ? new String[0] : listed.split("\n"));
        // The solution may have left threads running.
        Runtime.getRuntime().halt(0);
    }

    private static byte[] contents(String path) throws IOException {
        try (InputStream file = new FileInputStream(path)) {
            return file.readAllBytes();
        }
    }

    private void serve(Object[] spec, String[] classNames) throws IOException {
        List<String> ready = new ArrayList<>(List.of("ready"));
        Solution solution;
        try {
            solution = Solution.load(spec, classNames, ready);
        } catch (Throwable error) {
            send(failure(error), false);
            return;
        }
        send(Wire.frame(ready.toArray()), false);
        byte[] length = new byte[Integer.BYTES];
        while (requests.readNBytes(length, 0, length.length) == length.length) {
            byte[] request = new byte[Wire.littleEndian(length).getInt()];
            requests.readNBytes(request, 0, request.length);
            // The first byte may also ask for extra memory, which a collected heap cannot tell.
            boolean isBatched = (request[0] & BATCHED) != 0;
            watch.isOn = !isBatched;
            send(answer(solution, Wire.littleEndian(request).position(1)), isBatched);
        }
    }

    private ByteBuffer answer(Solution solution, ByteBuffer request) {
        try {
            Object result = solution.answer(Wire.items(Wire.decode(request)), watch);
            return Wire.frame("answer", result, watch.nanoseconds(), null);
        } catch (Malformed malformed) {
            return Wire.frame("answer", malformed, watch.nanoseconds(), null);
        } catch (Throwable error) {
            return failure(error);
        }
    }

    private ByteBuffer failure(Throwable error) {
        reserve = null;
        return Wire.frame(Blame.reply(error, shownName));
    }

    private void send(ByteBuffer frame, boolean mayWait) throws IOException {
        prints.run();
        replies.write(frame.array(), 0, frame.limit());
        if (!mayWait) {
            replies.flush();
        }
    }
}
