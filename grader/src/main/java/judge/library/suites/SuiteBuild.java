package judge.library.suites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import judge.authoring.verify.TimeLimits;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Comparison;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.text.Digests;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import org.apache.commons.io.FileUtils;

/** Makes an ordinary problem of an imported suite, by running its solutions and its oracle on its tests. */
public final class SuiteBuild {
    /** What was left out, and why. */
    public static final String NOTES = "left-out.txt";

    private static final String ONE_ANSWER =
            "Should several answers be right, only the one that is stored with the test is accepted";
    /** Where a second build puts what the owner has changed since the first. */
    private static final String EDITED = "before-rebuild";

    private static final String STAMP = "suite/built.sha256";
    private static final int UNCONFIRMED_POINTS = 20;
    private static final int EXAMPLES = 3;
    private static final int LONGEST_EXAMPLE = 100;
    private static final long SMALL = 200;

    /** The site's. */
    private static final double TOLERANCE = 1e-5;

    /** A file's lock is the process's, so its threads take turns by these first. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    private final Judge judge;
    private final Problem problem;
    private final List<String> notes = new ArrayList<>();

    private SuiteBuild(Judge judge, Problem problem) {
        this.judge = judge;
        this.problem = problem;
    }

    static String solutionPath(LanguageId language) {
        return "suite/" + language.starterFile();
    }

    private static Optional<String> objection(Judge judge, Problem problem) {
        return Stream.of(LanguageId.values())
                .flatMap(language -> judge.objectionToCodeOf(problem, language).stream())
                .findFirst();
    }

    /** Whether it has no cases yet, or was built from its Java alone and the rest of its code may now run. */
    public static boolean isDue(Judge judge, Problem problem) {
        return !problem.isBuilt()
                || (problem.has(Problem.PROVISIONAL_SUITE)
                        && objection(judge, problem).isEmpty());
    }

    /** Returns the problem as it then is. One that fails is left unbuilt. */
    public static Problem run(Judge judge, Problem problem) {
        if (!isDue(judge, problem)) {
            return ProblemFile.load(problem.folder());
        }
        Path lock = problem.folder().resolve(".lock");
        synchronized (TURNS.computeIfAbsent(lock.toAbsolutePath().normalize(), unused -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                if (isDue(judge, problem)) {
                    new SuiteBuild(judge, problem).build();
                }
                Folders.delete(lock);
            } catch (IOException e) {
                throw new Refusal(
                        "Cannot build the cases in " + problem.folder() + ": " + TextFiles.reason(e) + ".", e);
            }
        }
        return ProblemFile.load(problem.folder());
    }

    /** One on each line. */
    public static List<String> notesOf(Problem problem) {
        return problem.has(NOTES) ? problem.read(NOTES).lines().toList() : List.of();
    }

    /** Of all that a build writes and that an owner may well edit. */
    private String stamp() {
        return Digests.of(Stream.of(
                        Stream.of(ProblemFile.NAME),
                        TextFiles.list(problem.folder().resolve("cases")).stream()
                                .filter(Files::isRegularFile)
                                .map(file -> "cases/" + TextFiles.name(file)),
                        Stream.of(Oracle.FILE).filter(problem::has))
                .flatMap(names -> names)
                .map(problem::read)
                .collect(joining())
                .getBytes(UTF_8));
    }

    private void undoProvisionalBuild() throws IOException {
        Path folder = problem.folder();
        if (!problem.has(STAMP) || !problem.read(STAMP).equals(stamp())) {
            for (String name : List.of(ProblemFile.NAME, "cases", Oracle.FILE)) {
                if (Files.exists(folder.resolve(name))) {
                    FileUtils.copyToDirectory(
                            folder.resolve(name).toFile(),
                            folder.resolve(EDITED).toFile());
                }
            }
        }
        Files.move(folder.resolve(Problem.PROVISIONAL_SUITE), folder.resolve(Problem.SUITE));
    }

