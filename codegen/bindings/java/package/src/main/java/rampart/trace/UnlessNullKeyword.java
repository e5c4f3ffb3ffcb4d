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

/**
 * Applies its subschema to anything but null. An {@code if} or an {@code anyOf} would say the same, but the validator
 * would build and throw away an error for each value that is not null.
 */
final class UnlessNullKeyword implements Keyword {
    static final String NAME = "unlessNull";

    @Override
    public String getValue() {
        return NAME;
    }

    @Override
    public KeywordValidator newValidator(SchemaLocation place, JsonNode value, Schema parent, SchemaContext context) {
        Schema subschema = context.newSchema(place, value, parent);
        return new AbstractKeywordValidator(this, value, place) {
            @Override
            public void preloadSchema() {
                subschema.initializeValidators();
            }

            @Override
            public void validate(ExecutionContext execution, JsonNode node, JsonNode root, NodePath path) {
                if (!node.isNull()) {
                    subschema.validate(execution, node, root, path);
                }
            }
        };
    }
}
