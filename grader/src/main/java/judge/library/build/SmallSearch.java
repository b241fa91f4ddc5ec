package judge.library.build;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Limits;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.engine.problem.inputs.StrongInputs;

/** Tries many short inputs on one solution, edits those whose answer is rare, and chooses some of every answer. */
final class SmallSearch {
    private static final int ROUNDS = 5;
    private static final int EDITS_IN_A_ROUND = 300;
    private static final int BATCH = 150;
    private static final long SHORT = 60;
    private static final long SWEEP_MILLIS = 250;
    private static final int MOST_FAILURES = 6;
    private static final int MOST_SLOW_SWEEPS = 4;

    private final Problem problem;
    private final ProblemCode code;
    private final Trial trial;
    private final StrongInputs inputs;
    private final Random random;

    private final Set<List<Value>> seen = new HashSet<>();
    private final Map<List<Value>, Value> answers = new LinkedHashMap<>();

    /** Those that differ by one edit from an input with another answer. */
    private final Set<List<Value>> nearMisses = new HashSet<>();

    /** Those that the solution crashed on. */
    private final List<List<Value>> failed = new ArrayList<>();

    private final Set<List<Value>> edited = new HashSet<>();
    private int failures;
    private int slowSweeps;

    SmallSearch(Problem problem, ProblemCode code, Trial trial, StrongInputs inputs) {
        this.problem = problem;
        this.code = code;
        this.trial = trial;
        this.inputs = inputs;

        this.random = new Random(problem.listing().order());
    }

    /** {@code known} are inputs to start from, such as the examples. */
    List<List<Value>> chosen(List<List<Value>> known) {
        boolean isClass = problem.signature().isClass();
        List<List<Value>> least = tried(
                isClass
                        ? List.of()
                        : SmallInputs.first(problem, 24).stream()
                                .filter(input -> problem.violation(input).isEmpty())
                                .toList());
        tried(known.stream().filter(input -> size(input) <= SHORT).toList());
        tried(drawn(Shapes.Scale.SMALL, isClass ? 100 : 400));
        List<List<Value>> edges = tried(drawn(Shapes.Scale.EDGES, 80));
        List<List<Value>> middle = tried(drawn(Shapes.Scale.MIDDLE, isClass ? 12 : 36));
        for (int round = 0;
                round < ROUNDS && !isClass && !answers.isEmpty() && slowSweeps < MOST_SLOW_SWEEPS;
                round++) {
            edit();
        }
        Set<List<Value>> chosen = new LinkedHashSet<>(least.subList(0, Math.min(least.size(), 24)));
        chosen.addAll(varied(edges, 24));
        chosen.addAll(varied(middle, 18));
        chosen.addAll(varied(
                answers.keySet().stream()
                        .filter(input -> size(input) <= (isClass ? 10 : 2) * SHORT && !chosen.contains(input))
                        .toList(),
                isClass ? 50 : 110));
        chosen.addAll(failed);
        return chosen.stream().sorted(SmallInputs.bySize()).toList();
    }

    private static long size(List<Value> input) {
        return SmallInputs.length(new Value.Seq(input));
    }

    private List<List<Value>> drawn(Shapes.Scale scale, int count) {
        Effort effort = new Effort(Duration.ofSeconds(1));
        return IntStream.range(0, count)
                .takeWhile(number -> effort.isLeft())
                .mapToObj(number -> inputs.next(scale, scale == Shapes.Scale.SMALL ? number % 120 : number))
                .flatMap(Optional::stream)
                .filter(input -> size(input) <= 20_000)
                .toList();
    }

    /** Each answer is as likely to have an input of it edited as any other, however rare it is. */
    private void edit() {
        List<List<List<Value>>> byAnswer = List.copyOf(byAnswer(
                answers.keySet().stream().filter(input -> size(input) <= SHORT).toList()));
        Map<List<Value>, List<Value>> origins = new LinkedHashMap<>();
        for (int edits = 0; edits < EDITS_IN_A_ROUND && !byAnswer.isEmpty(); edits++) {
            List<List<Value>> alike = byAnswer.get(random.nextInt(byAnswer.size()));
            List<Value> origin = alike.get(Math.max(random.nextInt(alike.size()), random.nextInt(alike.size())));
            inputs.edited(origin, alike.get(random.nextInt(alike.size())))
                    .ifPresent(edited -> origins.putIfAbsent(edited, origin));
        }
        List<List<Value>> fresh = tried(List.copyOf(origins.keySet()));
        edited.addAll(fresh);
        fresh.stream()
                .filter(input -> !kindOf(input).equals(kindOf(requireNonNull(origins.get(input)))))
                .forEach(nearMisses::add);
    }

