package judge.cli;

import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.concurrent.Callable;
import judge.model.Refusal;
import judge.practice.Journal;
import judge.problem.JsonText;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "List your past submissions, or give one's source back.",
        footer = {"%nExamples:", "  judge history nim-game", "  judge history --source 12 > Solution.java"})
final class HistoryCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(
            paramLabel = "PROBLEM",
            arity = "0..1",
            description = "List only this problem's.",
            completionCandidates = Slugs.class)
    @Nullable
    String name;

    @Option(names = "--source", paramLabel = "NUMBER", description = "Print this submission's file, byte for byte.")
    @Nullable
    Integer number;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    private final App app;

    HistoryCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() throws IOException {
        List<Journal.Attempt> attempts;
        try {
            attempts = app.journal().attempts();
        } catch (IOException e) {
            throw new Refusal(
                    "Cannot read the history in " + app.journal().file() + ": " + TextFiles.reason(e) + ".", e);
        }
        if (number != null) {
            if (number < 1 || number > attempts.size()) {
                throw new Refusal("There is no submission " + number + ". 'judge history' lists the " + attempts.size()
                        + " that there are.");
            }
            app.out.bytes(attempts.get(number - 1).source());
            return Exit.DONE;
        }
        String slug = name == null ? null : app.catalog().find(name).slug();
        List<Journal.Attempt> shown = attempts.stream()
                .filter(attempt -> slug == null || attempt.problem().equals(slug))
                .toList();
        if (json) {
            app.out.line(JsonText.of(shown.stream()
                    .map(attempt -> JsonText.object(
                            "id",
                            attempt.number(),
                            "time",
                            attempt.time().toString(),
                            "problem",
                            attempt.problem(),
                            "language",
                            attempt.language(),
                            "file",
                            attempt.fileName(),
                            "verdict",
                            attempt.verdict(),
                            "score",
                            attempt.score(),
                            "maxScore",
                            attempt.maxScore()))
                    .toList()));
        } else {
            table(shown);
        }
        return Exit.DONE;
    }

    private void table(List<Journal.Attempt> attempts) {
        DateTimeFormatter local =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(ZoneId.systemDefault());
        int width = attempts.stream()
                        .mapToInt(attempt -> attempt.problem().length())
                        .max()
                        .orElse(0)
                + 2;
        for (Journal.Attempt attempt : attempts) {
            app.out
                    .add(Screen.rightAligned(attempt.number() + "  ", 6))
                    .add(Screen.Ink.DIM, local.format(attempt.time()) + "  ")
                    .add(Screen.padded(attempt.problem(), width))
                    .add(
                            attempt.verdict().equals("AC") ? Screen.Ink.GREEN : Screen.Ink.RED,
                            Screen.padded(attempt.verdict(), 4))
                    .add(Screen.rightAligned(attempt.score() + "/" + attempt.maxScore(), 7))
                    .line(Screen.Ink.DIM, "  " + attempt.fileName());
        }
        app.out.line(
                Screen.Ink.DIM,
                attempts.isEmpty() ? "No submissions yet." : "To get one back: judge history --source NUMBER");
    }
}
