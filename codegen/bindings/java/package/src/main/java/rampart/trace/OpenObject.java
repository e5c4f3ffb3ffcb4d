package rampart.trace;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/**
 * An object of a record: its declared fields, and any other keys. Two are equal when they have the same members.
 *
 * <p>A Java field that is null is absent. One that may hold JSON's null is wrapped in an {@link AtomicReference},
 * which Jackson reads and writes as its content.
 */
@JsonAutoDetect(getterVisibility = Visibility.NONE, setterVisibility = Visibility.NONE)
@JsonInclude(JsonInclude.Include.NON_NULL)
public abstract class OpenObject {
    private final Map<String, Object> unknownFields = new LinkedHashMap<>();

    OpenObject() {}

    /**
     * The keys that this version does not declare, which you may change. As in any free-form map, a value is null, a
     * Map, a List, a String, a Boolean, a Long, a BigInteger or a Double.
     */
    @JsonAnyGetter
    public final Map<String, Object> unknownFields() {
        return unknownFields;
    }

    @JsonAnySetter
    private void putUnknownField(String key, Object value) {
        unknownFields.put(key, value);
    }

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

    private Map<String, Object> members() {
        Map<String, Object> members = new LinkedHashMap<>();
        forEachPresent(members::put);
        members.putAll(unknownFields);
        return members;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof OpenObject that && getClass() == that.getClass() && members().equals(that.members());
    }

    @Override
    public final int hashCode() {
        return members().hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + members();
    }
}
