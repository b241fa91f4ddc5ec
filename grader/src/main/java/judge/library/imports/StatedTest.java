package judge.library.imports;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.TypedValues;
import judge.engine.problem.inputs.SmallInputs;
import org.jspecify.annotations.Nullable;

/**
 * An input to build a case from.
 *
 * @param stated the ways to read the answer that came with it; none if none did
 * @param isLiteral whether someone wrote it out, so that it may serve as an example
 */
public record StatedTest(String name, List<Value> input, List<Value> stated, boolean isLiteral) {
    public long size() {
        return SmallInputs.length(new Value.Seq(input));
    }

    private record Line(Map<String, Value> input, @Nullable Value expected) {}

    /** As a file of cases, in which an answer may be missing. */
    public static String format(Signature signature, List<StatedTest> tests) {
        return tests.stream()
                .map(test -> JsonText.of(
                        new Line(signature.byName(test.input), test.stated.isEmpty() ? null : test.stated.get(0))))
                .collect(joining(",\n", "[\n", "\n]\n"));
    }

    /** The arguments go by their places, since another source may have named them otherwise. Those that do not fit are left out. */
    public static List<StatedTest> read(Path file, Signature signature, String name) {
        List<StatedTest> tests = new ArrayList<>();
        for (Json item : Files.exists(file) ? Json.read(file).items() : List.<Json>of()) {
            try {
                List<Json> given = List.copyOf(item.get("input").members().values());
                if (given.size() == signature.parameters().size()) {
                    List<Value> input = TypedValues.arguments(given, signature);
                    tests.add(new StatedTest(
                            name,
                            input,
                            item.has("expected")
                                    ? List.of(TypedValues.answer(item.get("expected"), signature, input))
                                    : List.of(),
                            true));
                }
            } catch (Refusal ofAnotherSignature) {
                // It stays in its file.
            }
        }
        return tests;
    }
}