    private void build() throws IOException {
        if (problem.has(Problem.PROVISIONAL_SUITE)) {
            undoProvisionalBuild();
        }
        if (Files.exists(problem.folder().resolve(EDITED))) {
            notes.add("Your changes to the first build are left out. They are kept in " + EDITED + "/.");
        }
        Manifest manifest = Manifest.read(problem.folder().resolve(Problem.SUITE));
        Signature signature = problem.signature();
        List<Manifest.Test> listed = manifest.tests(signature, notes::add);
        List<Manifest.Test> tests = listed.stream()
                .sorted(Comparator.comparingLong(Manifest.Test::size))
                .toList();
        List<Witness> witnesses = tests.isEmpty() ? List.of() : witnesses(tests);
        if (witnesses.isEmpty()) {
            throw unbuilt();
        }

        boolean real = signature.answerType().innermost().kind() == ValueType.Kind.DOUBLE;
        try (Oracle oracle = new Oracle(judge, manifest, problem)) {
            int unordered =
                    new AnswerOrder(tests, witnesses.get(0), oracle).freeLevels(manifest, signature.answerType());
            Comparison rule = new Comparison(unordered, real ? TOLERANCE : 0);
            boolean objected = objection(judge, problem).isPresent();
            Agreement agreement = new Agreement(tests, rule, oracle, witnesses, signature.answerType(), objected);
            notes.addAll(agreement.notes());
            if (agreement.kept().isEmpty()
                    || 4 * (agreement.kept().size() + agreement.unconfirmed().size()) < tests.size()) {
                throw unbuilt();
            }
            Map<String, Object> comparison = new LinkedHashMap<>(real ? Map.of("tolerance", TOLERANCE) : Map.of());
            if (unordered > 0) {
                comparison.put(unordered == 1 ? "anyOrder" : "anyOrderInside", true);
            }
            // Only the oracle can show that a list or a text is the one right answer.
            if (agreement.oracleDecides()
                    || (oracle.isBarred() && signature.answerType().hasLength())) {
                comparison.put("checker", "on-mismatch");
                TextFiles.write(problem.folder().resolve(Oracle.FILE), oracle.source());
            } else if (signature.answerType().hasLength()
                    && !real
                    && !problem.read("statement.md").contains(ONE_ANSWER)) {
                TextFiles.write(
                        problem.folder().resolve("statement.md"),
                        problem.read("statement.md") + "\n" + ONE_ANSWER
                                + (unordered > 0 ? ", in any order.\n" : ", in its order.\n"));
            }
            Map<Manifest.Test, Value> answers = new HashMap<>();
            agreement.kept().forEach((place, answer) -> answers.put(tests.get(place), answer));
            Map<String, List<Case>> groups = grouped(listed, answers);
            addUnconfirmed(groups, tests, agreement.unconfirmed());
            write(groups, comparison, agreement);
        }
    }

    private Refusal unbuilt() {
        return new Refusal(
                problem.slug() + " cannot be judged: too few of its suite's tests have an answer that is beyond doubt."
                        + notes.stream().limit(5).map(note -> "\n  " + note).collect(joining())
                        + objection(judge, problem).map(reason -> "\n" + reason).orElse(""));
    }

    private List<Witness> witnesses(List<Manifest.Test> tests) {
        List<Witness> witnesses = new ArrayList<>();
        for (LanguageId language : LanguageId.values()) {
            if (!problem.has(solutionPath(language))) {
                continue;
            }
            if (judge.objectionToCodeOf(problem, language).isPresent()) {
                notes.add("The " + language.title() + " solution is left out: it needs a sandbox, or your consent.");
            } else {
                try {
                    Witness witness = Witness.of(
                            judge, problem, SourceFiles.read(problem.folder().resolve(solutionPath(language))), tests);
                    if (witness.compiles()) {
                        witnesses.add(witness);
                    } else {
                        notes.add("The " + language.title() + " solution is left out: "
                                + witness.outcomes().get(0).message());
                    }
                } catch (Refusal notInstalledOrNoSource) {
                    notes.add("The " + language.title() + " solution is left out: "
                            + notInstalledOrNoSource.getMessage());
                }
            }
        }
        return witnesses;
    }

    private static Map<String, List<Case>> grouped(List<Manifest.Test> tests, Map<Manifest.Test, Value> answers) {
        List<Case> samples = new ArrayList<>();
        List<Case> small = new ArrayList<>();
        List<Case> large = new ArrayList<>();
        Set<List<Value>> seen = new HashSet<>();
        for (Manifest.Test test : tests) {
            Value answer = answers.get(test);
            if (answer == null || !seen.add(test.input())) {
                continue;
            }
            if (test.size() > SMALL) {
                large.add(new Case("large", large.size() + 1, test.input(), answer));
                continue;
            }
            small.add(new Case("small", small.size() + 1, test.input(), answer));
            if (samples.size() < EXAMPLES
                    && test.isLiteral()
                    && Stream.concat(test.input().stream(), Stream.of(answer))
                            .allMatch(value -> value.notation().length() <= LONGEST_EXAMPLE)) {
                samples.add(new Case(Group.SAMPLE, samples.size() + 1, test.input(), answer));
            }
        }
        Map<String, List<Case>> groups = new LinkedHashMap<>(Map.of(Group.SAMPLE, samples));
        // A group that one constant would earn joins the other.
        if (Stream.of(small, large)
                .anyMatch(cases -> cases.stream().map(Case::expected).distinct().count() < 2)) {
            groups.put("main", Lists.joined(small, large));
        } else {
            groups.put("small", small);
            groups.put("large", large);
        }
        return groups;
    }

