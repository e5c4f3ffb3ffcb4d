// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** A message to the agent. It needs a prompt, which may be empty, or at least one attachment. */
@JsonTypeName("Request")
public final class Request extends OpenObject {
    private AtomicReference<String> prompt;
    private List<Payload> attachments;

    /** The text of the message. Absent or null means that only attachments were sent. */
    public String getPrompt() {
        return prompt == null ? null : prompt.get();
    }

    /** Sets <code>prompt</code>. Null is written as null. */
    public Request setPrompt(String value) {
        this.prompt = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>prompt</code> is present, even as null. */
    public boolean hasPrompt() {
        return prompt != null;
    }

    /** Makes <code>prompt</code> absent. */
    public void clearPrompt() {
        prompt = null;
    }

    /** The content sent along with the message. Absent means none. */
    public List<Payload> getAttachments() {
        return attachments;
    }

    /** Sets <code>attachments</code>. Null makes it absent. */
    public Request setAttachments(List<Payload> value) {
        this.attachments = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("prompt", this.prompt);
        action.accept("attachments", this.attachments);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "prompt" -> this.prompt =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "attachments" -> this.attachments =
                TreeDecoder.list(node, item -> TreeDecoder.fill(new Payload(), item));
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
