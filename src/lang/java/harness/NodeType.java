package drill.harness;

import java.util.HashMap;
import java.util.Map;

/** A node type as src/lang/spec.rs writes it. */
record NodeType(String valueField, Object[] linkFields, boolean hasLinkList, boolean isReference,
        boolean mustBeCopy, boolean mustKeepOriginal) {
    /** The card's, by their names in card.toml. */
    static final Map<String, NodeType> BY_NAME = new HashMap<>();

    static void defineAll(Object[] specs) {
        for (Object spec : specs) {
            Object[] parts = Wire.items(spec);
            BY_NAME.put((String) parts[0], new NodeType((String) parts[2], Wire.items(parts[3]),
                    (Boolean) parts[4], (Boolean) parts[5], (Boolean) parts[6], (Boolean) parts[7]));
        }
    }
}
