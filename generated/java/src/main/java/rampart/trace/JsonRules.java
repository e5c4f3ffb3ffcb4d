// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigInteger;
import java.util.Map;

/** The rules that hold for every value, whatever its schema: finite, well-formed and bounded. */
final class JsonRules {
    private static final BigInteger TOO_MANY_DIGITS = BigInteger.TEN.pow(Contract.MAX_INTEGER_DIGITS);
    private static final String HALF_A_PAIR = "half of a surrogate pair; cut text between characters";

    private JsonRules() {}

    static SchemaException tooDeep() {
        return new SchemaException("limit", "is nested more than " + Contract.MAX_DEPTH + " levels deep");
    }

    static void checkFinite(JsonNode number) {
        double value = number.doubleValue();
        if (!Double.isFinite(value)) {
            String problem = Double.isNaN(value) ? "is NaN, which JSON cannot hold" : "is too large for a double";
            throw new SchemaException("non-finite", problem);
        }
    }

    static void check(JsonNode node) {
        if (node.isTextual()) {
            if (hasLoneSurrogate(node.textValue())) {
                throw new SchemaException("lone-surrogate", "has " + HALF_A_PAIR);
            }
        } else if (node.isObject()) {
            for (Map.Entry<String, JsonNode> member : node.properties()) {
                if (hasLoneSurrogate(member.getKey())) {
                    throw new SchemaException("lone-surrogate", "has a key with " + HALF_A_PAIR);
                }
                checkMember(member.getKey(), member.getValue());
            }
        } else if (node.isArray()) {
            for (int index = 0; index < node.size(); index++) {
                checkMember(index, node.get(index));
            }
        } else if (node.isFloatingPointNumber()) {
            checkFinite(node);
        } else if (node.isBigInteger() && node.bigIntegerValue().abs().compareTo(TOO_MANY_DIGITS) >= 0) {
            String problem = "has more than " + Contract.MAX_INTEGER_DIGITS + " digits; write it as a string";
            throw new SchemaException("limit", problem);
        }
    }

    private static void checkMember(Object key, JsonNode value) {
        try {
            check(value);
        } catch (SchemaException e) {
            throw e.under(key);
        }
    }

    private static boolean hasLoneSurrogate(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index)) && !startsPair(text, index) && !startsPair(text, index - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsPair(String text, int index) {
        return index >= 0 && Character.isSupplementaryCodePoint(text.codePointAt(index));
    }
}
