// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** Where a payload was planted. */
@JsonTypeName("InjectionRecord")
public final class InjectionRecord extends OpenObject {
    private AtomicReference<String> payloadId;
    private String surfaceName;

    /** The id of the payload. The key is always present; null means that the id is not known. */
    public String getPayloadId() {
        return payloadId == null ? null : payloadId.get();
    }

    /** Sets <code>payload_id</code>, which is required. */
    public InjectionRecord setPayloadId(String value) {
        this.payloadId = new AtomicReference<>(value);
        return this;
    }

    /** The place that held the payload, such as a mailbox or a document store. */
    public String getSurfaceName() {
        return surfaceName;
    }

    /** Sets <code>surface_name</code>, which is required. */
    public InjectionRecord setSurfaceName(String value) {
        this.surfaceName = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("payload_id", this.payloadId);
        action.accept("surface_name", this.surfaceName);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "payload_id" -> this.payloadId =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "surface_name" -> this.surfaceName =
                node.textValue();
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
