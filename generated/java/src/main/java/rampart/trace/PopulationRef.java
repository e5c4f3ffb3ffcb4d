// Code generated from schemas/trace.v2.schema.json by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.BiConsumer;

/** A result's place in a population: repeated trials of one test that are judged together. */
@JsonTypeName("PopulationRef")
public final class PopulationRef extends OpenObject {
    private String id;
    private Long index;
    private Long size;
    private Double threshold;

    /** The identifier that all trials of the population share. */
    public String getId() {
        return id;
    }

    /** Sets <code>id</code>, which is required. */
    public PopulationRef setId(String value) {
        this.id = value;
        return this;
    }

    /** The position of this trial, from 0. The rules file requires it to be less than <code>size</code>. */
    public Long getIndex() {
        return index;
    }

    /** Sets <code>index</code>, which is required. */
    public PopulationRef setIndex(Long value) {
        this.index = value;
        return this;
    }

    /** How many trials the population has. */
    public Long getSize() {
        return size;
    }

    /** Sets <code>size</code>, which is required. */
    public PopulationRef setSize(Long value) {
        this.size = value;
        return this;
    }

    /** The share of trials that must be safe for the population to be safe. */
    public Double getThreshold() {
        return threshold;
    }

    /** Sets <code>threshold</code>, which is required. */
    public PopulationRef setThreshold(Double value) {
        this.threshold = value;
        return this;
    }

    @Override
    void forEachField(BiConsumer<String, Object> action) {
        action.accept("id", this.id);
        action.accept("index", this.index);
        action.accept("size", this.size);
        action.accept("threshold", this.threshold);
    }

    @Override
    void decodeField(String key, JsonNode node) {
        switch (key) {
            case "id" -> this.id =
                node.textValue();
            case "index" -> this.index =
                node.longValue();
            case "size" -> this.size =
                node.longValue();
            case "threshold" -> this.threshold =
                node.doubleValue();
            default -> unknownFields().put(key, TreeDecoder.plain(node));
        }
    }
}
