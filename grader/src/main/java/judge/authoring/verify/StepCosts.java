package judge.authoring.verify;

import java.util.List;
import java.util.Optional;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.language.ProblemSources;
import judge.engine.language.Program;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import org.jspecify.annotations.Nullable;

/** What inputs cost an accepted Java solution, in counted steps, which are the same on every machine. */
record StepCosts(String name, Signature signature, Program counter) implements AutoCloseable {
    private static final int TRIES = 50;
    private static final int TIME_FACTOR = 10;
    /** Below this no solution's time depends on the input. */
    private static final long NOTABLE_STEPS = 100_000;

    /** Null where its steps cannot be counted. */
    static @Nullable StepCosts of(Judge judge, Problem problem, Solutions.Filed filed) {
        try (Trial trial = judge.open(problem, ProblemSources.of(filed), "", Author.PROBLEM)) {
            return judge.stepCounter(trial)
                    .map(counter -> new StepCosts(filed.name(), problem.signature(), counter))
                    .orElse(null);
        }
    }

    /** 0 where the solution gives no answer, which other checks report. */
    long steps(List<Value> input) {
        Limits limits = counter.request().limits().scaled(TIME_FACTOR);
        return counter.run(counter.entries().get(0), input, limits).answer() instanceof Value.Int steps
                ? steps.value()
                : 0;
    }

    /** An input that costs half as much again as any that is known. */
    Optional<Gap> costlierThan(List<List<Value>> known, ProblemCode code) {
        long most = Math.max(
                NOTABLE_STEPS, known.stream().mapToLong(this::steps).max().orElse(0));
        return new ExtremeSearch(
                        counter.request().problem(),
                        code,
                        inputs -> inputs.stream()
                                .map(input -> new ExtremeSearch.Score(steps(input), 1))
                                .toList())
                .run(TRIES)
                .filter(found -> 2 * found.score().value() > 3 * most)
                .map(found -> new Gap(
                        name + " takes " + Notation.grouped(found.score().value()) + " steps on "
                                + signature.describe(found.input()) + ", over half as many again as on any case",
                        found.input()));
    }

    @Override
    public void close() {
        counter.close();
    }
}
