package drill.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;

/** A row of integers as an object, such as an `Interval`: drill's, or any class with those fields. */
record RowCodec(Constructor<?> constructor, Field[] fields) implements Codec {
    /** The fields of each of the card's row classes. */
    static final Map<String, Object[]> FIELDS_BY_NAME = new HashMap<>();

    static void defineAll(Object[] specs) {
        for (Object spec : specs) {
            Object[] parts = Wire.items(spec);
            FIELDS_BY_NAME.put((String) parts[0], Wire.items(parts[1]));
        }
    }

    /** A plain row's codec, where the declared type is not a class with the fields. */
    static Codec of(Object[] names, Type declared) {
        Class<?> type = Codec.erased(declared);
        Field[] fields = new Field[names.length];
        try {
            for (int index = 0; index < names.length; index++) {
                fields[index] = type.getDeclaredField((String) names[index]);
                fields[index].setAccessible(true);
            }
        } catch (NoSuchFieldException notAnObject) {
            return SequenceCodec.of("int[]", declared, false);
        }
        Constructor<?> constructor = NodeClass.constructorOf(type);
        if (type.isRecord()) {
            for (Constructor<?> each : type.getDeclaredConstructors()) {
                constructor = each.getParameterCount() == fields.length ? each : constructor;
            }
        }
        constructor.setAccessible(true);
        return new RowCodec(constructor, fields);
    }

    @Override
    public Object build(Object value, Nodes nodes) throws ReflectiveOperationException {
        Object[] row = Wire.items(value);
        // A record's fields cannot be set afterwards.
        if (constructor.getDeclaringClass().isRecord()) {
            return constructor.newInstance(row);
        }
        Object made = constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(row[0]);
        for (int index = 0; index < fields.length; index++) {
            fields[index].set(made, row[index]);
        }
        return made;
    }

    @Override
    public Object read(Object result, Nodes nodes) {
        throw new UnsupportedOperationException("a card's result has no row class");
    }
}
