package judge.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.judging.CaseResult;
import judge.judging.Judge;
import judge.judging.Judgement;
import judge.judging.JudgementJson;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.language.Outcome;
import judge.model.Case;
import judge.model.Group;
import judge.model.Refusal;
import judge.model.Value;
import judge.model.Verdict;
import judge.problem.InputText;
import judge.problem.JsonText;
import judge.problem.Problem;
import judge.store.Judgings;
import org.jspecify.annotations.Nullable;

/** A run on the samples, or on an input of one's own. In a contest the reference is never asked about that input. */
final class OwnRun {
    private static final int LONGEST_TEXT = 4000;

    private final Judge judge;
    private final Trial trial;
    private final boolean inContest;
    private final Problem problem;

    OwnRun(Judge judge, Trial trial, boolean inContest) {
        this.judge = judge;
        this.trial = trial;
        this.inContest = inContest;
        this.problem = trial.assignment().problem();
    }

    Judgings.Decision decide(List<Case> cases, @Nullable String input) {
        if (input == null) {
            return judged(cases.stream()
                    .filter(one -> one.group().equals(Group.SAMPLE))
                    .toList());
        }
        List<Value> arguments;
        try (ProblemCode code = judge.code(problem)) {
            arguments = code.arguments(input);
        } catch (Refusal e) {
            return new Judgings.Decision(
                    Verdict.CE, 0, Map.of(), JsonText.of(JsonText.object("refused", String.valueOf(e.getMessage()))));
        }
        if (inContest) {
            Outcome outcome = trial.run(arguments, trial.assignment().limits());
            Map<String, Object> run = shown(arguments, outcome);
            if (!outcome.hasAnswer()) {
                run.put("verdict", outcome.verdict().name());
                run.put("message", outcome.message());
            }
            return new Judgings.Decision(
                    outcome.verdict(), 0, Map.of(), JsonText.of(JsonText.object("runs", List.of(run))));
        }
        try (Reference reference = judge.reference(problem)) {
            return judged(List.of(reference.caseOf(arguments)));
        }
    }

    private Judgings.Decision judged(List<Case> cases) {
        Judgement judgement = trial.judge(cases, Trial.Extent.EVERY_CASE, result -> {});
        List<Object> runs = new ArrayList<>();
        for (CaseResult result : judgement.cases()) {
            Map<String, Object> run = shown(result.testCase().arguments(), result.outcome());
            run.putAll(JsonText.object(
                    "expected",
                    text(result.testCase().expected()),
                    "verdict",
                    result.verdict().name(),
                    "message",
                    result.message()));
            runs.add(run);
        }
        return JobRunner.decision(
                judgement,
                JsonText.object(
                        "verdict",
                        judgement.verdict().name(),
                        "message",
                        judgement.message(),
                        "details",
                        judgement.details(),
                        "notes",
                        judgement.notes(),
                        "runs",
                        runs));
    }

    private Map<String, Object> shown(List<Value> arguments, Outcome outcome) {
        return JsonText.object(
                "input", cut(problem.isProgram() ? arguments.get(0).asText() : InputText.format(problem, arguments)),
                "actual", outcome.hasAnswer() ? text(outcome.answer()) : Value.NULL,
                "printed", cut(outcome.usage().printed()),
                "details", outcome.details(),
                "cpuMillis", JudgementJson.millis(outcome.usage().cpuNanos()));
    }

    private String text(Value answer) {
        return cut(problem.isProgram() && answer instanceof Value.Text output ? output.value() : answer.notation());
    }

    private static String cut(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    }
}
