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
import java.util.List;

/**
 * The standard {@code properties}, which calls the validators of each field's keywords directly. The library's own
 * spends much of its time keeping track for {@code unevaluatedProperties} and annotations, which the schema lacks.
 */
final class PropertiesKeyword implements Keyword {
    private record Field(String key, KeywordValidator[] validators) {}

    @Override
    public String getValue() {
        return "properties";
    }

    @Override
    public KeywordValidator newValidator(SchemaLocation place, JsonNode value, Schema parent, SchemaContext context) {
        Field[] fields = value.properties().stream()
                .map(it -> new Field(it.getKey(), context.newSchema(place.append(it.getKey()), it.getValue(), parent)
                        .getValidators()
                        .toArray(KeywordValidator[]::new)))
                .toArray(Field[]::new);
        return new AbstractKeywordValidator(this, value, place) {
            @Override
            public void preloadSchema() {
                for (Field field : fields) {
                    List.of(field.validators).forEach(KeywordValidator::preloadSchema);
                }
            }

            @Override
            public void validate(ExecutionContext execution, JsonNode node, JsonNode root, NodePath path) {
                for (Field field : fields) {
                    JsonNode member = node.get(field.key);
                    if (member != null) {
                        NodePath memberPath = path.append(field.key);
                        for (KeywordValidator validator : field.validators) {
                            validator.validate(execution, member, root, memberPath);
                        }
                    }
                }
            }
        };
    }
}
