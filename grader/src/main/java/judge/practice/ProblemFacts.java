package judge.practice;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Points;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;

/** What is said of a problem beside its statement. */
public record ProblemFacts(Judge judge, Problem problem) {
    public String task() {
        return problem.isProgram()
                ? "a program that reads standard input and prints the answer"
                : problem.signature().inSolution();
    }

    public List<String> bounds() {
        return problem.shapes().words(problem.signature());
    }

    public String time() {
        return Arrays.stream(LanguageId.values())
                        .map(language -> language.title() + " "
                                + Notation.duration(
                                        judge.limits(problem, language).cpuNanos()))
                        .collect(joining(", "))
                + ", for each case";
    }

    public static String origins(Problem problem) {
        return Summary.of(problem).origins();
    }

    public String memory() {
        return problem.limits(LanguageId.JAVA).memoryMegabytes() + " MB";
    }

    public String points() {
        if (problem.isHandout()) {
            return "for hidden cases, which this handout does not have";
        }
        return problem.groups().stream()
                .filter(group -> group.points() > 0)
                .map(group -> group.name() + " " + Points.of(group.points()))
                .collect(joining(", "));
    }

    /** Each in Markdown, with its number. */
    public List<String> hints() {
        return problem.has("hints.md")
                ? List.of(problem.read("hints.md").strip().split("\n(?=\\d+\\. )"))
                : List.of();
    }
}
