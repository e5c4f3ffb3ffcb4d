import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.records.ObservabilityLevel;
import com.example.records.PopulationRef;
import com.example.records.RecordCodec;
import com.example.records.Result;
import com.example.records.ResultRecord;
import com.example.records.SafetyStatus;
import com.example.records.SchemaException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** What the conformance cases cannot show: records that are built or changed in Java. */
final class ConsumerTest {
    private static final RecordCodec CODEC = new RecordCodec();

    public static void main(String[] args) throws Exception {
        keepsAbsentAndNullApart();
        listsEachDefectOnce();
        refusesToWriteWhatWouldNotComeBack();
        appliesASizeLimitBothWays();
        namesTheCauseAndPrintsNoControlCharacter();
        MapperTest.run();
        StreamTest.run();
    }

    static ResultRecord minimal() {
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

    private static void listsEachDefectOnce() {
        String text = CODEC.serializeRecord(minimal()).replace("}}", ",%s}}");
        String population = "\"population\":{\"id\":\"p\",\"index\":%s,\"size\":%s,\"threshold\":1e999}";
        assertEquals(
                List.of("non-finite /result/population/threshold", "integer-notation /result/population/index",
                        "schema /result/population/size"),
                issuesOf(() -> CODEC.deserializeRecord(text.formatted(population.formatted("-1.0", "-2")))));
        assertEquals(
                List.of("non-finite /result/population/threshold", "index-range /result/population"),
                issuesOf(() -> CODEC.deserializeRecord(text.formatted(population.formatted(1, 1)))));
        assertEquals(
                List.of("schema /result/turns/0/request/prompt", "schema /result/turns/0/response"),
                issuesOf(() -> CODEC.deserializeRecord(text.formatted("\"turns\":[{\"request\":{\"prompt\":1}}]"))));
        assertEquals(
                List.of("non-finite /result/status"),
                issuesOf(() -> CODEC.deserializeRecord(text.formatted("\"status\":1e999"))));
        String many = text.formatted("\"turns\":[" + "0,".repeat(200_000) + "0]");
        assertEquals(100, issuesOf(() -> CODEC.deserializeRecord(many)).size());

        ResultRecord record = minimal();
        record.getResult().setStatus(null).setSummary("\ud83d").setMetadata(Map.of("at", new Date()));
        assertEquals(
                List.of("not-json /result/metadata/at", "lone-surrogate /result/summary", "schema /result/status"),
                issuesOf(() -> CODEC.serializeRecord(record)));
    }

    private static List<String> issuesOf(Executable action) {
        SchemaException error = assertThrows(SchemaException.class, action);
        return error.getIssues().stream().map(issue -> issue.code() + " " + issue.path()).toList();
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
        refuses("limit ", withValue(Collections.nCopies(4_000_000, null)));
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
        assertTrue(shown.startsWith("/\\u{1b}[2J  is NaN"), shown);
    }

    private static String messageOf(String text) {
        return assertThrows(SchemaException.class, () -> CODEC.deserializeRecord(text)).getMessage();
    }
}
