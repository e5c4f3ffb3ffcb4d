// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The checks that JSON Schema cannot state, as a keyword whose value is a rule. A check passes a value of a type that
 * it is not about, and ends the validation by throwing.
 */
final class RuleKeyword implements Keyword {
    static final String NAME = "rule";

    @Override
    public String getValue() {
        return NAME;
    }

    @Override
    public KeywordValidator newValidator(SchemaLocation place, JsonNode rule, Schema parent, SchemaContext context) {
        Consumer<JsonNode> check = checkOf(rule);
        return new AbstractKeywordValidator(this, rule, place) {
            @Override
            public void validate(ExecutionContext execution, JsonNode node, JsonNode root, NodePath path) {
                try {
                    check.accept(node);
                } catch (SchemaException e) {
                    throw SchemaCheck.locate(e, path);
                }
            }
        };
    }

    private static Consumer<JsonNode> checkOf(JsonNode rule) {
        return switch (rule.required("rule").textValue()) {
            case "integer" -> RuleKeyword::checkInteger;
            case "number" -> JsonRules::checkFinite;
            case "less-than" -> lessThan(rule);
            case "pattern" -> pattern(rule);
            case "unmet" -> node -> {
                throw new SchemaException("schema", rule.required("message").textValue());
            };
            default -> throw new IllegalStateException("there is no check for the rule " + rule);
        };
    }

    /** A number with a true fraction is left to the schema's {@code type}. */
    private static void checkInteger(JsonNode node) {
        long max = Contract.MAX_INTEGER_FIELD;
        if (node.isFloatingPointNumber() && node.doubleValue() % 1 == 0) {
            throw new SchemaException("integer-notation", "must be written without a fraction or an exponent");
        } else if (Math.abs(node.doubleValue()) > max) {
            throw new SchemaException("limit", "must be between -" + max + " and " + max);
        }
    }

    private static Consumer<JsonNode> lessThan(JsonNode rule) {
        String left = rule.required("left").textValue();
        String right = rule.required("right").textValue();
        return node -> {
            JsonNode low = node.path(left);
            JsonNode high = node.path(right);
            if (low.isNumber() && high.isNumber() && low.doubleValue() >= high.doubleValue()) {
                throw broken(rule, "\"%s\" (%s) must be less than \"%s\" (%s)".formatted(left, low, right, high));
            }
        };
    }

    private static Consumer<JsonNode> pattern(JsonNode rule) {
        Pattern pattern = Pattern.compile(rule.required("pattern").textValue());
        return node -> {
            if (node.isTextual() && !pattern.matcher(node.textValue()).matches()) {
                throw broken(rule, rule.required("message").textValue());
            }
        };
    }

    private static SchemaException broken(JsonNode rule, String problem) {
        return new SchemaException(rule.required("code").textValue(), problem);
    }
}
