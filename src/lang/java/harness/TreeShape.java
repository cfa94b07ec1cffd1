package drill.harness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A binary tree, whose value is its level order. */
final class TreeShape implements Shape {
    private final NodeClass nodeClass;
    private final Field left;
    private final Field right;

    TreeShape(Class<?> type) throws NoSuchFieldException {
        nodeClass = new NodeClass(type);
        left = nodeClass.field("left");
        right = nodeClass.field("right");
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException {
        Object[] slots = Wire.items(value);
        List<Object> made = new ArrayList<>(slots.length);
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] instanceof Number number) {
                Object node = nodeClass.make(number.intValue());
                if (slot > 0) {
                    (slot % 2 == 1 ? left : right).set(made.get((slot - 1) / 2), node);
                }
                made.add(node);
            }
        }
        if (nodes.tree.isEmpty()) {
            nodes.tree = made;
        }
        return made.isEmpty() ? null : made.get(0);
    }

    @Override
    public Object read(Object root, Nodes nodes) throws ReflectiveOperationException, Malformed {
        List<Object> slots = new ArrayList<>(List.of(root));
        Set<Object> seen = NodeClass.identitySet();
        int used = 0;
        for (int slot = 0; slot < slots.size(); slot++) {
            Object node = slots.get(slot);
            if (node != null) {
                if (!seen.add(node)) {
                    throw new Malformed("a tree that reaches one node twice");
                }
                slots.set(slot, nodeClass.valueOf(node));
                slots.add(left.get(node));
                slots.add(right.get(node));
                used = slot + 1;
            }
        }
        return slots.subList(0, used).toArray();
    }

    /** One node of the call's first tree, known by its value. */
    record Member(NodeClass nodeClass) implements Shape {
        @Override
        public Object build(Object value, Nodes nodes) throws ReflectiveOperationException, Malformed {
            for (Object node : nodes.tree) {
                if (nodeClass.valueOf(node) == ((Number) value).intValue()) {
                    return node;
                }
            }
            return null;
        }

        @Override
        public Object read(Object node, Nodes nodes) throws ReflectiveOperationException, Malformed {
            return nodeClass.valueOf(node);
        }
    }
}
