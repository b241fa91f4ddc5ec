package judge.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import judge.engine.diagnosis.ProblemTools;
import judge.engine.judging.CaseResult;
import judge.engine.judging.Judge;
import judge.engine.judging.Judgement;
import judge.engine.judging.JudgementReport;
import judge.engine.judging.Trial;
import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/** Runs a solution on the samples, or on an input of its author's own, for no score. */
public record Run(Judge judge) {
    private static final int LONGEST_TEXT = 4000;

    /**
     * What to run.
     *
     * @param input as it was typed; null for the samples
     * @param inContest whether the reference's answer to that input is a secret
     */
    public record Request(Solution solution, @Nullable String input, boolean inContest) {}

    /** One input and what came of it. Without the reference it has no expected answer, and a verdict only if it gave none itself. */
    public record Shown(
            String input,
            Value actual,
            String printed,
            String details,
            double cpuMillis,
            @Nullable String expected,
            @Nullable Verdict verdict,
            @Nullable String message) {}

    /** There is no judgement where the reference was not asked. */
    public record Ran(Verdict verdict, Optional<Judgement> judgement, List<Shown> runs) {
        public Result result() {
            return judgement
                    .<Result>map(made -> new Result.CheckedRun(JudgementReport.of(made), runs))
                    .orElse(new Result.UncheckedRun(runs));
        }
    }

    /** The input is at fault, and not the solution or the problem. */
    public static final class BadInput extends Refusal {
        private BadInput(Refusal cause) {
            super(String.valueOf(cause.getMessage()), cause);
        }
    }

    public Ran run(Request request) {
        Problem problem = request.solution().problem();
        if (request.input() == null) {
            return judged(request.solution(), CaseFiles.samplesToRun(problem));
        }
        ProblemTools tools = new ProblemTools(judge, problem);
        try {
            List<Value> arguments = arguments(tools, request.input());
            return request.inContest() || problem.isHandout()
                    ? unjudged(request.solution(), arguments)
                    : judged(request.solution(), List.of(tools.reference().caseOf(arguments)));
        } finally {
            Solution.cleanUp(tools::close);
        }
    }

    private static List<Value> arguments(ProblemTools tools, String input) {
        try {
            return tools.code().arguments(input);
        } catch (Refusal e) {
            throw new BadInput(e);
        }
    }

    private Ran judged(Solution solution, List<Case> cases) {
        Judgement judgement = tried(solution, trial -> trial.judge(cases, Trial.Extent.EVERY_CASE, result -> {}));
        List<Shown> runs = judgement.cases().stream()
                .map(result -> shown(solution.problem(), result.testCase().arguments(), result.outcome(), result))
                .toList();
        return new Ran(judgement.verdict(), Optional.of(judgement), runs);
    }

    private Ran unjudged(Solution solution, List<Value> arguments) {
        Outcome outcome =
                tried(solution, trial -> trial.run(arguments, trial.request().limits()));
        return new Ran(
                outcome.verdict(), Optional.empty(), List.of(shown(solution.problem(), arguments, outcome, null)));
    }

    private <T> T tried(Solution solution, Function<Trial, T> work) {
        Trial trial = solution.open(judge);
        try {
            return work.apply(trial);
        } finally {
            Solution.cleanUp(trial::close);
        }
    }

    private static Shown shown(Problem problem, List<Value> arguments, Outcome outcome, @Nullable CaseResult judged) {
        boolean answered = outcome.hasAnswer();
        return new Shown(
                cut(InputText.format(problem, arguments)),
                answered ? new Value.Text(text(problem, outcome.answer())) : Value.NULL,
                cut(outcome.usage().printed()),
                outcome.details(),
                JudgementReport.millis(outcome.usage().cpuNanos()),
                judged != null ? text(problem, judged.testCase().expected()) : null,
                judged != null ? judged.verdict() : answered ? null : outcome.verdict(),
                judged != null ? judged.message() : answered ? null : outcome.message());
    }

    private static String text(Problem problem, Value answer) {
        return cut(problem.isProgram() && answer instanceof Value.Text output ? output.value() : answer.notation());
    }

    private static String cut(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    }
}
