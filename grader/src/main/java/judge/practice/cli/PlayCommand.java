package judge.practice.cli;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Keyboard;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.Play;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Play the game against a perfect opponent.",
        footer = {"%nExample:", "  judge play nim-game --input 21 --second"})
public final class PlayCommand extends Subcommand {
    private static final int LISTED_MOVES = 12;

    @Parameters(paramLabel = "PROBLEM", description = Help.PROBLEM, completionCandidates = Slugs.class)
    String name = "";

    @Option(
            names = "--input",
            paramLabel = "TEXT",
            description = Help.INPUT + " By default, a small game that you can win, if there is one.")
    @Nullable
    String input;

    @Option(names = "--second", description = "Let the opponent move first.")
    boolean second;

    @Override
    public Integer call() throws IOException {
        Problem problem = services.catalog().find(name);
        BufferedReader keyboard = Keyboard.of(io);
        List<String> moves = new ArrayList<>();
        try (Play games = new Play(services.judge())) {
            Play.Game game =
                    games.play(new Play.Request(new Play.Start(problem, problem.slug(), input), second, moves));
            Play.Start start = new Play.Start(problem, problem.slug(), game.input());
            io.out().add(Terminal.Ink.BOLD, problem.listing().title()).line(": " + game.start());
            io.out()
                    .line(
                            Terminal.Ink.DIM,
                            "You move " + (second ? "second" : "first") + ". Type a move, or hint, rules or quit.");
            Optional.ofNullable(game.note()).ifPresent(io.out()::line);
            for (tellReply(game); game.ending() == null; tellReply(game)) {
                Optional<String> move = ask(keyboard, problem, game);
                if (move.isEmpty()) {
                    io.out().line("\nThe game was left unfinished.");
                    return Exit.DONE;
                }
                moves.add(move.get());
                game = games.play(new Play.Request(start, second, moves));
            }
            Play.Ending ending = requireNonNull(game.ending());
            Terminal.Ink ink =
                    ending.won() == null ? Terminal.Ink.BOLD : ending.won() ? Terminal.Ink.GREEN : Terminal.Ink.RED;
            io.out().line(ink, "\n" + ending.result());
            io.out().line(ending.review());
        }
        return Exit.DONE;
    }

    private void tellReply(Play.Game game) {
        game.turns().stream()
                .reduce((earlier, later) -> later)
                .filter(last -> !last.yours())
                .ifPresent(last -> io.out().line("Your opponent: " + last.description()));
    }

    /** Asks until it gets a legal move. Empty if the player leaves. */
    private Optional<String> ask(BufferedReader keyboard, Problem problem, Play.Game game) throws IOException {
        List<String> names = game.moves().stream().map(Play.Choice::name).toList();
        String listed = names.size() <= LISTED_MOVES
                ? String.join(" | ", names)
                : String.join(" | ", names.subList(0, 4)) + " | ... | " + names.get(names.size() - 1);
        io.out()
                .add(Terminal.Ink.CYAN, "\n" + game.position())
                .line(Terminal.Ink.DIM, ("   " + game.score()).stripTrailing());
        while (true) {
            io.out().add("Your move (" + listed + "): ").writer().flush();
            String line = keyboard.readLine();
            String typed = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
            List<Play.Choice> meant =
                    game.moves().stream().filter(move -> isMeant(typed, move)).toList();
            if (meant.size() == 1) {
                return Optional.of(meant.get(0).name());
            }
            switch (typed) {
                case "quit", "q", "exit" -> {
                    return Optional.empty();
                }
                case "hint", "h", "?" -> io.out().line(requireNonNull(game.hint()));
                case "rules" -> MarkdownView.print(io.out(), problem.read("statement.md"));
                default ->
                    io.out().line("That is not one of the moves. Type one from the list, or hint, rules or quit.");
            }
        }
    }

    /** A move's name, its description, or the first letter of a name that is a word; "3 4" and "(3, 4)" both mean "3,4". */
    private static boolean isMeant(String typed, Play.Choice move) {
        String words = typed.replaceAll("[\\s,()]+", " ").strip();
        return words.equals(move.name().replace(',', ' '))
                || typed.equals(move.description())
                || (typed.matches("[a-z]") && move.name().startsWith(typed));
    }
}
