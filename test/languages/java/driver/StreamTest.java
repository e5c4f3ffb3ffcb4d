import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.records.RecordCodec;
import com.example.records.RecordReader;
import com.example.records.Result;
import com.example.records.SchemaException;
import com.example.records.WorkerLog;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Streams that are huge or fail, and logs that are shared or misused. */
final class StreamTest {
    private static final String RECORD = new RecordCodec().serializeRecord(ConsumerTest.minimal());
    private static final Result RESULT = ConsumerTest.minimal().getResult();

    static void run() throws Exception {
        skipsALineLargerThanTheHeap();
        neverTakesAFailureForTheEnd();
        saysCutShortWhereverALineIsTorn();
        Path folder = Files.createTempDirectory(Path.of("target"), "logs");
        keepsTheLinesOfThreadsApart(folder.resolve("new/gw0.jsonl"));
        countsEachResultThatItLoses(folder.resolve("gw1.jsonl"));
    }

    private static InputStream streamOf(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static void skipsALineLargerThanTheHeap() throws IOException {
        byte[] block = new byte[1 << 20];
        Stream<InputStream> blocks = Stream.generate(() -> new ByteArrayInputStream(block));
        long count = Runtime.getRuntime().maxMemory() / block.length + 1;
        List<InputStream> parts = Stream.concat(blocks.limit(count), Stream.of(streamOf("\n" + RECORD))).toList();
        var reader = new RecordReader(new SequenceInputStream(Collections.enumeration(parts)), new RecordCodec(5000));
        assertEquals("limit", assertThrows(SchemaException.class, reader::read).getCode());
        assertEquals(new RecordReader.Entry(2, ConsumerTest.minimal()), reader.read());
    }

    private static void neverTakesAFailureForTheEnd() throws IOException {
        InputStream failsOnce = new InputStream() {
            private boolean hasFailed;

            @Override
            public int read() throws IOException {
                if (hasFailed) {
                    return -1;
                }
                hasFailed = true;
                throw new IOException("unplugged");
            }
        };
        var reader = new RecordReader(new SequenceInputStream(streamOf(RECORD + "\n" + RECORD), failsOnce));
        assertEquals(1, reader.read().line());
        assertThrows(IOException.class, reader::read);
        assertThrows(IOException.class, reader::read);
    }

    private static void saysCutShortWhereverALineIsTorn() {
        String text = "{\"a\\n\": [true, false, null, -1.5e-7, 2E+1, {}, \"\\u00e9\u8a9e\"], \"b\": {\"c\": false}}";
        byte[] whole = text.getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < whole.length; length++) {
            var reader = new RecordReader(new ByteArrayInputStream(Arrays.copyOf(whole, length)));
            String message = assertThrows(SchemaException.class, reader::read).getMessage();
            assertTrue(message.startsWith("line 1  ") && message.contains("cut short"), length + ": " + message);
        }
    }

    private static void keepsTheLinesOfThreadsApart(Path file) throws Exception {
        try (WorkerLog log = WorkerLog.open(file)) {
            assertEquals(0, Files.size(file));
            Callable<Void> write = () -> {
                log.write("t", RESULT);
                return null;
            };
            ExecutorService threads = Executors.newFixedThreadPool(4);
            threads.invokeAll(Collections.nCopies(200, write));
            threads.shutdown();
        }
        List<String> lines = Files.readAllLines(file);
        assertEquals(200, lines.size());
        ObjectMapper mapper = new ObjectMapper();
        for (int position = 0; position < lines.size(); position++) {
            assertEquals(position, mapper.readTree(lines.get(position)).requiredAt("/origin/position").intValue());
        }
    }

    private static void countsEachResultThatItLoses(Path file) throws IOException {
        WorkerLog log = WorkerLog.open(file);
        Files.delete(file);
        Files.createDirectory(file);
        assertThrows(IOException.class, () -> log.write("t", RESULT));
        Files.delete(file);
        Files.writeString(file, "{\"torn");
        assertThrows(SchemaException.class, () -> log.write("", RESULT));
        assertThrows(SchemaException.class, () -> log.write("\ud83d", RESULT));
        assertThrows(SchemaException.class, () -> log.write("t", null));
        assertThrows(IllegalArgumentException.class, () -> new WorkerLog.Shard("s", 1, 1, 1));
        log.finish();
        assertThrows(IllegalStateException.class, log::finish);
        log.close();
        assertThrows(IllegalStateException.class, () -> log.write("late", RESULT));

        List<String> lines = Files.readAllLines(file);
        assertEquals(3, lines.size(), "the torn line, the shutdown message, and a line that spoils it");
        JsonNode shutdown = new ObjectMapper().readTree(lines.get(1));
        assertEquals(4, shutdown.required("streamed_result_count").intValue());
    }
}
