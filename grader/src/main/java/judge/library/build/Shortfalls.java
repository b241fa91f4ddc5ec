package judge.library.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.Notation;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.library.imports.StatedTest;

/**
 * Why the cases that were drawn for a problem still cannot vouch for a solution.
 *
 * @param largestSize of an input that its bounds allow, roughly
 */
record Shortfalls(Problem problem, Agreement agreement, long largestSize) {
    private static final long SHORT = 200;
    private static final long NO_OVERFLOW = 1000;
    private static final int FEWEST_CASES = 25;

    /** Where no overflow can explain it, solutions that differ were most likely given an input that breaks a rule. */
    List<StatedTest> suspects() {
        List<Witness> leading = agreement
                .witnesses()
                .subList(0, Math.min(2, agreement.witnesses().size()));
        return agreement.disputed().stream()
                .filter(test -> test.name().equals(LibraryBuild.DRAWN)
                        && test.size() <= SHORT
                        && magnitude(new Value.Seq(test.input())) <= NO_OVERFLOW)
                .filter(test -> leading.stream().noneMatch(witness -> witness.overflows(test)))
                .filter(test -> leading.stream()
                                .map(witness -> witness.answer(test)
                                        .map(Value::notation)
                                        .orElse(witness.title()))
                                .distinct()
                                .count()
                        > 1)
                .toList();
    }

    private static long magnitude(Value value) {
        return value instanceof Value.Seq
                ? value.items().stream().mapToLong(Shortfalls::magnitude).max().orElse(0)
                : value instanceof Value.Int number ? Math.abs(number.value()) : 0;
    }

    /** {@code tests} are those that became cases. */
    List<String> of(List<StatedTest> tests) {
        List<String> shortfalls = new ArrayList<>();
        if (agreement.witnesses().stream()
                .limit(2)
                .noneMatch(witness -> witness.language().is(LanguageDescriptor.Trait.BOUNDLESS_INTEGERS))) {
            shortfalls.add("no solution in a language without overflow confirms its answers");
        }
        long largest = tests.stream().mapToLong(StatedTest::size).max().orElse(0);
        if (5 * largest < largestSize) {
            shortfalls.add("its longest input has " + Notation.count(largest, "item") + ", where about "
                    + Notation.grouped(largestSize) + " are allowed, so a slow solution may pass");
        }
        Map<Value, Long> answers = tests.stream()
                .flatMap(test -> agreement.kept(test).stream())
                .collect(Collectors.groupingBy(answer -> answer, Collectors.counting()));
        long others =
                tests.size() - answers.values().stream().max(Long::compare).orElse(0L);
        boolean hasEveryInput = !problem.signature().isClass()
                && problem.signature().parameters().stream()
                        .allMatch(parameter -> parameter.type().isInteger())
                && SmallInputs.first(problem, 1000).size() < 1000;
        if (!hasEveryInput && (tests.size() < FEWEST_CASES || others < 5)) {
            shortfalls.add(
                    tests.size() < FEWEST_CASES
                            ? "only " + Notation.count(tests.size(), "input") + " could be made for it"
                            : "nearly all its cases have one answer");
        }
        return shortfalls;
    }
}
