// Code generated from codegen/bindings/java by `npm run generate`. DO NOT EDIT.

package rampart.trace;

import java.util.ArrayList;
import java.util.List;

/** The issues of one document so far, and the place in it that a walk has reached. */
final class Issues {
    static final int MAX = 100;

    private final List<Issue> found = new ArrayList<>();
    private final List<Object> keys = new ArrayList<>();

    void enter(Object key) {
        keys.add(key);
    }

    void leave() {
        keys.remove(keys.size() - 1);
    }

    /** One key or index of a JSON Pointer. */
    static String step(Object key) {
        return "/" + key.toString().replace("~", "~0").replace("/", "~1");
    }

    boolean hasOneAt(String path) {
        return found.stream().anyMatch(issue -> issue.path().equals(path));
    }

    /** Adds an issue of the value at hand. */
    void add(String code, String problem) {
        add(new Issue(code, String.join("", keys.stream().map(Issues::step).toList()), problem));
    }

    /** A full list ends the search by throwing. */
    void add(Issue issue) {
        found.add(issue);
        if (found.size() == MAX) {
            throwIfAny();
        }
    }

    /** For a defect past which a walk cannot go. */
    SchemaException endWith(String code, String problem) {
        add(code, problem);
        return new SchemaException(found, 0);
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new SchemaException(found, 0);
        }
    }
}
