package judge.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import judge.model.Case;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Signature;
import judge.practice.Particulars;
import judge.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Show a problem's statement.",
        footer = {"%nExamples:", "  judge show nim-game", "  judge show 292 --hint"})
final class ShowCommand implements Callable<Integer> {
    static final String PROBLEM_HELP = "A slug, a title, a LeetCode number or lintcode-NUMBER.";

    @Mixin
    Help help;

    @Parameters(paramLabel = "PROBLEM", description = PROBLEM_HELP, completionCandidates = Slugs.class)
    String name = "";

    @Option(names = "--editorial", description = "Show the approaches, from plain search to the best.")
    boolean editorial;

    @Option(names = "--hint", description = "Show the hints that you have seen, and one more.")
    boolean hint;

    private final App app;

    ShowCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Problem problem = app.catalog().find(name);
        if (editorial) {
            if (!problem.has("editorial.md")) {
                throw new Refusal(problem.slug() + " has no editorial.");
            }
            MarkdownView.print(app.out, problem.read("editorial.md"));
        } else if (hint) {
            nextHint(problem);
        } else {
            statement(problem);
        }
        return Exit.DONE;
    }

    private void nextHint(Problem problem) {
        if (!problem.has("hints.md")) {
            throw new Refusal(problem.slug() + " has no hints.");
        }
        List<String> hints = new Particulars(app.judge(), problem).hints();
        int shown = 1;
        try {
            shown = Math.min(hints.size(), app.journal().hintsSeen(problem.slug()) + 1);
            app.journal().addHint(problem.slug());
        } catch (IOException e) {
            app.warnOfHistory(e);
        }
        MarkdownView.print(app.out, String.join("\n", hints.subList(0, shown)));
        app.out.line(
                Screen.Ink.DIM,
                "Hint " + shown + " of " + hints.size()
                        + (shown < hints.size()
                                ? ". Ask again for the next."
                                : ". After these there is only --editorial."));
    }

    private void statement(Problem problem) {
        String statement = problem.read("statement.md");
        Screen out = app.out;
        out.add(Screen.Ink.BOLD, problem.listing().title())
                .line(
                        Screen.Ink.DIM,
                        "  " + problem.listing().difficulty()
                                + problem.listing().origins().stream()
                                        .map(origin -> ", " + origin)
                                        .collect(joining()));
        out.line();
        MarkdownView.print(out, statement);
        Signature signature = problem.signature();
        Particulars particulars = new Particulars(app.judge(), problem);
        out.field("Write", particulars.task());
        List<String> bounds = particulars.bounds();
        if (!bounds.isEmpty()) {
            out.field("Bounds", String.join("\n", bounds));
        }
        for (Case example : problem.examples()) {
            if (problem.isProgram()) {
                out.field("Input", example.arguments().get(0).asText().stripTrailing());
                out.field("Output", example.expected().asText().stripTrailing());
            } else {
                out.field(
                        example.index() == 1 ? "Examples" : "",
                        signature.describe(example.arguments()) + "  ->  " + Notation.brief(example.expected()));
            }
        }
        out.field("Time", particulars.time());
        out.field("Memory", particulars.memory());
        out.field("Points", particulars.points());
    }
}
