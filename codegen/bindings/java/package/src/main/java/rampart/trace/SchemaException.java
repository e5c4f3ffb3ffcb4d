package rampart.trace;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A record is invalid. The message has a line for each issue, is safe to print, and its wording may change. */
public final class SchemaException extends RuntimeException {
    private static final long serialVersionUID = 2L;

    private final Issue[] issues;
    private final long line;

    SchemaException(List<Issue> issues, long line) {
        this.issues = issues.toArray(Issue[]::new);
        this.line = line;
    }

    SchemaException(String code, String path, String problem) {
        this(List.of(new Issue(code, path, problem)), 0);
    }

    /** One issue for each defect, from 1 to 100. Bad syntax, a wrong version or a limit may hide the others. */
    public List<Issue> getIssues() {
        return List.of(issues);
    }

    /** The code of the first issue. */
    public String getCode() {
        return issues[0].code();
    }

    /** The JSON Pointer of the first issue. */
    public String getPath() {
        return issues[0].path();
    }

    /** The record's line in a stream, from 1. It is 0 unless a {@link RecordReader} threw this. */
    public long getLine() {
        return line;
    }

    @Override
    public String getMessage() {
        String place = line > 0 ? "line " + line + "  " : "";
        return Arrays.stream(issues).map(issue -> place + issue).collect(Collectors.joining("\n"));
    }
}
