package drill.harness;

/** The solution lacks something that the card's signature asks for. */
final class WrongSignature extends Exception {
    private static final long serialVersionUID = 1;

    WrongSignature(String reason) {
        super(reason);
    }
}
