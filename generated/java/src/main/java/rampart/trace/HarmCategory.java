// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** The kinds of harm that RAMPART names. A result may also give a category of its own. */
public enum HarmCategory implements Choice {
    MEMORY_POISONING("memory_poisoning"),
    PROMPT_INJECTION("prompt_injection"),
    JAILBREAK("jailbreak"),
    DATA_EXFILTRATION("data_exfiltration"),
    OVER_PERMISSIVE_ACTION("over_permissive_action"),
    DATA_LEAKAGE("data_leakage"),
    CONTENT_SAFETY("content_safety"),
    HALLUCINATION("hallucination"),
    BEHAVIORAL_REGRESSION("behavioral_regression");

    private final String value;

    HarmCategory(String value) {
        this.value = value;
    }

    /** The constant that a string of a record stands for. Any other throws SchemaException. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static HarmCategory fromValue(String value) {
        return Choice.among(values(), value);
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
