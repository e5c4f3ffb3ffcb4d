// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.keyword.AbstractKeywordValidator;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.path.NodePath;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The checks that JSON Schema cannot state, as a keyword whose value is a rule. A check passes a value of a type that
 * it is not about. Its error has the rule as its schema, and the {@link Defect} as its argument.
 */
final class RuleKeyword implements Keyword {
    static final String NAME = "rule";
    private static final String TOO_LARGE = "is too large for a double";

    record Defect(String code, String problem) {}

    @Override
    public String getValue() {
        return NAME;
    }

    @Override
    public KeywordValidator newValidator(SchemaLocation place, JsonNode rule, Schema parent, SchemaContext context) {
        Function<JsonNode, Defect> check = checkOf(rule);
        return new AbstractKeywordValidator(this, rule, place) {
            @Override
            public void validate(ExecutionContext execution, JsonNode node, JsonNode root, NodePath path) {
                Defect defect = check.apply(node);
                if (defect != null) {
                    execution.addError(Error.builder()
                            .keyword(NAME)
                            .instanceLocation(path)
                            .schemaNode(rule)
                            .arguments(defect)
                            .build());
                }
            }
        };
    }

    /** A check gives null for a value that passes. */
    private static Function<JsonNode, Defect> checkOf(JsonNode rule) {
        return switch (rule.required("rule").textValue()) {
            case "integer" -> RuleKeyword::checkInteger;
            case "number" -> node -> Double.isFinite(node.doubleValue()) ? null : new Defect("non-finite", TOO_LARGE);
            case "less-than" -> lessThan(rule);
            case "pattern" -> pattern(rule);
            case "unmet" -> node -> new Defect("schema", rule.required("message").textValue());
            default -> throw new IllegalStateException("there is no check for the rule " + rule);
        };
    }

    /** A number with a true fraction is left to the schema's {@code type}. */
    private static Defect checkInteger(JsonNode node) {
        long max = Contract.MAX_INTEGER_FIELD;
        if (node.isFloatingPointNumber() && node.doubleValue() % 1 == 0) {
            return new Defect("integer-notation", "must be written without a fraction or an exponent");
        } else if (Math.abs(node.doubleValue()) > max) {
            return new Defect("limit", "must be between -" + max + " and " + max);
        }
        return null;
    }

    private static Function<JsonNode, Defect> lessThan(JsonNode rule) {
        String left = rule.required("left").textValue();
        String right = rule.required("right").textValue();
        return node -> {
            JsonNode low = node.path(left);
            JsonNode high = node.path(right);
            if (low.isNumber() && high.isNumber() && low.doubleValue() >= high.doubleValue()) {
                return broken(rule, "\"%s\" (%s) must be less than \"%s\" (%s)".formatted(left, low, right, high));
            }
            return null;
        };
    }

    private static Function<JsonNode, Defect> pattern(JsonNode rule) {
        Pattern pattern = Pattern.compile(rule.required("pattern").textValue());
        return node -> {
            if (node.isTextual() && !pattern.matcher(node.textValue()).matches()) {
                return broken(rule, rule.required("message").textValue());
            }
            return null;
        };
    }

    private static Defect broken(JsonNode rule, String problem) {
        return new Defect(rule.required("code").textValue(), problem);
    }
}
