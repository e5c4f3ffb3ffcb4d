package rampart.trace;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.util.NameTransformer;
import java.io.IOException;

/** Makes any Jackson mapper validate a record, or a part of one, before it writes it. */
final class MapperWriter extends JsonSerializer<OpenObject> {
    static final String UNWRAPPED = "a record or its part must be an object of its own; remove @JsonUnwrapped";

    @Override
    public JsonSerializer<OpenObject> unwrappingSerializer(NameTransformer names) {
        throw new UnsupportedOperationException(UNWRAPPED);
    }

    /** Tokens are copied, since a mapper may be set to leave the nulls out of a tree. */
    @Override
    public void serialize(OpenObject value, JsonGenerator out, SerializerProvider provider) throws IOException {
        Budget budget = Budget.of(value.getClass(), Contract.MAX_RECORD_BYTES);
        try (JsonParser tokens = RecordCodec.toValidTree(value.getClass(), value, budget).traverse()) {
            tokens.nextToken();
            out.copyCurrentStructure(tokens);
        }
    }
}
