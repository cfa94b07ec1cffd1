package drill.harness;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;

/** A type of the card's, as the solution declares it. Converts in both directions. */
interface Codec {
    /** The nodes built for one call, to which its later arguments and its result may refer. */
    final class Nodes {
        final List<Object> built = new ArrayList<>();
        final List<NodeCodec.Original> originals = new ArrayList<>();
    }

    /** An argument for a value. */
    Object build(Object value, Nodes nodes) throws ReflectiveOperationException, Malformed;

    /** The value of a result that is not null. It shares nothing that the solution could change. */
    Object read(Object result, Nodes nodes) throws ReflectiveOperationException, Malformed;

    /** Whether the starter declares it in the same way. */
    default boolean isUsual() {
        return true;
    }

    /** Null where the declared type cannot stand for the card's `kind`. */
    static Codec of(String kind, Type declared, boolean isResult) {
        if (kind.endsWith("[]") || kind.startsWith("list<")) {
            return SequenceCodec.of(kind, declared, isResult);
        }
        Object[] rowFields = RowCodec.FIELDS_BY_NAME.get(kind);
        if (rowFields != null) {
            return RowCodec.of(rowFields, declared);
        }
        Class<?> type = erased(declared);
        NodeType nodeType = NodeType.BY_NAME.get(kind);
        if (nodeType == null) {
            return ScalarCodec.of(kind, type, isResult);
        }
        try {
            NodeClass nodeClass = new NodeClass(type, nodeType.valueField());
            return nodeType.isReference() ? new NodeCodec.Reference(nodeClass) : new NodeCodec(nodeType, nodeClass);
        } catch (NoSuchFieldException notANode) {
            return null;
        }
    }

    static Class<?> erased(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        } else if (type instanceof ParameterizedType generic) {
            return erased(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return erased(wildcard.getUpperBounds()[0]);
        }
        return Object.class;
    }
}
