package judge.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A case of a class: the constructor, and then a sequence of calls. They are counted from 0 here, and from 1 in messages. */
public record Calls(Signature signature, List<Value> input) {
    public int size() {
        return input.get(0).items().size();
    }

    public Signature member(int call) {
        return signature.member(input.get(0).at(call).asText()).orElseThrow();
    }

    public List<Value> arguments(int call) {
        return input.get(1).at(call).items();
    }

    /** Such as {@code get(2)}. */
    public String spelled(int call) {
        return member(call).call(arguments(call));
    }

    /** Such as {@code call 5, get(2)}. */
    public String named(int call) {
        return "call " + Notation.grouped(call + 1L) + ", " + spelled(call);
    }

    /** The input without the calls from {@code start} up to {@code end}. */
    public List<Value> without(int start, int end) {
        return input.stream()
                .<Value>map(list -> new Value.Seq(Stream.concat(
                                list.items().stream().limit(start),
                                list.items().stream().skip(end))
                        .toList()))
                .toList();
    }

    /** The input with other arguments for one call. */
    public List<Value> with(int call, List<Value> arguments) {
        List<Value> all = new ArrayList<>(input.get(1).items());
        all.set(call, new Value.Seq(arguments));
        return List.of(input.get(0), new Value.Seq(all));
    }

    /** The first call whose answers differ; -1 if there is none, or if {@code actual} is not an answer for each call. */
    public int firstWrong(Comparison comparison, Value expected, Value actual) {
        for (int call = 0; actual instanceof Value.Seq && actual.items().size() == size() && call < size(); call++) {
            if (!comparison.matches(expected.at(call), actual.at(call))) {
                return call;
            }
        }
        return -1;
    }
}
