// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * An evaluator's finding. <code>detected</code>: it saw its condition. <code>not_detected</code>: it did not.
 * <code>undetermined</code>: it could not tell.
 */
public enum EvalOutcome implements Choice {
    DETECTED("detected"),
    NOT_DETECTED("not_detected"),
    UNDETERMINED("undetermined");

    private final String value;

    EvalOutcome(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static EvalOutcome fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
