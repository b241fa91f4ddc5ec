package judge.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.files.Zip;
import judge.engine.judging.Judge;
import judge.engine.language.LanguageProvider;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.marking.games.GameFolder;
import judge.marking.games.GameLot;
import judge.marking.games.Player;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.Deadline;

/**
 * What students are given of an assignment. Each file of a problem that goes in is named here, so that a reference, a
 * hidden case, a generator or the seed never can.
 */
public final class Handout {

    private static final String SHIPPED = "problems/";

    private static final String SAMPLES_ANSWER_ONLY =
            "\nShould several answers be right, this copy accepts only the sample's own. The marking accepts any of them.\n";

    private static final String README = """
            # %s

            %s
            Write each solution in %s. `starters/` has a file to start from, and `problems/` the statements.
            %s%s
            With a JDK, 17 or later, try a solution like this:

                java -jar judge.jar show %s
                java -jar judge.jar submit %s %s

            That judges the samples only, and checks no rule that is listed above. The marks come from further, hidden cases, so test
            your code yourself too.
            """;

    private static final String OWN_GAMES = """
        Your %s is a game of your own, and nobody else's solution solves it. It comes in a zip with your name: unpack
        that into this folder. Keep the first line of its starter, which tells the marker which game is yours.
        """;

    /** Of a file's name, in characters that may each take three bytes. */
    private static final int LONGEST_NAME = 70;

    private Handout() {}

    /** {@code jar} is the judge's own, which goes in with the handout's problems in place of those that it ships.
     * A checker goes in only {@code withCheckers}, since nothing can tell whether it works the answer out. */
    public static byte[] zip(AssignmentSettings settings, Judge judge, Path jar, boolean withCheckers) {
        Map<String, byte[]> problems = new TreeMap<>();
        Map<String, byte[]> files = new TreeMap<>();
        for (Problem problem : settings.problems().stream()
                .filter(one -> !one.listing().isFamily())
                .toList()) {
            samplesOnly(problem, withCheckers)
                    .forEach((name, text) -> problems.put(SHIPPED + problem.slug() + "/" + name, text.getBytes(UTF_8)));
            Pictures.read(problem.folder())
                    .forEach((name, bytes) ->
                            problems.put(SHIPPED + problem.slug() + "/" + Pictures.FOLDER + "/" + name, bytes));
            for (LanguageId language : settings.languages()) {
                files.put(
                        starter(problem, language),
                        judge.language(language).starter(problem).getBytes(UTF_8));
            }
        }
        files.putAll(problems);
        files.put("README.md", readme(settings).getBytes(UTF_8));
        files.put("judge.jar", withProblems(jar, problems));
        return Zip.of(files, Set.of());
    }

