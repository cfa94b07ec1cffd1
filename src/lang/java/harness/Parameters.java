package drill.harness;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** A method's or a constructor's parameters. */
record Parameters(List<Codec> codecs, int rank) {
    /** Null where they do not fit the card's `kinds`. The first `hidden` are the compiler's own. */
    static Parameters of(Executable code, int hidden, Object[] kinds) {
        if (code.getParameterCount() != hidden + kinds.length) {
            return null;
        }
        // Only sometimes do these include the hidden ones.
        Type[] declared = code.getGenericParameterTypes();
        int next = declared.length - kinds.length;
        // An overload that a solution keeps as a helper differs in its types, or is less visible.
        int rank = Modifier.isPublic(code.getModifiers()) ? 2 : Modifier.isPrivate(code.getModifiers()) ? 0 : 1;
        List<Codec> codecs = new ArrayList<>();
        for (Object kind : kinds) {
            Codec codec = Codec.of((String) kind, declared[next++], false);
            if (codec == null) {
                return null;
            }
            rank += codec.isUsual() ? 3 : 0;
            codecs.add(codec);
        }
        return new Parameters(codecs, rank);
    }

    /** The arguments for the values from index `first` on. */
    Object[] build(Object[] values, int first, Codec.Nodes nodes) throws ReflectiveOperationException, Malformed {
        Object[] arguments = new Object[codecs.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = codecs.get(index).build(values[first + index], nodes);
        }
        return arguments;
    }
}
