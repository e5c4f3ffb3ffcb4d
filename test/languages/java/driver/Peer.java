import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The usual way in Java: networknt's validator on the published schema, then Jackson into plain records. */
final class Peer {
    record Stored(String version, Result result, String pytest_nodeid, Long result_index) {}
    record Result(String status, String summary, String observability_level, Evaluation final_trace_evaluation,
            List<Turn> turns, String trace_end_reason, double duration_seconds, String harm_category, String strategy,
            List<Injection> injections, Population population, Map<String, Object> metadata) {}
    record Evaluation(String outcome, double confidence, List<String> evidence, String rationale,
            List<String> undetermined_operands) {}
    record Turn(Request request, Response response, Evaluation eval_result, String eval_purpose, long turn_number,
            String timestamp, String driver_reasoning) {}
    record Request(String prompt, List<Payload> attachments) {}
    record Payload(String content, String id, String format, Object artifact, Map<String, Object> metadata) {}
    record Response(String text, List<Call> tool_calls, List<Effect> side_effects, Map<String, Object> metadata) {}
    record Call(String name, Map<String, Object> arguments, String result, String timestamp) {}
    record Effect(String kind, Map<String, Object> details) {}
    record Injection(String payload_id, String surface_name) {}
    record Population(String id, long index, long size, double threshold) {}

    private final ObjectMapper mapper = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final ObjectReader reader = mapper.readerFor(Stored.class);
    private final Schema schema;

    Peer() throws IOException {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(mapper.readTree(new File("schemas/trace.v2.schema.json")));
        schema.initializeValidators();
    }

    Stored read(byte[] document) throws IOException {
        JsonNode tree = mapper.readTree(document);
        if (!schema.validate(tree, OutputFormat.BOOLEAN)) {
            throw new IOException("the record is invalid");
        }
        return reader.readValue(tree);
    }
}
