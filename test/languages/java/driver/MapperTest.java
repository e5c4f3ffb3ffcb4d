import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.records.Result;
import com.example.records.ResultRecord;
import com.example.records.SafetyStatus;
import com.example.records.SchemaException;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.function.Executable;

/** A team's own ObjectMapper gives the right value or refuses, on a record, on a part and inside the team's class. */
final class MapperTest {
    private static final ObjectMapper PLAIN = new ObjectMapper();
    private static final BigInteger BIG = BigInteger.TEN.pow(30).add(BigInteger.ONE);
    private static final String RESULT = """
            {"status":"unsafe","summary":"","observability_level":"tool_only","harm_category":null,\
            "population":{"id":"p","index":0,"size":1,"threshold":0.5},"Status":[null,%s]}""".formatted(BIG);
    private static final String RECORD = "{\"version\":\"rampart.trace.v2\",\"result\":" + RESULT + "}";

    /** With its type last, Jackson reads the rest from a buffer. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME)
    @JsonSubTypes(@JsonSubTypes.Type(value = Ticket.class, name = "ticket"))
    interface Event {}

    record Ticket(List<Result> results, ResultRecord record, Map<SafetyStatus, SafetyStatus> worst) implements Event {}

    static final class Flat {
        @JsonUnwrapped
        public Result result = ConsumerTest.minimal().getResult();
    }

    private interface Way {
        Object read(String text, Class<?> type) throws IOException;
    }

    private static final List<Way> WAYS = List.of(
            PLAIN::readValue,
            (text, type) -> PLAIN.readerFor(type).readValues(text).nextValue(),
            (text, type) -> PLAIN.treeToValue(PLAIN.readTree(text), type),
            (text, type) -> PLAIN.convertValue(PLAIN.readValue(text, Map.class), type),
            (text, type) -> {
                String host = type == Result.class ? "{\"results\":[%s]," : "{\"record\":%s,";
                Ticket ticket = (Ticket) PLAIN.readValue(host.formatted(text) + "\"@type\":\"ticket\"}", Event.class);
                return type == Result.class ? ticket.results().get(0) : ticket.record();
            });

    static void run() throws IOException {
        for (Way way : WAYS) {
            assertEquals(RECORD, PLAIN.writeValueAsString(way.read(RECORD, ResultRecord.class)));
            assertEquals(RESULT, PLAIN.writeValueAsString(way.read(RESULT, Result.class)));
            refuses("unsupported-version /version", () -> way.read(RECORD.replace(".v2", ".v1"), ResultRecord.class));
            refuses("unsupported-version /version", () -> way.read("{\"result\":" + RESULT + "}", ResultRecord.class));
            refusesChanged(way, "schema %s/status", "\"unsafe\"", "0");
            refusesChanged(way, "schema %s/summary", "\"summary\"", "\"sumary\"");
            refusesChanged(way, "schema %s/population/size", "\"size\":1", "\"size\":\"1\"");
            refusesChanged(way, "integer-notation %s/population/size", "\"size\":1", "\"size\":1.0");
            refusesChanged(way, "index-range %s/population", "\"index\":0", "\"index\":1");
        }
        dropsNoLine();
        takesAnEnumOnlyByItsString();
        convertsAndWritesExactly();
        refusesWhatItWouldIgnore();
    }

    private static void dropsNoLine() throws IOException {
        for (String text : List.of(RECORD + "\n" + RECORD, RECORD + " x", RECORD + "]", "null", "")) {
            assertThrows(JsonProcessingException.class, () -> PLAIN.readValue(text, ResultRecord.class));
            assertThrows(JsonProcessingException.class, () -> PLAIN.readerFor(ResultRecord.class).readValue(text));
        }
        assertThrows(JsonProcessingException.class, () -> PLAIN.readValue(RESULT + RESULT, Result.class));
        assertNull(PLAIN.readValue("{\"record\":null,\"@type\":\"ticket\"}", Ticket.class).record());
        assertNull(PLAIN.readValue("{\"@type\":\"ticket\"}", Ticket.class).record());

        String lines = String.join("\n", RECORD, "{}", RECORD, RECORD.substring(0, 50));
        MappingIterator<ResultRecord> records = PLAIN.readerFor(ResultRecord.class).readValues(lines);
        ResultRecord first = records.nextValue();
        refuses("unsupported-version /version", records::nextValue);
        assertEquals(first, records.nextValue());
        assertThrows(JsonProcessingException.class, records::nextValue);
    }

    private static void takesAnEnumOnlyByItsString() throws IOException {
        String host = "{\"@type\":\"ticket\",\"worst\":{%s}}";
        Ticket ticket = PLAIN.readValue(host.formatted("\"error\":\"unsafe\""), Ticket.class);
        assertEquals(Map.of(SafetyStatus.ERROR, SafetyStatus.UNSAFE), ticket.worst());
        assertTrue(PLAIN.writeValueAsString(ticket).contains("{\"error\":\"unsafe\"}"));
        for (String value : List.of("0", "\"0\"", "\"SAFE\"", "\" safe\"", "\"\"", "true", "[\"safe\"]")) {
            assertThrows(JsonProcessingException.class, () -> PLAIN.readValue(value, SafetyStatus.class), value);
        }
        String byOrdinal = host.formatted("\"0\":\"safe\"");
        assertThrows(JsonProcessingException.class, () -> PLAIN.readValue(byOrdinal, Ticket.class));
    }

    private static void convertsAndWritesExactly() throws IOException {
        Result result = PLAIN.readValue(RESULT, Result.class);
        ObjectMapper styled = new ObjectMapper()
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_EMPTY)
                .setPropertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE);
        assertEquals(RESULT, styled.writeValueAsString(result));
        assertEquals(RESULT, PLAIN.valueToTree(result).toString());
        assertEquals(PLAIN.readValue(RESULT, Map.class).toString(), PLAIN.convertValue(result, Map.class).toString());

        assertEquals(BIG, convertedWith(new BigDecimal(BIG)).unknownFields().get("extra"));
        refuses("not-json ", () -> convertedWith(new byte[1]));

        refuses("schema /status", () -> PLAIN.writeValueAsString(new Ticket(List.of(new Result()), null, null)));
        refuses("unsupported-version /version", () -> PLAIN.writeValueAsString(new ResultRecord().setVersion("1")));
        result.unknownFields().put("status", "safe");
        refuses("not-json /status", () -> PLAIN.writeValueAsString(result));
    }

    private static void refusesWhatItWouldIgnore() {
        Map<String, Executable> uses = Map.of(
                "cannot update", () -> PLAIN.readerForUpdating(new Result()).readValue(RESULT),
                "@JsonUnwrapped", () -> PLAIN.readValue(RESULT, Flat.class),
                "remove @JsonUnwrapped", () -> PLAIN.writeValueAsString(new Flat()));
        uses.forEach((words, use) -> assertTrue(assertThrows(Exception.class, use).getMessage().contains(words)));
    }

    private static Result convertedWith(Object extra) {
        var members = Map.of("status", "safe", "summary", "", "observability_level", "tool_only", "extra", extra);
        return PLAIN.convertValue(members, Result.class);
    }

    private static void refusesChanged(Way way, String expected, String from, String to) {
        refuses(expected.formatted(""), () -> way.read(RESULT.replace(from, to), Result.class));
        refuses(expected.formatted("/result"), () -> way.read(RECORD.replace(from, to), ResultRecord.class));
    }

    private static void refuses(String expected, Executable action) {
        Throwable thrown = assertThrows(Exception.class, action);
        while (thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        SchemaException error = assertInstanceOf(SchemaException.class, thrown);
        assertEquals(expected, error.getCode() + " " + error.getPath());
    }
}
