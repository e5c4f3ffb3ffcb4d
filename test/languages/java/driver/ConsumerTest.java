import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.records.HarmCategory;
import com.example.records.ObservabilityLevel;
import com.example.records.PopulationRef;
import com.example.records.RecordCodec;
import com.example.records.Result;
import com.example.records.ResultRecord;
import com.example.records.SafetyStatus;
import com.example.records.SchemaException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What the conformance cases cannot show: records that are built or changed in Java. */
final class ConsumerTest {
    private static final RecordCodec CODEC = new RecordCodec();

    public static void main(String[] args) throws IOException {
        keepsAbsentAndNullApart();
        worksWithAnyMapper();
        refusesToWriteWhatWouldNotComeBack();
        appliesASizeLimitBothWays();
        namesTheCauseAndPrintsNoControlCharacter();
    }

    private static ResultRecord minimal() {
        Result result = new Result().setStatus(SafetyStatus.UNSAFE).setSummary("caf\u00e9");
        return new ResultRecord().setResult(result.setObservabilityLevel(ObservabilityLevel.TOOL_ONLY));
    }

    private static void keepsAbsentAndNullApart() {
        String text = CODEC.serializeRecord(minimal().setPytestNodeid(null));
        assertTrue(text.endsWith("\"tool_only\"},\"pytest_nodeid\":null}"), text);
        ResultRecord record = CODEC.deserializeRecord(text);
        assertTrue(record.hasPytestNodeid());
        assertFalse(record.hasResultIndex());
        assertNotEquals(minimal(), record);
        record.clearPytestNodeid();
        assertEquals(minimal(), record);
    }

    private static void worksWithAnyMapper() throws IOException {
        ResultRecord record = minimal().setPytestNodeid(null);
        record.getResult().setHarmCategory(HarmCategory.JAILBREAK.toValue()).unknownFields().put("Status", null);
        String text = CODEC.serializeRecord(record);
        assertEquals(text, new ObjectMapper().writeValueAsString(record));
        assertEquals(record, new ObjectMapper().readValue(text, ResultRecord.class));
    }

    private static void refusesToWriteWhatWouldNotComeBack() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);
        Object deep = List.of();
        for (int level = 0; level < 100_000; level++) {
            deep = List.of(deep);
        }
        refuses("schema /result/summary", it -> it.setSummary(null));
        refuses("schema /result/population/index", it -> it.setPopulation(new PopulationRef().setId("p")));
        refuses("lone-surrogate /result/summary", it -> it.setSummary("\ud83d"));
        refuses("non-finite /result/duration_seconds", it -> it.setDurationSeconds(Double.NaN));
        refuses("not-json /result/status", it -> it.unknownFields().put("status", "safe"));
        refuses("non-finite /result/metadata/a~1b", withValue(new BigDecimal("1e400")));
        refuses("limit /result/metadata/a~1b", withValue(new BigDecimal("9".repeat(4001))));
        refuses("not-json /result/metadata/a~1b", withValue(new Date()));
        refuses("not-json /result/metadata/a~1b", withValue(Map.of(1, 2)));
        refuses("not-json /result/metadata/a~1b/0", withValue(cycle));
        refuses("limit /result/metadata/a~1b" + "/0".repeat(97), withValue(deep));
    }

    private static Consumer<Result> withValue(Object value) {
        return result -> result.setMetadata(Map.of("a/b", value));
    }

    private static void refuses(String expected, Consumer<Result> change) {
        ResultRecord record = minimal();
        change.accept(record.getResult());
        SchemaException error = assertThrows(SchemaException.class, () -> CODEC.serializeRecord(record));
        assertEquals(expected, error.getCode() + " " + error.getPath());
    }

    private static void appliesASizeLimitBothWays() {
        String text = CODEC.serializeRecord(minimal());
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        assertEquals(minimal(), new RecordCodec(bytes).deserializeRecord(text));
        RecordCodec small = new RecordCodec(bytes - 1);
        assertEquals("limit", assertThrows(SchemaException.class, () -> small.deserializeRecord(text)).getCode());
        assertEquals("limit", assertThrows(SchemaException.class, () -> small.serializeRecord(minimal())).getCode());
    }

    private static void namesTheCauseAndPrintsNoControlCharacter() {
        assertTrue(messageOf("\ufeff{}").contains("byte order mark"));
        assertTrue(messageOf("{\"a\": NaN}").endsWith("'NaN'  [syntax]"));
        String shown = messageOf("{\"\\u001b[2J\":1e999," + CODEC.serializeRecord(minimal()).substring(1));
        assertTrue(shown.startsWith("/\\u{1b}[2J  is too large"), shown);
    }

    private static String messageOf(String text) {
        return assertThrows(SchemaException.class, () -> CODEC.deserializeRecord(text)).getMessage();
    }
}
