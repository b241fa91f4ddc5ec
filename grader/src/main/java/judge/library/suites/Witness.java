package judge.library.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.judging.Author;
import judge.engine.judging.Judge;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;

/**
 * One of a suite's solutions, and what it did on each test.
 *
 * @param megabytes the memory that it needed to be given
 */
record Witness(LanguageId language, List<Outcome> outcomes, int megabytes) {
    private static final int USUAL_MEGABYTES = 256;
    private static final int MOST_MEGABYTES = 1024;
    private static final int MOST_TIME_OUTS = 3;

    /** The tests are in order of size, so after a few time-outs the rest would be more. */
    static Witness of(Judge judge, Problem problem, Source source, List<Manifest.Test> tests) {
        Witness usual = run(judge, problem, source, tests, USUAL_MEGABYTES);
        return usual.outcomes.stream().anyMatch(outcome -> outcome.verdict() == Verdict.MLE)
                ? run(judge, problem, source, tests, MOST_MEGABYTES)
                : usual;
    }

    private static Witness run(Judge judge, Problem problem, Source source, List<Manifest.Test> tests, int megabytes) {
        LanguageId language = source.language();
        Problem roomy = problem.withLimits(language, new Limits(2000 + ProblemFile.usualMillis(language), megabytes));
        List<Outcome> outcomes = new ArrayList<>();
        try (Trial trial = judge.open(roomy, source, "", Author.PROBLEM)) {
            int timeOuts = 0;
            for (Manifest.Test test : tests) {
                String skipped = "was not run, after running out of time on smaller inputs";
                Outcome outcome = timeOuts >= MOST_TIME_OUTS && test.size() > 20
                        ? Outcome.failed(Verdict.TLE, skipped, "", Outcome.Usage.NONE)
                        : trial.run(test.input(), trial.request().limits());
                if (outcome.verdict() == Verdict.JE) {
                    throw new JudgeFault(outcome.message());
                }
                timeOuts += outcome.verdict() == Verdict.TLE ? 1 : 0;
                outcomes.add(
                        !outcome.hasAnswer() || trial.isAnswer(test.input(), outcome.answer())
                                ? outcome
                                : Outcome.failed(
                                        Verdict.WA,
                                        "returned " + Notation.brief(outcome.answer()) + ", which is no "
                                                + problem.signature().answerType(),
                                        "",
                                        outcome.usage()));
            }
        }
        return new Witness(language, outcomes, megabytes);
    }

    boolean compiles() {
        return outcomes.get(0).verdict() != Verdict.CE;
    }

    Optional<Value> answer(int test) {
        return Optional.of(outcomes.get(test)).filter(Outcome::hasAnswer).map(Outcome::answer);
    }

    String account(int test) {
        return language.title() + " "
                + answer(test)
                        .map(answer -> "gives " + Notation.brief(answer))
                        .orElse(outcomes.get(test).message());
    }
}
