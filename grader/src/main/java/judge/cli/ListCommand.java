package judge.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import judge.model.Value;
import judge.model.Verdict;
import judge.practice.Journal;
import judge.problem.JsonText;
import judge.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "List the problems along the suggested path, with what you have solved and tried.",
        footer = {"%nExample:", "  judge list"})
final class ListCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    private final App app;
    private final Map<String, Boolean> solved = new HashMap<>();

    ListCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        List<Problem> problems = app.catalog()
                .all(broken -> app.err
                        .add(Screen.Ink.YELLOW, "Skipped a broken problem: ")
                        .line(String.valueOf(broken.getMessage())));
        readHistory();
        if (json) {
            app.out.line(JsonText.of(problems.stream().map(this::toJson).toList()));
            return Exit.DONE;
        }
        int width = problems.stream()
                        .mapToInt(problem -> problem.slug().length())
                        .max()
                        .orElse(0)
                + 2;
        for (Problem problem : problems) {
            String status = status(problem);
            app.out
                    .add(
                            status.equals("solved") ? Screen.Ink.GREEN : Screen.Ink.YELLOW,
                            Screen.padded(status.equals("new") ? "" : status, 8))
                    .add(Screen.Ink.BOLD, Screen.padded(problem.slug(), width))
                    .add(Screen.padded(problem.listing().difficulty(), 8))
                    .line(
                            Screen.Ink.DIM,
                            problem.listing().origins().stream()
                                    .map(Object::toString)
                                    .collect(joining(", ")));
        }
        List<Problem> open = problems.stream()
                .filter(problem -> !status(problem).equals("solved"))
                .toList();
        app.out.line("\nSolved " + (problems.size() - open.size()) + " of " + problems.size() + "."
                + (open.isEmpty()
                        ? ""
                        : " Next: " + app.invocation() + " show " + open.get(0).slug()));
        return Exit.DONE;
    }

    private void readHistory() {
        try {
            for (Journal.Attempt attempt : app.journal().attempts()) {
                if (!attempt.verdict().equals(Verdict.JE.name())) {
                    solved.merge(attempt.problem(), attempt.verdict().equals(Verdict.AC.name()), Boolean::logicalOr);
                }
            }
        } catch (IOException e) {
            app.warnOfHistory(e);
        }
    }

    private String status(Problem problem) {
        return solved.getOrDefault(problem.slug(), false)
                ? "solved"
                : solved.containsKey(problem.slug()) ? "tried" : "new";
    }

    private Map<String, Object> toJson(Problem problem) {
        Problem.Listing listing = problem.listing();
        return JsonText.object(
                "slug",
                problem.slug(),
                "title",
                listing.title(),
                "difficulty",
                listing.difficulty(),
                "status",
                status(problem),
                "sources",
                listing.origins().stream()
                        .map(origin -> JsonText.object("site", origin.site(), "id", origin.id()))
                        .toList(),
                "signature",
                problem.isProgram() ? Value.NULL : problem.signature().toString());
    }
}
