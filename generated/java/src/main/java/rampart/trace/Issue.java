// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One defect of a record.
 *
 * @param code the contract's stable code, such as {@code schema} or {@code unsupported-version}
 * @param path a JSON Pointer. For a missing field it names the field, and for a rule across fields their object
 * @param message what is wrong, in words that may change
 */
public record Issue(String code, String path, String message) implements Serializable {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
    private static final int MAX_QUOTED = 120;

    /** One line that is safe to print. */
    @Override
    public String toString() {
        return (path.isEmpty() ? "" : printable(path) + "  ") + message + "  [" + code + "]";
    }

    /** The start of a record's text, with everything escaped that a terminal could act on. */
    static String printable(String text) {
        String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return UNPRINTABLE
                .matcher(start)
                .replaceAll(match -> Matcher.quoteReplacement("\\u{%x}".formatted(match.group().codePointAt(0))));
    }
}
