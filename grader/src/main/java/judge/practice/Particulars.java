package judge.practice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import judge.judging.Judge;
import judge.model.Bounds;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Signature;
import judge.problem.Problem;

/** What is said of a problem beside its statement. */
public record Particulars(Judge judge, Problem problem) {
    public String task() {
        return problem.isProgram()
                ? "a program that reads standard input and prints the answer"
                : problem.signature().toString();
    }

    public List<String> bounds() {
        List<String> bounds = new ArrayList<>();
        for (int i = 0; i < problem.bounds().size(); i++) {
            Signature.Parameter parameter = problem.signature().parameters().get(i);
            Bounds stated = problem.bounds().get(i);
            if (stated.length().isStated()) {
                bounds.add("the length of " + parameter.name() + " is " + stated.length());
            }
            if (stated.value().isStated()) {
                bounds.add((parameter.type().isContainer() || parameter.type().isNode() ? "each number in " : "")
                        + parameter.name() + " is " + stated.value());
            }
        }
        return bounds;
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
        return problem.listing().origins().stream().map(Object::toString).collect(joining(", "));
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
                .map(group -> group.name() + " " + group.points())
                .collect(joining(", "));
    }

    /** Each in Markdown, with its number. */
    public List<String> hints() {
        return problem.has("hints.md")
                ? List.of(problem.read("hints.md").strip().split("\n(?=\\d+\\. )"))
                : List.of();
    }
}
