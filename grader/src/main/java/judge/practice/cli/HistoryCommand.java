package judge.practice.cli;

import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import judge.engine.files.JsonText;
import judge.engine.model.Verdict;
import judge.platform.cli.Exit;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.history.History;
import judge.practice.history.Journal;
import judge.practice.history.ListedAttempt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List your past submissions, or give one's source back.",
        footer = {"%nExamples:", "  judge history nim-game", "  judge history --source 12 > Solution.java"})
public final class HistoryCommand extends Subcommand {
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

    @Override
    public Integer call() throws IOException {
        History history = new Journal(services.home().folder());
        if (number != null) {
            io.out().bytes(history.open(number).source());
            return Exit.DONE;
        }
        List<History.Entry> entries = history.entriesOf(
                name == null ? "" : services.catalog().described(name).slug());
        if (json) {
            io.out().line(JsonText.of(entries));
        } else {
            table(ListedAttempt.of(entries, services.catalog()));
        }
        return Exit.DONE;
    }

    private void table(List<ListedAttempt> attempts) {
        DateTimeFormatter local =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(ZoneId.systemDefault());
        int width = attempts.stream()
                        .mapToInt(listed -> listed.entry().problem().length())
                        .max()
                        .orElse(0)
                + 2;
        for (ListedAttempt listed : attempts) {
            History.Entry attempt = listed.entry();
            io.out()
                    .add(Terminal.rightAligned(attempt.number() + "  ", 6))
                    .add(Terminal.Ink.DIM, local.format(attempt.time()) + "  ")
                    .add(Terminal.padded(attempt.problem(), width));
            if (listed.verdict().isPartlyChecked()) {
                io.out().add(Terminal.Ink.YELLOW, listed.verdict().title());
            } else {
                io.out()
                        .add(
                                attempt.verdict() == Verdict.AC ? Terminal.Ink.GREEN : Terminal.Ink.RED,
                                Terminal.padded(attempt.verdict().name(), 4))
                        .add(Terminal.rightAligned(attempt.score() + "/" + attempt.maxScore(), 7));
            }
            io.out().line(Terminal.Ink.DIM, "  " + attempt.file());
        }
        io.out()
                .line(
                        Terminal.Ink.DIM,
                        attempts.isEmpty() ? "No submissions yet." : "To get one back: judge history --source NUMBER");
    }
}
