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

    private TreeBuilder() {}

    static JsonNode toTree(ResultRecord record) {
        return new TreeBuilder().value(record);
    }

    private JsonNode value(Object value) {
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
            throw new SchemaException("not-json", "refers back to an object that holds it");
        } else if (open.size() == Contract.MAX_DEPTH) {
            throw JsonRules.tooDeep();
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
        throw notJson(value);
    }

    private ObjectNode struct(OpenObject struct) {
        struct.forEachField((key, field) -> {
            if (struct.unknownFields().containsKey(key)) {
                String problem = "is a declared field, so it must not be in unknownFields()";
                throw new SchemaException("not-json", problem).under(key);
            }
        });
        ObjectNode object = NODES.objectNode();
        struct.forEachPresent((key, value) -> object.set(key, member(key, value)));
        return putAll(object, struct.unknownFields());
    }

    private ObjectNode putAll(ObjectNode object, Map<?, ?> map) {
        map.forEach((key, value) -> {
            if (!(key instanceof String text)) {
                throw new SchemaException("not-json", "has a key that is not a String");
            }
            object.set(text, member(text, value));
        });
        return object;
    }

    private JsonNode member(Object key, Object value) {
        try {
            return value(value);
        } catch (SchemaException e) {
            throw e.under(key);
        }
    }

    private static JsonNode number(Number number) {
        if (number instanceof Long || number instanceof Integer || number instanceof Short || number instanceof Byte) {
            return NODES.numberNode(number.longValue());
        } else if (number instanceof Double || number instanceof Float) {
            return NODES.numberNode(number.doubleValue());
        } else if (number instanceof BigInteger integer) {
            return BigIntegerNode.valueOf(integer);
        } else if (number instanceof BigDecimal decimal) {
            return decimal.scale() == 0 ? number(decimal.toBigInteger()) : DecimalNode.valueOf(decimal);
        }
        throw notJson(number);
    }

    private static SchemaException notJson(Object value) {
        String advice = "; convert it to a Map, a List, a String, a number or a Boolean";
        return new SchemaException("not-json", "is a " + value.getClass().getTypeName() + advice);
    }
}
