package drill.harness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Builds nodes of any kind from a node table, and reads them back. */
final class NodeCodec implements Codec {
    private static final int NO_LINK = -1;

    /** An argument that a result must be a copy of, and the table that it was built from. */
    record Original(NodeType type, List<Object> nodes, Object[] sent) {}

    private final NodeType type;
    private final NodeClass nodeClass;
    private final Field[] linkFields;

    NodeCodec(NodeType type, NodeClass nodeClass) throws NoSuchFieldException {
        this.type = type;
        this.nodeClass = nodeClass;
        linkFields = new Field[type.linkFields().length];
        for (int slot = 0; slot < linkFields.length; slot++) {
            linkFields[slot] = nodeClass.field((String) type.linkFields()[slot]);
        }
        if (type.hasLinkList() && !linkFields[0].getType().isAssignableFrom(ArrayList.class)) {
            throw new NoSuchFieldException(linkFields[0].getName());
        }
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException {
        Object[] table = (Object[]) value;
        int[] values = (int[]) table[0];
        if (values.length == 0) {
            return null;
        }
        List<Object> made = new ArrayList<>(values.length);
        for (int each : values) {
            made.add(nodeClass.make(each));
        }
        if (type.hasLinkList()) {
            setLinkLists(made, (Object[]) table[1]);
        } else {
            setLinkFields(made, (int[]) table[1]);
        }
        nodes.built.addAll(made);
        if (type.mustBeCopy()) {
            nodes.originals.add(new Original(type, made, table));
        }
        return made.get(0);
    }

    private void setLinkFields(List<Object> made, int[] links) throws ReflectiveOperationException {
        for (int at = 0; at < links.length; at++) {
            // A new node's links are null already, and reflection is slow.
            if (links[at] != NO_LINK) {
                linkFields[at % linkFields.length].set(made.get(at / linkFields.length), made.get(links[at]));
            }
        }
    }

    private void setLinkLists(List<Object> made, Object[] rows) throws ReflectiveOperationException {
        for (int index = 0; index < rows.length; index++) {
            List<Object> targets = new ArrayList<>();
            for (int link : (int[]) rows[index]) {
                targets.add(made.get(link));
            }
            linkFields[0].set(made.get(index), targets);
        }
    }

    @Override
    public Object read(Object root, Nodes nodes) throws ReflectiveOperationException, Malformed {
        Walk result = new Walk(List.of(root));
        Object[] table = result.table();
        boolean sharesANode = false, changedTheOriginal = false;
        for (Original original : nodes.originals) {
            if (original.type == type) {
                for (Object node : original.nodes) {
                    sharesANode |= result.indexes.containsKey(node);
                }
                changedTheOriginal |= type.mustKeepOriginal()
                        && !Arrays.deepEquals(new Walk(original.nodes).table(), original.sent);
            }
        }
        return new Object[] {table[0], table[1], sharesANode, changedTheOriginal};
    }

    /** Numbers some roots, and then breadth first all the nodes that they lead to. */
    private final class Walk {
        private final List<Object> reached = new ArrayList<>();
        /** A node's own `equals` may compare values, or follow a cycle for ever. */
        private final Map<Object, Integer> indexes = new IdentityHashMap<>();

        Walk(List<Object> roots) {
            for (Object root : roots) {
                indexOf(root);
            }
        }

        private int indexOf(Object node) {
            if (node == null) {
                return NO_LINK;
            }
            Integer index = indexes.get(node);
            if (index == null) {
                index = reached.size();
                indexes.put(node, index);
                reached.add(node);
            }
            return index;
        }

        Object[] table() throws ReflectiveOperationException, Malformed {
            List<Object> values = new ArrayList<>(), links = new ArrayList<>();
            for (int index = 0; index < reached.size(); index++) {
                Object node = reached.get(index);
                values.add(nodeClass.valueOf(node));
                for (Field field : linkFields) {
                    links.add(type.hasLinkList() ? row(field.get(node)) : indexOf(field.get(node)));
                }
            }
            return new Object[] {packed(values), type.hasLinkList() ? links.toArray() : packed(links)};
        }

        /** Null where the node has no list. */
        private Object row(Object targets) {
            if (!(targets instanceof Iterable<?> each)) {
                return null;
            }
            List<Object> row = new ArrayList<>();
            for (Object target : each) {
                row.add(indexOf(target));
            }
            return packed(row);
        }
    }

    private static int[] packed(List<Object> numbers) {
        int[] packed = new int[numbers.size()];
        for (int index = 0; index < packed.length; index++) {
            packed[index] = (Integer) numbers.get(index);
        }
        return packed;
    }

    /** One node of an earlier argument. It arrives as an index, and goes back as its value. */
    record Reference(NodeClass nodeClass) implements Codec {
        @Override
        public Object build(Object value, Nodes nodes) {
            return nodes.built.get(((Number) value).intValue());
        }

        @Override
        public Object read(Object node, Nodes nodes) throws ReflectiveOperationException, Malformed {
            return nodeClass.valueOf(node);
        }
    }
}
