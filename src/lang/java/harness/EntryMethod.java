package drill.harness;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** One of the card's functions, as a method of the solution. `result` is null where there is none. */
record EntryMethod(Method method, Parameters parameters, Codec result, Number inPlace) {
    /** A function as src/lang/spec.rs writes it. */
    record Spec(Object[] names, Object[] kinds, String resultKind, Number inPlace) {
        static Spec of(Object value) {
            Object[] parts = Wire.items(value);
            return new Spec(Wire.items(parts[0]), Wire.items(parts[1]), (String) parts[2], (Number) parts[3]);
        }

        String name() {
            return (String) names[0];
        }

        /** The methods of these names, the usual name and the class's own first. */
        List<Method> methodsIn(Class<?> owner) {
            List<Method> found = new ArrayList<>();
            for (Object name : names) {
                for (Class<?> type = owner; Solution.isOwn(type); type = type.getSuperclass()) {
                    for (Method method : type.getDeclaredMethods()) {
                        if (method.getName().equals(name) && !method.isSynthetic()) {
                            found.add(method);
                        }
                    }
                }
            }
            return found;
        }
    }

    /** The overload that fits best. */
    static EntryMethod find(Class<?> owner, Spec spec) throws WrongSignature {
        EntryMethod best = null;
        String fault = "there is no `" + spec.name() + "` in the class `" + owner.getSimpleName() + "`";
        for (Method method : spec.methodsIn(owner)) {
            Parameters parameters = Parameters.of(method, 0, spec.kinds);
            if (parameters == null) {
                fault = "`" + method.getName() + "` has the wrong parameters";
                continue;
            }
            Codec result = null;
            if (spec.inPlace != null) {
                result = parameters.codecs().get(spec.inPlace.intValue());
            } else if (spec.resultKind != null) {
                result = Codec.of(spec.resultKind, method.getGenericReturnType(), true);
            }
            if (result == null && spec.resultKind != null) {
                fault = "`" + method.getName() + "` returns " + method.getGenericReturnType().getTypeName();
            } else if (best == null || parameters.rank() > best.parameters.rank()) {
                best = new EntryMethod(method, parameters, result, spec.inPlace);
            }
        }
        if (best == null) {
            throw new WrongSignature(fault);
        }
        best.method.setAccessible(true);
        return best;
    }

    boolean isStatic() {
        return Modifier.isStatic(method.getModifiers());
    }

    /** Calls it with the values from index `first` on. `watch`, if any, times the call alone. */
    Object call(Object instance, Object[] values, int first, Stopwatch watch)
            throws ReflectiveOperationException, Malformed {
        Codec.Nodes nodes = new Codec.Nodes();
        Object[] arguments = parameters.build(values, first, nodes);
        if (watch != null) {
            watch.start();
        }
        Object returned = method.invoke(instance, arguments);
        if (watch != null) {
            watch.stop();
        }
        Object answer = inPlace == null ? returned : arguments[inPlace.intValue()];
        return answer == null || result == null ? null : result.read(answer, nodes);
    }
}
