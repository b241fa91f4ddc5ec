package judge.authoring.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.cases.CaseBuilder;
import judge.engine.judging.ProblemCode;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Bounds;
import judge.engine.problem.Problem;

/**
 * Looks for the valid input on which some measure is highest. It breeds short inputs, which are quick to measure, and
 * then stretches the best of them in stages up to the bounds. It is seeded and counts its tries, so it always finds the
 * same.
 */
final class ExtremeSearch {
    static final int FIRST_LENGTH = 60;
    private static final int STRETCH = 4;
    private static final int SURVIVORS = 6;
    private static final int ITEMS_IN_A_BATCH = 200_000;

    private final Problem problem;
    private final ProblemCode code;
    private final Measure measure;
    private final Random random = new Random(CaseBuilder.PUBLISHED_SEED);
    private final Set<List<InputPattern>> tried = new HashSet<>();
    private List<Found> best = new ArrayList<>();

    /** Higher is better; {@code hint} tells apart inputs of one value. */
    record Score(long value, long hint) {}

    interface Measure {
        /** A score for each input, or none at all if they cannot be measured. */
        List<Score> of(List<List<Value>> inputs);
    }

    record Found(List<InputPattern> patterns, Score score) {
        List<Value> input() {
            return inputOf(patterns);
        }
    }

    ExtremeSearch(Problem problem, ProblemCode code, Measure measure) {
        this.problem = problem;
        this.code = code;
        this.measure = measure;
    }

    /** Whether a problem's bounds and rules say which inputs are valid, and they are all numbers and arrays of them. */
    static boolean canInvent(Problem problem) {
        List<Signature.Parameter> parameters = problem.signature().parameters();
        return problem.hasGenerator()
                && !problem.isProgram()
                && !parameters.isEmpty()
                && IntStream.range(0, parameters.size()).allMatch(i -> {
                    ValueType type = parameters.get(i).type();
                    Bounds bounds = problem.bounds().get(i);
                    return bounds.value().min() > -(1L << 61)
                            && bounds.value().max() < 1L << 61
                            && (type.isInteger()
                                    || (type.kind() == ValueType.Kind.ARRAY
                                            && type.element().isInteger()
                                            && bounds.length().max() <= 1_000_000));
                });
    }

    /** {@code tries} is for the first stage. Later ones get fewer, as their inputs are longer. */
    Optional<Found> run(int tries) {
        long longest = IntStream.range(0, problem.bounds().size())
                .filter(this::isList)
                .mapToLong(i -> problem.bounds().get(i).length().max())
                .max()
                .orElse(1);
        int length = (int) Math.min(FIRST_LENGTH, longest);
        consider(Stream.generate(() -> drawn(length)).limit(tries / 2).toList(), length);
        breed(tries / 2, length);
        for (int stage = length;
                stage < longest && !best.isEmpty() && best.get(0).score().hint() > 0; ) {
            int next = (int) Math.min(longest, (long) stage * STRETCH);
            List<List<InputPattern>> stretched = best.stream()
                    .map(found -> IntStream.range(0, found.patterns().size())
                            .mapToObj(i -> found.patterns().get(i).stretched(lengthOf(i, next)))
                            .toList())
                    .toList();
            consider(stretched, next);
            breed((int) (tries / 2.0 / Math.sqrt((double) next / length)), next);
            stage = next;
        }
        return best.stream().findFirst();
    }

    private boolean isList(int parameter) {
        return problem.signature().parameters().get(parameter).type().isContainer();
    }

    private int lengthOf(int parameter, int stage) {
        return isList(parameter)
                ? (int) Math.max(1, problem.bounds().get(parameter).length().clamp(stage))
                : 1;
    }

    private List<InputPattern> drawn(int stage) {
        // Now and then one shorter, as the length's parity decides many games.
        int length = stage - random.nextInt(2);
        return IntStream.range(0, problem.bounds().size())
                .mapToObj(i -> InputPattern.drawn(problem.bounds().get(i), isList(i), lengthOf(i, length), random))
                .toList();
    }

    private void breed(int tries, int stage) {
        int brood = Math.max(4, tries / 30);
        for (int born = 0; born < tries && !best.isEmpty(); born += brood) {
            consider(Stream.generate(() -> child(stage)).limit(brood).toList(), stage);
        }
    }

    private List<InputPattern> child(int stage) {
        List<InputPattern> parent =
                best.get(random.nextInt(1 + random.nextInt(best.size()))).patterns();
        for (int attempt = 0; attempt < 50; attempt++) {
            List<InputPattern> child = new ArrayList<>(parent);
            do {
                int parameter = random.nextInt(child.size());
                child.set(parameter, child.get(parameter).varied(random));
            } while (random.nextInt(3) == 0);
            if (!tried.contains(child)
                    && IntStream.range(0, child.size())
                            .allMatch(i -> child.get(i).length() <= lengthOf(i, stage))) {
                return child;
            }
        }
        return parent;
    }

    private void consider(List<List<InputPattern>> candidates, int stage) {
        List<List<InputPattern>> fresh = candidates.stream().filter(tried::add).toList();
        int batch = Math.max(1, ITEMS_IN_A_BATCH / stage);
        for (int from = 0; from < fresh.size(); from += batch) {
            List<List<InputPattern>> some = fresh.subList(from, Math.min(fresh.size(), from + batch));
            List<List<Value>> inputs = some.stream().map(ExtremeSearch::inputOf).toList();
            List<Optional<String>> violations = code.violations(inputs);
            List<Integer> valid = IntStream.range(0, some.size())
                    .filter(i -> violations.get(i).isEmpty())
                    .boxed()
                    .toList();
            List<Score> scores = valid.isEmpty()
                    ? List.of()
                    : measure.of(valid.stream().map(inputs::get).toList());
            for (int i = 0; i < scores.size(); i++) {
                best.add(new Found(some.get(valid.get(i)), scores.get(i)));
            }
        }
        // One for each score, so that the survivors are not all spellings of one input.
        Set<Score> seen = new HashSet<>();
        best = best.stream()
                .sorted(Comparator.<Found>comparingLong(found -> -found.score().value())
                        .thenComparingLong(found -> -found.score().hint()))
                .filter(found -> seen.add(found.score()))
                .limit(SURVIVORS)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Value> inputOf(List<InputPattern> patterns) {
        return patterns.stream().map(InputPattern::value).toList();
    }
}
