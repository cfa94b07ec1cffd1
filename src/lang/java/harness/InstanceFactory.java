package drill.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes instances of a class. `outer` makes the one that an inner class's instance lives in. */
record InstanceFactory(Constructor<?> constructor, Parameters parameters, InstanceFactory outer) {
    static final Object[] NOTHING = {};

    static InstanceFactory find(Class<?> type, Object[] kinds) throws WrongSignature {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        InstanceFactory outer = isInner ? find(type.getEnclosingClass(), NOTHING) : null;
        InstanceFactory best = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            Parameters parameters = Parameters.of(constructor, isInner ? 1 : 0, kinds);
            if (parameters != null && (best == null || parameters.rank() > best.parameters.rank())) {
                best = new InstanceFactory(constructor, parameters, outer);
            }
        }
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new WrongSignature("`" + type.getSimpleName() + "` is abstract");
        } else if (best == null) {
            throw new WrongSignature("the constructor of `" + type.getSimpleName() + "` has the wrong parameters");
        }
        best.constructor.setAccessible(true);
        return best;
    }

    /** An instance for the values from index `first` on. */
    Object make(Object[] values, int first) throws ReflectiveOperationException, Malformed {
        Object[] arguments = parameters.build(values, first, new Codec.Nodes());
        if (outer == null) {
            return constructor.newInstance(arguments);
        }
        Object[] all = new Object[1 + arguments.length];
        all[0] = outer.make(NOTHING, 0);
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return constructor.newInstance(all);
    }
}
