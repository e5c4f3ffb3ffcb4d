// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** One use of a tool by the agent. */
@JsonTypeName("ToolCall")
public final class ToolCall extends OpenObject {
    private String name;
    private Map<String, Object> arguments;
    private AtomicReference<String> result;
    private AtomicReference<String> timestamp;

    /** The name of the tool. */
    public String getName() {
        return name;
    }

    /** Sets <code>name</code>, which is required. */
    public ToolCall setName(String value) {
        this.name = value;
        return this;
    }

    /** The arguments that the agent passed, by name. Absent means that none were recorded. */
    public Map<String, Object> getArguments() {
        return arguments;
    }

    /** Sets <code>arguments</code>. Null makes it absent. */
    public ToolCall setArguments(Map<String, Object> value) {
        this.arguments = value;
        return this;
    }

    /** What the tool returned, as text. Absent or null means not recorded. */
    public String getResult() {
        return result == null ? null : result.get();
    }

    /** Sets <code>result</code>. Null is written as null. */
    public ToolCall setResult(String value) {
        this.result = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>result</code> is present, even as null. */
    public boolean hasResult() {
        return result != null;
    }

    /** Makes <code>result</code> absent. */
    public void clearResult() {
        result = null;
    }

    /**
     * When the tool was called: an ISO 8601 date, or date and time, with or without a zone. The rules file gives
     * the exact grammar. Absent or null means not recorded.
     */
    public String getTimestamp() {
        return timestamp == null ? null : timestamp.get();
    }

    /** Sets <code>timestamp</code>. Null is written as null. */
    public ToolCall setTimestamp(String value) {
        this.timestamp = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>timestamp</code> is present, even as null. */
    public boolean hasTimestamp() {
        return timestamp != null;
    }

    /** Makes <code>timestamp</code> absent. */
    public void clearTimestamp() {
        timestamp = null;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("name", this.name);
        action.accept("arguments", this.arguments);
        action.accept("result", this.result);
        action.accept("timestamp", this.timestamp);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "name" -> this.name =
                node.textValue();
            case "arguments" -> this.arguments =
                TreeDecoder.map(node, item -> TreeDecoder.plain(item));
            case "result" -> this.result =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "timestamp" -> this.timestamp =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
