package drill.harness;

/** The state of the function that the judge supplies, which src/lang/java/supplied.rs writes. */
public final class Secret {
    public static int value = 1;
    public static int calls;

    private Secret() {}

    /** Starts a case. The secret is the last of its values. */
    static void keep(Object[] values) {
        value = ((Number) values[values.length - 1]).intValue();
        calls = 0;
    }
}
