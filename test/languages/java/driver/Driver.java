import com.example.records.RecordCodec;
import com.example.records.ResultRecord;
import com.example.records.SchemaException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Uses the binding as a consumer does. The protocol is in test/languages/language.ts. */
final class Driver {
    private static final RecordCodec CODEC = new RecordCodec();
    private static final ObjectMapper PLAIN = new ObjectMapper();
    /** ASCII prints alike in every locale. */
    private static final ObjectMapper ASCII = JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private static final int WARM_UP_ROUNDS = 150;
    private static final int ROUNDS = 31;

    /** Each result is stored here, so that the compiler cannot drop the work. */
    static volatile Object sink;

    private interface Job {
        Object run(int index) throws IOException;
    }

    public static void main(String[] args) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(args[1]));
        if (args[0].equals("time")) {
            System.out.println(ASCII.writeValueAsString(measure(lines)));
            return;
        }
        for (String line : lines) {
            System.out.println(ASCII.writeValueAsString(roundTrip(HexFormat.of().parseHex(line))));
        }
    }

    private static Map<String, String> roundTrip(byte[] document) {
        ResultRecord record;
        try {
            record = CODEC.deserializeRecord(document);
        } catch (SchemaException e) {
            return Map.of("code", e.getCode(), "path", e.getPath());
        }
        return Map.of("text", CODEC.serializeRecord(record));
    }

    private static Map<String, Double> measure(List<String> lines) throws IOException {
        List<ResultRecord> records = lines.stream().map(CODEC::deserializeRecord).toList();
        List<JsonNode> trees = new ArrayList<>();
        for (String line : lines) {
            trees.add(PLAIN.readTree(line));
        }
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("deserializeRecord", index -> CODEC.deserializeRecord(lines.get(index)));
        jobs.put("ObjectMapper.readTree", index -> PLAIN.readTree(lines.get(index)));
        jobs.put("serializeRecord", index -> CODEC.serializeRecord(records.get(index)));
        jobs.put("ObjectMapper.writeValueAsString", index -> PLAIN.writeValueAsString(trees.get(index)));

        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            for (Map.Entry<String, Job> job : jobs.entrySet()) {
                long start = System.nanoTime();
                for (int index = 0; index < lines.size(); index++) {
                    sink = job.getValue().run(index);
                }
                times.computeIfAbsent(job.getKey(), name -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        times.forEach((name, all) ->
                medians.put(name, all.stream().skip(WARM_UP_ROUNDS).sorted().toList().get(ROUNDS / 2)));
        return medians;
    }
}