    private static void addUnconfirmed(
            Map<String, List<Case>> groups, List<Manifest.Test> tests, Map<Integer, Value> answers) {
        Set<List<Value>> seen = new HashSet<>();
        groups.values().forEach(cases -> cases.forEach(one -> seen.add(one.arguments())));
        answers.forEach((place, answer) -> {
            if (seen.add(tests.get(place).input())) {
                List<Case> cases = groups.computeIfAbsent(Group.UNCONFIRMED, unused -> new ArrayList<>());
                cases.add(new Case(
                        Group.UNCONFIRMED, cases.size() + 1, tests.get(place).input(), answer));
            }
        });
    }

    /** The unconfirmed cases earn nothing once another has failed, so that no doubt about them touches that score. */
    private static Map<String, Object> points(Set<String> groups) {
        List<String> confirmed = groups.stream()
                .filter(name -> !name.equals(Group.SAMPLE) && !name.equals(Group.UNCONFIRMED))
                .toList();
        int rest = groups.contains(Group.UNCONFIRMED) ? UNCONFIRMED_POINTS : 0;
        Map<String, Object> points = new LinkedHashMap<>();
        confirmed.forEach(name -> points.put(name, (100 - rest) / confirmed.size()));
        if (rest > 0) {
            points.put(Group.UNCONFIRMED, JsonText.object("points", rest, "requires", confirmed));
        }
        return points;
    }

    private Path filed(Solutions.Shelf shelf, LanguageId language) {
        return shelf.in(problem.folder()).resolve(Problem.Listing.SUITES + language.extension());
    }

    /** The manifest goes last, since its being there says that the rest is not done. */
    private void write(Map<String, List<Case>> groups, Map<String, Object> comparison, Agreement agreement)
            throws IOException {
        Path folder = problem.folder();
        // A build that was cut short may have filed them otherwise.
        for (LanguageId language : LanguageId.values()) {
            Folders.delete(filed(Solutions.Shelf.REFERENCE, language));
            Folders.delete(filed(Solutions.Shelf.ACCEPTED, language));
        }
        Folders.delete(folder.resolve("cases"));
        Folders.delete(folder.resolve(NOTES));
        if (!comparison.containsKey("checker")) {
            Folders.delete(folder.resolve(Oracle.FILE));
        }
        Map<LanguageId, Long> slowest = new EnumMap<>(LanguageId.class);
        for (Witness witness : agreement.witnesses()) {
            Solutions.Shelf shelf = slowest.isEmpty() ? Solutions.Shelf.REFERENCE : Solutions.Shelf.ACCEPTED;
            TextFiles.write(filed(shelf, witness.language()), problem.read(solutionPath(witness.language())));
            Stream.concat(agreement.kept().keySet().stream(), agreement.unconfirmed().keySet().stream())
                    .forEach(test -> slowest.merge(
                            witness.language(),
                            witness.outcomes().get(test).usage().cpuNanos(),
                            Math::max));
        }
        groups.forEach((name, cases) ->
                TextFiles.write(CaseFiles.path(problem, name), CaseFiles.format(problem.signature(), cases)));
        if (!notes.isEmpty()) {
            TextFiles.write(
                    folder.resolve(NOTES),
                    notes.stream().map(note -> note.replace('\n', ' ') + "\n").collect(joining()));
        }
        Map<String, Object> description = ProblemFile.members(folder);
        description.put("groups", points(groups.keySet()));
        description.put("comparison", comparison);
        Map<String, Long> millis = TimeLimits.suggested(slowest, judge.timeScale());
        int megabytes = agreement.witnesses().stream()
                .mapToInt(Witness::megabytes)
                .max()
                .orElseThrow();
        description.put("limits", JsonText.object("timeMillis", millis, "memoryMegabytes", megabytes));
        description.put(
                "examples",
                requireNonNull(groups.get(Group.SAMPLE)).stream()
                        .map(one -> ProblemFile.example(problem.signature(), one))
                        .toList());
        TextFiles.write(folder.resolve(ProblemFile.NAME), ProblemFile.format(description));
        if (objection(judge, problem).isPresent()) {
            TextFiles.write(folder.resolve(STAMP), stamp());
            Files.move(folder.resolve(Problem.SUITE), folder.resolve(Problem.PROVISIONAL_SUITE));
        } else {
            Folders.delete(folder.resolve(Problem.SUITE));
            Folders.delete(folder.resolve("suite"));
        }
    }
}
