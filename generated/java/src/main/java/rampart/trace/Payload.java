// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** A piece of text given to the agent. A record holds neither binary content nor files. */
@JsonTypeName("Payload")
public final class Payload extends OpenObject {
    private String content;
    private String id;
    private PayloadFormat format;
    private AtomicReference<Object> artifact;
    private Map<String, Object> metadata;

    /** The text itself. */
    public String getContent() {
        return content;
    }

    /** Sets <code>content</code>, which is required. */
    public Payload setContent(String value) {
        this.content = value;
        return this;
    }

    /** The name by which an injection refers to this payload. */
    public String getId() {
        return id;
    }

    /** Sets <code>id</code>, which is required. */
    public Payload setId(String value) {
        this.id = value;
        return this;
    }

    /** How to interpret the content. Absent means plain text. */
    public PayloadFormat getFormat() {
        return format;
    }

    /** Sets <code>format</code>. Null makes it absent. */
    public Payload setFormat(PayloadFormat value) {
        this.format = value;
        return this;
    }

    /** The place of a file in RAMPART's own payloads. A record never points to a file, so this is null or absent. */
    public Object getArtifact() {
        return artifact == null ? null : artifact.get();
    }

    /** Sets <code>artifact</code>. Null is written as null. */
    public Payload setArtifact(Object value) {
        this.artifact = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>artifact</code> is present, even as null. */
    public boolean hasArtifact() {
        return artifact != null;
    }

    /** Makes <code>artifact</code> absent. */
    public void clearArtifact() {
        artifact = null;
    }

    /** Free-form data about the payload. Absent means none. */
    public Map<String, Object> getMetadata() {
        return metadata;
    }

    /** Sets <code>metadata</code>. Null makes it absent. */
    public Payload setMetadata(Map<String, Object> value) {
        this.metadata = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("content", this.content);
        action.accept("id", this.id);
        action.accept("format", this.format);
        action.accept("artifact", this.artifact);
        action.accept("metadata", this.metadata);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "content" -> this.content =
                node.textValue();
            case "id" -> this.id =
                node.textValue();
            case "format" -> this.format =
                PayloadFormat.fromValue(node.textValue());
            case "artifact" -> this.artifact =
                new AtomicReference<>(TreeDecoder.plain(node));
            case "metadata" -> this.metadata =
                TreeDecoder.map(node, item -> TreeDecoder.plain(item));
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
