package drill.harness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A connected graph, whose value is its adjacency lists, numbered from 1. */
final class GraphShape implements Shape {
    private final NodeClass nodeClass;
    private final Field neighbors;

    GraphShape(Class<?> type) throws NoSuchFieldException {
        nodeClass = new NodeClass(type);
        neighbors = nodeClass.field("neighbors");
        if (!neighbors.getType().isAssignableFrom(ArrayList.class)) {
            throw new NoSuchFieldException("neighbors");
        }
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException {
        Object[] rows = Wire.items(value);
        List<Object> made = new ArrayList<>();
        while (made.size() < rows.length) {
            made.add(nodeClass.make(made.size() + 1));
        }
        for (int index = 0; index < rows.length; index++) {
            List<Object> adjacent = new ArrayList<>();
            for (int number : (int[]) rows[index]) {
                adjacent.add(made.get(number - 1));
            }
            neighbors.set(made.get(index), adjacent);
        }
        nodes.graph = made;
        return made.isEmpty() ? null : made.get(0);
    }

    @Override
    public Object read(Object start, Nodes nodes) throws ReflectiveOperationException, Malformed {
        List<Object> reached = new ArrayList<>(List.of(start));
        Set<Object> seen = NodeClass.identitySet();
        seen.add(start);
        for (int index = 0; index < reached.size(); index++) {
            for (Object neighbour : neighboursOf(reached.get(index))) {
                if (neighbour == null) {
                    throw new Malformed("a graph with a null among a node's neighbors");
                } else if (seen.add(neighbour)) {
                    reached.add(neighbour);
                }
            }
        }
        for (Object original : nodes.graph) {
            if (seen.contains(original)) {
                throw new Malformed("a graph that shares a node with the original");
            }
        }
        if (nodeClass.valueOf(start) != 1) {
            throw new Malformed("a node other than node 1");
        }
        Object[] rows = new Object[reached.size()];
        for (Object node : reached) {
            int number = nodeClass.valueOf(node);
            if (number < 1 || number > rows.length || rows[number - 1] != null) {
                throw new Malformed("a graph whose nodes are not numbered 1 to n, once each");
            }
            List<Integer> row = new ArrayList<>();
            for (Object neighbour : neighboursOf(node)) {
                row.add(nodeClass.valueOf(neighbour));
            }
            rows[number - 1] = row.toArray();
        }
        return rows;
    }

    private Iterable<?> neighboursOf(Object node) throws ReflectiveOperationException, Malformed {
        if (neighbors.get(node) instanceof Iterable<?> adjacent) {
            return adjacent;
        }
        throw new Malformed("a graph with a node whose `neighbors` is null");
    }
}
