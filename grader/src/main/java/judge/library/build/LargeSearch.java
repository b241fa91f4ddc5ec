package judge.library.build;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.judging.ProblemCode;
import judge.engine.language.Outcome;
import judge.engine.model.Value;
import judge.engine.problem.inputs.StrongInputs;
import judge.library.imports.StatedTest;

/** Chooses the large inputs: as many of different shapes as there is room and time for, and not all with one answer. */
final class LargeSearch {
    static final String NAME = "a large input";

    private static final int WANTED = 14;
    private static final int FEWEST = 3;
    private static final int DRAWS = 18;

    /** Of the inputs and their answers together. */
    private static final long MOST_CHARACTERS = 5_000_000;

    /** Inputs that are only large numbers take no room, so there may be more. */
    private static final int WANTED_OF_NUMBERS = 36;

    private final ProblemCode code;
    private final Witness lead;
    private final StrongInputs inputs;

    private final Effort effort = new Effort(Duration.ofSeconds(5));
    private final Set<List<Value>> seen = new HashSet<>();
    private final List<StatedTest> answered = new ArrayList<>();
    private final IdentityHashMap<StatedTest, Long> characters = new IdentityHashMap<>();
    private long mostItems = StrongInputs.MOST_ITEMS;
    private int timeOuts;

    LargeSearch(ProblemCode code, Witness lead, StrongInputs inputs) {
        this.code = code;
        this.lead = lead;
        this.inputs = inputs;
    }

    /** {@code written} are by the problem's own generator, and are all kept. {@code rare} are small inputs with a rare answer. */
    List<StatedTest> chosen(List<List<Value>> written, List<List<Value>> rare) {
        written.forEach(this::attempt);
        List<StatedTest> chosen = new ArrayList<>(answered);
        boolean isOfNumbers = lead.trial().request().problem().signature().parameters().stream()
                .noneMatch(parameter -> parameter.type().hasLength());
        int wanted = isOfNumbers ? WANTED_OF_NUMBERS : WANTED;
        for (int number = 0; number < (isOfNumbers ? 3 * DRAWS : DRAWS) && hasTime() && !isEnough(wanted); number++) {
            inputs.large(number, mostItems).ifPresent(this::attempt);
        }
        for (int number = 0;
                number < rare.size() && hasTime() && isLopsided() && characters(answered) < 5 * MOST_CHARACTERS;
                number++) {
            inputs.enlarged(rare.get(number), number, mostItems).ifPresent(this::attempt);
        }
        List<List<StatedTest>> kinds = byKind();
        if (kinds.size() == 2) {
            StatedTest model = kinds.stream()
                    .min(Comparator.comparingInt(List::size))
                    .orElseThrow()
                    .get(0);
            for (int edits = 0; edits < 3 && hasTime(); edits++) {
                inputs.edited(model.input(), model.input()).ifPresent(this::attempt);
            }
        }
        for (StatedTest test : inTurns()) {
            if (!chosen.contains(test)
                    && chosen.size() < wanted + written.size()
                    && (chosen.size() < FEWEST || characters(chosen) + characters(List.of(test)) <= MOST_CHARACTERS)) {
                chosen.add(test);
            }
        }
        return chosen;
    }

    /** The second solution has to answer them too, and may take ten times as long. */
    private boolean hasTime() {
        return effort.isLeft() && !lead.hasSpent(answered.size() < FEWEST ? Panel.FIRSTS_SHARE - 1 : 1);
    }

    private boolean isEnough(int wanted) {
        return (answered.size() >= wanted || (answered.size() >= FEWEST && characters(answered) > MOST_CHARACTERS))
                && (!isLopsided() || characters(answered) > 3 * MOST_CHARACTERS);
    }

    private long characters(List<StatedTest> tests) {
        return tests.stream()
                .mapToLong(test -> requireNonNull(characters.get(test)))
                .sum();
    }

    private List<List<StatedTest>> byKind() {
        return List.copyOf(answered.stream()
                .collect(Collectors.groupingBy(
                        test -> SmallSearch.kindOf(
                                test.input(), lead.answer(test).orElseThrow()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    /** Whether all but a few have the very same answer. */
    private boolean isLopsided() {
        return answered.size()
                        - answered.stream()
                                .collect(Collectors.groupingBy(
                                        test -> lead.answer(test).orElseThrow(), Collectors.counting()))
                                .values()
                                .stream()
                                .max(Long::compare)
                                .orElse(0L)
                < 3;
    }

    /** One of each answer in turn, and otherwise in the order in which they were made. */
    private List<StatedTest> inTurns() {
        Map<Value, Integer> counts = new HashMap<>();
        IdentityHashMap<StatedTest, Integer> turns = new IdentityHashMap<>();
        answered.forEach(test -> turns.put(test, counts.merge(lead.answer(test).orElseThrow(), 1, Integer::sum) / 2));
        return answered.stream()
                .sorted(Comparator.comparing(test -> requireNonNull(turns.get(test))))
                .toList();
    }

    /** Where the solution is too slow for the largest, the next are made smaller. */
    private void attempt(List<Value> input) {
        if (!seen.add(input)
                || (lead.trial().request().problem().has("Cases.java")
                        && code.violation(input).isPresent())) {
            return;
        }
        StatedTest test = new StatedTest(NAME, input, List.of(), false);
        Outcome outcome = lead.run(test);
        if (outcome.hasAnswer()) {
            characters.put(
                    test, (long) Value.list(input, outcome.answer()).notation().length());
            answered.add(test);
        } else if (lead.abstains(test) && ++timeOuts >= 2 && answered.size() < FEWEST) {
            mostItems = Math.max(10, Math.min(mostItems, test.size()) / 8);
        }
    }
}
