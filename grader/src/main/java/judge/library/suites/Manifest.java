package judge.library.suites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.Yaml;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.library.imports.StatedTest;

/** A suite's {@code manifest.yaml}, as openleetcode's {@code TEST_FORMAT.md} describes it. */
public record Manifest(Yaml root) {
    public static Manifest read(Path file) {
        return new Manifest(Yaml.read(file, "the manifest"));
    }

    static final String NAME = "manifest.yaml";

    String title() {
        return root.get("entry", "title").text().strip();
    }

    public long number() {
        return root.get("entry", "id").integer();
    }

    /** By the suite's name for a language. */
    Map<String, Yaml> calls() {
        return root.get("entry", "call").members();
    }

    /** Also where only some of its tests say so, since the order is the problem's to leave open. */
    public boolean ignoresOrder() {
        return Stream.concat(Stream.of(root), root.get("tests").items().stream())
                .anyMatch(part -> part.find("judge", "type")
                        .filter(type -> type.text().equals("ignore_order"))
                        .isPresent());
    }

    /** In the order in which its call passes them, or else in that of its list, since a statement may name them otherwise. */
    private List<String> argumentNames(int count) {
        List<String> passed = new SuiteSignature(this, Optional.empty()).passed();
        return passed.size() == count
                ? passed
                : List.copyOf(root.get("entry", "params").members().keySet());
    }

    /** {@code unreadable} is told of each test that is left out. */
    public List<StatedTest> tests(Signature signature, Consumer<String> unreadable) {
        List<String> names = argumentNames(signature.parameters().size());
        List<StatedTest> tests = new ArrayList<>();
        List<Yaml> listed = root.get("tests").items();
        for (int i = 0; i < listed.size(); i++) {
            Yaml test = listed.get(i);
            String name =
                    test.find("name").filter(Yaml::isScalar).map(Yaml::text).orElse("test " + (i + 1));
            try {
                tests.add(test(test, name, i, signature, names));
            } catch (Refusal e) {
                unreadable.accept(name + ": " + e.getMessage());
            }
        }
        return tests;
    }

    private StatedTest test(Yaml test, String name, int place, Signature signature, List<String> names) {
        if (names.size() != signature.parameters().size()) {
            throw test.fault("its inputs are not the method's");
        }
        if (test.find("call").isPresent()) {
            throw test.fault("it has a call of its own");
        }
        long seed =
                test.find("seed").or(() -> root.find("seed")).map(Yaml::integer).orElse(0L);
        SuiteValues values = new SuiteValues((seed * 1009 + place) * 0x9E3779B97F4A7C15L);
        List<Value> input = IntStream.range(0, names.size())
                .mapToObj(i -> values.read(
                        test.get("in", names.get(i)),
                        signature.parameters().get(i).type()))
                .toList();
        boolean isLiteral = test.get("in").members().values().stream()
                .allMatch(value -> value.find("gen").isEmpty());
        // What is drawn here is not what the suite's own runner draws, so an "out" cannot be of it.
        List<Value> stated = test.find("out")
                .filter(out -> isLiteral && signature.calling() == Signature.Calling.PLAIN)
                .map(out -> values.read(out, signature.answerType()))
                .map(out -> Stream.of(out, SuiteValues.unquoted(out)).distinct().toList())
                .orElse(List.of());
        return new StatedTest(name, input, stated, isLiteral);
    }
}
