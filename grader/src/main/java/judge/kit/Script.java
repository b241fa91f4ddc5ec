package judge.kit;

import java.util.ArrayList;
import java.util.List;

/** The calls of one case of a class, for a generator to add. */
public final class Script {
    private final List<String> calls = new ArrayList<>();
    private final List<List<Object>> arguments = new ArrayList<>();

    /** Begins with the constructor. */
    public Script(String className, Object... given) {
        call(className, given);
    }

    public Script call(String method, Object... given) {
        calls.add(method);
        arguments.add(List.of(given));
        return this;
    }

    public void addTo(Inputs inputs, String group) {
        inputs.add(group, calls, arguments);
    }
}
