package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns a record into a tree. Where a Jackson mapper would convert a value that JSON cannot hold, this refuses it. */
final class TreeBuilder {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** The containers around the value at hand. */
    private final List<Object> open = new ArrayList<>();

    private final Issues issues;
    private final Budget budget;

    private TreeBuilder(Issues issues, Budget budget) {
        this.issues = issues;
        this.budget = budget;
    }

    /** Null stands in for each value that it adds to the issues. */
    static JsonNode toTree(Object value, Issues issues, Budget budget) {
        return new TreeBuilder(issues, budget).value(value);
    }

    private JsonNode value(Object value) {
        budget.countOne();
        if (value == null) {
            return NODES.nullNode();
        } else if (value instanceof String text) {
            return NODES.textNode(text);
        } else if (value instanceof Boolean truth) {
            return NODES.booleanNode(truth);
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof Choice choice) {
            return NODES.textNode(choice.toValue());
        }
        if (open.stream().anyMatch(container -> container == value)) {
            return refuse("refers back to an object that holds it");
        } else if (open.size() == budget.levels()) {
            throw issues.endWith("limit", Budget.TOO_DEEP);
        }
        open.add(value);
        JsonNode container = container(value);
        open.remove(open.size() - 1);
        return container;
    }

    private JsonNode container(Object value) {
        if (value instanceof OpenObject struct) {
            return struct(struct);
        } else if (value instanceof Map<?, ?> map) {
            return putAll(NODES.objectNode(), map);
        } else if (value instanceof List<?> list) {
            ArrayNode array = NODES.arrayNode(list.size());
            list.forEach(item -> array.add(member(array.size(), item)));
            return array;
        }
        return notJson(value);
    }

    private ObjectNode struct(OpenObject struct) {
        struct.forEachField((key, field) -> {
            if (struct.unknownFields().containsKey(key)) {
                issues.enter(key);
                refuse("is a declared field, so it must not be in unknownFields()");
                issues.leave();
            }
        });
        ObjectNode object = NODES.objectNode();
        struct.forEachPresent((key, value) -> put(object, key, value));
        return putAll(object, struct.unknownFields());
    }

    private ObjectNode putAll(ObjectNode object, Map<?, ?> map) {
        map.forEach((key, value) -> {
            if (key instanceof String text) {
                put(object, text, value);
            } else {
                refuse("has a key that is not a String");
            }
        });
        return object;
    }

    private void put(ObjectNode object, String key, Object value) {
        budget.countOne();
        object.putIfAbsent(key, member(key, value));
    }

    private JsonNode member(Object key, Object value) {
        issues.enter(key);
        JsonNode node = value(value);
        issues.leave();
        return node;
    }

    private JsonNode number(Number number) {
        if (number instanceof Long || number instanceof Integer || number instanceof Short || number instanceof Byte) {
            return NODES.numberNode(number.longValue());
        } else if (number instanceof Double || number instanceof Float) {
            return NODES.numberNode(number.doubleValue());
        } else if (number instanceof BigInteger integer) {
            return BigIntegerNode.valueOf(integer);
        } else if (number instanceof BigDecimal decimal) {
            return decimal(decimal);
        }
        return notJson(number);
    }

    /** A decimal with no fraction or exponent is written as an integer, so it is one. */
    static JsonNode decimal(BigDecimal decimal) {
        return decimal.scale() == 0 ? BigIntegerNode.valueOf(decimal.toBigInteger()) : DecimalNode.valueOf(decimal);
    }

    private JsonNode notJson(Object value) {
        String advice = "; convert it to a Map, a List, a String, a number or a Boolean";
        return refuse("is a " + value.getClass().getTypeName() + advice);
    }

    private JsonNode refuse(String problem) {
        issues.add("not-json", problem);
        return NODES.nullNode();
    }
}
