package judge.marking.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.marking.GradeClass;
import judge.marking.Gradescope;
import judge.marking.Handout;
import judge.marking.games.GameFolder;
import judge.marking.games.GameLot;
import judge.marking.games.Player;
import judge.marking.judging.LocalFileJudge;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.WeakProblems;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Services;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write an assignment file, or export one as a handout or an autograder.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge assignment new --problems nim-game,can-i-win"})
public final class AssignmentCommand extends Subcommand {
    private static final String USUAL_FILE = "assignment.json";

    @Command(
            name = "new",
            description = "Write an assignment file with comments and a private seed. It never overwrites.",
            footer = {"%nExample:", "  judge assignment new week3.json --problems nim-game,can-i-win"})
    int create(
            @Mixin Help unused,
            @Parameters(
                            paramLabel = "FILE",
                            arity = "0..1",
                            defaultValue = USUAL_FILE,
                            description = "The default is " + USUAL_FILE + ".")
                    String name,
            @Option(
                            names = "--problems",
                            split = ",",
                            paramLabel = "PROBLEM",
                            defaultValue = "nim-game",
                            description = "The problems to set. A family gives each student a game of their own.")
                    List<String> problems) {
        Path file = io.path(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " already exists and was left as it is. Name another file.");
        }
        List<Problem> chosen = problems.stream()
                .map(problem -> services.catalog().settable(problem.strip()))
                .toList();
        WeakProblems.of(chosen).forEach(warning -> io.out().line(Terminal.Ink.YELLOW, warning));
        TextFiles.writePrivate(file, AssignmentSettings.template(chosen, AssignmentSettings.newSeed()));
        io.out().line("Wrote " + file + ". Edit it, then pass it to 'judge grade' with --assignment.");
        return Exit.DONE;
    }

    @Command(
            name = "export",
            description = "Write a handout for the students, or an autograder for Gradescope.",
            footer = {
                "%nExamples:",
                "  judge assignment export week3.json --students",
                "  judge assignment export week3.json --students --roster class.csv",
                "  judge assignment export week3.json --gradescope"
            })
    int export(
            @Mixin Help unused,
            @Parameters(
                            paramLabel = "FILE",
                            arity = "0..1",
                            defaultValue = USUAL_FILE,
                            description = "The assignment file.")
                    String name,
            @Option(names = "--gradescope", description = "An autograder, which holds every case.") boolean gradescope,
            @Option(names = "--students", description = "The statements, starters and samples, and a judge for those.")
                    boolean students,
            @Option(
                            names = "--with-checkers",
                            description =
                                    "Hand the checkers' source out too. Read them first: one that works the answer out is a solution.")
                    boolean withCheckers,
            @Option(
                            names = "--roster",
                            paramLabel = "CSV",
                            description = "The class list or gradebook, where each student gets a game of their own.")
                    @Nullable
                    String roster,
            @Option(
                            names = "--groups",
                            paramLabel = "CSV",
                            description =
                                    "Who is in which group, where the roster does not say. A group shares a game.")
                    @Nullable
                    String groups,
            @Option(names = "--out", paramLabel = "ZIP", description = "The default is autograder.zip or handout.zip.")
                    @Nullable
                    String named) {
        if (gradescope == students) {
            throw new Refusal("Say who it is for, with either --students or --gradescope.");
        }
        AssignmentSettings settings = AssignmentSettings.read(io.path(name), services.catalog());
        String out = named != null ? named : students ? "handout.zip" : "autograder.zip";
        if (!out.endsWith(".zip")) {
            throw new Refusal("--out must name a file that ends in .zip.");
        }
        if ((roster != null || groups != null)
                && (gradescope || settings.families().isEmpty())) {
            throw new Refusal(
                    "--roster and --groups go with --students, and an assignment that has a family of games.");
        }
        GameFolder games = new GameFolder(io.path(name), settings);
        Lists.joined(WeakProblems.of(settings.problems()), WeakProblems.ofRules(settings))
                .forEach(warning -> io.out().line(Terminal.Ink.YELLOW, warning));
        if (students && !games.lots().isEmpty()) {
            if (roster == null) {
                throw new Refusal(
                        "Each student gets a game of their own, so name the class list or the gradebook with --roster.");
            }
            handOutGames(
                    settings,
                    games,
                    Player.listedIn(io.path(roster), groups == null ? null : io.path(groups)),
                    out.replaceFirst("\\.zip$", "-games"));
        }
        if (students) {
            TextFiles.write(io.path(out), Handout.zip(settings, services.judge(), Services.jar(), withCheckers));
            io.out()
                    .line("Wrote " + out
                            + ", with no reference, hidden case or seed. Its README tells students how to use it.");
            settings.problems().stream()
                    .filter(problem -> problem.comparison().byChecker())
                    .forEach(
                            problem -> io.out()
                                    .line(
                                            Terminal.Ink.YELLOW,
                                            withCheckers
                                                    ? "It holds the "
                                                            + TextFiles.name(CheckerFiles.in(problem.folder())
                                                                    .get(0)) + " of " + problem.slug() + "."
                                                    : "The checker of " + problem.slug()
                                                            + " is left out, so the handout takes only each sample's own answer. If it gives nothing away, add --with-checkers."));
            return Exit.DONE;
        }
        TextFiles.writePrivate(io.path(out), Gradescope.autograder(settings, io.path(name), Services.jar()));
        io.out()
                .line("Wrote " + out + ". Upload it under Configure Autograder."
                        + (settings.deadline().hasRule() ? " It applies no late rule: set that in Gradescope." : ""));
        return Exit.DONE;
    }

    private void handOutGames(AssignmentSettings settings, GameFolder games, Map<Player, Player> given, String folder) {
        List<Player> players = games.handOut(
                services.judge(),
                given,
                (done, total) -> io.err().status(ProgressBar.bar(done, total) + " games drawn"));
        io.err().status("");
        TextFiles.createPrivateFolder(io.path(folder));
        Map<String, byte[]> zips = Handout.ownGames(settings, services.judge(), games, players);
        zips.forEach((file, zip) -> TextFiles.write(io.path(folder).resolve(file), zip));
        io.out()
                .line("Wrote " + Notation.count(players.size(), "zip") + " into " + folder
                        + ". Send each to its student or group alone.");
        io.out()
                .line("Their games, with the solutions, are in " + games.root()
                        + ". Keep that beside the assignment file.");
        GameLot.repeats(games.games()).forEach(warning -> io.out().line(Terminal.Ink.YELLOW, warning));
        TextFiles.list(io.path(folder)).stream()
                .map(TextFiles::name)
                .filter(name -> name.endsWith(".zip") && !zips.containsKey(name))
                .forEach(name -> io.out()
                        .line(Terminal.Ink.YELLOW, name + " is of an earlier export, and for nobody on this roster."));
    }

    @Command(
            name = "prepare",
            description = "Try each of the assignment's languages once, which fills their caches.",
            footer = {"%nExample:", "  judge assignment prepare week3.json"})
    int prepare(
            @Mixin Help unused, @Parameters(paramLabel = "FILE", description = "The assignment file.") String name) {
        Set<LanguageId> languages = new TreeSet<>(
                AssignmentSettings.read(io.path(name), services.catalog()).languages());
        for (LanguageId language : languages) {
            Optional<String> outage =
                    services.judge().outage(language).map(why -> language.title() + " cannot be judged here. " + why);
            // An assignment that takes any language does not depend on the rarer ones.
            if (outage.isPresent()
                    && (language.is(LanguageDescriptor.Trait.BASIC) || languages.size() < LanguageId.values().length)) {
                throw new Refusal(outage.get());
            }
            io.out().line(outage.orElse(language.title() + " is ready."));
        }
        return Exit.DONE;
    }

    @Command(
            name = "autograde",
            description = "Mark one student's folder, and write Gradescope's results.json.",
            footer = {"%nExample:", "  judge assignment autograde week3.json submission --out results.json"})
    int autograde(
            @Mixin Help unused,
            @Parameters(paramLabel = "FILE", description = "The assignment file.") String name,
            @Parameters(paramLabel = "DIR", description = "The student's files.") String folder,
            @Option(names = "--out", paramLabel = "JSON", required = true, description = "The file to write.")
                    String out,
            @Option(names = "--no-sandbox", description = Help.NO_SANDBOX) boolean noSandbox) {
        AssignmentSettings settings = AssignmentSettings.read(io.path(name), services.catalog());
        Judge judge = services.warmJudge(noSandbox);
        Path metadata = io.path(folder).toAbsolutePath().resolveSibling("submission_metadata.json");
        Mark mark = new GradeClass(judge, () -> new LocalFileJudge(judge))
                .gradeOne(
                        settings,
                        io.path(name),
                        io.path(folder),
                        Gradescope.senders(metadata),
                        services.sandbox().folders().scratch());
        TextFiles.write(io.path(out), Gradescope.results(settings, mark, metadata));
        // Gradescope shows this to the teacher alone.
        mark.attention().forEach(io.out()::line);
        return Exit.DONE;
    }

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: judge assignment new or export. See: judge assignment --help");
    }
}
