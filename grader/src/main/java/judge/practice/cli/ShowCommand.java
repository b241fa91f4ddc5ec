package judge.practice.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import judge.engine.model.Case;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.ProblemFacts;
import judge.practice.history.History;
import judge.practice.history.Journal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show a problem's statement.",
        footer = {"%nExamples:", "  judge show nim-game", "  judge show 292 --hint"})
public final class ShowCommand extends Subcommand {

    @Parameters(paramLabel = "PROBLEM", description = Help.PROBLEM, completionCandidates = Slugs.class)
    String name = "";

    @Option(names = "--editorial", description = "Show the approaches, from plain search to the best.")
    boolean editorial;

    @Option(names = "--hint", description = "Show the hints that you have seen, and one more.")
    boolean hint;

    @Option(names = "--chinese", description = "Show the statement in Chinese, where the problem has it.")
    boolean chinese;

    @Override
    public Integer call() {
        Problem problem = services.catalog().readable(services.catalog().described(name));
        if (chinese && !problem.has(Problem.CHINESE_STATEMENT)) {
            throw new Refusal(problem.slug() + " has no statement in Chinese.");
        }
        if (editorial) {
            if (!problem.has("editorial.md")) {
                throw new Refusal(problem.slug() + " has no editorial.");
            }
            MarkdownView.print(io.out(), problem.read("editorial.md"));
            note(journal -> journal.addHelp(help(problem)));
        } else if (hint) {
            nextHint(problem);
        } else {
            statement(problem);
        }
        return Exit.DONE;
    }

    private History.Help help(Problem problem) {
        return new History.Help(problem.slug(), services.clock().instant());
    }

    private void note(Consumer<Journal> change) {
        try {
            change.accept(new Journal(services.home().folder()));
        } catch (Refusal unusable) {
            io.notice("Warning: " + unusable.getMessage());
        }
    }

    private void nextHint(Problem problem) {
        if (!problem.has("hints.md")) {
            throw new Refusal(problem.slug() + " has no hints."
                    + (problem.has("editorial.md") ? " Its --editorial gives the answer away." : ""));
        }
        List<String> hints = new ProblemFacts(services.judge(), problem).hints();
        AtomicInteger seen = new AtomicInteger();
        note(journal -> {
            seen.set(journal.hintsSeen(problem.slug()));
            journal.addHint(problem.slug());
            journal.addHelp(help(problem));
        });
        int shown = Math.min(hints.size(), seen.get() + 1);
        MarkdownView.print(io.out(), String.join("\n", hints.subList(0, shown)));
        String next = shown < hints.size() ? ". Ask again for the next." : ". After these there is only --editorial.";
        io.out().line(Terminal.Ink.DIM, "Hint " + shown + " of " + hints.size() + next);
    }

    private void statement(Problem problem) {
        String statement = problem.read(chinese ? Problem.CHINESE_STATEMENT : "statement.md");
        Terminal out = io.out();
        String origins = problem.listing().origins().stream()
                .map(origin -> ", " + origin)
                .collect(joining());
        out.add(
                        Terminal.Ink.BOLD,
                        chinese
                                ? new ProblemFacts(services.judge(), problem).chineseTitle()
                                : problem.listing().title())
                .line(
                        Terminal.Ink.DIM,
                        "  " + problem.listing().difficulty() + origins
                                + new ProblemFacts(services.judge(), problem).topics());
        out.line();
        MarkdownView.print(out, statement);
        Signature signature = problem.signature();
        ProblemFacts facts = new ProblemFacts(services.judge(), problem);
        out.field(
                "Write",
                signature.isClass()
                        ? facts.task().replaceAll("([{;]) (?!})", "$1\n    ").replace("; }", ";\n}")
                        : facts.task());
        List<String> bounds = facts.bounds();
        if (!bounds.isEmpty()) {
            out.field("Bounds", String.join("\n", bounds));
        }
        for (Case example : problem.shownExamples()) {
            if (problem.isProgram()) {
                out.field("Input", example.arguments().get(0).asText().stripTrailing());
                out.field("Output", example.expected().asText().stripTrailing());
            } else if (signature.isClass()) {
                out.field(
                        "Input",
                        example.arguments().stream().map(Value::notation).collect(joining("\n")));
                out.field("Output", example.expected().notation());
            } else {
                out.field(
                        example.index() == 1 ? "Examples" : "",
                        signature.describe(example.arguments()) + "  ->  " + Notation.brief(example.expected()));
            }
        }
        out.field("Time", facts.time());
        out.field("Memory", facts.memory());
        out.field("Points", facts.points());
        facts.unchecked().ifPresent(words -> out.field("Checked", words));
    }
}
