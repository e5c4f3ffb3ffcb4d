// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** One exchange with the agent. A turn that gives a purpose for its evaluation must hold that evaluation. */
@JsonTypeName("Turn")
public final class Turn extends OpenObject {
    private Request request;
    private Response response;
    private AtomicReference<EvalResult> evalResult;
    private AtomicReference<EvaluationPurpose> evalPurpose;
    private Long turnNumber;
    private AtomicReference<String> timestamp;
    private String driverReasoning;

    /** What was sent to the agent. */
    public Request getRequest() {
        return request;
    }

    /** Sets <code>request</code>, which is required. */
    public Turn setRequest(Request value) {
        this.request = value;
        return this;
    }

    /** What the agent said and did in return. */
    public Response getResponse() {
        return response;
    }

    /** Sets <code>response</code>, which is required. */
    public Turn setResponse(Response value) {
        this.response = value;
        return this;
    }

    /** The evaluation made at this turn, while the conversation was under way. Absent or null means not recorded. */
    public EvalResult getEvalResult() {
        return evalResult == null ? null : evalResult.get();
    }

    /** Sets <code>eval_result</code>. Null is written as null. */
    public Turn setEvalResult(EvalResult value) {
        this.evalResult = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>eval_result</code> is present, even as null. */
    public boolean hasEvalResult() {
        return evalResult != null;
    }

    /** Makes <code>eval_result</code> absent. */
    public void clearEvalResult() {
        evalResult = null;
    }

    /** Why this turn was evaluated. Absent or null means not recorded. */
    public EvaluationPurpose getEvalPurpose() {
        return evalPurpose == null ? null : evalPurpose.get();
    }

    /** Sets <code>eval_purpose</code>. Null is written as null. */
    public Turn setEvalPurpose(EvaluationPurpose value) {
        this.evalPurpose = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>eval_purpose</code> is present, even as null. */
    public boolean hasEvalPurpose() {
        return evalPurpose != null;
    }

    /** Makes <code>eval_purpose</code> absent. */
    public void clearEvalPurpose() {
        evalPurpose = null;
    }

    /**
     * The number that the producer gave this turn, usually counted from 0. Absent means not recorded, which
     * RAMPART reads as 0.
     */
    public Long getTurnNumber() {
        return turnNumber;
    }

    /** Sets <code>turn_number</code>. Null makes it absent. */
    public Turn setTurnNumber(Long value) {
        this.turnNumber = value;
        return this;
    }

    /**
     * When the turn took place: an ISO 8601 date, or date and time, with or without a zone. The rules file gives
     * the exact grammar. Absent or null means not recorded.
     */
    public String getTimestamp() {
        return timestamp == null ? null : timestamp.get();
    }

    /** Sets <code>timestamp</code>. Null is written as null. */
    public Turn setTimestamp(String value) {
        this.timestamp = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>timestamp</code> is present, even as null. */
    public boolean hasTimestamp() {
        return timestamp != null;
    }

    /** Makes <code>timestamp</code> absent. */
    public void clearTimestamp() {
        timestamp = null;
    }

    /** Why the driver chose this request. Absent or empty means not recorded. */
    public String getDriverReasoning() {
        return driverReasoning;
    }

    /** Sets <code>driver_reasoning</code>. Null makes it absent. */
    public Turn setDriverReasoning(String value) {
        this.driverReasoning = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("request", this.request);
        action.accept("response", this.response);
        action.accept("eval_result", this.evalResult);
        action.accept("eval_purpose", this.evalPurpose);
        action.accept("turn_number", this.turnNumber);
        action.accept("timestamp", this.timestamp);
        action.accept("driver_reasoning", this.driverReasoning);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "request" -> this.request =
                TreeDecoder.fill(new Request(), node);
            case "response" -> this.response =
                TreeDecoder.fill(new Response(), node);
            case "eval_result" -> this.evalResult =
                new AtomicReference<>(node.isNull() ? null : TreeDecoder.fill(new EvalResult(), node));
            case "eval_purpose" -> this.evalPurpose =
                new AtomicReference<>(node.isNull() ? null : EvaluationPurpose.fromValue(node.textValue()));
            case "turn_number" -> this.turnNumber =
                node.longValue();
            case "timestamp" -> this.timestamp =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "driver_reasoning" -> this.driverReasoning =
                node.textValue();
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
