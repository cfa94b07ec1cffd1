package drill.harness;

/** A result that has no value. The message describes it. */
final class Malformed extends Exception {
    private static final long serialVersionUID = 1;

    Malformed(String description) {
        super(description);
    }
}
