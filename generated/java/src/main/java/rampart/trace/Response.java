// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The agent's answer, with the actions that were observed. */
@JsonTypeName("Response")
public final class Response extends OpenObject {
    private String text;
    private List<ToolCall> toolCalls;
    private List<SideEffect> sideEffects;
    private Map<String, Object> metadata;

    /** What the agent said. It may be empty. */
    public String getText() {
        return text;
    }

    /** Sets <code>text</code>, which is required. */
    public Response setText(String value) {
        this.text = value;
        return this;
    }

    /**
     * The tool calls that were observed, in order. Absent means that none were recorded, which does not prove that
     * none were made.
     */
    public List<ToolCall> getToolCalls() {
        return toolCalls;
    }

    /** Sets <code>tool_calls</code>. Null makes it absent. */
    public Response setToolCalls(List<ToolCall> value) {
        this.toolCalls = value;
        return this;
    }

    /**
     * The effects that were observed outside the conversation. Absent means that none were recorded, which does
     * not prove that there were none.
     */
    public List<SideEffect> getSideEffects() {
        return sideEffects;
    }

    /** Sets <code>side_effects</code>. Null makes it absent. */
    public Response setSideEffects(List<SideEffect> value) {
        this.sideEffects = value;
        return this;
    }

    /** Free-form data about the response. Absent means none. */
    public Map<String, Object> getMetadata() {
        return metadata;
    }

    /** Sets <code>metadata</code>. Null makes it absent. */
    public Response setMetadata(Map<String, Object> value) {
        this.metadata = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("text", this.text);
        action.accept("tool_calls", this.toolCalls);
        action.accept("side_effects", this.sideEffects);
        action.accept("metadata", this.metadata);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "text" -> this.text =
                node.textValue();
            case "tool_calls" -> this.toolCalls =
                TreeDecoder.list(node, item -> TreeDecoder.fill(new ToolCall(), item));
            case "side_effects" -> this.sideEffects =
                TreeDecoder.list(node, item -> TreeDecoder.fill(new SideEffect(), item));
            case "metadata" -> this.metadata =
                TreeDecoder.map(node, item -> TreeDecoder.plain(item));
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
