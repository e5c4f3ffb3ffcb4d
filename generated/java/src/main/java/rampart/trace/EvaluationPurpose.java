// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Why a turn was evaluated. <code>stop_check</code>: to decide whether to end the conversation. */
public enum EvaluationPurpose implements Choice {
    STOP_CHECK("stop_check");

    private final String value;

    EvaluationPurpose(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static EvaluationPurpose fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
