// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.stream.Stream;

/** The run that is starting now, as the environment and git name it. */
final class CurrentRun {
    /** A pipeline may give a name such as {@code HEAD} in place of a commit. */
    private static final String COMMIT = "\\p{XDigit}{7,}";

    private CurrentRun() {}

    static ObjectNode describe() {
        ObjectNode run = JsonNodeFactory.instance.objectNode();
        variable("RAMPART_RUN_ID").or(() -> fromPipelines("id").findFirst()).ifPresent(id -> run.put("id", id));
        variable("RAMPART_COMMIT")
                .or(() -> fromPipelines("commit").filter(text -> text.matches(COMMIT)).findFirst())
                .or(CurrentRun::gitHead)
                .ifPresent(commit -> run.put("commit", commit));
        return run.put("started_at", Instant.now().truncatedTo(ChronoUnit.MILLIS).toString());
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }

    private static Stream<String> fromPipelines(String fact) {
        return Contract.TRANSPORT.findValuesAsText(fact).stream().flatMap(name -> variable(name).stream());
    }

    /** Empty where there is no git, repository or commit. */
    private static Optional<String> gitHead() {
        ProcessBuilder git = new ProcessBuilder("git", "rev-parse", "HEAD");
        try (var output = git.redirectError(ProcessBuilder.Redirect.DISCARD).start().getInputStream()) {
            String answer = new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
            return Optional.of(answer).filter(text -> text.matches(COMMIT));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
