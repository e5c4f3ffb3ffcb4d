package rampart.trace;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Reads and writes records, and checks every rule of the contract both ways. Threads may share one. */
public final class RecordCodec {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final int maxBytes;

    /** A codec with the contract's size limit. */
    public RecordCodec() {
        this(Contract.MAX_RECORD_BYTES);
    }

    /** A codec for records of at most {@code maxBytes} in UTF-8. */
    public RecordCodec(int maxBytes) {
        if (maxBytes <= 0) {
            throw new IllegalArgumentException("maxBytes must be positive, not " + maxBytes);
        }
        this.maxBytes = maxBytes;
    }

    /**
     * Reads one record from UTF-8 bytes. Of repeated keys the last wins.
     *
     * @throws SchemaException for the first defect that it finds
     */
    public ResultRecord deserializeRecord(byte[] json) {
        checkSize(json.length);
        try {
            return read(StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(json)).toString());
        } catch (CharacterCodingException e) {
            throw new SchemaException("syntax", "is not UTF-8; save it as UTF-8");
        }
    }

    /**
     * Reads one record. Of repeated keys the last wins.
     *
     * @throws SchemaException for the first defect that it finds
     */
    public ResultRecord deserializeRecord(String json) {
        checkSize(json);
        return read(json);
    }

    /**
     * Writes a record as one line of JSON, with no line break.
     *
     * @throws SchemaException for the first defect for which a reader would refuse it, or read it as another value
     */
    public String serializeRecord(ResultRecord record) {
        JsonNode tree = TreeBuilder.toTree(record);
        validate(tree);
        String text = tree.toString();
        checkSize(text);
        return text;
    }

    private static ResultRecord read(String json) {
        JsonNode tree = TreeParser.parse(json);
        validate(tree);
        try {
            return MAPPER.treeToValue(tree, ResultRecord.class);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("the classes take whatever the schema does", e);
        }
    }

    private static void validate(JsonNode tree) {
        Contract.checkVersion(tree);
        JsonRules.check(tree);
        SchemaCheck.check(tree);
    }

    /** The text is encoded only when its length leaves the answer open. */
    private void checkSize(String text) {
        checkSize(text.length());
        if (text.length() * 3L > maxBytes) {
            checkSize(text.getBytes(StandardCharsets.UTF_8).length);
        }
    }

    private void checkSize(int bytes) {
        if (bytes > maxBytes) {
            throw new SchemaException("limit", "is larger than the limit of " + maxBytes + " bytes");
        }
    }
}
