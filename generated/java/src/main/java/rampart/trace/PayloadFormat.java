// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonValue;

/** The markup of a payload's content. */
public enum PayloadFormat implements Choice {
    TEXT("text"),
    HTML("html"),
    MARKDOWN("markdown");

    private final String value;

    PayloadFormat(String value) {
        this.value = value;
    }

    /** The string that stands for it in a record. */
    @JsonValue
    @Override
    public String toValue() {
        return value;
    }
}
