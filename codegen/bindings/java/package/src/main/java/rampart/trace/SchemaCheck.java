package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import com.networknt.schema.ExecutionConfig;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The embedded schema with its rules, compiled by networknt's validator. */
final class SchemaCheck {
    private static final Schema ROOT = compile();
    private static final Map<Class<?>, Schema> BY_TYPE = new ConcurrentHashMap<>(Map.of(ResultRecord.class, ROOT));

    /** One validation. It keeps no path through the schema, which no issue needs. */
    private static final class Execution extends ExecutionContext {
        private static final ExecutionConfig CONFIG = ExecutionConfig.builder().locale(Locale.ROOT).build();

        /** A defect may give several errors. Keeping them all could take many times the record's memory. */
        private static final int MAX_ERRORS = 10 * Issues.MAX;

        Execution() {
            super(CONFIG);
        }

        @Override
        public void addError(Error error) {
            if (getErrors().size() < MAX_ERRORS) {
                super.addError(error);
            }
        }

        @Override
        public void evaluationPathAddLast(String key) {}

        @Override
        public void evaluationPathAddLast(int index) {}

        @Override
        public void evaluationPathRemoveLast() {}
    }

    private SchemaCheck() {}

    /** Adds the issues that the schema of a class finds in a tree. */
    static void check(Class<?> type, JsonNode tree, Issues issues) {
        ExecutionContext execution = new Execution();
        BY_TYPE.computeIfAbsent(type, SchemaCheck::schemaOf).validate(execution, tree);
        if (!execution.getErrors().isEmpty()) {
            explain(execution.getErrors(), issues);
        }
    }

    private static Schema compile() {
        Dialect dialect = Dialect.builder(Dialects.getDraft202012())
                .keyword(new PropertiesKeyword())
                .keyword(new RuleKeyword())
                .keyword(new UnlessNullKeyword())
                .build();
        Schema schema = SchemaRegistry.withDialect(dialect, it -> it.schemaLoader(loader -> loader.block(iri -> true)))
                .getSchema(Contract.SCHEMA);
        schema.initializeValidators();
        return schema;
    }

    private static Schema schemaOf(Class<?> part) {
        String name = part.getAnnotation(JsonTypeName.class).value();
        Schema schema = ROOT.getSubSchema(new NodePath(PathType.JSON_POINTER).append("$defs").append(name));
        schema.initializeValidators();
        return schema;
    }

    /** Names each defect once: a value has one issue, and a rule across fields none while one of them is faulty. */
    private static void explain(List<Error> errors, Issues issues) {
        Set<String> faulty = new HashSet<>();
        errors.forEach(error -> faulty.add(pathOf(error)));
        for (Error error : errors) {
            String path = pathOf(error);
            List<String> fields = fieldsOf(error).map(key -> path + Issues.step(key.textValue())).toList();
            boolean isKnown = fields.isEmpty()
                    ? issues.hasOneAt(path)
                    : fields.stream().anyMatch(field -> faulty.contains(field) || issues.hasOneAt(field));
            if (!isKnown) {
                issues.add(issueOf(error, path));
            }
        }
    }

    private static Stream<JsonNode> fieldsOf(Error error) {
        if (!RuleKeyword.NAME.equals(error.getKeyword())) {
            return Stream.empty();
        }
        JsonNode rule = error.getSchemaNode();
        return rule.has("left")
                ? Stream.of(rule.get("left"), rule.get("right"))
                : StreamSupport.stream(rule.path("keys").spliterator(), false);
    }

    private static String pathOf(Error error) {
        StringBuilder path = new StringBuilder();
        NodePath location = error.getInstanceLocation();
        for (int index = 0; index < location.getNameCount(); index++) {
            path.append(Issues.step(location.getName(index)));
        }
        return path + ("required".equals(error.getKeyword()) ? Issues.step(error.getProperty()) : "");
    }

    private static Issue issueOf(Error error, String path) {
        if (RuleKeyword.NAME.equals(error.getKeyword())) {
            RuleKeyword.Defect defect = (RuleKeyword.Defect) error.getArguments()[0];
            return new Issue(defect.code(), path, defect.problem());
        }
        return new Issue("schema", path, "required".equals(error.getKeyword()) ? "is required" : error.getMessage());
    }
}
