package judge.authoring.verify;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.Author;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.Trial;
import judge.engine.language.ProblemSources;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Expectation;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;

/** Checks that each shipped solution gets the verdict it is filed under, with time to spare on this machine. */
final class SolutionChecks {
    private static final String SCALE_ADVICE =
            " Change the limit or the cases; if it is this machine, 'judge doctor' suggests a JUDGE_TIME_SCALE.";

    private final Judge judge;
    private final Problem problem;
    private final List<Case> cases;
    private final CheckLog log;
    private final Map<LanguageId, Long> measured = new EnumMap<>(LanguageId.class);

    SolutionChecks(Judge judge, Problem problem, List<Case> cases, CheckLog log) {
        this.judge = judge;
        this.problem = problem;
        this.cases = cases;
        this.log = log;
    }

    void checkAll() {
        List<String> shelves = Arrays.stream(Solutions.Shelf.values())
                .map(Solutions.Shelf::folderName)
                .toList();
        for (Path entry : TextFiles.list(problem.folder().resolve("solutions"))) {
            if (!shelves.contains(TextFiles.name(entry))
                    && !TextFiles.name(entry).equals(Expectation.FILE)) {
                log.fault("solutions/" + entry.getFileName() + " is never checked: solutions go in "
                        + String.join(", ", shelves) + "." + Spelling.suggestion(TextFiles.name(entry), shelves));
            }
        }
        List<Solutions.Filed> solutions = Solutions.of(problem);
        Stream.of(Solutions.Shelf.values())
                .flatMap(shelf -> TextFiles.list(shelf.in(problem.folder())).stream())
                .filter(entry -> !Solutions.isSetAside(TextFiles.name(entry))
                        && !TextFiles.name(entry).equals("__pycache__"))
                .filter(entry ->
                        solutions.stream().noneMatch(filed -> filed.file().equals(entry)))
                .forEach(entry -> log.warning(problem.folder().relativize(entry)
                        + " is never checked: a solution is a file, or a folder of files in one language."));
        for (Solutions.Filed filed : solutions) {
            Optional<String> objection = judge.objectionToCodeOf(problem, filed.language());
            if (objection.isPresent()) {
                log.warning(filed.name() + " was skipped. " + objection.get());
                continue;
            }
            try {
                judge.language(filed.language()).toolchain();
            } catch (Refusal missing) {
                log.warning(filed.name() + " was skipped. " + missing.getMessage());
                continue;
            }
            log.attempt(() -> check(filed));
            Mistake.pointer(filed)
                    .filter(opening -> Mistake.of(problem, filed).reason().isEmpty())
                    .ifPresent(opening -> log.fault(filed.name()
                            + " points to the editorial, but no passage there starts with '" + opening + "'."));
        }
        if (!measured.isEmpty()) {
            log.suggestedLimits(TimeLimits.suggested(measured, judge.timeScale()));
        }
    }

    private void check(Solutions.Filed filed) {
        try (Trial trial = judge.open(problem, ProblemSources.of(filed), "", Author.PROBLEM)) {
            Expectation due = Expectation.of(problem, filed);
            boolean isSlow = due.verdicts().equals(Set.of(Verdict.TLE));
            // A slow solution would be as slow again in each later group.
            Trial.Extent extent = isSlow && due.score() == null
                    ? Trial.Extent.TO_FIRST_FAILURE
                    : Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE;
            Judgement judgement = trial.judge(cases, extent, result -> {});
            Limits limits = trial.request().limits();
            String limit = Notation.duration(limits.cpuNanos());
            if (judgement.verdict() == Verdict.TLE && filed.shelf() == Solutions.Shelf.REFERENCE) {
                List<Value> input = judgement.failure().orElseThrow().testCase().arguments();
                measure(filed, trial.run(input, limits.scaled(10)).usage().cpuNanos());
            }
            if (!isMet(due, trial, judgement)) {
                log.fault(filed.name() + " must get " + due.verdictWords() + ", but gets " + judgement.verdict() + ": "
                        + judgement.message());
            } else if (!due.allows(judgement.score())) {
                log.fault(filed.name() + " must earn " + due.scoreWords() + " points, but earns " + judgement.score());
            } else if (due.verdicts().equals(Set.of(Verdict.AC))) {
                long slowest = slowest(trial, judgement, limits);
                measure(filed, slowest);
                if (2 * slowest > limits.cpuNanos()) {
                    log.fault(filed.name() + " takes " + Notation.duration(slowest) + ", more than half the limit of "
                            + limit + "." + SCALE_ADVICE);
                } else {
                    log.passed(filed.name() + ": AC in " + Notation.duration(slowest) + " of " + limit);
                }
            } else if (isSlow && !isClearlyTooSlow(trial, judgement, limits)) {
                log.fault(filed.name() + " needs less than 1.5 times the limit of " + limit + "." + SCALE_ADVICE);
            } else {
                log.passed(filed.name() + ": " + judgement.verdict() + ", " + judgement.score() + " points");
            }
        }
    }

    private boolean isMet(Expectation due, Trial trial, Judgement judgement) {
        return Expectation.includes(due.verdicts(), judgement.verdict())
                || (Expectation.includes(due.before(), judgement.verdict())
                        && cases.stream()
                                .map(one -> trial.attempt(one, trial.request().limits()))
                                .anyMatch(result ->
                                        !result.passed() && Expectation.includes(due.verdicts(), result.verdict())));
    }

    /** Of each language its quickest solution counts, since some are accepted to show that a slower way passes. */
    private void measure(Solutions.Filed filed, long nanos) {
        measured.merge(filed.language(), nanos, Math::min);
    }

    /** A case that looks slow is measured again, as noise only ever adds time. */
    private static long slowest(Trial trial, Judgement judgement, Limits limits) {
        long slowest = 0;
        for (CaseResult result : judgement.cases()) {
            long nanos = result.outcome().usage().cpuNanos();
            for (int again = 0; again < 3 && 2 * nanos > limits.cpuNanos(); again++) {
                nanos = Math.min(
                        nanos,
                        trial.run(result.testCase().arguments(), limits).usage().cpuNanos());
            }
            slowest = Math.max(slowest, nanos);
        }
        return slowest;
    }

    private boolean isClearlyTooSlow(Trial trial, Judgement judgement, Limits limits) {
        Case first = judgement.failure().orElseThrow().testCase();
        // A run is stopped at 1.25 times its limit.
        return cases.subList(cases.indexOf(first), cases.size()).stream()
                .anyMatch(one -> trial.run(one.arguments(), limits.scaled(1.5 / 1.25))
                        .usage()
                        .killed());
    }
}
