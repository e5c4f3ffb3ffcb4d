// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

/** An enum of the contract. */
interface Choice {
    /** The string that stands for it in a record. */
    String toValue();
}
