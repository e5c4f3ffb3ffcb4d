// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A record is invalid. The message is one line that is safe to print, and its wording may change. */
public final class SchemaException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
    private static final int MAX_QUOTED = 120;

    private final String code;
    private String path = "";

    /** A defect of the value at hand. Each container that it passes through adds its key with {@code under}. */
    SchemaException(String code, String problem) {
        super(problem);
        this.code = code;
    }

    /** The contract's stable code, such as {@code schema} or {@code unsupported-version}. */
    public String getCode() {
        return code;
    }

    /** A JSON Pointer. For a missing field it names the field, and for a rule across fields their object. */
    public String getPath() {
        return path;
    }

    @Override
    public String getMessage() {
        return (path.isEmpty() ? "" : printable(path) + "  ") + super.getMessage() + "  [" + code + "]";
    }

    SchemaException under(Object key) {
        path = "/" + key.toString().replace("~", "~0").replace("/", "~1") + path;
        return this;
    }

    /** The start of a record's text, with everything escaped that a terminal could act on. */
    static String printable(String text) {
        String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return UNPRINTABLE
                .matcher(start)
                .replaceAll(match -> Matcher.quoteReplacement("\\u{%x}".formatted(match.group().codePointAt(0))));
    }
}
