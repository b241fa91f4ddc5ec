package judge.practice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** None where the statement has its own. */
    public List<String> bounds() {
        return problem.listing().hasWholeStatement()
                ? List.of()
                : problem.shapes().words(problem.signature());
    }

    public String time() {
        Map<Long, List<String>> sharing = new LinkedHashMap<>();
        for (LanguageId language : LanguageId.values()) {
            sharing.computeIfAbsent(judge.limits(problem, language).cpuNanos(), unused -> new ArrayList<>())
                    .add(language.title());
        }
        return sharing.entrySet().stream()
                        .map(same -> (sharing.size() == 1 ? "" : Notation.listed(same.getValue(), "and") + " ")
                                + Notation.duration(same.getKey()))
                        .collect(joining("; "))
                + ", for each case";
    }

    public static String origins(Problem problem) {
        return Summary.of(problem).origins();
    }

    /** Its rating and its tags, to follow its difficulty and origins. Only the library has them worth showing. */
    public String topics() {
        Problem.Listing listing = problem.listing();
        return (listing.rating() > 0 ? ", rated " + listing.rating() : "")
                + (listing.hasWholeStatement() && !listing.tags().isEmpty()
                        ? "; " + String.join(", ", listing.tags())
                        : "");
    }

    /** Empty where the cases can vouch for a solution. */
    public Optional<String> unchecked() {
        return problem.listing().unchecked().stream().findFirst().map(reason -> "only in part: " + reason);
    }

    /** An import makes it the first alias. */
    public String chineseTitle() {
        return problem.listing().aliases().stream()
                .findFirst()
                .orElse(problem.listing().title());
    }

    public String memory() {
        return problem.limits(LanguageId.JAVA).memoryMegabytes() + " MB";
    }

    public String points() {
        if (!problem.isBuilt()) {
            return problem.maxScore().toString();
        }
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
