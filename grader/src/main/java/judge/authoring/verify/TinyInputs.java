package judge.authoring.verify;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.cases.CaseBuilder;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.model.bounds.Bounds;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.DrawnInputs;
import judge.engine.problem.inputs.SmallInputs;

/** A dense sample of a problem's tiny inputs, with the reference's answers, from the smallest up. */
final class TinyInputs {
    private static final int FIRST_NUMBERS = 1200;
    private static final int FIRST_LISTS = 4000;
    private static final int DRAWN = 30_000;
    private static final int LONGEST = 11;
    private static final int ALONE_IN_A_BATCH = 200;
    static final int BATCH = 2000;

    private TinyInputs() {}

    /** The first in order of size, and where there are lists, many short ones of a few small values. */
    static List<Case> of(Problem problem, ProblemCode code, Reference reference) {
        boolean lists = problem.signature().parameters().stream()
                .anyMatch(parameter -> parameter.type().isContainer());
        Set<List<Value>> inputs = new LinkedHashSet<>(SmallInputs.first(problem, lists ? FIRST_LISTS : FIRST_NUMBERS));
        Random random = new Random(CaseBuilder.PUBLISHED_SEED);
        for (int i = 0; lists && !inputs.isEmpty() && i < DRAWN; i++) {
            inputs.add(drawn(problem, random));
        }
        if (problem.shapes().generates()) {
            inputs.addAll(new DrawnInputs(problem, 0).tiny(BATCH));
        }
        List<List<Value>> valid =
                code.valid(inputs.stream().sorted(SmallInputs.bySize()).toList());
        List<Case> cases = new ArrayList<>();
        Trial trial = reference.trial();
        for (int from = 0; from < valid.size(); from += BATCH) {
            List<List<Value>> batch = valid.subList(from, Math.min(valid.size(), from + BATCH));
            List<Outcome> answers = trial.sweep(batch, trial.request().limits()).orElse(List.of());
            // One input that the reference declines ends a sweep.
            if (answers.isEmpty() && problem.shapes().generates()) {
                IntStream.range(0, Math.min(batch.size(), ALONE_IN_A_BATCH))
                        .mapToObj(i -> batch.get(i * batch.size() / Math.min(batch.size(), ALONE_IN_A_BATCH)))
                        .forEach(input -> reference.allowed(input).ifPresent(cases::add));
            }
            for (int i = 0; i < answers.size(); i++) {
                cases.add(new Case("", i + 1, batch.get(i), answers.get(i).answer()));
            }
        }
        return cases;
    }

    private static List<Value> drawn(Problem problem, Random random) {
        List<Value> input = new ArrayList<>();
        int spread = 2 + random.nextInt(8);
        for (int i = 0; i < problem.bounds().size(); i++) {
            Bounds bounds = problem.bounds().get(i);
            long least = bounds.value().clamp(-spread / 2);
            Supplier<Value> number = () -> new Value.Int(bounds.value().clamp(least + random.nextInt(spread)));
            input.add(
                    problem.signature().parameters().get(i).type().isInteger()
                            ? number.get()
                            : new Value.Seq(Stream.generate(number)
                                    .limit(bounds.length().clamp(1 + random.nextInt(LONGEST)))
                                    .toList()));
        }
        return input;
    }
}
