package drill.harness;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** Turns whatever a solution threw into a reply that points at its own lines. */
final class Blame {
    /** What the solution's file is called while it is compiled, and so in its stack frames. */
    static final String SOURCE_FILE = "solution.java";

    private static final int FRAMES_SHOWN = 4;
    private static final int LONGEST_MESSAGE = 2000;

    private Blame() {}

    /** The kind, a message, and the innermost of the solution's lines. */
    static Object[] reply(Throwable error, String shownName) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        List<StackTraceElement> places = ownPlaces(error);
        Integer line = places.isEmpty() ? null : places.get(0).getLineNumber();
        if (error instanceof WrongSignature) {
            return new Object[] {"signature", error.getMessage(), null};
        } else if (error instanceof StackOverflowError) {
            return new Object[] {"stack", "", line};
        } else if (error instanceof OutOfMemoryError) {
            return new Object[] {"memory", "", line};
        }
        StringBuilder message = new StringBuilder(error.getClass().getSimpleName());
        if (error.getMessage() != null) {
            message.append(": ").append(error.getMessage());
        }
        message.setLength(Math.min(message.length(), LONGEST_MESSAGE));
        if (error instanceof NoSuchElementException && isFromScanner(error)) {
            message.append(". There is no standard input: the input comes as arguments.");
        }
        for (int index = 1; index < Math.min(places.size(), FRAMES_SHOWN); index++) {
            StackTraceElement place = places.get(index);
            message.append("\n  called from " + shownName + ":" + place.getLineNumber() + " in " + place.getMethodName());
        }
        return new Object[] {"runtime", message.toString(), line};
    }

    /** Innermost first, with a recursion's repeats left out. */
    private static List<StackTraceElement> ownPlaces(Throwable error) {
        List<StackTraceElement> places = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isRepeat = !places.isEmpty() && places.get(places.size() - 1).equals(frame);
            if (SOURCE_FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0 && !isRepeat) {
                places.add(frame);
            }
        }
        return places;
    }

    private static boolean isFromScanner(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return frames.length > 0 && frames[0].getClassName().equals("java.util.Scanner");
    }
}
