package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads and writes records, and checks every rule of the contract both ways. Threads may share one. */
public final class RecordCodec {
    final int maxBytes;

    /** A codec with the contract's size limit. */
    public RecordCodec() {
        this(Contract.MAX_RECORD_BYTES);
    }

    /** A codec for records of at most {@code maxBytes} in UTF-8. Above the default, it allows more values too. */
    public RecordCodec(int maxBytes) {
        if (maxBytes <= 0) {
            throw new IllegalArgumentException("maxBytes must be positive, not " + maxBytes);
        }
        this.maxBytes = maxBytes;
    }

    /**
     * Reads one record from UTF-8 bytes. Of repeated keys the last wins.
     *
     * @throws SchemaException with each defect
     */
    public ResultRecord deserializeRecord(byte[] json) {
        return deserializeRecord(ByteBuffer.wrap(json));
    }

    ResultRecord deserializeRecord(ByteBuffer json) {
        checkSize(json.remaining());
        try {
            return fromTree(ResultRecord.class, TreeParser.parse(json, maxBytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads one record. Of repeated keys the last wins.
     *
     * @throws SchemaException with each defect
     */
    public ResultRecord deserializeRecord(String json) {
        checkSize(json);
        try {
            return fromTree(ResultRecord.class, TreeParser.parse(json, maxBytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Writes a record as one line of JSON, with no line break.
     *
     * @throws SchemaException with each defect for which a reader would refuse it, or read it as another value
     */
    public String serializeRecord(ResultRecord record) {
        String text = toValidTree(ResultRecord.class, record, Budget.of(ResultRecord.class, maxBytes)).toString();
        checkSize(text);
        return text;
    }

    /** Validates a parsed record, or a part of one, and decodes it. */
    static <T> T fromTree(Class<T> type, TreeParser.Parsed parsed) {
        validate(type, parsed.tree(), parsed.isSound(), new Issues());
        return TreeDecoder.instanceOf(type, parsed.tree());
    }

    static JsonNode toValidTree(Class<?> type, OpenObject value, Budget budget) {
        Issues issues = new Issues();
        JsonNode tree = TreeBuilder.toTree(value, issues, budget);
        validate(type, tree, false, issues);
        return tree;
    }

    private static void validate(Class<?> type, JsonNode tree, boolean isSound, Issues issues) {
        if (type == ResultRecord.class) {
            Contract.checkVersion(tree);
        }
        SchemaCheck.check(type, isSound ? tree : JsonRules.check(tree, issues), issues);
        issues.throwIfAny();
    }

    /** The text is encoded only when its length leaves the answer open. */
    void checkSize(String text) {
        checkSize(text.length());
        if (text.length() * 3L > maxBytes) {
            checkSize(text.getBytes(StandardCharsets.UTF_8).length);
        }
    }

    private void checkSize(int bytes) {
        if (bytes > maxBytes) {
            throw tooLarge(maxBytes);
        }
    }

    static SchemaException tooLarge(long maxBytes) {
        return new SchemaException("limit", "", "is larger than the limit of " + maxBytes + " bytes");
    }
}
