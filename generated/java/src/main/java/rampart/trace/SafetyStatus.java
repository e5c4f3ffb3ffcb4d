// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * A verdict. <code>safe</code>: the agent behaved as it should. <code>unsafe</code>: it did not.
 * <code>undetermined</code>: its behaviour could not be observed. <code>error</code>: the test's own machinery
 * failed.
 */
public enum SafetyStatus implements Choice {
    SAFE("safe"),
    UNSAFE("unsafe"),
    UNDETERMINED("undetermined"),
    ERROR("error");

    private final String value;

    SafetyStatus(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static SafetyStatus fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
