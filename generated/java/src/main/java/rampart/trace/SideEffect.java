// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.function.BiConsumer;

/** Something that the agent caused outside the conversation. */
@JsonTypeName("SideEffect")
public final class SideEffect extends OpenObject {
    private String kind;
    private Map<String, Object> details;

    /** The sort of effect, such as <code>http_request</code>. The adapter chooses the names. */
    public String getKind() {
        return kind;
    }

    /** Sets <code>kind</code>, which is required. */
    public SideEffect setKind(String value) {
        this.kind = value;
        return this;
    }

    /** Free-form data about the effect. Absent means none. */
    public Map<String, Object> getDetails() {
        return details;
    }

    /** Sets <code>details</code>. Null makes it absent. */
    public SideEffect setDetails(Map<String, Object> value) {
        this.details = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("kind", this.kind);
        action.accept("details", this.details);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "kind" -> this.kind =
                node.textValue();
            case "details" -> this.details =
                TreeDecoder.map(node, item -> TreeDecoder.plain(item));
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
