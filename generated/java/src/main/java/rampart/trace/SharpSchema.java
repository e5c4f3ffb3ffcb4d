// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** The embedded schema with its rules in place, arranged so that a value's first error names the defect itself. */
final class SharpSchema {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private SharpSchema() {}

    static JsonNode build() {
        JsonNode schema = Contract.SCHEMA.deepCopy();
        for (JsonNode rule : Contract.RULES) {
            for (JsonNode place : rule.required("at")) {
                schema.withObject(place.textValue().substring(1)).withArrayProperty("allOf").add(keywordOf(rule));
            }
        }
        sharpen(schema);
        return schema;
    }

    private static void sharpen(JsonNode node) {
        if (!(node instanceof ObjectNode schema)) {
            return;
        }
        List.of("$defs", "properties", "anyOf").forEach(key -> schema.path(key).forEach(SharpSchema::sharpen));
        List.of("items", "additionalProperties").forEach(key -> sharpen(schema.path(key)));
        // These check nothing, but the validator would spend time on them for every value.
        JsonNode description = schema.path("description");
        schema.remove(List.of("title", "description", "default", "examples"));
        if (schema.path("additionalProperties").booleanValue()) {
            schema.remove("additionalProperties");
        }
        if (schema.remove("anyOf") instanceof ArrayNode branches) {
            // Beside `properties` it is a rule across fields, which the object's description explains.
            schema.setAll(schema.has("properties") ? unless(branches, description) : chooseBetween(branches));
        }
        for (String type : List.of("integer", "number")) {
            if (hasType(schema, type)) {
                JsonNode own = schema.deepCopy();
                schema.removeAll().putArray("allOf").add(keywordOf(NODES.objectNode().put("rule", type))).add(own);
            }
        }
    }

    private static ObjectNode unless(ArrayNode branches, JsonNode description) {
        ObjectNode choice = NODES.objectNode();
        choice.putObject("if").set("anyOf", branches);
        return choice.set("else", keywordOf(NODES.objectNode().put("rule", "unmet").put("why", description.asText())));
    }

    /** Takes the same values as an {@code anyOf}, but only the branch that was meant complains. */
    private static ObjectNode chooseBetween(ArrayNode branches) {
        if (branches.size() == 1) {
            return (ObjectNode) branches.get(0);
        }
        ObjectNode choice = NODES.objectNode();
        for (int index = 0; index < branches.size(); index++) {
            if ("null".equals(branches.get(index).path("type").textValue())) {
                branches.remove(index);
                return choice.set(UnlessNullKeyword.NAME, chooseBetween(branches));
            }
        }
        JsonNode first = branches.remove(0);
        JsonNode rest = chooseBetween(branches);
        choice.set("else", rest);
        for (JsonNode key : resolve(first).path("required")) {
            if (resolve(rest).path("properties").path(key.textValue()).equals(NODES.booleanNode(false))) {
                choice.putObject("if").putArray("required").add(key);
                return choice.set("then", first);
            }
        }
        return choice.set("if", first);
    }

    private static JsonNode resolve(JsonNode schema) {
        boolean isAlias = schema.has("$ref") && !schema.has("properties");
        return isAlias ? resolve(Contract.SCHEMA.at(schema.get("$ref").textValue().substring(1))) : schema;
    }

    private static boolean hasType(JsonNode schema, String type) {
        JsonNode types = schema.path("type");
        return type.equals(types.textValue()) || types.valueStream().anyMatch(one -> type.equals(one.textValue()));
    }

    private static JsonNode keywordOf(JsonNode rule) {
        return NODES.objectNode().set(RuleKeyword.NAME, rule);
    }
}
