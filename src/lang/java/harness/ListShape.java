package drill.harness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** A linked list. */
final class ListShape implements Shape {
    private final NodeClass nodeClass;
    private final Field next;

    ListShape(Class<?> type) throws NoSuchFieldException {
        nodeClass = new NodeClass(type);
        next = nodeClass.field("next");
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException {
        int[] values = (int[]) value;
        Object head = null;
        for (int index = values.length - 1; index >= 0; index--) {
            Object node = nodeClass.make(values[index]);
            next.set(node, head);
            head = node;
        }
        return head;
    }

    /** Links the tail to the node at `position`, if there is one. */
    void closeCycle(Object head, int position) throws ReflectiveOperationException {
        Object tail = null, target = null;
        for (Object node = head; node != null; node = next.get(node)) {
            target = position-- == 0 ? node : target;
            tail = node;
        }
        if (target != null) {
            next.set(tail, target);
        }
    }

    @Override
    public Object read(Object head, Nodes nodes) throws ReflectiveOperationException, Malformed {
        List<Integer> values = new ArrayList<>();
        // Brent's method: a cycle comes back to a mark that moves at each power of two.
        Object mark = null;
        for (Object node = head; node != null; node = next.get(node)) {
            if (node == mark) {
                throw new Malformed("a linked list with a cycle");
            }
            values.add(nodeClass.valueOf(node));
            mark = Integer.bitCount(values.size()) == 1 ? node : mark;
        }
        return values.toArray();
    }
}
