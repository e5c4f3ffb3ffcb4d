// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns a valid tree into Java values. Each class has a {@code decodeField} that calls these. */
final class TreeDecoder {
    private TreeDecoder() {}

    /** For a union, the variant is the one whose constants, which a new instance has already, are the tree's. */
    static <T> T instanceOf(Class<T> type, JsonNode node) {
        if (!type.isSealed()) {
            return type.cast(fill(create(type), node));
        }
        for (Class<?> variant : type.getPermittedSubclasses()) {
            OpenObject object = create(variant);
            var constants = object.fields().entrySet();
            if (constants.stream().allMatch(it -> it.getValue().equals(plain(node.path(it.getKey()))))) {
                return type.cast(fill(object, node));
            }
        }
        throw new IllegalStateException("the classes take whatever the schema does");
    }

    private static OpenObject create(Class<?> type) {
        try {
            return (OpenObject) type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("each class has a public constructor", e);
        }
    }

    static <T extends OpenObject> T fill(T object, JsonNode node) {
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            object.decodeField(member.getKey(), member.getValue());
        }
        return object;
    }

    static <T> List<T> list(JsonNode node, Function<JsonNode, T> decode) {
        List<T> list = new ArrayList<>(node.size());
        node.forEach(item -> list.add(decode.apply(item)));
        return list;
    }

    static <T> Map<String, T> map(JsonNode node, Function<JsonNode, T> decode) {
        Map<String, T> map = new LinkedHashMap<>();
        node.properties().forEach(member -> map.put(member.getKey(), decode.apply(member.getValue())));
        return map;
    }

    /** A free-form value. */
    static Object plain(JsonNode node) {
        return switch (node.getNodeType()) {
            case OBJECT -> map(node, TreeDecoder::plain);
            case ARRAY -> list(node, TreeDecoder::plain);
            case STRING -> node.textValue();
            case NUMBER -> number(node);
            case BOOLEAN -> node.booleanValue();
            default -> null;
        };
    }

    private static Number number(JsonNode node) {
        if (node.isFloatingPointNumber()) {
            return node.doubleValue();
        }
        return node.canConvertToLong() ? Long.valueOf(node.longValue()) : node.bigIntegerValue();
    }
}
