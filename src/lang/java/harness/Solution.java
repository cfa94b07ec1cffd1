package drill.harness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the class that answers the card, and calls it as the signature says. */
final class Solution {
    /** A constructor may take the secret for a stub of the supplied function, which is no longer asked. */
    private static final Object[] FOR_A_STUB = {1};

    private final String kind;
    private final boolean hasSecret;
    private final List<EntryMethod> entries = new ArrayList<>();
    private final Map<String, EntryMethod> entriesByName = new HashMap<>();
    /** Null where every entry is static. */
    private final InstanceFactory factory;

    private Solution(Class<?> owner, Object[] spec, List<EntryMethod.Spec> functions) throws WrongSignature {
        kind = (String) spec[0];
        hasSecret = spec[7] != null;
        boolean needsInstance = kind.equals("design");
        for (EntryMethod.Spec function : functions) {
            EntryMethod entry = EntryMethod.find(owner, function);
            entries.add(entry);
            entriesByName.put(function.name(), entry);
            needsInstance |= !entry.isStatic();
        }
        factory = needsInstance ? factoryOf(owner, Wire.items(spec[2])) : null;
    }

    private InstanceFactory factoryOf(Class<?> owner, Object[] kinds) throws WrongSignature {
        try {
            return InstanceFactory.find(owner, kinds);
        } catch (WrongSignature misfit) {
            if (!hasSecret) {
                throw misfit;
            }
            return InstanceFactory.find(owner, new Object[] {"int"});
        }
    }

    /** `spec` is the signature, and `classNames` are the file's classes in the order written. */
    static Solution load(Object[] spec, String[] classNames, List<String> notes)
            throws WrongSignature, ClassNotFoundException {
        NodeType.defineAll(Wire.items(spec[4]));
        RowCodec.defineAll(Wire.items(spec[6]));
        List<Object> usualNames = List.of(Wire.items(spec[1]));
        List<EntryMethod.Spec> functions = new ArrayList<>();
        for (Object function : Wire.items(spec[3])) {
            functions.add(EntryMethod.Spec.of(function));
        }
        List<Class<?>> named = new ArrayList<>(), others = new ArrayList<>();
        for (String name : classNames) {
            Class<?> type = Class.forName(name, false, Solution.class.getClassLoader());
            if (!functions.get(0).methodsIn(type).isEmpty()) {
                (usualNames.contains(type.getSimpleName()) ? named : others).add(0, type);
            }
        }
        // A class of another name counts only where the card's own is missing.
        WrongSignature fault = null;
        Solution chosen = null;
        for (Class<?> owner : named.isEmpty() ? others : named) {
            try {
                Solution solution = new Solution(owner, spec, functions);
                if (chosen != null) {
                    notes.add("Several classes define `" + functions.get(0).name() + "`; the last one counts, not `"
                            + owner.getSimpleName() + "`.");
                    break;
                }
                chosen = solution;
                // Static tables are filled now, on the start-up's time rather than the first case's.
                Class.forName(owner.getName());
            } catch (WrongSignature misfit) {
                fault = fault == null ? misfit : fault;
            }
        }
        if (chosen != null) {
            return chosen;
        }
        throw fault != null ? fault : new WrongSignature(
                "there is no `" + functions.get(0).name() + "` in a class `" + usualNames.get(0) + "`");
    }

    /** Whether a class is the solution's rather than the JDK's. */
    static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() == Solution.class.getClassLoader();
    }

    Object answer(Object[] values, Stopwatch watch) throws ReflectiveOperationException, Malformed {
        if (hasSecret) {
            Secret.keep(values);
        }
        if (kind.equals("function")) {
            return entries.get(0).call(instance(), values, 0, watch);
        }
        watch.start();
        Object result = kind.equals("design") ? replay(Wire.items(values[0])) : roundTrip(values);
        watch.stop();
        return result;
    }

    private Object instance() throws ReflectiveOperationException, Malformed {
        return factory == null ? null : factory.make(FOR_A_STUB, 0);
    }

    private Object roundTrip(Object[] values) throws ReflectiveOperationException, Malformed {
        EntryMethod encoder = entries.get(0), decoder = entries.get(1);
        // As on LeetCode, the text may be null.
        Object text = encoder.call(instance(), values, 0, null);
        return decoder.call(instance(), new Object[] {text}, 0, null);
    }

    /** Each call is a name and then its arguments. The first is the constructor's. */
    private Object[] replay(Object[] calls) throws ReflectiveOperationException, Malformed {
        Object instance = factory.make(Wire.items(calls[0]), 1);
        Object[] results = new Object[calls.length];
        for (int index = 1; index < calls.length; index++) {
            Object[] call = Wire.items(calls[index]);
            results[index] = entriesByName.get(call[0]).call(instance, call, 1, null);
        }
        return results;
    }
}
