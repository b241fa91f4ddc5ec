package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import judge.judging.Position;
import judge.judging.ProblemCode;
import judge.kit.Rules;
import judge.model.Refusal;
import judge.model.Value;
import judge.practice.Commentary;
import judge.practice.Explainer;
import judge.practice.Match;
import judge.problem.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Play the game against a perfect opponent.",
        footer = {"%nExample:", "  judge play nim-game --input 21 --second"})
final class PlayCommand implements Callable<Integer> {
    private static final int LISTED_MOVES = 12;

    @Mixin
    Help help;

    @Parameters(paramLabel = "PROBLEM", description = ShowCommand.PROBLEM_HELP, completionCandidates = Slugs.class)
    String name = "";

    @Option(
            names = "--input",
            paramLabel = "TEXT",
            description = RunCommand.INPUT_HELP + " By default, a small game that you can win.")
    @Nullable
    String input;

    @Option(names = "--second", description = "Let the opponent move first.")
    boolean second;

    private final App app;
    private final BufferedReader keyboard;

    PlayCommand(App app) {
        this.app = app;
        this.keyboard = new BufferedReader(new InputStreamReader(app.in, UTF_8));
    }

    private int you() {
        return second ? 2 : 1;
    }

    @Override
    public Integer call() throws IOException {
        Problem problem = app.catalog().find(name);
        if (!problem.hasRules()) {
            throw new Refusal(problem.slug() + " has no Game.java, so it cannot be played.");
        }
        try (ProblemCode code = app.judge().code(problem)) {
            List<Value> arguments = input == null ? Commentary.winnable(problem, code, you()) : code.arguments(input);
            Match match = Match.start(code, arguments, Explainer.FULL_EFFORT)
                    .orElseThrow(
                            () -> new Refusal("That game is too large to play perfectly. Give a smaller --input."));
            app.out
                    .add(Screen.Ink.BOLD, problem.listing().title())
                    .line(": " + problem.signature().describe(arguments));
            app.out.line(
                    Screen.Ink.DIM,
                    "You move " + (second ? "second" : "first") + ". Type a move, or hint, rules or quit.");
            while (!match.isOver()) {
                if (match.mover() != you()) {
                    app.out.line("Your opponent: "
                            + match.play(match.position().bestMove()).move().description());
                } else if (!takeTurn(problem, match)) {
                    app.out.line("\nThe game was left unfinished.");
                    return Exit.DONE;
                }
            }
            review(match);
        }
        return Exit.DONE;
    }

    /** Asks until it gets a legal move. Returns false if the player leaves. */
    private boolean takeTurn(Problem problem, Match match) throws IOException {
        Position position = match.position();
        List<String> names =
                position.moves().stream().map(Position.Choice::name).toList();
        String listed = names.size() <= LISTED_MOVES
                ? String.join(" | ", names)
                : String.join(" | ", names.subList(0, 4)) + " | ... | " + names.get(names.size() - 1);
        app.out
                .add(Screen.Ink.CYAN, "\n" + position.description())
                .line(Screen.Ink.DIM, ("   " + new Commentary(match, you()).score()).stripTrailing());
        while (true) {
            app.out.add("Your move (" + listed + "): ").writer().flush();
            String line = keyboard.readLine();
            String typed = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
            List<Integer> meant = IntStream.range(0, names.size())
                    .filter(i -> isMeant(typed, position.moves().get(i)))
                    .boxed()
                    .toList();
            if (meant.size() == 1) {
                match.play(meant.get(0));
                return true;
            }
            switch (typed) {
                case "quit", "q", "exit" -> {
                    return false;
                }
                case "hint", "h", "?" -> app.out.line(new Commentary(match, you()).hint());
                case "rules" -> MarkdownView.print(app.out, problem.read("statement.md"));
                default ->
                    app.out.line("That is not one of the moves. Type one from the list, or hint, rules or quit.");
            }
        }
    }

    /** A move's name, its description, or the first letter of a name that is a word; "3 4" and "(3, 4)" both mean "3,4". */
    private static boolean isMeant(String typed, Position.Choice move) {
        String words = typed.replaceAll("[\\s,()]+", " ").strip();
        return words.equals(move.name().replace(',', ' '))
                || typed.equals(move.description())
                || (typed.matches("[a-z]") && move.name().startsWith(typed));
    }

    private void review(Match match) {
        Screen.Ink ink = match.position().style() == Rules.Style.COST
                ? Screen.Ink.BOLD
                : match.prospect(you()) > 0 ? Screen.Ink.GREEN : Screen.Ink.RED;
        Commentary commentary = new Commentary(match, you());
        app.out.line(ink, "\n" + commentary.result());
        app.out.line(commentary.review());
    }
}
