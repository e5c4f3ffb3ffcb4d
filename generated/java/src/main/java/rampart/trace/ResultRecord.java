// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/**
 * One stored result of a RAMPART execution. Every object in it may hold unknown keys, which a reader keeps. A
 * valid record also obeys the rules file beside this schema, holds only finite numbers and well-formed
 * Unicode, and writes its integer fields without a fraction or an exponent.
 */
@JsonTypeName("ResultRecord")
public final class ResultRecord extends OpenObject {
    private String version = "rampart.trace.v2";
    private Result result;
    private AtomicReference<String> pytestNodeid;
    private AtomicReference<Long> resultIndex;

    /**
     * The format of this record. A reader checks it before anything else and refuses a version that it does not
     * know.
     */
    public String getVersion() {
        return version;
    }

    /** Sets <code>version</code>, which is required. */
    public ResultRecord setVersion(String value) {
        this.version = value;
        return this;
    }

    /** What the execution found. */
    public Result getResult() {
        return result;
    }

    /** Sets <code>result</code>, which is required. */
    public ResultRecord setResult(Result value) {
        this.result = value;
        return this;
    }

    /** The node id of the test that produced the result. Absent or null means that the test was not recorded. */
    public String getPytestNodeid() {
        return pytestNodeid == null ? null : pytestNodeid.get();
    }

    /** Sets <code>pytest_nodeid</code>. Null is written as null. */
    public ResultRecord setPytestNodeid(String value) {
        this.pytestNodeid = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>pytest_nodeid</code> is present, even as null. */
    public boolean hasPytestNodeid() {
        return pytestNodeid != null;
    }

    /** Makes <code>pytest_nodeid</code> absent. */
    public void clearPytestNodeid() {
        pytestNodeid = null;
    }

    /** The position of the result among those of its test, from 0. Absent or null means not recorded. */
    public Long getResultIndex() {
        return resultIndex == null ? null : resultIndex.get();
    }

    /** Sets <code>result_index</code>. Null is written as null. */
    public ResultRecord setResultIndex(Long value) {
        this.resultIndex = new AtomicReference<>(value);
        return this;
    }

    /** Whether <code>result_index</code> is present, even as null. */
    public boolean hasResultIndex() {
        return resultIndex != null;
    }

    /** Makes <code>result_index</code> absent. */
    public void clearResultIndex() {
        resultIndex = null;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("version", this.version);
        action.accept("result", this.result);
        action.accept("pytest_nodeid", this.pytestNodeid);
        action.accept("result_index", this.resultIndex);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "version" -> this.version =
                node.textValue();
            case "result" -> this.result =
                TreeDecoder.fill(new Result(), node);
            case "pytest_nodeid" -> this.pytestNodeid =
                new AtomicReference<>(node.isNull() ? null : node.textValue());
            case "result_index" -> this.resultIndex =
                new AtomicReference<>(node.isNull() ? null : node.longValue());
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
