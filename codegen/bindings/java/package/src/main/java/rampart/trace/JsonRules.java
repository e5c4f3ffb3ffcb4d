package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.util.Map;

/** The rules that hold for every value, whatever its schema: finite, well-formed and bounded. */
final class JsonRules {
    private static final BigInteger TOO_MANY_DIGITS = BigInteger.TEN.pow(Contract.MAX_INTEGER_DIGITS);
    private static final String HALF_A_PAIR = "half of a surrogate pair; cut text between characters";

    private JsonRules() {}

    /** It puts null in place of each value that it refuses, since the validator throws on an infinite number. */
    static JsonNode check(JsonNode node, Issues issues) {
        if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> member : object.properties()) {
                if (hasLoneSurrogate(member.getKey())) {
                    issues.add("lone-surrogate", "has a key with " + HALF_A_PAIR);
                }
                member.setValue(checkMember(member.getKey(), member.getValue(), issues));
            }
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                array.set(index, checkMember(index, array.get(index), issues));
            }
        } else if (!isSound(node)) {
            if (node.isTextual()) {
                issues.add("lone-surrogate", "has " + HALF_A_PAIR);
            } else if (node.isBigInteger()) {
                issues.add("limit", "has more than " + Contract.MAX_INTEGER_DIGITS + " digits; write it as a string");
            } else {
                issues.add("non-finite", "is NaN, infinite or too large for a double");
            }
            return NullNode.instance;
        }
        return node;
    }

    /** Whether a value keeps the rules, whatever may be inside it. */
    static boolean isSound(JsonNode node) {
        if (node instanceof TextNode text) {
            return !hasLoneSurrogate(text.textValue());
        } else if (node instanceof BigIntegerNode integer) {
            return integer.bigIntegerValue().abs().compareTo(TOO_MANY_DIGITS) < 0;
        }
        return !(node instanceof NumericNode number) || Double.isFinite(number.doubleValue());
    }

    private static JsonNode checkMember(Object key, JsonNode value, Issues issues) {
        issues.enter(key);
        JsonNode checked = check(value, issues);
        issues.leave();
        return checked;
    }

    static boolean hasLoneSurrogate(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index))) {
                return hasLoneSurrogateFrom(text, index);
            }
        }
        return false;
    }

    /** This is a loop apart, since one that skips ahead cannot be unrolled. */
    private static boolean hasLoneSurrogateFrom(String text, int start) {
        for (int index = start; index < text.length(); index++) {
            if (Character.isSurrogate(text.charAt(index)) && Character.isBmpCodePoint(text.codePointAt(index++))) {
                return true;
            }
        }
        return false;
    }
}
