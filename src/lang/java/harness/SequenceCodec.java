package drill.harness;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

/** An array or a collection. The solution may declare either, whichever the card names. */
record SequenceCodec(Class<?> type, Codec item, boolean isUsual) implements Codec {
    static Codec of(String kind, Type declared, boolean isResult) {
        Class<?> type = Codec.erased(declared);
        boolean fits = type.isArray()
                || type.isAssignableFrom(ArrayList.class)
                || type == LinkedList.class
                || (isResult && Iterable.class.isAssignableFrom(type));
        boolean isArray = kind.endsWith("[]");
        String itemKind = isArray
                ? kind.substring(0, kind.length() - "[]".length())
                : kind.substring("list<".length(), kind.length() - 1);
        Codec item = fits ? Codec.of(itemKind, itemType(declared), isResult) : null;
        if (item == null) {
            return null;
        }
        return new SequenceCodec(type, item, item.isUsual() && (isArray ? type.isArray() : type == List.class));
    }

    private static Type itemType(Type declared) {
        if (declared instanceof Class<?> plain) {
            return plain.isArray() ? plain.componentType() : Object.class;
        } else if (declared instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (declared instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        return Object.class;
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException, Malformed {
        if (value.getClass() == type && type != Object[].class) {
            return value;
        }
        Object[] values = Wire.items(value);
        if (type.isArray()) {
            Object array = Array.newInstance(type.componentType(), values.length);
            for (int index = 0; index < values.length; index++) {
                Array.set(array, index, item.build(values[index], nodes));
            }
            return array;
        }
        List<Object> list = type == LinkedList.class ? new LinkedList<>() : new ArrayList<>(values.length);
        for (Object each : values) {
            list.add(item.build(each, nodes));
        }
        return list;
    }

    @Override
    public Object read(Object result, Nodes nodes) throws ReflectiveOperationException, Malformed {
        if (result instanceof int[] numbers) {
            return numbers.clone();
        } else if (result instanceof char[] letters) {
            return letters.clone();
        }
        List<Object> values = new ArrayList<>();
        for (Object each : itemsOf(result)) {
            values.add(each == null ? null : item.read(each, nodes));
        }
        return values.toArray();
    }

    private static Iterable<?> itemsOf(Object result) throws Malformed {
        if (result instanceof Iterable<?> items) {
            return items;
        } else if (result instanceof Object[] items) {
            return Arrays.asList(items);
        } else if (!result.getClass().isArray()) {
            throw new Malformed("a value of type " + result.getClass().getSimpleName() + " in place of a list");
        }
        Object[] boxed = new Object[Array.getLength(result)];
        for (int index = 0; index < boxed.length; index++) {
            boxed[index] = Array.get(result, index);
        }
        return Arrays.asList(boxed);
    }
}
