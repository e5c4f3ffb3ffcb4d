// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import java.util.Arrays;
import java.util.List;

/** An enum of the contract. */
interface Choice {
    /** The string that stands for it in a record. */
    String toValue();

    static <T extends Choice> T among(T[] choices, String value) {
        for (T choice : choices) {
            if (choice.toValue().equals(value)) {
                return choice;
            }
        }
        List<String> allowed = Arrays.stream(choices).map(Choice::toValue).toList();
        throw new SchemaException("schema", "", "must be one of " + allowed);
    }
}
