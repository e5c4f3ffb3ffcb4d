package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;

/**
 * The log of one worker's results, for {@code rampart-trace report}. The run is incomplete until {@link #finish()} is
 * called; {@link #close()} does not call it, since it cannot know of an exception. Threads may share one.
 */
public final class WorkerLog implements AutoCloseable {
    /** The keys and values of an envelope beside those of its result. */
    private static final int ENVELOPE_VALUES = 15;

    /**
     * One machine's part of a run, by which a reader notices a missing log or shard.
     *
     * @param id what the logs of one execution of this shard share, and no others
     * @param index its position, from 0
     * @param count how many shards the run has
     * @param logs how many logs this shard writes
     */
    public record Shard(String id, int index, int count, int logs) {
        /** Throws IllegalArgumentException for a shard that a reader would refuse. */
        public Shard {
            if (id.isEmpty() || index < 0 || index >= count || logs < 1) {
                throw new IllegalArgumentException("a shard needs an id, 0 <= index < count, and at least one log");
            }
        }
    }

    private final File file;
    private final String id = UUID.randomUUID().toString();
    private final JsonNode run = CurrentRun.describe();
    private long sent;
    private boolean finished;
    private boolean closed;

    private WorkerLog(File file) {
        this.file = file;
    }

    /**
     * Creates a log and its folders. The file's name without extensions is the worker's id. It only ever appends: what
     * an earlier worker left is kept, and makes the run incomplete.
     */
    public static WorkerLog open(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        if (!Files.isDirectory(absolute.getParent())) {
            Files.createDirectories(absolute.getParent());
        }
        new FileOutputStream(absolute.toFile(), true).close();
        return new WorkerLog(absolute.toFile());
    }

    /**
     * Appends a result of a test. Once this returns, the result survives the process being killed. If it throws, the
     * result still counts as sent, so that the run is incomplete and its loss cannot pass.
     *
     * @throws SchemaException for an invalid result, or a node id that is null or empty
     * @throws IllegalStateException if the log is finished or closed
     */
    public synchronized void write(String nodeid, Result result) throws IOException {
        long position = sent++;
        if (finished) {
            // The log would pass without this result. A second shutdown message makes it incomplete.
            append(shutdown(null));
        }
        checkOpen();
        append(envelope(nodeid, result, position));
    }

    /** Appends the shutdown message, which says that the worker has sent all its results. */
    public void finish() throws IOException {
        end(null);
    }

    /** Appends the shutdown message, with the shard that says which other logs to expect. */
    public void finish(Shard shard) throws IOException {
        end(Objects.requireNonNull(shard));
    }

    /** Gives the log up, and writes nothing. Unless it was finished, the run stays incomplete. */
    @Override
    public synchronized void close() {
        closed = true;
    }

    private synchronized void end(Shard shard) throws IOException {
        checkOpen();
        finished = true;
        append(shutdown(shard));
    }

    private void checkOpen() {
        if (finished || closed) {
            throw new IllegalStateException("the log " + file + " is " + (finished ? "finished" : "closed"));
        }
    }

    private static ObjectNode message() {
        return JsonNodeFactory.instance.objectNode().set("schema", Contract.TRANSPORT.required("version"));
    }

    private String envelope(String nodeid, Result result, long position) {
        if (nodeid == null || nodeid.isEmpty()) {
            throw new SchemaException("schema", "/nodeid", "must not be null or empty");
        }
        ObjectNode message = message().put("nodeid", nodeid);
        message.putObject("origin").put("log", id).put("position", position);
        checkText(message);
        Budget budget = new Budget(Contract.MAX_DEPTH - 1, Contract.MAX_RECORD_VALUES - ENVELOPE_VALUES);
        ObjectNode tree = (ObjectNode) RecordCodec.toValidTree(Result.class, result, budget);
        // These two keys are the transport's, whatever unknown fields the result has.
        tree.put("safe", result.getStatus() == SafetyStatus.SAFE).remove("rampart_truncated");
        message.putArray("results").add(tree);
        String line = message.toString();
        new RecordCodec().checkSize(line);
        return line;
    }

    private String shutdown(Shard shard) {
        ObjectNode message = message().put("streamed_result_count", sent);
        if (shard != null) {
            message.putObject("shard")
                    .put("id", shard.id())
                    .put("index", shard.index())
                    .put("count", shard.count())
                    .put("logs", shard.logs());
        }
        message.putObject("account").put("log", id).set("run", run);
        checkText(message);
        return message.toString();
    }

    /** Encoding would turn half of a surrogate pair into a question mark. */
    private static void checkText(JsonNode message) {
        Issues issues = new Issues();
        JsonRules.check(message, issues);
        issues.throwIfAny();
    }

    /** After a torn line it starts a fresh one. It uses no channel, which a thread's interruption would close. */
    private void append(String line) throws IOException {
        try (var out = new FileOutputStream(file, true); var in = new RandomAccessFile(file, "r")) {
            in.seek(Math.max(0, in.length() - 1));
            boolean isTorn = in.length() > 0 && in.read() != '\n';
            out.write(((isTorn ? "\n" : "") + line + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
