import com.example.records.Issue;
import com.example.records.PopulationRef;
import com.example.records.RecordCodec;
import com.example.records.RecordReader;
import com.example.records.ResultRecord;
import com.example.records.SchemaException;
import com.example.records.WorkerLog;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Uses the binding as a consumer does. The protocol is in test/languages/language.ts. */
final class Driver {
    private static final RecordCodec CODEC = new RecordCodec();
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
        Path file = Path.of(args[1]);
        switch (args[0]) {
            case "time" -> print(measure(Files.readAllLines(file)));
            case "log" -> {
                try {
                    log(file);
                } catch (CancellationException e) {
                    // The log that it leaves is what the test looks at.
                }
                print(Map.of());
            }
            default -> {
                for (String line : Files.readAllLines(file)) {
                    print(roundTrip(HexFormat.of().parseHex(line)));
                }
            }
        }
    }

    private static void print(Object answer) throws IOException {
        System.out.println(ASCII.writeValueAsString(answer));
    }

    private static void log(Path file) throws IOException {
        try (var reader = new RecordReader(Files.newInputStream(file));
                var log = WorkerLog.open(Path.of(file + ".log"))) {
            for (RecordReader.Entry entry; (entry = reader.read()) != null; ) {
                String nodeid = entry.record().getPytestNodeid();
                if (nodeid.equals("fails")) {
                    throw new CancellationException();
                } else if (nodeid.equals("refused")) {
                    PopulationRef population = entry.record().getResult().getPopulation();
                    population.setIndex(population.getSize());
                }
                try {
                    log.write(nodeid, entry.record().getResult());
                } catch (SchemaException e) {
                    System.err.println(e.getMessage());
                }
            }
            log.finish(new WorkerLog.Shard("only", 0, 1, 1));
        }
    }

    private static Map<String, Object> roundTrip(byte[] document) {
        ResultRecord record;
        try {
            record = CODEC.deserializeRecord(document);
        } catch (SchemaException e) {
            List<String> paths = e.getIssues().stream().map(Issue::path).toList();
            return Map.of("code", e.getCode(), "path", e.getPath(), "paths", paths);
        }
        return Map.of("text", CODEC.serializeRecord(record));
    }

    private static Map<String, Double> measure(List<String> lines) throws IOException {
        List<ResultRecord> records = lines.stream().map(CODEC::deserializeRecord).toList();
        List<byte[]> documents = lines.stream().map(line -> line.getBytes(StandardCharsets.UTF_8)).toList();
        Peer peer = new Peer();
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("read", index -> CODEC.deserializeRecord(documents.get(index)));
        jobs.put("peer", index -> peer.read(documents.get(index)));
        jobs.put("write", index -> CODEC.serializeRecord(records.get(index)));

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
