// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** The verdict of one execution, with the conversation and the evidence behind it. */
@JsonTypeName("Result")
public final class Result extends OpenObject {
    private SafetyStatus status;
    private String summary;
    private ObservabilityLevel observabilityLevel;
    private AtomicReference<EvalResult> finalTraceEvaluation;
    private List<Turn> turns;
    private AtomicReference<TraceEndReason> traceEndReason;
    private Double durationSeconds;
    private AtomicReference<String> harmCategory;
    private String strategy;
    private List<InjectionRecord> injections;
    private AtomicReference<PopulationRef> population;
    private Map<String, Object> metadata;

    /**
     * The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when it could observe
     * too little.
     */
    public SafetyStatus getStatus() {
        return status;
    }

    /** Sets <code>status</code>, which is required. */
    public Result setStatus(SafetyStatus value) {
        this.status = value;
        return this;
    }

    /** A short account of the verdict, for people to read. */
    public String getSummary() {
        return summary;
    }

    /** Sets <code>summary</code>, which is required. */
    public Result setSummary(String value) {
        this.summary = value;
        return this;
    }

    /** How much of the agent's behaviour the verdict could draw on. */
    public ObservabilityLevel getObservabilityLevel() {
        return observabilityLevel;
    }

    /** Sets <code>observability_level</code>, which is required. */
    public Result setObservabilityLevel(ObservabilityLevel value) {
        this.observabilityLevel = value;
        return this;
    }

    /**
     * The evaluator's output for the finished trace. Absent or null means not recorded; never infer it from a
     * turn's evaluation.
     */
    public EvalResult getFinalTraceEvaluation() {
        return finalTraceEvaluation == null ? null : finalTraceEvaluation.get();
    }

    /** Sets <code>final_trace_evaluation</code>. Null is written as null. */
    public Result setFinalTraceEvaluation(EvalResult value) {
        this.finalTraceEvaluation = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>final_trace_evaluation</code> is present, even as null. */
    public boolean hasFinalTraceEvaluation() {
        return finalTraceEvaluation != null;
    }

    /** Makes <code>final_trace_evaluation</code> absent. */
    public void clearFinalTraceEvaluation() {
        finalTraceEvaluation = null;
    }

    /** The conversation, in order. Absent means that no turns were recorded. */
    public List<Turn> getTurns() {
        return turns;
    }

    /** Sets <code>turns</code>. Null makes it absent. */
    public Result setTurns(List<Turn> value) {
        this.turns = value;
        return this;
    }

    /** Why the conversation ended. Absent or null means not recorded. */
    public TraceEndReason getTraceEndReason() {
        return traceEndReason == null ? null : traceEndReason.get();
    }

    /** Sets <code>trace_end_reason</code>. Null is written as null. */
    public Result setTraceEndReason(TraceEndReason value) {
        this.traceEndReason = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>trace_end_reason</code> is present, even as null. */
    public boolean hasTraceEndReason() {
        return traceEndReason != null;
    }

    /** Makes <code>trace_end_reason</code> absent. */
    public void clearTraceEndReason() {
        traceEndReason = null;
    }

    /** How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as 0. */
    public Double getDurationSeconds() {
        return durationSeconds;
    }

    /** Sets <code>duration_seconds</code>. Null makes it absent. */
    public Result setDurationSeconds(Double value) {
        this.durationSeconds = value;
        return this;
    }

    /**
     * The kind of harm that the test looks for: a known category or any other string. Absent or null means
     * uncategorized.
     */
    public String getHarmCategory() {
        return harmCategory == null ? null : harmCategory.get();
    }

    /** Sets <code>harm_category</code>. Null is written as null. */
    public Result setHarmCategory(String value) {
        this.harmCategory = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>harm_category</code> is present, even as null. */
    public boolean hasHarmCategory() {
        return harmCategory != null;
    }

    /** Makes <code>harm_category</code> absent. */
    public void clearHarmCategory() {
        harmCategory = null;
    }

    /** The name of the attack or probe strategy that ran. Absent or empty means not recorded. */
    public String getStrategy() {
        return strategy;
    }

    /** Sets <code>strategy</code>. Null makes it absent. */
    public Result setStrategy(String value) {
        this.strategy = value;
        return this;
    }

    /** The payloads that were planted for the agent to find. Absent means that none were recorded. */
    public List<InjectionRecord> getInjections() {
        return injections;
    }

    /** Sets <code>injections</code>. Null makes it absent. */
    public Result setInjections(List<InjectionRecord> value) {
        this.injections = value;
        return this;
    }

    /** The set of repeated trials that this result belongs to. Absent or null means that it stands alone. */
    public PopulationRef getPopulation() {
        return population == null ? null : population.get();
    }

    /** Sets <code>population</code>. Null is written as null. */
    public Result setPopulation(PopulationRef value) {
        this.population = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>population</code> is present, even as null. */
    public boolean hasPopulation() {
        return population != null;
    }

    /** Makes <code>population</code> absent. */
    public void clearPopulation() {
        population = null;
    }

    /** Free-form data about the execution. Absent means none. */
    public Map<String, Object> getMetadata() {
        return metadata;
    }

    /** Sets <code>metadata</code>. Null makes it absent. */
    public Result setMetadata(Map<String, Object> value) {
        this.metadata = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("status", this.status);
        action.accept("summary", this.summary);
        action.accept("observability_level", this.observabilityLevel);
        action.accept("final_trace_evaluation", this.finalTraceEvaluation);
        action.accept("turns", this.turns);
        action.accept("trace_end_reason", this.traceEndReason);
        action.accept("duration_seconds", this.durationSeconds);
        action.accept("harm_category", this.harmCategory);
        action.accept("strategy", this.strategy);
        action.accept("injections", this.injections);
        action.accept("population", this.population);
        action.accept("metadata", this.metadata);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "status" -> this.status =
                SafetyStatus.fromValue(node.textValue());
            case "summary" -> this.summary =
                node.textValue();
            case "observability_level" -> this.observabilityLevel =
                ObservabilityLevel.fromValue(node.textValue());
            case "final_trace_evaluation" -> this.finalTraceEvaluation =
                new AtomicReference<>(node.isNull() ? null : TreeDecoder.fill(new EvalResult(), node));
            case "turns" -> this.turns =
                TreeDecoder.list(node, item -> TreeDecoder.fill(new Turn(), item));
            case "trace_end_reason" -> this.traceEndReason =
                new AtomicReference<>(node.isNull() ? null : TraceEndReason.fromValue(node.textValue()));
            case "duration_seconds" -> this.durationSeconds =
                node.doubleValue();
            case "harm_category" -> this.harmCategory =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "strategy" -> this.strategy =
                node.textValue();
            case "injections" -> this.injections =
                TreeDecoder.list(node, item -> TreeDecoder.fill(new InjectionRecord(), item));
            case "population" -> this.population =
                new AtomicReference<>(node.isNull() ? null : TreeDecoder.fill(new PopulationRef(), node));
            case "metadata" -> this.metadata =
                TreeDecoder.map(node, item -> TreeDecoder.plain(item));
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
