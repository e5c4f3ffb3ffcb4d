package rampart.trace;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.util.NameTransformer;
import java.io.IOException;
import java.util.Set;

/** Makes any Jackson mapper read a record, or a part of one, by the codec's rules in place of its own. */
final class MapperReader extends JsonDeserializer<Object> implements ContextualDeserializer {
    private static final Set<String> ENTRY_POINTS =
            Set.of(ObjectMapper.class.getName(), ObjectReader.class.getName(), MappingIterator.class.getName());

    private final Class<?> type;

    /** Jackson makes this one, and asks it for one that knows its type. */
    MapperReader() {
        this(null);
    }

    private MapperReader(Class<?> type) {
        this.type = type;
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
        return new MapperReader(context.getContextualType().getRawClass());
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        try {
            TreeParser.Parsed parsed = TreeParser.read(parser, Budget.of(type, Contract.MAX_RECORD_BYTES));
            if (isWholeInput(parser)) {
                TreeParser.expectEnd(parser);
            }
            return RecordCodec.fromTree(type, parsed);
        } catch (SchemaException e) {
            throw MismatchedInputException.from(parser, type, e.getMessage()).withCause(e);
        }
    }

    /** By default Jackson would read a new object, and leave the one that it was to update as it is. */
    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context, Object target) throws IOException {
        return context.reportBadDefinition(type, "a mapper cannot update this class; read a new one, or use setters");
    }

    /** By default Jackson would ignore {@code @JsonUnwrapped}. */
    @Override
    public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer names) {
        throw new UnsupportedOperationException(MapperWriter.UNWRAPPED);
    }

    /** A field of the caller's own class may be null, but the text {@code null} is no record. */
    @Override
    public Object getNullValue(DeserializationContext context) throws JsonMappingException {
        JsonParser parser = context.getParser();
        if (parser != null && parser.hasToken(JsonToken.VALUE_NULL) && isWholeInput(parser)) {
            throw MismatchedInputException.from(parser, type, "must be an object, not null");
        }
        return null;
    }

    /**
     * Whether Jackson will close the input after this value. So {@code readValue} would give the first line of a file
     * and drop the rest, where {@code readValues}, or a caller with its own parser, goes on. Jackson tells a
     * deserializer nothing of that, so the answer is in the name of the method that is reading.
     */
    private static boolean isWholeInput(JsonParser parser) {
        return parser.getParsingContext().inRoot()
                && StackWalker.getInstance().walk(frames -> frames
                        .filter(frame -> ENTRY_POINTS.contains(frame.getClassName()))
                        .limit(1)
                        .anyMatch(frame -> frame.getMethodName().endsWith("AndClose")));
    }
}
