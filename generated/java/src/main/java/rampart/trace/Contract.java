// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The schema, version and limits that are embedded beside this class. */
final class Contract {
    static final JsonNode SCHEMA = load("schema.json");
    static final JsonNode TRANSPORT = load("transport.json");

    private static final JsonNode LIMITS = load("limits.json");
    static final int MAX_DEPTH = LIMITS.required("max_depth").intValue();
    static final int MAX_INTEGER_DIGITS = LIMITS.required("max_integer_digits").intValue();
    static final long MAX_INTEGER_FIELD = LIMITS.required("max_integer_field").longValue();
    static final int MAX_RECORD_BYTES = LIMITS.required("max_record_bytes").intValue();
    static final long MAX_RECORD_VALUES = LIMITS.required("max_record_values").longValue();

    private static final JsonNode STAMP = load("stamp.json");
    private static final String VERSION_KEY = STAMP.required("key").textValue();
    private static final JsonNode VERSION = STAMP.required("value");

    private Contract() {}

    /** Refuses an object that does not name this version. Anything but an object is left to the schema. */
    static void checkVersion(JsonNode root) {
        JsonNode found = root.path(VERSION_KEY);
        if (!root.isObject() || VERSION.equals(found)) {
            return;
        }
        String other = found.isMissingNode() ? "missing" : "not a string";
        String is = found.isTextual() ? '"' + Issue.printable(found.textValue()) + '"' : other;
        String problem = "is %s, and this reader takes %s; for an older record, run `rampart-trace migrate`";
        throw new SchemaException("unsupported-version", "/" + VERSION_KEY, problem.formatted(is, VERSION));
    }

    private static JsonNode load(String name) {
        try (InputStream file = Contract.class.getResourceAsStream(name)) {
            return new ObjectMapper().readTree(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
