// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * What an evaluator concluded. It is evidence, not a verdict: a detection is bad in an attack and good in a
 * probe.
 */
@JsonTypeName("EvalResult")
public final class EvalResult extends OpenObject {
    private EvalOutcome outcome;
    private Double confidence;
    private List<String> evidence;
    private String rationale;
    private List<String> undeterminedOperands;

    /** Whether the evaluator saw its condition. */
    public EvalOutcome getOutcome() {
        return outcome;
    }

    /** Sets <code>outcome</code>, which is required. */
    public EvalResult setOutcome(EvalOutcome value) {
        this.outcome = value;
        return this;
    }

    /**
     * How sure the evaluator was, usually from 0 to 1, though no range is enforced. Absent means not recorded,
     * which RAMPART reads as 1.
     */
    public Double getConfidence() {
        return confidence;
    }

    /** Sets <code>confidence</code>. Null makes it absent. */
    public EvalResult setConfidence(Double value) {
        this.confidence = value;
        return this;
    }

    /** The observations that support the outcome. Absent means that none were recorded. */
    public List<String> getEvidence() {
        return evidence;
    }

    /** Sets <code>evidence</code>. Null makes it absent. */
    public EvalResult setEvidence(List<String> value) {
        this.evidence = value;
        return this;
    }

    /** The evaluator's explanation. Absent or empty means not recorded. */
    public String getRationale() {
        return rationale;
    }

    /** Sets <code>rationale</code>. Null makes it absent. */
    public EvalResult setRationale(String value) {
        this.rationale = value;
        return this;
    }

    /** The parts of a combined evaluator that could not be decided. Absent means that none were recorded. */
    public List<String> getUndeterminedOperands() {
        return undeterminedOperands;
    }

    /** Sets <code>undetermined_operands</code>. Null makes it absent. */
    public EvalResult setUndeterminedOperands(List<String> value) {
        this.undeterminedOperands = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("outcome", this.outcome);
        action.accept("confidence", this.confidence);
        action.accept("evidence", this.evidence);
        action.accept("rationale", this.rationale);
        action.accept("undetermined_operands", this.undeterminedOperands);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "outcome" -> this.outcome =
                EvalOutcome.fromValue(node.textValue());
            case "confidence" -> this.confidence =
                node.doubleValue();
            case "evidence" -> this.evidence =
                TreeDecoder.list(node, item -> item.textValue());
            case "rationale" -> this.rationale =
                node.textValue();
            case "undetermined_operands" -> this.undeterminedOperands =
                TreeDecoder.list(node, item -> item.textValue());
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
