// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.util.Map;

/** The rules that hold for every value, whatever its schema: finite, well-formed and bounded. */
final class JsonRules {
    private static final BigInteger TOO_MANY_DIGITS = BigInteger.TEN.pow(Contract.MAX_INTEGER_DIGITS);
    private static final String HALF_A_PAIR = "half of a surrogate pair; cut text between characters";

    private JsonRules() {}

    static void check(JsonNode node, Issues issues) {
        if (node instanceof TextNode text) {
            if (hasLoneSurrogate(text.textValue())) {
                issues.add("lone-surrogate", "has " + HALF_A_PAIR);
            }
        } else if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> member : object.properties()) {
                if (hasLoneSurrogate(member.getKey())) {
                    issues.add("lone-surrogate", "has a key with " + HALF_A_PAIR);
                }
                checkMember(member.getKey(), member.getValue(), issues);
            }
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                checkMember(index, array.get(index), issues);
            }
        } else if (node.isFloatingPointNumber() && !Double.isFinite(node.doubleValue())) {
            issues.add("non-finite", "is NaN, infinite or too large for a double");
        } else if (node.isBigInteger() && node.bigIntegerValue().abs().compareTo(TOO_MANY_DIGITS) >= 0) {
            issues.add("limit", "has more than " + Contract.MAX_INTEGER_DIGITS + " digits; write it as a string");
        }
    }

    private static void checkMember(Object key, JsonNode value, Issues issues) {
        issues.enter(key);
        check(value, issues);
        issues.leave();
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
