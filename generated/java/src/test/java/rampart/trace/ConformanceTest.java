// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases of {@code conformance/}, which {@code rampart-trace vendor} puts beside the POM. */
class ConformanceTest {
    /** The codes that every language must give. For the other defects, its own parser may refuse first. */
    private static final Set<String> EXACT_CODES =
            Set.of("schema", "unsupported-version", "timestamp", "index-range", "integer-notation");

    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder().maxNumberLength(Integer.MAX_VALUE).build())
            .build());

    private final RecordCodec codec = new RecordCodec();

    @TestFactory
    Stream<DynamicTest> everyCaseGetsItsVerdict() throws IOException {
        return casesOf("cases.jsonl").map(one -> {
            String text = one.required("text").textValue();
            String name = "case " + one.path("name").asText(text);
            boolean valid = one.required("valid").booleanValue();
            return dynamicTest(name, () -> assertAll(name, valid ? () -> keeps(text) : () -> refuses(text, one)));
        });
    }

    @TestFactory
    Stream<DynamicTest> everyStreamGivesItsEntries() throws IOException {
        return casesOf("streams.jsonl").flatMap(one -> Stream.of(1, 7, Integer.MAX_VALUE).map(chunk -> {
            String name = "stream " + one.required("name").textValue() + ", in chunks of " + chunk;
            return dynamicTest(name, () -> assertAll(name, () -> gives(one, chunk)));
        }));
    }

    private static Stream<JsonNode> casesOf(String file) throws IOException {
        List<JsonNode> cases =
                JSON.readerFor(JsonNode.class).<JsonNode>readValues(new File("conformance", file)).readAll();
        assertFalse(cases.isEmpty(), "there are no cases in " + file);
        return cases.stream();
    }

    private static void gives(JsonNode stream, int chunk) throws IOException {
        InputStream input = new ByteArrayInputStream(HexFormat.of().parseHex(stream.required("hex").textValue())) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, chunk));
            }
        };
        try (var reader = new RecordReader(input, new RecordCodec(stream.required("maxBytes").intValue()))) {
            for (JsonNode entry : stream.required("entries")) {
                if (entry.has("code")) {
                    SchemaException error = assertThrows(SchemaException.class, reader::read);
                    assertEquals(entry.get("line").longValue(), error.getLine());
                    assertEquals(entry.get("code").textValue(), error.getCode());
                    assertTrue(!entry.has("cutShort") || error.getMessage().contains("cut short"), error.getMessage());
                } else {
                    assertEquals(entry.get("line").longValue(), reader.read().line());
                }
            }
            assertNull(reader.read());
        }
    }

    private void keeps(String text) throws IOException {
        ResultRecord record = codec.deserializeRecord(text);
        String written = codec.serializeRecord(record);
        assertEquals(record, codec.deserializeRecord(written));
        assertEquals(record, JSON.readValue(JSON.writeValueAsString(record), ResultRecord.class));
        JsonNode before;
        try {
            before = JSON.readTree(text);
        } catch (JsonParseException e) {
            // Jackson alone cannot parse every valid text, such as one where a repeated key hides a lone surrogate.
            before = TreeParser.parse(text, Contract.MAX_RECORD_BYTES).tree();
        }
        assertTrue(before.equals(ConformanceTest::compare, JSON.readTree(written)), written);
    }

    private void refuses(String text, JsonNode expected) {
        SchemaException error = assertThrows(SchemaException.class, () -> codec.deserializeRecord(text));
        assertThrows(JsonProcessingException.class, () -> JSON.readValue(text, ResultRecord.class));
        String code = expected.path("code").asText();
        if (EXACT_CODES.contains(code)) {
            assertEquals(code, error.getCode(), error.getMessage());
            // A case's path is that of the issue, or of an ancestor.
            assertTrue((error.getPath() + "/").startsWith(expected.path("path").asText() + "/"), error.getMessage());
        }
    }

    /** Numbers keep their value, not their spelling. Two integers must agree in every digit. */
    private static int compare(JsonNode before, JsonNode after) {
        boolean byValue = before.isNumber() && after.isDouble();
        return (byValue ? before.doubleValue() == after.doubleValue() : before.equals(after)) ? 0 : 1;
    }
}