    private Object kindOf(List<Value> input) {
        return kindOf(input, requireNonNull(answers.get(input)));
    }

    /** An answer with parts is nearly always new, so only its length counts, and whether it is the input again. */
    static Object kindOf(List<Value> input, Value answer) {
        if (answer instanceof Value.Seq
                || (answer instanceof Value.Text text && text.value().length() > 8)) {
            return List.of(
                    Math.min(Shape.lengthOf(answer), 12),
                    input.contains(answer),
                    answer instanceof Value.Seq ? Math.min(new HashSet<>(answer.items()).size(), 4) : 0);
        }
        return answer instanceof Value.Int number && Math.abs(number.value()) > 20
                ? List.of(Long.signum(number.value()) * Long.numberOfLeadingZeros(Math.abs(number.value())))
                : answer instanceof Value.Real real ? List.of(Math.getExponent(real.value())) : answer;
    }

    private Collection<List<List<Value>>> byAnswer(List<List<Value>> some) {
        return some.stream()
                .collect(Collectors.groupingBy(this::kindOf, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** One of each answer in turn. Of one answer, half are near misses, and the longer have the better chance. */
    private List<List<Value>> varied(List<List<Value>> some, int count) {
        Map<List<Value>, Double> places = new HashMap<>();
        for (List<List<Value>> alike : byAnswer(some)) {
            for (List<List<Value>> half : alike.stream()
                    .collect(Collectors.partitioningBy(nearMisses::contains))
                    .values()) {
                Map<List<Value>, Double> luck = new HashMap<>();
                half.forEach(input ->
                        luck.put(input, Math.log(random.nextDouble()) / (double) Math.min(size(input), 24)));
                List<List<Value>> ranked = half.stream()
                        .sorted(Comparator.comparing(input -> -requireNonNull(luck.get(input))))
                        .toList();
                for (int place = 0; place < ranked.size(); place++) {
                    places.put(ranked.get(place), place + random.nextDouble());
                }
            }
        }
        return some.stream()
                .sorted(Comparator.comparing(input -> requireNonNull(places.get(input))))
                .limit(count)
                .toList();
    }

    /** Some of its inputs with the rarest kind of answer, the longer first. */
    List<List<Value>> rare() {
        return byAnswer(answers.keySet().stream()
                        .filter(input -> size(input) <= SHORT)
                        .toList())
                .stream()
                .sorted(Comparator.comparingInt(alike -> (int)
                        alike.stream().filter(input -> !edited.contains(input)).count()))
                .findFirst()
                .map(alike -> varied(alike, 12))
                .orElse(List.of());
    }

    /** Returns those that are new and valid, and that it answers quickly. */
    private List<List<Value>> tried(List<List<Value>> offered) {
        List<List<Value>> valid = code.valid(offered.stream().filter(seen::add).toList());
        failures = 0;
        for (int from = 0; from < valid.size(); from += BATCH) {
            sweep(valid.subList(from, Math.min(valid.size(), from + BATCH)));
        }
        return valid.stream().filter(answers::containsKey).toList();
    }

    /** Where a batch fails as a whole, its inputs are run one by one, for as long as the batch had. */
    private void sweep(List<List<Value>> batch) {
        Limits limits = trial.request().limits().withCpuMillis(SWEEP_MILLIS);
        Optional<List<Outcome>> swept = slowSweeps < MOST_SLOW_SWEEPS ? trial.sweep(batch, limits) : Optional.empty();
        slowSweeps += swept.isEmpty() ? 1 : 0;
        long spentNanos = 0;
        for (int i = 0; i < batch.size() && failures < MOST_FAILURES && spentNanos < limits.cpuNanos(); i++) {
            Outcome outcome = swept.isPresent() ? swept.get().get(i) : trial.run(batch.get(i), limits);
            spentNanos += outcome.usage().cpuNanos();
            if (outcome.hasAnswer() && trial.isAnswer(batch.get(i), outcome.answer())) {
                answers.put(batch.get(i), outcome.answer());
            } else {
                failures++;
                if (outcome.verdict() == Verdict.RE && failed.size() < 2 * MOST_FAILURES) {
                    failed.add(batch.get(i));
                }
            }
        }
    }
}