    /** For each player, by a file's name, a zip with their own games that unpacks into the handout's folder. */
    public static Map<String, byte[]> ownGames(
            AssignmentSettings settings, Judge judge, GameFolder games, List<Player> players) {
        Map<String, byte[]> zips = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Player player : players) {
            Map<String, byte[]> files = new TreeMap<>();
            for (GameLot lot : games.lots()) {
                Problem game = games.problemOf(lot.name(), player);
                samplesOnly(game, false)
                        .forEach((name, text) -> files.put(SHIPPED + game.slug() + "/" + name, text.getBytes(UTF_8)));
                String ticket = lot.ticket(games.gameOf(lot.name(), player));
                settings.languages()
                        .forEach(language -> files.put(
                                starter(game, language),
                                (language.syntax().commented(ticket)
                                                + judge.language(language).starter(game))
                                        .getBytes(UTF_8)));
            }
            String name = player.words().replaceAll("[^\\p{L}\\p{M}\\p{N} ()@_.-]|^\\.", "_");
            String file = name.substring(0, Math.min(name.length(), LONGEST_NAME));
            zips.put(
                    (zips.containsKey(file + ".zip") ? file + " " + zips.size() : file) + ".zip",
                    Zip.of(files, Set.of()));
        }
        return zips;
    }

    private static String starter(Problem problem, LanguageId language) {
        return "starters/" + problem.slug() + "/" + language.starterFile();
    }

    private static Map<String, String> samplesOnly(Problem problem, boolean withChecker) {
        List<Case> samples = CaseFiles.load(problem, Group.SAMPLE);
        if (samples.isEmpty()) {
            throw new Refusal(
                    problem.slug() + " has no samples to hand out. Add examples to its problem.json, and build it.");
        }
        Map<String, Object> description = ProblemFile.members(problem.folder());
        description.keySet().removeAll(Set.of("generate", "seed", "private", "twins"));
        boolean withheld = problem.comparison().byChecker() && !withChecker;
        if (withheld && description.get("comparison") instanceof Map<?, ?> stated) {
            Map<Object, Object> comparison = new LinkedHashMap<>(stated);
            comparison.put("checker", "withheld");
            comparison.remove("arguments");
            description.put("comparison", comparison);
        }
        description.put("samplesOnly", true);
        Map<String, String> files = new TreeMap<>(Map.of(
                ProblemFile.NAME,
                JsonText.of(description) + "\n",
                "statement.md",
                problem.read("statement.md") + (withheld ? SAMPLES_ANSWER_ONLY : ""),
                "cases/" + Group.SAMPLE + ".json",
                CaseFiles.format(problem.signature(), samples)));
        if (problem.comparison().byChecker() && withChecker) {
            if (problem.has(CheckerFiles.JAVA)) {
                requireCheckerAlone(problem);
            }
            files.putAll(CheckerFiles.read(problem.folder()));
        }
        Solutions.sourcesOf(problem.folder().resolve(Problem.INCLUDED))
                .forEach(file -> files.put(
                        problem.folder().relativize(file).toString().replace('\\', '/'), TextFiles.read(file)));
        return files;
    }

    private static void requireCheckerAlone(Problem problem) {
        LanguageProvider java = LanguageProvider.of(LanguageId.JAVA);
        Set<String> needs = java.links(SourceFiles.read(problem.folder().resolve(CheckerFiles.JAVA)))
                .needs();
        Stream.of(
                        problem.folder().resolve("Cases.java"),
                        problem.folder().resolve("Game.java"),
                        Solutions.reference(problem).file())
                .filter(Files::isRegularFile)
                .map(SourceFiles::read)
                .filter(other -> other.language() == LanguageId.JAVA
                        && !Collections.disjoint(needs, java.links(other).provides()))
                .forEach(other -> {
                    throw new Refusal("The checker of " + problem.slug() + " uses " + other.fileName()
                            + ", which is not handed out. Make it work from the expected answer alone.");
                });
    }

    private static byte[] withProblems(Path jar, Map<String, byte[]> problems) {
        Map<String, byte[]> entries;
        try {
            entries = Zip.unpack(Files.readAllBytes(jar));
        } catch (IOException e) {
            throw new JudgeFault("Cannot read the judge's own jar", e);
        }
        entries.keySet().removeIf(name -> name.startsWith(SHIPPED));
        entries.putAll(problems);
        return Zip.of(entries, Set.of());
    }

    private static String readme(AssignmentSettings settings) {
        List<LanguageId> languages = settings.languages().stream().sorted().toList();
        Problem first = settings.problems().get(0);
        // A student's own game is not in the jar, so it goes by its path.
        String named = (first.listing().isFamily() ? SHIPPED : "") + first.slug();

        return README.formatted(
                settings.title(),
                settings.problems().stream()
                        .map(problem -> "- " + problem.listing().title() + " (`" + problem.slug() + "`): "
                                + Notation.score(settings.worth(problem.slug())) + " points\n")
                        .collect(joining()),
                Notation.listed(languages.stream().map(LanguageId::title).toList(), "or"),
                settings.families().stream()
                                .map(family -> OWN_GAMES.formatted("`" + family.slug() + "`"))
                                .collect(joining())
                        + when(settings.deadline()),
                languages.stream()
                        .filter(settings.creditRules().forbidden()::containsKey)
                        .map(language -> "In " + language.title() + ", using any of these scores 0: "
                                + String.join(
                                        ", ",
                                        settings.creditRules()
                                                .inspection(language)
                                                .forbidden()) + ".\n")
                        .collect(joining()),
                named,
                named,
                starter(first, languages.get(0)));
    }

    private static String when(Deadline deadline) {
        if (deadline.due().equals(LocalDateTime.MAX)) {
            return "";
        }
        return "It is due on " + deadline.due().toString().replace("T", " at ") + ".\n"
                + (deadline.hasRule()
                        ? "Each day late that has begun costs " + deadline.percentPerDay() + "%, and "
                                + deadline.mostPercent() + "% at most.\n"
                        : "");
    }
}
