package drill.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import sun.reflect.ReflectionFactory;

/** A class of nodes: drill's, or the solution's own with the usual fields and any constructor. */
final class NodeClass {
    private final Class<?> type;
    private final Field val;
    private final Constructor<?> constructor;

    NodeClass(Class<?> type) throws NoSuchFieldException {
        this.type = type;
        val = field("val");
        constructor = constructorOf(type);
        constructor.setAccessible(true);
    }

    /** A node's own `equals` may compare values, or follow a cycle for ever. */
    static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        Constructor<?> found = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            Class<?>[] parameters = each.getParameterTypes();
            if (parameters.length == 1 ? parameters[0] == int.class : parameters.length == 0 && found == null) {
                found = each;
            }
        }
        if (found != null) {
            return found;
        }
        // Makes an instance without running any of the class's own constructors.
        Constructor<?> bare = Object.class.getConstructors()[0];
        return ReflectionFactory.getReflectionFactory().newConstructorForSerialization(type, bare);
    }

    Field field(String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    Object make(int value) throws ReflectiveOperationException {
        Object node = constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(value);
        val.set(node, value);
        return node;
    }

    int valueOf(Object node) throws ReflectiveOperationException, Malformed {
        if (val.get(node) instanceof Integer value) {
            return value;
        }
        throw new Malformed("a node whose `val` is not an int");
    }
}
