package judge.practice.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.SmallInputs;
import judge.practice.ProblemFacts;

/**
 * A problem beside its editor.
 *
 *
 * @param label the problem's letter in the contest, or its slug
 * @param heading goes above each starter, as a comment
 */
public record Workspace(Judge judge, Problem problem, String label, String heading) {
    public Workspace(Judge judge, Problem problem, String label) {
        this(judge, problem, label, "");
    }

    public static Workspace of(Judge judge, Problem problem) {
        return new Workspace(judge, problem, problem.slug());
    }

    public ProblemFacts facts() {
        return new ProblemFacts(judge, problem);
    }

    public String title() {
        return (label.equals(problem.slug()) ? "" : label + ". ")
                + problem.listing().title();
    }

    public String input(Case example) {
        return problem.isProgram()
                ? example.arguments().get(0).asText()
                : problem.signature().describe(example.arguments());
    }

    public String output(Case example) {
        return problem.isProgram()
                ? example.expected().asText()
                : example.expected().notation();
    }

    /** The largest example, as there is little to explain in the smallest. */
    public String suggestedInput() {
        return problem.examples().stream()
                .map(Case::arguments)
                .max(SmallInputs.bySize())
                .map(input -> InputText.format(problem, input))
                .orElse("");
    }

    public Map<String, String> starters() {
        Map<String, String> starters = new LinkedHashMap<>();
        for (LanguageId language : LanguageId.values()) {
            starters.put(
                    language.code(),
                    language.syntax().commented(heading)
                            + judge.language(language).starter(problem));
        }
        return starters;
    }

    /** Only what a contestant may know. */
    record Statement(
            String slug,
            String title,
            String statement,
            String task,
            List<String> bounds,
            String time,
            String memory,
            List<Example> examples,
            Map<String, String> starters) {}

    record Example(Map<String, Value> input, Value expected) {}

    public Statement statement() {
        ProblemFacts about = facts();
        return new Statement(
                problem.slug(),
                problem.listing().title(),
                problem.read("statement.md"),
                about.task(),
                about.bounds(),
                about.time(),
                about.memory(),
                problem.examples().stream()
                        .map(example ->
                                new Example(problem.signature().byName(example.arguments()), example.expected()))
                        .toList(),
                starters());
    }
}
