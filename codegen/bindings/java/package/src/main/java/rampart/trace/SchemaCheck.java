package rampart.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.path.NodePath;
import java.util.List;
import java.util.Locale;

/** The embedded schema with its rules, compiled by networknt's validator. */
final class SchemaCheck {
    private static final Schema SCHEMA = compile();

    private SchemaCheck() {}

    static void check(JsonNode root) {
        List<Error> errors = SCHEMA.validate(root);
        if (!errors.isEmpty()) {
            throw explain(errors.get(0));
        }
    }

    static SchemaException locate(SchemaException defect, NodePath path) {
        for (int index = path.getNameCount() - 1; index >= 0; index--) {
            defect.under(path.getName(index));
        }
        return defect;
    }

    private static Schema compile() {
        Dialect dialect = Dialect.builder(Dialects.getDraft202012())
                .keyword(new RuleKeyword())
                .keyword(new UnlessNullKeyword())
                .build();
        SchemaRegistryConfig config = SchemaRegistryConfig.builder().failFast(true).locale(Locale.ROOT).build();
        SchemaRegistry registry = SchemaRegistry.withDialect(
                dialect, builder -> builder.schemaRegistryConfig(config).schemaLoader(it -> it.block(iri -> true)));
        Schema schema = registry.getSchema(Contract.SCHEMA);
        schema.initializeValidators();
        return schema;
    }

    private static SchemaException explain(Error error) {
        SchemaException defect = "required".equals(error.getKeyword())
                ? new SchemaException("schema", "is required").under(error.getProperty())
                : new SchemaException("schema", error.getMessage());
        return locate(defect, error.getInstanceLocation());
    }
}
