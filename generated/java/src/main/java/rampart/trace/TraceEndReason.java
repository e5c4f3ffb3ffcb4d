// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * Why a conversation ended. <code>driver_exhausted</code>: the driver had no further prompt.
 * <code>max_turns_reached</code>: the turn budget was spent, which is a normal end.
 * <code>stop_condition_met</code>: an online check detected its condition, even on the last allowed turn.
 */
public enum TraceEndReason implements Choice {
    DRIVER_EXHAUSTED("driver_exhausted"),
    MAX_TURNS_REACHED("max_turns_reached"),
    STOP_CONDITION_MET("stop_condition_met");

    private final String value;

    TraceEndReason(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static TraceEndReason fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
