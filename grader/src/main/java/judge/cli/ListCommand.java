package judge.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import judge.model.Value;
import judge.problem.JsonText;
import judge.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        description = "List the problems along the suggested path.",
        footer = {"%nExample:", "  judge list"})
final class ListCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    private final App app;

    ListCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        List<Problem> problems = app.catalog()
                .all(broken -> app.err
                        .add(Screen.Ink.YELLOW, "Skipped a broken problem: ")
                        .line(String.valueOf(broken.getMessage())));
        if (json) {
            app.out.line(JsonText.of(problems.stream().map(ListCommand::toJson).toList()));
            return Exit.DONE;
        }
        int width = problems.stream()
                        .mapToInt(problem -> problem.slug().length())
                        .max()
                        .orElse(0)
                + 2;
        for (Problem problem : problems) {
            app.out
                    .add(Screen.Ink.BOLD, Screen.padded(problem.slug(), width))
                    .add(Screen.padded(problem.listing().difficulty(), 8))
                    .line(
                            Screen.Ink.DIM,
                            problem.listing().origins().stream()
                                    .map(Object::toString)
                                    .collect(joining(", ")));
        }
        return Exit.DONE;
    }

    private static Map<String, Object> toJson(Problem problem) {
        Problem.Listing listing = problem.listing();
        return JsonText.object(
                "slug",
                problem.slug(),
                "title",
                listing.title(),
                "difficulty",
                listing.difficulty(),
                "sources",
                listing.origins().stream()
                        .map(origin -> JsonText.object("site", origin.site(), "id", origin.id()))
                        .toList(),
                "signature",
                problem.isProgram() ? Value.NULL : problem.signature().toString());
    }
}
