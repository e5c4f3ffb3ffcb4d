package rampart.trace;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases of {@code conformance/cases.jsonl}, which {@code rampart-trace vendor} puts beside the POM. */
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
        List<JsonNode> cases =
                JSON.readerFor(JsonNode.class).<JsonNode>readValues(new File("conformance/cases.jsonl")).readAll();
        assertFalse(cases.isEmpty(), "there are no cases");
        return cases.stream().map(one -> {
            String text = one.required("text").textValue();
            String name = "case " + one.path("name").asText(text);
            boolean valid = one.required("valid").booleanValue();
            return dynamicTest(name, () -> assertAll(name, valid ? () -> keeps(text) : () -> refuses(text, one)));
        });
    }

    private void keeps(String text) throws IOException {
        ResultRecord record = codec.deserializeRecord(text);
        String written = codec.serializeRecord(record);
        assertEquals(record, codec.deserializeRecord(written));
        JsonNode before;
        try {
            before = JSON.readTree(text);
        } catch (JsonParseException e) {
            // Jackson alone cannot parse every valid text, such as one where a repeated key hides a lone surrogate.
            before = TreeParser.parse(text);
        }
        assertTrue(before.equals(ConformanceTest::compare, JSON.readTree(written)), written);
    }

    private void refuses(String text, JsonNode expected) {
        SchemaException error = assertThrows(SchemaException.class, () -> codec.deserializeRecord(text));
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
