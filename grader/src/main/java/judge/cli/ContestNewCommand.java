package judge.cli;

import static java.util.stream.Collectors.joining;

import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.classroom.TeamList;
import judge.contest.Contest;
import judge.contest.Draw;
import judge.contest.Scoring;
import judge.contest.Terms;
import judge.contest.Times;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Words;
import judge.problem.Problem;
import judge.store.Contests;
import judge.store.PrivateFiles;
import judge.store.Secrets;
import judge.store.Store;
import judge.store.Teams;
import judge.web.Exports;
import judge.web.Exposure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "new",
        description = "Make a contest. Teams join with a code, unless you give --roster or --solo.",
        footer = {
            "%nExamples:",
            "  judge contest new --problems 292,486,1406 --duration 2h",
            "  judge contest new --random easy,2medium,hard --scoring leetcode --solo",
            "  judge contest new --random 5 --roster class.csv"
        })
final class ContestNewCommand implements Callable<Integer> {
    private static final int MOST_PROBLEMS = 26;

    @Mixin
    Help help;

    @Option(
            names = "--problems",
            split = ",",
            paramLabel = "PROBLEM",
            description = "The problems, in order.",
            completionCandidates = Slugs.class)
    List<String> named = new ArrayList<>();

    @Option(
            names = "--random",
            split = ",",
            paramLabel = "PICK",
            description = "Problems drawn at random: a number, or difficulties such as easy,2medium,hard.")
    List<String> wishes = new ArrayList<>();

    @Option(names = "--duration", paramLabel = "TIME", description = "Such as 90m, the default, or 2h.")
    String duration = "90m";

    @Option(names = "--scoring", paramLabel = "RULES", description = "icpc, the default, ioi or leetcode.")
    String scoringName = "icpc";

    @Option(
            names = "--freeze",
            paramLabel = "TIME",
            description =
                    "How long before the end the scoreboard freezes: a fifth of a room's ICPC contest by default, and otherwise 0.")
    @Nullable
    String freeze;

    @Option(names = "--name", paramLabel = "TEXT", description = "Its title.")
    String name = "Mock contest";

    @Option(names = "--solo", description = "Sit it alone, on this machine.")
    boolean solo;

    @Option(names = "--roster", paramLabel = "CSV", description = "Make a login for each team or person in this file.")
    @Nullable
    String roster;

    @Mixin
    DatabaseOption database;

    private final App app;

    ContestNewCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        if (solo && roster != null) {
            throw new Refusal("Give either --solo or --roster.");
        }
        String title = Words.name(name, "The contest's name");
        Terms terms = terms();
        List<Problem> problems = problems();
        List<String> teams = roster == null ? List.of() : TeamList.read(app.path(roster));
        if (roster != null && !Files.isWritable(app.path("").toAbsolutePath())) {
            throw new Refusal(
                    "The logins are written to the current folder, which cannot be written to. Run this from another.");
        }
        Store store = database.open(app);
        List<Contests.Task> tasks = new ArrayList<>();
        for (Problem problem : problems) {
            tasks.add(new Contests.Task(
                    Character.toString('A' + tasks.size()),
                    problem.slug(),
                    problem.listing().title(),
                    terms.scoring().points(tasks.size(), problem.maxScore()),
                    store.bundles().put(problem),
                    app.isShipped(problem) ? "" : problem.folder().toString()));
        }
        List<String> passwords = teams.stream().map(team -> Secrets.readable(3)).toList();
        app.err.status(teams.isEmpty() ? "" : "Making " + Notation.count(teams.size(), "login") + "...");
        Contest contest = store.contests()
                .create(
                        title,
                        terms,
                        solo
                                ? Contest.Admission.SOLO
                                : roster != null ? Contest.Admission.ROSTER : Contest.Admission.CODE,
                        tasks,
                        IntStream.range(0, teams.size())
                                .parallel()
                                .mapToObj(i ->
                                        new Contests.Entrant(teams.get(i), Secrets.hashOfPassword(passwords.get(i))))
                                .toList());
        app.err.status("");
        app.out
                .add(Screen.Ink.BOLD, contest.name())
                .line(" is contest " + contest.id() + ": " + Notation.count(tasks.size(), "problem") + ", "
                        + Times.clock(terms.durationMillis()) + ", "
                        + terms.scoring().title() + " scoring"
                        + (terms.freezeMillis() > 0
                                ? ", frozen for the last " + Times.clock(terms.freezeMillis()) + "."
                                : "."));
        if (solo) {
            app.out.field(
                    "Next",
                    app.home()
                                    .server()
                                    .map(server -> "Open " + server.url() + "/contests/" + contest.id())
                                    .orElse("Run: " + app.invocation() + " serve")
                            + "\nThe problems are shown when you press Start.");
        } else {
            invite(store, contest, tasks, passwords);
        }
        return Exit.DONE;
    }

    private Terms terms() {
        Scoring scoring = Scoring.named(scoringName);
        long length = Times.typed(duration);
        long frozen =
                freeze != null ? Times.typed(freeze) : scoring == Scoring.ICPC && !solo ? length / 5000 * 1000 : 0;
        if (length == 0 || frozen > length) {
            throw new Refusal("--duration must be longer than 0, and no shorter than --freeze.");
        }
        if (solo && frozen > 0) {
            throw new Refusal("A contest that you sit alone has nothing to freeze. Leave --freeze out.");
        }
        return new Terms(scoring, length, frozen, scoring.penaltyMinutes());
    }

    private List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(
                named.stream().map(typed -> app.catalog().find(typed.strip())).toList());
        Set<String> slugs = problems.stream().map(Problem::slug).collect(Collectors.toSet());
        if (slugs.size() < problems.size()) {
            throw new Refusal("--problems names a problem twice. Name each once.");
        }
        problems.addAll(Draw.of(
                app.catalog().all().stream()
                        .filter(problem -> !slugs.contains(problem.slug()))
                        .toList(),
                wishes,
                new SecureRandom()));
        if (problems.isEmpty() || problems.size() > MOST_PROBLEMS) {
            throw new Refusal("Choose 1 to " + MOST_PROBLEMS
                    + " problems, with --problems nim-game,486 or with --random easy,medium,hard.");
        }
        return problems;
    }

    private void invite(Store store, Contest contest, List<Contests.Task> tasks, List<String> passwords) {
        Optional<Home.Server> server = app.home().server();
        boolean reachable =
                server.filter(running -> !running.networkUrls().isEmpty()).isPresent();
        List<String> urls = reachable
                ? server.orElseThrow().networkUrls()
                : new Exposure(new InetSocketAddress(0).getAddress(), Set.of())
                        .networkUrls(server.map(Home.Server::port).orElse(Home.USUAL_PORT));
        app.out.field(
                "Problems",
                tasks.stream().map(task -> task.label() + " " + task.slug()).collect(joining(", ")));
        app.out.field("Address", String.join("\n", urls));
        if (passwords.isEmpty()) {
            app.out.field("Join code", contest.joinCode());
        } else {
            List<Teams.Member> teams = store.teams().of(contest.id());
            Path file = app.path("logins-" + contest.id() + ".html");
            for (int copy = 2; Files.exists(file); copy++) {
                file = app.path("logins-" + contest.id() + "-" + copy + ".html");
            }
            PrivateFiles.write(
                    file,
                    Exports.slips(
                            contest,
                            urls.get(0),
                            IntStream.range(0, teams.size())
                                    .mapToObj(i -> new Exports.Slip(
                                            teams.get(i).name(), teams.get(i).login(), passwords.get(i)))
                                    .toList()));
            app.out.field(
                    "Logins",
                    file + ", for " + Notation.count(teams.size(), "team")
                            + "\nPrint it and cut it up. The passwords are kept nowhere else.");
        }
        app.out.field(
                "Next",
                (reachable
                                ? ""
                                : (server.isPresent() ? "Stop the server, then run: " : "Run: ") + app.invocation()
                                        + " serve --lan"
                                        + server.filter(running -> running.port() != Home.USUAL_PORT)
                                                .map(running -> " --port " + running.port())
                                                .orElse("")
                                        + "\n")
                        + "Press Start on the host's page ('judge host' prints its link), or run: " + app.invocation()
                        + " contest start");
    }
}
