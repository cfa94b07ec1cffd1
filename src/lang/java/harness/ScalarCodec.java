package drill.harness;

import java.lang.invoke.MethodType;
import java.util.List;

/** A number, a truth value, a character or a string. `boxed` is what an argument is built as. */
record ScalarCodec(Class<?> boxed, boolean isUsual) implements Codec {
    private static final List<Class<?>> NUMBERS =
            List.of(Integer.class, Long.class, Double.class, Float.class, Short.class, Byte.class);

    static Codec of(String kind, Class<?> declared, boolean isResult) {
        Class<?> usual = switch (kind) {
            case "long" -> Long.class;
            case "float" -> Double.class;
            case "bool" -> Boolean.class;
            case "char" -> Character.class;
            case "string" -> String.class;
            default -> Integer.class;
        };
        Class<?> boxed = MethodType.methodType(declared).wrap().returnType();
        if (boxed.isAssignableFrom(usual)) {
            return new ScalarCodec(usual, boxed == usual);
        }
        // A parameter must hold every value. A result need only hold the one that it returns.
        boolean fits = isResult
                ? NUMBERS.contains(usual) && NUMBERS.contains(boxed)
                : usual == Integer.class && boxed == Long.class;
        return fits ? new ScalarCodec(boxed, false) : null;
    }

    @Override
    public Object build(Object value, Nodes nodes) {
        if (value == null || boxed.isInstance(value)) {
            return value;
        } else if (boxed == Integer.class) {
            return ((Number) value).intValue();
        } else if (boxed == Long.class) {
            return ((Number) value).longValue();
        } else if (boxed == Double.class) {
            return ((Number) value).doubleValue();
        } else if (boxed == Character.class) {
            return ((String) value).charAt(0);
        }
        return value.toString();
    }

    @Override
    public Object read(Object result, Nodes nodes) throws Malformed {
        if (boxed.isInstance(result) || NUMBERS.contains(result.getClass())) {
            return result;
        }
        throw new Malformed("a value of type " + result.getClass().getSimpleName()
                + " in place of " + boxed.getSimpleName());
    }
}
