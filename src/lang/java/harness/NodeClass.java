package drill.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import sun.reflect.ReflectionFactory;

/** A class of nodes: drill's, or the solution's own with the usual fields and any constructor. */
final class NodeClass {
    private final Class<?> type;
    private final Field valueField;
    private final Constructor<?> constructor;

    NodeClass(Class<?> type, String valueName) throws NoSuchFieldException {
        this.type = type;
        valueField = field(valueName);
        constructor = constructorOf(type);
        constructor.setAccessible(true);
    }

    /** One that takes an int, or nothing. */
    static Constructor<?> constructorOf(Class<?> type) {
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
        valueField.set(node, value);
        return node;
    }

    int valueOf(Object node) throws ReflectiveOperationException, Malformed {
        if (valueField.get(node) instanceof Integer value) {
            return value;
        }
        throw new Malformed("a node whose `" + valueField.getName() + "` is not an int");
    }
}
