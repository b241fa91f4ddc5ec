package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Points;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A judgement as scripts and pages get it, and as a server stores it. The fields that may be null are those that a
 * submission which never reached the judge lacks.
 *
 * @param headline what to show in place of the verdict and the score; null unless those would say too much
 */
public record JudgementReport(
        @Nullable String problem,
        @Nullable LanguageId language,
        Verdict verdict,
        @Nullable Points score,
        @Nullable Points maxScore,
        String message,
        @Nullable String details,
        @Nullable List<String> notes,
        @Nullable Double cpuMillis,
        @Nullable Long memoryBytes,
        @Nullable Limits limits,
        List<GroupSummary> groups,
        List<CaseSummary> cases,
        @Nullable Failure failure,
        Problem.@Nullable Checked checked,
        @Nullable String headline) {
    private static final int LONGEST_PRINT = 1000;

    /** The release stored a run without its groups and cases. */
    public JudgementReport {
        groups = Objects.requireNonNullElse(groups, List.of());
        cases = Objects.requireNonNullElse(cases, List.of());
    }

    public record GroupSummary(String name, Verdict verdict, Points score, Points maxScore, int passed, int size) {}

    public record CaseSummary(
            String group,
            int index,
            Verdict verdict,
            double cpuMillis,
            @Nullable String printed) {}

    /** A failed case in full. Its input is by parameter, and {@code actual} is null where there was no answer. */
    public record Failure(Map<String, Value> input, Value expected, Value actual, Verdict verdict, String message) {
        public static Failure of(Problem problem, CaseResult result) {
            Case failed = result.testCase();
            Map<String, Value> input = problem.signature().byName(failed.arguments());
            return new Failure(input, failed.expected(), result.outcome().answer(), result.verdict(), result.message());
        }
    }

    public static JudgementReport of(Judgement judgement) {
        Problem problem = judgement.problem();
        List<GroupSummary> groups = new ArrayList<>();
        for (GroupResult group : judgement.groups()) {
            Points score = Points.of(group.score());
            Points most = Points.of(group.group().points());
            String name = group.group().name();
            groups.add(new GroupSummary(name, group.verdict(), score, most, group.passedCount(), group.size()));
        }
        List<CaseSummary> cases = new ArrayList<>();
        for (CaseResult result : judgement.cases()) {
            Outcome.Usage usage = result.outcome().usage();
            String printed =
                    usage.printed().substring(0, Math.min(usage.printed().length(), LONGEST_PRINT));
            Case run = result.testCase();
            String shown = printed.isEmpty() ? null : printed;
            cases.add(new CaseSummary(run.group(), run.index(), result.verdict(), millis(usage.cpuNanos()), shown));
        }
        return new JudgementReport(
                problem.slug(),
                judgement.request().source().language(),
                judgement.verdict(),
                judgement.score(),
                problem.maxScore(),
                judgement.message(),
                judgement.details(),
                judgement.notes(),
                millis(judgement.cpuNanos()),
                judgement.memoryBytes(),
                judgement.request().limits(),
                groups,
                cases,
                judgement.failure().map(failure -> Failure.of(problem, failure)).orElse(null),
                problem.listing().checked(),
                judgement.isPartlyChecked() ? judgement.title() : null);
    }

    /** For a job that stopped at its first failure, and so cannot know what the later groups would earn. */
    public JudgementReport withoutScore() {
        return new JudgementReport(
                problem,
                language,
                verdict,
                null,
                null,
                message,
                details,
                notes,
                cpuMillis,
                memoryBytes,
                limits,
                List.of(),
                cases,
                failure,
                checked,
                headline);
    }

    /** For a verdict that no run of the code gave. */
    public static JudgementReport unjudged(Verdict verdict, String message) {
        return new JudgementReport(
                null,
                null,
                verdict,
                Points.NONE,
                null,
                message,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                null,
                null,
                null);
    }

    public static double millis(long nanos) {
        return Math.round(nanos / 1e4) / 100.0;
    }
}
