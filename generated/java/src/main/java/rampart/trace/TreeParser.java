// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Builds a tree from Jackson's tokens, under the contract's limits in place of Jackson's own. */
final class TreeParser {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Keys are data: many with one hash are valid, and none belongs in the JVM's string pool.
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    /** An escaped backslash, or an escaped surrogate with its digits as a group. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\\\|u([dD][89a-fA-F]\\p{XDigit}{2}))");

    private TreeParser() {}

    /** Parses RFC 8259 JSON. Of repeated keys the last wins. */
    static JsonNode parse(String text) {
        if (text.startsWith("\uFEFF")) {
            throw new SchemaException("syntax", "is not JSON; remove the byte order mark");
        }
        try {
            return parseOnce(text);
        } catch (JsonParseException first) {
            // Jackson stops at a lone surrogate that is escaped in a key, even where a repeated key replaces the
            // object. It takes one that is not escaped, and JsonRules then finds those that count.
            try {
                return parseOnce(ESCAPE.matcher(text).replaceAll(TreeParser::unescapeSurrogate));
            } catch (JsonParseException second) {
                throw notJson(first);
            }
        }
    }

    private static String unescapeSurrogate(MatchResult escape) {
        return escape.group(1) == null ? "$0" : Character.toString(Integer.parseInt(escape.group(1), 16));
    }

    private static JsonNode parseOnce(String text) throws JsonParseException {
        try (JsonParser parser = PARSERS.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new SchemaException("syntax", "is empty");
            }
            JsonNode root = value(parser, 0);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "More text follows the record");
            }
            return root;
        } catch (JsonParseException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode value(JsonParser parser, int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth == Contract.MAX_DEPTH) {
            throw JsonRules.tooDeep();
        }
        return switch (token) {
            case START_OBJECT -> object(parser, depth);
            case START_ARRAY -> array(parser, depth);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> integer(parser);
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private static ObjectNode object(JsonParser parser, int depth) throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            object.set(key, value(parser, depth + 1));
        }
        return object;
    }

    private static ArrayNode array(JsonParser parser, int depth) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser, depth + 1));
        }
        return array;
    }

    private static JsonNode integer(JsonParser parser) throws IOException {
        // Converting takes quadratic time, so a token past the limit is cut to a length that is still past it.
        int longest = Contract.MAX_INTEGER_DIGITS + 2;
        if (parser.getTextLength() > longest) {
            return NODES.numberNode(new BigInteger(parser.getText().substring(0, longest)));
        }
        return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                ? NODES.numberNode(parser.getBigIntegerValue())
                : NODES.numberNode(parser.getLongValue());
    }

    /** Jackson's message goes on to name features that would allow the mistake, which is no help here. */
    private static SchemaException notJson(JsonParseException cause) {
        String problem = cause.getOriginalMessage().split(": enable | \\(for | \\(start ")[0];
        JsonLocation at = cause.getLocation();
        String where = "line " + at.getLineNr() + ", column " + at.getColumnNr();
        return new SchemaException("syntax", "is not JSON at " + where + ": " + SchemaException.printable(problem));
    }
}
