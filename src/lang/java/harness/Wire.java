package drill.harness;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * Values to bytes and back. The tags are those of src/kit/wire.rs. A value is null, a Boolean, a
 * Number, a Character, a String, a Malformed, or a list: an int[], a char[] or an Object[].
 */
final class Wire {
    private static final byte NULL = 0, FALSE = 1, TRUE = 2, INT = 3, FLOAT = 4, STRING = 5;
    private static final byte LIST = 6, PACKED_INTS = 7, PACKED_CHARS = 8, MALFORMED = 9;

    private ByteBuffer out = littleEndian(new byte[256]);

    private Wire() {}

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    }

    static Object decode(ByteBuffer in) {
        byte tag = in.get();
        return switch (tag) {
            case NULL -> null;
            case FALSE, TRUE -> Boolean.valueOf(tag == TRUE);
            case INT -> Long.valueOf(in.getLong());
            case FLOAT -> Double.valueOf(in.getDouble());
            case STRING -> text(in);
            case PACKED_CHARS -> text(in).toCharArray();
            case PACKED_INTS -> {
                int[] numbers = new int[in.getInt()];
                in.asIntBuffer().get(numbers);
                in.position(in.position() + Integer.BYTES * numbers.length);
                yield numbers;
            }
            default -> {
                Object[] items = new Object[in.getInt()];
                for (int index = 0; index < items.length; index++) {
                    items[index] = decode(in);
                }
                yield items;
            }
        };
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }

    /** The items of a list, however it was packed. */
    static Object[] items(Object list) {
        if (list instanceof int[] numbers) {
            Object[] items = new Object[numbers.length];
            for (int index = 0; index < items.length; index++) {
                items[index] = numbers[index];
            }
            return items;
        }
        if (list instanceof char[] letters) {
            Object[] items = new Object[letters.length];
            for (int index = 0; index < items.length; index++) {
                items[index] = letters[index];
            }
            return items;
        }
        return (Object[]) list;
    }

    /** A list of these values, after its length in bytes. */
    static ByteBuffer frame(Object... values) {
        Wire wire = new Wire();
        wire.out.putInt(0);
        wire.write(values);
        return wire.out.putInt(0, wire.out.position() - Integer.BYTES).flip();
    }

    private void write(Object value) {
        if (value == null) {
            begin(NULL, 0);
        } else if (value instanceof Boolean truth) {
            begin(truth ? TRUE : FALSE, 0);
        } else if (value instanceof Double || value instanceof Float) {
            begin(FLOAT, Double.BYTES).putDouble(((Number) value).doubleValue());
        } else if (value instanceof Number number) {
            begin(INT, Long.BYTES).putLong(number.longValue());
        } else if (value instanceof int[] numbers) {
            int size = Integer.BYTES * numbers.length;
            begin(PACKED_INTS, Integer.BYTES + size).putInt(numbers.length).asIntBuffer().put(numbers);
            out.position(out.position() + size);
        } else if (value instanceof char[] letters) {
            writeText(PACKED_CHARS, new String(letters));
        } else if (value instanceof Object[] items) {
            writeList(items);
        } else if (value instanceof Malformed malformed) {
            writeText(MALFORMED, malformed.getMessage());
        } else {
            writeText(STRING, value.toString());
        }
    }

    private void writeList(Object[] items) {
        int[] packed = new int[items.length];
        int count = 0;
        while (count < items.length && items[count] instanceof Integer number) {
            packed[count++] = number;
        }
        if (count == items.length) {
            write(packed);
            return;
        }
        begin(LIST, Integer.BYTES).putInt(items.length);
        for (Object item : items) {
            write(item);
        }
    }

    private void writeText(byte tag, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        begin(tag, Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    /** Writes a tag, and makes room for what follows it. */
    private ByteBuffer begin(byte tag, int size) {
        if (out.remaining() <= size) {
            out = littleEndian(new byte[2 * out.capacity() + size]).put(out.flip());
        }
        return out.put(tag);
    }
}
