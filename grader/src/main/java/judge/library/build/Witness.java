package judge.library.build;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.language.SourceFiles;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.library.facts.Judging;
import judge.library.imports.StatedTest;

/** One of the solutions that came with a problem, and what it did on the tests that it was given. */
final class Witness implements AutoCloseable {
    /** So that a less careful solution has room. */
    private static final int MEGABYTES = Judging.MEGABYTES / 2;

    private static final int MOST_TIME_OUTS = 3;

    private final Path file;
    private final Trial trial;
    private final IdentityHashMap<StatedTest, Outcome> outcomes = new IdentityHashMap<>();
    private int timeOuts;
    private long spentNanos;

    /** Compiles it. */
    Witness(Judge judge, Problem problem, Path file) {
        Source source = SourceFiles.read(file);
        long millis = 1000 + ProblemFile.usualMillis(source.language());
        this.file = file;
        this.trial = judge.open(
                problem.withLimits(source.language(), new Limits(millis, MEGABYTES)), source, "", Author.PROBLEM);
    }

    Path file() {
        return file;
    }

    Trial trial() {
        return trial;
    }

    LanguageId language() {
        return trial.request().source().language();
    }

    /** Such as "Java", or "Java (doocs-2)". */
    String title() {
        String name = TextFiles.name(file);
        return language().title()
                + (name.equals(language().starterFile())
                        ? ""
                        : " (" + name.replace(language().extension(), "") + ")");
    }

    /** Until it has run out of time on a few, or has used so many of its time limits on all its tests together. */
    void run(List<StatedTest> tests, double limits) {
        timeOuts = 0;
        tests.stream()
                .takeWhile(test -> timeOuts < MOST_TIME_OUTS && !hasSpent(limits))
                .forEach(this::run);
    }

    /** In CPU time, so that a busy machine builds the same cases. */
    boolean hasSpent(double limits) {
        return (double) spentNanos > limits * (double) trial.request().limits().cpuNanos();
    }

    Outcome run(StatedTest test) {
        return outcomes.computeIfAbsent(test, unused -> {
            Outcome outcome = trial.run(test.input(), trial.request().limits());
            if (outcome.verdict() == Verdict.JE) {
                throw new JudgeFault(outcome.message());
            }
            spentNanos += outcome.usage().cpuNanos();
            timeOuts += outcome.verdict() == Verdict.TLE ? 1 : 0;
            return !outcome.hasAnswer() || trial.isAnswer(test.input(), outcome.answer())
                    ? outcome
                    : Outcome.failed(
                            Verdict.WA,
                            "returned " + Notation.brief(outcome.answer()) + ", which is no "
                                    + trial.request().problem().signature().answerType(),
                            "",
                            outcome.usage());
        });
    }

    Optional<Outcome> outcome(StatedTest test) {
        return Optional.ofNullable(outcomes.get(test));
    }

    Optional<Value> answer(StatedTest test) {
        return outcome(test).filter(Outcome::hasAnswer).map(Outcome::answer);
    }

    /** Whether it was not asked, or ran out of something, which says nothing against another's answer. */
    boolean abstains(StatedTest test) {
        return outcome(test)
                .filter(outcome ->
                        !List.of(Verdict.TLE, Verdict.MLE, Verdict.OLE).contains(outcome.verdict()))
                .isEmpty();
    }

    /** Whether its answer is not of the method's type, as where the input was too large for the answer to fit. */
    boolean overflows(StatedTest test) {
        return outcome(test).filter(outcome -> outcome.verdict() == Verdict.WA).isPresent();
    }

    String account(StatedTest test) {
        return title() + " "
                + outcome(test)
                        .map(outcome ->
                                outcome.hasAnswer() ? "gives " + Notation.brief(outcome.answer()) : outcome.message())
                        .orElse("had no time for it");
    }

    @Override
    public void close() {
        trial.close();
    }
}
