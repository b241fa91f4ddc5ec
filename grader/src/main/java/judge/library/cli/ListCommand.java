package judge.library.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import judge.engine.files.JsonText;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Summary;
import judge.library.ProblemList;
import judge.library.study.TopicProgress;
import judge.platform.cli.Exit;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.history.Journal;
import judge.practice.history.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the problems along the suggested path, with what you have solved and tried.",
        footer = {
            "%nExamples:",
            "  judge list",
            "  judge list stone --difficulty hard",
            "  judge list --list neetcode-150 --topics",
            "  judge list --tag tree --unsolved --random 1"
        })
public final class ListCommand extends Subcommand {
    /** A few very long ones must not push every line off the screen. */
    private static final int WIDEST_SLUG = 46;

    @Option(names = "--json", description = "Print one JSON array.")
    boolean json;

    @Parameters(paramLabel = "WORD", description = "As --search.")
    List<String> words = new ArrayList<>();

    @Mixin
    FilterOptions filter;

    @Option(names = "--random", paramLabel = "N", description = "Draw this many at random, unsolved ones first.")
    @Nullable
    Integer drawn;

    @Option(names = "--topics", description = "Show how many you have solved of each topic, in place of the problems.")
    boolean topics;

    @Override
    public Integer call() {
        if (drawn != null && drawn < 1) {
            throw new Refusal("--random takes how many problems to draw, 1 or more.");
        }
        ProblemList list = ProblemList.of(
                services.catalog()
                        .summaries(broken -> io.err()
                                .add(Terminal.Ink.YELLOW, "Skipped a broken problem: ")
                                .line(broken.getMessage())),
                filter.filter(words),
                new Journal(services.home().folder()).progress(warning -> io.notice("Warning: " + warning)),
                services.clock().instant());
        list = drawn == null ? list : list.drawn(drawn, new Random());
        if (json) {
            io.out().line(JsonText.of(topics ? list.topics() : list.listed()));
        } else if (list.matching().isEmpty()) {
            io.out()
                    .line(
                            list.filter().status().equals("due")
                                    ? "None is due. A problem comes due a day after you fail it, or read its hints or editorial."
                                    : "None of the " + Notation.count(list.all().size(), "problem") + " matches.");
        } else {
            if (topics) {
                topics(list);
            } else {
                table(list);
            }
            sumUp(list);
        }
        if (!json && list.lacking() > 0) {
            io.out()
                    .line(
                            list.lacking()
                                    + " of the list's problems are not here. To get them, import doocs/leetcode: see docs/learner/importing.md.");
        }
        return Exit.DONE;
    }

    private void table(ProblemList list) {
        int width = 0;
        for (Summary problem : list.matching()) {
            width = Math.max(width, Math.min(WIDEST_SLUG, problem.slug().length()));
        }
        for (Summary problem : list.matching()) {
            Progress.Status status = list.progress().of(problem.slug());
            io.out()
                    .add(
                            status == Progress.Status.SOLVED ? Terminal.Ink.GREEN : Terminal.Ink.YELLOW,
                            Terminal.padded(status == Progress.Status.NEW ? "" : status.code(), 8))
                    .add(Terminal.Ink.BOLD, Terminal.padded(problem.slug(), width) + "  ")
                    .add(Terminal.padded(problem.listing().difficulty(), 8))
                    .add(
                            Terminal.Ink.DIM,
                            problem.origins()
                                    + (problem.listing().rating() > 0
                                            ? ", rated " + problem.listing().rating()
                                            : "")
                                    + (problem.listing().isPartial() ? ", partly checked" : "")
                                    + (problem.listing().isPrivate() ? " private" : ""))
                    .add("\n");
        }
    }

    private void topics(ProblemList list) {
        int width = list.topics().stream()
                .mapToInt(topic -> topic.topic().length())
                .max()
                .orElse(0);
        for (TopicProgress topic : list.topics()) {
            io.out()
                    .line(Terminal.padded(topic.topic(), width + 2)
                            + Terminal.rightAligned(Notation.grouped(topic.solved()), 5) + " of "
                            + Notation.grouped(topic.problems()));
        }
    }

    private void sumUp(ProblemList list) {
        io.out()
                .line("\nSolved "
                        + Notation.grouped(
                                list.matching().size() - list.unsolved().size()) + " of "
                        + Notation.grouped(list.matching().size()) + "."
                        + list.next(Set.of())
                                .map(next -> " Next: " + Shell.judge() + " show " + next.slug())
                                .orElse(""));
        list.studyList().ifPresent(chosen -> io.out().line(Terminal.Ink.DIM, chosen.title() + ". " + chosen.credit()));
        if (topics) {
            io.out().line("By technique, with unseen games: " + Shell.judge() + " problem families");
        }
        if (list.due() > 0 && !list.filter().status().equals("due")) {
            io.out().line(Notation.grouped(list.due()) + " due to be solved again: " + Shell.judge() + " list --due");
        }
    }
}
