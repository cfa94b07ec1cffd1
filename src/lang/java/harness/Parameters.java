package drill.harness;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A method's or a constructor's parameters. `shapes` has a null for a cycle's position. */
record Parameters(List<Shape> shapes, int passed, int rank) {
    /** Null where they do not fit the card's `kinds`. The first `hidden` are the compiler's own. */
    static Parameters of(Executable code, int hidden, Object[] kinds) {
        int passed = kinds.length - Collections.frequency(List.of(kinds), "CyclePos");
        if (code.getParameterCount() != hidden + passed) {
            return null;
        }
        // Only sometimes do these include the hidden ones.
        Type[] declared = code.getGenericParameterTypes();
        int next = declared.length - passed;
        // An overload that a solution keeps as a helper differs in its types, or is less visible.
        int rank = Modifier.isPublic(code.getModifiers()) ? 2 : Modifier.isPrivate(code.getModifiers()) ? 0 : 1;
        List<Shape> shapes = new ArrayList<>();
        for (Object kind : kinds) {
            Shape shape = null;
            if (!kind.equals("CyclePos")) {
                shape = Shape.of((String) kind, declared[next++], false);
                if (shape == null) {
                    return null;
                }
                rank += shape.isUsual() ? 3 : 0;
            }
            shapes.add(shape);
        }
        return new Parameters(shapes, passed, rank);
    }

    /** The arguments for the values from index `first` on. */
    Object[] build(Object[] values, int first, Shape.Nodes nodes) throws ReflectiveOperationException, Malformed {
        Object[] arguments = new Object[passed];
        for (int index = 0, built = 0; index < shapes.size(); index++) {
            Object value = values[first + index];
            if (shapes.get(index) != null) {
                arguments[built++] = shapes.get(index).build(value, nodes);
            } else {
                ((ListShape) shapes.get(index - 1)).closeCycle(arguments[built - 1], ((Number) value).intValue());
            }
        }
        return arguments;
    }
}
