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
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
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
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            // Keys are data: many with one hash are valid, and none belongs in the JVM's string pool.
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    /** An escaped backslash, or an escaped surrogate with its digits as a group. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\\\|u([dD][89a-fA-F]\\p{XDigit}{2}))");

    private static final String CUT_SHORT =
            "ends in the middle of its JSON: it was cut short, perhaps by a writer that stopped";

    /** A tree, and whether it is known to keep {@link JsonRules}, which then need not walk it. */
    record Parsed(JsonNode tree, boolean isSound) {}

    private final JsonParser parser;
    private final Budget budget;
    private boolean isSound = true;

    private TreeParser(JsonParser parser, Budget budget) {
        this.parser = parser;
        this.budget = budget;
    }

    /** Reads the value that starts at a parser's current token, and stops on its last. */
    static Parsed read(JsonParser parser, Budget budget) throws IOException {
        TreeParser reading = new TreeParser(parser, budget);
        JsonNode tree = reading.value(0);
        return new Parsed(tree, reading.isSound);
    }

    /** Refuses what follows a value that should be the whole text. */
    static void expectEnd(JsonParser parser) throws IOException {
        if (parser.nextToken() != null) {
            throw new JsonParseException(parser, "More text follows the value; read JSON Lines with RecordReader");
        }
    }

    /** Parses a record from a buffer with an array. The parser of text has the last word on one that fails. */
    static Parsed parse(ByteBuffer bytes, int maxBytes) throws IOException {
        checkUtf8(bytes.duplicate());
        try {
            return parseOnce(PARSERS.createParser(bytes.array(), bytes.position(), bytes.remaining()), maxBytes);
        } catch (JsonParseException e) {
            return parse(StandardCharsets.UTF_8.decode(bytes).toString(), maxBytes);
        }
    }

    /** Jackson takes some bytes that are not UTF-8. */
    private static void checkUtf8(ByteBuffer bytes) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        CharBuffer scratch = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(bytes, scratch.clear(), false);
        } while (result.isOverflow());
        if (bytes.hasRemaining()) {
            throw syntax(result.isError() ? "is not UTF-8; decompress it, or save it as UTF-8" : CUT_SHORT);
        }
    }

    /** Parses a record as RFC 8259 JSON. Of repeated keys the last wins. */
    static Parsed parse(String text, int maxBytes) throws IOException {
        if (text.startsWith("\uFEFF")) {
            throw syntax("has a byte order mark, which belongs only at the start of a stream; remove it");
        }
        try {
            return parseOnce(PARSERS.createParser(text), maxBytes);
        } catch (JsonParseException first) {
            // Jackson stops at a lone surrogate that is escaped in a key, even where a repeated key replaces the
            // object. It takes one that is not escaped, and JsonRules then finds those that count.
            String unescaped = ESCAPE.matcher(text).replaceAll(TreeParser::unescapeSurrogate);
            try {
                return parseOnce(PARSERS.createParser(unescaped), maxBytes);
            } catch (JsonParseException second) {
                throw notJson(first, text);
            }
        }
    }

    private static String unescapeSurrogate(MatchResult escape) {
        return escape.group(1) == null ? "$0" : Character.toString(Integer.parseInt(escape.group(1), 16));
    }

    private static Parsed parseOnce(JsonParser parser, int maxBytes) throws IOException {
        try (parser) {
            if (parser.nextToken() == null) {
                throw syntax("is empty");
            }
            Parsed root = read(parser, Budget.of(ResultRecord.class, maxBytes));
            expectEnd(parser);
            return root;
        }
    }

    private JsonNode value(int depth) throws IOException {
        budget.countOne();
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth == budget.levels()) {
            throw new SchemaException("limit", "", Budget.TOO_DEEP);
        }
        JsonNode node = switch (token) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> array(depth);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> integer();
            case VALUE_NUMBER_FLOAT -> parser.getNumberTypeFP() == JsonParser.NumberTypeFP.BIG_DECIMAL
                    ? TreeBuilder.decimal(parser.getDecimalValue())
                    : NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NULL -> NODES.nullNode();
            default -> throw new SchemaException("not-json", "", "has a value, such as a byte[], that JSON lacks");
        };
        isSound &= JsonRules.isSound(node);
        return node;
    }

    private ObjectNode object(int depth) throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            budget.countOne();
            isSound &= !JsonRules.hasLoneSurrogate(key);
            parser.nextToken();
            object.set(key, value(depth + 1));
        }
        return object;
    }

    private ArrayNode array(int depth) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(depth + 1));
        }
        return array;
    }

    private JsonNode integer() throws IOException {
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
    private static SchemaException notJson(JsonParseException cause, String text) {
        String problem = cause.getOriginalMessage().split(": enable | \\(for | \\(start ")[0];
        JsonLocation at = cause.getLocation();
        // Jackson gives a number or a word that is cut as a bad token, and not as the end of its input.
        boolean endsInToken = at.getCharOffset() >= text.length() - "false".length()
                && text.substring(text.length() - 1).matches("[-+.a-zE]")
                && !cause.getProcessor().getParsingContext().inRoot();
        if (problem.startsWith("Unexpected end-of-input") || endsInToken) {
            return syntax(CUT_SHORT);
        }
        String where = (at.getLineNr() > 1 ? "line " + at.getLineNr() + ", " : "") + "column " + at.getColumnNr();
        return syntax("is not JSON at " + where + ": " + Issue.printable(problem));
    }

    private static SchemaException syntax(String problem) {
        return new SchemaException("syntax", "", problem);
    }
}
