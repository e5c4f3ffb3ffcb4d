// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

/** The limits on the nesting and on the keys and values of one document, and what it has used of them. */
final class Budget {
    static final String TOO_DEEP = "is nested more than " + Contract.MAX_DEPTH + " levels deep";

    private final int levels;
    private final long maxValues;
    private long values;

    Budget(int levels, long maxValues) {
        this.levels = levels;
        this.maxValues = maxValues;
    }

    /** A part is at least one level down in a record. A size limit above the default allows more values too. */
    static Budget of(Class<?> type, int maxBytes) {
        long scaled = Contract.MAX_RECORD_VALUES * maxBytes / Contract.MAX_RECORD_BYTES;
        int levels = type == ResultRecord.class ? Contract.MAX_DEPTH : Contract.MAX_DEPTH - 1;
        return new Budget(levels, Math.max(Contract.MAX_RECORD_VALUES, scaled));
    }

    int levels() {
        return levels;
    }

    void countOne() {
        if (++values > maxValues) {
            String problem = "has more than " + maxValues + " keys and values; store bulk data as a string";
            throw new SchemaException("limit", "", problem);
        }
    }
}
