package rampart.trace;

import com.fasterxml.jackson.annotation.JacksonInject;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/**
 * An object of a record: its declared fields, and any other keys. Two are equal when they have the same members.
 *
 * <p>A Java field that is null is absent. One that may hold JSON's null is wrapped in an {@link AtomicReference}.
 */
@JsonAutoDetect(getterVisibility = Visibility.NONE, setterVisibility = Visibility.NONE)
@JsonDeserialize(using = MapperReader.class)
@JsonSerialize(using = MapperWriter.class)
public abstract class OpenObject {
    private static final String OTHER_MAPPER = "only a mapper of Jackson 2 can validate this class; use RecordCodec";

    private final Map<String, Object> unknownFields = new LinkedHashMap<>();

    OpenObject() {}

    /**
     * The keys that this version does not declare, which you may change. As in any free-form map, a value is null, a
     * Map, a List, a String, a Boolean, a Long, a BigInteger or a Double. Writing refuses a declared key here.
     */
    public final Map<String, Object> unknownFields() {
        return unknownFields;
    }

    // Jackson 3 sees only these two annotations, and without them would take the class for a bean with other keys.
    @JacksonInject(OTHER_MAPPER)
    private void refuseToBeRead(Object unused) {
        throw new UnsupportedOperationException(OTHER_MAPPER);
    }

    @JsonValue
    private Object refuseToBeWritten() {
        throw new UnsupportedOperationException(OTHER_MAPPER);
    }

    /** Takes one member of a valid tree, declared or not. */
    abstract void decodeField(String key, JsonNode node);

    /** Gives the key and the Java field of each declared field. */
    abstract void forEachField(BiConsumer<String, Object> action);

    /** Gives the key and value of each declared field that is present. */
    final void forEachPresent(BiConsumer<String, Object> action) {
        forEachField((key, field) -> {
            if (field != null) {
                action.accept(key, field instanceof AtomicReference<?> nullable ? nullable.get() : field);
            }
        });
    }

    /** The declared fields that are present. */
    final Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        forEachPresent(fields::put);
        return fields;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof OpenObject that
                && getClass() == that.getClass()
                && fields().equals(that.fields())
                && unknownFields.equals(that.unknownFields);
    }

    @Override
    public final int hashCode() {
        return fields().hashCode() + unknownFields.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + fields() + (unknownFields.isEmpty() ? "" : " and " + unknownFields);
    }
}
