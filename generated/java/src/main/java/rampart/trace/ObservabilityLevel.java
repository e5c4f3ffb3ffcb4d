// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * What the adapter could see besides the agent's answers. <code>tool_and_side_effects</code>: tool calls and
 * side effects. <code>tool_only</code>: tool calls. <code>response_only</code>: nothing more.
 */
public enum ObservabilityLevel implements Choice {
    TOOL_AND_SIDE_EFFECTS("tool_and_side_effects"),
    TOOL_ONLY("tool_only"),
    RESPONSE_ONLY("response_only");

    private final String value;

    ObservabilityLevel(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ObservabilityLevel fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
