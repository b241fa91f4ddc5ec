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
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/** What inputs cost an accepted Java solution, in counted steps, which are the same on every machine. */
final class StepCosts implements AutoCloseable {
    private static final int TRIES = 50;
    private static final int TIME_FACTOR = 10;
    /** Below this no solution's time depends on the input. */
    private static final long NOTABLE_STEPS = 100_000;

    private final String name;
    private final Program counter;

    private StepCosts(String name, Program counter) {
        this.name = name;
        this.counter = counter;
    }

    static Optional<StepCosts> of(Judge judge, Problem problem, Solutions.Filed filed) {
        try (Trial trial = judge.open(problem, ProblemSources.of(filed), "", Author.PROBLEM)) {
            return judge.stepCounter(trial).map(counter -> new StepCosts(filed.name(), counter));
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
    Optional<GapSearch.Gap> costlierThan(List<List<Value>> known, ProblemCode code) {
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
                .map(found -> new GapSearch.Gap(
                        name + " takes " + Notation.grouped(found.score().value()) + " steps", found.input()));
    }

    @Override
    public void close() {
        counter.close();
    }
}
