package judge.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.contest.rules.Contest;
import judge.contest.store.Contests;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Summary;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "allow",
        description = "Let an imported problem's code run where there is no sandbox, with your own rights.",
        footer = {"%nExamples:", "  judge problem allow difference", "  judge problem allow --all --undo"})
final class ProblemAllowCommand extends Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = "Imported problems, also those of an imported contest.")
    List<String> names = new ArrayList<>();

    @Option(names = "--all", description = "Every problem that has been imported so far.")
    boolean all;

    @Option(names = "--undo", description = "Take it back.")
    boolean undo;

    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() {
        if (all == !names.isEmpty()) {
            throw new Refusal("Name the problems, or give --all.");
        }
        List<String> slugs =
                all ? everyImport() : names.stream().map(this::slugOf).toList();
        services.consents().record(slugs, !undo);
        io.out()
                .line("The code of " + (slugs.size() == 1 ? slugs.get(0) : Notation.count(slugs.size(), "problem"))
                        + (undo ? " runs only in a sandbox." : " may run without a sandbox."));
        return Exit.DONE;
    }

    private List<String> everyImport() {
        Contests contests = new Contests(database.open(io, services));
        Stream<String> listed = services.catalog().summaries().stream()
                .filter(problem -> problem.listing().isImported())
                .map(Summary::slug);
        Stream<String> ofContests = contests.all().stream()
                .filter(Contest::isImported)
                .flatMap(contest -> contests.tasks(contest.id()).stream())
                .map(Contests.Task::slug);
        return Stream.concat(listed, ofContests).distinct().toList();
    }

    private String slugOf(String name) {
        try {
            return services.catalog().described(name).slug();
        } catch (Refusal unlisted) {
            Contests contests = new Contests(database.open(io, services));
            return contests.all().stream()
                    .flatMap(contest -> contests.tasks(contest.id()).stream())
                    .map(Contests.Task::slug)
                    .filter(name::equals)
                    .findFirst()
                    .orElseThrow(() -> unlisted);
        }
    }
}
